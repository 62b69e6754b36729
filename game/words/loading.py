"""What the page says before Python has started. The build writes it in, in each language."""

from game.base.language import Phrase

NO_SCRIPT = Phrase("This game needs JavaScript, which is switched off or not allowed here.")
ON_THE_COVER = {
    "LOADING": Phrase("Loading"),
    "TOO_OLD": Phrase("This browser is too old for Towers & Rings: please try a newer one."),
    "BROKEN": Phrase(
        "Something went wrong in the game, but your save is kept: reload the page to play on."
    ),
    "CUT_OFF": Phrase("The game did not arrive whole: reload the page, or download it again."),
    "NOT_ALLOWED": Phrase(
        "This site does not allow the game to run: download the file, and open that."
    ),
}

"""What went wrong with the save, in plain words."""

from game.base.language import Phrase, listed, sentence
from game.profile.troubles import (
    EVERYTHING,
    SaveDamaged,
    SaveRestored,
    SaveTooNew,
    SaveUnreadable,
    SaveUnwritable,
    Trouble,
)
from game.words.machine import cause_of

_SECTIONS = {
    "player": Phrase("your name"),
    "player.name": Phrase("your name"),
    "settings": Phrase("your settings"),
    "records": Phrase("your records"),
    "records.towers": Phrase("your best towers"),
    "records.races": Phrase("your race stars"),
    "records.scrambled_races": Phrase("your stars from scrambled races"),
    "records.ghosts": Phrase("your ghosts"),
    "records.top_ten": Phrase("the top ten"),
    "records.days": Phrase("the days that you climbed on"),
    "records.climbed": Phrase("the list of codes that you have climbed"),
    "records.solutions": Phrase("your list of ring solutions"),
    "records.puzzles": Phrase("your list of solved puzzles"),
    "records.unnamed_puzzles": Phrase("your count of puzzles from an older game"),
    "records.shown": Phrase("the list of solutions that you were shown"),
    "records.hinted": Phrase("the list of puzzles that had hints"),
    "climbs": Phrase("a climb"),
    "lessons": Phrase("a lesson that you had begun"),
    "towers": Phrase("your game of Towers"),
    "rings": Phrase("your game of Rings"),
}


def notice(trouble: Trouble) -> str:
    match trouble:
        case SaveDamaged(sections, copy):
            return " ".join(
                [_damage(sections), sentence("The damaged file is kept as {file}.", file=copy)]
            )
        case SaveRestored(copy):
            return sentence(
                "Your save was damaged, so the last good one is open instead. "
                "The damaged file is kept as {file}.",
                file=copy,
            )
        case SaveTooNew(place):
            return sentence(
                "Your save is from a newer version of the game, so {place} is left alone. You "
                "can play, but nothing will be saved.",
                place=place,
            )
        case SaveUnreadable(place, error):
            return sentence(
                "Your save in {place} cannot be opened just now ({cause}). You can play on.",
                place=place,
                cause=cause_of(error),
            )
        case SaveUnwritable(place, error):
            return sentence(
                "Nothing can be saved in {place} just now ({cause}). You can play on.",
                place=place,
                cause=cause_of(error),
            )


def _damage(sections: tuple[str, ...]) -> str:
    if EVERYTHING in sections:
        return sentence("Your save was too damaged to open.")
    lost = [name() for section, name in _SECTIONS.items() if section in sections]
    if any(section.startswith("settings.") for section in sections):
        lost.append(sentence("a setting"))
    if not lost:
        return sentence(
            "Your save had something in it that the game does not know. The rest is fine."
        )
    return sentence(
        "Your save was damaged. This could not be read: {lost}. The rest is fine.",
        lost=listed(lost),
    )

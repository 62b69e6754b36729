"""What went wrong with the save, in plain words."""

from game.base.english import listed, sentence
from game.profile.troubles import (
    EVERYTHING,
    SaveDamaged,
    SaveRestored,
    SaveTooNew,
    SaveUnreadable,
    SaveUnwritable,
    Trouble,
)

_SECTIONS = {
    "player": "your name",
    "player.name": "your name",
    "settings": "your settings",
    "records": "your records",
    "records.towers": "your best towers",
    "records.races": "your race stars",
    "records.scrambled_races": "your stars from scrambled races",
    "records.ghosts": "your ghosts",
    "records.top_ten": "the top ten",
    "records.days": "the days that you climbed on",
    "records.climbed": "the list of codes that you have climbed",
    "records.solutions": "your list of ring solutions",
    "records.puzzles": "your list of solved puzzles",
    "records.unnamed_puzzles": "your count of puzzles from an older game",
    "records.shown": "the list of solutions that you were shown",
    "records.hinted": "the list of puzzles that had hints",
    "climbs": "a climb",
    "lessons": "a lesson that you had begun",
    "towers": "your game of Towers",
    "rings": "your game of Rings",
}


def notice(trouble: Trouble) -> str:
    match trouble:
        case SaveDamaged(sections, copy):
            return f"{_damage(sections)} The damaged file is kept as {copy}."
        case SaveRestored(copy):
            return sentence(
                "Your save was damaged, so the last good one is open instead. "
                "The damaged file is kept as {copy}.",
                copy=copy,
            )
        case SaveTooNew(place):
            return (
                f"Your save is from a newer version of the game, so {place} is left alone. "
                "You can play, but nothing will be saved."
            )
        case SaveUnreadable(place, cause):
            return f"Your save in {place} cannot be opened just now ({cause}). You can play on."
        case SaveUnwritable(place, cause):
            return f"Nothing can be saved in {place} just now ({cause}). You can play on."


def _damage(sections: tuple[str, ...]) -> str:
    if EVERYTHING in sections:
        return "Your save was too damaged to open."
    lost = [name for section, name in _SECTIONS.items() if section in sections]
    if any(section.startswith("settings.") for section in sections):
        lost.append("a setting")
    if not lost:
        return "Your save had something in it that the game does not know. The rest is fine."
    return f"Your save was damaged, and {listed(lost)} could not be read. The rest is fine."

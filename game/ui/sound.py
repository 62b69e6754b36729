"""The names of the sounds. Each has a file in the assets."""

from enum import StrEnum, auto

NOTES, RISING_NOTES = 10, 12


class Sound(StrEnum):
    LIFT = auto()
    REFUSE = auto()
    HINT = auto()
    COUNT = auto()
    GO = auto()
    WIN = auto()
    LOSE = auto()
    PLACE = auto()
    FLARE = auto()
    DRAIN = auto()
    DRUM = auto()
    FLOOR = auto()
    LAMP = auto()
    GATE = auto()
    BELL = auto()


def note(size: int) -> str:
    """The larger the piece, the lower its note."""
    return f"note-{min(size, NOTES)}"


def rising_note(step: int) -> str:
    """From 1 up."""
    return f"rise-{min(step, RISING_NOTES)}"

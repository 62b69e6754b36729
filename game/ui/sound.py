"""The names of the sounds. Each has a file in the assets."""

from enum import StrEnum, auto

NOTES = 10


class Sound(StrEnum):
    LIFT = auto()
    REFUSE = auto()
    HINT = auto()
    COUNT = auto()
    GO = auto()
    WIN = auto()
    LOSE = auto()


def note(size: int) -> str:
    """The larger the piece, the lower its note."""
    return f"note-{min(size, NOTES)}"

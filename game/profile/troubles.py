"""What can go wrong with the save."""

from msgspec import Struct

EVERYTHING, BROKEN_OFF = "everything", "broken off"  # damage that is not in one named section


class NewerVersionError(Exception):
    """The file is from a later release, which may still want it."""


class SaveDamaged(Struct):
    sections: tuple[str, ...]
    copy: str


class SaveTooNew(Struct):
    place: str


class SaveUnreadable(Struct):
    place: str
    cause: str


class SaveUnwritable(Struct):
    place: str
    cause: str


Trouble = SaveDamaged | SaveTooNew | SaveUnreadable | SaveUnwritable

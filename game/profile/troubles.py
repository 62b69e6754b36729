"""What can go wrong with the save."""

from msgspec import Struct

from game.base.language import Phrase

EVERYTHING = "everything"  # damage that is not in one named section


class NewerVersionError(Exception):
    """The file is from a later release, which may still want it."""


class SaveDamaged(Struct):
    sections: tuple[str, ...]
    copy: str


class SaveRestored(Struct):
    """From the last good one."""

    copy: str  # of the damaged one


class SaveTooNew(Struct):
    place: Phrase | str


class SaveUnreadable(Struct):
    place: Phrase | str
    error: OSError


class SaveUnwritable(Struct):
    place: Phrase | str
    error: OSError


Trouble = SaveDamaged | SaveRestored | SaveTooNew | SaveUnreadable | SaveUnwritable

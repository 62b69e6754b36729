"""What is said when the computer will not do what was asked."""

import errno
from collections.abc import Iterable

from game.base.errors import quoted
from game.base.language import Phrase, listed, sentence

CANNOT_COPY = Phrase("Nothing was copied: the clipboard cannot be used just now. Try again.")
CANNOT_PASTE = Phrase("What is on the clipboard cannot be read as text.")
NOTHING_TO_PASTE = Phrase("There is no text to paste.")
LINK_COPIED = Phrase("The link is copied, ready to paste.")
DROP_IT_HERE = Phrase("Drag saved files from their folder, and drop them on this window.")
THIS_BROWSER = Phrase("this browser")
NO_FULL_SCREEN = Phrase("This computer will not switch to or from full screen just now.")


def cause_of(error: OSError) -> str:
    """The system's own words may be English, so they are kept for rare causes."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return sentence("its storage is full")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return sentence("its storage is blocked")
    return error.strerror or str(error)


def cannot_keep(folder: str, error: OSError) -> str:
    return sentence(
        "Nothing was saved: {folder} cannot be written ({cause}).",
        folder=folder,
        cause=cause_of(error),
    )


def no_viewer(path: str) -> str:
    return sentence("No program here can open it. It is in {path}", path=path)


def bad_link(cause: str) -> str:
    return sentence("That link opens no game: {cause}.", cause=cause)


def ignored_in_link(flags: Iterable[str]) -> str:
    ignored = Phrase("The link is open, but this part of it was ignored: {flags}.")
    return ignored(flags=listed(map(quoted, flags)))


def where_it_is(path: str, *, is_download: bool) -> str:
    """A page cannot know whether a download was kept."""
    if is_download:
        return sentence("Your browser was asked to download {name}.", name=path)
    return sentence("It is in {path}", path=path)

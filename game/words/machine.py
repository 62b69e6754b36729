"""What is said when the computer will not do what was asked."""

from collections.abc import Iterable

from game.base.english import listed, sentence
from game.base.errors import quoted

CANNOT_COPY = "Nothing was copied: the clipboard cannot be used just now. Try again."
CANNOT_PASTE = "What is on the clipboard cannot be read as text."
NOTHING_TO_PASTE = "There is no text to paste."
LINK_COPIED = "The link is copied, ready to paste."
DROP_IT_HERE = "Drag saved files from their folder, and drop them on this window."
THIS_BROWSER = "this browser"
STORAGE_IS_FULL, STORAGE_IS_BLOCKED = "its storage is full", "its storage is blocked"
NO_FULL_SCREEN = "This computer will not switch to or from full screen just now."


def cannot_keep(folder: str, cause: str) -> str:
    return f"Nothing was saved: {folder} cannot be written ({cause})."


def no_viewer(path: str) -> str:
    return f"No program here can open it. It is in {path}"


def bad_link(cause: str) -> str:
    return f"That link opens no game: {cause}."


def ignored_in_link(flags: Iterable[str]) -> str:
    ignored = "The link is open, but this part of it was ignored: {flags}."
    return sentence(ignored, flags=listed(map(quoted, flags)))


def where_it_is(path: str, *, is_download: bool) -> str:
    """A page cannot know whether a download was kept."""
    if is_download:
        return sentence("Your browser was asked to download {name}.", name=path)
    return sentence("It is in {path}", path=path)

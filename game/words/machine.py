"""What is said when the computer will not do what was asked."""

from collections.abc import Iterable

from game.base.errors import quoted
from game.base.language import Phrase, listed, sentence

CANNOT_COPY = Phrase("Nothing was copied: the clipboard cannot be used just now. Try again.")
CANNOT_PASTE = Phrase("What is on the clipboard cannot be read as text.")
NOTHING_TO_PASTE = Phrase("There is no text to paste.")
LINK_COPIED = Phrase("The link is copied, ready to paste.")
DROP_IT_HERE = Phrase("Drag saved files from their folder, and drop them on this window.")
THIS_BROWSER = Phrase("this browser")
STORAGE_IS_FULL, STORAGE_IS_BLOCKED = (
    Phrase("its storage is full"),
    Phrase("its storage is blocked"),
)
NO_FULL_SCREEN = Phrase("This computer will not switch to or from full screen just now.")


def cannot_keep(folder: str, cause: str) -> str:
    return sentence(
        "Nothing was saved: {folder} cannot be written ({cause}).", folder=folder, cause=cause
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

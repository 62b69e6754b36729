"""All that a platform can tell the game. Places are in the window's points."""

from msgspec import Struct

from game.ui.keys import Key
from game.ui.rect import Point

Finger = int | None  # tells one touch from another; the mouse has none


class PointerMoved(Struct, frozen=True):
    point: Point
    finger: Finger = None


class PointerDown(Struct, frozen=True):
    point: Point
    finger: Finger = None


class PointerUp(Struct, frozen=True):
    point: Point
    finger: Finger = None


class TouchCancelled(Struct, frozen=True):
    finger: Finger


class RightClicked(Struct, frozen=True):
    point: Point


class PointerLeft(Struct, frozen=True):
    """It is no longer over the window."""


class Scrolled(Struct, frozen=True):
    steps: int  # down the page


class KeyPressed(Struct, frozen=True):
    key: Key


class TextTyped(Struct, frozen=True):
    """It comes only while a scene takes text, and then in place of the key that typed it."""

    text: str
    written: str = ""  # what the key really typed, if `text` is only the key's name


class GivenFile(Struct, frozen=True):
    name: str
    data: bytes | None  # None if it cannot be read


class FilesGiven(Struct, frozen=True):
    """Chosen, or dropped on the window. There is at least one."""

    files: list[GivenFile]


class Activated(Struct, frozen=True):
    """A button was pressed by its name, through a screen reader or the page's own focus."""

    name: str


class Focused(Struct, frozen=True):
    name: str | None  # of the button that the page's focus has come to


class FocusChanged(Struct, frozen=True):
    has_focus: bool


class Resized(Struct, frozen=True):
    is_by_player: bool  # and so worth remembering


class QuitAsked(Struct, frozen=True): ...


Input = (
    PointerMoved
    | PointerDown
    | PointerUp
    | TouchCancelled
    | RightClicked
    | PointerLeft
    | Scrolled
    | KeyPressed
    | TextTyped
    | FilesGiven
    | Activated
    | Focused
    | FocusChanged
    | Resized
    | QuitAsked
)

"""What the game needs from the machine that it runs on. `desktop/` supplies it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from pygame import Surface

from game.parts.host import Clipboard, Documents


class Display(Protocol):
    @property
    def surface(self) -> Surface: ...
    @property
    def size(self) -> tuple[int, int]:
        """In points, which is how the pointer's place comes."""

    def flip(self) -> None: ...
    def set_title(self, title: str) -> None: ...
    def set_fullscreen(self, fullscreen: bool) -> None: ...
    def show_hand(self, hand: bool) -> None: ...


class Speaker(Protocol):
    def wake(self) -> None: ...
    def rest(self) -> None: ...
    def play(self, name: str) -> None: ...


class Background(Protocol):
    """Does one job at a time, beside the game."""

    @property
    def is_busy(self) -> bool: ...
    def start(self, job: Callable[[], object]) -> None: ...
    def wait(self) -> None: ...


class Platform(NamedTuple):
    display: Display
    speaker: Speaker
    documents: Documents
    clipboard: Clipboard
    background: Background
    calendar: Callable[[], float]  # seconds since 1970

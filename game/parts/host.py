"""All that a scene knows of the world outside it."""

from typing import Protocol

from game.profile.profile import Profile
from game.requests import Destination
from game.ui.canvas import Canvas
from game.ui.scene import Scene


class Documents(Protocol):
    """Where the player finds what the game prints."""

    def keep(self, name: str, data: bytes) -> str:
        """Never over another file. Returns its path, or raises OutputError."""

    def show(self, path: str) -> None:
        """In the player's own viewer, if there is one."""


class Host(Protocol):
    canvas: Canvas
    profile: Profile
    documents: Documents
    now: int  # ticks since the window opened

    def calendar(self) -> int:
        """Seconds since 1970."""

    def motion(self, ticks: int) -> int:
        """How long an animation may last."""

    def open(self, request: Destination) -> None: ...
    def show(self, overlay: Scene) -> None: ...
    def dismiss(self) -> None: ...
    def show_help(self) -> None: ...
    def play(self, sound: str) -> None: ...
    def toggle_fullscreen(self) -> None: ...
    def quit(self) -> None: ...

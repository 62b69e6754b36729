"""All that a scene knows of the world outside it."""

from random import Random
from typing import Protocol

from game.request import Request
from game.saving.documents import Documents
from game.saving.progress import Progress
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.scene import Scene


class Host(Protocol):
    def open(self, request: Request) -> None: ...
    def show(self, overlay: Scene) -> None: ...
    def dismiss(self) -> None: ...
    def show_help(self) -> None: ...
    def play(self, sound: str) -> None: ...
    def toggle_fullscreen(self) -> None: ...
    def quit(self) -> None: ...


class Context:
    def __init__(
        self, host: Host, canvas: Canvas, progress: Progress, documents: Documents, rng: Random
    ) -> None:
        self.host = host
        self.canvas = canvas
        self.progress = progress
        self.documents = documents
        self.rng = rng
        self.now = 0  # ticks since the window opened
        self.attended = True  # the window has the focus

    def motion(self, ticks: int) -> int:
        """How long an animation may last."""
        return 0 if self.progress.settings.reduce_motion else ticks

    def sound_switch(self) -> Action:
        settings = self.progress.settings

        def switch() -> None:
            settings.muted = not settings.muted

        return Action(
            "Sound off" if settings.muted else "Sound on", ("M",), switch, "Sound on or off"
        )

    def fullscreen_switch(self) -> Action:
        return Action("Full screen", ("F11",), self.host.toggle_fullscreen)

"""Short sounds. With no sound device they are silently left out."""

from contextlib import suppress
from enum import StrEnum, auto

import pygame

from game.ui.assets import ASSETS
from game.ui.quiet import quiet_libraries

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


class Speaker:
    """An open device keeps the processor awake, so it is open only while someone is playing."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._broken = False

    def wake(self) -> None:
        if self._sounds or self._broken:
            return
        with suppress(pygame.error), quiet_libraries():
            pygame.mixer.init(buffer=512)
            self._sounds = {file.stem: pygame.mixer.Sound(file) for file in ASSETS.glob("*.wav")}
        self._broken = not self._sounds

    def rest(self) -> None:
        if self._sounds:
            self._sounds = {}
            pygame.mixer.quit()

    def play(self, name: str) -> None:
        self.wake()
        if self._sounds:
            pygame.mixer.find_channel(force=True).play(self._sounds[name])

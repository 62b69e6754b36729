"""Playing the sounds. With no sound device they are silently left out."""

from contextlib import suppress

import pygame

from game.desktop.quiet import quiet_libraries
from game.ui.assets import ASSETS


class Mixer:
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

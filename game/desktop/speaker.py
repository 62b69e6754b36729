"""Playing the sounds. While there is no sound device they are silently left out."""

from contextlib import suppress

import pygame

from game.app.platform import Background
from game.desktop import windows
from game.desktop.quiet import quiet_libraries
from game.ui.assets import ASSETS


class Mixer:
    """An open device keeps the processor awake, so it is open only while someone is playing.

    It is opened and closed in the background, though pygame holds up every thread as it opens.
    """

    def __init__(self, background: Background) -> None:
        self._background = background
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._is_wanted = False
        self._is_broken = False
        self._waiting: str | None = None  # the last sound that came before the device was open

    def wake(self) -> None:
        if self._background.is_busy or self._is_broken:
            return
        if not self._is_wanted:
            self._is_wanted = True
            self._background.start(self._open)
        elif waiting := self._waiting:
            self._waiting = None
            self.play(waiting)

    def rest(self) -> None:
        self._waiting = None
        if self._sounds and not self._background.is_busy:
            self._sounds, self._is_wanted = {}, False
            self._background.start(pygame.mixer.quit)

    def forgive(self) -> None:
        if self._is_broken:
            self._is_broken = self._is_wanted = False
            self._waiting = None

    def play(self, name: str) -> None:
        if self._sounds:
            pygame.mixer.find_channel(force=True).play(self._sounds[name])
        else:
            self._waiting = name

    def _open(self) -> None:
        if not windows.lacks_sound_device():
            with suppress(pygame.error), quiet_libraries():
                pygame.mixer.init(buffer=512)
                files = ASSETS.glob("*.wav")
                self._sounds = {file.stem: pygame.mixer.Sound(file) for file in files}
        self._is_broken = not self._sounds

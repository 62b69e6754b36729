"""The fixed-timestep loop."""

from collections.abc import Callable, Iterable
from time import sleep

import pygame

from game.app import App
from game.ticks import TICK_NS

LONGEST_FRAME_NS = 250_000_000  # so that no clock leaps after the computer has slept
BUSY_FRAME_NS = 1_000_000_000 // 60
IDLE_FRAME_NS = 1_000_000_000 // 20


class Loop:
    def __init__(self, app: App, clock: Callable[[], int]) -> None:
        """The clock gives nanoseconds."""
        self._app = app
        self._clock = clock
        self._then = clock()
        self._unspent = 0

    def frame(self, events: Iterable[pygame.Event]) -> None:
        now = self._clock()
        self._unspent += min(now - self._then, LONGEST_FRAME_NS)
        self._then = now
        ticks, self._unspent = divmod(self._unspent, TICK_NS)
        for _ in range(ticks):
            self._app.tick()
        for event in events:
            self._app.handle(event)
        self._app.draw(self._unspent / TICK_NS)

    def run(self) -> None:
        # Polling and sleeping costs far less than `pygame.event.wait`, which spins.
        while self._app.running:
            self.frame(pygame.event.get())
            length = BUSY_FRAME_NS if self._app.is_busy else IDLE_FRAME_NS
            sleep(max(0, self._then + length - self._clock()) / 1e9)

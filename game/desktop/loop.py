"""The loop: a frame, and then sleep until the next.

Its clock is `perf_counter`, because on Windows `monotonic` steps by a whole frame.
"""

import gc
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from time import perf_counter_ns, sleep

import pygame

from game.app.app import App
from game.desktop.inputs import InputReader

BUSY_FRAME_NS = 1_000_000_000 // 60
IDLE_FRAME_NS = 1_000_000_000 // 15
THINKING_NS = BUSY_FRAME_NS // 5
NEVER = 10**9

_ENDINGS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")  # each system has some


def run(app: App, reader: InputReader) -> None:
    collector = Collector()
    with _ending_gently(app):
        try:
            # Polling and sleeping costs far less than `pygame.event.wait`, which spins.
            while app.running:
                events = pygame.event.get()
                # After the events, so that none is earlier than its frame.
                began = perf_counter_ns()
                app.frame(began, reader.read(events), partial(has_time_to_think, began))
                collector.after_a_frame(app)
                length = BUSY_FRAME_NS if app.is_busy else IDLE_FRAME_NS
                sleep(max(0, began + length - perf_counter_ns()) / 1e9)
        finally:
            app.close()


class Collector:
    """A full collection of garbage can take a whole frame, so it waits for a change of screen."""

    def __init__(self) -> None:
        self._screen: object = None

    def after_a_frame(self, app: App) -> None:
        if self._screen is None:
            gc.freeze()  # all that was loaded stays for good
            gc.set_threshold(gc.get_threshold()[0], 1, NEVER)  # the young, little and often
            gc.enable()
            self._screen = app.screen
        elif self._screen is not app.screen:
            self._screen = app.screen
            gc.collect()


def has_time_to_think(began: int) -> bool:
    return perf_counter_ns() - began < THINKING_NS


@contextmanager
def _ending_gently(app: App) -> Iterator[None]:
    """A signal lets the frame finish, so that what is saved is never half a move."""
    handlers = {}
    for name in _ENDINGS:
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is not signal.SIG_IGN:
            handlers[number] = signal.signal(number, lambda *_: app.quit())
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler or signal.SIG_DFL)

"""A thread for work that must not hold up a frame."""

from collections.abc import Callable
from threading import Thread


class Worker:
    def __init__(self) -> None:
        self._thread: Thread | None = None

    @property
    def is_busy(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def start(self, job: Callable[[], object]) -> None:
        self.wait()
        self._thread = Thread(target=job)
        self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

"""A thread for work that must not hold up a frame."""

from collections.abc import Callable
from threading import Event, Semaphore, Thread
from traceback import print_exc


class Worker:
    """It is always the same thread, for Windows wants a sound device closed by its opener."""

    def __init__(self) -> None:
        self._jobs: list[Callable[[], object]] = []
        self._has_job = Semaphore(0)
        self._idle = Event()
        self._idle.set()
        Thread(target=self._work, daemon=True).start()

    @property
    def is_busy(self) -> bool:
        return not self._idle.is_set()

    def start(self, job: Callable[[], object]) -> None:
        self.wait()
        self._idle.clear()
        self._jobs.append(job)
        self._has_job.release()

    def wait(self) -> None:
        self._idle.wait()

    def _work(self) -> None:
        while True:
            self._has_job.acquire()
            try:
                self._jobs.pop()()
            except Exception:  # a fault of ours, which must not stop every later save
                print_exc()
            self._idle.set()

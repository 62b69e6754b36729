"""Whether long play leaks."""

import ctypes
import gc
import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from game import USUAL_WINDOW
from tools.benchmark.rows import Row
from tools.monkey import Monkey


class _StayingMonkey(Monkey):
    def restart(self) -> None:
        """A restart would hide a leak."""


def _resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def _memory_after(home: Path, events: int) -> float:
    """On the menu at 720p: all that is resident, without the allocator's spare pages."""
    monkey = _StayingMonkey(home, seed=1)
    monkey.roam(events)
    if monkey.profile.settings.fullscreen:
        monkey.keys("F11")
    monkey.resize(*USUAL_WINDOW)
    monkey.open()
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)
    return _resident_megabytes()


def memory(home: Path) -> Iterator[Row]:
    # Each in a new process, so that one leaves the other nothing to grow into.
    with ProcessPoolExecutor(2, get_context("spawn"), max_tasks_per_child=1) as pool:
        after, before = pool.map(_memory_after, (home / "long", home / "short"), (100_000, 10_000))
    yield Row("Memory in use after ten times the play", after, before, "MB", 1.1)

"""A measurement beside its baseline."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    measured: float
    baseline: float
    unit: str
    limit: float  # on measured / baseline

    def __str__(self) -> str:
        ratio = self.measured / self.baseline
        result, target = f"{ratio:.2f}×", f"≤ {self.limit:g}×"
        if 0 < self.limit < 0.5:
            result, target = f"{1 / ratio:,.0f}× as fast", f"≥ {1 / self.limit:g}×"
        figures = " | ".join(
            f"{value:,.{2 if value < 100 else 0}f} {self.unit}" for value in self[1:3]
        )
        missed = "" if ratio <= self.limit else ", missed"
        return f"| {self.what} | {figures} | {result} | {target}{missed} |"


def timed(work: Callable[[], object]) -> float:
    """In milliseconds."""
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def rows_of(group: Callable[[Path], Iterator[Row]]) -> list[Row]:
    with TemporaryDirectory() as home:
        return list(group(Path(home)))

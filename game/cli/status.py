"""One line on standard error that shows how long work is going."""

import sys
from collections.abc import Callable
from time import perf_counter

INTERVAL = 0.25  # seconds; work that is quicker than this shows nothing


class StatusLine:
    def __init__(self, *, wanted: bool = True) -> None:
        self._visible = wanted and sys.stderr.isatty()
        self._began = self._shown_at = perf_counter()
        self._width = 0

    @property
    def elapsed(self) -> float:
        return perf_counter() - self._began

    def update(self, describe: Callable[[], str]) -> None:
        if self._visible and perf_counter() - self._shown_at >= INTERVAL:
            self._shown_at = perf_counter()
            self._show(describe())

    def __enter__(self) -> "StatusLine":
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            self._show("")

    def _show(self, text: str) -> None:
        print(f"\r{text:{self._width}}\r", end="", file=sys.stderr, flush=True)
        self._width = len(text)

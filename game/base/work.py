"""Long searches, written as generators that pause often so that a window can go on drawing."""

from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """Do all of the work now."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


class Task(Generic[T]):
    """Work that is done a few slices at a time."""

    def __init__(self, work: Work[T]) -> None:
        self._work = work

    def advance(self, slices: int) -> T | None:
        """Do some more, and return the result if that was all."""
        try:
            for _ in range(slices):
                next(self._work)
        except StopIteration as end:
            result: T = end.value
            return result
        return None

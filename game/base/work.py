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
    """Work that is done a slice at a time."""

    def __init__(self, work: Work[T]) -> None:
        self._work = work

    def advance(self) -> T | None:
        """Do one more slice, and return the result if that was all."""
        try:
            next(self._work)
        except StopIteration as end:
            result: T = end.value
            return result
        return None

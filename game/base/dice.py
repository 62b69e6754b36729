"""Chance that a code stands for. It is our own arithmetic, so no release of Python changes it."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_RANGE = 2**64


class Dice:
    """The SplitMix64 generator. Changing any number here would change what every code gives."""

    def __init__(self, seed: str) -> None:
        self._state = 0
        for character in seed:
            self._state = self._roll() ^ ord(character)

    def below(self, limit: int) -> int:
        return self._roll() % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]

    def _roll(self) -> int:
        self._state = (self._state + 0x9E3779B97F4A7C15) % _RANGE
        mixed = self._state
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9 % _RANGE
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB % _RANGE
        return mixed ^ (mixed >> 31)

"""Sentences that belong to no screen. They are shown one at a time, under whatever is there."""

from collections import deque

from game.base.ticks import SECOND
from game.profile.troubles import Trouble

TICKS_A_LETTER, SHORTEST, LONGEST = 10, 4 * SECOND, 12 * SECOND


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._shown_for = 0
        self._told: list[Trouble] = []

    @property
    def showing(self) -> str | None:
        return self._waiting[0] if self._waiting else None

    def add(self, sentence: str) -> None:
        if sentence not in self._waiting:
            self._waiting.append(sentence)

    def is_new(self, trouble: Trouble) -> bool:
        """It is so only once."""
        if is_new := trouble not in self._told:
            self._told.append(trouble)
        return is_new

    def tick(self) -> None:
        if sentence := self.showing:
            self._shown_for += 1
            if self._shown_for >= max(SHORTEST, min(TICKS_A_LETTER * len(sentence), LONGEST)):
                self._shown_for = 0
                self._waiting.popleft()

"""What a race, a climb and a duel share: the countdown, the boards, the waits and the pause."""

from abc import ABC, abstractmethod

from game.base.events import Event
from game.base.ticks import SECOND
from game.modes.events import CountedDown

COUNTDOWN = 3 * SECOND
AFTER_A_WIN = 120  # ticks, for its news to be read
QUIET = SECOND // 2  # the next board waits until the player has left the last one alone
LONGEST_HICCUP = 5 * SECOND  # while no clock runs, a shorter stall needs no pause


class ContestMode(ABC):
    """Either a board is being played, or the next one is being waited for."""

    is_paused = False

    @property
    @abstractmethod
    def has_begun(self) -> bool: ...

    @property
    @abstractmethod
    def is_under_way(self) -> bool:
        """It has begun, and is not yet decided."""

    @property
    @abstractmethod
    def is_counting_down(self) -> bool: ...

    @property
    @abstractmethod
    def is_on_a_board(self) -> bool: ...

    @property
    @abstractmethod
    def wait(self) -> int:
        """Ticks until the next board."""

    @abstractmethod
    def _set_wait(self, ticks: int) -> None: ...

    @abstractmethod
    def _tick_board(self) -> list[Event]: ...

    @abstractmethod
    def _next_board(self) -> list[Event]: ...

    @property
    def is_running(self) -> bool:
        return self.has_begun and not self.is_paused

    @property
    def clock_runs(self) -> bool:
        return self.is_running and self.is_under_way and self.is_on_a_board

    @property
    def countdown(self) -> int:
        """The ticks that are left of it."""
        return self.wait if self.is_counting_down else 0

    def pause(self) -> None:
        self.is_paused = self.is_under_way

    def go_on(self) -> None:
        self.is_paused = False

    def is_paused_by(self, stall: int) -> bool:
        return self.clock_runs or stall > LONGEST_HICCUP

    def touch(self) -> None:
        """A player may still be reaching for a board that has ended."""
        if self.wait > 0 and not self.is_counting_down:
            self._set_wait(max(self.wait, QUIET))

    def tick(self) -> list[Event]:
        if not self.is_running:
            return []
        if self.is_on_a_board:
            return self._tick_board()
        was_counting = self.is_counting_down
        self._set_wait(max(0, self.wait - 1))
        count = self._count() if was_counting else []
        return [*self._next_board(), *count] if self.wait == 0 and self.is_under_way else count

    def _count(self) -> list[Event]:
        seconds, part = divmod(self.wait, SECOND)
        return [CountedDown(seconds)] if part == 0 else []

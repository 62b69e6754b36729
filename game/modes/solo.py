"""What Towers and Rings share: a history of games, and a clock that runs while the board shows."""

from typing import Generic

from game.base.ticks import SECOND
from game.modes.history import GameT, History
from game.modes.records import Records

LONGEST_TIME = 10**12  # ticks; a save holds no more
LONGEST_STALL_CHARGED = 60 * SECOND  # any longer, and the computer was asleep


class SoloMode(Generic[GameT]):
    def __init__(self, history: History[GameT], records: Records) -> None:
        self.history = history
        self.records = records
        self._is_away = False

    @property
    def game(self) -> GameT:
        return self.history.game

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo

    @property
    def can_redo(self) -> bool:
        return self.history.can_redo

    @property
    def hides_board(self) -> bool:
        """A board may be studied only on the clock."""
        return self._is_away and self.game.clock_runs

    def step_away(self) -> None:
        self._is_away = True

    def come_back(self) -> None:
        self._is_away = False

    def stall(self, ticks: int) -> None:
        """The program stood still, but its last picture of the board stayed on show."""
        self._spend(min(ticks, LONGEST_STALL_CHARGED))

    def _spend(self, ticks: int) -> None:
        if self.game.clock_runs and not self.hides_board:
            self.game.ticks = min(self.game.ticks + ticks, LONGEST_TIME)

"""The player against an opponent from one position, tick by tick."""

from collections.abc import Sequence

from game.base.events import Event
from game.hanoi.rules import Move, Position, apply, objection
from game.modes.events import DiskMoved, DiskRefused
from game.modes.rivals import TimedMove
from game.modes.towers import TowersGame


class Contest:
    def __init__(self, start: Position, opponent: Sequence[TimedMove]) -> None:
        self.start = start
        self.game = TowersGame(start)
        self.move_ticks: list[int] = []  # when each of the player's moves was made
        self.opponent = opponent
        self.opponent_position = start
        self.opponent_played = 0

    @property
    def ticks(self) -> int:
        return self.game.ticks

    @property
    def time_to_beat(self) -> int:
        return self.opponent[-1].tick

    @property
    def is_lost(self) -> bool:
        """The opponent's last move and the player's may fall on one tick: the player wins that."""
        return self.ticks > self.time_to_beat

    @property
    def is_won(self) -> bool:
        return self.game.solved and not self.is_lost

    @property
    def is_decided(self) -> bool:
        return self.is_won or self.is_lost

    @property
    def opponent_next(self) -> TimedMove | None:
        if self.opponent_played == len(self.opponent):
            return None
        return self.opponent[self.opponent_played]

    def tick(self) -> None:
        self.game.ticks += 1
        while (due := self.opponent_next) and due.tick <= self.ticks:
            self.opponent_position = apply(self.opponent_position, due.move)
            self.opponent_played += 1

    def play(self, move: Move) -> Event:
        if reason := objection(self.game.position, move):
            return DiskRefused(reason)
        self.game.play(move)
        self.move_ticks.append(self.ticks)
        return DiskMoved(move)

"""Points, the streak, and the figures that the end of a climb shows."""

from msgspec import Struct

from game.base.events import Event
from game.base.ticks import SECOND
from game.hanoi.rules import Move
from game.modes.climb.events import (
    FloorWon,
    GateOpened,
    MoveWasted,
    MultiplierRose,
    StreakBroken,
    StreakGrew,
    TopReached,
)

A_MOVE = 10
STREAK_A_STEP, TOP_MULTIPLIER = 8, 5
A_FLOOR, A_SECOND, A_PERFECT_FLOOR = 100, 20, 250
A_GATE, A_LAMP = 500, 2_000


def multiplier_for(streak: int) -> int:
    return min(1 + streak // STREAK_A_STEP, TOP_MULTIPLIER)


class Score(Struct):
    points: int = 0
    streak: int = 0
    paid_moves: int = 0  # on this floor, over all of its tries
    best_streak: int = 0
    moves: int = 0
    wasted: int = 0
    floor_ticks: int = 0
    gates_opened: int = 0

    @property
    def multiplier(self) -> int:
        return multiplier_for(self.streak)

    def advance(self, move: Move, gained: int) -> list[Event]:
        """The move has come nearer than any in this try: `gained` moves nearer than its start."""
        multiplier = self.multiplier
        points = A_MOVE * multiplier if gained > self.paid_moves else 0
        self.points += points
        self.paid_moves = max(self.paid_moves, gained)
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        events: list[Event] = [StreakGrew(move, points, self.streak)]
        if self.multiplier > multiplier:
            events.append(MultiplierRose())
        return events

    def waste(self, move: Move) -> list[Event]:
        self.wasted += 1
        return [MoveWasted(move), *self.break_streak()]

    def break_streak(self) -> list[Event]:
        streak, self.streak = self.streak, 0
        return [StreakBroken(streak)] if streak > 0 else []

    def win_floor(self, floor: int, to_spare: int, *, perfect: bool) -> FloorWon:
        pay = A_FLOOR * floor, A_SECOND * (to_spare // SECOND), A_PERFECT_FLOOR if perfect else 0
        self.points += sum(pay)
        self.paid_moves = 0
        return FloorWon(floor, to_spare, *pay)

    def open_gate(self, to_spare: int, *, relit: bool) -> GateOpened:
        pay = A_GATE, A_SECOND * (to_spare // SECOND)
        self.points += sum(pay)
        self.gates_opened += 1
        return GateOpened(*pay, relit)

    def reach_top(self, lamps: int) -> TopReached:
        self.points += A_LAMP * lamps
        return TopReached(A_LAMP * lamps)

"""What can happen in a climb, beside what happens on its boards."""

from game.base.events import Event
from game.hanoi.rules import Move
from game.modes.events import Solved


class StreakGrew(Event):
    move: Move
    points: int  # none, if an earlier try of this floor was paid for it
    streak: int


class MultiplierRose(Event): ...


class MoveWasted(Event):
    move: Move


class StreakBroken(Event):
    streak: int


class FloorWon(Solved):
    floor: int
    to_spare: int  # ticks
    floor_points: int
    time_points: int
    perfect_points: int


class LampLost(Event):
    to_go: int
    by_a_slip: bool


class GateReached(Event): ...


class GateOpened(Solved):
    gate_points: int
    time_points: int
    relit: bool


class GatePassedBy(Event):
    has_closed: bool  # or else the player has walked on
    shows_answer: bool


class TopReached(Event):
    lamp_points: int

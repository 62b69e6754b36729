"""What decided a race."""

from enum import Enum, auto
from itertools import pairwise

from msgspec import Struct

from game.hanoi.rules import Position
from game.hanoi.solver import distance, is_wasted
from game.modes.contest import Contest
from game.modes.practice import ONE_AT_A_TIME, Practice, lesson_for


class Stride(Struct, frozen=True):
    """One of the player's moves."""

    ticks: int
    before: Position
    to_go: int  # after it
    wasted: bool


class Cause(Enum):
    NO_MOVE = auto()
    PACE = auto()
    MISTAKES = auto()  # there was time enough for a perfect game
    BOTH = auto()


class Review(Struct, frozen=True):
    """Only the moves made before the finish can have decided anything."""

    cause: Cause
    won: bool
    ticks: int
    made: int
    wasted: int
    needed: int
    to_go: int


def strides(contest: Contest) -> list[Stride]:
    moves = zip(contest.game.move_ticks, pairwise(contest.game.positions), strict=True)
    return [
        Stride(
            ticks, before, distance(after, contest.rules), is_wasted(before, after, contest.rules)
        )
        for ticks, (before, after) in moves
    ]


def first_slip(contest: Contest) -> tuple[int, Practice] | None:
    """The number of the first wasted move, and how to try it again."""
    for index, stride in enumerate(strides(contest)):
        if stride.wasted:
            return index + 1, Practice(stride.before, contest.game.moves[index], index == 0)
    return None


def lesson_after(contest: Contest) -> int | None:
    """The one that fits what went wrong."""
    if slip := first_slip(contest):
        return lesson_for([slip[1]])
    return None if contest.game.moves else ONE_AT_A_TIME


def review(contest: Contest) -> Review:
    end = min(contest.ticks, contest.time_to_beat)
    in_time = [stride for stride in strides(contest) if stride.ticks <= end]
    made, needed = len(in_time), contest.game.fewest
    wasted = sum(stride.wasted for stride in in_time)
    if made == 0:
        cause = Cause.NO_MOVE
    elif contest.is_won or wasted == 0:
        cause = Cause.PACE
    elif made >= needed:
        cause = Cause.MISTAKES
    else:
        cause = Cause.BOTH
    to_go = in_time[-1].to_go if in_time else needed
    return Review(cause, contest.is_won, end, made, wasted, needed, to_go)

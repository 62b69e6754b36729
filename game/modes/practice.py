"""A tower that went wrong, to be tried again, and the lesson that would help."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.hanoi.house import USUAL, Rules
from game.hanoi.plan import plan_for, travelling_stack
from game.hanoi.rules import Move, Position, Roads

ONE_AT_A_TIME, LARGEST_FIRST, WHERE_TO_WAIT, THE_WHOLE_PLAN, ODD_OR_EVEN, FIRST_MOVES = range(1, 7)


class Practice(NamedTuple):
    start: Position
    slip: Move | None = None  # the first wasted move, which was made from there
    was_first_move: bool = False
    floor: int | None = None
    rules: Rules = USUAL


def lesson_for(tries: Iterable[Practice]) -> int | None:
    """The one that fits most of their slips. With no slip, only speed was lacking."""
    lessons = Counter(_lesson_for_slip(each, each.slip) for each in tries if each.slip)
    return min(lessons, key=lambda lesson: (-lessons[lesson], lesson), default=None)


def _lesson_for_slip(practice: Practice, slip: Move) -> int:
    if practice.rules.roads is not Roads.ALL:
        return THE_WHOLE_PLAN  # the other lessons' short cuts need every road
    plan = plan_for(practice.start, practice.rules)
    movers = [need for need in plan if not need.is_met]
    if len(movers) == 1 or slip.disk >= plan[0].disk:
        return LARGEST_FIRST
    if len(movers) == 2:
        return WHERE_TO_WAIT
    if slip.disk == 1 and len(travelling_stack(plan)) >= 3:
        return ODD_OR_EVEN
    return FIRST_MOVES if practice.was_first_move and len(plan) > 4 else THE_WHOLE_PLAN

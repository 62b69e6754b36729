"""Any moment of a solution, found by one descent through the disks instead of by playing.

Move numbers start at 1, and "at 10" means just after move 10. They are exact integers.
"""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from game.base.numerals import in_range
from game.hanoi.rules import GOAL, Move, Peg, Position, third_peg
from game.hanoi.solver import distance, milestones, tower_moves


class Chore(IntEnum):
    """The three things that a call does, in order."""

    CLEAR = 1
    CARRY = 2
    BRING_BACK = 3


class Call(NamedTuple):
    """A running call, which takes disks 1 to `disks` to `goal`. The largest is on `start`."""

    disks: int
    start: Peg
    goal: Peg
    chore: Chore

    @property
    def spare(self) -> Peg:
        return third_peg(self.start, self.goal)


def _descend(start: Position, number: int) -> Iterator[Call]:
    """The calls that make a move, outermost first."""
    clearing = {move.disk: move for move in milestones(start)}
    before = distance(start)  # moves in the call that we are in
    source, goal, stacked = GOAL, GOAL, False
    for disk in range(len(start), 0, -1):
        if not stacked:
            if disk not in clearing:
                continue
            source = clearing[disk].source
        spare = third_peg(source, goal)
        own_move = before - tower_moves(disk - 1)
        if number == own_move:
            yield Call(disk, source, goal, Chore.CARRY)
            return
        if number < own_move:
            yield Call(disk, source, goal, Chore.CLEAR)
            goal, before = spare, own_move - 1
        else:
            yield Call(disk, source, goal, Chore.BRING_BACK)
            source, stacked = spare, True
            number, before = number - own_move, tower_moves(disk - 1)


def stack_at(start: Position, number: int) -> list[Call]:
    """The call stack as a move is made. It is empty before the first."""
    in_range(number, "the move", 0, distance(start))
    return list(_descend(start, number)) if number else []


class Moment(NamedTuple):
    """The state of the solver just after a move."""

    number: int
    position: Position
    stack: list[Call]

    @property
    def move(self) -> Move | None:
        if not self.stack:
            return None
        innermost = self.stack[-1]
        return Move(innermost.disks, innermost.start, innermost.goal)


def moment_at(start: Position, number: int) -> Moment:
    stack = stack_at(start, number)
    pegs = list(start)
    for call in stack:
        pegs[call.disks - 1] = call.start if call.chore is Chore.CLEAR else call.goal
    if stack:
        smaller = stack[-1].disks - 1
        pegs[:smaller] = stack[-1].spare * smaller
    return Moment(number, "".join(pegs), stack)


def position_at(start: Position, number: int) -> Position:
    """The position after that many moves of the shortest way, as quickly for 2^63 as for 10."""
    return moment_at(start, number).position

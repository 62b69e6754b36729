"""The plan for any tower: the peg that each disk needs, worked out from the largest down."""

from typing import NamedTuple

from game.hanoi.rules import GOAL, Move, Peg, Position, third_peg


class Need(NamedTuple):
    disk: int
    is_on: Peg
    peg: Peg
    makes_way_for: Move | None  # the nearest larger disk that must move

    @property
    def is_met(self) -> bool:
        return self.is_on == self.peg

    @property
    def move(self) -> Move:
        return Move(self.disk, self.is_on, self.peg)


def plan_for(position: Position) -> list[Need]:
    """From the largest disk that is not home. The smaller keep off both pegs of any that moves."""
    plan, peg, mover = [], GOAL, None
    for disk in range(len(position.rstrip(GOAL)), 0, -1):
        need = Need(disk, position[disk - 1], peg, mover)
        plan.append(need)
        if not need.is_met:
            peg, mover = third_peg(need.is_on, need.peg), need.move
    return plan


def first_move(plan: list[Need]) -> Move:
    """That of the smallest disk which is not where it is needed."""
    return next(need.move for need in reversed(plan) if not need.is_met)


def travelling_stack(plan: list[Need]) -> list[Need]:
    """The smallest disks, as far down as they lie on one peg and must all leave it."""
    stack: list[Need] = []
    for need in reversed(plan):
        if need.is_met or need.is_on != plan[-1].is_on:
            break
        stack.insert(0, need)
    return stack

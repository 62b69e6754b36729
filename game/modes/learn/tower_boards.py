"""The towers that a lesson deals: each needs the lesson's idea, and no later one."""

from collections.abc import Callable, Container
from enum import Enum, auto
from itertools import product, takewhile
from random import Random

from msgspec import Struct

from game.hanoi.plan import plan_for
from game.hanoi.rules import GOAL, PEGS, Move, Position, is_solved, third_peg
from game.hanoi.solver import distance, solve

Suits = Callable[[Position], bool]


class Errand(Enum):
    """When the player has done enough."""

    FINISH = auto()
    LARGEST_HOME = auto()
    FIRST_MOVE = auto()


class TowerBoards(Struct, frozen=True):
    """A kind of board."""

    sizes: tuple[int, ...]
    suits: Suits
    errand: Errand

    def deal(self, rng: Random, seen: Container[object]) -> Position:
        positions = ("".join(pegs) for size in self.sizes for pegs in product(PEGS, repeat=size))
        suitable = [each for each in positions if not is_solved(each) and self.suits(each)]
        return rng.choice([each for each in suitable if each not in seen] or suitable)


def _clearing(position: Position) -> list[Move]:
    """The moves before that of the largest disk which is not home."""
    largest = plan_for(position)[0].disk
    return list(takewhile(lambda move: move.disk != largest, solve(position)))


def is_one_stack(position: Position) -> bool:
    return len(set(position)) == 1


def goes_straight_home(position: Position) -> bool:
    """There are two disks to move, and each moves once."""
    return distance(position) == 2


def largest_is_free(position: Position) -> bool:
    """And there is a smaller disk to be tempted by."""
    return len(plan_for(position)) > 1 and not _clearing(position)


def some_are_home(position: Position) -> bool:
    return largest_is_free(position) and position.endswith(GOAL)


def one_must_wait(position: Position) -> bool:
    return len(_clearing(position)) == 1


def two_must_wait(position: Position) -> bool:
    """Each goes straight to the spare peg."""
    spare = third_peg(plan_for(position)[0].is_on, GOAL)
    return [move.target for move in _clearing(position)] == [spare, spare]


def needs_a_plan(position: Position) -> bool:
    """Some disk must wait for one that is itself on its way to wait. It is not a long job."""
    return (
        3 <= len(_clearing(position)) <= 7
        and not position.endswith(GOAL)
        and not is_one_stack(position)
    )


def is_scrambled(position: Position) -> bool:
    return (
        len(_clearing(position)) >= 2 and not position.endswith(GOAL) and not is_one_stack(position)
    )

"""The shortest way to the goal. A solution can be too long to store, so it is generated."""

from collections.abc import Iterator
from functools import lru_cache

from game.hanoi.rules import GOAL, Move, Peg, Position, third_peg


def move_tower(disks: int, start: Peg, goal: Peg, spare: Peg) -> Iterator[Move]:
    """If n - 1 disks can be moved, so can n."""
    if disks == 0:
        return
    yield from move_tower(disks - 1, start, spare, goal)
    yield Move(disks, start, goal)
    yield from move_tower(disks - 1, spare, goal, start)


def solve(position: Position, goal: Peg = GOAL) -> Iterator[Move]:
    """The moves of the shortest way from any position, one at a time."""
    if not position:
        return
    smaller, start = position[:-1], position[-1]
    if start == goal:
        yield from solve(smaller, goal)
    else:
        spare = third_peg(start, goal)
        yield from solve(smaller, spare)
        yield Move(len(position), start, goal)
        yield from move_tower(len(smaller), spare, goal, start)


def milestones(position: Position, goal: Peg = GOAL) -> list[Move]:
    """The first move of each disk that is out of place, in the order they are played.

    After each one, all the smaller disks follow as a whole tower. The largest is the
    aim, and every other milestone clears the way for the next.
    """
    moves = []
    for disk in range(len(position), 0, -1):
        start = position[disk - 1]
        if start != goal:
            moves.append(Move(disk, start, goal))
            goal = third_peg(start, goal)
    return list(reversed(moves))


def tower_moves(disks: int) -> int:
    """How many moves a whole tower takes: 2^n - 1."""
    return (1 << disks) - 1


@lru_cache(maxsize=256)  # a race asks many times in each frame
def distance(position: Position) -> int:
    """How many moves the shortest way takes."""
    return sum(1 + tower_moves(move.disk - 1) for move in milestones(position))


def is_wasted(before: Position, after: Position) -> bool:
    """Whether the move between two positions brought the goal no nearer."""
    return distance(after) >= distance(before)

"""The usual puzzle, counted with no recursion, so that a tower may be of any height."""

from game.hanoi.rules import GOAL, Move, Peg, Position, third_peg


def tower_moves(disks: int) -> int:
    """How many moves a whole tower takes: 2^n - 1."""
    return (1 << disks) - 1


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


def moves_left(position: Position) -> int:
    return sum(1 + tower_moves(move.disk - 1) for move in milestones(position))

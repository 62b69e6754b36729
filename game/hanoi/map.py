"""Every position of a tower as a dot, and every move as a line: Sierpinski's triangle."""

from functools import cache
from itertools import permutations, product

from game.hanoi.rules import PEGS, Position, Roads, apply, objection, top_move

MAPPED_DISKS = range(1, 7)  # 729 dots at most

Dot = tuple[float, float]  # shares of the triangle's width and height, from the top left
Trail = tuple[Position, ...]

_CORNERS = {"A": (0, 1), "B": (0.5, 0), "C": (1, 1)}


def dot_of(position: Position) -> Dot:
    """Each disk chooses a third of the triangle that the larger ones have chosen."""
    corners, across, down = dict(_CORNERS), 0.0, 0.0
    for disk in range(len(position), 0, -1):
        peg, weight = position[disk - 1], 2 ** (disk - 1)
        across, down = across + weight * corners[peg][0], down + weight * corners[peg][1]
        one, other = (each for each in PEGS if each != peg)
        corners[one], corners[other] = corners[other], corners[one]
    side = 2 ** len(position) - 1
    return across / side, down / side


@cache
def dots(disks: int) -> dict[Position, Dot]:
    positions = ("".join(pegs) for pegs in product(PEGS, repeat=disks))
    return {position: dot_of(position) for position in positions}


def open_roads(disks: int, roads: Roads) -> list[tuple[Position, Position]]:
    """From one position to the next. A road that goes both ways is here twice."""
    return [
        (position, apply(position, move))
        for position in dots(disks)
        for pegs in permutations(PEGS, 2)
        if not objection(position, move := top_move(position, *pegs), roads)
    ]

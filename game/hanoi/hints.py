"""The best move from any position, and what it is for."""

from typing import NamedTuple

from game.hanoi.rules import Move, Position
from game.hanoi.solver import distance, milestones


class TowerHint(NamedTuple):
    move: Move
    makes_way_for: Move | None
    aim: Move  # of the largest disk that is not home yet
    moves_left: int


def tower_hint(position: Position) -> TowerHint:
    """The position must not be solved already."""
    moves = milestones(position)
    makes_way_for = moves[1] if len(moves) > 1 else None
    return TowerHint(moves[0], makes_way_for, moves[-1], distance(position))

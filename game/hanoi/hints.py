"""The best move from any position, and what it is for."""

from typing import NamedTuple

from game.hanoi.rules import Move, Position, third_peg
from game.hanoi.solver import distance, milestones
from game.words import count


class Hint(NamedTuple):
    move: Move
    makes_way_for: Move | None
    aim: Move  # of the largest disk that is not home yet
    moves_left: int


def hint(position: Position) -> Hint:
    """The position must not be solved already."""
    moves = milestones(position)
    return Hint(moves[0], moves[1] if moves[1:] else None, moves[-1], distance(position))


def explain(hint: Hint) -> str:
    move, aim = hint.move, hint.aim
    to_go = f"{count(hint.moves_left, 'move')} to go."
    if hint.makes_way_for is None:
        return (
            f"Disk {aim.disk} needs {aim.target}, and its way is clear. "
            f"Move it from {move.source} to {move.target}. {to_go}"
        )
    smaller = "disk 1 waits" if aim.disk == 2 else f"disks 1–{aim.disk - 1} gather"
    waiting = hint.makes_way_for
    purpose = "" if waiting == aim else f", so that disk {waiting.disk} can go to {waiting.target}"
    return (
        f"Disk {aim.disk} needs {aim.target}, so {smaller} on {third_peg(aim.source, aim.target)}. "
        f"Move disk {move.disk} from {move.source} to {move.target}{purpose}. {to_go}"
    )

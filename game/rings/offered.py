"""What scripts may call. These check what they are given; the functions behind them trust it."""

from collections.abc import Iterable

from game.base.errors import InputError
from game.base.numerals import as_whole, in_range
from game.rings import notation, rules, solver
from game.rings.rules import EMPTY, RING_COUNTS, Board

MOST_SCRIPTED_RINGS = 12  # each ring more takes the solver several times as long

BoardLike = str | int | Iterable[int | None]


def parse_puzzle(text: str | int) -> Board:
    """Read a number of rings, like "5", or a board, like "837......"."""
    if not isinstance(text, str):
        text = str(as_whole(text, "a puzzle that is not text"))
    return notation.parse_puzzle(text)


def solve(board: BoardLike) -> list[Board]:
    """Every solution that keeps the numbers on this board, in order of sum."""
    checked = _board(board)
    in_range(rules.ring_count(checked), "the number of rings", RING_COUNTS[0], MOST_SCRIPTED_RINGS)
    return solver.solve(checked)


def ring_sums(board: BoardLike) -> list[int]:
    """What each ring adds up to so far."""
    return rules.ring_sums(_board(board))


def is_solved(board: BoardLike) -> bool:
    """Whether every number is placed once and every ring has the same sum."""
    return rules.is_solved(_board(board))


def _board(board: BoardLike) -> Board:
    if isinstance(board, str) or not isinstance(board, Iterable):
        return parse_puzzle(board)
    cells = tuple(_number(cell) for cell in board)
    if len(cells) % 2 == 0 or rules.ring_count(cells) < RING_COUNTS[0]:
        raise InputError(
            f"a board has an odd number of areas, from 5 up, but this one has {len(cells)}"
        )
    return cells


def _number(cell: int | None) -> int:
    what = "the number in an area"
    return EMPTY if cell is None else in_range(as_whole(cell, what), what, 0)

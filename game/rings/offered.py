"""What scripts may call. These check what they are given; the functions behind them trust it."""

from collections.abc import Iterable

from game.base.errors import InputError, quoted
from game.base.numerals import checked_int, in_range
from game.rings import codes, notation, rules, solver
from game.rings.rules import RING_COUNTS, Board, NumberSet, Puzzle

MOST_SCRIPTED_RINGS = 12  # each ring more takes the solver several times as long

BoardLike = str | int | Iterable[int]


def parse_puzzle(text: str | int) -> Board:
    """Read a number of rings, like "5", or a board, like "837......"."""
    if not isinstance(text, str):
        text = str(checked_int(text, "a puzzle that is not text"))
    if codes.looks_like_code(text):
        raise InputError(
            f"{quoted(text)} is not a board: for a code, which holds numbers too, use parse_code"
        )
    return notation.parse_puzzle(text).board


def parse_code(text: str) -> Puzzle:
    """The board and the numbers that a dealt puzzle's code stands for."""
    return codes.parse_code(str(text)).puzzle


def solve(board: BoardLike, numbers: Iterable[int] | None = None) -> list[Board]:
    """Every solution that keeps the numbers on this board, in order of sum."""
    puzzle = _puzzle(board, _number_set(numbers))
    rings = rules.ring_count(puzzle.board)
    in_range(rings, "the number of rings", RING_COUNTS[0], MOST_SCRIPTED_RINGS)
    return solver.solve(puzzle)


def ring_sums(board: BoardLike) -> list[int]:
    """What each ring adds up to so far."""
    if isinstance(board, str) and not codes.looks_like_code(board):
        return rules.ring_sums(notation.parse_board(board))
    return rules.ring_sums(_puzzle(board, None).board)


def is_solved(board: BoardLike, numbers: Iterable[int] | None = None) -> bool:
    """Whether every number is placed once and every ring has the same sum."""
    return rules.is_solved(*_puzzle(board, _number_set(numbers)))


def _number_set(numbers: Iterable[int] | None) -> NumberSet | None:
    if numbers is None:
        return None
    if not isinstance(numbers, Iterable):
        raise InputError(f"a set has several numbers, but this is {quoted(repr(numbers))}")
    return notation.checked_numbers([checked_int(one, "a number in the set") for one in numbers])


def _puzzle(board: BoardLike, numbers: NumberSet | None) -> Puzzle:
    if isinstance(board, str):
        return codes.puzzle_of(codes.parse_puzzle_or_code(board, numbers))
    if not isinstance(board, Iterable):
        return notation.with_numbers(parse_puzzle(board), numbers)
    what = "the number in an area"
    cells = tuple(in_range(checked_int(cell, what), what, 0) for cell in board)
    if len(cells) % 2 == 0:
        raise InputError(f"a board has an odd number of areas, but this one has {len(cells)}")
    # A number that is not in the set is no error here: such a board just has no solution.
    blank = rules.empty_board(rules.ring_count(cells))
    return Puzzle(cells, notation.with_numbers(blank, numbers).numbers)

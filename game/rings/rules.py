"""Areas, rings and boards.

A chain of n rings has 2n - 1 areas, A, B, C... from left to right, and as many different
numbers to put in them: usually 1 to 2n - 1, but a mixed set may have any up to 15.
A board is a tuple of the number in each area, with 0 for an empty one.
"""

from collections import Counter
from collections.abc import Container, Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.base import reasons
from game.base.errors import InputError
from game.base.language import Phrase, sentence

Area = int
Ring = int
Board = tuple[int, ...]
NumberSet = tuple[int, ...]  # in order
Marked = frozenset[int]  # the numbers that are pencilled in one area
Marks = tuple[Marked, ...]

EMPTY = 0
CLASSIC_RINGS = 5
RING_COUNTS = range(3, 8)
LETTERS = "ABCDEFGHIJKLM"
LARGEST_NUMBER = 15


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Put(NamedTuple):
    """Put a number in an area, or clear it with EMPTY."""

    area: Area
    number: int


class Pencil(NamedTuple):
    """Pencil a number into an area, or rub it out if it is there."""

    area: Area
    number: int


class Puzzle(NamedTuple):
    board: Board
    numbers: NumberSet

    @property
    def is_mixed(self) -> bool:
        return self.numbers != usual_numbers(self.board)

    @property
    def is_open(self) -> bool:
        """An empty board with the usual numbers, whose solutions are collected."""
        return not any(self.board) and not self.is_mixed


def area_name(area: Area) -> str:
    """For a sentence, where a bare I would be read as a person."""
    return sentence("area I") if LETTERS[area] == "I" else LETTERS[area]


def empty_board(rings: int) -> Board:
    return (EMPTY,) * (2 * rings - 1)


def ring_count(board: Board) -> int:
    return (len(board) + 1) // 2


@cache
def ring_areas(rings: int) -> tuple[tuple[Area, ...], ...]:
    """Each ring has an area of its own, and one that it shares with each neighbour."""
    areas = range(2 * rings - 1)
    return tuple(tuple(a for a in areas if abs(a - 2 * ring) <= 1) for ring in range(rings))


def overlap_after(ring: Ring) -> Area:
    """The area that it shares with the next ring."""
    return 2 * ring + 1


def overlaps(rings: int) -> tuple[Area, ...]:
    return tuple(overlap_after(ring) for ring in range(rings - 1))


def usual_numbers(board: Board) -> NumberSet:
    return tuple(range(1, len(board) + 1))


def usual(board: Board) -> Puzzle:
    return Puzzle(board, usual_numbers(board))


CLASSIC = usual(empty_board(CLASSIC_RINGS))


def unused(board: Board, numbers: NumberSet) -> list[int]:
    return [number for number in numbers if number not in board]


def empty_areas(board: Board) -> list[Area]:
    return [area for area, number in enumerate(board) if number == EMPTY]


def filled_areas(board: Board) -> list[Area]:
    return [area for area, number in enumerate(board) if number != EMPTY]


def without(board: Board, areas: Container[Area]) -> Board:
    return tuple(EMPTY if area in areas else number for area, number in enumerate(board))


def filled(board: Board, puts: Iterable[Put]) -> Board:
    numbers = dict(puts)
    return tuple(numbers.get(area, number) for area, number in enumerate(board))


def differences(board: Board, other: Board) -> list[Area]:
    return [area for area, number in enumerate(board) if number != other[area]]


def ring_sums(board: Board) -> list[int]:
    """What each ring adds up to so far."""
    return [sum(board[area] for area in ring) for ring in ring_areas(ring_count(board))]


def full_sums(board: Board) -> dict[Ring, int]:
    """The sums of the rings that have no empty area."""
    sums = {}
    for ring, areas in enumerate(ring_areas(ring_count(board))):
        held = [board[area] for area in areas]
        if EMPTY not in held:
            sums[ring] = sum(held)
    return sums


def ring_with_the_sum(board: Board, clues: Board) -> Ring | None:
    """The full ring that the others should match: one of clues, or else one of the majority."""
    sums = full_sums(board)
    tally = Counter(sums.values())
    return max(sums, key=lambda ring: (ring in full_sums(clues), tally[sums[ring]]), default=None)


def agreement(board: Board, clues: Board) -> dict[Ring, bool]:
    """For full rings, once there are two: whether each has the sum that the others should match."""
    sums, leader = full_sums(board), ring_with_the_sum(board, clues)
    if leader is None or len(sums) < 2:
        return {}
    tally = Counter(sums.values())
    is_a_tie = not full_sums(clues) and list(tally.values()).count(tally[sums[leader]]) > 1
    return {ring: total == sums[leader] and not is_a_tie for ring, total in sums.items()}


def is_solved(board: Board, numbers: NumberSet) -> bool:
    """Whether every number is placed once and every ring has the same sum."""
    return sorted(board) == list(numbers) and len(set(ring_sums(board))) == 1


def mirror(board: Board) -> Board:
    return board[::-1]


def unmirrored(board: Board) -> Board:
    """The same for a board and for its mirror image."""
    return min(board, mirror(board))


def put(board: Board, move: Put, puzzle: Puzzle) -> Board:
    """The board after a move. A number from another area swaps with what it lands on."""
    (area, number), clues = move, puzzle.board
    _check_exists(move, puzzle)
    if clues[area] or (number and number in clues):
        clue = clues[area] or number
        raise InputError(reasons.IS_A_CLUE.about(number=clue, area=area_name(clues.index(clue))))
    changed = list(board)
    if number and number in board:
        changed[board.index(number)] = board[area]
    changed[area] = number
    return tuple(changed)


def pencil(marks: Marks, move: Pencil, board: Board, numbers: NumberSet) -> Marks:
    """The marks after a move."""
    area, number = move
    _check_exists(move, Puzzle(board, numbers))
    if board[area] != EMPTY:
        raise InputError(reasons.HAS_A_NUMBER.about(area=LETTERS[area]))
    if number in board:
        raise InputError(in_use(number, board))
    changed = list(marks)
    changed[area] ^= {number}
    if len(changed[area]) > most_marks(board):
        raise InputError(reasons.TOO_MANY_MARKS.about(most=most_marks(board)))
    return tuple(changed)


def in_use(number: int, board: Board) -> Phrase:
    return reasons.IN_USE.about(number=number, area=area_name(board.index(number)))


def most_marks(board: Board) -> int:
    """A long chain has small areas."""
    return 9 if ring_count(board) <= CLASSIC_RINGS else 6


def tidied(marks: Marks, move: Put) -> Marks:
    """A number that is placed can be nowhere else, and its area needs no marks."""
    if not any(marks):
        return marks
    return tuple(
        frozenset() if area == move.area else marked - {move.number}
        for area, marked in enumerate(marks)
    )


def _check_exists(move: Put | Pencil, puzzle: Puzzle) -> None:
    if move.area not in range(len(puzzle.board)):
        raise InputError(reasons.NO_SUCH_AREA.about(area=LETTERS[len(puzzle.board) - 1]))
    if move.number != EMPTY and move.number not in puzzle.numbers:
        raise InputError(reasons.NO_SUCH_NUMBER.about(number=move.number))


Turn = tuple[Put | Pencil, ...]  # what one press of Undo takes back


def clearing(areas: Iterable[Area]) -> Turn:
    return tuple(Put(area, EMPTY) for area in areas)


def turn_between(board: Board, wanted: Board) -> Turn:
    """Each number that is put swaps with what it lands on, so the clearing comes last."""
    changed = differences(board, wanted)
    puts = (Put(area, wanted[area]) for area in changed if wanted[area])
    return (*puts, *clearing(area for area in changed if not wanted[area]))

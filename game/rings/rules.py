"""Areas, rings and boards.

A chain of n rings has 2n - 1 areas, A, B, C... from left to right, for the numbers 1 to 2n - 1.
A board is a tuple of the number in each area, with 0 for an empty one.
"""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from game.errors import InputError, quoted
from game.numerals import parse_whole
from game.words import listed

Area = int
Ring = int
Board = tuple[int, ...]

EMPTY = 0
CLASSIC_RINGS = 5
RING_COUNTS = range(3, 8)
LETTERS = "ABCDEFGHIJKLM"
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


class Put(NamedTuple):
    """Put a number in an area, or clear it with EMPTY."""

    area: Area
    number: int


def empty_board(rings: int) -> Board:
    return (EMPTY,) * (2 * rings - 1)


def ring_count(board: Board) -> int:
    return (len(board) + 1) // 2


@cache
def ring_areas(rings: int) -> tuple[tuple[Area, ...], ...]:
    """Each ring has an area of its own, and one that it shares with each neighbour."""
    areas = range(2 * rings - 1)
    return tuple(tuple(a for a in areas if abs(a - 2 * ring) <= 1) for ring in range(rings))


def overlaps(rings: int) -> tuple[Area, ...]:
    return tuple(range(1, 2 * rings - 1, 2))


def numbers(board: Board) -> range:
    return range(1, len(board) + 1)


def unused(board: Board) -> list[int]:
    return [number for number in numbers(board) if number not in board]


def empty_areas(board: Board) -> list[Area]:
    return [area for area, number in enumerate(board) if number == EMPTY]


def filled_areas(board: Board) -> list[Area]:
    return [area for area, number in enumerate(board) if number != EMPTY]


def ring_sums(board: Board) -> list[int]:
    """What each ring adds up to so far."""
    return [sum(board[area] for area in ring) for ring in ring_areas(ring_count(board))]


def full_sums(board: Board) -> dict[Ring, int]:
    """The sums of the rings that have no empty area."""
    rings = enumerate(ring_areas(ring_count(board)))
    return {
        ring: sum(board[a] for a in areas) for ring, areas in rings if all(board[a] for a in areas)
    }


def is_solved(board: Board) -> bool:
    """Whether every number is placed once and every ring has the same sum."""
    return sorted(board) == list(numbers(board)) and len(set(ring_sums(board))) == 1


def mirror(board: Board) -> Board:
    return board[::-1]


def put(board: Board, move: Put, clues: Board) -> Board:
    """The board after a move. A number from another area swaps with what it lands on."""
    area, number = move
    if area not in range(len(board)) or number not in range(len(board) + 1):
        raise InputError(
            f"This board has areas A to {LETTERS[len(board) - 1]}, for 1 to {len(board)}."
        )
    if clues[area] or (number and number in clues):
        clue = clues[area] or number
        raise InputError(
            f"The {clue} in {LETTERS[clues.index(clue)]} is a clue, so it stays there."
        )
    changed = list(board)
    if number and number in board:
        changed[board.index(number)] = board[area]
    changed[area] = number
    return tuple(changed)


def rule(board: Board) -> str:
    return f"Place the numbers 1 to {len(board)}, each once, so that every ring has the same sum."


def format_board(board: Board) -> str:
    """One word that `parse_puzzle` reads back. Two-digit numbers need commas."""
    return ("," if len(board) > 9 else "").join(str(number or ".") for number in board)


def parse_puzzle(text: str) -> Board:
    """Read a number of rings, like "5", or a board, like "837......" or "8 3 7 . . . . . ."."""
    # Word processors turn three dots into one character; this turns it back.
    words = unicodedata.normalize("NFKC", text).replace(",", " ").replace(";", " ").split()
    if len(words) == 1 and re.fullmatch(r"[+-]?\d\d?", words[0]):
        return empty_board(
            parse_whole(words[0], "the number of rings", RING_COUNTS[0], RING_COUNTS[-1])
        )
    if stranger := re.search(r"[^0-9._?]", "".join(words)):
        raise InputError(
            f"{quoted(stranger[0])} is not a number, nor one of . _ ? 0 for an empty area"
        )
    return _checked(tuple(int(cell) if cell.isdigit() else EMPTY for cell in _cells(words)))


def _cells(words: list[str]) -> list[str]:
    if all(len(word) == 1 or (len(word) == 2 and word.isdigit()) for word in words):
        return words
    cells = list("".join(words))
    if len(cells) > 9 and re.search("1[0-3]", " ".join(words)):
        raise InputError(
            f"{len(cells)} characters are too many for five rings, "
            "and a longer board needs a comma or a space between its areas"
        )
    return cells


def _checked(board: Board) -> Board:
    sizes = [len(empty_board(rings)) for rings in RING_COUNTS]
    if len(board) not in sizes:
        raise InputError(f"a board has {listed(sizes, 'or')} areas, but this one has {len(board)}")
    for number in filter(None, board):
        if number > len(board):
            raise InputError(
                f"{number} is too large: {ring_count(board)} rings use 1 to {len(board)}"
            )
        if board.count(number) > 1:
            areas = (LETTERS[area] for area, other in enumerate(board) if other == number)
            raise InputError(f"{number} is repeated, in {listed(areas)}: each number is used once")
    return board

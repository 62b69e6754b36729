"""A dealt puzzle as eight or ten characters. What a code stands for must never change.

The first character gives the size and the grade, and the last is a check on all the others.
Between them is one number, which holds the clues' places, the overlaps, and the number in A.
The rest of the solution follows from those.
"""

import re
from math import prod
from typing import NamedTuple

from game.base.errors import InputError, quoted
from game.base.language import sentence
from game.base.pasted import out_of_its_sentence
from game.rings.notation import parse_puzzle
from game.rings.rules import (
    EMPTY,
    LARGEST_NUMBER,
    RING_COUNTS,
    Board,
    Grade,
    NumberSet,
    Puzzle,
    empty_board,
    overlaps,
    ring_areas,
    ring_count,
)
from game.rings.solver import solvable, solve

# No I, L, O, S, Z, 0 or 1. There are 29, a prime, so the check catches any one wrong character.
_LETTERS = "ABCDEFGHJKMNPQRTUVWXY"
_SIGNS = _LETTERS + "23456789"
_KINDS = [(rings, grade) for rings in RING_COUNTS for grade in Grade]
_LENGTHS = {3: 8, 4: 8, 5: 8, 6: 10, 7: 10}  # by rings
_STIRRING = 2_654_435_761  # shares no factor with 21 or 29; it makes like puzzles look unlike


class Dealt(NamedTuple):
    puzzle: Puzzle
    grade: Grade
    solution: Board

    @property
    def code(self) -> str:
        rings = ring_count(self.solution)
        room = prod(_radices(rings))
        digits = _digits(_packed(self) * _STIRRING % room, _radices(rings))
        digits.insert(0, _KINDS.index((rings, self.grade)))
        signs = "".join(_SIGNS[digit] for digit in (*digits, _check(digits)))
        return f"{signs[: len(signs) // 2]}-{signs[len(signs) // 2 :]}"


def first_sign(rings: int, grade: Grade) -> str:
    """Of the code of every puzzle of that size and grade."""
    return _SIGNS[_KINDS.index((rings, grade))]


def puzzle_of(start: Puzzle | Dealt) -> Puzzle:
    return start.puzzle if isinstance(start, Dealt) else start


def looks_like_code(text: str) -> bool:
    """A code begins with two letters, so one slip cannot make it a board."""
    signs = _bare(text)
    has_empty_areas = re.search("[._?]", signs) or re.search("[._?]{2}", text)
    return re.match("[0-9]?[A-Z]", signs) is not None and not has_empty_areas


def parse_code(text: str) -> Dealt:
    dealt = decode(text)
    if len(solve(dealt.puzzle)) != 1:
        raise _mistyped(text)
    return dealt


def parse_puzzle_or_code(text: str, numbers: NumberSet | None = None) -> Puzzle | Dealt:
    if not looks_like_code(text):
        return parse_puzzle(text, numbers)
    dealt = parse_code(text)
    if numbers not in (None, dealt.puzzle.numbers):
        raise InputError(sentence("a code holds its own numbers, and they are not the ones given"))
    return dealt


def parse_playable(text: str, numbers: NumberSet | None = None) -> Puzzle | Dealt:
    found = parse_puzzle_or_code(text, numbers)
    return found if isinstance(found, Dealt) else solvable(found)


def decode(text: str) -> Dealt:
    """Quicker than `parse_code`, for it trusts that the clues have no other solution."""
    signs = _bare(text)
    if len(signs) not in _LENGTHS.values():
        raise InputError(
            sentence(
                "a puzzle's code has 8 or 10 letters and digits, not {number}", number=len(signs)
            )
        )
    if stranger := next((sign for sign in signs if sign not in _SIGNS), None):
        raise InputError(
            sentence(
                "no puzzle's code has {typed} in it: check that character", typed=quoted(stranger)
            )
        )
    kind, *digits, check = (_SIGNS.index(sign) for sign in signs)
    if check != _check([kind, *digits]) or kind >= len(_KINDS):
        raise _mistyped(text)
    rings, grade = _KINDS[kind]
    radices = _radices(rings)
    if len(digits) == len(radices):
        stirred = _number(digits, radices)
        number = stirred * pow(_STIRRING, -1, prod(radices)) % prod(radices)
        dealt = _unpacked(number, rings, grade)
        if dealt and _bare(dealt.code) == signs:
            return dealt
    raise _mistyped(text)


def _bare(text: str) -> str:
    return re.sub(r"[\s-]", "", out_of_its_sentence(text)).upper()


def _mistyped(text: str) -> InputError:
    return InputError(
        sentence(
            "{typed} is not a puzzle's code: one of its characters may be wrong", typed=quoted(text)
        )
    )


def _check(digits: list[int]) -> int:
    return sum(place * digit for place, digit in enumerate(digits, 1)) % len(_SIGNS)


def _radices(rings: int) -> list[int]:
    """Of the characters between the first and the last."""
    return [len(_LETTERS)] + [len(_SIGNS)] * (_LENGTHS[rings] - 3)


def _contents(rings: int) -> list[int]:
    """How many ways there are for the clues' places, and then for each number that is stored."""
    return [2 ** len(empty_board(rings)), *range(LARGEST_NUMBER, LARGEST_NUMBER - rings, -1)]


def _packed(dealt: Dealt) -> int:
    rings, left = ring_count(dealt.solution), list(range(1, LARGEST_NUMBER + 1))
    choices = [sum(2**area for area, clue in enumerate(dealt.puzzle.board) if clue)]
    for area in (0, *overlaps(rings)):
        choices.append(left.index(dealt.solution[area]))
        left.remove(dealt.solution[area])
    return _number(choices, _contents(rings))


def _unpacked(number: int, rings: int, grade: Grade) -> Dealt | None:
    places, *choices = _digits(number, _contents(rings))
    board, left = list(empty_board(rings)), list(range(1, LARGEST_NUMBER + 1))
    for area, choice in zip((0, *overlaps(rings)), choices, strict=True):
        board[area] = left.pop(choice)
    for ring, areas in list(enumerate(ring_areas(rings)))[1:]:
        own = board[0] + board[1] - sum(board[area] for area in areas)
        if own not in left:
            return None
        left.remove(own)
        board[2 * ring] = own
    clues = tuple(held if places >> area & 1 else EMPTY for area, held in enumerate(board))
    return Dealt(Puzzle(clues, tuple(sorted(board))), grade, tuple(board))


def _number(digits: list[int], radices: list[int]) -> int:
    number = 0
    for digit, radix in zip(digits, radices, strict=True):
        number = number * radix + digit
    return number


def _digits(number: int, radices: list[int]) -> list[int]:
    digits: list[int] = []
    for radix in reversed(radices):
        number, digit = divmod(number, radix)
        digits.insert(0, digit)
    return digits

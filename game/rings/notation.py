"""Boards as text: written one way, and read however people type or paste them."""

import re

from game.base.errors import InputError, quoted
from game.base.language import either, listed, plural, sentence
from game.base.numerals import in_range, parse_whole
from game.base.pasted import as_typed
from game.rings.rules import (
    CLASSIC_RINGS,
    EMPTY,
    LARGEST_NUMBER,
    LETTERS,
    RING_COUNTS,
    Board,
    NumberSet,
    Puzzle,
    empty_board,
    ring_count,
    usual,
)

_SIZES = [len(empty_board(rings)) for rings in RING_COUNTS]
_ONE_AREA = re.compile(r"[0-9]{1,2}|[._?]")


def format_board(board: Board) -> str:
    """One word that `parse_board` reads back. Two-digit numbers need commas."""
    separator = "," if max(len(board), *board) > 9 else ""
    return separator.join(str(number or ".") for number in board)


def format_numbers(numbers: NumberSet) -> str:
    return ",".join(map(str, numbers))


def parse_numbers(text: str) -> NumberSet:
    """Read a set, like "1,2,3,4,5,7,8,9,12", in any order."""
    words = re.findall(r"[^\s,;]+", text)
    return checked_numbers(
        [parse_whole(word, sentence("a number in the set"), least=1) for word in words]
    )


def checked_numbers(numbers: list[int]) -> NumberSet:
    if len(numbers) not in _SIZES:
        raise InputError(
            sentence(
                "a set has {choices} numbers, but this one has {number}",
                choices=either(_SIZES),
                number=len(numbers),
            )
        )
    for number in numbers:
        in_range(number, sentence("a number in the set"), 1, LARGEST_NUMBER)
        if numbers.count(number) > 1:
            raise InputError(
                sentence(
                    "{number} is repeated in the set: its numbers must all differ", number=number
                )
            )
    return tuple(sorted(numbers))


def with_numbers(board: Board, numbers: NumberSet | None) -> Puzzle:
    """Without a set, it has the usual one."""
    if numbers and len(numbers) != len(board):
        raise InputError(
            plural(
                "{ring_count} ring needs {number} numbers, but the set has {other_number}",
                "{ring_count} rings need {number} numbers, but the set has {other_number}",
                ring_count(board),
                ring_count=ring_count(board),
                number=len(board),
                other_number=len(numbers),
            )
        )
    for number in board:
        if numbers and number != EMPTY and number not in numbers:
            raise InputError(
                sentence(
                    "{number} is on the board, but not in {numbers}",
                    number=number,
                    numbers=format_numbers(numbers),
                )
            )
        if not numbers and number > len(board):
            raise InputError(
                plural(
                    "{number} is too large: {ring_count} ring uses 1 to {other_number}",
                    "{number} is too large: {ring_count} rings use 1 to {other_number}",
                    ring_count(board),
                    number=number,
                    ring_count=ring_count(board),
                    other_number=len(board),
                )
            )
    return Puzzle(board, numbers) if numbers else usual(board)


def parse_puzzle(text: str, numbers: NumberSet | None = None) -> Puzzle:
    return with_numbers(parse_board(text, is_mixed=numbers is not None), numbers)


def parse_board(text: str, *, is_mixed: bool = False) -> Board:
    """Read a number of rings, like "5", or a board, like "837......" or "8 3 7 . . . . . ."."""
    # Word processors turn three dots into one character; this turns it back.
    text = as_typed(text)
    if row := _spreadsheet_row(text):
        return _board(row)
    words = re.findall(r"[^\s,;]+", text)
    if len(words) == 1 and re.fullmatch(r"[+-]?\d\d?", words[0]):
        rings = parse_whole(
            words[0], sentence("the number of rings"), RING_COUNTS[0], RING_COUNTS[-1]
        )
        return empty_board(rings)
    if stranger := re.search(r"[^0-9._?]", "".join(words)):
        raise InputError(
            sentence(
                "{typed} is not a number, nor one of . _ ? 0 for an empty area",
                typed=quoted(stranger[0]),
            )
        )
    return _board(_cells(words, is_mixed))


def _spreadsheet_row(text: str) -> list[str] | None:
    """The cells, if they make a whole board when each empty one is an empty area."""
    separator = "[,;]" if re.search("[,;]", text) else "\t"
    cells = [cell.strip() for cell in re.split(separator, text)]
    written = [cell for cell in cells if cell]
    if len(cells) not in _SIZES or not all(_ONE_AREA.fullmatch(cell) for cell in written):
        return None
    # Someone who has marked the empty areas of a whole board means nothing by a stray comma.
    marks_empty_areas = any(_number(cell) == EMPTY for cell in written)
    if marks_empty_areas and len(written) in _SIZES and all(cells[1:-1]):
        return None
    return cells


def _cells(words: list[str], is_mixed: bool) -> list[str]:
    if all(_ONE_AREA.fullmatch(word) for word in words):
        return words
    cells = list("".join(words))
    could_be_one_number = "1[0-5]" if is_mixed else "1[0-3]"
    if len(cells) > 9 and re.search(could_be_one_number, " ".join(words)):
        raise InputError(
            plural(
                "{number} character is too many for five rings, and a longer board needs a "
                "comma or a space between its areas",
                "{number} characters are too many for five rings, and a longer board needs a "
                "comma or a space between its areas",
                len(cells),
            )
        )
    return cells


def _number(cell: str) -> int:
    return int(cell) if cell.isdigit() else EMPTY


def _board(cells: list[str]) -> Board:
    board = tuple(_number(cell) for cell in cells)
    if len(board) not in _SIZES:
        raise InputError(
            sentence(
                "a board has {choices} areas, but this one has {number}",
                choices=either(_SIZES),
                number=len(board),
            )
        )
    for number in board:
        if number != EMPTY and board.count(number) > 1:
            areas = (LETTERS[area] for area, other in enumerate(board) if other == number)
            raise InputError(
                sentence(
                    "{number} is repeated, in {areas}: each number is used once",
                    number=number,
                    areas=listed(areas),
                )
            )
    return board


def typed_puzzle(puzzle: str | None, number_list: str | None) -> tuple[str, NumberSet | None]:
    """With no PUZZLE, the board is empty, and as large as its numbers need."""
    numbers = None if number_list is None else parse_numbers(number_list)
    rings = ring_count(numbers) if numbers else CLASSIC_RINGS
    return str(rings) if puzzle is None else puzzle, numbers


def may_follow_one(puzzle: Puzzle) -> NumberSet:
    """The numbers of two digits that the player can place. A typed 1 waits only for those."""
    return tuple(number for number in puzzle.numbers if number > 9 and number not in puzzle.board)


def begins_another_number(digit: int, puzzle: Puzzle) -> bool:
    """Whether a 1 and then this digit are two numbers, and not one number of two digits."""
    can_place_one = 1 in puzzle.numbers and 1 not in puzzle.board
    return can_place_one and digit != 0 and 10 + digit not in may_follow_one(puzzle)

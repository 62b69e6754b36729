"""Boards as text: written one way, and read however people type or paste them."""

import re
import unicodedata

from game.base.english import listed
from game.base.errors import InputError, quoted
from game.base.numerals import parse_whole
from game.rings.rules import EMPTY, LETTERS, RING_COUNTS, Board, empty_board, ring_count

_SIZES = [len(empty_board(rings)) for rings in RING_COUNTS]
_ONE_AREA = re.compile(r"[0-9]{1,2}|[._?]")


def format_board(board: Board) -> str:
    """One word that `parse_puzzle` reads back. Two-digit numbers need commas."""
    separator = "," if len(board) > 9 else ""
    return separator.join(str(number or ".") for number in board)


def parse_puzzle(text: str) -> Board:
    """Read a number of rings, like "5", or a board, like "837......" or "8 3 7 . . . . . ."."""
    # Word processors turn three dots into one character; this turns it back.
    text = unicodedata.normalize("NFKC", text)
    if row := _spreadsheet_row(text):
        return _board(row)
    words = re.findall(r"[^\s,;]+", text)
    if len(words) == 1 and re.fullmatch(r"[+-]?\d\d?", words[0]):
        rings = parse_whole(words[0], "the number of rings", RING_COUNTS[0], RING_COUNTS[-1])
        return empty_board(rings)
    if stranger := re.search(r"[^0-9._?]", "".join(words)):
        raise InputError(
            f"{quoted(stranger[0])} is not a number, nor one of . _ ? 0 for an empty area"
        )
    return _board(_cells(words))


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


def _cells(words: list[str]) -> list[str]:
    if all(_ONE_AREA.fullmatch(word) for word in words):
        return words
    cells = list("".join(words))
    if len(cells) > 9 and re.search("1[0-3]", " ".join(words)):
        raise InputError(
            f"{len(cells)} characters are too many for five rings, "
            "and a longer board needs a comma or a space between its areas"
        )
    return cells


def _number(cell: str) -> int:
    return int(cell) if cell.isdigit() else EMPTY


def _board(cells: list[str]) -> Board:
    board = tuple(_number(cell) for cell in cells)
    if len(board) not in _SIZES:
        raise InputError(f"a board has {listed(_SIZES, 'or')} areas, but this one has {len(board)}")
    for number in board:
        if number > len(board):
            raise InputError(
                f"{number} is too large: {ring_count(board)} rings use 1 to {len(board)}"
            )
        if number != EMPTY and board.count(number) > 1:
            areas = (LETTERS[area] for area, other in enumerate(board) if other == number)
            raise InputError(f"{number} is repeated, in {listed(areas)}: each number is used once")
    return board

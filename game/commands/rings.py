"""`solve`, `hint` and `worksheet`."""

import re
import sys
from argparse import Namespace
from itertools import islice
from pathlib import Path
from random import Random
from textwrap import fill

from game.commands.status import StatusLine
from game.errors import InputError, quoted, writing
from game.numerals import in_range, parse_whole
from game.rings import solver
from game.rings.play import DEALT_RINGS, Grade, puzzle_name
from game.rings.rules import (
    CLASSIC_RINGS,
    Board,
    empty_board,
    filled_areas,
    format_board,
    is_solved,
    parse_puzzle,
    ring_count,
)
from game.words import count, listed
from game.work import finish

USUAL_COUNT, MOST_COUNT = 6, 120
_ASCII = str.maketrans("×−", "x-")


def solve(options: Namespace) -> int:
    solutions = solver.solve(_puzzle(options))
    for solution in solutions:
        print(*solution, f" sum {solver.common_sum(solution)}")
    if not solutions:
        print("There is no solution.", file=sys.stderr)
    return 0 if solutions else 1


def hint(options: Namespace) -> int:
    from game.rings import hints, wording  # late, so that the other commands start sooner

    board = _puzzle(options)
    if is_solved(board):
        print(f"solved\nEvery ring makes {solver.common_sum(board)}.")
        return 0
    advice = finish(hints.hint(board, filled_areas(board)))
    print(wording.headline(advice))
    look, *why = wording.pages(advice)
    texts = [look.paragraphs[:1], *(page.paragraphs for page in why)]
    print("\n\n".join("\n".join(fill(p, 79) for p in text) for text in texts).translate(_ASCII))
    return 0


def worksheet(options: Namespace) -> int:
    _check_destination(options.file)
    clues, grade = _puzzle(options), None
    if options.grade is None and options.count is None:
        puzzles = [solver.solvable(clues)]
    else:
        grade = _parse_grade(Grade.MEDIUM if options.grade is None else options.grade)
        typed = str(USUAL_COUNT) if options.count is None else options.count
        wanted = parse_whole(typed, "--count", 1, MOST_COUNT)
        puzzles = _deal(clues, grade, wanted, Random(options.seed and options.seed.strip()))
    from game.rings.worksheet import puzzle_sheet

    sheet = puzzle_sheet(puzzles, puzzle_name(clues, grade), answers=options.answers)
    with writing(options.file):
        options.file.write_bytes(sheet)
    print("\n".join(map(format_board, puzzles)))
    return 0


def _puzzle(options: Namespace) -> Board:
    return empty_board(CLASSIC_RINGS) if options.operand is None else parse_puzzle(options.operand)


def _parse_grade(text: str) -> Grade:
    try:
        return Grade(text.strip().lower())
    except ValueError:
        grades = listed(Grade, "or")
        raise InputError(f"there is no grade {quoted(text)}: choose {grades}") from None


def _check_destination(file: Path) -> None:
    """Before the work is done, and before anything else is written over."""
    name = ascii(str(file))
    if re.fullmatch(r"\d|[\d._?,]{5,}", str(file)):
        raise InputError(
            f"{name} looks like a puzzle: name the PDF first, as in worksheet sheet.pdf 5"
        )
    with writing(file):
        if not file.parent.is_dir():
            raise InputError(f"cannot write {name}: there is no such folder")
        if file.suffix.lower() != ".pdf" and file.is_file() and file.stat().st_size:
            raise InputError(f"{name} exists and is not named .pdf, so it was left alone")


def _deal(size: Board, grade: Grade, wanted: int, rng: Random) -> list[Board]:
    from game.rings.generator import deal_many

    if any(size):
        raise InputError(
            "--count and --grade deal new puzzles: give a number of rings, not a board"
        )
    rings = in_range(
        ring_count(size), "the number of rings to deal", DEALT_RINGS[0], DEALT_RINGS[-1]
    )
    puzzles: list[Board] = []
    with StatusLine() as status:
        for clues in islice(deal_many(rings, grade, rng), wanted):
            puzzles.append(clues)
            status.update(lambda: f"Dealt {len(puzzles)} of {wanted}")
    if len(puzzles) < wanted:
        found = count(len(puzzles), f"different {grade} puzzle")
        print(f"Found only {found} of {rings} rings, not {wanted}.", file=sys.stderr)
    return puzzles

"""`solve`, `hint` and `worksheet`."""

import re
import sys
from argparse import Namespace
from itertools import islice
from random import Random
from textwrap import fill

from game.base.english import count, listed
from game.base.errors import InputError, quoted
from game.base.numerals import in_range, parse_whole
from game.base.work import finish
from game.cli.outputs import PDF, check_destination, write_output
from game.cli.status import StatusLine
from game.rings import solver
from game.rings.dealer import deal_many
from game.rings.notation import format_board, parse_puzzle
from game.rings.reasons.hints import rings_hint
from game.rings.reasons.pages import pages_of
from game.rings.rules import (
    CLASSIC_RINGS,
    DEALT_RINGS,
    Board,
    Grade,
    empty_board,
    filled_areas,
    is_solved,
    ring_count,
)
from game.words.rings import puzzle_name
from game.words.rings_hints import headline, say_pages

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
    board = _puzzle(options)
    if is_solved(board):
        print(f"solved\nEvery ring makes {solver.common_sum(board)}.")
        return 0
    advice = finish(rings_hint(board, filled_areas(board)))
    (verdict, *_), *reasons = say_pages(advice, pages_of(advice))
    print(headline(advice))
    print(_wrapped(verdict))
    for paragraphs in reasons:
        print()
        for paragraph in paragraphs:
            print(_wrapped(paragraph))
    return 0


def worksheet(options: Namespace) -> int:
    if re.fullmatch(r"\d|[\d._?,]{5,}", str(options.file)):
        raise InputError(
            f"{quoted(str(options.file))} looks like a puzzle: "
            "name the PDF first, as in worksheet sheet.pdf 5"
        )
    check_destination(options.file, PDF)
    clues, grade = _puzzle(options), None
    if options.grade is None and options.count is None:
        puzzles = [solver.solvable(clues)]
    else:
        grade = _parse_grade(Grade.MEDIUM if options.grade is None else options.grade)
        typed = str(USUAL_COUNT) if options.count is None else options.count
        wanted = parse_whole(typed, "--count", 1, MOST_COUNT)
        puzzles = _deal(clues, grade, wanted, Random(options.seed and options.seed.strip()))
    from game.export.worksheet import puzzle_sheet  # reportlab is slow to import

    sheet = puzzle_sheet(puzzles, puzzle_name(clues, grade), answers=options.answers)
    write_output(options.file, sheet)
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


def _wrapped(paragraph: str) -> str:
    return fill(paragraph, 79).translate(_ASCII)


def _deal(size: Board, grade: Grade, wanted: int, rng: Random) -> list[Board]:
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

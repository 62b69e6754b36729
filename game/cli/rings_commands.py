"""`solve`, `hint` and `worksheet`."""

import re
import sys
from argparse import Namespace
from functools import partial
from itertools import islice
from random import Random
from textwrap import fill

from msgspec.structs import replace

from game.base.errors import InputError, quoted
from game.base.language import ENGLISH, either, speaking
from game.base.numerals import parse_whole
from game.cli.outputs import PDF, check_destination, write_output
from game.cli.status import StatusLine
from game.rings import solver
from game.rings.coach.hints import Aim, Hint, fact_about, forced_numbers, hint_for
from game.rings.coach.mistakes import nearest_solution, wrong_areas
from game.rings.coach.pages import Kind, Page, pages_from
from game.rings.codes import Dealt, parse_playable, parse_puzzle_or_code, puzzle_of
from game.rings.dealer import deal_many
from game.rings.notation import format_board, typed_puzzle
from game.rings.orders import MOST_ON_A_SHEET, USUAL_ON_A_SHEET, Order
from game.rings.rules import (
    LETTERS,
    Grade,
    Puzzle,
    empty_board,
    filled_areas,
    is_solved,
    ring_count,
)
from game.ui.languages import parse_language
from game.words.cards import Card
from game.words.coach import card_for
from game.words.ring_names import name_with_letters, spelled_out

_ASCII = str.maketrans({"≠": "!=", "÷": "/", "…": "..."})


def solve(options: Namespace) -> int:
    solutions = solver.solve(_puzzle(options))
    for solution in solutions:
        print(*solution, f" sum {solver.common_sum(solution)}")
    if not solutions:
        print("There is no solution.", file=sys.stderr)
    return 0 if solutions else 1


def hint(options: Namespace) -> int:
    puzzle = _puzzle(options)
    if is_solved(*puzzle):
        print(f"solved\nEvery ring makes {solver.common_sum(puzzle.board)}.")
        return 0
    solver.solvable(puzzle._replace(board=empty_board(ring_count(puzzle.board))))
    headline, found = _headline_and_hint(puzzle)
    pages = _proof(found, puzzle) if options.proof else pages_from(Page(found))
    print(headline)
    print("\n\n".join(_paragraph(card_for(page), ring_count(puzzle.board)) for page in pages))
    return 0


def _headline_and_hint(puzzle: Puzzle) -> tuple[str, Hint]:
    """The first line is like "forced D 1". It says "choice" only if no area is forced."""
    placed = filled_areas(puzzle.board)
    found = hint_for(puzzle, placed)
    if found.aim is Aim.MEND:
        wrong = wrong_areas(puzzle.board, nearest_solution(puzzle, placed))
        return " ".join(["mistake", *(LETTERS[area] for area in wrong)]), found
    forced = forced_numbers(puzzle)
    if found.puts[0] not in forced:
        found = fact_about(found.working, found.clues) or found
    put = found.puts[0]
    return f"{'forced' if put in forced else 'choice'} {LETTERS[put.area]} {put.number}", found


def _proof(found: Hint, puzzle: Puzzle) -> list[Page]:
    """Of the first line. A choice has nothing to prove, so it keeps its usual pages."""
    if found.aim is not Aim.MEND:
        if found.puts[0] not in forced_numbers(puzzle):
            return pages_from(Page(found))
        found = replace(found, aim=Aim.FACT, puts=found.puts[:1])
    return pages_from(Page(found, Kind.TELL).proving())[:-1]


def _paragraph(card: Card, rings: int) -> str:
    name = partial(name_with_letters, rings=rings)
    return "\n".join(fill(spelled_out(line, name).translate(_ASCII), 79) for line in card.lines)


def worksheet(options: Namespace) -> int:
    if re.fullmatch(r"\d|[\d._?,]{5,}", str(options.file)):
        raise InputError(
            f"{quoted(str(options.file))} looks like a puzzle: "
            "name the PDF first, as in worksheet sheet.pdf 5"
        )
    language = ENGLISH if options.language is None else parse_language(options.language)
    check_destination(options.file, PDF)
    puzzles: list[Puzzle | Dealt]
    if options.mixed or options.grade is not None or options.count is not None:
        typed = str(USUAL_ON_A_SHEET) if options.count is None else options.count
        wanted = parse_whole(typed, "--count", 1, MOST_ON_A_SHEET)
        puzzles = _deal(_order(options), wanted, Random(options.seed and options.seed.strip()))
    else:
        puzzles = [parse_playable(*typed_puzzle(options.operand, options.numbers))]
    from game.export.worksheet import puzzle_sheet  # reportlab is slow to import

    with speaking(language):
        sheet = puzzle_sheet(puzzles, answers=options.answers)
    write_output(options.file, sheet)
    for puzzle in puzzles:
        code = [puzzle.code] if options.mixed and isinstance(puzzle, Dealt) else []
        print(*code, format_board(puzzle_of(puzzle).board))
    return 0


def _puzzle(options: Namespace) -> Puzzle:
    return puzzle_of(parse_puzzle_or_code(*typed_puzzle(options.operand, options.numbers)))


def _order(options: Namespace) -> Order:
    size = _puzzle(options).board
    if any(size):
        raise InputError(
            "--count, --grade and --mixed deal new puzzles: give a number of rings, not a board"
        )
    if options.numbers is not None:
        raise InputError("--numbers is for a typed board: dealt puzzles get their own")
    grade = _parse_grade(Grade.MEDIUM if options.grade is None else options.grade)
    order = Order(ring_count(size), grade, options.mixed)
    if not order.has_numbers:
        raise InputError(
            f"without --mixed, the number of rings must be from 4 to 7, not {order.rings}"
        )
    if not order.has_grade:
        raise InputError("three rings have no hard puzzles: choose easy or medium")
    return order


def _parse_grade(text: str) -> Grade:
    try:
        return Grade(text.strip().lower())
    except ValueError:
        grades = either(Grade)
        raise InputError(f"there is no grade {quoted(text)}: choose {grades}") from None


def _deal(order: Order, wanted: int, rng: Random) -> list[Puzzle | Dealt]:
    puzzles: list[Puzzle | Dealt] = []
    with StatusLine() as status:
        for dealt in islice(deal_many(order, rng), wanted):
            puzzles.append(dealt)
            status.update(lambda: f"Dealt {len(puzzles)} of {wanted}")
    if len(puzzles) < wanted:
        noun = "puzzle" if len(puzzles) == 1 else "puzzles"
        found = f"{len(puzzles)} different {order.grade} {noun}"
        print(f"Found only {found} of {order.rings} rings, not {wanted}.", file=sys.stderr)
    return puzzles

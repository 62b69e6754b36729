"""`solve`, `hint` and `worksheet`."""

import re
import sys
from argparse import Namespace
from itertools import islice
from random import Random
from textwrap import fill

from game.base.english import count, listed
from game.base.errors import InputError, quoted
from game.base.numerals import parse_whole
from game.base.work import finish
from game.cli.outputs import PDF, check_destination, write_output
from game.cli.status import StatusLine
from game.commands.puzzles import typed_puzzle
from game.rings import solver
from game.rings.coach.advice import Advice
from game.rings.coach.advising import advise
from game.rings.coach.pages import pages_of, proof_pages
from game.rings.codes import Dealt, parse_playable, parse_puzzle_or_code, puzzle_of
from game.rings.dealer import deal_many
from game.rings.notation import format_board
from game.rings.orders import MOST_ON_A_SHEET, USUAL_ON_A_SHEET, Order
from game.rings.reasons.hints import Choice, RingsHint, rings_hint
from game.rings.rules import Grade, Puzzle, empty_board, filled_areas, is_solved, ring_count
from game.words.cards import Card
from game.words.coach import card_for, headline
from game.words.proofs import proof_card
from game.words.ring_names import with_letters

_ASCII = str.maketrans({"×": "x", "−": "-", "÷": "/", "…": "..."})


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
    found = finish(rings_hint(puzzle, filled_areas(puzzle.board)))
    print(headline(found))
    advice = finish(advise(puzzle, filled_areas(puzzle.board), hint=found))
    cards = (
        _proof(found, advice) if options.proof else [card_for(advice, p) for p in pages_of(advice)]
    )
    print("\n\n".join(_paragraph(card, ring_count(puzzle.board)) for card in cards))
    return 0


def _proof(found: RingsHint, advice: Advice) -> list[Card]:
    if isinstance(found, Choice) and not found.proof:  # a choice has nothing to prove
        return [card_for(advice, page) for page in pages_of(advice)]
    pages = proof_pages(found.proof, found.total if isinstance(found, Choice) else None)
    return [proof_card(advice, pages, index) for index in range(len(pages))]


def _paragraph(card: Card, rings: int) -> str:
    lines = (with_letters(line, rings).translate(_ASCII) for line in card.lines)
    return "\n".join(fill(line, 79) for line in lines)


def worksheet(options: Namespace) -> int:
    if re.fullmatch(r"\d|[\d._?,]{5,}", str(options.file)):
        raise InputError(
            f"{quoted(str(options.file))} looks like a puzzle: "
            "name the PDF first, as in worksheet sheet.pdf 5"
        )
    check_destination(options.file, PDF)
    puzzles: list[Puzzle | Dealt]
    if options.mixed or options.grade is not None or options.count is not None:
        typed = str(USUAL_ON_A_SHEET) if options.count is None else options.count
        wanted = parse_whole(typed, "--count", 1, MOST_ON_A_SHEET)
        puzzles = _deal(_order(options), wanted, Random(options.seed and options.seed.strip()))
    else:
        puzzles = [parse_playable(*typed_puzzle(options))]
    from game.export.worksheet import puzzle_sheet  # reportlab is slow to import

    write_output(options.file, puzzle_sheet(puzzles, answers=options.answers))
    for puzzle in puzzles:
        code = [puzzle.code] if options.mixed and isinstance(puzzle, Dealt) else []
        print(*code, format_board(puzzle_of(puzzle).board))
    return 0


def _puzzle(options: Namespace) -> Puzzle:
    return puzzle_of(parse_puzzle_or_code(*typed_puzzle(options)))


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
        grades = listed(Grade, "or")
        raise InputError(f"there is no grade {quoted(text)}: choose {grades}") from None


def _deal(order: Order, wanted: int, rng: Random) -> list[Puzzle | Dealt]:
    puzzles: list[Puzzle | Dealt] = []
    with StatusLine() as status:
        for dealt in islice(deal_many(order, rng), wanted):
            puzzles.append(dealt)
            status.update(lambda: f"Dealt {len(puzzles)} of {wanted}")
    if len(puzzles) < wanted:
        found = count(len(puzzles), f"different {order.grade} puzzle")
        print(f"Found only {found} of {order.rings} rings, not {wanted}.", file=sys.stderr)
    return puzzles

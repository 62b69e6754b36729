"""Fresh puzzles with one solution, graded by the reasoning that they need."""

from collections.abc import Container, Iterator
from random import Random

from game.base.work import Work, finish
from game.rings.codes import Dealt
from game.rings.orders import EXAMPLE, Order
from game.rings.reasons.deduction import Level
from game.rings.reasons.notes import fresh_notes, notes_with_sum
from game.rings.reasons.proofs import prove, proved
from game.rings.reasons.small_steps import fewest_small_steps
from game.rings.rules import (
    EMPTY,
    LARGEST_NUMBER,
    Board,
    Grade,
    Put,
    Puzzle,
    empty_board,
    full_sums,
    put,
    unmirrored,
    usual,
)
from game.rings.solver import common_sum, solve, solving

HARDEST_LEVEL = {Grade.EASY: Level.GAP, Grade.MEDIUM: Level.COMBINATIONS, Grade.HARD: Level.CASES}
PATIENCE = 60  # tries in a row without a new puzzle, before a worksheet makes do with fewer


def grade_of(puzzle: Puzzle, hardest: Grade = Grade.HARD) -> Work[Grade | None]:
    """None unless there is one solution, and proofs up to that grade lead all the way to it."""
    solutions = solve(puzzle)
    if len(solutions) != 1:
        return None
    board, needed = puzzle.board, Level.GAP
    while EMPTY in board:
        notes = fresh_notes(puzzle._replace(board=board))
        proof = yield from prove(notes, solutions, HARDEST_LEVEL[hardest])
        if not proof:
            return None
        board = put(board, proved(proof), puzzle)
        needed = max(needed, proof.level)
    return next(grade for grade, level in HARDEST_LEVEL.items() if needed <= level)


def can_be_coached(puzzle: Puzzle, solution: Board) -> Work[bool]:
    """Whether small steps lead to the end, with no more than the sum to tell.

    What a seed deals depends on this, so it does not ask the coach, which is free to change.
    """
    total, knows_sum = common_sum(solution), False
    while EMPTY in puzzle.board:
        knows_sum = knows_sum or bool(full_sums(puzzle.board))
        # Whether to use the sum, and the most steps. Telling the sum counts as one.
        attempts = [(True, 3)] if knows_sum else [(False, 2), (True, 2), (False, 3)]
        for uses_sum, most in attempts:
            notes = notes_with_sum(puzzle, total if uses_sum else None)
            steps = yield from fewest_small_steps(notes, most, lambda small: bool(small.put))
            if steps:
                break
        if not steps:
            return False
        puzzle, knows_sum = puzzle._replace(board=steps[-1].step.after.board), uses_sum
    return True


def likeness(dealt: Dealt, order: Order) -> Board:
    """What two puzzles must not share. The usual numbers have too few answers to go by those."""
    return unmirrored(dealt.solution) if order.mixed else dealt.puzzle.board


def deal(order: Order, rng: Random, avoided: Container[Board] = ()) -> Work[Dealt]:
    while True:
        if dealt := (yield from _try_to_deal(order, rng, avoided)):
            return dealt


def deal_more(
    order: Order, rng: Random, so_far: list[Dealt], patience: int = PATIENCE
) -> Work[bool]:
    """Add a different puzzle, unless new ones have become too rare to find."""
    avoided = {likeness(dealt, order) for dealt in so_far}
    misses = 0
    while misses < patience or not so_far:  # there is always one
        if dealt := (yield from _try_to_deal(order, rng, avoided)):
            so_far.append(dealt)
            return True
        misses += 1
    return False


def deal_many(order: Order, rng: Random, patience: int = PATIENCE) -> Iterator[Dealt]:
    so_far: list[Dealt] = []
    while finish(deal_more(order, rng, so_far, patience)):
        yield so_far[-1]


def _answer(order: Order, rng: Random, avoided: Container[Board]) -> Work[Board]:
    blank = usual(empty_board(order.rings))
    if not order.mixed:
        return rng.choice((yield from solving(blank)))
    while True:
        yield
        numbers = rng.sample(range(1, LARGEST_NUMBER + 1), len(blank.board))
        solutions = yield from solving(blank._replace(numbers=tuple(sorted(numbers))))
        answers = [answer for answer in solutions if unmirrored(answer) not in avoided]
        if answers and unmirrored(answers[0]) != EXAMPLE:
            return rng.choice(answers)


def _try_to_deal(order: Order, rng: Random, avoided: Container[Board]) -> Work[Dealt | None]:
    """Rub out the numbers of a solution, for as long as the puzzle does not get too hard."""
    solution = yield from _answer(order, rng, avoided)
    blank = Puzzle(empty_board(order.rings), tuple(sorted(solution)))
    clues, best = solution, None
    for area in rng.sample(range(len(clues)), len(clues)):
        yield
        fewer = blank._replace(board=put(clues, Put(area, EMPTY), blank))
        grade = yield from grade_of(fewer, order.grade)
        if grade and (not order.mixed or (yield from can_be_coached(fewer, solution))):
            clues, dealt = fewer.board, Dealt(fewer, grade, solution)
            has_enough_gaps = clues.count(EMPTY) >= order.rings - 1
            if grade is order.grade and has_enough_gaps and likeness(dealt, order) not in avoided:
                best = dealt
    return best

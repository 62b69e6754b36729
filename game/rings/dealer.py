"""Fresh puzzles that the method solves, graded by the hardest step that they need."""

from collections.abc import Container, Iterator
from random import Random

from game.base.work import Work, finish
from game.rings.codes import Dealt
from game.rings.method import Idea, ideas_needed
from game.rings.orders import EXAMPLE, Order
from game.rings.rules import (
    EMPTY,
    LARGEST_NUMBER,
    Board,
    Grade,
    Puzzle,
    empty_board,
    unmirrored,
    usual,
    without,
)
from game.rings.solver import possible_sums, solutions_with_sum, solve

GRADES = {
    Idea.ONE_GAP: Grade.EASY,
    Idea.NEIGHBOURS: Grade.MEDIUM,
    Idea.WHAT_FITS: Grade.MEDIUM,
    Idea.TRY_IT: Grade.HARD,
}
PATIENCE = 60  # tries in a row without a new puzzle, before a worksheet makes do with fewer


def _grade_of(puzzle: Puzzle) -> Work[Grade | None]:
    """None unless the method solves it."""
    ideas = yield from ideas_needed(puzzle)
    return GRADES[max(ideas)] if ideas else None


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
        return rng.choice(solve(blank))
    while True:
        numbers = tuple(sorted(rng.sample(range(1, LARGEST_NUMBER + 1), len(blank.board))))
        solutions: list[Board] = []
        for total in possible_sums(numbers):
            yield
            solutions += solutions_with_sum(numbers, total)
        answers = [answer for answer in solutions if unmirrored(answer) not in avoided]
        if answers and unmirrored(answers[0]) != EXAMPLE:
            return rng.choice(answers)


def _try_to_deal(order: Order, rng: Random, avoided: Container[Board]) -> Work[Dealt | None]:
    """Rub out the numbers of a solution, for as long as the puzzle does not get too hard."""
    solution = yield from _answer(order, rng, avoided)
    allowed = list(Grade)[: list(Grade).index(order.grade) + 1]
    puzzle, best = Puzzle(solution, tuple(sorted(solution))), None
    for area in rng.sample(range(len(solution)), len(solution)):
        yield
        fewer = puzzle._replace(board=without(puzzle.board, [area]))
        grade = yield from _grade_of(fewer)
        if grade and grade in allowed:
            puzzle, dealt = fewer, Dealt(fewer, grade, solution)
            has_enough_gaps = fewer.board.count(EMPTY) >= order.rings - 1
            if grade is order.grade and has_enough_gaps and likeness(dealt, order) not in avoided:
                best = dealt
    return best

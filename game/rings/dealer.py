"""Fresh puzzles with one solution, graded by the reasoning that their hints need."""

from collections.abc import Container, Iterator
from random import Random

from game.base.work import Work, finish
from game.rings.reasons.deduction import Level
from game.rings.reasons.notes import fresh_notes
from game.rings.reasons.proofs import prove, proved
from game.rings.rules import EMPTY, Board, Grade, Put, empty_board, put
from game.rings.solver import all_solutions, solve

HARDEST_LEVEL = {Grade.EASY: Level.GAP, Grade.MEDIUM: Level.COMBINATIONS, Grade.HARD: Level.CASES}
PATIENCE = 60  # tries in a row without a new puzzle, before a worksheet makes do with fewer


def grade_of(clues: Board, hardest: Grade = Grade.HARD) -> Work[Grade | None]:
    """None unless there is one solution, and hints up to that grade explain all the way to it."""
    solutions = solve(clues)
    if len(solutions) != 1:
        return None
    board, needed = clues, Level.GAP
    while EMPTY in board:
        proof = yield from prove(fresh_notes(board), solutions, HARDEST_LEVEL[hardest])
        if not proof:
            return None
        board = put(board, proved(proof), clues)
        needed = max(needed, proof.level)
    return next(grade for grade, level in HARDEST_LEVEL.items() if needed <= level)


def deal(rings: int, grade: Grade, rng: Random, dealt: Container[Board] = ()) -> Work[Board]:
    while True:
        clues = yield from _try_to_deal(rings, grade, rng, dealt)
        if clues:
            return clues


def deal_many(rings: int, grade: Grade, rng: Random, patience: int = PATIENCE) -> Iterator[Board]:
    """Different puzzles, until new ones become too rare to find."""
    dealt: set[Board] = set()
    misses = 0
    while misses < patience:
        misses += 1
        if clues := finish(_try_to_deal(rings, grade, rng, dealt)):
            misses = 0
            dealt.add(clues)
            yield clues


def _try_to_deal(
    rings: int, grade: Grade, rng: Random, dealt: Container[Board]
) -> Work[Board | None]:
    """Rub out the numbers of a solution, for as long as the puzzle does not get too hard."""
    clues = rng.choice(all_solutions(rings))
    best = None
    for area in rng.sample(range(len(clues)), len(clues)):
        yield
        fewer = put(clues, Put(area, EMPTY), empty_board(rings))
        found = yield from grade_of(fewer, grade)
        if found:
            clues = fewer
            if found is grade and clues not in dealt and clues.count(EMPTY) >= rings - 1:
                best = clues
    return best

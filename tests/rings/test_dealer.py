from itertools import combinations, islice, product
from random import Random

import pytest

from game.base.work import finish
from game.rings.coach.advising import advise
from game.rings.dealer import deal_many
from game.rings.orders import Order
from game.rings.reasons.deduction import FewCombinations, Level
from game.rings.reasons.equations import Law
from game.rings.reasons.hints import rings_hint
from game.rings.rules import RING_COUNTS, Grade, put
from game.rings.solver import all_solutions
from tests.oracles import completions, sums
from tests.rings.referee import follow, knowing


def falls_to_single_rings(clues):
    """Read the sum off a full ring, and fill any ring that has one gap."""
    board = list(clues)
    rings = [range(max(0, own - 1), min(len(board), own + 2)) for own in range(0, len(board), 2)]
    totals = [sums(board)[n] for n, ring in enumerate(rings) if all(board[a] for a in ring)]
    for _ in board if totals else ():
        for n, ring in enumerate(rings):
            if len(gaps := [area for area in ring if not board[area]]) == 1:
                board[gaps[0]] = totals[0] - sums(board)[n]
    return all(board)


def proofs_on_the_way(puzzle):
    while 0 in puzzle.board:
        hint = finish(rings_hint(puzzle, []))
        area, number = hint.put
        assert follow(hint.proof, knowing(puzzle)).placed[area] == number
        yield hint.proof
        puzzle = puzzle._replace(board=put(puzzle.board, hint.put, puzzle))


def coach_gets_there(puzzle):
    plan = None
    while 0 in puzzle.board:
        advice = finish(advise(puzzle, [], plan))
        if advice.is_told:
            return False
        puzzle, plan = (
            puzzle._replace(board=advice.board_after),
            advice.sum,
        )
    return True


ORDERS = [Order(*choice) for choice in product(RING_COUNTS, Grade, (False, True))]


@pytest.mark.parametrize("order", [order for order in ORDERS if order == order.nearest()], ids=str)
def test_dealt_puzzles_have_one_solution_and_need_the_reasoning_of_their_grade(order):
    grade, puzzles = order.grade, list(islice(deal_many(order, Random(1)), 2))
    assert len(set(puzzles)) == 2
    for puzzle, _, solution in puzzles:
        assert completions(*puzzle) == [solution]
        assert falls_to_single_rings(puzzle.board) == (grade is Grade.EASY)
        assert not order.mixed or coach_gets_there(puzzle)
        proofs = list(proofs_on_the_way(puzzle))
        hardest = max(proof.level for proof in proofs)
        assert (hardest > Level.COMBINATIONS) == (grade is Grade.HARD)
        if grade is Grade.EASY:
            reasons = [proof.steps[-1].reason for proof in proofs]
            assert all(
                isinstance(r, FewCombinations) and r.equation.law is Law.RING for r in reasons
            )


@pytest.mark.parametrize(("rings", "answers", "sets"), [(3, 341, 338), (7, 2145, 105)])
def test_how_many_answers_mixed_sets_have(rings, answers, sets):
    found = [len(all_solutions(numbers)) for numbers in combinations(range(1, 16), 2 * rings - 1)]
    assert (sum(found) // 2, len(found) - found.count(0)) == (answers, sets)

from itertools import islice
from random import Random

import pytest

from game.base.work import finish
from game.rings.dealer import deal_many
from game.rings.reasons.deduction import Fitting, Level
from game.rings.reasons.equations import Law
from game.rings.reasons.hints import rings_hint
from game.rings.rules import DEALT_RINGS, Grade, put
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


def proofs_on_the_way(clues):
    board = clues
    while 0 in board:
        advice = finish(
            rings_hint(board, [area for area, n in enumerate(board) if n != clues[area]])
        )
        area, number = advice.put
        assert follow(advice.proof, knowing(board)).placed[area] == number
        yield advice.proof
        board = put(board, advice.put, clues)


@pytest.mark.parametrize("grade", Grade)
@pytest.mark.parametrize("rings", DEALT_RINGS)
def test_dealt_puzzles_have_one_solution_and_need_the_reasoning_of_their_grade(rings, grade):
    puzzles = list(islice(deal_many(rings, grade, Random(1)), 4))
    assert len(set(puzzles)) == 4
    for clues in puzzles:
        assert len(completions(clues)) == 1
        assert falls_to_single_rings(clues) == (grade is Grade.EASY)
        proofs = list(proofs_on_the_way(clues))
        hardest = max(proof.level for proof in proofs)
        assert (hardest > Level.COMBINATIONS) == (grade is Grade.HARD)
        if grade is Grade.EASY:
            reasons = [proof.steps[-1].reason for proof in proofs]
            assert all(isinstance(r, Fitting) and r.equation.law is Law.RING for r in reasons)

from collections import Counter

import pytest

from game.rings.method import Idea, dead_ends, next_step, working_for
from game.rings.notation import parse_puzzle
from game.rings.rules import CLASSIC
from tests.oracles import comes_to_a_dead_end, completions, full_rings, sure_step
from tests.rings.boards import live_boards, sampled_boards


def step_on(puzzle):
    return next_step(working_for(puzzle, CLASSIC.board))


@pytest.mark.parametrize(
    ("board", "idea", "way"),
    [
        ("837......", Idea.ONE_GAP, [(3, 1)]),
        ("9.5......", Idea.NEIGHBOURS, [(3, 4)]),
        ("9.....7..", Idea.WHAT_FITS, [(5, 1), (8, 8)]),
        ("83..6....", Idea.TRY_IT, [(2, 7), (3, 1)]),
    ],
)
def test_each_idea(board, idea, way):
    step = step_on(parse_puzzle(board))
    assert (step.idea, list(step.way)) == (idea, way)


def test_on_the_classic_every_step_is_sure_and_from_the_third_number_there_is_nearly_always_one():
    with_a_step = Counter()
    for puzzle in live_boards():
        if step := step_on(puzzle):
            assert completions(step.after.board) == completions(puzzle.board)
            with_a_step[9 - puzzle.board.count(0)] += 1
    assert [with_a_step[placed] for placed in range(6)] == [0, 2, 102, 590, 986, 1004]


@pytest.mark.parametrize("rings", range(3, 8))
def test_it_finds_the_simplest_idea_that_brute_force_does(rings):
    for puzzle in sampled_boards(rings, 40, mixed=True):
        step, expected = next_step(working_for(puzzle, puzzle.board)), sure_step(*puzzle)
        assert (step and 7 + step.idea) == (expected and expected[0])


@pytest.mark.parametrize("rings", range(3, 8))
def test_it_finds_the_dead_ends_that_brute_force_does(rings):
    for puzzle in sampled_boards(rings, 40, mixed=True, dead=True):
        found = dead_ends(working_for(puzzle, puzzle.board))
        assert bool(found) == comes_to_a_dead_end(*puzzle)
        assert all(len(sums) <= 3 for sums in found)
        assert found or len(set(full_rings(puzzle.board).values())) <= 1

from random import Random

import pytest

from game.modes.records import Records, Tally
from game.modes.rings import RingsMode
from game.rings.notation import parse_puzzle
from game.rings.rules import Grade, Put
from tests.oracles import completions

SOLUTION = parse_puzzle("837164529")


@pytest.fixture
def mode():
    return RingsMode(Records(), Random(1))


def settle(mode):
    while mode.is_searching:
        mode.tick()


def fill(mode, solution):
    for area, number in enumerate(solution):
        if not mode.game.start[area]:
            mode.play((Put(area, number),))
    assert mode.game.solved


def take_hint(mode):
    before = mode.game.position
    while mode.game.position == before:
        mode.press_hint()
        settle(mode)


def solve_by_hints(mode):
    while not mode.game.solved:
        take_hint(mode)
    return mode.game.position


def deal(mode):
    mode.deal(5, Grade.EASY)
    settle(mode)
    return completions(mode.game.start)[0]


def test_a_solution_found_alone_counts_as_unaided(mode):
    fill(mode, SOLUTION)
    assert mode.found == {SOLUTION: False} and mode.found_new


@pytest.mark.parametrize("solution", [SOLUTION, SOLUTION[::-1]])
def test_what_the_gallery_showed_stays_known_in_every_later_game(mode, solution):
    mode.show_solutions()
    mode.begin_empty(4)
    mode.begin_empty(5)
    fill(mode, parse_puzzle("592347168"))
    mode.clear()
    fill(mode, solution)
    assert list(mode.found.values()) == [True, True]


def test_retyping_what_hints_gave_is_not_unaided(mode):
    for _ in range(8):
        take_hint(mode)
    (solution,) = completions(mode.game.position)
    mode.begin_empty(5)
    fill(mode, solution)
    assert mode.found == {solution: True}


def test_the_answer_to_a_helped_puzzle_is_known_on_the_empty_board_too(mode):
    mode.begin(parse_puzzle("837......"))
    solve_by_hints(mode)
    mode.begin_empty(5)
    fill(mode, SOLUTION)
    assert mode.found == {SOLUTION: True}


def test_help_with_one_solution_does_not_mark_the_next(mode):
    solve_by_hints(mode)
    mode.clear()
    fill(mode, parse_puzzle("592347168"))
    assert list(mode.found.values()) == [True, False]


def test_dealt_puzzles_are_counted_apart_by_help(mode):
    fill(mode, deal(mode))
    deal(mode)
    solve_by_hints(mode)
    assert mode.records.tally(5, Grade.EASY) == Tally(unaided=1, helped=1)


def test_help_from_a_copy_of_a_dealt_puzzle_counts_for_it(mode):
    solution = deal(mode)
    dealt = mode.game
    mode.begin_empty(5)
    mode.show_solutions()
    while mode.game is not dealt:
        mode.undo()
    fill(mode, solution)
    assert mode.records.tally(5, Grade.EASY) == Tally(helped=1)


def test_after_clear_hints_lead_to_a_solution_that_is_not_found_yet(mode):
    take_hint(mode)
    assert mode.plan == 11
    fill(mode, SOLUTION)
    mode.undo()
    mode.clear()
    assert mode.plan is None
    assert solve_by_hints(mode) not in (SOLUTION, SOLUTION[::-1])


def test_a_new_number_cuts_off_redo(mode):
    fill(mode, SOLUTION)
    mode.undo()
    mode.undo()
    mode.play((Put(8, 2),))
    assert not mode.can_redo and len(mode.game.moves) == 8

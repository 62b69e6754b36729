from random import Random

import pytest

from game.base.events import Refused
from game.modes.records import Records
from game.modes.results import Tally
from game.modes.rings import RingsMode
from game.rings.notation import parse_board, parse_puzzle
from game.rings.orders import Order
from game.rings.rules import Grade, Pencil, Put
from tests.oracles import completions

SOLUTION = parse_board("837164529")


@pytest.fixture
def mode():
    return RingsMode(Records(), Random(1))


def settle(mode):
    while mode.is_searching:
        mode.search_on()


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


def deal(mode, mixed=True):
    mode.deal(Order(5, Grade.EASY, mixed))
    settle(mode)
    return completions(*mode.game.puzzle)[0]


def test_a_solution_found_alone_counts_as_unaided(mode):
    fill(mode, SOLUTION)
    assert mode.found == {SOLUTION: False} and mode.found_new


@pytest.mark.parametrize("solution", [SOLUTION, SOLUTION[::-1]])
def test_what_the_gallery_showed_stays_known_in_every_later_game(mode, solution):
    mode.show_solutions()
    mode.begin_empty(4)
    mode.begin_empty(5)
    fill(mode, parse_board("592347168"))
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
    fill(mode, parse_board("592347168"))
    assert list(mode.found.values()) == [True, False]


def test_dealt_puzzles_are_counted_apart_by_help(mode):
    fill(mode, deal(mode))
    deal(mode)
    solve_by_hints(mode)
    assert mode.records.tally(5, Grade.EASY) == Tally(unaided=1, helped=1)


def test_help_from_a_copy_of_a_dealt_puzzle_counts_for_it(mode):
    solution = deal(mode, mixed=False)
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


def press_hint(mode, times=1):
    for _ in range(times):
        mode.press_hint()
        settle(mode)


@pytest.mark.parametrize(
    ("ask", "stars"),
    [
        (lambda mode: None, 3),
        (press_hint, 2),
        (RingsMode.tell_sum, 2),
        (lambda mode: press_hint(mode, 2), 1),
        (RingsMode.show_solutions, 1),
    ],
)
def test_the_stars_of_a_dealt_puzzle(mode, ask, stars):
    solution = deal(mode)
    ask(mode)
    mode.press_back()
    mode.begin(mode.game.dealt)  # entering its code again forgets nothing
    fill(mode, solution)
    assert mode.records.tally(5, Grade.EASY).stars == stars


def test_back_goes_back_a_press_and_takes_back_what_do_placed(mode):
    mode.begin(parse_puzzle("837......"))
    press_hint(mode, 3)
    assert mode.game.position[3] == 1
    mode.press_back()
    assert mode.game.position[3] == 0 and mode.coaching.press.is_question
    mode.press_back()
    mode.press_back()
    assert mode.coaching is None


@pytest.mark.parametrize(("move", "verdict"), [((3, 1), True), ((3, 2), False), ((8, 9), None)])
def test_placing_a_number_answers_the_question(mode, move, verdict):
    mode.begin(parse_puzzle("837......"))
    press_hint(mode, 2)
    mode.play((Put(*move),))
    assert mode.answered is verdict and mode.coaching is None


def test_the_sum_that_is_told_is_one_that_finishes_the_board(mode):
    mode.play((Put(0, 5),))
    mode.tell_sum()
    assert mode.plan == 14


def test_pencil_marks_are_undone_and_are_tidied_when_a_number_is_placed(mode):
    for area, number in ((0, 8), (0, 9), (1, 8), (1, 3), (1, 2), (1, 2)):
        mode.play((Pencil(area, number),))
    assert mode.game.marks[:2] == ({8, 9}, {3, 8})
    mode.play((Put(0, 8),))
    assert mode.game.marks[:2] == (set(), {3})
    mode.undo()
    assert mode.game.marks[:2] == ({8, 9}, {3, 8})


@pytest.mark.parametrize("mark", [Pencil(0, 1), Pencil(1, 8), Pencil(1, 12)])
def test_a_pencil_mark_that_cannot_be_right_is_refused(mode, mark):
    mode.play((Put(0, 8),))
    (answer,) = mode.play((mark,))
    assert isinstance(answer, Refused) and not any(mode.game.marks)


def test_another_size_of_a_dealt_puzzle_is_another_deal_and_three_rings_are_never_hard(mode):
    mode.deal(Order(4, Grade.HARD))
    settle(mode)
    mode.resize(3)
    settle(mode)
    assert (mode.game.rings, mode.game.grade) == (3, Grade.MEDIUM)

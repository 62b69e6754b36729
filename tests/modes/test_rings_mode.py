from random import Random

import pytest

from game.base.events import Refused
from game.modes.events import Answered
from game.modes.records import Records
from game.modes.results import Tally
from game.modes.rings import RingsMode
from game.rings.coach.answers import AlsoRight, AlsoWrong, Elsewhere, Right, WrongMend, WrongNumber
from game.rings.codes import parse_code
from game.rings.notation import parse_board, parse_puzzle
from game.rings.orders import Order
from game.rings.rules import Grade, Pencil, Put, differences, full_sums
from game.words.proofs import proof_card
from tests.oracles import completions
from tests.rings.listener import areas_in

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
        (lambda mode: press_hint(mode, 2), 2),
        (take_hint, 1),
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
    assert mode.game.position[3] == 0 and mode.coaching.is_asking
    mode.press_back()
    mode.press_back()
    assert mode.coaching is None


def asked(mode, puzzle):
    mode.begin(puzzle)
    press_hint(mode)
    while not mode.coaching.is_asking:
        press_hint(mode)
    return mode.coaching


@pytest.mark.parametrize(
    ("move", "kind"),
    [((3, 1), Right), ((3, 2), WrongNumber), ((8, 1), Elsewhere), ((8, 9), AlsoRight)],
)
def test_placing_a_number_answers_the_question(mode, move, kind):
    coaching = asked(mode, parse_puzzle("837......"))
    assert Answered(kind in (Right, AlsoRight)) in mode.play((Put(*move),))
    assert mode.coaching is coaching and isinstance(coaching.answer, kind)
    assert coaching.is_asking == (kind is not Right)
    mode.undo()
    assert mode.coaching.is_asking and coaching.answer is None


@pytest.mark.parametrize("is_shown", [False, True])
def test_a_right_number_beside_the_question_stays(mode, is_shown):
    asked(mode, parse_puzzle("837......"))
    mode.play((Put(8, 9),))
    mode.press_hint() if is_shown else mode.play((Put(3, 1),))
    assert mode.game.position == (8, 3, 7, 1, 0, 0, 0, 0, 9)


def test_a_question_that_was_left_comes_back_with_undo(mode):
    coaching = asked(mode, parse_puzzle("837......"))
    mode.play((Put(8, 9),))
    mode.play((Put(7, 2),))
    assert mode.coaching is None
    mode.undo()
    assert mode.coaching is coaching


@pytest.mark.parametrize("finish", ["answer", "show", "back"])
def test_a_wrong_number_does_not_stay_behind(mode, finish):
    asked(mode, parse_puzzle("9.....7.."))
    mode.play((Put(8, 2),))
    {"answer": lambda: mode.play((Put(5, 1),)), "show": mode.press_hint, "back": mode.press_back}[
        finish
    ]()
    assert mode.game.position == parse_board("9.....7.." if finish == "back" else "9....17..")
    assert mode.coaching


def test_an_answer_cannot_take_a_number_that_the_question_counts_on(mode):
    for area, number in enumerate((8, 3, 7)):
        mode.play((Put(area, number),))
    press_hint(mode, 2)
    (refusal,) = mode.play((Put(3, 8),))
    assert refusal.reason == "The 8 is already in A." and mode.coaching.is_asking


def test_any_mend_is_praised_and_a_needless_one_is_not(mode):
    mode.begin(parse_puzzle("8.......9"))
    for area, number in ((1, 3), (2, 7), (3, 6)):
        mode.play((Put(area, number),))
    press_hint(mode, 2)
    mode.play((Put(2, 0),))
    assert mode.coaching.answer == WrongMend(2)
    mode.play((Put(3, 1),))
    assert isinstance(mode.coaching.answer, Right)


def test_taking_back_another_wrong_number_is_praised_but_the_question_stays(mode):
    mode.begin(parse_code("FG3H-D3A7"))
    for move in (Put(4, 13), Put(0, 9)):
        mode.play((move,))
    press_hint(mode, 2)
    mode.play((Put(4, 0),))
    assert mode.coaching.answer == AlsoWrong(4) and mode.coaching.is_asking
    mode.press_hint()
    assert mode.game.position == mode.game.start


def test_answering_every_question_leaves_two_stars(mode):
    mode.deal(Order(4, Grade.MEDIUM))
    settle(mode)
    while not mode.game.solved:
        press_hint(mode)
        if mode.coaching.sums_offered:
            mode.choose_sum(mode.coaching.advice.sum)
            assert mode.plan
        elif mode.coaching.is_asking:
            mode.play((mode.coaching.advice.put,))
    assert mode.records.tally(4, Grade.MEDIUM).stars == 2


def test_a_proof_ends_in_the_coachs_own_mend(mode):
    mode.begin_empty(7)
    for area, number in ((0, 8), (5, 12), (6, 5), (11, 9)):
        mode.play((Put(area, number),))
    while not (mode.coaching and mode.coaching.can_be_proved):
        press_hint(mode)
    mode.prove()
    settle(mode)
    coaching, before = mode.coaching, mode.game.position
    last = proof_card(coaching.advice, coaching.proof, len(coaching.proof) - 1)
    take_hint(mode)
    changed = differences(before, mode.game.position)
    assert areas_in(last.sentences[-1]) == changed


def test_only_a_ring_that_the_player_can_change_is_marked_wrong(mode):
    mode.begin(parse_code("GVE6-BDBJ"))
    mode.play((Put(1, 12),))
    assert mode.game.odd_rings and not set(mode.game.odd_rings) & set(full_sums(mode.game.start))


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


def test_marks_come_back_when_the_number_that_tidied_them_goes(mode):
    for area, number in ((0, 8), (0, 9), (1, 8), (1, 3), (2, 4)):
        mode.play((Pencil(area, number),))
    marks = mode.game.marks
    mode.play((Put(0, 8),))
    mode.play((Put(0, 4),))
    assert mode.game.marks[:3] == (set(), {3, 8}, set())
    mode.play((Put(0, 0),))
    assert mode.game.marks == marks
    mode.play((Put(0, 8),))
    mode.clear()
    mode.play((Put(5, 1),))
    assert not any(mode.game.marks)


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

from random import Random

import pytest

from game.base.events import Refused
from game.modes.events import Answered
from game.modes.records import Records
from game.modes.results import Tally
from game.modes.rings import RingsMode
from game.rings.coach.pages import Kind, Verdict
from game.rings.codes import parse_code
from game.rings.notation import parse_board, parse_puzzle
from game.rings.orders import Order
from game.rings.rules import Grade, Pencil, Put, full_sums
from tests.oracles import completions

SOLUTION = parse_board("837164529")


@pytest.fixture
def mode():
    return RingsMode(Records(), Random(1))


def settle(mode):
    while mode.dealing:
        mode.deal_on()


def fill(mode, solution):
    for area, number in enumerate(solution):
        if not mode.game.start[area]:
            mode.play((Put(area, number),))
    assert mode.game.solved


def take_hint(mode):
    before = mode.game.position
    while mode.game.position == before:
        mode.press_hint()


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
    while mode.game.position.count(0) > 2:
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
    assert mode.game.position[3] == 0 and mode.page.kind is Kind.ASK
    mode.press_back()
    mode.press_back()
    assert mode.page is None


def asked(mode, board):
    mode.begin(parse_puzzle(board))
    press_hint(mode, 2)
    return mode.page


@pytest.mark.parametrize(
    ("move", "stands", "kind"),
    [
        ((3, 1), True, Kind.DONE),
        ((3, 2), False, Kind.ASK),
        ((8, 1), False, Kind.ASK),
        ((8, 9), True, Kind.ASK),
    ],
)
def test_placing_a_number_answers_the_question_and_undo_asks_it_again(mode, move, stands, kind):
    question = asked(mode, "837......")
    assert Answered(stands) in mode.play((Put(*move),))
    assert mode.page.kind is kind and (move[1] in mode.game.position) == stands
    assert mode.page.pencilled[move[0]] == move[1]
    mode.undo()
    assert mode.page == question and mode.game.position == mode.game.start


def test_a_way_that_is_half_placed_is_asked_for_again(mode):
    asked(mode, "9.....7..")
    mode.play((Put(5, 1),))
    assert mode.page.asked_area == 8 and mode.page.reply.verdict is Verdict.RIGHT


@pytest.mark.parametrize("finish", ["answer", "show", "back"])
def test_a_wrong_number_does_not_stay_behind(mode, finish):
    asked(mode, "9.....7..")
    mode.play((Put(8, 2),))
    {"answer": lambda: mode.play((Put(8, 8),)), "show": mode.press_hint, "back": mode.press_back}[
        finish
    ]()
    assert mode.page.pencilled[8] == (0 if finish == "back" else 8)


def test_an_answer_cannot_take_a_number_that_the_question_counts_on(mode):
    for area, number in enumerate((8, 3, 7)):
        mode.play((Put(area, number),))
    press_hint(mode, 2)
    mode.play((Put(3, 8),))
    assert mode.page.reply.verdict is Verdict.IN_USE and mode.game.position[0] == 8


def test_any_mend_is_praised_and_a_needless_one_is_not_made(mode):
    mode.begin(parse_puzzle("8.......9"))
    for area, number in ((1, 3), (2, 7), (3, 6)):
        mode.play((Put(area, number),))
    press_hint(mode, 2)
    mode.play((Put(2, 0),))
    assert mode.page.reply.verdict is Verdict.CAN_STAY and mode.game.position[2] == 7
    assert Answered(True) in mode.play((Put(3, 1),))
    assert mode.page.kind is Kind.DONE


def test_of_two_numbers_that_could_go_back_it_is_the_later(mode):
    for order in ((Put(0, 8), Put(1, 2)), (Put(1, 2), Put(0, 8))):
        mode.begin_empty(5)
        for put in order:
            mode.play((put,))
        take_hint(mode)
        assert mode.game.placed() == [order[0].area]


@pytest.mark.parametrize("grade", Grade)
def test_answering_every_question_leaves_two_stars(mode, grade):
    mode.deal(Order(5, grade))
    settle(mode)
    while not mode.game.solved:
        if mode.page and mode.page.asked_area is not None:
            mode.play(mode.page.hint.puts[:1])
        else:
            press_hint(mode)
    assert mode.records.tally(5, grade).stars == 2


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

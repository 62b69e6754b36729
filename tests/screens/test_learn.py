import re

import pygame
import pytest

from game.hanoi import solve
from game.modes.learn.exercises import SumQuestion, TowerExercise
from game.modes.results import LessonResult
from game.rings.rules import LETTERS, empty_areas
from tests.oracles import completions
from tools.reader import layout_faults


def finish_board(player):
    exercise = player.scene.mode.exercise
    while not exercise.is_done:
        if isinstance(exercise, TowerExercise):
            move = next(solve(exercise.position))
            player.drag(move.source, move.target)
        elif question := exercise if isinstance(exercise, SumQuestion) else exercise.open_question:
            player.wait(0.4)
            player.click(str(question.total))
        else:
            game = exercise.mode.game
            area = empty_areas(game.position)[0]
            player.drag(completions(*game.puzzle)[0][area], LETTERS[area])


def finish_lesson(player):
    finish_board(player)
    while player.title.endswith("ready"):
        player.keys("Space")
        finish_board(player)


def test_the_title_follows_a_lesson_and_the_next_is_one_key(player):
    player.open("learn", "2")
    assert re.fullmatch(
        r"Towers & Rings: Learn, lesson 2, board 1 of 6, tower [ABC]{3}", player.title
    )
    finish_board(player)
    assert player.title.endswith("lesson 2, board 2 of 6, ready")
    player.keys("Space")
    finish_lesson(player)
    assert player.title.endswith("board 6 of 6, done") and player.ears.heard[-1] == "win"
    player.keys("Space")
    assert "lesson 3, board 1 of" in player.title


@pytest.mark.parametrize("lesson", range(1, 13))
def test_a_lesson_is_finished_by_mouse_and_remembered(player, lesson):
    player.open("learn", str(lesson))
    assert player.title.endswith("rings") == (lesson > 6)
    assert "TIME" not in player.text and "star" not in player.text.replace("star ring", "").replace(
        "star and", ""
    ).replace("start", "")
    finish_lesson(player)
    player.wait(3)
    assert layout_faults(player) == []
    player.relaunch("learn")
    assert "1 of 12 lessons done" in player.text and player.records.lessons_done == [lesson]


@pytest.mark.parametrize(("lesson", "title"), [("6", "Climb, floor 1"), ("12", "Rings, 0 of 9")])
def test_the_last_lessons_send_the_player_on(player, lesson, title):
    player.open("rings")  # to have left Rings once is no reason for the coach to stay away
    player.open("learn", lesson)
    finish_lesson(player)
    player.keys("Space")
    assert title in player.title and ("Look" in player.text) == (lesson == "12")
    assert ("Try an easy puzzle first" in player.labels) == (lesson == "12")


def test_any_lesson_is_opened_from_the_menu(player):
    player.click("Learn", "Neighbours")
    assert "lesson 9" in player.title
    player.keys("Esc", "→", "↓", "Enter")
    assert "lesson 7" in player.title


def test_a_wasted_move_goes_back_and_is_drawn(player):
    player.open("learn", "5")
    start = player.scene.mode.exercise.position
    move = next(solve(start))
    (wrong,) = set("ABC") - {move.source, move.target}
    player.drag(move.source, wrong)
    assert player.title.endswith(start) and "Your move" in player.text
    player.keys("H", wrong)
    assert "3 is odd" in player.text and "Try again" in player.text


@pytest.mark.parametrize("peg", "ABC")
def test_pressing_a_peg_answers_the_question_and_is_no_error(player, peg):
    player.open("learn", "5")
    exercise = player.scene.mode.exercise
    right = next(solve(exercise.position)).target
    player.keys("H")
    player.click(player.where(peg))
    assert ("Yes!" in player.text, "Try again" in player.text) == (peg == right, peg != right)
    assert not exercise.had_mistake and not player.tower.hold and not player.scene.frame.message


def test_two_taps_move_a_number_in_a_lesson_as_in_rings(player):
    player.open("learn", "8")
    player.keys("G")
    game = player.scene.mode.exercise.mode.game
    first, second = empty_areas(game.position)
    number = completions(*game.puzzle)[0][first]
    player.click(number, LETTERS[first])
    player.wait(0.4)
    player.click(LETTERS[first], LETTERS[second])
    assert f"The {number} is already in" in player.text
    player.click(LETTERS[first], number)
    assert game.position == game.start


@pytest.mark.parametrize("lesson", ["7", "12"])
def test_a_sum_can_be_typed(player, lesson):
    player.open("learn", lesson)
    exercise = player.scene.mode.exercise
    question = exercise if lesson == "7" else exercise.question
    player.type("0")
    assert "0 is not one of the answers" in player.text
    player.type(str(question.total))
    assert question.is_done and not question.had_mistake


@pytest.mark.parametrize(("key", "title"), [("Space", "board 1 of 4, rings"), ("R", "& Rings")])
def test_after_three_added_boards_an_earlier_lesson_or_a_rest_is_offered(player, key, title):
    player.open("learn", "8")
    finish_board(player)
    for _ in range(4):
        player.keys("Space", "H")
        finish_board(player)
    assert player.title.endswith("board 5 of 7, rest") and layout_faults(player) == []
    player.keys(key)
    assert player.title.endswith(title) and player.records.lessons_done == []


@pytest.mark.parametrize("lesson", range(1, 13))
def test_a_lesson_is_tried_by_working_at_it_and_not_by_opening_it(player, lesson):
    player.open("learn", str(lesson))
    player.wait(1)
    assert player.records.lesson_result(lesson) is LessonResult.NOT_TRIED
    finish_board(player)
    assert player.records.lesson_result(lesson) is LessonResult.TRIED


def test_a_range_goes_on_from_what_is_done_and_ends_on_the_progress(player):
    player.records.add_first("lesson 5")
    player.open("learn", "5-7")
    for lesson in (6, 7):
        assert f"lesson {lesson}, board 1" in player.title
        finish_lesson(player)
        assert "Climb" not in player.text
        player.keys("Space")
    assert player.title == "Towers & Rings: Records" and player.records.lessons_done == [5, 6, 7]


def test_a_pupil_who_is_stuck_in_a_range_goes_on_and_leaves_a_trace(player):
    player.open("learn", "8-8")
    finish_board(player)
    for _ in range(4):
        player.keys("Space", "H")
        finish_board(player)
    assert "Try again" in player.labels and layout_faults(player) == []
    player.keys("Space", "C")
    assert "Tried and not done: 8." in pygame.scrap.get_text()


def test_a_newcomer_warms_up_and_returns_to_the_same_temple(player):
    player.open("climb", "YEAR5")
    assert player.button("Warm up first").action.primary
    player.keys("Enter")
    finish_lesson(player)
    player.keys("Space")
    assert "Temple YEAR5" in player.text and "Warm up first" not in player.labels


def test_there_is_no_lesson_thirteen(run):
    status, _, error = run("learn", 13)
    assert status == 2 and "from 1 to 12" in error

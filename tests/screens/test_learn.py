import re

import pytest

from game.hanoi import solve
from game.modes.learn.exercises import AddingExercise, TowerExercise
from game.rings.rules import LETTERS, empty_areas
from tests.oracles import completions
from tools.reader import layout_faults


def finish_board(player):
    exercise = player.scene.mode.exercise
    while not exercise.is_done:
        if isinstance(exercise, TowerExercise):
            move = next(solve(exercise.position))
            player.drag(move.source, move.target)
        elif isinstance(exercise, AddingExercise):
            player.wait(0.4)
            player.click(str(exercise.total))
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
        r"Towers & Rings: Learn, lesson 2, board 1 of 4, tower [ABC]{3}", player.title
    )
    finish_board(player)
    assert player.title.endswith("lesson 2, board 2 of 4, ready")
    player.keys("Space")
    finish_lesson(player)
    assert player.title.endswith("board 4 of 4, done") and player.ears.heard[-1] == "win"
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
    player.open("learn", lesson)
    finish_lesson(player)
    player.keys("Space")
    assert title in player.title and ("Look" in player.text) == (lesson == "12")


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

"""The candidates on the coach's card look like the tray's numbers, so pressing one answers."""

import re

import pytest

from game.rings.rules import LETTERS
from game.ui import theme
from tools.reader import Seen


def candidates(player):
    """Where each one that is not crossed out is seen, by its name."""
    seen, scale = Seen(player.app.stamps), player.app.canvas.scale
    spots = [
        each.rect
        for each in seen.drawings
        if (each.shape, each.details) == ("spot", (theme.PAPER,))
    ]
    centres = [(line.text, tuple(at / scale for at in line.ink.centre)) for line in seen.lines]
    board = player.scene.parts[0].paper.rect
    return {
        name: centre
        for name, centre in centres
        if not board.holds(centre) and any(spot.holds(centre) for spot in spots)
    }


@pytest.mark.parametrize("size", [(800, 500), (820, 1100)])
def test_a_wrong_candidate_is_tried_and_the_right_one_is_praised(player, size):
    player.resize(*size)
    player.open("rings", "HNFW-FXYW")
    player.keys("H", "H", "E")  # the pencil is no reason to leave the question unanswered
    player.click(candidates(player)["2"])
    assert "With 2 in F" in player.text and "2" not in candidates(player)
    player.click(candidates(player)["1"])
    assert "Yes! The 1 goes in F." in player.text


@pytest.mark.parametrize("lesson", ["10", "11"])
def test_each_candidate_in_a_lesson_goes_where_the_question_says(player, lesson):
    player.open("learn", lesson)
    game = player.scene.mode.exercise.mode.game
    while not candidates(player):
        player.keys("H")
    area, number = re.search(r"goes in (?:area )?(\w)\?|must (\d+) go\?", player.text).groups()
    name, centre = min(candidates(player).items())
    player.click(centre)
    assert game.position[LETTERS.index(area or name)] == int(number or name)


def test_the_candidates_that_explain_an_answer_cannot_be_pressed(player):
    player.open("rings", "HNFW-FXYW")
    player.keys("H", "H", "H")
    before = player.board, player.text
    (centre,) = candidates(player).values()
    player.click(centre)
    assert (player.board, player.text) == before

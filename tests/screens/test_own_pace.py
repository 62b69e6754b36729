"""A climb at the player's own pace."""

from statistics import median

import pygame
import pytest

from game.hanoi import solve
from game.modes.climb.temple import HEAD_STARTS
from game.rings.rules import LETTERS, empty_areas
from tools.climbers import MODELS, climbers


def start(player, code="TEST"):
    player.open("climb", code, "--own-pace")
    player.keys("Space")
    player.wait(0.1)


def dither(player, moves):
    """The smallest disk goes round and round."""
    for _ in range(moves):
        source = player.position[0]
        player.keys(source, "ABCA"["ABC".index(source) + 1])


def lose(player):
    while not player.profile.climb.standing.has_ended:
        dither(player, 1) if player.profile.climb.takes_moves else player.wait(0.5)
    player.lose_climb()


def test_the_code_deals_the_same_floors_and_nothing_depends_on_the_clock(player):
    player.start_climb()
    timed = player.position
    start(player)
    player.wait(120)
    assert (
        player.title
        == f"Towers & Rings: Climb, own pace, floor 1, 3 lamps, 0 points, tower {timed}"
    )
    assert not player.app.is_busy and player.profile.climb.standing.is_repeat
    moves = len(list(solve(timed)))
    player.finish_tower()
    assert player.profile.climb.standing.score.points == 10 * moves + 100 + 250


def test_the_rival_moves_once_for_each_move_after_the_head_start(player):
    start(player)
    player.climb_to(3)
    contest = player.profile.climb.climb.contest
    dither(player, HEAD_STARTS[0])
    assert contest.opponent_played == 0
    dither(player, 2)
    player.relaunch("climb", "TEST", "--own-pace")
    player.keys("Space")
    assert player.profile.climb.climb.contest.opponent_played == 2
    dither(player, contest.fewest - 3)
    assert "3 lamps" in player.title
    dither(player, 1)
    assert "2 lamps" in player.title


def reach_a_gate(player):
    start(player)
    mode = player.profile.climb
    while not mode.takes_numbers:
        player.finish_tower()
        player.await_board()
    return mode


def test_a_gate_closes_after_three_wrong_numbers_even_across_a_restart(player):
    mode = reach_a_gate(player)
    player.wait(60)
    wrong, area = player.gate_numbers()[1], LETTERS[empty_areas(mode.climb.gate.position)[0]]
    for left in (2, 1):
        player.drag(wrong, area)
        assert f"Tries left: {left}" in player.text
        player.relaunch("climb")
        player.keys("Space")
    player.drag(wrong, area)
    assert "The gate has closed" in player.text and "3 lamps" in player.title


def test_a_gate_pays_nothing_for_time(player):
    mode = reach_a_gate(player)
    before = mode.standing.score.points
    player.finish_gate()
    assert mode.standing.score.points == before + 500


def test_a_code_resumes_only_a_climb_of_its_own_pace(player):
    start(player)
    player.climb_to(2)
    player.open("climb", "TEST")
    assert "Climb, floor 1," in player.title and "marked as a repeat" in player.text
    player.open("climb", "TEST", "--own-pace")
    assert "own pace, floor 2," in player.title


def test_it_is_a_switch_on_the_start_card_and_is_remembered(player):
    player.open("climb", "--high")
    player.click("Your own pace: off")
    assert "High Temple, own pace, floor 1" in player.title
    player.relaunch("climb")
    assert "Your own pace: on" in player.labels


def test_it_has_a_top_ten_of_its_own_and_counts_for_the_day(player):
    start(player)
    player.climb_to(2)
    lose(player)
    player.keys("Enter", "C")
    assert "First Temple, own pace, climb TEST" in pygame.scrap.get_text()
    assert not player.records.top_ten_of(high=False) and list(player.records.days.values()) == [1]
    assert len(player.records.top_ten_of(high=False, own_pace=True)) == 1
    player.keys("Space")
    assert "own pace" in player.title


@pytest.mark.parametrize("wastes", [False, True])
def test_it_is_offered_to_someone_who_lost_only_to_the_clock(player, wastes):
    player.start_climb()
    player.finish_tower()
    player.await_board()
    dither(player, 3 * wastes)
    player.lose_climb()
    assert ("At your own pace" in player.labels) != wastes
    player.keys("Enter", "O")
    assert ("own pace" in player.title) != wastes


@pytest.mark.parametrize("high", [False, True])
def test_the_modelled_newcomer_wins_five_to_ten_floors(high):
    finished = climbers(MODELS[0], 7, high=high, own_pace=True)
    assert 5 <= median(each.mode.standing.floors_won for each in finished) <= 10

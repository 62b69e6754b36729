"""A key or a press does what the player meant, and what is said is true and in the clear."""

from datetime import timedelta
from random import Random

import pygame
import pytest

from game.hanoi.house import Rules
from game.hanoi.rules import Roads
from game.modes.scrambles import scramble
from game.profile.reading import read_whole
from game.ui.stamps import Text
from game.words.climb import ABOUT_GATES
from tests.oracles import true_distance
from tools.reader import layout_faults

A_NIGHT = 24 * 60 * 60 * 10**9


def test_a_floor_counts_for_the_day_on_which_it_was_won(player):
    first_day = player.app.today()
    player.start_climb()
    player.climb_to(4)
    for floor in (5, None):
        player.nanoseconds += A_NIGHT
        player.frame()
        player.wait(0.2)
        player.keys("Space")
        player.climb_to(floor) if floor else player.lose_climb()
    days = [first_day + timedelta(days=later) for later in range(3)]
    assert player.records.days == dict(zip(days, (3, 4, 0), strict=True))


def test_touching_a_rules_card_keeps_its_words(player):
    player.open("climb", "TEST", "--high")
    player.keys("Space")
    player.wait(3.1)
    before = player.text.split()
    player.click("B")
    assert "when you are ready" in player.text and set(before) <= set(player.text.split())
    assert layout_faults(player) == []


def test_touching_the_gates_example_keeps_its_words(player):
    player.start_climb()
    while not player.profile.climb.shows_gate_example:
        player.finish_tower() if player.profile.climb.takes_moves else player.wait(0.5)
    player.click((500, 400))
    assert "when you are ready" in player.text and ABOUT_GATES[0]() in player.text
    assert layout_faults(player) == []


def test_a_climb_outside_the_top_ten_is_signed_too(player):
    player.start_climb()
    player.lose_climb()
    player.keys(*"RLC", "Enter")
    assert not player.records.top_ten and "Name: RLC" in player.labels


def test_a_stale_window_does_not_open_the_signing_again(new_player):
    first = new_player()
    first.start_climb()
    first.climb_to(2)
    first.app.close()
    stale = new_player()
    stale.open("climb")
    first.lose_climb()
    first.keys(*"SAM", "Enter")
    first.app.close()
    stale.send(pygame.WINDOWFOCUSGAINED)
    stale.wait(1)
    stale.keys("X")
    stale.relaunch()
    assert [climb.initials for climb in stale.records.top_ten.values()] == ["SAM"]


def test_a_file_whose_climb_has_ended_here_puts_none_in_hand(player):
    player.start_climb()
    player.climb_to(2)
    under_way = player.app.files.of_this_player()
    player.lose_climb()
    player.relaunch()
    player.app.files.merge(read_whole(under_way), player.app.players.slot)
    assert player.profile.climb.standing.stage == "ready"


def test_the_menu_never_calls_a_beaten_rival_the_next(player):
    for rival in ("pilgrim", "tortoise"):
        player.start_race("3", rival)
        player.finish_tower()
        player.keys("Esc")
        assert "Next: The Novice" in player.text
    player.open("race", "--rival", "pilgrim")
    player.keys("Esc")
    assert "Again: The Pilgrim" in player.text


@pytest.mark.parametrize("roads", Roads)
@pytest.mark.parametrize("disks", [1, 2, 4])
def test_a_scramble_is_at_least_half_as_far_as_the_full_stack(roads, disks):
    rules, rng = Rules(roads=roads), Random(1)
    whole_way = true_distance("A" * disks, rules)
    scrambles = {scramble(disks, rng, rules) for _ in range(200)}
    assert all(2 * true_distance(each, rules) >= whole_way for each in scrambles)


@pytest.mark.parametrize("size", [(800, 500), (1280, 720), (800, 1100)])
def test_a_notice_or_a_message_covers_nothing(player, size):
    player.resize(*size)
    player.start_climb()
    player.lose_climb()
    player.app.notify("Your save was damaged, so the last good one is open instead. " * 2)
    player.wait(1)
    *_, notice = (stamp for stamp in player.app.stamps if isinstance(stamp.image, Text))
    assert notice.top >= player.app.canvas.pixels[1] and layout_faults(player) == []
    player.open("records")
    player.keys("C")
    assert "Best towers" in player.text and "progress is copied" in player.text
    assert layout_faults(player) == []


@pytest.mark.parametrize("size", [(800, 500), (770, 800)])
def test_a_notice_does_not_arrange_the_screen_anew(player, size):
    player.resize(*size)
    player.keys("P")
    before = player.text, player.app.canvas.is_upright
    player.app.notify("Your save was damaged, so the last good one is open instead.")
    player.wait(1)
    assert (player.text, player.app.canvas.is_upright) == before


@pytest.mark.parametrize(
    ("command", "keys"),
    [("rings 83..6....", "H H V X"), ("rings 837......", "H H 2 1"), ("hanoi 4", "H H C")],
)
def test_go_back_always_goes_back_until_the_hint_is_closed(player, command, keys):
    player.open(*command.split())
    player.keys(*keys.split())
    seen = []
    while "Go back" in player.labels:
        assert player.text not in seen
        seen.append(player.text)
        player.keys("G")
    assert len(seen) >= 2

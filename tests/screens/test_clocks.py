"""No timed board can be studied off the clock, except the full stack before its first move."""

import pygame
import pytest

from tools.reader import read


def pieces(player):
    return [d for d in read(player).drawings if d.shape in ("disk", "ring")]


@pytest.mark.parametrize(
    ("command", "time"), [("hanoi", "0:02"), ("hanoi BAC", "0:07"), ("rings", "0:07")]
)
def test_only_the_full_stack_waits_for_the_first_move(player, command, time):
    player.open(*command.split())
    player.wait(5)
    player.type("13")
    player.wait(2)
    assert f"TIME {time}" in player.text


@pytest.mark.parametrize("command", ["hanoi BAC", "rings 8.7......"])
@pytest.mark.parametrize("away", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_a_board_is_hidden_while_its_clock_stands_still(player, command, away):
    player.open(*command.split())
    player.send(away)
    player.wait(3)
    assert not pieces(player) and "Paused" in player.text and "TIME 0:00" in player.text
    player.send(pygame.WINDOWFOCUSGAINED)
    player.wait(1)
    assert pieces(player) and "TIME 0:01" in player.text


@pytest.mark.parametrize(("command", "key"), [("hanoi BAC", "F1"), ("rings", "F1"), ("rings", "N")])
def test_a_board_under_a_dialog_is_hidden_too(player, command, key):
    player.open(*command.split())
    mode = player.scene.mode
    player.keys(key)
    player.wait(3)
    assert mode.hides_board and mode.game.ticks == 0
    player.keys("Esc")
    assert not mode.hides_board


@pytest.mark.parametrize("command", ["hanoi BAC", "rings"])
def test_no_clock_runs_behind_the_menu(player, command):
    player.open(*command.split())
    game = player.scene.mode.game
    player.keys("Esc")
    player.wait(3)
    assert game.ticks == 0


def test_the_full_stack_and_the_auto_solver_stay_on_show_without_the_focus(player):
    player.open("hanoi")
    player.send(pygame.WINDOWFOCUSLOST)
    assert len(pieces(player)) == 3
    player.keys("Space")
    player.send(pygame.WINDOWFOCUSLOST)
    player.wait(1.2)
    assert len(pieces(player)) == 3 and player.scene.mode.game.played == 3


def test_a_scrambled_race_is_hidden_until_its_clock_starts(player):
    player.open("race", "BAA")
    assert not pieces(player)
    player.keys("Space")
    player.wait(2.9)
    assert not pieces(player)
    player.wait(0.1)
    assert len(pieces(player)) == 6


def queued(player, *keys):
    kinds = (pygame.KEYDOWN, pygame.KEYUP)
    return [pygame.Event(kind, **player.key_details(key)) for key in keys for kind in kinds]


def test_a_stall_pauses_a_race_and_drops_all_that_was_queued(player):
    player.start_race("3", "machine")
    player.nanoseconds += 20 * 10**9
    player.frame(queued(player, "Space", *"ACABCBAC"))
    player.wait(0.02)
    player.frame(queued(player, "Space", *"BABCAC"))
    assert player.title.endswith("0 moves, paused") and not player.records.races
    player.keys("Space")
    player.finish_tower(0.1)
    assert player.best_race(3, "machine").ticks == 70


def test_a_short_hitch_is_counted_in_full(player):
    player.start_race()
    player.nanoseconds += 450_000_000
    player.frame(queued(player, "A", "C"))
    assert player.scene.mode.race.game.move_ticks == [45]


def test_no_record_is_set_by_queueing_a_tower_behind_a_stall(player):
    player.open("hanoi")
    player.nanoseconds += 20 * 10**9
    player.frame(queued(player, *"ACABCBACBABCAC"))
    assert player.position == "AAA"


@pytest.mark.parametrize("command", ["hanoi BAC", "rings"])
@pytest.mark.parametrize(("seconds", "time"), [(20, "0:20"), (3600, "1:00")])
def test_a_stall_is_charged_but_a_sleep_costs_only_a_minute(player, command, seconds, time):
    player.open(*command.split())
    player.nanoseconds += seconds * 10**9
    player.frame()
    assert f"TIME {time}" in player.text


def test_a_stall_never_drops_the_request_to_quit(player):
    player.start_race()
    player.nanoseconds += 20 * 10**9
    player.send(pygame.QUIT)
    assert not player.app.running

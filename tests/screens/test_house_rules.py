"""The High Temple, the rules in Towers, and what brings a player back."""

import re

import pygame
import pytest

from game.hanoi import solve
from game.hanoi.house import USUAL
from game.ui import theme
from game.ui.speech import spoken_tree
from tests.oracles import neighbours, true_distance
from tests.screens.every_screen import each_house_rule
from tools.reader import layout_faults, read

A_DAY = 86_400 * 10**9


def shapes_on(player):
    return [drawing.shape for drawing in read(player).drawings]


def start_high(player):
    player.open("climb", "TEST", "--high")
    player.keys("Space")
    player.wait(3.5)


def test_a_new_rule_has_a_moving_card_until_space(player):
    start_high(player)
    pictures = set()
    for _ in range(6):
        player.wait(0.45)
        pictures.add(tuple(read(player).stamps))
    player.keys("A")
    assert player.title.endswith("High Temple, floor 1, 3 lamps, 0 points, rule")
    assert "Press Space" in player.text and len(pictures) > 3
    assert player.scene.mode.climb.contest.ticks == 0 and player.scene.skies == theme.HIGH_SKIES
    player.keys("Space")
    assert re.search(r"0 points, goal (AAA|BBB), tower [ABC]{3}$", player.title)
    assert "pennant" in shapes_on(player) and "Another peg: the goal is" in player.text
    player.keys("F1")
    assert "Another peg: The goal is not C" in player.text


def test_every_rule_is_named_and_seen(new_player):
    player, titles = new_player(fps=3), {}
    rules = {4: ("The picture", 0), 7: ("Steps", 2), 10: ("The wheel", 3), 13: ("No slips", 0)}
    for _ in each_house_rule(player):
        mode = player.profile.climb
        floor = mode.standing.floor
        if floor in rules and not mode.new_rule:
            name, roads = rules[floor]
            assert f"{name}: " in player.text and shapes_on(player).count("road") == roads
            titles[floor] = player.title.split("points, ")[1]
    assert re.fullmatch("wheel, goal CC, tower ..", titles[10]) and titles[7].startswith("steps")
    assert titles[4].startswith("goal") and titles[13].startswith("goal CCC")


def test_a_lost_floor_is_practised_under_its_rule(player):
    start_high(player)
    player.climb_to(11)
    rules = player.scene.mode.rules
    player.lose_climb()
    player.keys("Enter", "1")
    fewest = true_distance(player.position, rules)
    assert player.scene.mode.rules == rules and shapes_on(player).count("road") == 3
    player.keys("Space")
    player.wait(10)
    assert player.title.endswith(f"{fewest} moves, solved")


def test_a_slip_names_the_better_move_and_is_told_again_in_practice(player):
    start_high(player)
    player.climb_to(13)
    start, better = player.position, next(solve(player.position))
    slip = next(move for move, _ in neighbours(start) if move != better)
    player.keys(*slip[1:])
    assert f"A slip! The way was disk {better.disk} to {better.target}" in player.text
    player.lose_climb()
    player.keys("Enter", "1", *slip[1:])
    assert "under No slips" in player.text
    player.finish_tower()
    assert "Solved, but with a slip" in player.text


def test_a_reload_of_the_save_goes_on_under_the_same_rule(player):
    start_high(player)
    player.climb_to(5)
    player.finish_tower(moves=2)
    before = player.title
    player.relaunch("climb")
    player.keys("Space")
    assert player.title == before and not player.keeper.troubles


def test_the_menu_celebrates_once_and_then_leads_there(player):
    assert "High Temple" not in player.labels
    player.start_climb()
    player.climb_to(10)
    player.open()
    assert "High Temple is open" in player.all_text and player.ears.heard[-1] == "win"
    player.relaunch()
    assert "is open" not in player.all_text and layout_faults(player) == []
    assert [b.action.label for b in player.scene.buttons() if b.action.primary] == [
        "Go on: floor 10"
    ]
    player.click("High Temple")
    assert "High Temple, floor 1" in player.title
    player.click("← Menu", "Go on: floor 10")
    assert "Climb, floor 10" in player.title
    player.keys("Space")
    player.lose_climb()
    assert "is open" not in player.all_text


def test_the_end_of_the_climb_that_opened_it_says_so(player):
    player.start_climb()
    player.climb_to(10)
    player.lose_climb()
    player.wait(0.5)
    assert "High Temple is open on the menu" in player.all_text


def test_a_code_opens_it_for_anyone(player):
    player.open("climb")
    player.keys("K", *"year5", "Space", *"high", "Enter")
    assert "High Temple YEAR5" in player.text
    player.keys("T")
    code = player.scene.mode.standing.code
    player.open("climb", "--today", "--high")
    assert player.scene.mode.standing.code == code and code.endswith("-HIGH")


def test_the_menu_shows_the_week_and_the_run(player):
    for floor in (3, 2):
        player.start_climb(f"DAY{floor}")
        player.climb_to(floor)
        player.open()
        player.nanoseconds += A_DAY
        player.relaunch()
    assert re.search(r"\w\w 3 \w\w 2 \w\w Climb today for 3 days in a row", player.text)


def test_one_of_the_top_ten_is_copied_or_climbed_again(player):
    start_high(player)
    player.climb_to(2)
    player.lose_climb()
    player.relaunch()
    player.keys("R", "T")
    assert re.search(r"\d+ Jan 2027 · TEST-HIGH", player.text) and layout_faults(player) == []
    player.click("Place 1")
    assert layout_faults(player) == []
    player.keys("C")
    assert "High Temple, climb TEST-HIGH" in pygame.scrap.get_text()
    player.click("Place 1", "Same climb")
    assert "High Temple TEST" in player.text and "marked as a repeat" in player.text


# Towers


def test_a_class_can_find_the_formula_for_steps_and_sets_no_record(player):
    player.open("hanoi", "1")
    player.finish_tower()
    best = dict(player.records.towers)
    player.click("Rules", "Steps")
    for disks in (1, 2, 3):
        assert "FEWEST" not in player.text
        player.finish_tower()
        assert player.title.endswith(f" {3**disks - 1} moves, solved")
        assert "sets no record" in player.text
        player.keys("N")
    assert player.records.towers == best and not player.records.ghosts


@pytest.mark.parametrize(
    ("flags", "in_force"),
    [("", ["No house rule"]), ("--rule wheel --goal BBB", ["Another peg", "The wheel"])],
)
def test_the_list_of_rules_marks_those_in_force(player, flags, in_force):
    player.open("hanoi", "3", *flags.split())
    player.click("Rules")
    chosen = [item.name for item in spoken_tree(player.scene.layout) if item.is_chosen]
    assert chosen == in_force


def test_a_move_against_the_rule_is_shown_and_then_refused(player):
    player.open("hanoi", "3", "--rule", "WHEEL")
    player.press("A")
    player.point_at("C")
    assert "No road" in player.text
    player.release("C")
    assert player.position == "AAA" and "goes only to B" in player.text


def test_a_rule_holds_through_sizes_scrambles_undo_and_a_restart_of_the_game(player):
    player.open("hanoi", "9")
    player.keys("U", "4", "PgUp")
    assert "6 disks" in player.title and "1 to 6 disks" in player.text
    player.keys("PgDn", "S")
    player.finish_tower(moves=3)
    game = player.scene.mode.game
    player.relaunch("hanoi")
    assert (player.position, player.scene.mode.rules) == (game.position, game.rules)
    assert game.rules.roads == "wheel"
    player.keys(*"Z" * 6)
    assert "9 disks" in player.title and player.scene.mode.rules == USUAL


def test_a_flag_shows_the_next_peg(player):
    player.open("hanoi", "2", "--rule", "steps")
    player.keys("H")
    assert "It needs C" in player.text and "→ B" in player.text and "→ C" not in player.text


def test_the_goal_can_be_any_position(player):
    player.open("hanoi", "b b a", "--goal", "a,a,b", "--auto")
    player.wait(4)
    assert player.title.endswith("3 disks, 5 moves, solved") and player.position == "AAB"
    player.keys("R", "R")
    assert player.position == "AAA" and player.scene.mode.rules.goal == "AAB"


def test_the_same_picture_is_offered_after_it_was_solved_with_help(player):
    player.open("hanoi", "4", "--goal", "BACB", "--auto")
    player.wait(9)
    player.click("Try it yourself")
    assert player.scene.mode.rules.goal == "BACB"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("3 --rule hops", "no rule 'hops'"),
        ("7 --rule steps", "at most 6 disks"),
        ("3 --goal AB", "the goal has 2"),
        ("3 --goal ABX", "no peg 'X'"),
    ],
)
def test_a_rule_or_a_goal_that_will_not_do_is_refused(run, words, cause):
    status, _, error = run("hanoi", *words.split())
    assert status == 2 and cause in error

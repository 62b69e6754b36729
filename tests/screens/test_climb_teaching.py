"""A first gate, a failed gate, and what the end of a climb offers."""

import re

from game.hanoi.solver import solve
from tools.reader import layout_faults


def reach_the_first_gate(player):
    player.start_climb()
    player.climb_to(3)
    player.finish_tower()
    player.wait(2)


def test_the_first_gate_ever_waits_behind_a_solved_example(player):
    reach_the_first_gate(player)
    player.wait(40)
    assert player.title.endswith("gate") and "8 + 2 = 10 ✓" in player.text
    player.keys("7")
    assert "Press Space when you are ready" in player.text and not layout_faults(player)
    player.keys("Space")
    assert player.profile.climb.climb.gate.ticks == 0 and "Every ring must make" in player.text
    player.relaunch("climb", "ABCD")
    player.keys("Space")
    player.wait(3)
    player.climb_to(3)
    player.finish_tower()
    player.wait(2)
    assert player.profile.climb.takes_numbers


def test_n_walks_on_from_the_example(player):
    reach_the_first_gate(player)
    player.keys("N")
    player.wait(2)
    assert "floor 4" in player.title and "tower" in player.title


def test_a_failed_gate_shows_its_answer_and_pays_nothing(player):
    reach_the_first_gate(player)
    player.keys("Space")
    points = player.profile.climb.standing.score.points
    player.wait(31)
    assert "Here is the answer" in player.text and player.text.count("✓") == 3
    assert player.profile.climb.standing.score.points == points


def test_practice_opens_at_the_first_wasted_move_and_goes_on_to_the_next_fall(player):
    player.start_climb()
    player.climb_to(3)
    player.finish_tower(moves=1)
    start, right = player.position, next(solve(player.position))
    (wrong,) = set("ABC") - {start[0], right.target if right.disk == 1 else "C"} or {"A"}
    player.keys(start[0], wrong)
    player.lose_climb()
    player.relaunch("climb")
    player.keys("L")
    assert re.search(r"Lesson \d, .*, would help", player.text)
    player.keys("1")
    assert player.position == start and "Your move" in player.text and "Better" in player.text
    player.finish_tower()
    player.relaunch("hanoi")
    assert "Well done" in player.text and "with help" not in player.text
    player.open("climb")
    player.keys("L", "1")
    player.finish_tower()
    player.click("Next: floor 3")
    player.keys("H")
    player.click("Just show the move")
    player.finish_tower()
    assert "Solved with help" in player.text and not player.records.towers


def test_a_climb_lost_with_no_wasted_move_lacked_only_speed(player):
    player.start_climb()
    player.climb_to(2)
    player.lose_climb()
    assert "Only the clock beat you" in player.text

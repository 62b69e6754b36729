import re

import pytest

from tests.oracles import distances


def test_a_newcomer_wins_three_disks_by_dragging(player):
    player.click("Towers")
    assert player.title == "Towers & Rings: Towers, 3 disks, 0 moves"
    for source, target in ("AB", "BC", "AB", "CB", "AC", "BA", "BC", "AC"):
        player.drag(source, target)
    assert player.title == "Towers & Rings: Towers, 3 disks, 8 moves, solved"
    assert "Solved, with 1 extra move" in player.text and "A new record!" in player.text
    assert player.ears.heard[-2:] == ["note-1", "win"]
    player.click("Try 4 disks")
    assert player.position == "AAAA"


def test_one_disk_and_one_move_are_singular(player):
    player.open("hanoi", "1")
    player.click("A", "C")
    assert player.title == "Towers & Rings: Towers, 1 disk, 1 move, solved"


def test_a_peg_is_its_whole_third_of_the_board(player):
    player.open("hanoi")
    thirds = [player.tower.layout().third(peg).grown(-6, -6) for peg in "AB"]
    player.drag(thirds[0].top_left, thirds[1].bottom_right)
    assert player.position == "BAA"


def test_an_illegal_move_is_refused_with_the_reason_and_costs_nothing(player):
    player.open("hanoi", "CAA")
    player.press("A")
    player.point_at("C")
    assert "Too large" in player.text
    player.release("C")
    assert "Disk 2 is larger than disk 1" in player.text
    player.keys("B")
    assert "Peg B has no disk" in player.text
    assert player.title.endswith("0 moves") and player.position == "CAA"


def test_undo_and_redo_cross_restart_scramble_and_size(player):
    player.open("hanoi")
    seen = [player.position]
    for keys in (["1", "3"], ["R"], ["A", "B"], ["S"], ["PgUp"], ["A", "C"]):
        player.keys(*keys)
        seen.append(player.position)
    for key, positions in (("Z", seen[-2::-1]), ("Ctrl+Y", seen[1:])):
        for position in positions:
            player.keys(key)
            assert player.position == position
    player.keys("Y")
    assert "nothing to redo" in player.text


@pytest.mark.parametrize("stop", [lambda p: p.keys("Space"), lambda p: p.click("B")])
def test_the_auto_solver_takes_over_from_the_player_and_hands_back(player, stop):
    player.open("hanoi", "4")
    player.keys("A", "C", "A", "B", "Space")
    player.wait(1.2)
    stop(player)
    stopped = player.position
    player.wait(2)
    assert player.position == stopped
    assert distances(4)[stopped] == distances(4)["CBAA"] - 3
    player.keys(stopped[0], "A" if stopped[0] != "A" else "B")
    moves = 6 + distances(4)[player.position]
    player.keys("Space", *["↑"] * 4)
    player.wait(1)
    assert player.title.endswith(f"{moves} moves, solved")


def test_ten_disks_are_solved_a_move_at_a_time_with_the_window_alive(player):
    player.open("hanoi", "10", "--auto")
    player.keys(*["↑"] * 4)
    player.wait(1)
    assert player.scene.mode.game.played == 100
    player.wait(10)
    assert player.title.endswith("1023 moves, solved")


def test_the_plan_is_worked_out_by_the_player_and_then_follows_the_play(player):
    player.open("hanoi", "ACCBA")
    player.click("Hint")
    assert "Disk 5 is the largest that is not home" in player.text
    player.keys("H", "B", "B", "B")
    assert "On B, disk 2 would be in the way" in player.text and player.position == "ACCBA"
    player.keys("A", "G", "A", "B")
    assert "Move disk 1 from A to B." in player.text and player.text.count("→ ") == 4
    player.drag("A", "B")
    assert player.text.count("→ ") == 3 and "22 moves to go" in player.text
    player.click("Hide flags")
    assert "→ " not in player.text


def test_the_move_alone_takes_two_presses(player):
    player.open("hanoi", "10")
    player.click("Hint", "Just show the move")
    assert "Move disk 1 from A to B." in player.text and player.text.count("→ ") == 10


def test_touching_the_board_leaves_the_questions(player):
    player.open("hanoi")
    player.keys("H", "H")
    player.drag("A", "C")
    player.keys("A", "B")
    assert player.position == "CBA" and "Where must" not in player.text


@pytest.mark.parametrize("learn", [lambda p: p.keys("H"), lambda p: p.finish_tower()])
def test_fewest_shows_only_once_the_size_is_solved_or_hinted(player, learn):
    player.open("hanoi", "3")
    assert "FEWEST" not in player.text
    learn(player)
    player.relaunch("hanoi", "3")
    assert "FEWEST 7" in player.text
    player.keys("PgUp")
    assert "FEWEST" not in player.text


def test_a_switch_hides_every_clock_in_towers_and_rings(player):
    player.click("Settings", "Clocks: shown")
    for command, keys in (("hanoi 1", "AC"), ("rings", "837164529")):
        player.relaunch(*command.split())
        player.type(keys)
        assert player.title.endswith("solved") and not re.search(
            r"TIME|\d:\d\d|\d s\b", player.text
        )


@pytest.mark.parametrize(
    "keys",
    ["H", "Space Space", "A C H Z", "H R Z", "H PgUp Z", "H S Z", "H Esc 1", "Space Space Z Y"],
)
@pytest.mark.parametrize("restart", [False, True])
def test_no_way_round_turns_a_helped_win_into_a_record(player, keys, restart):
    player.open("hanoi")
    player.keys("A", "B", *keys.split())
    if restart:
        player.relaunch("hanoi")
    player.finish_tower()
    player.keys("Z", "Y", "Z")
    player.finish_tower()
    assert "sets no record" in player.text and not player.records.towers


def test_a_restart_after_help_is_a_clean_game(player):
    player.open("hanoi")
    player.keys("H", "R")
    player.finish_tower(1)
    assert (player.records.towers[3].moves, player.records.towers[3].ticks) == (7, 600)
    player.keys("R")
    assert "RECORDS 7 · 0:06" in player.text


def test_a_scrambled_win_sets_no_record(player):
    player.open("hanoi")
    player.keys("S")
    player.finish_tower()
    assert "Records are set from the full stack" in player.text and not player.records.towers


@pytest.mark.parametrize("clicks", [2, 3])
def test_a_double_or_triple_click_moves_nothing(player, clicks):
    player.open("hanoi")
    player.click(*"A" * clicks)
    assert player.position == "AAA" and bool(player.tower.hold) == (clicks == 3)


def test_after_a_scramble_comes_another(player):
    player.open("hanoi", "BAC")
    player.finish_tower()
    player.click("Another scramble")
    assert len(player.position) == 3 and player.position not in ("AAA", "CCC")


def test_a_whole_stack_on_b_gets_a_remark(player):
    player.open("hanoi", "2")
    player.type("ACABCB")
    assert "it is on B, and the goal is C" in player.text


def test_help_says_what_it_costs_before_it_is_pressed(player):
    player.open("hanoi")
    assert player.text.count("no record") == 3
    player.keys("H")
    assert "no record" not in player.text


def test_a_hint_waits_through_a_visit_to_the_menu(player):
    player.open("hanoi", "4")
    player.keys("H", "H")
    question = player.text
    player.keys("Esc", "1")
    assert "must disk 3 wait" in question and player.text == question

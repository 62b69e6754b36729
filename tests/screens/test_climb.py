import re

import pygame
import pytest

from game.hanoi.solver import solve
from game.profile.snapshot import snapshot
from tools.reader import Seen, layout_faults, read


def state(player):
    return player.title.removeprefix("Towers & Rings: Climb, ")


def disks_shown(player):
    return [drawing for drawing in read(player).drawings if drawing.shape == "disk"]


def score_and_fall(player):
    player.start_climb()
    player.finish_tower()
    player.lose_climb()


def test_a_newcomer_climbs_from_the_menu_by_mouse_and_the_title_follows(player):
    player.click("Climb")
    assert state(player) == "floor 1, 3 lamps, 0 points, ready"
    player.click("Start the climb")
    assert state(player).endswith("ready") and not disks_shown(player)
    player.await_board()
    assert state(player).endswith(f"tower {player.position}") and "Drag a disk" in player.text
    for move in solve(player.position):
        player.drag(move.source, move.target)
    assert re.fullmatch(r"floor 2, 3 lamps, \d+ points, ready", state(player))
    assert "Floor 1 won, by" in player.text and "+250 perfect" in player.text
    player.wait(1)
    assert "tower" in state(player)


def test_the_top_rings_the_bell_at_dawn(new_player):
    player = new_player(fps=4)
    player.start_climb()
    midnight = player.picture.get_at((2, 350))
    player.climb_to(19)
    assert re.fullmatch(r"floor 18, 3 lamps, \d\d,\d{3} points, top", state(player))
    assert "bell" in player.ears.heard and "The top!" in player.text
    assert sum(player.picture.get_at((2, 350))) > sum(midnight) + 100


def test_the_notes_rise_with_the_streak_and_a_wasted_move_is_heard(player):
    player.start_climb()
    player.climb_to(3)
    player.finish_tower(moves=1)
    notes = [int(name[5:]) for name in player.ears.heard if name.startswith("rise")]
    assert notes[:4] == [1, 2, 3, 4] and re.search(r"\+[12]0\b", player.text)
    last = player.scene.mode.climb.contest.game.moves[-1]
    player.keys(last.target, last.source)
    assert player.ears.heard[-1] == "drain" and "wasted" in player.text


def test_a_gate_is_filled_by_typing_or_walked_past(player):
    player.start_climb()
    player.climb_to(3)
    player.finish_tower()
    player.await_board()
    assert state(player).endswith("gate") and "30 s" in player.text
    player.keys("N")
    assert "It costs you nothing" in player.text
    player.climb_to(6)
    player.finish_tower()
    player.await_board()
    for number in player.gate_numbers():
        player.keys(*str(number), "Enter")
    assert "+500 gate" in player.text and "+600 time" in player.text


@pytest.mark.parametrize(
    "pause",
    [
        lambda p: p.keys("Space"),
        lambda p: p.send(pygame.WINDOWFOCUSLOST),
        lambda p: p.keys("Esc", "Enter"),
        lambda p: p.keys("F1", "Esc"),
        lambda p: p.relaunch("climb"),
        lambda p: p.relaunch("climb", "test"),
        lambda p: p.stall(),
    ],
)
def test_a_pause_hides_the_board_and_the_climb_goes_on_as_it_was(player, pause):
    player.start_climb()
    player.climb_to(3)
    player.finish_tower(3, moves=3)
    before = snapshot(player.profile).climbs, player.scene.mode.climb.contest.opponent_position
    pause(player)
    player.wait(2)
    player.keys("A", "B")
    assert state(player).endswith("paused") and not disks_shown(player)
    player.keys("Space")
    after = snapshot(player.profile).climbs, player.scene.mode.climb.contest.opponent_position
    assert after == before and disks_shown(player)


def test_a_climb_survives_closing_at_any_moment(new_player, home):
    steady, closing = new_player(home / "a", fps=4), new_player(home / "b", fps=4)
    for player in (steady, closing):
        player.start_climb()
        for step in range(90):
            mode = player.profile.climb
            if mode.takes_moves:
                player.finish_tower(moves=1)
            elif mode.takes_numbers:
                player.finish_gate(numbers=1)
            elif mode.shows_gate_example:
                player.keys("Space")
            player.wait(30 if step == 9 else 0.3)
            if player is closing:
                player.relaunch("climb")
                player.keys("Space")
    assert steady.profile.climb.standing.score.gates_opened > 0
    assert closing.profile.climb.standing == steady.profile.climb.standing


@pytest.mark.parametrize("how", [["R"], ["K", *"abcd", "Enter"]])
def test_a_new_climb_can_be_taken_back_even_after_a_restart(player, how):
    player.start_climb()
    player.climb_to(2)
    player.keys("Space", *how)
    assert state(player) == "floor 1, 3 lamps, 0 points, ready"
    player.relaunch("climb")
    player.keys("Z")
    assert state(player).startswith("floor 2") and state(player).endswith("paused")


def test_while_a_code_is_typed_letters_are_only_text(player):
    player.open("climb")
    player.keys("K", *"mtk", "Enter")
    assert "4 to 6 letters or digits, not 3" in player.text
    player.click("7", "Climb")
    assert "Temple MTK7" in player.text and not player.profile.settings.muted


def test_todays_climb_keeps_the_days_best_and_tomorrow_is_another(player):
    player.keys("T", "Space")
    code = player.scene.mode.standing.code
    player.climb_to(2)
    player.lose_climb()
    points = player.scene.mode.standing.score.points
    player.relaunch()
    player.click(f"Today: best {points:,}")
    assert f"Temple {code}" in player.text and "repeat" in player.text
    player.nanoseconds += 86_400 * 10**9
    player.relaunch("climb", "--today")
    assert f"Temple {code}" not in player.text


def test_late_presses_land_neither_on_the_next_floor_nor_on_the_result(player):
    player.start_climb()
    player.finish_tower()
    for _ in range(8):
        player.wait(0.3)
        player.keys("A")
    player.click("A")
    player.await_board()
    assert player.scene.mode.climb.contest.game.played == 0 and not player.tower.hold
    while not player.profile.climb.standing.has_ended:
        player.wait(0.5)
    for key in "CAB" * 4:
        player.wait(0.3)
        player.keys(key, "Space")
    player.wait(0.6)
    assert state(player).endswith("over") and "Top ten" in player.text
    assert [climb.initials for climb in player.records.top_ten.values()] == ["AAA"]


def test_initials_are_typed_remembered_and_kept_by_climb_again(player):
    score_and_fall(player)
    player.keys(*"mx", "Backspace", "R", "Space", *"cq")
    assert player.scene.mode.climb.stage == "over"
    player.keys("Enter", "Space")
    assert not player.profile.settings.muted and player.scene.mode.climb.stage == "countdown"
    player.climb_to(2)
    player.lose_climb()
    player.relaunch()
    assert [climb.initials for climb in player.records.top_ten.values()] == ["MRC", "MRC"]


def test_initials_by_mouse_and_the_result_on_the_clipboard(player):
    score_and_fall(player)
    player.click("Initials", "Z", "E", "D", "Sign", "Copy result")
    (climb,) = player.records.top_ten.values()
    assert climb.initials == "ZED"
    assert pygame.scrap.get_text() == (
        f"Towers & Rings, First Temple, climb TEST: {climb.points} points, floor 2, by ZED "
        "[#x. ... ... ... ... ...]"
    )


def test_practise_opens_where_a_lamp_went_out_and_leads_back(player):
    score_and_fall(player)
    falls = player.scene.mode.standing.falls
    player.keys("Enter", "2")
    assert player.position == falls[1].start and "Towers, 3 disks" in player.title
    player.keys("Esc")
    assert state(player).endswith("over") and player.text.count("Practise") == 3


def test_the_same_code_and_inputs_give_the_same_score_at_any_frame_rate(new_player, home):
    def standing_at(fps):
        player = new_player(home / str(fps), fps=fps)
        player.start_climb()
        for _ in range(45):
            player.wait(0.37)
            player.finish_tower(moves=1)
        return player.profile.climb.standing

    assert standing_at(3) == standing_at(61) and standing_at(3).score.points > 1000


@pytest.mark.parametrize(
    "leave",
    [
        lambda p: (p.keys("Enter", "Enter"), p.wait(1), p.keys("Space")),
        lambda p: p.keys("Esc", "C"),
        lambda p: p.relaunch("climb"),
        lambda p: (p.relaunch("climb"), p.keys("Space"), p.wait(4), p.relaunch("climb")),
    ],
)
def test_the_last_result_can_be_had_again(player, leave):
    score_and_fall(player)
    player.keys("J", "Space", "R")
    standing = player.scene.standing
    leave(player)
    player.keys("L", "C")
    line = f"climb TEST: {standing.score.points} points, floor 2, by JR"
    assert line in pygame.scrap.get_text() and state(player).endswith("over")
    assert layout_faults(player) == []
    player.keys("2")
    assert player.position == standing.falls[1].start
    player.keys("Esc", "Esc")
    assert "Last climb" in player.labels and layout_faults(player) == []


def test_a_score_outside_the_top_ten_is_signed_and_copied_as_a_repeat(player):
    for _ in range(2):
        player.start_climb()
        player.lose_climb()
    player.click("Name: AAA", "E", "V", "Sign", "Copy result")
    assert "0 points, floor 1, by EV (repeat) [x.. " in pygame.scrap.get_text()


def test_initials_show_as_they_are_typed_outside_the_top_ten_too(player):
    player.start_climb()
    player.lose_climb()
    player.wait(1)
    assert "Initials" in player.labels
    assert not any("I" in action.keys for action in player.scene.actions())


def test_a_letter_that_cannot_be_an_initial_is_refused_in_words(player):
    score_and_fall(player)
    for letter in "éж":
        player.send(pygame.TEXTINPUT, text=letter)
    assert [climb.initials for climb in player.records.top_ten.values()] == ["E"]
    assert any("from A to Z" in line.text for line in Seen(player.app.stamps).lines)


def test_a_lost_lamp_is_seen_to_be_out(player):
    def lamps():
        return [d.details[0] for d in read(player).drawings if d.shape == "artwork"]

    player.start_climb()
    assert lamps() == ["lamp-lit"] * 3
    while player.scene.mode.takes_moves:
        player.wait(1)
    player.await_board()
    assert lamps() == ["lamp-lit", "lamp-lit", "lamp-out"]


@pytest.mark.parametrize("after", ["floor", "gate"])
@pytest.mark.parametrize("hand", ["button", "key"])
def test_what_is_held_between_two_boards_lifts_a_disk_on_the_next(player, after, hand):
    player.start_climb()
    player.climb_to(3 if after == "gate" else 1)
    player.finish_tower()
    if after == "gate":
        player.await_board()
        player.keys("N")
    peg = player.scene.mode.climb.next_start[0]
    if hand == "button":
        player.press((400 + 160 * "ABC".index(peg), 400))
    for _ in range(15):
        player.wait(0.1)
        if hand == "key":
            player.send(pygame.KEYDOWN, **player.key_details(peg))
    assert player.scene.mode.takes_moves and player.tower.hold.source == peg

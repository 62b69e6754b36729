from itertools import pairwise

import pygame
import pytest

from game.modes.rivals import parse_rival
from game.words.rivals import line
from tools.reader import read

at_any_frame_rate = pytest.mark.parametrize("fps", [4, 23, 144])


@at_any_frame_rate
@pytest.mark.parametrize(
    ("last_move_at", "outcome", "heading"),
    [
        (2.79, "won", "You win by 0.01 s!"),
        (2.8, "won", "A tie: you win!"),
        (2.81, "lost", "You lost by 0.01 s"),
    ],
)
def test_a_hundredth_of_a_second_decides_it(new_player, fps, last_move_at, outcome, heading):
    player = new_player(fps=fps)
    player.start_race("3", "machine")
    player.type("ACABCBACBABC")
    player.wait(last_move_at)
    player.drag("A", "C")
    assert player.title == f"Towers & Rings: Race, 3 disks, 7 moves, {outcome}"
    assert heading in player.text
    assert bool(player.best_race(3, "machine")) == (outcome == "won")


@at_any_frame_rate
@pytest.mark.parametrize(
    "pause",
    [
        lambda p: p.keys("Space"),
        lambda p: p.send(pygame.WINDOWFOCUSLOST),
        lambda p: p.keys("Esc", "2"),
        lambda p: p.keys("F1", "Esc"),
    ],
)
def test_a_pause_stops_the_clock_and_hides_the_boards(new_player, fps, pause):
    player = new_player(fps=fps)
    player.start_race()
    player.wait(1.5)
    pause(player)
    player.wait(8)
    player.keys("A", "C")
    assert player.title == "Towers & Rings: Race, 3 disks, 0 moves, paused"
    assert "C · goal" not in player.text
    player.keys("Space")
    player.wait(1)
    player.finish_tower()
    assert player.best_race(3, "monk").ticks == 250


def test_the_boards_take_no_input_during_the_countdown(player):
    player.open("race")
    assert "in 0:35.0 to win" in player.text
    player.click("Start")
    player.wait(2.99)
    player.drag("A", "C")
    assert player.position == "AAA" and "after the countdown" in player.text
    player.wait(0.01)
    player.drag("A", "C")
    assert player.position == "CAA"
    assert player.ears.heard[:4] == ["count", "count", "count", "go"]


def test_a_wrong_move_loses_ground_and_there_is_no_help(player):
    player.start_race()
    player.keys("A", "C")
    assert "1 ahead" in player.text
    player.keys("C", "A", "Z", "H")
    assert "Even" in player.text and player.title.endswith("2 moves")


@pytest.mark.parametrize(("detour", "stars"), [("", 3), ("ACCAAC", 2), ("ACCAACCA", 1)])
def test_stars(player, detour, stars):
    """Four disks take 15 moves, and a quarter more is 18.75."""
    player.start_race("4")
    player.type(detour)
    player.finish_tower()
    assert player.scene.mode.race.game.played == {3: 15, 2: 18, 1: 19}[stars]
    player.relaunch()
    assert player.best_race(4, "monk").stars == stars


def test_the_first_unbeaten_rival_is_offered_and_one_key_races_again(player):
    player.start_race("3", "tortoise")
    player.finish_tower()
    for key, rival in (("R", "tortoise"), ("N", "pilgrim")):
        player.keys(key)
        player.wait(3)
        player.finish_tower()
        assert player.scene.mode.race.rival.name == rival and player.title.endswith("won")
    player.relaunch("race")
    assert "The Novice dithers" in player.text


def test_a_scrambled_start_is_the_same_for_both_and_earns_stars_of_its_own(player):
    player.open("race")
    player.keys("S", "Space")
    assert player.position == player.scene.mode.race.opponent_position != "AAA"
    player.wait(3)
    player.finish_tower()
    assert player.title.endswith("won") and not player.records.races
    assert player.records.scrambled_races["3 tortoise"].stars == 3


def test_the_review_blames_pace_when_even_perfect_play_would_have_lost(player):
    player.start_race()
    player.finish_tower(2)
    assert "Pace decided it." in player.text
    assert "You took 2.33 s a move, and your rival took 1 s" in player.text
    assert "time for 3 of the 7 moves" in player.text
    assert "Practise" not in player.labels and "Only speed was lacking" in player.text


def test_the_review_blames_mistakes_and_practice_begins_before_the_first(player):
    player.start_race()
    player.type("ACABBAABBAABCB")
    player.wait(7.1)
    assert (
        "Mistakes decided it" in player.text and "2 wasted moves set you back by 4" in player.text
    )
    assert "Lesson 3, Where to wait, would help." in player.text and "Lesson 3" in player.labels
    player.click("Practise")
    assert player.position == "CBA" and "Move disk 1 from C to B" in player.text


@pytest.mark.parametrize("slip", ["R", "S", "PgUp"])
def test_one_slip_does_not_destroy_a_race(player, slip):
    player.start_race()
    player.keys("A", "C", slip)
    player.click("Back to last race")
    assert player.position == "CAA" and player.title.endswith("1 move, paused")


@pytest.mark.parametrize("keys", ["R", "S Space", "PgUp Space", "Esc 2 Space"])
def test_a_countdown_that_is_broken_off_leaves_a_race_that_can_be_won(player, keys):
    player.open("race")
    player.keys("Space")
    player.wait(1.5)
    player.keys(*keys.split())
    player.wait(3)
    player.finish_tower()
    assert player.title.endswith("won")


def test_a_loss_is_heard(player):
    player.start_race("3", "machine")
    player.wait(3)
    assert player.ears.heard[-1] == "lose"


def test_the_ghost_card_says_how_to_get_one_and_then_it_can_be_raced(player):
    player.open("race", "--rival", "ghost")
    player.keys("Space")
    assert "no ghost yet. To get one, win at this size from the full stack" in player.text
    player.open("hanoi", "3")
    player.finish_tower(1)
    player.relaunch("race", "--rival", "Ghost")
    assert "Best 0:06.0" in player.text
    player.keys("Space")
    player.wait(3)
    player.finish_tower(0.5)
    assert "You win by 2.5 s!" in player.text and not player.records.races


def test_the_rival_has_a_face_that_follows_the_race_and_a_word_for_it(player):
    def mood():
        (face,) = [drawing for drawing in read(player).drawings if drawing.shape == "face"]
        return face.details[1]

    player.start_race("4", "monk")
    assert mood() == "calm"
    player.wait(2.6)
    assert mood() == "ahead"
    player.finish_tower(moves=8)
    player.wait(3.1)
    assert mood() == "behind"
    assert line(parse_rival("monk"), "behind", player.scene.mode.race.flavour) in player.text
    player.finish_tower()
    assert mood() == "beaten"


def test_the_drum_quickens_in_the_rivals_last_three_moves(new_player):
    player, beats = new_player(fps=50), []
    player.start_race("3", "monk")
    while not player.scene.mode.race.is_lost:
        player.ears.heard = []
        player.wait(0.02)
        if "drum" in player.ears.heard:
            beats.append(player.scene.mode.race.ticks)
    gaps = [later - earlier for earlier, later in pairwise(beats)]
    assert beats[0] >= player.scene.mode.race.opponent[-4].tick and gaps[0] > 2 * gaps[-1]

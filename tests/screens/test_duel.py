import re

import pygame
import pytest

from game.hanoi import solve
from game.modes.duel import Side
from game.modes.records import Records
from game.ui.inputs import PointerDown, PointerMoved, PointerUp

LEFT, RIGHT = Side


@pytest.fixture
def duel(player):
    player.open("duel")
    player.keys("Space")
    player.wait(3)
    return player


def towers(player):
    return re.search(r"left (\w+), right (\w+)$", player.title).groups()


def peg(player, side, name):
    return player.scene.halves[side].layout().third(name).centre


def test_the_title_follows_a_match_from_the_start_card_of_a_race(player):
    player.open("race", "5")
    player.click("A friend")
    assert player.title == "Towers & Rings: Duel, 0 to 0, ready"
    player.keys("Space")
    player.wait(3)
    assert re.fullmatch(r".*: Duel, 0 to 0, left ([ABC]{5}), right \1", player.title)
    player.keys("Space")
    assert player.title.endswith("0 to 0, paused")
    player.keys("Space")
    for score in ("1 to 0, ready", "2 to 0, ready", "3 to 0, over"):
        player.win_round(LEFT)
        assert player.title.endswith(score)
        player.wait(1)
    assert "Orange wins the match" in player.text and "Head start for Blue" in player.labels
    assert {"rise-12", "floor", "bell"} <= set(player.ears.heard) and player.records == Records()
    player.keys("Space")
    assert player.title.endswith("0 to 0, ready") and "Pause" in player.labels


def test_only_the_playing_keys_move_a_disk_and_no_button_has_one(duel):
    before = towers(duel)
    for source in "123BCEFGHNOPQRZ↑":
        duel.keys(source, *"23BC")
    assert towers(duel) == before and not any(half.hold for half in duel.scene.halves)
    move = next(solve(before[RIGHT]))
    duel.keys(*("←↓→"["ABC".index(each)] for each in move[1:]))
    assert towers(duel)[LEFT] == before[LEFT] and towers(duel)[RIGHT] != before[RIGHT]


def test_the_keys_go_by_their_place_on_a_french_keyboard(duel):
    french = {"A": ("q", pygame.KSCAN_A), "B": ("s", pygame.KSCAN_S), "C": ("d", pygame.KSCAN_D)}
    for move in list(solve(towers(duel)[LEFT])):
        for symbol, scancode in (french[move.source], french[move.target]):
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                duel.send(kind, key=ord(symbol), scancode=scancode, unicode=symbol, mod=0)
    assert "1 to 0" in duel.title


def test_keys_play_against_the_mouse_in_the_middle_of_a_drag(duel):
    moves = list(solve(towers(duel)[LEFT]))
    duel.press(peg(duel, RIGHT, moves[0].source))
    duel.win_round(LEFT, but=1)
    duel.release(peg(duel, RIGHT, moves[0].target))
    games = duel.profile.duel.round.games
    assert games[LEFT].moves == moves[:-1] and games[RIGHT].moves == moves[:1]


@pytest.mark.parametrize("size", [(1180, 740), (360, 640)])
def test_two_fingers_drag_at_once_and_each_stays_on_its_own_half(duel, size):
    duel.resize(*size)

    def at(side, name):
        return duel.in_window(peg(duel, side, name))

    move = next(solve(towers(duel)[LEFT]))
    duel.give(*(PointerDown(at(side, move.source), side) for side in Side))
    duel.give(PointerDown(at(LEFT, move.target), 7), PointerUp(at(LEFT, move.target), 7))
    duel.give(*(PointerMoved(at(side.other, "B"), side) for side in Side))
    assert [half.hold.source for half in duel.scene.halves] == [move.source] * 2
    duel.give(*(PointerUp(at(side, move.target), side) for side in Side))
    assert [game.moves for game in duel.profile.duel.round.games] == [[move], [move]]
    left, right = (half.rect for half in duel.scene.halves)
    assert left.bottom < right.top if size[0] < size[1] else left.right < right.left


def test_a_stall_pauses_it_and_the_drum_tells_of_the_end(duel):
    duel.win_round(RIGHT, but=2)
    duel.wait(1)
    assert "drum" in duel.ears.heard
    duel.stall()
    assert duel.title.endswith("paused")


def test_a_side_takes_a_name_and_a_head_start(player):
    player.launch("duel", "--player", "Fox")
    player.click("Blue", "Fox")
    player.wait(0.4)
    player.click("A longer head start for Fox")
    player.keys("Space")
    player.wait(3)
    played = player.profile.duel.round
    assert played.to_go == played.opponent_to_go + 1
    player.win_round(RIGHT)
    player.wait(0.1)
    assert "Fox wins by" in player.text


@pytest.mark.parametrize("disks", ["2", "7", "CAB"])
def test_a_duel_has_three_to_six_disks(run, disks):
    assert run("duel", disks).status == 2

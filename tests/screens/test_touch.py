"""Every screen by finger alone."""

import re

import pytest

from game.desktop.window import Window
from game.ui.inputs import PointerDown, PointerMoved, PointerUp, TouchCancelled
from tests.screens.every_screen import SCREENS, go_to
from tools.reader import read

TABLET, PHONE = (1180, 740), (360, 640)
FOR_MOUSE_OR_KEYS = r"\b([Cc]lick|[Tt]ype|Press|Space|Esc|F1+|Ctrl|PgUp|Backspace|Tab|keys?\b:)"


@pytest.fixture
def tablet(new_player):
    return new_player(size=TABLET, fps=4)


def down(player, target, finger=1):
    player.give(PointerDown(player.in_window(target), finger))


def up(player, target, finger=1):
    point = player.in_window(target)
    player.give(PointerMoved(point, finger), PointerUp(point, finger))


def tap(player, *targets):
    for target in targets:
        point = player.where(target)
        down(player, point)
        up(player, point)
        player.wait(0.5)


@pytest.mark.parametrize(("command", "keys"), SCREENS)
def test_for_a_finger_no_screen_names_a_key(tablet, command, keys, monkeypatch):
    tablet.app.canvas.set_hand(by_touch=True)
    monkeypatch.setattr(
        tablet.app.canvas, "set_hand", lambda by_touch: None
    )  # keys only lead there
    go_to(tablet, command, keys)
    assert not re.search(FOR_MOUSE_OR_KEYS, tablet.text)


def test_the_keys_go_after_a_touch_and_come_back_after_a_key(tablet):
    assert "F1" in tablet.text
    tap(tablet, "Towers")
    assert "F1" not in tablet.text and tablet.scene.pointer is None
    tablet.keys("H")
    assert "F1" in tablet.text


@pytest.mark.parametrize(("command", "source", "target"), [("hanoi", "A", "C"), ("rings", 8, "A")])
class TestAHeldPiece:
    def test_is_not_disturbed_by_a_second_finger(self, tablet, command, source, target):
        tablet.open(command)
        down(tablet, source)
        for other in ("B", "Help"):
            down(tablet, other, finger=2)
            up(tablet, other, finger=2)
        up(tablet, target)
        assert tablet.scene.mode.game.position[0] in ("C", 8)

    def test_goes_back_if_the_touch_is_cancelled(self, tablet, command, source, target):
        tablet.open(command)
        down(tablet, source)
        tablet.give(PointerMoved(tablet.in_window(target), 1), TouchCancelled(1))
        up(tablet, target)
        assert tablet.scene.mode.game.played == 0 and not tablet.scene.is_dragging


def test_a_thumb_that_rests_on_the_edge_does_not_stop_play(tablet):
    tablet.open("rings")
    down(tablet, (3, 400), finger=7)
    down(tablet, 8)
    up(tablet, (3, 400), finger=7)
    up(tablet, "A")
    assert tablet.board == "8........"


@pytest.mark.parametrize("lands", ["before", "meanwhile"])
@pytest.mark.parametrize("x", [10, 1170])
def test_a_thumb_on_the_edge_neither_lifts_a_disk_nor_puts_one_down(tablet, lands, x):
    tablet.open("hanoi")
    thumb = PointerDown((x, 400), 7)
    tablet.give(*[thumb] * (lands == "before"))
    tap(tablet, "A")
    tablet.give(*[thumb] * (lands == "meanwhile"))
    tap(tablet, "B")
    tablet.give(PointerUp((x, 400), 7))
    assert tablet.position == "BAA" and not tablet.tower.hold


@pytest.mark.parametrize("resting_on", ["Help", "A"])
def test_a_finger_that_only_rests_gives_way_and_does_nothing(tablet, resting_on):
    tablet.open("hanoi")
    down(tablet, resting_on, finger=7)
    tablet.wait(1)
    down(tablet, "A")
    up(tablet, resting_on, finger=7)
    up(tablet, "C")
    assert tablet.position == "CAA" and not tablet.tower.hold


@pytest.mark.parametrize(("rest", "position"), [(1.5, "AAA"), (3, "CAA")])
def test_a_finger_that_has_dragged_is_given_longer_to_think(tablet, rest, position):
    tablet.open("hanoi")
    down(tablet, "A", finger=7)
    tablet.give(PointerMoved(tablet.in_window("B"), 7))
    tablet.wait(rest)
    tap(tablet, "A", "C")
    assert tablet.position == position


@pytest.mark.parametrize(("gap", "is_held"), [(0.08, True), (0.3, False)])
def test_a_tap_that_bounces_is_one_tap(tablet, gap, is_held):
    tablet.open("hanoi")
    for _ in range(2):
        down(tablet, "A")
        up(tablet, "A")
        tablet.wait(gap)
    assert bool(tablet.tower.hold) == is_held


def test_a_held_number_rides_above_the_finger(tablet):
    tablet.open("rings")
    down(tablet, 8)
    tablet.give(PointerMoved(tablet.in_window("E"), 1))
    (held,) = [line.ink for line in read(tablet).lines if line.text == "8"]
    assert tablet.in_window("E")[1] - held.centre_y > 50


@pytest.fixture
def phone(new_player):
    return new_player(size=PHONE, fps=4)


def test_what_a_phone_has_no_room_for_is_under_more(phone):
    phone.open("hanoi", "3")
    tap(phone, "…", "One disk more", "One disk more")
    assert phone.profile.towers.game.disks == 5 and "5 disks" in phone.text
    tap(phone, "Scramble")
    assert phone.scene is phone.app.screen and phone.position != "AAAAA"


def test_a_swipe_scrolls_and_presses_nothing(phone):
    phone.open("learn")
    x, y = phone.in_window("Odd or even")
    phone.give(PointerDown((x, y), 1), PointerMoved((x, y - 90), 1), PointerUp((x, y - 90), 1))
    assert phone.title.endswith("Learn") and phone.in_window("Odd or even") == (x, y - 90)
    tap(phone, "Find the sum")
    assert "lesson 12" in phone.title


def test_on_a_phone_the_tray_answers_the_coach(phone):
    phone.open("rings", "837......")
    tap(phone, "Hint", "Why?", 2)
    assert "That makes 12, not 11" in phone.text
    tap(phone, 1)
    assert phone.board == "8371....."


def test_the_systems_wish_for_less_motion_holds_until_the_player_chooses(player, monkeypatch):
    monkeypatch.setattr(Window, "wants_less_motion", True)
    player.click("Settings")
    player.click("Reduce motion: on")
    player.relaunch()
    player.click("Settings")
    assert "Reduce motion: off" in player.labels

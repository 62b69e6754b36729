"""Every screen by finger alone."""

import re

import pytest

from game.desktop.window import Window
from game.ui.inputs import PointerDown, PointerMoved, PointerUp, TouchCancelled
from tests.screens.every_screen import SCREENS, go_to
from tools.reader import layout_faults, read

TABLETS = (1180, 740), (820, 1100)
FOR_MOUSE_OR_KEYS = r"\b([Cc]lick|[Tt]ype|Press|Space|Esc|F1+|Ctrl|PgUp|Backspace|Tab|keys?\b:)"


@pytest.fixture
def tablet(new_player, monkeypatch):
    monkeypatch.setattr(Window, "is_touchscreen", True)
    return new_player(size=TABLETS[0], fps=4)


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
def test_every_screen_fits_a_tablet_and_a_finger_and_names_no_keys(
    tablet, command, keys, monkeypatch
):
    tablet.app.canvas.set_hand(by_touch=True)
    monkeypatch.setattr(
        tablet.app.canvas, "set_hand", lambda by_touch: None
    )  # keys only lead there
    go_to(tablet, command, keys)
    for size in TABLETS:
        tablet.resize(*size)
        scale = tablet.app.canvas.scale
        small = [b.action.label for b in tablet.scene.buttons() if min(b.rect.size) * scale < 44]
        assert (layout_faults(tablet), small) == ([], []), size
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


def test_a_phone_asks_to_be_turned_and_the_climb_waits(tablet):
    tablet.start_climb()
    tablet.window.native.minimum_size = 1, 1
    tablet.resize(390, 750)
    tablet.wait(30)
    tap(tablet, "Go on")
    assert "on its side" in tablet.all_text and tablet.title.endswith("3 lamps, 0 points, paused")
    tablet.resize(844, 340)
    x, y = tablet.where("Go on")
    tap(tablet, (x, y + 35))  # a near miss
    assert "tower" in tablet.title


def test_the_systems_wish_for_less_motion_holds_until_the_player_chooses(player, monkeypatch):
    monkeypatch.setattr(Window, "wants_less_motion", True)
    player.click("Help")
    player.click("Reduce motion: on")
    player.relaunch()
    player.click("Help")
    assert "Reduce motion: off" in player.labels

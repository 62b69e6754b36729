"""What goes wrong in puzzle games, tried on every screen where it could."""

from math import inf

import pygame
import pytest
from msgspec.structs import replace

from game.desktop.window import Window
from game.profile.snapshot import snapshot


def pixels(player):
    return pygame.image.tobytes(player.picture, "RGB")


def towers(player):
    player.open("hanoi")
    player.drag("A", "C")
    return "A", "B"


def race(player):
    player.start_race("3", "tortoise")
    player.drag("A", "C")
    return "A", "B"


def rings(player):
    player.open("rings")
    player.drag(8, "A")
    return "A", "B"


def game_of(player):
    mode = player.scene.mode
    return mode.race.game if hasattr(mode, "race") else mode.game


in_every_game = pytest.mark.parametrize("begin", [towers, race, rings])


@in_every_game
@pytest.mark.parametrize("keys", ["R", "Z", "PgUp", "Esc", "F1 Esc", "Space", "S", "H"])
def test_an_action_in_mid_drag_drops_the_piece_and_play_goes_on(player, begin, keys):
    source, target = begin(player)
    player.press(source)
    player.point_at(target)
    player.keys(*keys.split())
    dropped, position = not player.scene.is_dragging, game_of(player).position
    player.release(target)
    # A key that means nothing on this screen leaves the drag alone, and it ends in its move.
    assert (game_of(player).position == position) == dropped
    assert dropped or (begin, keys) in ((race, "Z"), (race, "H"), (rings, "Space"))
    player.click("← Menu")
    assert player.title == "Towers & Rings"


@pytest.mark.parametrize("keys", ["R", "Z", "PgUp", "S", "Esc 1", "F1 Esc"])
def test_an_action_during_auto_solve_leaves_a_game_that_can_be_finished(player, keys):
    player.open("hanoi", "--auto")
    player.wait(0.7)
    player.keys(*keys.split())
    if "Auto-solve" in player.labels:
        player.click("Auto-solve")
    player.wait(9)
    assert player.title.endswith("solved")


@in_every_game
@pytest.mark.parametrize("how", ["outside", "focus", "never"])
def test_a_release_outside_the_window_or_a_loss_of_focus_puts_the_piece_back(player, begin, how):
    source, target = begin(player)
    before = game_of(player).position
    player.press(source)
    player.point_at(target)
    if how == "focus":
        player.send(pygame.WINDOWFOCUSLOST)
    elif how == "never":
        player.press((-50, -50))
    player.release((-50, -50) if how == "outside" else target)
    assert game_of(player).position == before and not player.scene.is_dragging


@in_every_game
def test_a_second_button_does_not_disturb_a_drag(player, begin):
    source, target = begin(player)
    player.press(source)
    player.click(source, target, button=pygame.BUTTON_RIGHT)
    player.click(target, button=pygame.BUTTON_MIDDLE)
    player.release(target)
    assert game_of(player).played == 2


def test_a_button_that_is_let_go_elsewhere_does_nothing_and_still_works(player):
    towers(player)
    player.drag("Restart", (-50, -50))
    assert player.position == "CAA"
    player.click("Restart")
    assert player.position == "AAA"


@in_every_game
def test_after_a_resize_in_mid_flight_all_is_where_it_would_have_been(new_player, home, begin):
    resized, always = new_player(home / "a"), new_player(home / "b", size=(1000, 900))
    for player in (resized, always):
        begin(player)
        player.send(pygame.WINDOWLEAVE)
        player.wait(0.05)
        player.resize(1000, 900)
    for seconds in (0.2, 1):
        resized.wait(seconds)
        always.wait(seconds)
    assert pixels(resized) == pixels(always)


@pytest.mark.parametrize(
    ("key", "scancode", "unicode", "mod"),
    [
        (pygame.K_KP_1, pygame.KSCAN_KP_1, "1", pygame.KMOD_NUM),
        (pygame.K_KP_1, pygame.KSCAN_KP_1, "", 0),
        (pygame.K_AMPERSAND, pygame.KSCAN_1, "&", 0),
        (pygame.K_AMPERSAND, pygame.KSCAN_1, "1", pygame.KMOD_LSHIFT),
        (pygame.K_1, pygame.KSCAN_1, "1", pygame.KMOD_CAPS),
    ],
    ids=["keypad", "keypad without Num Lock", "French", "French with Shift", "Caps Lock"],
)
def test_a_1_is_a_1_on_any_keyboard(player, key, scancode, unicode, mod):
    def one():
        player.send(pygame.KEYDOWN, key=key, scancode=scancode, unicode=unicode, mod=mod)
        player.send(pygame.TEXTINPUT, text=unicode)
        player.send(pygame.KEYUP, key=key, scancode=scancode, unicode=unicode, mod=mod)

    one()
    one()
    player.keys("C")
    assert player.position == "CAA"
    player.open("rings")
    one()
    assert player.board == "1........"
    player.open("watch")
    player.keys("G")
    one()
    player.keys("Enter")
    assert player.title.endswith("move 1")


@pytest.mark.parametrize(
    ("key", "scancode", "unicode", "mod"),
    [
        (pygame.K_a, pygame.KSCAN_A, "A", pygame.KMOD_CAPS),
        (pygame.K_a, pygame.KSCAN_Q, "a", 0),
        (ord("ф"), pygame.KSCAN_A, "ф", 0),
    ],
    ids=["Caps Lock", "French", "Russian"],
)
def test_an_a_is_an_a_on_any_keyboard(player, key, scancode, unicode, mod):
    player.open("hanoi")
    player.send(pygame.KEYDOWN, key=key, scancode=scancode, unicode=unicode, mod=mod)
    player.keys("C")
    assert player.position == "CAA"


@pytest.mark.parametrize(
    ("command", "key"),
    [
        *(("hanoi", key) for key in ("A", "S", "Space", "PgUp", "F1", "M")),
        *(("rings", key) for key in ("8", "H", "S", "P", "N")),
        ("race", "Space"),
        ("watch", "Space"),
        ("watch", "W"),
        ("", "1"),
    ],
)
def test_a_held_key_acts_once(player, command, key):
    player.open(*command.split())
    player.send(pygame.KEYDOWN, **player.key_details(key))
    player.profile.last_played = player.app.today()
    once = player.text, snapshot(player.profile)
    player.send(pygame.KEYDOWN, **player.key_details(key))
    assert (player.text, snapshot(player.profile)) == once


def test_a_held_undo_goes_on_undoing(player):
    player.open("rings")
    player.type("837")
    for _ in range(3):
        player.send(pygame.KEYDOWN, **player.key_details("Z"))
    assert player.board == "........."


def test_f1_works_under_a_dialog(player):
    player.open("rings")
    player.keys("N", "F1")
    assert "Rings: help" in player.text


def test_esc_drops_a_piece_then_closes_an_overlay_then_goes_to_the_menu(player):
    towers(player)
    player.keys("A", "Esc", "F1")
    assert "Towers: help" in player.text
    player.keys("Esc")
    assert player.title.endswith("1 move")
    player.keys("Esc")
    assert "Continue: 3 disks, move 1" in player.text
    player.keys("1")
    assert player.position == "CAA"


@in_every_game
def test_the_pointer_is_true_on_a_screen_of_double_density(new_player, monkeypatch, begin):
    monkeypatch.setattr(Window, "size", (800, 500))
    player = new_player(size=(1600, 1000))
    source, target = begin(player)
    for kind, place in ((pygame.MOUSEBUTTONDOWN, source), (pygame.MOUSEBUTTONUP, target)):
        points = player.where(place)  # in an 800x500 window, a unit is a point
        player.send(kind, pos=points, button=pygame.BUTTON_LEFT)
    assert game_of(player).played == 2


def test_the_same_events_at_the_same_ticks_give_the_same_game_at_any_frame_rate(new_player, home):
    def game_at(fps):
        player = new_player(home / str(fps), fps=fps)
        player.slices_a_frame = inf  # how soon a search ends is the machine's own affair
        keys = "1 PgUp A B S Space ↑ ↑ Space H Z Esc 3 8 H H H N 2 H H H Esc 5"
        for key in keys.split():
            player.keys(key)
            player.wait(0.37)
        return replace(snapshot(player.profile), player=None), player.text, player.ears.heard

    assert game_at(4) == game_at(61) == game_at(144)

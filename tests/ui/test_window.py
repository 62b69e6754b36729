import gc
import os
import weakref

import pytest

from game.desktop.loop import Collector
from game.desktop.window import desktop_size, opening_size
from tools.reader import is_inside


@pytest.mark.parametrize(
    ("asked_for", "remembered", "desktop", "size"),
    [
        (None, None, (1920, 1080), (1280, 720)),
        (None, None, (1280, 720), (1264, 640)),
        (None, None, (1024, 600), (1008, 520)),
        (None, None, (800, 500), (784, 420)),
        (None, (1000, 900), (1920, 1080), (1000, 900)),
        (None, (3000, 2000), (1920, 1080), (1904, 1000)),
        ((1920, 1080), (900, 600), (1920, 1080), (1920, 1080)),
        ((3000, 700), None, (1920, 1080), (1904, 700)),
    ],
)
def test_the_window_fits_the_desktop(asked_for, remembered, desktop, size):
    assert opening_size(asked_for, remembered, desktop) == size


def test_the_size_and_full_screen_are_remembered(player):
    player.resize(1000, 640)
    player.keys("F11")
    player.resize(1920, 1080)
    player.relaunch()
    assert (player.profile.settings.window, player.profile.settings.fullscreen) == (
        (1000, 640),
        True,
    )


def test_a_size_that_was_forced_below_the_smallest_is_remembered_as_the_smallest(player):
    player.resize(300, 9000)
    player.relaunch()
    assert player.profile.settings.window == (320, 4320) and not player.keeper.troubles


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("", "F1"),
        ("hanoi 10", "H A"),
        ("race 7", "Space"),
        ("rings 7", "H S S"),
        ("rings", "N"),
        ("watch 64 --at 5", "W"),
        ("legend", "G"),
    ],
)
def test_a_window_forced_below_its_smallest_size_shows_all_of_the_screen(player, command, keys):
    player.open(*command.split())
    for key in ("Tab", *keys.split()):
        for size in ((960, 270), (960, 180), (200, 900), (1, 1)):
            player.resize(*size)
            assert all(is_inside(b.shown, player.app.canvas.rect) for b in player.scene.buttons())
        player.keys(key)


def test_the_click_that_brings_back_the_focus_is_not_swallowed(run, home, monkeypatch):
    monkeypatch.delenv("SDL_MOUSE_FOCUS_CLICKTHROUGH", raising=False)
    run("--screenshot", home / "a.png")
    assert os.environ["SDL_MOUSE_FOCUS_CLICKTHROUGH"] == "1"


def test_a_desktop_at_150_percent_is_measured_in_points(monkeypatch):
    monkeypatch.setattr("pygame.display.get_desktop_sizes", lambda: [(1920, 1080)])
    monkeypatch.setattr("game.desktop.windows.desktop_density", lambda: 1.5)
    assert opening_size(None, None, desktop_size()) == (1264, 640)


def test_a_screen_that_was_left_is_collected_at_once(player, monkeypatch):
    for changes_the_whole_process in ("freeze", "set_threshold"):
        monkeypatch.setattr(gc, changes_the_whole_process, lambda *_: None)
    collector = Collector()
    player.open("hanoi")
    collector.after_a_frame(player.app)
    towers = weakref.ref(player.app.screen)
    player.open("rings")
    player.keys("H")
    collector.after_a_frame(player.app)
    assert towers() is None

"""Nothing is clipped or on top of anything else, at any size."""

from random import Random

import pygame
import pytest

from game.rings.rules import format_board
from game.scenes.rings.lesson import Lesson
from tools.hint_shares import completable_boards, dead_boards, hint_for
from tools.reader import layout_faults

# A command, and then keys. A number after ~ is seconds to wait.
SCREENS = [
    ("", ""),
    ("", "F1"),
    ("hanoi 10", "A C H"),
    ("hanoi 10", "A C A C"),
    ("hanoi 2", "A B A C B C"),
    ("hanoi", "F1"),
    ("race 7", "S"),
    ("race 7", "Space ~4 A C"),
    ("race", "Space ~1 Space"),
    ("race", "F1"),
    ("race", "Space ~4 A C A B C B A C B A B C A C"),
    ("race --rival machine", "Space ~3 A B B A A B B A A B B A A B ~3"),
    ("rings", ""),
    ("rings", "F1"),
    ("rings", "H H"),
    ("rings", "8 3 7 1 6 4 5 2 9"),
    ("rings", "S S"),
    ("rings 7", "1 3 1 2 1 1 1 0 9 8 7 6 5 4 3 2 1 Enter"),
    ("rings 7", "N"),
    ("rings 7", "S S"),
    ("watch 1", "→"),
    ("watch 5 --at 11", ""),
    ("watch 12 --at 2049", ""),
    ("watch 64 --at 2^64-1", "→"),
    ("watch 64", "W → → →"),
    ("watch 64", "G 9 e 2 9 Enter"),
    ("watch", "F1"),
    ("legend", "Space"),
    ("legend", "End"),
]


@pytest.mark.parametrize(("command", "keys"), SCREENS)
def test_every_screen_fits_at_every_shape(new_player, command, keys):
    player = new_player(fps=4)
    player.open(*command.split())
    for key in keys.split():
        player.wait(float(key[1:])) if key[0] == "~" else player.keys(key)
    player.wait(3)
    for size in ((800, 500), (800, 1100), (1280, 720), (1900, 500), (2560, 1440)):
        player.resize(*size)
        assert layout_faults(player) == [], size


def test_every_page_of_a_hint_fits_in_the_smallest_window(player):
    rng = Random(1)
    boards = [*dead_boards(1), *rng.sample(completable_boards(), 300)]
    lessons = [Lesson(hint_for(board)) for board in boards if 0 in board]
    pages = [(lesson, index) for lesson in lessons for index in range(len(lesson.pages))]
    pages.sort(key=lambda page: -len(" ".join(page[0].pages[page[1]].paragraphs)))
    player.open("rings")
    for lesson, lesson.index in pages[:40]:
        player.scene.activity = lesson
        assert layout_faults(player) == [], format_board(lesson.hint.board)


def test_drawing_only_what_changed_gives_the_whole_picture(player):
    keys = "1 A B A B Space Space Z H Esc 3 8 3 H H F1 Esc Esc 4 ↑ W → Esc Esc 5 End"
    for key in keys.split():
        player.keys(key)
        player.wait(0.1)
        patched = player.window.surface.get_view("0").raw
        player.app.canvas.clear()
        player.send(pygame.WINDOWEXPOSED)
        assert patched == player.window.surface.get_view("0").raw, key


def test_a_still_screen_is_not_drawn_again(player):
    player.open("hanoi")
    player.wait(1)
    last_frame = player.app.canvas.stamps
    player.wait(5)
    assert player.app.canvas.stamps is last_frame and not player.app.is_busy


def test_a_flying_disk_passes_through_no_peg(new_player):
    player = new_player(fps=100)
    player.open("hanoi", "5", "--auto")
    layout = player.scene.layout
    for _ in range(400):
        player.wait(0.01)
        for across, height in player.scene.spots(layout, 0).values():
            assert across == round(across) or height >= layout.clear - 1e-6


@pytest.mark.parametrize(
    ("command", "keys"), [("hanoi 1", "AC"), ("hanoi CA", "AC"), ("rings", "837164529")]
)
def test_reduce_motion_leaves_nothing_moving(player, command, keys):
    player.open(*command.split())
    player.type(keys)
    assert player.scene.is_moving
    player.click("Help", "Reduce motion: off")
    player.relaunch(*command.split())
    player.type(keys)
    assert not player.scene.is_moving


@pytest.mark.parametrize("command", ["", "hanoi", "race", "rings", "watch --at 3", "legend"])
def test_tab_reaches_every_button(player, command):
    player.open(*command.split())
    reached = set()
    for _ in player.labels:
        player.keys("Tab")
        reached.add(player.scene.focused)
    assert len(reached - {None}) == len(player.labels)


def test_enter_presses_the_focused_button_and_space_never_does(player):
    player.open("hanoi")
    player.keys("Tab", "Tab", "Tab", "Enter")
    assert "7 moves to go" in player.text
    player.keys("Space")
    assert "Stop solver" in player.labels


def test_closing_the_window_ends_the_game(player):
    player.send(pygame.WINDOWCLOSE)
    assert not player.app.running

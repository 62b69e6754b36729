"""How screens are drawn. `tests/languages` checks that each one fits at every size."""

import pickle
from itertools import pairwise
from random import Random

import pygame
import pytest

from game.parts.actions import to_menu
from game.parts.coach.panel import coach_panel
from game.parts.frame import beside
from game.rings.coach.pages import Kind
from game.rings.rules import Put
from game.ui.layout import lay_out
from tests.rings.boards import dead_boards, live_boards, placed_by_hand, sampled_boards
from tests.rings.listener import view_of
from tests.screens.every_screen import tab_to
from tools.reader import layout_faults, read


@pytest.mark.parametrize(("size", "least"), [((1280, 720), 18), ((820, 1100), 18)])
def test_every_page_of_a_hint_or_a_proof_fits_in_large_text(player, size, least):
    rng, views = Random(1), []
    puzzles = [*rng.sample(live_boards(), 30), *rng.sample(list(dead_boards(1)), 4)]
    for dead in (False, True):
        puzzles += sampled_boards(7, 15, mixed=True, dead=dead)
    for mode in map(placed_by_hand, puzzles):
        mode.press_hint()
        while mode.page and mode.page.kind is not Kind.DONE:
            page = mode.page
            views.append(view_of(mode))
            if page.kind in (Kind.ASK, Kind.PICK, Kind.WORK):  # with a wrong answer in a box
                wrong = (
                    n
                    for n in page.working.tray
                    if all(n not in dict(way).values() for way in page.equation.ways)
                )
                if number := next(wrong, None):
                    mode.play((Put(page.asked_area, number),))
                    views.append(view_of(mode))
            mode.prove() if page.can_be_proved and not page.reply else mode.press_hint()
    player.resize(*size)
    player.open("rings")
    canvas, frame = player.app.canvas, player.scene.frame
    for view in views:
        body = beside(canvas, player.rings.node(), coach_panel(player.app, view), under=0.8)
        layout = lay_out(frame.around("Rings", body, [to_menu(player.app)]), canvas, {})
        sentences = [each for each in layout.placed if each.within.announced and each.lines]
        assert not layout.viewports and not layout.crowded
        assert min(each.size for each in sentences if each.node.size == 26) >= least


def test_drawing_only_what_changed_gives_the_whole_picture(player):
    keys = "1 A B A B Space Space Z H Esc 3 8 3 H H F1 Esc Esc 4 ↑ W → Esc Esc 5 End"
    for key in keys.split():
        player.keys(key)
        player.wait(0.1)
        patched = player.picture.get_view("0").raw
        player.app.canvas.clear()
        player.send(pygame.WINDOWEXPOSED)
        assert patched == player.picture.get_view("0").raw, key


def test_a_still_screen_is_not_drawn_again(player):
    player.open("hanoi")
    player.wait(1)
    last_frame = player.app.stamps
    player.wait(5)
    assert player.app.stamps is last_frame and not player.app.is_busy


def test_a_flying_disk_passes_through_no_peg(new_player):
    player = new_player(fps=100)
    player.open("hanoi", "5", "--auto")
    layout = player.tower.layout()
    for _ in range(400):
        player.wait(0.01)
        for across, height in player.tower.spots(layout, 0).values():
            assert across == round(across) or height >= layout.clear - 1e-6


@pytest.mark.parametrize(
    ("command", "keys"), [("hanoi 1", "AC"), ("hanoi CA", "AC"), ("rings", "837164529")]
)
def test_reduce_motion_leaves_nothing_moving(player, command, keys):
    player.open(*command.split())
    player.type(keys)
    assert player.scene.is_moving
    player.click("Settings", "Reduce motion: off")
    player.relaunch(*command.split())
    player.type(keys)
    assert not player.scene.is_moving


@pytest.mark.parametrize(
    "command", ["", "climb", "hanoi", "race", "rings", "watch --at 3", "legend"]
)
def test_tab_reaches_every_button(player, command):
    player.open(*command.split())
    reached = set()
    for _ in player.labels:
        player.keys("Tab")
        reached.add(player.scene.focused)
    assert len(reached - {None}) == len(player.labels)


def test_enter_presses_the_focused_button_and_space_never_does(player):
    player.open("hanoi")
    tab_to(player, "Hint")
    player.keys("Enter")
    assert "Disk 3 is the largest" in player.text
    player.keys("Space")
    assert "Stop solver" in player.labels


def test_closing_the_window_ends_the_game(player):
    player.send(pygame.WINDOWCLOSE)
    assert not player.app.running


def test_a_larger_disk_is_wider_and_lies_lower(player):
    player.open("hanoi", "6")
    rects = {line.text: line.ink for line in reversed(read(player).lines)}
    disks = [drawing.rect for drawing in read(player).drawings if drawing.shape == "disk"]
    downwards = sorted(disks, key=lambda rect: rect.top)
    assert len(disks) == 6 and all(a.width < b.width for a, b in pairwise(downwards))
    assert rects["4"].top < rects["5"].top < rects["6"].top


@pytest.mark.parametrize(
    "command",
    ["rings .61...2..", "rings 7", "hanoi CAB", "race 4", "watch --at 1", "watch --at 31"],
)
def test_the_first_frame_is_the_settled_screen(player, command):
    player.launch(*command.split())
    first = player.picture.get_view("0").raw
    player.wait(0.9)
    assert player.picture.get_view("0").raw == first


def test_shift_and_tab_goes_back(player):
    player.open("hanoi")
    player.keys("Tab", "Tab", "Shift+Tab")
    assert player.scene.focused == "Esc"


def test_a_download_offers_its_licences_in_the_help(player, home, monkeypatch):
    player.keys("F1")
    assert "Licences" not in player.labels
    monkeypatch.setattr("game.parts.help.LICENCES", home / "licences.txt")
    (home / "licences.txt").write_text("Theirs")
    player.keys("Esc", "F1", "L")
    assert [file.read_text() for file in player.desk.shown] == ["Theirs"]
    assert layout_faults(player) == []


def test_a_frame_is_a_list_of_plain_values(player):
    player.open("rings")
    assert pickle.loads(pickle.dumps(player.app.stamps)) == player.app.stamps
    assert len(set(player.app.stamps)) > 100

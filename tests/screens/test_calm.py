"""No button takes the player by surprise."""

import pytest

from game.ui import scene
from game.ui.canvas import Measures
from game.ui.tree import Words
from tests.screens.every_screen import SCREENS, go_to


def double_click(player, label, seconds=0.1):
    point = player.where(label)
    player.click(point)
    player.wait(seconds)
    player.click(point)


def test_a_double_click_on_hint_opens_one_page_and_no_solver(player):
    player.open("hanoi")
    double_click(player, "Hint")
    assert "is the largest" in player.text and "Auto-solve" in player.labels


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (844, 340)])
@pytest.mark.parametrize(
    ("command", "keys", "label"),
    [
        ("hanoi 3", "", "Hint"),
        ("hanoi 3", "H H B", "C"),
        ("race 3 --rival monk", "Space ~4 A C A B C B A C B A B C A C", "Next rival"),
        ("rings HW2G-BGVA", "H H", "Show me"),
    ],
)
def test_a_double_click_does_what_one_click_does(new_player, home, size, command, keys, label):
    ends = []
    for name, press in (("once", lambda player, it: player.click(it)), ("twice", double_click)):
        player = new_player(home / name, size)
        go_to(player, command, keys)
        press(player, label)
        ends.append((player.title, player.labels))
    assert ends[0] == ends[1]


def test_even_a_slow_double_click_costs_no_star(player):
    player.resize(360, 640)
    go_to(player, "rings HW2G-BGVA", "H")
    double_click(player, "Why?", 0.45)
    assert "Show me" in player.labels


def test_a_double_click_on_a_dialog_does_not_reach_the_board_under_it(player):
    player.resize(360, 640)
    player.open("hanoi")
    player.click("…")
    player.wait(0.4)
    double_click(player, "Scramble")
    assert player.tower.hold is None and player.scene.frame.message is None


def test_the_smallest_phone_shows_the_sums_of_five_rings(player):
    player.resize(320, 568)
    player.open("rings")
    assert "A + B" in player.text


def words_in_view(player):
    texts = [each for each in player.scene.layout.placed if isinstance(each.node, Words)]
    return [each.node.text for each in texts if each.shown.height > each.size]


def test_with_large_text_a_card_opens_at_its_reason_and_then_at_its_reply(player):
    player.resize(360, 640)
    player.set_text_size(200)
    go_to(player, "rings HW2G-BGVA", "H H")
    first = words_in_view(player)
    assert not any(text.startswith("Find two") for text in first)
    player.keys("↓", "↓", "↓", "↓", "↓", "↓")
    assert any(text.startswith("Find two") for text in words_in_view(player))
    player.drag(3, "D")
    assert any(text.startswith("You tried 3") for text in words_in_view(player))


@pytest.mark.parametrize("command", ["hanoi 4", "rings HW2G-BGVA", "rings", "learn 4", "learn 9"])
def test_gold_is_on_one_button_at_most_and_never_on_one_that_gives_help_away(player, command):
    player.open(*command.split())
    for _ in range(12):
        gold = [action for action in player.scene.actions() if action.primary]
        assert len(gold) <= 1
        assert not any(a.cost or a.label in ("Show me", "Hint", "Tell me the sum") for a in gold)
        player.keys("H")


@pytest.mark.parametrize(("command", "keys"), SCREENS)
def test_a_button_that_refuses_says_why_in_view(new_player, command, keys):
    player = new_player(fps=2)
    go_to(player, command, keys)
    shown, canvas = player.scene, player.app.canvas
    for size in ((1280, 720), (800, 500), (360, 640), (844, 340)):
        canvas.resize(Measures(size))
        shown.arrange(canvas)
        for action in [button.action for button in shown.buttons() if button.action.refusal]:
            shown.perform(action)
            shown.arrange(canvas)
            texts = [each for each in shown.layout.placed if isinstance(each.node, Words)]
            assert any(
                each.node.text == action.refusal and each.shown.height > each.rect.height - 1
                for each in texts
            ), (size, action.label)


def test_the_speed_shows_only_while_the_solver_runs(player):
    player.open("hanoi", "5")
    assert "Faster" not in player.labels
    player.click("Auto-solve")
    assert "Faster" in player.labels


def test_a_clock_that_ticks_is_laid_out_once_a_second_and_a_still_screen_never(player, monkeypatch):
    layouts, lay_out = [], scene.lay_out
    monkeypatch.setattr(scene, "lay_out", lambda *given: layouts.append(1) or lay_out(*given))
    player.open("hanoi")
    layouts.clear()
    for x in range(100, 1200, 50):
        player.point_at((x, 680))
        player.wait(0.1)
    assert layouts == []
    player.keys("A", "C")
    layouts.clear()
    for _ in range(30):
        player.wait(0.1)
    assert len(layouts) == 3


@pytest.mark.parametrize("command", ["hanoi 6 --auto", "race 3", "climb", "duel", "watch 6"])
def test_while_pieces_move_the_words_are_never_behind_the_game(new_player, command):
    player = new_player(fps=20)
    player.open(*command.split())
    if not player.scene.is_moving:
        player.keys("Space")
    for _ in range(90):
        player.nanoseconds += 10**9 // 20
        player.frame()
        drawn = player.scene.layout
        player.scene.arrange(player.app.canvas)
        assert player.scene.layout is drawn

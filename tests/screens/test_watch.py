import pygame
import pytest


def test_it_opens_stopped_after_a_move_with_its_stack_and_its_list(player):
    player.open("watch", "--at", "10")
    player.wait(2)
    assert player.title == "Towers & Rings: Watch, 5 disks, move 10"
    for words in ("5 disks A → C", "4 disks A → B", "3 disks C → B", "10 disk 2  C → A"):
        assert words in player.text
    assert "TIME LEFT 21 seconds" in player.text


def test_stepping_playing_and_the_two_ends(player):
    player.open("watch")
    for keys, move in (("→ → ←", 1), ("End", 31), ("Home", 0), ("Space", 2), ("↓ ↓", 2), ("", 3)):
        player.keys(*keys.split())
        player.wait(2)
        assert player.scene.playback.number == move


def test_the_fastest_speed_finishes_64_disks_within_a_minute(player):
    player.open("watch", "64")
    assert "585 billion years" in player.text
    player.keys(*["↑"] * 20, "Space")
    player.wait(20)
    assert player.title.endswith("move 18446744073709551615")


def test_the_title_changes_at_most_four_times_a_second(new_player):
    player = new_player(fps=100)
    player.open("watch", "30")
    player.keys(*["↑"] * 6, "Space")
    titles = set()
    for _ in range(100):
        player.wait(0.01)
        titles.add(player.window.native.title)
    assert 2 <= len(titles) <= 5


def test_go_to_move_by_keyboard_and_by_mouse(player):
    player.open("watch", "64")
    player.keys("G", *"2^64", "Enter")
    assert "must be from 0 to 18,446,744,073,709,551,615" in player.text
    player.keys("Backspace", "3", "Enter")
    assert player.title.endswith("move 9223372036854775808")
    player.click("Go to move", "1", "e", "6", "Go")
    assert player.title.endswith("move 1000000")


def test_a_sign_is_typed_by_its_text_and_not_by_the_digit_on_its_key(player):
    player.open("watch")
    player.keys("G", "2", "Shift+6")
    player.send(pygame.TEXTINPUT, text="^")
    player.keys("4", "Enter")
    assert player.title.endswith("move 16")


def test_dragging_the_timeline(player):
    player.open("watch", "64")
    bar = player.scene.timeline.bar
    player.drag(bar.midleft, bar.center)
    assert player.scene.playback.number / 2**64 == pytest.approx(0.5, abs=0.002)
    player.drag(bar.center, (9999, 0))
    assert player.scene.playback.at_end


def test_the_list_scrolls_and_a_click_goes_to_that_move(player):
    player.open("watch")
    row = player.scene.move_list.rect.center
    number = player.scene.move_list.number_at(row)
    player.point_at(row)
    player.send(pygame.MOUSEWHEEL, y=-2)
    player.click(row, row)
    assert player.title.endswith(f"move {number + 6}")


def test_pointing_at_a_call_lights_its_disks(player, monkeypatch):
    lit = []
    monkeypatch.setattr(
        "game.screens.watch.screen.draw_disks", lambda *_, **how: lit.append(how["lit"])
    )
    player.open("watch", "--at", "10")
    player.point_at("Call 2")
    assert (lit[0], list(lit[-1])) == (None, [1, 2, 3])


def test_a_deep_stack_folds_in_the_middle(player):
    player.open("watch", "64", "--at", "1")
    stack = player.scene.call_stack
    assert len(stack.rows) + stack.folded == 64
    for words in ("64 disks A → C", f"{stack.folded} more calls", "1 disk A → B"):
        assert words in player.text


def test_the_proof_ends_in_the_count_and_leaves_the_solver_where_it_was(player):
    player.open("watch", "--at", "10")
    player.click("Why it works", "Next", "Next", "Next")
    assert "15 + 1 + 15 = 31" in player.text and "2ⁿ − 1" in player.text
    player.click("Done")
    assert player.title.endswith("move 10")


def test_a_sum_too_long_for_a_line_breaks_between_its_numbers(player):
    player.open("watch", "64")
    player.keys("W", "→", "→", "→")
    assert f"{2**63 - 1:,} + 1 + {2**63 - 1:,} = {2**64 - 1:,} moves" in player.text


def test_taking_over_opens_towers_here_and_sets_no_record(player):
    player.open("watch", "11")
    player.click("Take over")
    assert "up to 10 disks" in player.text
    for move, position in (("3", "BBA"), ("0", "AAA")):
        player.open("watch", "3", "--at", move)
        player.click("Take over")
        assert player.position == position
        player.finish_tower()
    assert not player.records.towers


def test_the_legend_counts_on_and_the_menu_agrees(player):
    player.open("legend")
    assert player.title == "Towers & Rings: Legend"
    for words in ("47,336,400,000", "18,446,744,026,373,151,615", "584,542,044,590 years"):
        assert words in player.text
    player.wait(3)
    assert "47,336,400,003" in player.text
    player.keys("Esc")
    assert "47,336,400,003" in player.text


def test_the_end_of_the_world_and_back_to_today(player):
    player.open("legend")
    player.drag(player.scene.timeline.bar.center, (9999, 0))
    assert "65th disk" in player.text
    player.click("Today")
    assert "47,336,400,000" in player.text


def test_the_monks_work_on_while_the_game_is_closed(player):
    player.wait(3)
    player.app.close()
    player.nanoseconds += 1000 * 10**9
    player.launch()
    assert "47,336,401,003" in player.text

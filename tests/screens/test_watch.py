import pygame
import pytest

from game.hanoi.calls import Line
from game.words.watch import program_line
from tests.screens.every_screen import tab_to
from tools.reader import read


def test_it_opens_stopped_after_a_move_with_its_stack_and_its_list(player):
    player.open("watch", "--at", "10")
    player.wait(2)
    assert player.title == "Towers & Rings: Watch, 5 disks, move 10"
    for words in ("move(5, A, C, B)", "move(4, A, B, C)", "move(3, C, B, A)", "10 disk 2  C → A"):
        assert words in player.text
    assert "TIME LEFT 21 seconds" in player.text


def test_stepping_playing_and_the_two_ends(player):
    player.open("watch")
    for keys, move in (("→ → ←", 1), ("End", 31), ("Home", 0), ("Space", 2), ("↓ ↓", 2), ("", 3)):
        player.keys(*keys.split())
        player.wait(2)
        assert player.scene.playback.moves_made == move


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
    player.drag(bar.mid_left, bar.centre)
    assert player.scene.playback.moves_made / 2**64 == pytest.approx(0.5, abs=0.002)
    player.drag(bar.centre, (9999, 0))
    assert player.scene.playback.at_end


def test_the_list_scrolls_and_a_click_goes_to_that_move(player):
    player.open("watch")
    number, row = 3, player.where("Move 3: disk 1  C → B")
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
    player.point_at("move(3, C, B, A) at step 49")
    assert (lit[0], list(lit[-1])) == (None, [1, 2, 3])


def calls_shown(player):
    return [label.partition(" at ")[0] for label in player.labels if label.startswith("move(")]


def test_by_call_goes_down_to_the_base_case_and_back_up(player):
    player.open("watch", "1", "--by-call")
    places = [player.title.partition("disk, ")[2]]
    for _ in range(9):
        player.keys("→")
        places.append(player.title.partition("disk, ")[2])
    moves, depths = "0000011111", "0122112210"
    assert places == [f"move {m}, depth {d}" for m, d in zip(moves, depths, strict=True)]
    assert "No call is open" in player.text and player.button("Step").action.refusal
    player.keys(*"←" * 9)
    assert "No call has begun" in player.text and player.button("Back").action.refusal


@pytest.mark.parametrize("stepping", [[], ["--by-call"]])
def test_after_the_last_move_no_call_is_open(player, stepping):
    player.open("watch", "3", "--at", "7", *stepping)
    assert "No call is open" in player.text and "source – target –" in player.text


def test_switching_keeps_the_place(player):
    player.open("watch", "3", "--at", "2")
    player.keys("V")
    assert player.title.endswith("3 disks, move 2, depth 2")
    player.keys("→", "V")
    assert player.title.endswith("3 disks, move 2")
    player.keys("V")
    assert player.title.endswith("3 disks, move 2, depth 3")
    player.keys("V", "→", "V")
    assert player.title.endswith("3 disks, move 3, depth 3")


def test_play_and_the_timeline_go_by_steps(player):
    player.open("watch", "3", "--by-call")
    player.keys("Space")
    player.wait(4)
    assert player.scene.playback.moment.step == 4 and "1 step a second" in player.text
    bar = player.scene.timeline.bar
    player.keys("Space")
    player.click((bar.left + bar.width * 23 / 45, bar.centre_y))
    assert player.title.endswith("move 4, depth 1")


def test_the_program_and_the_values_are_shown_and_the_roles_trade_places(player):
    def roles_from_the_left():
        player.wait(1)
        floor = player.scene.move_list.rect.bottom * player.app.canvas.scale
        left = [
            line
            for line in read(player).lines
            if line.ink.top > floor and line.ink.left < 480 and line.ink.top < floor + 70
        ]
        labels = [line for line in left if line.text in ("source", "target", "spare")]
        return [line.text for line in sorted(labels, key=lambda line: line.ink.left)]

    player.open("watch", "3", "--by-call")
    assert " ".join(program_line(line, 3).strip() for line in Line) in player.text
    player.keys("→")
    assert roles_from_the_left() == ["source", "spare", "target"]
    player.keys("→")
    assert roles_from_the_left() == ["source", "target", "spare"]
    assert "n 2 source A target B spare C" in player.text


def test_a_call_is_reached_by_the_mouse_and_by_the_keyboard(player):
    player.open("watch", "3", "--by-call")
    assert len(calls_shown(player)) == 7
    player.click("move(2, B, C, A) at step 24")
    assert player.title.endswith("move 4, depth 2")
    tab_to(player, "move(1, A, C, B) at step 3")
    player.keys("Enter")
    assert player.title.endswith("move 0, depth 3")


def test_a_large_tree_shows_its_open_path_and_counts_the_moves_in_its_folds(new_player):
    player = new_player(size=(1280, 720))
    player.open("watch", "10", "--at", "513")
    open_calls = [f"move({call.n}," for call in player.scene.playback.moment.stack]
    assert len(open_calls) == 10 and all(call in player.text for call in open_calls)
    assert all(f"{2**n - 1} moves" in player.text for n in range(2, 10))
    player.open("watch", "64", "--at", "1", "--by-call")
    assert "+55 calls" in player.text and "2⁶³ − 1 moves" in player.text
    tab_to(player, next(label for label in player.labels if label.startswith("move(63, B")))
    player.keys("Enter")
    assert player.title.endswith(f"move {2**63}, depth 2")


def test_what_is_hidden_shows_only_when_it_is_stepped(player):
    player.open("watch", "3", "--at", "3")
    player.keys("X")
    assert "disk 3" not in player.text and "move(2, B, C, A)" not in player.text
    assert player.text.count("?") == 4 + 3  # moves in the list, and calls
    player.keys("→", "→")
    assert "disk 3  A → C" in player.text and "move(2, B, C, A)" in player.text


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("watch 4 --at 6 --by-call", ""),
        ("watch 5 --at 9", ""),
        ("watch 7 --at 1", ""),
        ("watch 19 --at 1", ""),
        ("watch 64 --at 2^64-2", ""),
        ("watch 64", "W → → →"),
        ("legend", ""),
        ("legend", "End"),
    ],
)
def test_what_a_class_must_read_is_large_and_grows_with_the_window(new_player, command, keys):
    player = new_player()
    player.open(*command.split())
    player.keys(*keys.split())
    for width, height in ((1280, 720), (1920, 1080)):
        player.resize(width, height)
        canvas = player.app.canvas
        buttons = [b for b in player.scene.buttons() if not b.action.label.startswith("move(")]
        for line in read(player).lines:
            x, y = canvas.from_window(line.ink.centre)
            is_on_a_button = any(button.rect.holds((x, y)) for button in buttons)
            if 80 < y < 640 and not is_on_a_button and not line.text.isdigit():
                assert line.size >= 20 * canvas.scale, line.text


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


def test_the_legend_is_reached_from_watch_and_counts_on(player):
    player.open("watch")
    player.click("The legend")
    assert player.title == "Towers & Rings: Legend"
    for words in ("47,336,400,000", "18,446,744,026,373,151,615", "584,542,044,590 years"):
        assert words in player.text
    player.wait(3)
    assert "47,336,400,003" in player.text


def test_the_end_of_the_world_and_back_to_today(player):
    player.open("legend")
    player.drag(player.scene.timeline.bar.centre, (9999, 0))
    assert "65th disk" in player.text
    player.click("Today")
    assert "47,336,400,000" in player.text


def test_the_monks_work_on_while_the_game_is_closed(player):
    player.keys("5")
    player.wait(3)
    player.app.close()
    player.nanoseconds += 1000 * 10**9
    player.launch("legend")
    assert "47,336,401,003" in player.text

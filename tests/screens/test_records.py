import json

import pytest

from game.modes.records import Records


@pytest.fixture(autouse=True)
def some_records(player):
    player.start_race("3", "novice")
    player.finish_tower(0.5)
    player.open("hanoi", "2")
    player.finish_tower(1)
    player.start_climb()
    player.finish_tower()
    player.lose_climb()
    player.keys(*"zed", "Esc")
    player.click("Records")


def test_they_are_all_on_one_screen(player):
    for words in (
        "ZED floor 2 15 Jan 2027 · TEST 650",
        "3 in 0:02.0",
        "0:03.5",
        "0 of 4 solutions",
    ):
        assert words in player.text


def test_start_afresh_clears_them_and_keeps_the_old_save_beside_the_new(player, home):
    player.keys("M")
    player.click("Start afresh")
    assert "save-earlier.json" in player.text
    player.relaunch("hanoi")
    assert player.records == Records() and player.position == "AAA"
    assert player.profile.settings.muted
    kept = json.loads((home / "save-earlier.json").read_bytes())
    assert [climb["initials"] for climb in kept["records"]["top_ten"].values()] == ["ZED"]


def test_starting_afresh_can_be_undone(player):
    before = player.records
    player.keys("X", "Z")
    player.relaunch()
    assert player.records == before != Records()


def test_another_window_does_not_bring_the_old_records_back(player, new_player):
    player.wait(1)
    other = new_player()
    player.keys("X")
    other.open("hanoi", "1")
    other.finish_tower()
    other.relaunch()
    assert list(other.records.towers) == [1] and not other.records.top_ten


def test_nothing_is_cleared_if_no_copy_can_be_kept(player, home):
    (home / "save.json").write_text('{"version": 99}')
    player.keys("X")
    assert "Nothing was cleared" in player.text and player.records.top_ten


@pytest.mark.parametrize("when", ["before", "after"])
def test_undoing_it_keeps_what_another_window_set(player, new_player, when):
    player.wait(1)
    other = new_player()
    if when == "after":
        player.keys("X")
    other.open("hanoi", "1")
    other.finish_tower()
    other.app.close()
    player.keys("X") if when == "before" else player.wait(6)
    player.keys("Z")
    player.relaunch()
    assert {1, 2} <= set(player.records.towers) and player.records.top_ten
    assert {"A", "AA"} <= {game.start for game in player.profile.towers.history.games}

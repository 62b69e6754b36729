"""Several players on one device, and their files."""

import json
from pathlib import Path

import pygame
import pytest

from game.modes.records import Records

OLD_SAVE = Path(__file__).parent.parent / "saving" / "files" / "version-3.json"
ASKING = "Towers & Rings: Players"


def add(player, name):
    player.keys("P", "N")
    player.send(pygame.TEXTINPUT, text=name)
    player.keys("Enter")


def solve_tower(player, disks):
    player.open("hanoi", str(disks))
    player.finish_tower()
    player.open()
    player.wait(1)


def remove(player, name):
    player.click(f"Rename or remove {name}", "Remove")
    player.wait(0.4)


def names(player):
    player.app.players.look()
    return [each.name for each in player.app.players.here]


def towers_of(player, name):
    player.app.players.look()
    return sorted(player.app.players.named(name).save.records.towers)


@pytest.fixture
def two(player):
    add(player, "Fox")
    solve_tower(player, 1)
    add(player, "Owl")
    solve_tower(player, 2)
    return player


@pytest.fixture
def file_of(new_player, tmp_path_factory):
    """From another device."""

    def play_and_save(name, disks, home=None):
        pupil = new_player(home or tmp_path_factory.mktemp("elsewhere"))
        pupil.launch("--player", name)
        solve_tower(pupil, disks)
        pupil.keys("R", "F")
        return max(pupil.desk.folder.iterdir(), key=lambda file: len(file.name))

    return play_and_save


def test_someone_who_plays_alone_is_never_asked_and_keeps_the_old_save(player, home):
    (home / "save.json").write_bytes(OLD_SAVE.read_bytes())
    player.launch("hanoi")
    assert "Towers," in player.title
    records = player.records.copy()
    player.open()
    add(player, "Fox")
    assert player.records == Records() and "Player: Fox" in player.labels
    player.relaunch()
    player.click("No name yet")
    assert player.records == records and player.app.players.slot == "save"


def test_with_several_the_game_asks_and_then_goes_on_to_the_command(two):
    two.relaunch("hanoi", "CAB")
    assert two.title == ASKING
    two.keys("Esc")
    two.click("Fox")
    assert two.position == "CAB" and list(two.records.towers) == [1]
    two.relaunch("hanoi", "--player", "  oWL ")
    assert two.position == "CC" and names(two) == ["Fox", "Owl"]


def test_each_has_their_own_settings(two):
    two.keys("M", "P", "1")
    assert two.profile.player.name == "Fox" and not two.profile.settings.muted
    two.relaunch("--player", "Owl")
    assert two.profile.settings.muted


@pytest.mark.parametrize(
    ("typed", "refusal"), [(" fOX", "Fox is taken"), ("  ", "needs at least one"), ("x" * 21, "20")]
)
def test_a_name_that_will_not_do_is_refused_with_the_cause(two, typed, refusal):
    two.keys("P", "N")
    two.send(pygame.TEXTINPUT, text=typed)
    if len(typed) <= 20:
        two.keys("Enter")
    assert refusal in two.text and names(two) == ["Fox", "Owl"]


def test_a_name_is_typed_in_its_own_case_or_tapped_or_suggested(player):
    player.keys("P", "N", *"mo", "Enter")
    player.keys("P", "N")
    player.click(*"ANN", "Add a space", "B", "OK")
    player.keys("P", "N")
    suggestion = next(label for label in player.labels if label.startswith("Use the name"))
    player.click(suggestion)
    assert set(names(player)) == {"mo", "Ann B", suggestion.split()[-1]}


def test_a_renamed_player_keeps_everything(two):
    two.keys("P")
    two.click("Rename or remove Fox", "Rename")
    two.keys(*"elk", "Enter")
    assert names(two) == ["elk", "Owl"] and towers_of(two, "Elk") == [1]


@pytest.mark.parametrize(("signed", "offered"), [("FOX", "ELK"), ("ZZ", "ZZ")])
def test_initials_follow_a_new_name_unless_others_were_chosen(player, signed, offered):
    add(player, "Fox")
    player.profile.climb.initials = signed
    player.keys("P")
    player.click("Rename or remove Fox", "Rename")
    player.keys(*"elk", "Enter")
    player.relaunch()
    assert player.profile.climb.initials == offered


def test_there_is_room_for_sixty_and_for_sixty_who_were_removed(player, home):
    for number in range(121):
        who = {"id": f"{number:016x}", "name": f"P{number}", "removed": max(0, number - 59)}
        (home / f"player-{who['id']}.json").write_text(json.dumps({"version": 4, "player": who}))
    player.launch()
    player.keys("N")
    assert "room for 60 players" in player.text
    remove(player, "P0")
    removed = [each.name for each in player.app.players.removed]
    assert len(removed) == 60 and removed[0] == "P0" and "P60" not in removed
    assert "P60" not in (home / f"player-{60:016x}.json").read_text()


def test_removing_is_undone_even_after_a_restart(two):
    two.keys("P")
    remove(two, "Owl")
    assert two.title == ASKING and "← Menu" not in two.labels
    two.relaunch()
    assert "Player: Fox" in two.labels
    two.keys("P", "Z", "Enter")
    assert names(two) == ["Fox", "Owl"] and towers_of(two, "Owl") == [2]


def test_one_who_comes_back_to_a_taken_name_is_asked_for_another(two):
    two.keys("P")
    remove(two, "Fox")
    two.keys("N", *"fox", "Enter", "P", "Z", "Enter")
    assert "Another player here is called Fox" in two.text
    two.keys(*"cub", "Enter")
    assert towers_of(two, "cub") == [1] and towers_of(two, "fox") == []


def test_another_window_never_brings_back_a_removed_player(two, new_player):
    other = new_player()
    other.launch("hanoi", "3", "--player", "Fox")
    two.keys("P")
    remove(two, "Fox")
    other.keys("A", "C")
    other.wait(1)
    assert other.title == ASKING
    other.app.close()
    assert names(two) == ["Owl"]


def test_players_last_in_memory_where_nothing_can_be_saved(new_player, home):
    (home / "a file").touch()
    player = new_player(home / "a file" / "folder")
    add(player, "Fox")
    solve_tower(player, 1)
    add(player, "Owl")
    player.keys("P", "1")
    assert list(player.records.towers) == [1] and player.app.players.troubles


def test_a_file_is_merged_only_into_the_player_with_its_id(two, file_of):
    file = file_of("Fox", 3)
    two.drop(file)
    assert "Another player here is called Fox" in two.text
    two.keys(*"fox2", "Enter")
    assert "added a player: fox2" in two.text
    two.drop(file_of("Fox", 4, home=file.parent.parent))
    assert "were added to fox2" in two.text
    two.drop(file)
    assert "here already" in two.text and "Undo the file" not in two.labels
    assert [towers_of(two, name) for name in ("Fox", "fox2", "Owl")] == [[1], [3, 4], [2]]


def test_on_a_new_device_the_file_s_player_takes_over(player, file_of):
    player.drop(file_of("Hare", 3))
    player.keys("Enter")
    player.relaunch()
    assert "Player: Hare" in player.labels and list(player.records.towers) == [3]


def test_undoing_that_file_leaves_the_device_as_new(player, file_of):
    player.drop(file_of("Hare", 3))
    player.click("Undo the file")
    player.wait(0.1)
    assert "Players" in player.labels and not player.records.towers


def test_adding_a_player_from_a_file_can_be_undone_and_done_again(two, file_of):
    two.drop(file := file_of("Hare", 3))
    two.keys("Z")
    assert names(two) == ["Fox", "Owl"] and not two.app.players.removed
    two.drop(file)
    assert towers_of(two, "Hare") == [3]


def test_an_older_save_asks_whose_it_is(two):
    two.open("hanoi")
    two.drop(OLD_SAVE)
    assert "does not say whose it is" in two.text
    two.click("Fox")
    assert towers_of(two, "Fox") == [1, 3] and towers_of(two, "Owl") == [2]


@pytest.mark.parametrize("plays", ["before the undo", "after it"])
def test_another_window_never_brings_back_a_file_that_was_undone(two, new_player, plays):
    two.drop(OLD_SAVE)
    two.click("Owl")
    other = new_player()
    other.launch("--player", "Owl")
    assert other.records.top_ten
    if plays == "before the undo":
        solve_tower(other, 1)
    two.keys("Z")
    if plays == "after it":
        solve_tower(other, 1)
    other.open("hanoi", "5")
    other.keys("A", "B")
    other.app.close()
    two.relaunch("--player", "Owl")
    assert sorted(two.records.towers) == [1, 2] and not two.records.top_ten
    assert not two.profile.climb.begun
    assert {len(game.start) for game in two.profile.towers.history.games} <= {1, 2, 3, 5}


def test_a_file_that_is_no_save_is_refused_by_name(player, home):
    player.drop(home)
    assert f"{home.name} was not opened" in player.all_text


def test_a_screenshot_never_asks_or_stores(two, home, run, tmp_path_factory):
    two.app.close()
    stored, pictures = {file: file.read_bytes() for file in home.iterdir()}, []
    for flags in ([], ["--player", "owl"], ["--player", "Fox"], ["--player", "New"]):
        picture = tmp_path_factory.mktemp("pictures") / "menu.png"
        assert run("--screenshot", picture, *flags).status == 0
        pictures.append(picture.read_bytes())
    assert pictures[0] == pictures[1] and len(set(pictures)) == 3
    assert stored == {file: file.read_bytes() for file in home.iterdir()}


@pytest.mark.parametrize(
    "command", [["--player", " "], ["--player", "x" * 21], ["--player", "a\0"]]
)
def test_a_bad_name_on_the_command_line_is_refused(run, command):
    status, _, error = run(*command)
    assert status == 2 and "name" in error

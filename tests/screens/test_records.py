import csv
import json
import re
from random import Random

import pygame
import pytest

from game.profile.reading import read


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


def test_a_players_own_are_on_one_page(player):
    for words in ("Best floor 2", "3 in 0:02.0", "0:03.5", "0 of 4 solutions", "Race stars 9"):
        assert words in player.text


def test_the_top_ten_has_the_best_of_every_player_who_is_here(player):
    player.relaunch("--player", "Fox")
    player.start_climb()
    player.climb_to(3)
    player.lose_climb()
    assert "2 ZED" in player.text
    player.keys("Enter", "Esc", "R", "T")
    assert re.search("FOX floor 3 .* ZED floor 2 15 Jan 2027 · TEST 650", player.text)
    player.keys("Esc", "Esc", "P")
    player.click("Rename or remove No name yet", "Remove")
    player.keys("Esc", "R", "T")
    assert "FOX" in player.text and "ZED" not in player.text


def test_progress_is_copied_as_one_plain_line(player):
    player.records.add_first("lesson 1", "lesson 2", "lesson 3 with mistakes", "lesson 7 tried")
    player.click("Copy my progress")
    assert pygame.scrap.get_text() == (
        "Towers & Rings, No name yet, 15 Jan 2027. Lessons done: 1, 2. "
        "Done with several mistakes: 3. Tried and not done: 7. Best floor: 2. "
        "High Temple floor: none. Ring stars: 0. Race stars: 9. Fewest moves: 2 disks in 3."
    )


def test_a_file_is_named_for_its_player_who_is_asked_for_a_name(player):
    player.click("Save to a file")
    player.send(pygame.TEXTINPUT, text="../Zoë/=1")
    player.keys("Enter")
    (file,) = player.desk.folder.iterdir()
    assert file.name == "towers-and-rings-Zoë-1.json" and file.name in player.text
    assert json.loads(file.read_bytes())["player"]["name"] == "../Zoë/=1"


def test_a_file_holds_what_every_window_has_played(player, new_player):
    player.app.players.rename("save", "Owl")
    other = new_player()
    other.open("hanoi", "5")
    other.keys("A", "B")
    other.wait(1)
    player.keys("F")
    (file,) = player.desk.folder.iterdir()
    assert read(file.read_bytes(), Random()).profile.towers.position == "BAAAA"


def test_forty_files_fill_the_class_table_and_a_bad_one_is_named(player, home, tmp_path_factory):
    folder = tmp_path_factory.mktemp("handed in")
    names = ["=1+1", "+x", "-2", "@a", "007", 'a"b', "Fox", "Fox", *(f"P{n}" for n in range(32))]
    for number, name in enumerate(names):
        save = {"version": 4, "player": {"id": f"{number:016x}", "name": name}}
        save["records"] = {"firsts": {"lesson 1": True, "lesson 2 tried": True}}
        (folder / f"f{number}.json").write_text(json.dumps(save))
    (folder / "essay.doc").write_text("What I did")
    player.wait(1)
    stored = {file: file.read_bytes() for file in home.glob("*.json")}
    player.drop(*sorted(folder.iterdir()))
    assert "40 files are in the table. essay.doc was not opened: it is not a save" in player.text
    player.keys("Enter")
    player.drop((folder / "f0.json").rename(folder / "=f0.json"))
    player.click("Copy for a spreadsheet")
    table = list(csv.DictReader(pygame.scrap.get_text().splitlines(), dialect=csv.excel_tab))
    as_text = ["'=1+1", "'+x", "'-2", "'@a", "'007", *names[5:], "No name yet"]
    assert sorted(row["Name"] for row in table) == sorted(as_text)
    assert "'=f0.json" in [row["From"] for row in table]
    fox = next(row for row in table if row["From"] == "f6.json")
    assert [fox[f"Lesson {number}"] for number in (1, 2, 3)] == ["done", "tried", ""]
    player.app.close()
    assert stored == {file: file.read_bytes() for file in home.glob("*.json")}

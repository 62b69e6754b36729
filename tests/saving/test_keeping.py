"""When the save is written, and what happens when others use it too."""

import errno
import json
import os
import signal
import stat
import sys
from pathlib import Path
from random import Random

import pygame
import pytest

from game.app.app import App
from game.cli import main
from game.desktop.storage import FileStorage, saves_folder
from game.desktop.worker import Worker
from game.profile.keeper import Keeper
from game.words.saving import notice

VERSION_1 = (Path(__file__).parent / "files/version-1.json").read_bytes()
LAST_GOOD = "save-last-good.json"


def open_save(home):
    return Keeper(FileStorage(home / "save.json", patience=0), Random(1))


def save(keeper):
    keeper.save_now()


def notices(player):
    return [notice(trouble) for trouble in player.keeper.troubles]


def names(folder):
    return sorted(file.name for file in folder.iterdir())


def test_a_version_1_game_goes_on_and_a_copy_of_its_file_is_kept(home, new_player):
    (home / "save.json").write_bytes(VERSION_1)
    player = new_player()
    player.relaunch("hanoi")
    assert player.position == "BCAA" and not notices(player)
    player.keys("Y")
    player.relaunch("hanoi")
    assert player.position == "CCAA"
    assert json.loads((home / "save.json").read_bytes())["version"] == 4
    assert names(home) == [LAST_GOOD, "save-version-1.json", "save.json"]
    assert (home / "save-version-1.json").read_bytes() == VERSION_1


def test_games_history_and_settings_are_on_disk_within_a_second(player):
    player.open("rings")
    player.type("837")
    player.open("hanoi", "4")
    player.keys("A", "B", "A", "C", "Z", "M")
    player.wait(0.99)
    player.launch("hanoi")
    assert player.position == "BAAA" and player.profile.settings.muted
    player.keys("Y")
    assert player.position == "BCAA"
    player.open("rings")
    player.keys("Z")
    assert player.board == "83......."


def test_closing_saves_at_once_and_undo_takes_back_a_game_from_the_command_line(player):
    player.open("hanoi")
    player.keys("A", "C")
    player.relaunch("hanoi", "5")
    assert player.position == "AAAAA"
    player.keys("Z")
    assert player.position == "CAA"


def test_what_was_shown_is_still_known_after_a_restart(player):
    player.open("rings")
    player.keys("S", "S", "Esc")
    player.relaunch("rings")
    player.keys("N", "C")
    player.type("837164529")
    assert player.records.found(9) == {(8, 3, 7, 1, 6, 4, 5, 2, 9): True}


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_a_signal_saves_and_ends_the_game(home, monkeypatch, name):
    def stop_after_the_frame(app, *details):
        frame(app, *details)
        os.kill(os.getpid(), stop)

    frame, stop = App.frame, getattr(signal, name)
    monkeypatch.setattr(App, "frame", stop_after_the_frame)
    pygame.display.init()
    pygame.event.clear()
    before = signal.signal(stop, signal.default_int_handler)
    assert main(["hanoi", "CAB"]) == 0
    assert signal.signal(stop, before) is signal.default_int_handler
    assert open_save(home).profile.towers.position == "CAB"


def test_the_old_file_stands_until_the_new_one_is_whole_on_disk(home, monkeypatch):
    file, seen = home / "save.json", []
    file.write_bytes(VERSION_1)
    keeper, worker = open_save(home), Worker()
    monkeypatch.setattr(os, "fsync", lambda _: seen.append(file.read_bytes()))
    keeper.profile.towers.redo()
    worker.start(lambda: save(keeper))
    worker.wait()
    assert seen[0] == VERSION_1 and open_save(home).profile.towers.position == "CCAA"


def test_a_second_window_keeps_the_better_of_each_record(new_player):
    quick, exact = new_player(), new_player()
    quick.open("hanoi", "2")
    quick.keys("A", "C", "C", "A")
    quick.finish_tower(0.1)
    quick.start_race()
    quick.finish_tower()
    quick.app.close()
    exact.open("hanoi", "2")
    exact.finish_tower(1)
    exact.relaunch()
    assert (exact.records.towers[2].moves, exact.records.towers[2].ticks) == (3, 30)
    assert exact.best_race(3, "monk").stars == 3


@pytest.mark.parametrize("idle_on", ["", "hanoi", "rings"])
def test_an_idle_window_erases_nothing(home, new_player, idle_on):
    (home / "save.json").write_bytes(VERSION_1)
    idle, busy = new_player(), new_player()
    idle.open(*idle_on.split())
    busy.open("rings")
    busy.keys("2", "Esc", "1", "Y", "M")
    busy.app.close()
    idle.wait(6)
    idle.relaunch("rings")
    assert idle.board == "92......." and idle.profile.towers.position == "CCAA"
    assert not idle.profile.settings.muted


def test_when_both_windows_play_undo_leads_back_to_the_other_game(new_player):
    first, second = new_player(), new_player()
    for player, tower in ((first, "CAB"), (second, "BBAA")):
        player.open("hanoi", tower)
        player.app.close()
    first.launch("hanoi")
    assert first.position == "BBAA"
    first.keys("Z")
    assert first.position == "CAB"


def test_the_earliest_first_visit_stands(home):
    early, late = open_save(home), open_save(home)
    for keeper, time in ((early, 100), (late, 200)):
        keeper.profile.seconds_since_first_visit(time)
        save(keeper)
    assert open_save(home).profile.first_visit == 100


def test_losing_the_focus_saves_at_once(player):
    player.open("hanoi", "CAB")
    player.send(pygame.WINDOWFOCUSLOST)
    player.wait(0.02)
    player.launch("hanoi")
    assert player.position == "CAB"


def test_a_damaged_file_is_kept_and_told_of_once_in_plain_words(home, new_player):
    data = VERSION_1.replace(b"AB AC BC", b"AB AB BC")
    (home / "save.json").write_bytes(data)
    (home / "save-unreadable.json").write_text("an earlier one")
    player = new_player()
    assert notices(player) == [
        "Your save was damaged. This could not be read: your game of Towers. The rest is fine. "
        "The damaged file is kept as save-unreadable-2.json."
    ]
    player.relaunch()
    assert player.records.towers and not notices(player)
    assert (home / "save-unreadable-2.json").read_bytes() == data
    assert (home / "save-unreadable.json").read_text() == "an earlier one"


DAMAGES = {
    "a missing comma": lambda data: data.replace(b",", b"", 1),
    "cut short": lambda data: data[:500],
    "empty": lambda data: b"",
    "spaces": lambda data: data[:40] + b" " * 900_000 + b"x",
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_save_that_is_not_json_gives_way_to_the_last_good_one(home, new_player, damage):
    file, damaged = home / "save.json", DAMAGES[damage](VERSION_1)
    file.write_bytes(VERSION_1)
    records = open_save(home).profile.records  # it is only opened, and never written
    file.write_bytes(damaged)
    open_save(home)
    assert (home / LAST_GOOD).read_bytes() == VERSION_1
    player = new_player()
    assert "the last good one is open instead" in player.all_text
    player.relaunch("hanoi")
    assert (player.records, player.position, notices(player)) == (records, "BCAA", [])
    assert (home / "save-unreadable.json").read_bytes() == damaged


def test_the_last_good_save_has_the_latest_play(home, player):
    player.open("hanoi", "4")
    player.keys("A", "B")
    player.app.close()
    (home / "save.json").write_text("oops")
    player.launch("hanoi")
    assert player.position == "BAAA"


def test_a_save_that_was_deleted_stays_deleted(home):
    (home / "save.json").write_bytes(VERSION_1)
    open_save(home)
    (home / "save.json").unlink()
    assert not open_save(home).profile.records.towers


@pytest.mark.parametrize("mishap", [Path.unlink, lambda file: file.write_text("oops")])
def test_a_file_that_is_moved_or_hurt_in_mid_game_is_written_whole_again(home, mishap):
    (home / "save.json").write_bytes(VERSION_1)
    keeper = open_save(home)
    mishap(home / "save.json")
    keeper.profile.settings.muted = False
    save(keeper)
    again = open_save(home).profile
    assert again.records == keeper.profile.records and again.towers.position == "BCAA"


@pytest.mark.parametrize("arrives", ["before", "during"])
def test_a_file_from_a_newer_version_is_left_alone(home, new_player, arrives):
    newer = b'{"version": 5, "anything": []}'
    if arrives == "before":
        (home / "save.json").write_bytes(newer)
    player = new_player()
    (home / "save.json").write_bytes(newer)
    player.open("hanoi")
    player.finish_tower(0.5)
    player.app.close()
    (told,) = notices(player)
    assert "newer version" in told and (home / "save.json").read_bytes() == newer


def test_a_notice_is_shown_and_then_goes_away(home, new_player):
    (home / "save.json").write_text("oops")
    player = new_player()
    player.open("hanoi")
    assert "too damaged to open" in player.all_text
    player.wait(13)
    assert "too damaged to open" not in player.all_text


def test_a_folder_that_cannot_be_written_gives_one_notice_and_is_tried_again(home, new_player):
    (home / "file").touch()
    player = new_player(home / "file" / "folder")
    player.open("hanoi")
    player.finish_tower(0.3)
    player.wait(6)
    (told,) = notices(player)
    assert "Nothing can be saved" in told
    (home / "file").unlink()
    player.wait(6)
    player.launch("hanoi")
    assert player.position == "CCC"


def locked_for(monkeypatch, method, tries):
    real, refusals = getattr(Path, method), iter(range(tries))

    def at_first_refuse(*arguments, **options):
        if next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "The file is in use")
        return real(*arguments, **options)

    monkeypatch.setattr(Path, method, at_first_refuse)


def test_a_lock_that_lasts_a_moment_is_waited_for(home, monkeypatch):
    (home / "save.json").write_bytes(VERSION_1)
    locked_for(monkeypatch, "open", 5)
    keeper = open_save(home)
    keeper.profile.towers.redo()
    locked_for(monkeypatch, "replace", 5)
    save(keeper)
    assert not keeper.troubles and open_save(home).profile.towers.position == "CCAA"
    assert names(home) == [LAST_GOOD, "save-version-1.json", "save.json"]


def test_a_file_that_could_not_be_read_at_the_start_is_not_erased_later(home, monkeypatch):
    (home / "save.json").write_bytes(VERSION_1)
    with monkeypatch.context() as patch:
        locked_for(patch, "open", 1000)
        keeper = open_save(home)
    assert "cannot be opened just now" in notice(keeper.troubles[0])
    keeper.profile.settings.reduce_motion = True
    save(keeper)
    again = open_save(home).profile
    assert again.settings.reduce_motion and again.towers.position == "BCAA" and again.records.races


def test_what_a_killed_game_left_behind_is_cleared_away(home):
    for name in ("save-12345.tmp", "save-0a1b2c3d.tmp", "save.lock", "notes.tmp"):
        (home / name).touch()
    FileStorage(home / "save.json", patience=0).tidy()
    assert names(home) == ["notes.tmp"]


def test_the_file_is_in_the_data_folder_unless_another_is_named(home, monkeypatch):
    assert saves_folder() == home
    monkeypatch.delenv("TOWERS_AND_RINGS_HOME")
    assert saves_folder().name == "towers-and-rings"


def test_playing_on_from_a_version_1_file_doubles_none_of_its_games(home):
    (home / "save.json").write_bytes(VERSION_1)
    keeper = open_save(home)
    towers, rings = keeper.profile.towers, keeper.profile.rings
    towers.begin_stack(5)
    rings.begin_empty(4)
    save(keeper)
    reopened = open_save(home).profile
    assert len(reopened.towers.history.games) == len(towers.history.games)
    assert len(reopened.rings.history.games) == len(rings.history.games)


def test_a_full_disk_leaves_no_empty_copies_and_is_tried_again(home, monkeypatch, new_player):
    def fill_the_disk(_, copy):
        copy.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    (home / "save.json").write_bytes(VERSION_1)
    with monkeypatch.context() as patch:
        patch.setattr("game.desktop.storage.copyfile", fill_the_disk)
        player = new_player()
        player.keys("M")
        player.wait(30)
        assert names(home) == [LAST_GOOD, "save.json"] and "storage is full" in notices(player)[0]
    player.wait(6)
    assert names(home) == [LAST_GOOD, "save-version-1.json", "save.json"]
    assert not open_save(home).profile.settings.muted


def test_a_save_that_is_read_only_as_on_windows_leaves_no_drafts(home, monkeypatch):
    def as_on_windows(method):
        def refuse_if_read_only(file, *target):
            if not (*target, file)[0].stat().st_mode & stat.S_IWRITE:
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(file, *target)

        real = getattr(Path, method)
        monkeypatch.setattr(Path, method, refuse_if_read_only)

    keeper = open_save(home)
    keeper.profile.settings.muted = True
    save(keeper)
    (home / "save.json").chmod(stat.S_IREAD)
    as_on_windows("replace")
    as_on_windows("unlink")
    keeper.profile.settings.muted = False
    save(keeper)
    assert keeper.is_behind and names(home) == [LAST_GOOD, "save.json"]


def test_records_that_could_not_be_read_at_the_start_come_in_later(home, monkeypatch, new_player):
    (home / "save.json").write_bytes(VERSION_1)
    player = new_player()
    with monkeypatch.context() as patch:
        locked_for(patch, "open", 31)
        player.launch()
    assert not player.records.races
    player.wait(6)
    assert player.best_race(3, "tortoise").stars == 3

"""The promises about save.json."""

import json
import os
import signal
import sys
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.hanoi import Move, solve
from game.hanoi.play import TowersGame
from game.loop import Loop
from game.rings.rules import Put
from game.saving import schema
from game.saving.store import MOST_BYTES, Store, save_file

VERSION_1 = (Path(__file__).parent / "files/version-1.json").read_bytes()


def kill_and_launch(player, *command):
    player.store.wait()
    player.launch(*command)


def test_a_version_1_file_opens_whole(home, new_player):
    (home / "save.json").write_bytes(VERSION_1)
    player = new_player()
    assert not player.store.notices
    again = json.loads(schema.encode(schema.snapshot(player.store.progress)))
    assert again == json.loads(VERSION_1)
    player.open("hanoi")
    assert player.position == "BCAA"
    player.keys("Y")
    assert player.position == "CCAA"


def test_games_history_and_settings_are_on_disk_within_a_second(player):
    player.open("rings")
    player.type("837")
    player.open("hanoi", "4")
    player.keys("A", "B", "A", "C", "Z", "M")
    player.wait(0.99)
    kill_and_launch(player, "hanoi")
    assert player.position == "BAAA" and "Sound off" in player.labels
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


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_and_ends_the_game(home, monkeypatch, stop):
    def stop_after_the_frame(loop, events):
        frame(loop, events)
        os.kill(os.getpid(), stop)

    frame, handlers = Loop.frame, {s: signal.getsignal(s) for s in (signal.SIGINT, signal.SIGTERM)}
    monkeypatch.setattr(Loop, "frame", stop_after_the_frame)
    pygame.display.init()
    pygame.event.clear()
    try:
        assert main(["hanoi", "CAB"]) == 0
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    assert Store(home / "save.json").progress.towers.game.position == "CAB"


def test_the_old_file_stands_until_the_new_one_is_whole_on_disk(home, monkeypatch):
    file, seen = home / "save.json", []
    file.write_bytes(VERSION_1)
    monkeypatch.setattr(os, "fsync", lambda _: seen.append(file.read_bytes()))
    store = Store(file)
    store.progress.towers.redo()
    store.close()
    assert seen == [VERSION_1]
    assert Store(file).progress.towers.game.position == "CCAA"
    assert list(home.iterdir()) == [file]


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
    assert exact.records.race(3, "monk").stars == 3


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "truncated"),
        (b'{"version": 1, "a\\u0000": 0}', "unknown field"),
        (VERSION_1[:400], "truncated"),
        (b"\xff\xfe{\x00", "utf-8"),
        (b"[" * 100_000, "Expected `object`"),
        (VERSION_1 + b" " * MOST_BYTES, "larger than 1,000,000 bytes"),
        (VERSION_1.replace(b"AB AC BC", b"AB AB BC"), "Disk 2 is larger than disk 1"),
        (VERSION_1.replace(b'"muted": true', b'"muted": 7'), "settings.muted"),
        (VERSION_1.replace(b'"837164529"', b'"123456789"'), "not a solution"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_moved_aside_and_told_of_once(home, new_player, data, cause):
    (home / "save.json").write_bytes(data)
    (home / "save-unreadable.json").write_text("an earlier one")
    player = new_player()
    (notice,) = player.store.notices
    assert cause in notice and "save-unreadable-2.json" in notice
    player.open("hanoi")
    player.keys("A", "C")
    player.relaunch("hanoi")
    assert player.position == "CAA" and not player.store.notices
    assert (home / "save-unreadable-2.json").read_bytes() == data
    assert (home / "save-unreadable.json").read_text() == "an earlier one"


@pytest.mark.parametrize("arrives", ["before", "during"])
def test_a_file_from_a_newer_version_is_left_alone(home, new_player, arrives):
    newer = b'{"version": 2, "anything": []}'
    if arrives == "before":
        (home / "save.json").write_bytes(newer)
    player = new_player()
    (home / "save.json").write_bytes(newer)
    player.open("hanoi")
    player.finish_tower(0.5)
    player.app.close()
    (notice,) = player.store.notices
    assert "newer version" in notice
    assert (home / "save.json").read_bytes() == newer


def test_a_notice_is_shown_and_then_goes_away(home, new_player):
    (home / "save.json").write_text("oops")
    player = new_player()
    player.open("hanoi")
    with_notice = pygame.image.tobytes(player.window.surface, "RGB")
    player.wait(13)
    assert not player.store.notices
    assert pygame.image.tobytes(player.window.surface, "RGB") != with_notice


def test_a_file_saved_again_by_a_text_editor_opens(home):
    (home / "save.json").write_bytes(b"\xef\xbb\xbf" + VERSION_1.replace(b"\n", b"\r\n"))
    store = Store(home / "save.json")
    assert store.progress.towers.game.position == "BCAA" and not store.notices


def test_a_folder_that_cannot_be_written_gives_one_notice(home, new_player):
    (home / "file").touch()
    player = new_player(home / "file" / "folder")
    player.open("hanoi")
    player.finish_tower(1)
    player.app.close()
    (notice,) = player.store.notices
    assert "Nothing can be saved" in notice and player.position == "CCC"


def test_the_file_is_in_the_data_folder_unless_another_is_named(home, monkeypatch):
    assert save_file() == home / "save.json"
    monkeypatch.delenv("TOWERS_AND_RINGS_HOME")
    assert save_file().parts[-2:] == ("towers-and-rings", "save.json")


def reopened(store):
    store.close()
    again = Store(store.file)
    assert not again.notices
    return again.progress


def test_past_the_bound_the_oldest_whole_games_are_dropped(home):
    store = Store(home / "save.json")
    for number in range(12):
        store.progress.towers.begin(TowersGame("A" * 10))
        store.progress.towers.game.ticks = number
        for move in solve("A" * 10):
            store.progress.towers.play(move)
    games = reopened(store).towers.games
    assert [(game.ticks, game.played) for game in games] == [(n, 1023) for n in range(3, 12)]


def test_one_game_that_is_over_the_bound_keeps_its_position_and_sets_no_record(home):
    store = Store(home / "save.json")
    for turn in range(schema.MOST_TOWERS_MOVES + 1):
        store.progress.towers.play(Move(1, "C", "A") if turn % 2 else Move(1, "A", "C"))
    for turn in range(schema.MOST_RINGS_MOVES + 20):
        store.progress.rings.play((Put(turn % 9, 1 + turn % 7),))
    progress = reopened(store)
    assert progress.towers.game.position == "CAA" and not progress.towers.game.sets_records
    assert progress.rings.game.positions[-999:] == store.progress.rings.game.positions[-999:]

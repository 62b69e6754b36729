import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from shutil import copytree, ignore_patterns

import font_source_sans_pro
import pygame
import pytest

import game
from game.cli import main

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and pipes")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("moves 65", "from 1 to 64, not 65"),
        ("moves 0", "from 1 to 64"),
        ("moves 2.5", "whole number"),
        ("moves ABD", "no peg 'D'"),
        ("moves Aß", "no peg"),
        ("moves", "TOWER"),
        ("moves 3 --from 8", "from 1 to 7"),
        ("moves 3 --from 0", "from 1 to 7"),
        ("moves 3 --limit 9^9^9", "not a number"),
        ("moves 3 --limit 9^999999999", "more than 30 digits"),
        ("--size 800x500 moves 3", "opens no window"),
        ("hanoi 11", "from 1 to 10"),
        ("hanoi --size 319x600", "width must be from 320"),
        ("hanoi --size 500x500", "568 or more"),
        ("hanoi --size big", "like 1280x720"),
        ("climb abc", "4 to 6 letters or digits, not 3"),
        ("climb ab!c", "not '!'"),
        ("climb 5B-HIGH", "4 to 6 letters or digits, not 2"),
        ("hanoi --rule=--", "followed by --"),
        ("solve --numbers 1 2 3 4 5", "needs commas"),
        ("rings --screenshot=--", "followed by --"),
        ("climb abcd --today", "not both"),
        ("race CAB --rival ghost", "only from the full stack"),
        ("race 2", "from 3 to 7"),
        ("race CCC", "solved already"),
        ("race --rival hare", "no rival 'hare'"),
        ("watch 5 --at 32", "from 0 to 31"),
        ("rings 88.......", "8 is repeated, in A and B"),
        ("rings 837.....", "this one has 8"),
        ("rings 12.......", "no solution"),
        ("rings 8", "from 3 to 7"),
        ("solve 9....", "9 is too large"),
        ("hint 83x......", "'x' is not a number"),
        ("doomsday --rate 0", "more than 0"),
        ("doomsday --rate nan", "not a number"),
        ("doomsday --years -1", "0 or more"),
        ("worksheet a.pdf --count 121", "from 1 to 120"),
        ("worksheet a.pdf 3 --grade easy", "from 4 to 7"),
        ("worksheet a.pdf --grade evil", "no grade 'evil'"),
        ("worksheet a.pdf 837...... --count 2", "not a board"),
        ("worksheet nowhere/a.pdf", "no such folder"),
        ("worksheet 5", "looks like a puzzle"),
        ("juggle", "invalid choice"),
        ("legend now", "unrecognized"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(run, home, monkeypatch, command, cause):
    monkeypatch.chdir(home)
    monkeypatch.setattr("game.desktop.launch.play", lambda *_: pytest.fail("a window opened"))
    status, out, err = run(*command.split())
    assert (status, out) == (2, "")
    assert cause in err and err.count("\n") == 1 and err.isascii()
    assert not list(home.iterdir())


def test_help_has_examples_and_version_has_a_number(spawn):
    assert "  towers-and-rings hanoi CAA --auto" in spawn("--help").communicate()[0]
    assert re.fullmatch(r"towers-and-rings \d+\.\d+\.\d+\n", spawn("--version").communicate()[0])


@pytest.mark.parametrize("command", ["moves 3", "doomsday", "solve", "hint 5", "worksheet a.pdf"])
def test_terminal_commands_print_ascii_and_never_import_pygame(spawn, command):
    child = spawn(*command.split(), python=["-X", "importtime"])
    out, imports = child.communicate()
    assert child.returncode == 0 and out and out.isascii()
    assert "game.cli." in imports and "pygame" not in imports


def test_a_closed_pipe_ends_it_quietly(spawn):
    child = spawn("moves", "64")
    assert child.stdout.readline() == "disk 1: A -> B\n"
    child.stdout.close()
    assert (child.stderr.read(), child.wait()) == ("", 141)


@posix_only
def test_ctrl_c_says_how_far_it_got(spawn):
    child = spawn("moves", "64")
    child.stdout.read(5_000_000)
    child.send_signal(signal.SIGINT)
    err = child.communicate()[1]
    assert child.returncode == 130
    assert re.fullmatch(
        r"\nStopped after [\d,]+ of 18,446,[\d,]+ moves: at .* years to go\.\n", err
    )


@posix_only
def test_redirected_moves_show_their_progress_on_a_terminal(spawn):
    screen, terminal = os.openpty()
    spawn("moves", "64", stdout=os.open(os.devnull, os.O_WRONLY), stderr=terminal)
    assert re.search(rb"[\d,]+ moves, .* a second, .* years to go", os.read(screen, 200))


@pytest.mark.parametrize("command", ["", "rings 7"])
def test_a_screenshot_needs_no_display_and_saves_no_progress(spawn, home, monkeypatch, command):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    child = spawn(*command.split(), "--size", "900x600", "--screenshot", "shot.png")
    assert (child.communicate(), child.returncode) == (("", ""), 0)
    assert [file.name for file in home.iterdir()] == ["shot.png"]
    picture = pygame.image.load(home / "shot.png")
    assert picture.get_size() == (900, 600)
    assert len({tuple(picture.get_at((x, 300))) for x in range(900)}) > 3


@pytest.mark.parametrize(
    ("arguments", "status", "boxes"), [(["climb", "x"], 2, 1), (["moves", "3"], 1, 1), ([], 0, 0)]
)
def test_after_a_double_click_an_error_gets_a_box(monkeypatch, arguments, status, boxes):
    shown = []
    monkeypatch.setattr("game.desktop.windows.show_error", shown.append)
    monkeypatch.setattr("pygame.event.get", lambda: [pygame.Event(pygame.QUIT)])
    for stream in ("stdout", "stderr", "__stdout__", "__stderr__"):
        monkeypatch.setattr(sys, stream, None)
    assert (main(arguments), len(shown)) == (status, boxes)


def test_it_starts_from_a_folder_with_any_ordinary_name(home, monkeypatch):
    folder, root = home / "Zoë's [class 4] 100% & 游戏", Path(game.__file__).parent.parent
    for source in (root / "game", root / "assets", Path(font_source_sans_pro.__file__).parent):
        copytree(source, folder / source.name, ignore=ignore_patterns("*.otf", "*It.ttf"))
    monkeypatch.setenv("TOWERS_AND_RINGS_HOME", str(folder))
    for command in (["--screenshot", "a.png"], ["worksheet", "a.pdf"]):
        script = f"import game.cli; raise SystemExit(game.cli.main({command}))"
        child = subprocess.run([sys.executable, "-c", script], cwd=folder, capture_output=True)
        assert (child.returncode, child.stderr) == (0, b"")


def test_with_no_display_it_says_what_works_without_one(run, monkeypatch):
    pygame.display.init()  # under the driver that shows nothing, as SDL itself would choose
    monkeypatch.delenv("SDL_VIDEODRIVER")
    status, _, err = run("hanoi")
    assert status == 1 and "no display" in err and "--screenshot" in err


@posix_only
@pytest.mark.parametrize(
    ("command", "closed", "status"),
    [
        ("moves 3", 1, 1),
        ("hint 5", 1, 1),
        ("--version", 1, 0),
        ("worksheet a.pdf", 1, 0),
        ("--screenshot a.png", 1, 0),
        ("--screenshot a.png", 2, 0),
        ("moves 0", 2, 2),
    ],
)
def test_a_closed_stream_gives_no_traceback(spawn, command, closed, status):
    child = spawn(*command.split(), preexec_fn=lambda: os.close(closed))
    out, err = child.communicate()
    assert (child.returncode, out) == (status, "")
    assert err == "" if status != 1 else "standard output is closed" in err

"""Trying a download as a player would start it: the menu, a tower solved aloud, and a worksheet."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from shutil import copy2

from game import NAME, USUAL_WINDOW
from game.hanoi import solve
from game.ui import theme
from tools.package.needs import PackagingError, say

PATIENCE = 120  # seconds
TOWER = "CBBA"
ITS_MOVES = " ".join(move.source + move.target for move in solve(TOWER))
HEARD = "sound.raw"
WM_CLOSE = 0x10


def try_download(download: Path, folder: Path) -> None:
    home = folder / "Zoë's games [class 4]"
    home.mkdir()
    program = Path(copy2(download, home))
    say("Trying the menu")
    _try_menu(program)
    say("Trying a tower, with its sound and its save")
    _try_tower(program)
    say("Trying a worksheet")
    _try_worksheet(program)


def _start(program: Path, *arguments: str) -> "subprocess.Popen[bytes]":
    """In a real window if there is a display, and on Windows with no console."""
    environment = os.environ | {
        "TOWERS_AND_RINGS_HOME": str(program.parent),
        "SDL_AUDIODRIVER": "disk",
        "SDL_DISKAUDIOFILE": HEARD,
    }
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & environment.keys():
        environment["SDL_VIDEODRIVER"] = "dummy"
    return subprocess.Popen(
        [program, *arguments],
        cwd=program.parent,
        env=environment,
        creationflags=getattr(subprocess, "DETACHED_PROCESS", 0),
    )


def _await_clean_end(game: "subprocess.Popen[bytes]", doing: str) -> None:
    try:
        status = game.wait(PATIENCE)
    except subprocess.TimeoutExpired:
        game.kill()
        raise PackagingError(f"the download never finished {doing}") from None
    if status != 0:
        raise PackagingError(f"the download failed in {doing}, with status {status}")


def _try_menu(program: Path) -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    _await_clean_end(_start(program, "--screenshot", "menu.png"), "drawing the menu")
    with (program.parent / "menu.png").open("rb") as file:
        menu = pygame.image.load(file)
    gold = pygame.mask.from_threshold(menu, theme.ACCENT, (2, 2, 2)).count()
    if menu.get_size() != USUAL_WINDOW or gold < 10_000:
        raise PackagingError("the download's menu has no gold button")


def _try_tower(program: Path) -> None:
    def is_solved() -> bool:
        with suppress(OSError):
            towers = json.loads((program.parent / "save.json").read_bytes())["towers"]
            return bool(towers["games"][towers["current"]]["moves"] == ITS_MOVES)
        return False

    game, deadline = _start(program, "hanoi", TOWER, "--auto"), time.monotonic() + PATIENCE
    while not is_solved() and game.poll() is None and time.monotonic() < deadline:
        time.sleep(0.5)
    _close_window(game)
    _await_clean_end(game, "solving a tower")
    if not is_solved():
        raise PackagingError("the download did not solve a tower and save it")
    heard = program.parent / HEARD
    if not heard.exists() or not any(heard.read_bytes()):
        raise PackagingError("the download made no sound")


def _close_window(game: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        from ctypes import windll

        title = f"{NAME}: Towers, {len(TOWER)} disks, {len(ITS_MOVES.split())} moves, solved"
        if window := windll.user32.FindWindowW(None, title):
            windll.user32.PostMessageW(window, WM_CLOSE, 0, 0)
    else:
        game.terminate()


def _try_worksheet(program: Path) -> None:
    making = _start(program, "worksheet", "class.pdf", "--mixed", "--count", "2", "--answers")
    _await_clean_end(making, "making a worksheet")
    if (program.parent / "class.pdf").read_bytes().count(b"/Type /Page\n") != 2:
        raise PackagingError("the download's worksheet lacks its puzzles or its key")

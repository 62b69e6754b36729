"""Starting and ending a window command. The real clock, files and chance come in here."""

import os
import signal
import sys
from pathlib import Path
from random import Random
from time import monotonic_ns

import pygame

from game import COMMAND, USUAL_WINDOW
from game.app import App
from game.errors import writing
from game.loop import Loop
from game.request import Request
from game.saving.documents import Documents
from game.saving.store import Store, save_file
from game.ui.painter import as_png
from game.ui.quiet import quiet_libraries
from game.ui.sound import Speaker
from game.ui.window import Window, fitting

NO_DISPLAY = (
    "there is no display to open a window on; "
    "moves, doomsday, solve, hint, worksheet and --screenshot FILE work without one"
)


def launch(request: Request, size: tuple[int, int] | None, screenshot: Path | None) -> int:
    if screenshot and not os.environ.get("SDL_VIDEODRIVER"):
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    if problem := _start_display():
        print(f"{COMMAND}: {problem}", file=sys.stderr)
        return 1
    size = size or USUAL_WINDOW
    if not screenshot and not _is_unseen():
        size = fitting(size, pygame.display.get_desktop_sizes()[0])
    window = Window(size, hidden=bool(screenshot))
    store = Store(save_file(), read_only=bool(screenshot))
    app = App(window, store, Speaker(), Documents(), Random())
    app.open(request)
    if screenshot:
        _photograph(app, screenshot)
    else:
        _play(app)
    return 0


def _start_display() -> str | None:
    """Returns what went wrong."""
    chosen = os.environ.get("SDL_VIDEODRIVER")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        with quiet_libraries():
            pygame.display.init()
    except pygame.error as error:
        return f"{NO_DISPLAY} ({error})"
    # With no display SDL picks a driver that shows nothing, and the game would run unseen.
    return NO_DISPLAY if _is_unseen() and not chosen else None


def _is_unseen() -> bool:
    return pygame.display.get_driver() in ("offscreen", "dummy")


def _photograph(app: App, file: Path) -> None:
    app.draw(0)
    with writing(file):
        file.write_bytes(as_png(app.window.surface))


def _play(app: App) -> None:
    # Let the frame finish, so that what is saved is never half a move.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: app.quit())
    try:
        Loop(app, monotonic_ns).run()
    finally:
        app.close()

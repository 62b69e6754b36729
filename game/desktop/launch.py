"""Starting a window command. The real clock, files and chance come in here."""

import os
from random import Random
from time import time

import pygame

from game import USUAL_WINDOW
from game.app.app import App
from game.app.platform import Platform
from game.base.errors import OutputError
from game.base.language import Language
from game.desktop.documents import DocumentsFolder
from game.desktop.inputs import InputReader
from game.desktop.loop import run
from game.desktop.painter import as_png
from game.desktop.quiet import quiet_libraries
from game.desktop.speaker import Mixer
from game.desktop.storage import FolderShelf, UntouchedStorage, saves_folder
from game.desktop.window import SystemClipboard, Window, desktop_size, opening_size
from game.desktop.worker import Worker
from game.places import Place
from game.profile.players import Players

NO_DISPLAY = (
    "there is no display to open a window on; "
    "moves, doomsday, solve, hint, worksheet and --screenshot FILE work without one"
)


def play(
    place: Place, size: tuple[int, int] | None, name: str | None, language: Language | None
) -> None:
    _start_display()
    shelf, saving, sounding = FolderShelf(saves_folder()), Worker(), Worker()
    players = Players(shelf, Random(), saving.wait)
    if name:
        players.choose_by_name(name)
    settings = players.profile.settings
    if size:
        settings.fullscreen = False
    if not _is_unseen():
        size = opening_size(size, settings.window, desktop_size())
    window = Window(size or settings.window or USUAL_WINDOW)
    if settings.fullscreen:
        try:
            window.set_fullscreen(True)
        except OutputError:
            settings.fullscreen = False
    saving.start(shelf.storage(players.slot).tidy)
    app = App(
        _platform(window, saving, sounding), players, place, begins_anew=True, language=language
    )
    run(app, InputReader(window))
    sounding.wait()


def photograph(
    place: Place, size: tuple[int, int] | None, name: str | None, language: Language | None
) -> bytes:
    """The first frame, as a PNG."""
    if not os.environ.get("SDL_VIDEODRIVER"):
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    _start_display()
    window = Window(size or USUAL_WINDOW, hidden=True)
    players = Players(FolderShelf(saves_folder(), UntouchedStorage), Random())
    if name:
        players.choose_by_name(name)
    else:
        players.choose_without_asking()
    players.keeper.troubles.clear()
    app = App(
        _platform(window, Worker(), Worker()), players, place, begins_anew=True, language=language
    )
    app.frame(0, [], has_time=lambda: True)
    return as_png(window.surface)


def _platform(window: Window, saving: Worker, sounding: Worker) -> Platform:
    return Platform(
        window,
        Mixer(sounding),
        DocumentsFolder(),
        SystemClipboard(),
        saving,
        time,
        languages=system_languages(),
    )


def system_languages() -> tuple[str, ...]:
    """In gettext's own order. Where none of its variables is set, SDL asks the system."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wishes := os.environ.get(variable):
            return tuple(wishes.split(":"))
    return tuple(locale["language"] for locale in pygame.system.get_pref_locales())


def _start_display() -> None:
    chosen = os.environ.get("SDL_VIDEODRIVER")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        with quiet_libraries():
            pygame.display.init()
    except pygame.error as error:
        raise OutputError(f"{NO_DISPLAY} ({error})") from error
    # With no display SDL picks a driver that shows nothing, and the game would run unseen.
    if _is_unseen() and not chosen:
        raise OutputError(NO_DISPLAY)


def _is_unseen() -> bool:
    return pygame.display.get_driver() in ("offscreen", "dummy")

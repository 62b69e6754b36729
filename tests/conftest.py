"""No test needs a display or a sound device, and none can reach a player's own files."""

import gc
import os
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from threading import Timer
from typing import NamedTuple
from unittest.mock import patch

import pytest
from hypothesis import settings
from msgspec.structs import replace

from game import USUAL_WINDOW
from game.app.view import View
from game.base.language import ENGLISH, speak
from game.cli import main
from game.commands import arguments
from game.desktop import sprites
from game.desktop.window import Window
from game.modes.rivals import parse_rival
from game.rings.notation import format_board
from tools.languages.compiling import compile_languages
from tools.player import Player
from tools.reader import Seen, screen_text

IN_MEMORY = "/dev/shm"

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
if os.access(IN_MEMORY, os.W_OK):  # the game saves often, and a disk makes each save wait
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", IN_MEMORY)
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

MAIN = Path(__file__).parent.parent / "main.py"
LONGEST_COMMAND = 30  # seconds; `moves 64` would otherwise run for ever if it failed to stop


def pytest_addoption(parser):
    parser.addoption(
        "--every-language",
        action="store_true",
        help="try every screen in each real language too, and at each size of text",
    )


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        compile_languages()  # a .po file may have changed since the game was installed
    # For speed: thousands of tests use the same fonts, lines and parser.
    sprites._font = cache(sprites._font)
    Window.text_width = staticmethod(cache(Window.text_width))
    arguments._parser = cache(arguments._parser)
    gc.set_threshold(100_000)  # each search for garbage walks through all that the tests hold


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TOWERS_AND_RINGS_HOME", str(tmp_path))
    speak(ENGLISH)
    monkeypatch.setattr(os, "fsync", lambda _: None)  # no test cuts the power
    return tmp_path


class Onlooker(Player):
    """A player who also says what they see."""

    def launch(self, *command):
        """Pixels are painted only for a test that asks for them. The monkey paints them all."""
        self.window.paint, self.window.prepare = lambda stamps: None, None
        super().launch(*command)

    @property
    def picture(self):
        Window.paint(self.window, self.app.stamps)
        return self.window.surface

    @contextmanager
    def _drawing_only_the_end(self):
        """Which is quicker. The monkey draws every frame."""
        frames = []
        with (
            patch.object(View, "paint", lambda *frame: frames.append(frame)),
            patch("game.app.view._seen", lambda scenes: []),
        ):
            yield
        if frames:
            view, _, *details = frames[-1]
            view.arrange(self.app.scenes)
            view.paint(self.app.scenes, *details)

    def wait(self, seconds):
        with self._drawing_only_the_end():
            super().wait(seconds)

    def finish_tower(self, *pace, **more):
        with self._drawing_only_the_end():
            super().finish_tower(*pace, **more)

    def await_board(self):
        with self._drawing_only_the_end():
            super().await_board()

    @property
    def position(self):
        return self.scene.mode.position

    @property
    def board(self):
        return format_board(self.scene.mode.game.position)

    @property
    def text(self):
        return screen_text(self)

    @property
    def all_text(self):
        """Of the whole frame, with any notice."""
        return " ".join(line.text for line in Seen(self.app.stamps).lines)

    @property
    def records(self):
        return self.profile.records

    def use_speaker(self, speaker):
        self._platform = replace(self._platform, speaker=speaker)
        self.launch()

    def best_race(self, disks, rival):
        return self.records.race(disks, parse_rival(rival))

    def start_climb(self, code="TEST"):
        self.open("climb", code)
        self.keys("Space")
        self.wait(3)

    def lose_climb(self):
        """Only the mode lives through the minutes that this takes."""
        mode = self.profile.climb
        while not mode.shows_result:
            self.scene.announce(mode.tick())
        self.wait(0.1)

    def start_race(self, tower="3", rival="monk"):
        self.open("race", tower, "--rival", rival)
        self.keys("Space")
        self.wait(3)

    def take_hint(self):
        """Press H until the board changes, and return each page that was shown."""
        before, pages = self.board, []
        for _ in range(40):
            self.keys("H")
            if self.board != before:
                return pages
            pages.append(self.text)
        raise AssertionError("the hint never ended")

    def deal(self, key):
        self.keys("N", key)
        while "Looking for" in self.text:
            self.wait(0.1)


@pytest.fixture
def new_player(home):
    players = []

    def arrive(folder=home, size=USUAL_WINDOW, fps=10):
        players.append(Onlooker(folder, size, fps))
        return players[-1]

    yield arrive
    for player in players:
        player.leave()


@pytest.fixture
def player(new_player):
    return new_player()


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys):
    """A command, in this process."""

    def run_command(*words):
        return Result(main([str(word) for word in words]), *capsys.readouterr())

    return run_command


@pytest.fixture
def spawn(home, tmp_path_factory, monkeypatch):
    """A command, in a process of its own and in another folder than the project's."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # compile the game only once
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp() / "compiled"))
    children, limits = [], []

    def start(*words, python=(), **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        command = [sys.executable, *python, MAIN, *words]
        children.append(subprocess.Popen(command, cwd=home, **pipes | options))
        limits.append(Timer(LONGEST_COMMAND, children[-1].kill))
        limits[-1].start()
        return children[-1]

    yield start
    for child, limit in zip(children, limits, strict=True):
        limit.cancel()
        child.kill()
        child.wait()

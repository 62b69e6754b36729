"""A scripted player: real events into the real game, on a clock that is stepped by hand.

The tests, the benchmark and the manual's pictures all play through this.
"""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

import pygame

from game import NAME, USUAL_WINDOW
from game.app.app import App
from game.app.platform import AtOnce, Background, Platform
from game.app.routes import begin_anew
from game.commands.arguments import flags_of, parse_arguments
from game.commands.places import place_for
from game.desktop.documents import DocumentsFolder
from game.desktop.inputs import NAMED_KEYS, InputReader
from game.desktop.storage import FileStorage, FolderShelf
from game.desktop.window import SystemClipboard, Window
from game.hanoi.rules import PEGS
from game.hanoi.solver import solve
from game.modes.duel import Side
from game.parts.rings.board import RingsBoard
from game.parts.tower.board import TowerBoard
from game.places import Place
from game.profile.keeper import Keeper
from game.profile.players import Players
from game.profile.profile import Profile
from game.rings import solver
from game.rings.rules import LETTERS, empty_areas
from game.screens.duel.half import KEY_PLACES
from game.ui.actions import Button
from game.ui.inputs import Input
from game.ui.keys import LETTERS_AND_DIGITS
from game.ui.languages import parse_language
from game.ui.rect import Point
from game.ui.speech import announcements
from tools import targets
from tools.targets import Target

FIRST_DAY = 1_800_000_000  # in seconds since 1970: the 15th of January 2027

_MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT, "Alt": pygame.KMOD_LALT}


class Ears:
    def __init__(self) -> None:
        self.heard: list[str] = []

    def wake(self) -> None: ...

    def rest(self) -> None: ...

    def forgive(self) -> None: ...

    def play(self, name: str) -> None:
        self.heard = [*self.heard[-99:], name]


class Desk(DocumentsFolder):
    """A documents folder with no viewer."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.shown: list[Path] = []

    @property
    def folder(self) -> Path:
        return self._folder

    def show(self, path: str) -> None:
        self.shown.append(Path(path))


def _place(command: Sequence[str]) -> Place:
    options = parse_arguments(command)
    return place_for(options.command, options.operand, flags_of(options))


class Player:
    slices_a_frame: float = 100  # of a search

    def __init__(
        self,
        home: Path,
        size: tuple[int, int] = USUAL_WINDOW,
        fps: float = 25,
        background: Background | None = None,
    ) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        pygame.display.init()
        self.home, self.fps = home, fps
        self.window = Window(size)
        self._reader = InputReader(self.window)
        self.ears, self.desk = Ears(), Desk(home / "documents")
        self.nanoseconds = 0
        self.background = background or AtOnce()
        self._platform = Platform(
            self.window,
            self.ears,
            self.desk,
            SystemClipboard(),
            self.background,
            self._calendar,
        )
        self.launch()

    def _calendar(self) -> float:
        return FIRST_DAY + self.nanoseconds // 10**9

    def launch(self, *command: str) -> None:
        """Start the game afresh from whatever is saved, as after a kill."""
        shelf = FolderShelf(self.home, partial(FileStorage, patience=0))
        players = Players(shelf, Random(self.nanoseconds), self.background.wait)
        options = parse_arguments(command)
        if options.player:
            players.choose_by_name(options.player)
        language = parse_language(options.language) if options.language else None
        self.window.set_title(NAME)
        self.app = App(
            self._platform, players, _place(command), begins_anew=True, language=language
        )
        self.frame()

    def relaunch(self, *command: str) -> None:
        self.app.close()
        self.launch(*command)

    def leave(self) -> None:
        self.background.wait()
        self.window.native.destroy()

    def open(self, *command: str) -> None:
        self.app.open(begin_anew(self.profile, _place(command)))
        self.frame()

    def set_text_size(self, per_cent: int) -> None:
        self.profile.settings.text_size = per_cent
        self.app.refresh()
        self.frame()

    # Time and the desktop

    def frame(self, events: Iterable[pygame.Event] = ()) -> None:
        self.app.frame(self.nanoseconds, self._reader.read(events), self.time_to_think())

    def give(self, *inputs: Input) -> None:
        """Such as only the page has: a touch, say."""
        self.app.frame(self.nanoseconds, inputs, self.time_to_think())

    def time_to_think(self) -> Callable[[], bool]:
        """Counted in slices, so that nothing depends on the real clock."""
        slices = count()
        return lambda: next(slices) < self.slices_a_frame

    def wait(self, seconds: float) -> None:
        end = self.nanoseconds + round(seconds * 1e9)
        while self.nanoseconds < end:
            self.nanoseconds = min(end, self.nanoseconds + round(1e9 / self.fps))
            self.frame()

    def stall(self) -> None:
        self.nanoseconds += 2 * 10**9
        self.frame()

    def send(self, kind: int, **details: Any) -> None:
        self.frame([pygame.Event(kind, **details)])

    def drop(self, *files: Path) -> None:
        self.frame([pygame.Event(pygame.DROPFILE, file=str(file)) for file in files])

    def resize(self, width: int, height: int) -> None:
        self.window.native.size = width, height
        pygame.event.clear()
        self.frame([pygame.Event(pygame.WINDOWSIZECHANGED), pygame.Event(pygame.WINDOWRESIZED)])

    # The keyboard

    def key_details(self, name: str) -> dict[str, Any]:
        """For a name like "Z", "7", "Space" or "Ctrl+Z", on an American keyboard."""
        *held, name = name.split("+") if name != "+" else [name]
        key = next((key for key, known in NAMED_KEYS.items() if known == name), None) or ord(
            name.lower()
        )
        # Only the scancodes of letters and digits matter to the game; the others need only differ.
        has_a_place = name.upper() in tuple(LETTERS_AND_DIGITS)
        scancode = getattr(pygame, f"KSCAN_{name.upper()}") if has_a_place else 1000 + key % 1000
        text = " " if name == "Space" else name.lower() if len(name) == 1 and name.isascii() else ""
        return {
            "key": key,
            "scancode": scancode,
            "unicode": "" if held else text,
            "mod": sum(_MODIFIERS[m] for m in held),
        }

    def keys(self, *names: str) -> None:
        for name in names:
            details = self.key_details(name)
            typed = [pygame.Event(pygame.TEXTINPUT, text=details["unicode"])]
            if not details["unicode"]:
                typed = []
            down, up = (pygame.Event(kind, **details) for kind in (pygame.KEYDOWN, pygame.KEYUP))
            self.frame([down, *typed, up])

    def type(self, text: str) -> None:
        self.keys(*text)

    def finish_tower(self, seconds_a_move: float = 0, moves: int | None = None) -> None:
        for move in islice(solve(self.scene.mode.position, self.scene.mode.rules), moves):
            self.wait(seconds_a_move)
            self.keys(move.source, move.target)

    def win_round(self, side: Side, seconds_a_move: float = 0, but: int = 0) -> None:
        """Of a duel, by that side's keys, and perhaps all but its last few moves."""
        keys = dict(zip(PEGS, KEY_PLACES[side], strict=True))
        moves = list(solve(self.profile.duel.position_of(side)))
        for move in moves[: len(moves) - but]:
            self.wait(seconds_a_move)
            self.keys(keys[move.source], keys[move.target])

    def gate_numbers(self) -> list[int]:
        """Those that the gate still needs, from left to right."""
        gate = self.scene.mode.climb.gate
        (solution,) = solver.solve(gate.puzzle)
        return [solution[area] for area in empty_areas(gate.position)]

    def finish_gate(self, numbers: int | None = None) -> None:
        areas = empty_areas(self.scene.mode.climb.gate.position)
        for number, area in zip(self.gate_numbers()[:numbers], areas, strict=False):
            self.drag(number, LETTERS[area])

    def await_board(self) -> None:
        """In a climb: until a board takes input, or the result shows."""
        mode = self.profile.climb
        while mode.is_running and not (mode.takes_moves or mode.takes_numbers or mode.shows_result):
            self.keys("Space") if mode.shows_a_card else self.wait(0.1)

    def climb_to(self, floor: int, seconds_a_move: float = 0) -> None:
        """Solve every floor below it, and every gate."""
        mode = self.profile.climb
        self.await_board()
        while not mode.standing.has_ended and (mode.standing.floor < floor or mode.takes_numbers):
            if mode.takes_numbers:
                self.finish_gate()
            else:
                self.finish_tower(seconds_a_move)
            self.await_board()

    # The mouse

    def where(self, target: Target) -> Point:
        return targets.where(self.app, target)

    def in_window(self, target: Target) -> tuple[int, int]:
        return targets.in_window(self.app, target)

    def point_at(self, target: Target) -> None:
        self.send(pygame.MOUSEMOTION, pos=self.in_window(target))

    def press(self, target: Target, button: int = pygame.BUTTON_LEFT) -> None:
        self.point_at(target)
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.in_window(target), button=button)

    def release(self, target: Target, button: int = pygame.BUTTON_LEFT) -> None:
        self.point_at(target)
        self.send(pygame.MOUSEBUTTONUP, pos=self.in_window(target), button=button)

    def click(self, *all_targets: Target, button: int = pygame.BUTTON_LEFT) -> None:
        for target in all_targets:
            if target in targets.folded_labels(self.app):
                self.click("…")
                self.wait(0.3)
            point = self.where(target)
            self.press(point, button)
            self.release(point, button)

    def drag(self, source: Target, target: Target) -> None:
        self.press(source)
        self.release(target)

    # What there is to see

    @property
    def scene(self) -> Any:
        return self.app.scene

    @property
    def keeper(self) -> Keeper:
        return self.app.players.keeper

    @property
    def profile(self) -> Profile:
        return self.keeper.profile

    @property
    def tower(self) -> TowerBoard | None:
        return targets.tower_in(self.app)

    @property
    def rings(self) -> RingsBoard | None:
        return targets.rings_in(self.app)

    def button(self, label: str) -> Button:
        return targets.button_in(self.app, label)

    @property
    def labels(self) -> list[str]:
        return targets.labels(self.app)

    @property
    def announced(self) -> str:
        """What a screen reader would be told of the screen as it is."""
        return " ".join(announcements(self.scene.layout))

    @property
    def title(self) -> str:
        self.wait(0.26)
        return self.window.native.title

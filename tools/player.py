"""A scripted player: real events into the real game, on a clock that is stepped by hand.

The tests, the benchmark and the manual's pictures all play through this.
"""

import os
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import pygame

from game import USUAL_WINDOW
from game.app import App
from game.arguments import parse_arguments, request_for
from game.hanoi.rules import PEGS
from game.hanoi.solver import solve
from game.loop import Loop
from game.rings.rules import LETTERS
from game.saving.documents import Documents
from game.saving.store import Store
from game.ui.actions import Button
from game.ui.canvas import Point
from game.ui.keys import NAMED_KEYS
from game.ui.sound import Speaker
from game.ui.window import Window

_MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT, "Alt": pygame.KMOD_LALT}


class Ears(Speaker):
    def __init__(self) -> None:
        super().__init__()
        self.heard: list[str] = []

    def wake(self) -> None:
        """There is no device to open."""

    def play(self, name: str) -> None:
        self.heard = [*self.heard[-99:], name]


class Desk(Documents):
    """A documents folder with no viewer."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.shown: list[Path] = []

    @property
    def folder(self) -> Path:
        return self._folder

    def show(self, file: Path) -> None:
        self.shown.append(file)


class Player:
    def __init__(self, home: Path, size: tuple[int, int] = USUAL_WINDOW, fps: float = 25) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        pygame.display.init()
        self.home, self.fps = home, fps
        self.window = Window(size)
        self.ears, self.desk = Ears(), Desk(home / "documents")
        self.nanoseconds = 0
        self.launch()

    def launch(self, *command: str) -> None:
        """Start the game afresh from whatever is saved, as after a kill."""
        self.store = Store(self.home / "save.json")
        self.app = App(self.window, self.store, self.ears, self.desk, Random(self.nanoseconds))
        self.loop = Loop(self.app, lambda: self.nanoseconds)
        self.open(*command)

    def relaunch(self, *command: str) -> None:
        self.app.close()
        self.launch(*command)

    def leave(self) -> None:
        self.store.wait()
        self.window.native.destroy()

    def open(self, *command: str) -> None:
        self.app.open(request_for(parse_arguments(command)))
        self.loop.frame([])

    # Time and the desktop

    def wait(self, seconds: float) -> None:
        end = self.nanoseconds + round(seconds * 1e9)
        while self.nanoseconds < end:
            self.nanoseconds = min(end, self.nanoseconds + round(1e9 / self.fps))
            self.loop.frame([])

    def send(self, kind: int, **details: Any) -> None:
        self.loop.frame([pygame.Event(kind, **details)])

    def resize(self, width: int, height: int) -> None:
        self.window.native.size = width, height
        pygame.event.clear()
        self.send(pygame.WINDOWSIZECHANGED, x=width, y=height)

    # The keyboard

    def key_details(self, name: str) -> dict[str, Any]:
        """For a name like "Z", "7", "Space" or "Ctrl+Z", on an American keyboard."""
        *held, name = name.split("+") if name != "+" else [name]
        key = next((key for key, known in NAMED_KEYS.items() if known == name), None) or ord(
            name.lower()
        )
        # Only the scancodes of digits matter to the game; the others need only differ.
        scancode = getattr(pygame, f"KSCAN_{name}") if name.isdigit() else 1000 + key % 1000
        text = " " if name == "Space" else name.lower() if len(name) == 1 and name.isascii() else ""
        return {
            "key": key,
            "scancode": scancode,
            "unicode": text,
            "mod": sum(_MODIFIERS[m] for m in held),
        }

    def keys(self, *names: str) -> None:
        for name in names:
            details = self.key_details(name)
            self.send(pygame.KEYDOWN, **details)
            if details["unicode"] and not details["mod"]:
                self.send(pygame.TEXTINPUT, text=details["unicode"])
            self.send(pygame.KEYUP, **details)

    def type(self, text: str) -> None:
        self.keys(*text)

    def finish_tower(self, seconds_a_move: float = 0, moves: int | None = None) -> None:
        for move in islice(solve(self.scene.position), moves):
            self.wait(seconds_a_move)
            self.keys(move.source, move.target)

    # The mouse. A target is a point, a peg, an area's letter, a number in the tray, or a button.

    def where(self, target: Point | str | int) -> Point:
        scene = self.scene
        if isinstance(target, tuple):
            return target
        if isinstance(target, int):
            point: Point = scene.paper.slot(target)
        elif target in PEGS and hasattr(scene, "layout"):
            point = scene.layout.third(target).center
        elif target in tuple(LETTERS):
            point = scene.paper.chain.area(LETTERS.index(target))
        else:
            point = self.button(target).rect.center
        return point

    def in_window(self, target: Point | str | int) -> tuple[int, int]:
        canvas = self.app.canvas
        x, y = (round(units * canvas.scale / canvas.density) for units in self.where(target))
        return x, y

    def point_at(self, target: Point | str | int) -> None:
        self.send(pygame.MOUSEMOTION, pos=self.in_window(target))

    def press(self, target: Point | str | int, button: int = pygame.BUTTON_LEFT) -> None:
        self.point_at(target)
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.in_window(target), button=button)

    def release(self, target: Point | str | int, button: int = pygame.BUTTON_LEFT) -> None:
        self.point_at(target)
        self.send(pygame.MOUSEBUTTONUP, pos=self.in_window(target), button=button)

    def click(self, *targets: Point | str | int, button: int = pygame.BUTTON_LEFT) -> None:
        for target in targets:
            point = self.where(target)
            self.press(point, button)
            self.release(point, button)

    def drag(self, source: Point | str | int, target: Point | str | int) -> None:
        self.press(source)
        self.release(target)

    # What there is to see

    @property
    def scene(self) -> Any:
        return self.app.scene

    def button(self, label: str) -> Button:
        buttons: dict[str, Button] = {b.action.label: b for b in self.scene.buttons()}
        return buttons[label]

    @property
    def labels(self) -> list[str]:
        return [button.action.label for button in self.scene.buttons()]

    @property
    def title(self) -> str:
        self.wait(0.26)
        return self.window.native.title

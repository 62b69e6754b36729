"""How the command line, or one screen, asks for another screen."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.hanoi.race import Rival
from game.hanoi.rules import Position
from game.rings.rules import Board


class Place(StrEnum):
    MENU = auto()
    TOWERS = auto()
    RACE = auto()
    RINGS = auto()
    WATCH = auto()
    LEGEND = auto()


class Request(NamedTuple):
    """With only a place, the screen is as it was left."""

    place: Place
    tower: Position | None = None
    clues: Board | None = None
    rival: Rival | None = None
    move: int = 0  # where Watch stops
    auto: bool = False  # Towers starts the auto-solver
    hint: bool = False  # Towers shows the hint
    helped: bool = False  # the solver led to this tower, so it sets no record

"""The terminal commands. They print ASCII only, and never import pygame."""

from argparse import Namespace
from collections.abc import Callable

from game.commands import hanoi, rings

COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "moves": hanoi.moves,
    "doomsday": hanoi.doomsday,
    "solve": rings.solve,
    "hint": rings.hint,
    "worksheet": rings.worksheet,
}

"""The Towers of Hanoi."""

from game.scenes.towers.screen import Towers

SCREEN = Towers

"""The race against the auto-solver."""

from game.scenes.race.screen import RaceScreen

SCREEN = RaceScreen

"""Watching the recursion."""

from game.scenes.watch.screen import Watch

SCREEN = Watch

"""The Olympic rings."""

from game.scenes.rings.screen import Rings

SCREEN = Rings

"""A scene that is a place to be, and so has an address. An overlay has none."""

from abc import ABC, abstractmethod

from game.places import Place
from game.ui.scene import Scene


class Screen(Scene, ABC):
    is_a_game = True  # so that a press here counts as play

    @property
    @abstractmethod
    def place(self) -> Place:
        """Opening it brings back what is showing now."""

    def catch_up(self) -> None:
        """Another window has changed the records, the climbs or the lessons."""

    def close(self) -> None:
        """It is about to be thrown away."""

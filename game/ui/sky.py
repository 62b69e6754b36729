"""The night sky over the temple town, at any hour from midnight to dawn."""

from collections.abc import Sequence
from functools import cache
from math import ceil
from random import Random

from pygame import Color, Surface, transform

from game.ui import shapes, sprites, theme

TOWN = (1280, 360)  # in units; a wider window repeats it
HORIZON = 0.8  # as a share of the height
STRIPS, BANDS, STARS = 15, 120, 70
SMALL_CHANGE = 0.1  # of the night


class Sky:
    """It is made of strips. After a small change, one is painted again in each frame."""

    def __init__(self) -> None:
        self._town: Surface | None = None
        self._measures: object = None
        self._strips: list[Surface] = []
        self._dawn = 0.0
        self._stale: list[int] = []

    @property
    def is_changing(self) -> bool:
        return len(self._stale) > 0

    def strips(
        self, pixels: tuple[int, int], scale: float, dawn: float, *, rough: bool
    ) -> list[Surface]:
        """The town is slow to draw, so while the window is being resized it is only stretched."""
        if (pixels, scale, rough) != self._measures or abs(dawn - self._dawn) > SMALL_CHANGE:
            town = self._town_at(scale, rough)
            self._strips = [_strip(index, pixels, scale, dawn, town) for index in range(STRIPS)]
            self._stale = []
        elif dawn != self._dawn:
            self._stale = list(range(STRIPS))
        elif self._stale:
            index = self._stale.pop()
            self._strips[index] = _strip(index, pixels, scale, dawn, self._town_at(scale, rough))
        self._measures, self._dawn = (pixels, scale, rough), dawn
        return self._strips

    def _town_at(self, scale: float, rough: bool) -> Surface:
        size = ceil(TOWN[0] * scale), ceil(TOWN[1] * scale)
        if self._town is None or (self._town.get_size() != size and not rough):
            self._town = sprites.rendered(shapes.artwork, size, scale, ("skyline",))
        return self._town if self._town.get_size() == size else transform.scale(self._town, size)


def _along(colours: Sequence[Color], share: float) -> Color:
    place = min(share, 1) * (len(colours) - 1)
    index = min(int(place), len(colours) - 2)
    return colours[index].lerp(colours[index + 1], place - index)


def _strip(
    index: int, pixels: tuple[int, int], scale: float, dawn: float, town: Surface
) -> Surface:
    width, height = pixels
    band = ceil(height / BANDS)
    strip = Surface((width, band * BANDS // STRIPS))
    top = index * strip.get_height()
    stops = [_along([Color(c) for c in hours], dawn) for hours in zip(*theme.SKIES, strict=True)]
    for y in range(0, strip.get_height(), band):
        strip.fill(_along(stops, (top + y) / height / HORIZON), (0, y, width, band))
    for across, down, size, brightness in _stars()[: round(STARS * (1 - dawn))]:
        side, y = ceil(size * scale), int(down * height) - top
        if -side < y < strip.get_height():
            star = sprites.figure(shapes.spot, (side, side), scale, (theme.TEXT, brightness))
            strip.blit(star, (across * width, y))
    for left in range(0, width, town.get_width()):
        strip.blit(town, (left, height - town.get_height() - top))
    return strip


@cache
def _stars() -> list[tuple[float, float, int, float]]:
    """Each one's place across and down the window, size and brightness."""
    rng = Random(1883)
    return [
        (rng.random(), rng.uniform(0.11, 0.56), rng.choice((2, 2, 3)), rng.choice((0.15, 0.4)))
        for _ in range(STARS)
    ]

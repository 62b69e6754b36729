"""The night sky over the temple town, at any hour from midnight to dawn."""

from collections.abc import Sequence
from math import ceil
from random import Random

from pygame import Color, Surface, transform

from game.ui import shapes, sprites, theme

TOWN = (1280, 360)  # in units; a wider window repeats it
HORIZON = 0.8  # as a share of the height
BANDS, STARS = 120, 70


class Sky:
    def __init__(self) -> None:
        self._town: Surface | None = None
        self._made: tuple[object, Surface] | None = None

    def picture(
        self, pixels: tuple[int, int], scale: float, dawn: float, *, rough: bool
    ) -> Surface:
        """The town is slow to draw, so while the window is being resized it is only stretched."""
        wanted = pixels, scale, dawn, rough
        if self._made is None or self._made[0] != wanted:
            surface = _gradient(pixels, dawn)
            _add_stars(surface, scale, dawn)
            town = self._town_at(scale, rough)
            for left in range(0, pixels[0], town.get_width()):
                surface.blit(town, (left, pixels[1] - town.get_height()))
            self._made = wanted, surface
        return self._made[1]

    def _town_at(self, scale: float, rough: bool) -> Surface:
        size = ceil(TOWN[0] * scale), ceil(TOWN[1] * scale)
        if self._town is None or (self._town.get_size() != size and not rough):
            self._town = sprites.rendered(shapes.artwork, size, scale, ("skyline",))
        return self._town if self._town.get_size() == size else transform.scale(self._town, size)


def _along(colours: Sequence[Color], share: float) -> Color:
    place = min(share, 1) * (len(colours) - 1)
    index = min(int(place), len(colours) - 2)
    return colours[index].lerp(colours[index + 1], place - index)


def _gradient(pixels: tuple[int, int], dawn: float) -> Surface:
    width, height = pixels
    stops = [_along([Color(c) for c in hours], dawn) for hours in zip(*theme.SKIES, strict=True)]
    surface, band = Surface(pixels), ceil(height / BANDS)
    for y in range(0, height, band):
        surface.fill(_along(stops, y / height / HORIZON), (0, y, width, band))
    return surface


def _add_stars(surface: Surface, scale: float, dawn: float) -> None:
    width, height = surface.get_size()
    rng = Random(1883)
    for _ in range(round(STARS * (1 - dawn))):
        across, brightness = ceil(rng.choice((2, 2, 3)) * scale), rng.choice((0.15, 0.4))
        star = sprites.figure(shapes.spot, (across, across), scale, (theme.TEXT, brightness))
        surface.blit(star, (rng.random() * width, (0.11 + rng.random() * 0.45) * height))

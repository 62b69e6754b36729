"""The night sky over the temple town, at any hour from midnight to dawn."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from random import Random

from game.ui import shapes, theme
from game.ui.stamps import Figure, Gradient, Size, Stamp
from game.ui.theme import Colour, Skies, blended

TOWN = (1280, 304)  # in units; a wider window repeats it
HORIZON = 0.8  # as a share of the height
STRIPS, BANDS, STARS = 15, 120, 70
SMALL_CHANGE = 0.1  # of the night


class Sky:
    """It is made of strips. A small change sweeps up through them, one in each frame."""

    def __init__(self) -> None:
        self._dawns = [0.0] * STRIPS
        self._wanted = 0.0

    @property
    def is_changing(self) -> bool:
        return self._dawns[0] != self._wanted

    def move_towards(self, dawn: float) -> None:
        if abs(dawn - self._dawns[0]) > SMALL_CHANGE:
            self._dawns = [dawn] * STRIPS
        elif dawn != self._wanted:
            pass  # this frame has the news of a floor to paint, so the sweep begins in the next
        elif behind := [index for index, shown in enumerate(self._dawns) if shown != dawn]:
            self._dawns[behind[-1]] = dawn
        self._wanted = dawn

    def stamps(self, skies: Skies, pixels: Size, scale: float) -> list[Stamp]:
        return _sky(skies, pixels, scale, tuple(self._dawns))


@lru_cache(maxsize=1)
def _sky(skies: Skies, pixels: Size, scale: float, dawns: tuple[float, ...]) -> list[Stamp]:
    width, height = pixels
    stamps = [_strip(skies, index, pixels, dawn) for index, dawn in enumerate(dawns)]
    stamps += _stars(pixels, scale)[: round(STARS * (1 - dawns[0]))]
    town_width, town_height = size_in_pixels = ceil(TOWN[0] * scale), ceil(TOWN[1] * scale)
    town = Figure(size_in_pixels, scale, shapes.artwork, ("skyline",))
    return stamps + [Stamp(town, x, height - town_height) for x in range(0, width, town_width)]


@lru_cache(maxsize=2 * STRIPS)
def _strip(skies: Skies, index: int, pixels: Size, dawn: float) -> Stamp:
    width, height = pixels
    band = ceil(height / BANDS)
    thickness = band * BANDS // STRIPS
    top = index * thickness
    stops = [_along(through_the_night, dawn) for through_the_night in zip(*skies, strict=True)]
    colours = (_along(stops, y / height / HORIZON) for y in range(top, top + thickness, band))
    return Stamp(Gradient((width, thickness), tuple(colours)), 0, top)


def _along(colours: Sequence[Colour], share: float) -> Colour:
    place = min(share, 1) * (len(colours) - 1)
    index = min(int(place), len(colours) - 2)
    return blended(colours[index], colours[index + 1], place - index)


@lru_cache(maxsize=1)
def _stars(pixels: Size, scale: float) -> list[Stamp]:
    rng, stamps = Random(1883), []
    for _ in range(STARS):
        left, top = int(rng.random() * pixels[0]), int(rng.uniform(0.11, 0.56) * pixels[1])
        side, brightness = ceil(rng.choice((2, 2, 3)) * scale), rng.choice((0.15, 0.4))
        star = Figure((side, side), scale, shapes.spot, (theme.TEXT, brightness))
        stamps.append(Stamp(star, left, top))
    return stamps

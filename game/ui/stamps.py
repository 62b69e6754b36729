"""What a frame is made of: a list of stamps, from the back to the front.

These are plain values, measured in pixels. A platform's painter turns them into light.
It looks each one up several times in every frame, so they keep their hashes.
"""

from collections.abc import Callable, Hashable

from msgspec import Struct

from game.base.typeface import Weight
from game.ui.theme import Colour

Size = tuple[int, int]
Shape = Callable[..., str]  # from a width, a height and any details, to the inside of an SVG


class Text(Struct, frozen=True, cache_hash=True):
    """One line, which has something to see in it."""

    text: str
    size: int  # of the typeface
    weight: Weight
    colour: Colour


class Figure(Struct, frozen=True, cache_hash=True):
    """A shape, which is drawn in units and then enlarged by `scale`."""

    size: Size
    scale: float
    shape: Shape
    details: tuple[Hashable, ...] = ()
    is_round: bool = False  # cut to a circle

    def svg(self) -> str:
        width, height = self.size
        inside = self.shape(width / self.scale, height / self.scale, *self.details)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<g transform="scale({self.scale})">{inside}</g></svg>'
        )


class Panel(Struct, frozen=True, cache_hash=True):
    """A box with rounded corners."""

    size: Size
    fill: Colour | None
    radius: float = 0
    edge: Colour | None = None
    line: float = 0  # the edge's thickness
    fill_opacity: float = 1


class Glow(Struct, frozen=True, cache_hash=True):
    """Brightest in the middle, and gone at the rim."""

    size: Size
    colour: Colour
    brightness: float


class Gradient(Struct, frozen=True, cache_hash=True):
    """Bands of equal height, from the top down."""

    size: Size
    colours: tuple[Colour, ...]


Image = Text | Figure | Panel | Glow | Gradient


class Stamp(Struct, frozen=True, cache_hash=True):
    """An image in its place."""

    image: Image
    left: int
    top: int
    opacity: float = 1
    shown_width: int | None = None  # if only its left part shows
    shown_rows: tuple[int, int] | None = None  # a top and a bottom, if it is in a scroll

"""What scenes draw on.

Scenes work in units: the canvas is at least 1066 by 666 of them, and 1280 by 720 in any large
16:9 window. Drawing only lists sprites and where they go; `Painter` puts them on the screen.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from enum import Enum
from functools import lru_cache
from typing import Concatenate, ParamSpec

from pygame import FRect, Surface

from game import SMALLEST_WINDOW, USUAL_WINDOW
from game.base.typeface import Weight
from game.ui import sprites, theme
from game.ui.theme import Colour

Point = tuple[float, float]
Stamp = tuple[Surface, tuple[int, int], tuple[int, int, int, int]]  # as `Surface.blits` takes it

_Drawn = defaultdict[object, list[tuple[object, list[Stamp]]]]  # each function's calls, in order
P = ParamSpec("P")

SMALLEST_SCALE = 0.75
SMALLEST_TEXT = 12  # in the window's points
LINE_HEIGHT = 1.32
PARAGRAPH_GAP = 0.5
FADE_STEPS = 6  # each is a sprite of its own


class Align(float, Enum):
    LEFT = 0
    CENTRE = 0.5
    RIGHT = 1


class Canvas:
    def __init__(self, pixels: tuple[int, int], density: float = 1) -> None:
        self.resize(pixels, density)

    def resize(self, pixels: tuple[int, int], density: float) -> None:
        """`density` is pixels to a point: 2 on a high-DPI screen."""
        self.pixels, self.density = pixels, density
        fitting = min(pixels[0] / USUAL_WINDOW[0], pixels[1] / USUAL_WINDOW[1])
        # A window that is forced below the smallest size shows a shrunken picture of that size.
        shrink = min(density, pixels[0] / SMALLEST_WINDOW[0], pixels[1] / SMALLEST_WINDOW[1])
        self.scale = max(fitting, SMALLEST_SCALE * shrink)
        self.width, self.height = pixels[0] / self.scale, pixels[1] / self.scale
        self._smallest_text = max(1, round(SMALLEST_TEXT * shrink))
        self.measure = lru_cache(maxsize=1024)(self._measure)
        self._drawn: _Drawn = defaultdict(list)
        self.clear()

    def clear(self) -> None:
        """Begin a frame."""
        self.stamps: list[Stamp] = []
        self._drawn_before, self._drawn = self._drawn, defaultdict(list)

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    def from_window(self, point: Point) -> Point:
        return point[0] * self.density / self.scale, point[1] * self.density / self.scale

    def backdrop(self, strips: Sequence[Surface]) -> None:
        """From the top down, and behind all that has been drawn."""
        in_front, self.stamps = self.stamps, []
        for index, strip in enumerate(strips):
            self._stamp(strip, 0, index * strips[0].get_height())
        self.stamps += in_front

    def cameo(self, rect: FRect, shape: sprites.Shape, *details: Hashable) -> None:
        """A figure, cut to a circle."""
        sprite = sprites.cameo(shape, self._size(rect), self.scale, details)
        self._stamp(sprite, rect.x * self.scale, rect.y * self.scale)

    def glow(self, rect: FRect, colour: Colour, opacity: float) -> None:
        """In steps of opacity, for each is a sprite of its own."""
        sprite = sprites.glow(self._size(rect), colour, round(opacity, 1))
        self._stamp(sprite, rect.x * self.scale, rect.y * self.scale)

    def fade(self, opacity: float) -> None:
        """Whatever was drawn last."""
        if opacity < 1:
            sprite, corner, area = self.stamps[-1]
            step = round(max(0, opacity) * FADE_STEPS) / FADE_STEPS
            self.stamps[-1] = sprites.faded(sprite, step), corner, area

    def figure(self, rect: FRect, shape: sprites.Shape, *details: Hashable) -> None:
        sprite = sprites.figure(shape, self._size(rect), self.scale, details)
        self._stamp(sprite, rect.x * self.scale, rect.y * self.scale)

    def panel(
        self,
        rect: FRect,
        fill: Colour | None = theme.PANEL,
        edge: Colour | None = None,
        radius: float = 16,
        *,
        line: float = 1.5,
        opacity: float = 1,
        share: float = 1,
    ) -> None:
        """A rounded box, or only a `share` of it from the left."""
        width, height = size = self._size(rect)
        sprite = sprites.panel(size, self.scale, radius, fill, edge, line, opacity)
        corner = round(rect.x * self.scale), round(rect.y * self.scale)
        self.stamps.append((sprite, corner, (0, 0, round(width * share), height)))

    def text(
        self,
        text: str,
        point: Point,
        size: float = 19,
        colour: Colour = theme.TEXT,
        weight: Weight = Weight.REGULAR,
        align: Align = Align.LEFT,
    ) -> float:
        """One line, with the middle of its capitals at the point's height. Returns its width."""
        pixels = self._text_pixels(size)
        sprite = sprites.lettering(text, pixels, weight, colour)
        width = sprite.get_width()
        self._stamp(
            sprite, point[0] * self.scale - width * align, point[1] * self.scale - 0.67 * pixels
        )
        return width / self.scale

    def label(self, text: str, point: Point, size: float, colour: Colour = theme.TEXT) -> None:
        """Bold, and centred on the point."""
        self.text(text, point, size, colour, Weight.BOLD, Align.CENTRE)

    def _measure(self, text: str, size: float, weight: Weight = Weight.REGULAR) -> float:
        return sprites.font(self._text_pixels(size), weight).size(text)[0] / self.scale

    def fitted(
        self, text: str, width: float, size: float, weight: Weight = Weight.REGULAR
    ) -> float:
        """The largest size, up to this one, at which a line fits."""
        while self.measure(text, size, weight) > width and self.is_legible(size):
            size -= 1
        return size

    def is_legible(self, size: float) -> bool:
        """Whether text can be this small. If not, it is drawn larger than asked."""
        return size * self.scale >= self._smallest_text

    def paragraphs(
        self,
        texts: Sequence[str],
        rect: FRect,
        size: float = 19,
        colour: Colour = theme.TEXT,
        align: Align = Align.LEFT,
        *,
        middle: bool = False,
    ) -> float:
        """Wrapped, and smaller if that is what it takes to fit. Returns where they end."""
        while self.height_of(texts, rect.width, size) > rect.height and self.is_legible(size):
            size -= 1
        em = self._text_pixels(size) / self.scale
        y = rect.centery - self.height_of(texts, rect.width, size) / 2 if middle else rect.top
        for text in texts:
            for line in self._lines(text, rect.width, size):
                point = rect.left + rect.width * align, y + LINE_HEIGHT * em / 2
                self.text(line, point, size, colour, align=align)
                y += LINE_HEIGHT * em
            y += PARAGRAPH_GAP * em
        return y

    def height_of(self, texts: Sequence[str], width: float, size: float) -> float:
        lines = sum(len(self._lines(text, width, size)) for text in texts)
        ems = lines * LINE_HEIGHT + (len(texts) - 1) * PARAGRAPH_GAP
        return ems * self._text_pixels(size) / self.scale

    def _lines(self, text: str, width: float, size: float) -> tuple[str, ...]:
        return sprites.wrapped(
            text, self._text_pixels(size), Weight.REGULAR, int(width * self.scale)
        )

    def _text_pixels(self, size: float) -> int:
        return max(self._smallest_text, round(size * self.scale))

    def _size(self, rect: FRect) -> tuple[int, int]:
        return max(1, round(rect.width * self.scale)), max(1, round(rect.height * self.scale))

    def _stamp(self, sprite: Surface, x: float, y: float) -> None:
        self.stamps.append((sprite, (round(x), round(y)), (0, 0, *sprite.get_size())))


def reusable(
    draw: Callable[Concatenate[Canvas, P], None],
) -> Callable[Concatenate[Canvas, P], None]:
    """For drawing that depends on its arguments alone: if they are last frame's, so is it."""

    def draw_or_reuse(canvas: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> None:
        old, new = canvas._drawn_before[draw], canvas._drawn[draw]
        first = len(canvas.stamps)
        if len(new) < len(old) and old[len(new)][0] == (args, kwargs):
            canvas.stamps += old[len(new)][1]
        else:
            draw(canvas, *args, **kwargs)
        new.append(((args, kwargs), canvas.stamps[first:]))

    return draw_or_reuse


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def spanning(left: float, top: float, right: float, bottom: float) -> FRect:
    return FRect(left, top, right - left, bottom - top)


def grid(rect: FRect, columns: int, rows: int, gap: float) -> list[FRect]:
    """Equal cells, row by row."""
    across, down = (rect.width + gap) / columns, (rect.height + gap) / rows
    return [
        FRect(rect.x + column * across, rect.y + row * down, across - gap, down - gap)
        for row in range(rows)
        for column in range(columns)
    ]

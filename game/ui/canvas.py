"""What scenes draw on.

Scenes work in units. One is a point, unless the window is large or the text is enlarged: the canvas
is 1280 by 720 in any large 16:9 window, and never less than 320 by 568 either way up.
Drawing only adds stamps to a list, which the platform paints.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from enum import Enum
from typing import Concatenate, ParamSpec

from msgspec import Struct
from msgspec.structs import replace

from game import SHORTEST_LONG_SIDE, SHORTEST_SIDE, USUAL_WINDOW
from game.base.language import Wording, worded
from game.base.typeface import Weight
from game.ui import theme
from game.ui.lettering import Ruler, drawable, serifs, width_of, wrapped
from game.ui.rect import Point, Rect
from game.ui.stamps import Figure, Glow, Image, Panel, Shape, Size, Stamp, Text
from game.ui.theme import Colour

_Drawn = defaultdict[object, list[tuple[object, list[Stamp]]]]  # each function's calls, in order
P = ParamSpec("P")

USUAL_UPRIGHT = 800, 1066
ROOMY = 760, 480  # any less, and a screen shows less at once
TALL = 600  # units, from which a screen has room for large cards
WIDE = 1100  # units, from which a screen puts more things side by side
SMALLEST_TEXT = 11  # units, for a small label on a board
LINE_HEIGHT = 1.32


class Align(float, Enum):
    LEFT = 0
    CENTRE = 0.5
    RIGHT = 1


class Measures(Struct, frozen=True):
    pixels: Size
    density: float = 1  # pixels to a point: 2 on a high-DPI screen
    zoom: float = 1  # the browser's, which is a part of the density
    text_size: float = 1  # the player's own setting
    under_notice: int = 0  # rows of the window that are left out of the pixels


class Canvas:
    def __init__(self, ruler: Ruler, measures: Measures) -> None:
        self.ruler = ruler
        self.by_touch = False  # the player last used a finger, so no key is shown
        self.is_under_finger = False  # the last press was a touch
        self.is_tabbed = False  # in the page: buttons are being reached by Tab or a screen reader
        self.resize(measures)

    def resize(self, measures: Measures) -> None:
        """Large text enlarges everything while there is room, and after that only the words."""
        self.measures = measures
        pixels, density, zoom = measures.pixels, measures.density, measures.zoom
        text_size, under_notice = measures.text_size, measures.under_notice
        window_height = pixels[1] + under_notice
        self.pixels, self.density, self.is_upright = pixels, density, window_height > pixels[0]
        usual = USUAL_UPRIGHT if self.is_upright else USUAL_WINDOW
        least = (
            (SHORTEST_SIDE, SHORTEST_LONG_SIDE)
            if self.is_upright
            else (SHORTEST_LONG_SIDE, SHORTEST_SIDE)
        )
        wanted = text_size * max(density, zoom * _fitting(pixels, usual))
        self.scale = min(wanted, _fitting(pixels, least))
        if under_notice and _fitting((pixels[0], window_height), ROOMY) >= self.scale:
            # All gets a little smaller, so that a notice does not bring on a phone's arrangement.
            self.scale = min(self.scale, pixels[1] / (ROOMY[1] + 1))
        self.text_scale = min(wanted / self.scale, text_size)
        self.width, self.height = pixels[0] / self.scale, pixels[1] / self.scale
        self.is_short = self.height < ROOMY[1] and not self.is_upright
        self.is_small = self.width < ROOMY[0] or self.height < ROOMY[1]
        self.is_cramped = self.is_small or self.height < TALL
        self.is_wide = self.width >= WIDE
        unasked = max(density / zoom, _fitting(pixels, usual))
        self.is_enlarged = (
            self.scale > 1.2 * unasked
        )  # by the player, in a window that has the room
        self._smallest_text = max(1, round(SMALLEST_TEXT * self.scale))
        self._drawn: _Drawn = defaultdict(list)
        self.clear()

    def clear(self) -> None:
        """Begin a frame."""
        self.stamps: list[Stamp] = []
        self._drawn_before, self._drawn = self._drawn, defaultdict(list)

    def set_hand(self, *, by_touch: bool) -> None:
        if by_touch != self.by_touch:
            self.by_touch = by_touch
            self.forget_drawings()  # every button looks different

    def forget_drawings(self) -> None:
        self._drawn.clear()

    @property
    def shows_keys(self) -> bool:
        return not self.by_touch and not self.is_small

    def cut_to(self, rect: Rect, first: int) -> None:
        """The stamps from this one on show only where they are level with the rectangle."""
        rows = round(rect.top * self.scale), round(rect.bottom * self.scale)
        self.stamps[first:] = [replace(stamp, shown_rows=rows) for stamp in self.stamps[first:]]

    def worded(self, wording: Wording) -> str:
        return worded(wording, by_touch=self.by_touch)

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    def in_units(self, points: float) -> float:
        return points * self.density / self.scale

    def from_window(self, point: Point) -> Point:
        return self.in_units(point[0]), self.in_units(point[1])

    def figure(self, rect: Rect, shape: Shape, *details: Hashable, opacity: float = 1) -> None:
        self._stamp(Figure(self._size(rect), self.scale, shape, details), rect, opacity)

    def cameo(self, rect: Rect, shape: Shape, *details: Hashable) -> None:
        """A figure, cut to a circle."""
        self._stamp(Figure(self._size(rect), self.scale, shape, details, is_round=True), rect)

    def glow(self, rect: Rect, colour: Colour, brightness: float) -> None:
        """In steps of brightness, for each is an image of its own."""
        self._stamp(Glow(self._size(rect), colour, round(brightness, 1)), rect)

    def panel(
        self,
        rect: Rect,
        fill: Colour | None = theme.PANEL,
        edge: Colour | None = None,
        radius: float = 16,
        *,
        line: float = 1.5,
        opacity: float = 1,
        share: float = 1,
    ) -> None:
        """A rounded box, or only a `share` of it from the left."""
        size, scale = self._size(rect), self.scale
        panel = Panel(size, fill, radius * scale, edge, line * scale, opacity)
        self._stamp(panel, rect, shown_width=None if share == 1 else round(size[0] * share))

    def text(
        self,
        text: str,
        point: Point,
        size: float = 19,
        colour: Colour = theme.TEXT,
        weight: Weight = Weight.REGULAR,
        align: Align = Align.LEFT,
        opacity: float = 1,
    ) -> float:
        """One line, with the middle of its capitals at the point's height. Returns its width."""
        pixels = self._text_pixels(size)
        width = width_of(self.ruler, text, pixels, weight)
        if width > 0:
            line = Text(drawable(text), pixels, weight, colour)
            left = round(point[0] * self.scale - width * align)
            top = round(point[1] * self.scale - 0.67 * pixels)
            self.stamps.append(Stamp(line, left, top, opacity))
            if "I" in text:
                self.stamps += serifs(self.ruler, line, left, top)
        return width / self.scale

    def label(self, text: str, point: Point, size: float, colour: Colour = theme.TEXT) -> None:
        """Bold, and centred on the point."""
        self.text(text, point, size, colour, Weight.BOLD, Align.CENTRE)

    def measure(self, text: str, size: float, weight: Weight = Weight.REGULAR) -> float:
        return width_of(self.ruler, text, self._text_pixels(size), weight) / self.scale

    def fitted(
        self, text: str, width: float, size: float, weight: Weight = Weight.REGULAR
    ) -> float:
        """The largest size, up to this one, at which a line fits."""
        while self.measure(text, size, weight) > width and self.is_legible(size):
            size -= 1
        return size

    def is_legible(self, size: float) -> bool:
        """Whether text can be this small. If not, it is drawn larger than asked."""
        return size * self.scale > self._smallest_text

    def lines(
        self, text: str, width: float, size: float, weight: Weight = Weight.REGULAR
    ) -> tuple[str, ...]:
        return wrapped(self.ruler, text, self._text_pixels(size), int(width * self.scale), weight)

    def _text_pixels(self, size: float) -> int:
        return max(self._smallest_text, round(size * self.scale))

    def _size(self, rect: Rect) -> Size:
        return max(1, round(rect.width * self.scale)), max(1, round(rect.height * self.scale))

    def _stamp(
        self, image: Image, rect: Rect, opacity: float = 1, shown_width: int | None = None
    ) -> None:
        left, top = round(rect.left * self.scale), round(rect.top * self.scale)
        self.stamps.append(Stamp(image, left, top, opacity, shown_width))


def _fitting(pixels: Size, units: tuple[float, float]) -> float:
    return min(pixels[0] / units[0], pixels[1] / units[1])


def reusable(
    draw: Callable[Concatenate[Canvas, P], None],
) -> Callable[Concatenate[Canvas, P], None]:
    """For drawing that depends on its arguments alone: if they are last frame's, so is it."""

    def draw_or_reuse(canvas: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> None:
        old, new = canvas._drawn_before[draw], canvas._drawn[draw]
        if len(new) < len(old) and (last := old[len(new)])[0] == (args, kwargs):
            canvas.stamps += last[1]
            new.append(last)
        else:
            first = len(canvas.stamps)
            draw(canvas, *args, **kwargs)
            new.append(((args, kwargs), canvas.stamps[first:]))

    return draw_or_reuse

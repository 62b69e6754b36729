"""Each ring's emblem, on the board and in front of its name in a sentence."""

from game.base.typeface import Weight
from game.rings.rules import Ring
from game.ui import shapes, theme
from game.ui.canvas import LINE_HEIGHT, Canvas
from game.ui.rect import Point, Rect, around
from game.ui.theme import Colour
from game.words.ring_names import EMBLEMS, emblems_in, spelled_out

BLANK = "___"  # keeps room in a line for an emblem

# In a square of side 24.
_OUTLINES = {
    "moon": "M13 5A7 7 0 1 0 18.6 14.4A6 6 0 0 1 13 5z",
    "triangle": "M12 4.8L18.6 16.6H5.4z",
    "heart": "M12 19L6 12.6A3.7 3.7 0 1 1 12 8.4A3.7 3.7 0 1 1 18 12.6z",
    "star": "M12 4l2.1 5.4 5.7.3-4.4 3.6 1.4 5.5-4.8-3-4.8 3 1.4-5.5-4.4-3.6 5.7-.3z",
    "diamond": "M12 4L18 12L12 20L6 12z",
    "drop": "M12 3.8L16.2 11.4A4.9 4.9 0 1 1 7.8 11.4z",
    "cross": "M9.8 5H14.2V9.8H19V14.2H14.2V19H9.8V14.2H5V9.8H9.8z",
}


def _emblem(width: float, height: float, ring: Ring) -> str:
    badge = shapes.box(width, height, width, theme.RINGS[ring], theme.WHITE, width / 16)
    sign = f'<path d="{_OUTLINES[EMBLEMS[ring]]}" fill="{theme.WHITE}"/>'
    return f'{badge}<g transform="scale({width / 24} {height / 24})">{sign}</g>'


def draw_emblem(canvas: Canvas, centre: Point, across: float, ring: Ring) -> None:
    canvas.figure(around(centre, across), _emblem, ring)


def lines_with_blanks(
    canvas: Canvas, text: str, width: float, size: float, weight: Weight
) -> tuple[str, ...]:
    return canvas.lines(spelled_out(text, lambda ring: BLANK + EMBLEMS[ring]), width, size, weight)


def draw_sentence(
    canvas: Canvas,
    text: str,
    space: Rect,
    size: float,
    colour: Colour = theme.TEXT,
    weight: Weight = Weight.REGULAR,
) -> float:
    """Wrapped, from the top of the space. Returns where it ends."""
    pitch, blank = LINE_HEIGHT * canvas.drawn_size(size), canvas.measure(BLANK, size, weight)
    y, rings = space.top, iter(emblems_in(text))
    for line in lines_with_blanks(canvas, text, space.width, size, weight):
        first, *named = line.split(BLANK)
        canvas.text(first.rstrip(), (space.left, y + pitch / 2), size, colour, weight)
        x = space.left + canvas.measure(first, size, weight)
        for run in named:
            draw_emblem(canvas, (x + 0.42 * blank, y + pitch / 2), 0.8 * blank, next(rings))
            canvas.text(run.rstrip(), (x + blank, y + pitch / 2), size, colour, weight)
            x += blank + canvas.measure(run, size, weight)
        y += pitch
    return y

"""Each ring's emblem, on the board and in front of its name in a sentence."""

from game.base.typeface import Weight
from game.rings.rules import Ring
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.theme import Colour
from game.ui.tree import BLANK, Drawing, Words
from game.words.ring_names import EMBLEMS, emblems_in, ring_name, spelled_out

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


def draw_emblem(canvas: Canvas, rect: Rect, ring: Ring) -> None:
    canvas.figure(rect, _emblem, ring)


def emblem_icon(ring: Ring) -> Drawing:
    return Drawing(draw_emblem, (ring,))


def with_emblems(
    text: str, size: float, colour: Colour = theme.TEXT, weight: Weight = Weight.REGULAR
) -> Words:
    """Each ring in the sentence has its emblem in front of its name."""
    icons = tuple(map(emblem_icon, emblems_in(text)))
    shown = spelled_out(text, lambda ring: BLANK + ring_name(ring)) if icons else text
    return Words(
        shown,
        size,
        colour,
        weight,
        leading=1.25,
        icons=icons,
        spoken=spelled_out(text) if icons else None,
    )

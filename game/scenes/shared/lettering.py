"""The words in a screen's frame: its heading and figures, and its one place for messages."""

from typing import NamedTuple

from pygame import FRect

from game.typeface import Weight
from game.ui import theme
from game.ui.canvas import Align, Canvas, reusable, spanning
from game.ui.theme import Colour

HEADING_SIZE = 28


class Message(NamedTuple):
    tag: str
    text: str
    colour: Colour = theme.ACCENT


@reusable
def draw_heading(
    canvas: Canvas,
    heading: str,
    figures: list[tuple[str, str]],
    y: float,
    after_back: float,
    after_stepper: float,
    before_help: float,
) -> None:
    """In the gaps between the header's buttons."""
    x = after_back + 18
    x += canvas.text(heading, (x, y), HEADING_SIZE, weight=Weight.BOLD)
    edge = before_help - 22
    room = edge - max(x, after_stepper) + 10

    def width(caption: str, value: str, size: float) -> float:
        above = canvas.measure(caption, 13, Weight.SEMIBOLD)
        return max(above, canvas.measure(value, size, Weight.BOLD)) + size

    fitting = (n for n in range(27, 14, -2) if sum(width(*figure, n) for figure in figures) <= room)
    size = next(fitting, 14)
    for caption, value in reversed(figures):
        canvas.text(caption, (edge, y - 15), 13, theme.MUTED, Weight.SEMIBOLD, Align.RIGHT)
        canvas.text(value, (edge, y + 10), size, theme.TEXT, Weight.BOLD, Align.RIGHT)
        edge -= width(caption, value, size)


@reusable
def draw_message(canvas: Canvas, message: Message, rect: FRect) -> None:
    canvas.panel(rect, theme.PANEL, theme.BAD if message.colour == theme.BAD else theme.EDGE)
    x = rect.left + 20
    x += canvas.text(message.tag, (x, rect.centery), 19, message.colour, Weight.BOLD) + 14
    space = spanning(x, rect.top + 3, rect.right - 16, rect.bottom - 3)
    canvas.paragraphs([message.text], space, middle=True)

"""A word about the save or the machine, over whatever is showing. Play goes on under it."""

from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import around

WIDTH, SIZE = 900, 18


def draw_notice(canvas: Canvas, text: str) -> None:
    width = min(WIDTH, canvas.width - 100)
    height = canvas.height_of([text], width, SIZE) + 1
    rect = around((canvas.width / 2, 86 + height / 2), width, height)
    canvas.panel(rect.grown(40, 24), theme.BUTTON, theme.ACCENT)
    canvas.paragraphs([text], rect, SIZE, align=Align.CENTRE)

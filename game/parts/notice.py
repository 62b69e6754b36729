"""A word about the save, a link or the machine. It has a strip of its own, under the screen."""

from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect

STRIP_SHARE = 0.075  # of the window's height
SIZE = 19


def draw_notice(canvas: Canvas, text: str, window_height: float) -> None:
    strip = Rect(0, canvas.height, canvas.width, window_height - canvas.height)
    canvas.panel(strip, theme.SKY_TOP, radius=0)
    canvas.panel(strip.grown(-8, -6), theme.BUTTON, theme.ACCENT, 12)
    canvas.paragraphs([text], strip.grown(-32, -6), SIZE, align=Align.CENTRE, middle=True)

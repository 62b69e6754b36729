"""What stands in for a board while its clock stands still."""

from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect


def draw_veil(canvas: Canvas, rect: Rect, text: str = "") -> None:
    canvas.panel(rect, theme.PANEL, theme.EDGE)
    canvas.label("Paused", (rect.centre_x, rect.centre_y - 24), 52)
    text = text or "The board is hidden while the clock stands still."
    canvas.text(text, (rect.centre_x, rect.centre_y + 32), 20, theme.MUTED, align=Align.CENTRE)

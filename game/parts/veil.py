"""What stands in for a board while its clock stands still."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Align, Canvas


def draw_veil(canvas: Canvas, rect: FRect, text: str = "") -> None:
    canvas.panel(rect, theme.PANEL, theme.EDGE)
    canvas.label("Paused", (rect.centerx, rect.centery - 24), 52)
    text = text or "The board is hidden while the clock stands still."
    canvas.text(text, (rect.centerx, rect.centery + 32), 20, theme.MUTED, align=Align.CENTRE)

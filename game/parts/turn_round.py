"""What a phone shows while it is held upright, for then no board would fit a finger."""

from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import around
from game.words.machine import TURN_ROUND


def draw_turn_round(canvas: Canvas) -> None:
    x, y = canvas.width / 2, 0.36 * canvas.height
    canvas.figure(around((x - 190, y), 130, 240), shapes.box, 22, None, theme.MUTED, 8, 1, True)
    canvas.label("→", (x - 50, y), 90, theme.ACCENT)
    canvas.figure(around((x + 150, y), 240, 130), shapes.box, 22, theme.PANEL, theme.ACCENT, 8)
    space = around((x, y + 260), canvas.width - 120, 200)
    canvas.paragraphs([TURN_ROUND], space, 56, align=Align.CENTRE, middle=True)

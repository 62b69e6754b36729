"""Three stars, of which some are earned."""

from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect, around, grid
from game.ui.tree import Drawing
from game.words import spoken


def stars(earned: int, size: float) -> Drawing:
    said = spoken.stars(earned)
    return Drawing(draw_stars, (earned,), spoken=said, width=3 * size, height=size)


def draw_stars(canvas: Canvas, rect: Rect, earned: int) -> None:
    for star, cell in enumerate(grid(rect, 3, 1, 0)):
        lit = theme.ACCENT if star < earned else None
        canvas.figure(around(cell.centre, min(cell.size)), shapes.star, lit, lit or theme.DISABLED)

"""A board as a picture."""

from game.parts.rings.art import draw_picture
from game.rings.rules import Board
from game.ui import theme
from game.ui.canvas import Canvas, Measures
from game.ui.lettering import Ruler
from game.ui.stamps import Stamp

PICTURE_SIZE = (1600, 900)


def board_picture(board: Board, ruler: Ruler) -> list[Stamp]:
    canvas = Canvas(ruler, Measures(PICTURE_SIZE))
    canvas.panel(canvas.rect, theme.PAPER, radius=0)
    draw_picture(canvas, canvas.rect.grown(-80, -80), board)
    return canvas.stamps

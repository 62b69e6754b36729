"""A board as a PNG picture."""

import pygame

from game.parts.rings.art import draw_picture
from game.rings.rules import Board
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.painter import Painter, as_png

PICTURE_SIZE = (1600, 900)


def board_picture(board: Board) -> bytes:
    canvas, surface = Canvas(PICTURE_SIZE), pygame.Surface(PICTURE_SIZE)
    surface.fill(theme.PAPER)
    draw_picture(canvas, canvas.rect.inflate(-80, -80), board)
    Painter().paint(surface, canvas.stamps)
    return as_png(surface)

"""The card before a player's first ring gate: one that has been solved."""

from game.parts.rings.paper import Paper, draw_still_board
from game.parts.tower.art import draw_table
from game.rings.coach.sketches import Sketch
from game.rings.orders import EXAMPLE
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect, spanning
from game.words.climb import ABOUT_GATES

WORDS_HEIGHT = 104


def draw_gate_example(canvas: Canvas, stage: Rect) -> None:
    draw_table(canvas, stage)
    words = stage.with_height(WORDS_HEIGHT).grown(-40, -12)
    canvas.paragraphs(ABOUT_GATES, words, 22, align=Align.CENTRE, middle=True)
    sheet = spanning(stage.left, stage.top + WORDS_HEIGHT, *stage.bottom_right)
    paper = Paper(sheet, tuple(sorted(EXAMPLE)), has_tray=False)
    draw_still_board(canvas, paper, EXAMPLE, Sketch())

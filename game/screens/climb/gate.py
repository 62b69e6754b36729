"""A ring gate on the screen, and the example that comes before the first."""

from game.parts.frame import table
from game.parts.message import slot
from game.parts.rings.paper import Paper, draw_paper, draw_still_board
from game.rings.coach.sketches import Sketch
from game.rings.orders import EXAMPLE
from game.rings.rules import empty_board, usual
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect
from game.ui.tree import Announced, Column, Drawing, Node, Pane, Scroll, Words
from game.words import spoken
from game.words.climb import ABOUT_GATES


def gate_board(canvas: Canvas, rings: Node, advice: list[Node]) -> Node:
    """A short window has the advice at its side instead."""
    under = None if canvas.is_short else Pane(slot(canvas, *advice, tall=True), pad=(12, 0))
    return Column([rings, under], 6, grow=1)


def empty_gate(rings: int) -> Node:
    return Drawing(_draw_empty_gate, (rings,), grow=1)


def _draw_empty_gate(canvas: Canvas, rect: Rect, rings: int) -> None:
    blank, numbers = usual(empty_board(rings))
    draw_paper(canvas, Paper(rect, numbers), blank, blank, (), Sketch())


def gate_example(canvas: Canvas, advice: list[Node]) -> Node:
    """Before a player's first ring gate: one that has been solved."""
    words = Announced(Column([Words(text(), 22, align=Align.CENTRE) for text in ABOUT_GATES], 2))
    example = Drawing(_draw_example, least=(0, 130), spoken=spoken.rings(EXAMPLE), grow=1)
    return table(Scroll(Column([*advice, words, example]), "example", squeezes=True))


def _draw_example(canvas: Canvas, rect: Rect) -> None:
    draw_still_board(canvas, Paper(rect, tuple(sorted(EXAMPLE)), has_tray=False), EXAMPLE, Sketch())

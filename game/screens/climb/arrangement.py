"""Where the pieces of a climb stand, in a window of any shape."""

from typing import NamedTuple

from msgspec.structs import replace

from game.parts.frame import beside, gutter
from game.ui.canvas import Canvas
from game.ui.tree import GAP, Column, Node, Row

ROOM_FOR_THE_TEMPLE = 1000


class Pieces(NamedTuple):
    board: Node
    side: Node | None  # the rival, or in a short window what is said at a gate
    track: Node | None
    gauge: Node
    temple: Node
    buttons: list[Node]  # unless the frame has them


def has_own_buttons(canvas: Canvas) -> bool:
    """They stand beside the track, which saves a row."""
    return not canvas.is_short and not canvas.is_upright


def arranged(canvas: Canvas, pieces: Pieces) -> Node:
    board, side, track, gauge, temple, buttons = pieces
    gap = gutter(canvas)
    if canvas.is_short:
        return beside(canvas, board, Column([gauge, side and replace(side, grow=1), track], 4))
    if canvas.is_upright:
        above = [replace(side, height=0.16 * canvas.height), track] if side else []
        return Column([gauge, *above, board], gap)
    middle = Row([board, side and replace(side, width=max(200, 0.22 * canvas.width))], gap, grow=1)
    bottom = Row([Column([track], grow=1), Row(buttons)])
    has_temple = canvas.width >= ROOM_FOR_THE_TEMPLE
    return Row(
        [
            replace(temple, width=0.15 * canvas.width) if has_temple else None,
            Column([gauge, middle, bottom], GAP, grow=1),
        ],
        gap,
    )

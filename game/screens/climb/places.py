"""Where everything goes on the Climb's screens."""

from typing import NamedTuple

from game.parts.frame import GUTTER
from game.ui.rect import Rect, spanning
from game.ui.widgets import HEIGHT

GAUGE_HEIGHT, GAP = 54, 14
LINE_HEIGHT = 64  # at the top of the board, for a tip or a message


class Places(NamedTuple):
    temple: Rect
    beside_temple: Rect
    gauge: Rect  # for the streak, or the incense
    stage: Rect  # under the gauge: the board and the rival together
    board: Rect
    tower: Rect  # on the board, under its line
    rival: Rect
    track: Rect


def places(body: Rect) -> Places:
    footer = Rect(body.left, body.bottom + GUTTER, body.width, HEIGHT)
    width = min(0.175 * body.width, 260)
    height = min(footer.bottom - body.top, 3.4 * width)
    temple = Rect(body.left - 8, footer.bottom - height, width + 8, height)
    beside = spanning(temple.right + GAP, body.top, *body.bottom_right)
    stage = spanning(beside.left, beside.top + GAUGE_HEIGHT, *beside.bottom_right)
    split = stage.right - min(0.3 * stage.width, 400)
    board = spanning(*stage.top_left, split - GAP, stage.bottom)
    return Places(
        temple,
        beside,
        beside.with_height(GAUGE_HEIGHT - 8),
        stage,
        board,
        spanning(board.left + 8, board.top + LINE_HEIGHT, board.right - 8, board.bottom - 4),
        spanning(split, stage.top, *stage.bottom_right),
        spanning(stage.left, footer.top, stage.right - 160, footer.bottom),
    )

"""Where everything goes on the Climb's screens."""

from typing import NamedTuple

from pygame import FRect

from game.parts.frame import GUTTER
from game.ui.canvas import spanning
from game.ui.widgets import HEIGHT

GAUGE_HEIGHT, GAP = 54, 14
LINE_HEIGHT = 64  # at the top of the board, for a lesson or a message


class Places(NamedTuple):
    temple: FRect
    beside_temple: FRect
    gauge: FRect  # for the streak, or the incense
    stage: FRect  # under the gauge: the board and the rival together
    board: FRect
    tower: FRect  # on the board, under its line
    rival: FRect
    track: FRect


def places(body: FRect) -> Places:
    footer = FRect(body.left, body.bottom + GUTTER, body.width, HEIGHT)
    width = min(0.175 * body.width, 260)
    height = min(footer.bottom - body.top, 3.4 * width)
    temple = FRect(body.left - 8, footer.bottom - height, width + 8, height)
    beside = spanning(temple.right + GAP, body.top, *body.bottomright)
    stage = spanning(beside.left, beside.top + GAUGE_HEIGHT, *beside.bottomright)
    split = stage.right - min(0.3 * stage.width, 400)
    board = spanning(*stage.topleft, split - GAP, stage.bottom)
    return Places(
        temple,
        beside,
        FRect(beside.topleft, (beside.width, GAUGE_HEIGHT - 8)),
        stage,
        board,
        spanning(board.left + 8, board.top + LINE_HEIGHT, board.right - 8, board.bottom - 4),
        spanning(split, stage.top, *stage.bottomright),
        spanning(stage.left, footer.top, stage.right - 160, footer.bottom),
    )

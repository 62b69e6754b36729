"""Where everything goes on the Climb's screens."""

from functools import lru_cache
from typing import NamedTuple

from game.parts.frame import GUTTER
from game.ui.canvas import Canvas
from game.ui.rect import Rect, spanning
from game.ui.widgets import HEIGHT

GAUGE_HEIGHT, GAP, UNDER_BOARD = 54, 14, 310
LINE_HEIGHT = 64  # at the top of the board, for a tip or a message


class Places(NamedTuple):
    temple: Rect
    gauge: Rect  # for the streak, or the incense
    stage: Rect  # for a gate or a pause: the board, with the rival if that is beside it
    board: Rect
    tower: Rect  # on the board, under its line
    rival: Rect
    track: Rect


def places(canvas: Canvas, body: Rect) -> Places:
    return _places(body, canvas.is_upright)


@lru_cache(maxsize=1)  # they are asked for many times in each frame
def _places(body: Rect, is_upright: bool) -> Places:
    footer = Rect(body.left, body.bottom + GUTTER, body.width, HEIGHT)
    return _upright(body, footer) if is_upright else _wide(body, footer)


def _upright(body: Rect, footer: Rect) -> Places:
    """The board takes the width. The temple and the rival stand under it."""
    below = spanning(body.left, body.bottom - UNDER_BOARD, *body.bottom_right)
    board = spanning(body.left, body.top + GAUGE_HEIGHT, body.right, below.top - GAP)
    temple = below.with_width(150)
    return Places(
        temple,
        body.with_height(GAUGE_HEIGHT - 8),
        board,
        board,
        _tower_on(board),
        spanning(temple.right + GAP, below.top, *below.bottom_right),
        footer.with_width(footer.width - 160),
    )


def _tower_on(board: Rect) -> Rect:
    return spanning(board.left + 8, board.top + LINE_HEIGHT, board.right - 8, board.bottom - 4)


def result_places(canvas: Canvas, body: Rect) -> tuple[Rect, Rect, Rect]:
    """For the temple, the score and the top ten."""
    if canvas.is_upright:
        below = spanning(body.left, body.top + 440 + GAP, *body.bottom_right)
        temple = below.with_width(180)
        top_ten = spanning(temple.right + GAP, below.top, *below.bottom_right)
        return temple, body.with_height(440), top_ten
    temple = places(canvas, body).temple
    both = spanning(temple.right + GAP, body.top, *body.bottom_right)
    split = both.right - max(330, 0.4 * both.width)
    return (
        temple,
        both.with_width(split - GAP - both.left),
        spanning(split, both.top, *both.bottom_right),
    )


def _wide(body: Rect, footer: Rect) -> Places:
    width = min(0.175 * body.width, 260)
    height = min(footer.bottom - body.top, 3.4 * width)
    temple = Rect(body.left - 8, footer.bottom - height, width + 8, height)
    beside = spanning(temple.right + GAP, body.top, *body.bottom_right)
    stage = spanning(beside.left, beside.top + GAUGE_HEIGHT, *beside.bottom_right)
    split = stage.right - min(0.3 * stage.width, 400)
    board = spanning(*stage.top_left, split - GAP, stage.bottom)
    return Places(
        temple,
        beside.with_height(GAUGE_HEIGHT - 8),
        stage,
        board,
        _tower_on(board),
        spanning(split, stage.top, *stage.bottom_right),
        spanning(stage.left, footer.top, stage.right - 160, footer.bottom),
    )

"""Where the calls of the tree go. A small tree hangs whole; a large one runs to the right."""

from typing import NamedTuple

from game.hanoi.calls import Call, Moment, first_call
from game.ui.rect import Point, Rect, around, grid, spanning

MOST_DISKS_WHOLE = 4
DOT, WIDEST_CALL, TALLEST_CALL, NARROWEST_COLUMN = 13, 230, 48, 108
OUTER_CALLS = 2  # shown before the gap in a path that is too long, if there is room
FEWEST_COLUMNS = 3  # for the gap, the running call, and the calls that it makes


class CallBox(NamedTuple):
    call: Call
    rect: Rect
    hangs_from: Point | None
    is_fold: bool = False  # its own calls are not shown


class Tree(NamedTuple):
    nodes: list[CallBox]
    hangs_down: bool
    gap: tuple[Rect, int] | None = None  # where open calls are left out, and how many


def lay_out_calls(space: Rect, disks: int, moment: Moment, least_pitch: float) -> Tree:
    pitch = (space.height - DOT) / disks
    has_the_width = space.width / 2 ** (disks - 1) >= NARROWEST_COLUMN
    if disks <= MOST_DISKS_WHOLE and has_the_width and pitch >= least_pitch:
        return Tree(_whole(first_call(disks), space, pitch, None), hangs_down=True)
    return _folded(space, disks, moment.stack or (first_call(disks),))


def _whole(call: Call, space: Rect, pitch: float, hangs_from: Point | None) -> list[CallBox]:
    if call.n == 0:
        return [CallBox(call, around((space.centre_x, space.top + DOT / 2), DOT), hangs_from)]
    width, height = min(space.width - 4, WIDEST_CALL), min(0.72 * pitch, TALLEST_CALL)
    rect = Rect(space.centre_x - width / 2, space.top, width, height)
    below = spanning(space.left, space.top + pitch, *space.bottom_right)
    if call.n == 1:  # its dots stay close under it
        below = below.grown(min(0, width - below.width), 0)
    nodes = [CallBox(call, rect, hangs_from)]
    for inner, half in zip(call.inner_calls, grid(below, 2, 1, 0), strict=True):
        nodes += _whole(inner, half, pitch, rect.mid_bottom)
    return nodes


def _folded(space: Rect, disks: int, path: tuple[Call, ...]) -> Tree:
    """The open path runs along the middle. What is done folds above it, and what waits below."""
    count = min(disks + 1, max(FEWEST_COLUMNS, int(space.width / NARROWEST_COLUMN)))
    outer = min(OUTER_CALLS, count - FEWEST_COLUMNS)
    columns = [grid(column, 1, 3, 4) for column in grid(space, count, 1, 14)]
    needed = len(path) + (path[-1].n > 0)
    left_out = needed - count + 1 if needed > count else 0
    shown: list[Call | None] = list(path)
    if left_out:
        shown[outer : outer + left_out] = [None]
    nodes: list[CallBox] = []
    for index, call in enumerate(shown):
        if call is None:
            continue
        middle = columns[index][1]
        nodes.append(_in_cell(call, middle, columns[index - 1][1].mid_right if index > 0 else None))
        if call.n > 0:
            above, _, below = columns[index + 1]
            for inner, cell in zip(call.inner_calls, (above, below), strict=True):
                if inner not in path:
                    nodes.append(_in_cell(inner, cell, middle.mid_right)._replace(is_fold=True))
    gap = (columns[outer][1], left_out) if left_out else None
    return Tree(nodes, hangs_down=False, gap=gap)


def _in_cell(call: Call, cell: Rect, hangs_from: Point | None) -> CallBox:
    if call.n == 0:
        return CallBox(call, around((cell.left + 2 * DOT, cell.centre_y), DOT), hangs_from)
    return CallBox(call, cell.grown(0, min(0, TALLEST_CALL + 10 - cell.height)), hangs_from)

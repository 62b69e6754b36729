"""House rules, drawn on a tower: the goal's flag, the picture's outlines, and the roads."""

from collections.abc import Mapping
from functools import lru_cache

from game.base.language import sentence
from game.base.typeface import Weight
from game.hanoi.house import USUAL, Rules
from game.hanoi.rules import PEGS, Peg, Position, Roads
from game.parts.tower.art import disk_colour, draw_disks, draw_pegs
from game.parts.tower.layout import Spot, TowerLayout, resting_spots
from game.ui import shapes, theme
from game.ui.canvas import Canvas, reusable
from game.ui.rect import Point, Rect, around, spanning
from game.ui.theme import Colour

ROOM_FOR_ROADS = {Roads.ALL: 0, Roads.STEPS: 58, Roads.WHEEL: 92}  # above the pegs
LOW_ROAD, HIGH_ROAD = 44, 86
OUTLINE, UNDER_SHELF = 0.85, 0.6  # in disk thicknesses


@lru_cache(maxsize=8)  # it is asked for several times in each frame
def layout_under(
    rules: Rules, rect: Rect, disks: int, *, labelled: bool = True, headroom: float = 0
) -> TowerLayout:
    """With room for the roads and the picture."""
    roads = ROOM_FOR_ROADS[rules.roads] if labelled else 0
    picture = UNDER_SHELF + OUTLINE * (disks - 1) if rules.is_picture else 0
    return TowerLayout(
        rect, disks, labelled=labelled, headroom=max(headroom, roads), above_stack=picture
    )


def draw_under_rules(
    canvas: Canvas,
    layout: TowerLayout,
    rules: Rules,
    position: Position,
    spots: Mapping[int, Spot],
    *,
    keys: bool = False,
) -> None:
    """The pegs, the goal and the disks. `spots` has those disks where they are seen."""
    draw_pegs(canvas, layout, rules, keys=keys)
    if rules.is_picture:
        _draw_picture(canvas, layout, rules.goal, position)
    elif rules != USUAL:
        x, top = _tip(layout, rules.goal)
        width = min(64, 0.3 * layout.spacing)
        canvas.figure(Rect(x + 2, top + 4, width, 0.66 * width), _pennant)
    draw_disks(canvas, layout, spots)


@reusable
def _draw_picture(canvas: Canvas, layout: TowerLayout, goal: Position, position: Position) -> None:
    """On a shelf of its own, where no disk can hide it. A disk that is home has a tick."""
    shelf = layout.peg_height / layout.thickness - OUTLINE * (len(goal) - 1) - 0.4
    y = layout.point((0, shelf))[1]
    line = spanning(layout.rect.left + 10, y, layout.rect.right - 10, y + 2)
    canvas.panel(line, theme.ACCENT, radius=1, opacity=0.7)
    if layout.labelled and layout.spacing > 160:
        canvas.text(sentence("goal"), (line.left + 2, y + 15), 18, theme.ACCENT, Weight.SEMIBOLD)
    for disk, (peg, height) in resting_spots(goal).items():
        rect = layout.disk_rect(disk, (peg, shelf + OUTLINE * height))
        rect, colour = rect.grown(0, (OUTLINE - 1) * rect.height), disk_colour(disk)
        is_home = position[disk - 1 :] == goal[disk - 1 :]
        fill, thickness = theme.blended(theme.PANEL, colour, 0.14), 2.5 if layout.labelled else 1.5
        canvas.figure(rect, shapes.box, rect.height, fill, colour, thickness, 1, not is_home)
        if layout.labelled and canvas.is_legible(rect.height):
            text = f"{disk} ✓" if is_home else str(disk)
            canvas.label(text, rect.centre, min(22, 0.7 * rect.height), colour)


@reusable
def draw_roads(canvas: Canvas, layout: TowerLayout, roads: Roads, opacity: float = 1) -> None:
    if roads is Roads.ALL:
        return
    (a, y), (b, _), (c, _) = (_tip(layout, peg) for peg in PEGS)
    fit = min(1, layout.headroom / ROOM_FOR_ROADS[roads])  # on a low board they are flatter
    both_ways = roads is Roads.STEPS
    for left, right in ((a, b), (b, c)):
        low = spanning(left + 12, y - max(20, fit * LOW_ROAD), right - 12, y - 2)
        canvas.figure(low, _road, both_ways, True, opacity=opacity)
    if roads is Roads.WHEEL:
        high = spanning(a - 22, y - max(30, fit * HIGH_ROAD), c + 22, y - 4)
        canvas.figure(high, _road, True, False, opacity=opacity)


def draw_tag(canvas: Canvas, board: Rect, text: str, near: Point, colour: Colour) -> None:
    """It moves aside from that point if it would stick out of the board."""
    size = canvas.fitted(text, board.width - 20, 17, Weight.BOLD)
    width = canvas.measure(text, size, Weight.BOLD) + 20
    x, y = near
    centre = max(board.left + width / 2, min(x, board.right - width / 2)), y
    canvas.panel(around(centre, width, 26), colour, radius=13)
    canvas.label(text, centre, size, theme.INK)


def _tip(layout: TowerLayout, peg: Peg) -> tuple[float, float]:
    return layout.point((PEGS.index(peg), 0))[0], layout.floor - layout.peg_height


def _pennant(width: float, height: float) -> str:
    cloth = f"M0 0H{width}L{0.72 * width} {height / 2}L{width} {height}H0Z"
    return f'<path d="{cloth}" fill="{theme.ACCENT}"/>'


def _road(width: float, height: float, leftwards: bool, rightwards: bool) -> str:
    """An arch that comes down at 45 degrees, with a head at each end that it leads to."""
    left, right, foot = 8, width - 8, height - 8
    rise = min(4 * (foot - 4) / 3, 0.4 * width)
    road = f"M{left} {foot}C{left + rise} {foot - rise} {right - rise} {foot - rise} {right} {foot}"
    if leftwards:
        road += f"M{left + 2} {foot - 19}L{left} {foot}l19 1"
    if rightwards:
        road += f"M{right - 2} {foot - 19}L{right} {foot}l-19 1"
    return shapes.path(road, theme.FLAME, 4.5)

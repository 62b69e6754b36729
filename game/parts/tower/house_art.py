"""House rules, drawn on a tower: the goal's flag, the picture's outlines, and the roads."""

from collections.abc import Mapping

from game.hanoi.house import USUAL, Rules
from game.hanoi.rules import PEGS, Peg, Position, Roads
from game.parts.tower.art import disk_colour, draw_disks, draw_pegs
from game.parts.tower.layout import Spot, TowerLayout, resting_spots
from game.ui import shapes, theme
from game.ui.canvas import Canvas, reusable
from game.ui.rect import Rect, around, spanning
from game.ui.theme import Colour

ROOM_FOR_ROADS = {Roads.ALL: 0, Roads.STEPS: 58, Roads.WHEEL: 92}  # above the pegs
LOW_ROAD, HIGH_ROAD = 44, 86


@reusable
def _draw_goal(canvas: Canvas, layout: TowerLayout, rules: Rules) -> None:
    """Behind the disks."""
    if rules.is_picture:
        for disk, spot in resting_spots(rules.goal).items():
            rect, colour = layout.disk_rect(disk, spot), disk_colour(disk)
            canvas.figure(rect, shapes.spot, theme.blended(theme.PANEL, colour, 0.2))
            if layout.labelled and canvas.is_legible(0.9 * rect.height):
                canvas.label(str(disk), rect.centre, min(24, 0.6 * rect.height), colour)
    elif rules != USUAL:
        x, top = _tip(layout, rules.goal)
        width = min(64, 0.3 * layout.spacing)
        canvas.figure(Rect(x + 2, top + 4, width, 0.66 * width), _pennant)


def _draw_outlines(canvas: Canvas, layout: TowerLayout, rules: Rules, position: Position) -> None:
    """In front of the disks, so that a wrong one cannot hide an outline."""
    if not rules.is_picture:
        return
    spots = resting_spots(position)
    for disk, spot in resting_spots(rules.goal).items():
        if spots[disk] != spot:
            line = 2.5 if layout.labelled else 1.5
            canvas.figure(layout.disk_rect(disk, spot), _outline, disk_colour(disk), line)


@reusable
def draw_roads(canvas: Canvas, layout: TowerLayout, roads: Roads, opacity: float = 1) -> None:
    if roads is Roads.ALL:
        return
    (a, y), (b, _), (c, _) = (_tip(layout, peg) for peg in PEGS)
    both_ways = roads is Roads.STEPS
    for left, right in ((a, b), (b, c)):
        low = spanning(left + 12, y - LOW_ROAD, right - 12, y - 2)
        canvas.figure(low, _road, both_ways, True, opacity=opacity)
    if roads is Roads.WHEEL:
        high = spanning(a - 22, y - HIGH_ROAD, c + 22, y - 4)
        canvas.figure(high, _road, True, False, opacity=opacity)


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
    _draw_goal(canvas, layout, rules)
    draw_disks(canvas, layout, spots)
    _draw_outlines(canvas, layout, rules, position)


def draw_tag(canvas: Canvas, text: str, centre: tuple[float, float], colour: Colour) -> None:
    canvas.panel(around(centre, canvas.measure(text, 17) + 28, 26), colour, radius=13)
    canvas.label(text, centre, 17, theme.INK)


def _tip(layout: TowerLayout, peg: Peg) -> tuple[float, float]:
    return layout.point((PEGS.index(peg), 0))[0], layout.floor - layout.peg_height


def _pennant(width: float, height: float) -> str:
    cloth = f"M0 0H{width}L{0.72 * width} {height / 2}L{width} {height}H0Z"
    return f'<path d="{cloth}" fill="{theme.ACCENT}"/>'


def _outline(width: float, height: float, colour: Colour, line: float) -> str:
    """Its dark edge lets it show on a disk of any colour."""
    dark = shapes.outline(width, height, theme.INK, line + 1.5)
    return dark + shapes.outline(width, height, colour, line, dashed=True)


def _road(width: float, height: float, leftwards: bool, rightwards: bool) -> str:
    """An arch that comes down at 45 degrees, with a head at each end that it leads to."""
    left, right, foot = 8, width - 8, height - 8
    rise = 4 * (foot - 4) / 3
    road = f"M{left} {foot}C{left + rise} {foot - rise} {right - rise} {foot - rise} {right} {foot}"
    if leftwards:
        road += f"M{left + 2} {foot - 19}L{left} {foot}l19 1"
    if rightwards:
        road += f"M{right - 2} {foot - 19}L{right} {foot}l-19 1"
    return shapes.path(road, theme.FLAME, 4.5)

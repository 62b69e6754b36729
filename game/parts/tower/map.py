"""The map of a tower, with trails on it."""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from math import dist, sqrt
from typing import NamedTuple

from game.base.typeface import Weight
from game.hanoi.house import USUAL, Rules
from game.hanoi.map import Trail, dots, open_roads
from game.hanoi.rules import PEGS, Position, Roads
from game.hanoi.solver import is_wasted
from game.parts.tower.art import disk_colour, draw_tower
from game.parts.tower.layout import TowerLayout
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas, reusable
from game.ui.part import Part
from game.ui.rect import Point, Rect, around, spanning
from game.ui.theme import Colour
from game.ui.tree import Drawing, Live
from game.ui.tween import clamp
from game.words import map as words

TALLNESS = sqrt(3) / 2
MARGIN = 12  # around the triangle, for what is drawn on its outermost dots
ROOM_FOR_LABELS, ROOM_FOR_NOTES = 170, 330
LABEL_HEIGHT = 20
ROAD_WITH_AN_ARROW = 14  # the shortest that has room for one
REACH = 24  # from the pointer to a dot

_Line = tuple[Point, Point]


class Walk(NamedTuple):
    trail: Trail
    colour: Colour = theme.ACCENT
    name: str = ""


class Chart(NamedTuple):
    """All that one map shows. Its first walk lies on top."""

    walks: tuple[Walk, ...]
    rules: Rules = USUAL
    lit: tuple[int, ...] = ()  # a triangle for each: all that so many disks can do from here
    notes: tuple[tuple[str, Colour], ...] = ()

    @property
    def position(self) -> Position:
        return self.walks[0].trail[-1]


def against_a_rival(trails: tuple[Trail, Trail], rules: Rules) -> Chart:
    return Chart(
        (Walk(trails[0], theme.ACCENT, words.YOU()), Walk(trails[1], theme.RIVAL, words.RIVAL())),
        rules,
    )


def still_map(chart: Chart, least: float) -> Drawing:
    return Drawing(draw_map, (chart,), (0, least), _described(chart), grow=1)


def _described(chart: Chart) -> str:
    return words.described(chart.walks[0].trail, chart.rules)


class TowerMap(Part):
    """Pointing at a dot shows its position."""

    def __init__(self, chart: Callable[[], Chart | None]) -> None:
        self._chart = chart
        self._pointer: Point | None = None

    def node(self, least: float = 80) -> Live:
        return Live(self._draw, (0, least), self._described, self, grow=1)

    def _described(self) -> str:
        return _described(chart) if (chart := self._chart()) else ""

    def holds(self, point: Point) -> bool:
        return self._chart() is not None and self.rect.holds(point)

    def move(self, point: Point) -> None:
        self._pointer = point if self.rect.holds(point) else None

    press = move

    def _draw(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        if chart := self._chart():
            _draw_panel(canvas, rect, chart)
            if self._pointer:
                _draw_pointed(canvas, rect.grown(-12, -8), len(chart.position), self._pointer)


@reusable
def _draw_panel(canvas: Canvas, rect: Rect, chart: Chart) -> None:
    canvas.panel(rect, theme.PANEL, theme.EDGE)
    draw_map(canvas, rect.grown(-12, -8), chart)


class _Triangle(NamedTuple):
    rect: Rect
    disks: int

    @property
    def road(self) -> float:
        """The length of one."""
        return self.rect.width / float(2**self.disks - 1)

    def point(self, position: Position) -> Point:
        across, down = dots(self.disks)[position]
        return self.rect.left + across * self.rect.width, self.rect.top + down * self.rect.height


def _triangle_in(space: Rect, disks: int) -> _Triangle:
    labels = LABEL_HEIGHT if min(space.size) >= ROOM_FOR_LABELS else 0
    width = min(space.width - 2 * MARGIN, (space.height - 2 * (MARGIN + labels)) / TALLNESS)
    return _Triangle(around(space.centre, max(width, 1), max(width, 1) * TALLNESS), disks)


def draw_map(canvas: Canvas, space: Rect, chart: Chart) -> None:
    triangle = _triangle_in(space, len(chart.position))
    for disks in chart.lit:
        _draw_lit(canvas, triangle, chart.position, disks)
    canvas.figure(
        triangle.rect.grown(2 * MARGIN, 2 * MARGIN), _roads, triangle.disks, chart.rules.roads
    )
    thickness = 2 + 4 * clamp(triangle.road / 40)
    marker = 8 + 12 * clamp(triangle.rect.width / 500)
    goal = triangle.point(chart.rules.goal_for(triangle.disks))
    canvas.figure(around(goal, marker + 6), shapes.star, theme.PANEL, theme.ACCENT)
    for under, walk in reversed(list(enumerate(chart.walks))):
        _draw_trail(canvas, triangle, walk, chart.rules, thickness + 4 * under)
    for under, (trail, colour, _) in reversed(list(enumerate(chart.walks))):
        if not under or not chart.rules.is_reached(trail[-1]):
            here = around(triangle.point(trail[-1]), marker)
            canvas.figure(here, shapes.box, marker, colour, theme.WHITE, 2)
    if min(space.size) >= ROOM_FOR_LABELS:
        _draw_labels(canvas, space, triangle, chart)


def _draw_labels(canvas: Canvas, space: Rect, triangle: _Triangle, chart: Chart) -> None:
    for peg, align in zip(PEGS, Align, strict=True):
        x, y = triangle.point(peg * triangle.disks)
        colour = theme.ACCENT if peg == chart.rules.goal else theme.MUTED
        place = x + MARGIN * (2 * align - 1), y + (-21 if align is Align.CENTRE else 21)
        canvas.text(words.all_on(peg), place, 15, colour, Weight.SEMIBOLD, align)
    names = [(walk.name, walk.colour) for walk in chart.walks if walk.name]
    notes = [*names, *(chart.notes if min(space.size) >= ROOM_FOR_NOTES else ())]
    for row, (note, colour) in enumerate(notes):
        y = triangle.rect.top + 8 + 21 * row
        edge = triangle.rect.centre_x - (y + 10 - triangle.rect.top) / (2 * TALLNESS)
        size = canvas.fitted(note, edge - space.left - 14, 16, Weight.SEMIBOLD)
        canvas.text(note, (space.left + 4, y), size, colour, Weight.SEMIBOLD)


def _draw_lit(canvas: Canvas, triangle: _Triangle, position: Position, disks: int) -> None:
    corners = [triangle.point(peg * disks + position[disks:]) for peg in PEGS]
    canvas.figure(_around_all(corners, 2), _lit_triangle, disk_colour(disks))


def _draw_trail(
    canvas: Canvas, triangle: _Triangle, walk: Walk, rules: Rules, thickness: float
) -> None:
    """A picture for each small triangle, so that a move paints only one of them again."""
    pieces: dict[Position, dict[_Line, bool]] = defaultdict(dict)
    for before, after in dict.fromkeys(pairwise(walk.trail)):
        line = triangle.point(before), triangle.point(after)
        pieces[before[-3:]][line] = is_wasted(before, after, rules)
    for lines in pieces.values():
        rect = _around_all([end for line in lines for end in line], MARGIN)
        within = tuple(
            (
                round(x - rect.left, 1),
                round(y - rect.top, 1),
                round(to_x - x, 1),
                round(to_y - y, 1),
                is_waste,
            )
            for ((x, y), (to_x, to_y)), is_waste in lines.items()
        )
        canvas.figure(rect, _trail, within, walk.colour, thickness)


@reusable
def _draw_pointed(canvas: Canvas, space: Rect, disks: int, pointer: Point) -> None:
    """Its tower stands in the corner that the triangle leaves empty."""
    triangle = _triangle_in(space, disks)
    position = min(dots(disks), key=lambda each: dist(triangle.point(each), pointer))
    if dist(triangle.point(position), pointer) < max(REACH, triangle.road / 2):
        canvas.figure(around(triangle.point(position), 22), shapes.outline, theme.WHITE, 2.5)
        width = max(90, 0.3 * triangle.rect.width)
        card = Rect(space.right - width, space.top + 2, width, 0.62 * width)
        canvas.panel(card, theme.SKY_TOP, theme.MUTED, 10)
        draw_tower(
            canvas, TowerLayout(card.grown(-8, -10), disks, labelled=False, carried=0), position
        )


def _around_all(points: list[Point], margin: float) -> Rect:
    across, down = zip(*points, strict=True)
    return spanning(min(across), min(down), max(across), max(down)).grown(2 * margin, 2 * margin)


# Shapes


def _roads(width: float, height: float, disks: int, roads: Roads) -> str:
    triangle = _Triangle(Rect(0, 0, width, height).grown(-2 * MARGIN, -2 * MARGIN), disks)
    has_arrows = roads is Roads.WHEEL and triangle.road >= ROAD_WITH_AN_ARROW
    lines = []
    for start, end in open_roads(disks, roads):
        (x, y), (to_x, to_y) = triangle.point(start), triangle.point(end)
        if roads is Roads.WHEEL or start < end:
            lines.append(f"M{x:.1f} {y:.1f}L{to_x:.1f} {to_y:.1f}")
        if has_arrows:
            lines.append(_arrowhead((x, y), (to_x, to_y)))
    dot = min(9, 0.3 * triangle.road)
    spots = "".join("M{:.1f} {:.1f}h0.1".format(*triangle.point(each)) for each in dots(disks))
    colour = theme.DISABLED if has_arrows or triangle.road < ROAD_WITH_AN_ARROW else theme.FLOOR
    line = max(0.7, min(2, 0.12 * triangle.road))
    return shapes.path("".join(lines), colour, line) + shapes.path(spots, theme.MUTED, dot)


def _arrowhead(start: Point, end: Point) -> str:
    """Half way along."""
    length = dist(start, end)
    size = min(0.16 * length, 7) / length
    across, down = size * (end[0] - start[0]), size * (end[1] - start[1])
    x, y = (start[0] + end[0] + across) / 2, (start[1] + end[1] + down) / 2
    return (
        f"M{x - across - 0.7 * down:.1f} {y - down + 0.7 * across:.1f}L{x:.1f} {y:.1f}"
        f"L{x - across + 0.7 * down:.1f} {y - down - 0.7 * across:.1f}"
    )


def _trail(
    width: float,
    height: float,
    lines: tuple[tuple[float, float, float, float, bool], ...],
    colour: Colour,
    thickness: float,
) -> str:
    """A wasted move has a cross on it, as well as a colour of its own."""
    useful = wasted = crosses = ""
    for x, y, across, down, is_waste in lines:
        line, arm = f"M{x} {y}l{across} {down}", 3 + 4 * clamp(dist((0, 0), (across, down)) / 60)
        if is_waste:
            wasted += line
            left, top, span = x + across / 2 - arm, y + down / 2 - arm, 2 * arm
            crosses += f"M{left} {top}l{span} {span}m0 {-span}l{-span} {span}"
        else:
            useful += line
    return (
        shapes.path(useful, colour, thickness)
        + shapes.path(wasted, theme.BAD, thickness)
        + shapes.path(crosses, theme.SKY_TOP, 4)
        + shapes.path(crosses, theme.WHITE, 1.8)
    )


def _lit_triangle(width: float, height: float, colour: Colour) -> str:
    corners = f"2,{height - 2} {width / 2},2 {width - 2},{height - 2}"
    return (
        f'<polygon points="{corners}" fill="{colour}" fill-opacity="0.3" stroke="{colour}" '
        'stroke-width="3" stroke-linejoin="round"/>'
    )

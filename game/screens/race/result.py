"""After a race: who won, a map and a chart of how it went, and what decided it."""

from game.base.language import sentence
from game.base.ticks import stopwatch
from game.base.typeface import Weight
from game.hanoi.map import MAPPED_DISKS
from game.hanoi.rules import apply
from game.hanoi.solver import distance
from game.modes.race import Race, RaceMode
from game.modes.review import strides
from game.parts.faces import draw_face
from game.parts.rival import last_words
from game.parts.stars import stars
from game.parts.tower.map import against_a_rival, still_map
from game.ui import shapes, theme
from game.ui.actions import Action
from game.ui.canvas import Align, Canvas
from game.ui.rect import Point, Rect, around, spanning
from game.ui.tree import (
    Announced,
    Children,
    Column,
    Drawing,
    Node,
    Pane,
    Row,
    Scroll,
    Words,
    Wrap,
    controls,
    heading,
)
from game.words import figures
from game.words.map import RIVAL, YOU
from game.words.race import result_heading, standing, verdict, what_to_try_next


def race_map(race: Race) -> Drawing | None:
    if race.disks not in MAPPED_DISKS:
        return None
    return still_map(against_a_rival(race.trails, race.rules), 170)


def result_panel(mode: RaceMode, actions: list[Action]) -> Node:
    race, colour = mode.race, theme.GOOD if mode.race.is_won else theme.BAD
    face = Drawing(draw_face, (race.rival, race.mood), width=84, height=84)
    words: Children = [
        heading(result_heading(race), 28, colour),
        Words(figures.in_quotes(last_words(race)), 18),
        Row([stars(race.stars, 30)]) if race.stars else None,
    ]
    chart = Drawing(_draw_chart, (race, race.game.played), (0, 110), grow=0.6)
    content: Children = [
        Announced(Row([face, Column(words, 0, 0.5, grow=1)])),
        Words(standing(mode), 17, theme.MUTED),
        Announced(Words(f"{verdict(race)} {what_to_try_next(race)}".rstrip(), 17)),
        None if race.game.solved else race_map(race),
        chart,
    ]
    foot = Wrap(controls(actions, grow=1)) if actions else None
    return Pane(Scroll(Column(content, 6), "result", foot=foot), edge=colour)


def _draw_chart(canvas: Canvas, rect: Rect, race: Race, moves: int) -> None:
    """A race goes on changing, so `moves` says when it must be drawn again."""
    points, fewest = strides(race), race.game.fewest
    last = points[-1].ticks if points else 0
    end = last if race.is_won else max(last, race.time_to_beat)
    end, theirs = max(1, end), _rivals_course(race, end)
    most = max([*(to_go for _, to_go in theirs), *(point.to_go for point in points)])
    plot = spanning(rect.left + 28, rect.top + 28, rect.right, rect.bottom - 24)
    title = sentence("Moves to go")
    legend = (RIVAL(), theme.RIVAL), (YOU(), theme.ACCENT)
    size = canvas.fitted("   ".join([title, *dict(legend)]), rect.width, 15, Weight.SEMIBOLD)
    canvas.text(title, (rect.left, rect.top + 10), size, theme.MUTED)
    x = rect.right
    for name, colour in legend:
        x -= canvas.text(name, (x, rect.top + 10), size, colour, Weight.SEMIBOLD, Align.RIGHT) + 8
    canvas.panel(plot, theme.SKY_TOP, radius=6)
    plot = plot.grown(-12, -12)
    for value, y in ((most, plot.top), (0, plot.bottom - 2)):
        canvas.text(str(value), (plot.left - 10, y + 2), 15, theme.MUTED, align=Align.RIGHT)
    canvas.text(sentence("Time"), (plot.left, plot.bottom + 18), 15, theme.MUTED)
    wasted = sentence("× wasted")
    size = canvas.fitted(wasted, plot.width / 2.5, 15, Weight.SEMIBOLD)
    where = plot.centre_x, plot.bottom + 18
    canvas.text(wasted, where, size, theme.BAD, Weight.SEMIBOLD, Align.CENTRE)
    canvas.text(stopwatch(end), (plot.right, plot.bottom + 18), 15, theme.MUTED, align=Align.RIGHT)

    def share(ticks: float, to_go: float) -> Point:
        return ticks / end, 1 - to_go / most

    rival = (
        *(share(*point) for point in theirs),
        share(min(end, race.time_to_beat), theirs[-1][1]),
    )
    to_go = points[-1].to_go if points else fewest
    mine = (
        share(0, fewest),
        *(share(point.ticks, point.to_go) for point in points),
        share(end, to_go),
    )
    canvas.figure(plot, shapes.polyline, rival, theme.RIVAL)
    canvas.figure(plot, shapes.polyline, mine, theme.ACCENT)
    for point in points:
        if point.wasted:
            across, down = share(point.ticks, point.to_go)
            centre = (
                plot.left + 2 + across * (plot.width - 4),
                plot.top + 2 + down * (plot.height - 4),
            )
            canvas.figure(around(centre, 14), _cross)


def _rivals_course(race: Race, end: int) -> list[tuple[int, int]]:
    """Ticks, and the moves that it then had to go."""
    position, course = race.start, [(0, race.game.fewest)]
    for tick, move in race.opponent:
        if tick <= end:
            position = apply(position, move)
            course.append((tick, distance(position)))
    return course


def _cross(width: float, height: float) -> str:
    strokes = f"M3 3L{width - 3} {height - 3}M3 {height - 3}L{width - 3} 3"
    return shapes.path(strokes, theme.SKY_TOP, 6) + shapes.path(strokes, theme.BAD, 3)

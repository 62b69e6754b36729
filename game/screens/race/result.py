"""After a race: who won, a chart of how it went, and what decided it."""

from pygame import FRect

from game.base.ticks import stopwatch
from game.base.typeface import Weight
from game.modes.race import Race, RaceMode
from game.modes.review import strides
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas, Point, around, spanning
from game.ui.widgets import draw_stars
from game.words.race import result_heading, standing, verdict

VERDICT_SIZE = 17


def draw(canvas: Canvas, panel: FRect, mode: RaceMode) -> None:
    race, inside = mode.race, panel.inflate(-44, -24)
    canvas.panel(panel, theme.PANEL, theme.GOOD if race.is_won else theme.EDGE, line=2)
    colour = theme.GOOD if race.is_won else theme.RIVAL
    canvas.text(result_heading(race), (inside.left, panel.top + 32), 25, colour, Weight.BOLD)
    if race.is_won:
        draw_stars(canvas, race.stars, (inside.right, panel.top + 31), 32)
    canvas.text(standing(mode), (inside.left, panel.top + 62), 17, theme.MUTED)
    sentence = [verdict(race)]
    top = inside.bottom - canvas.height_of(sentence, inside.width, VERDICT_SIZE) - 1
    canvas.paragraphs(sentence, spanning(inside.left, top, *inside.bottomright), VERDICT_SIZE)
    _draw_chart(canvas, spanning(inside.left, panel.top + 84, inside.right, top - 6), race)


def _draw_chart(canvas: Canvas, rect: FRect, race: Race) -> None:
    points, fewest = strides(race), race.game.fewest
    last = points[-1].ticks if points else 0
    end = last if race.is_won else max(last, race.time_to_beat)
    end, most = max(1, end), max([fewest, *(point.to_go for point in points)])
    plot = spanning(rect.left + 28, rect.top + 28, rect.right, rect.bottom - 24)
    canvas.text("Moves to go", (rect.left, rect.top + 10), 15, theme.MUTED)
    x = rect.right
    for name, colour in (("× wasted", theme.BAD), ("rival", theme.RIVAL), ("you", theme.ACCENT)):
        x -= canvas.text(name, (x, rect.top + 10), 15, colour, Weight.SEMIBOLD, Align.RIGHT) + 12
    canvas.panel(plot, theme.SKY_TOP, radius=6)
    plot = plot.inflate(-12, -12)
    for value, y in ((most, plot.top), (0, plot.bottom - 2)):
        canvas.text(str(value), (plot.left - 10, y + 2), 15, theme.MUTED, align=Align.RIGHT)
    canvas.text("Time", (plot.left, plot.bottom + 18), 15, theme.MUTED)
    canvas.text(stopwatch(end), (plot.right, plot.bottom + 18), 15, theme.MUTED, align=Align.RIGHT)

    def share(ticks: float, to_go: float) -> Point:
        return ticks / end, 1 - to_go / most

    rival_end = min(end, race.time_to_beat)
    rival = share(0, fewest), share(rival_end, fewest - rival_end / race.rival.pace)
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


def _cross(width: float, height: float) -> str:
    strokes = f"M3 3L{width - 3} {height - 3}M3 {height - 3}L{width - 3} 3"
    return shapes.path(strokes, theme.SKY_TOP, 6) + shapes.path(strokes, theme.BAD, 3)

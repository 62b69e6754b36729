"""After a race: who won, a chart of how it went, and what decided it."""

from game.base.ticks import stopwatch
from game.base.typeface import Weight
from game.hanoi.rules import apply
from game.hanoi.solver import distance
from game.modes.race import Race, RaceMode
from game.modes.review import strides
from game.parts.faces import draw_face
from game.parts.rival import last_words
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import Point, Rect, around, grid, spanning
from game.ui.widgets import draw_stars
from game.words.race import result_heading, standing, verdict, what_to_try_next

VERDICT_SIZE = 17


def draw(canvas: Canvas, panel: Rect, mode: RaceMode) -> None:
    race, inside = mode.race, panel.grown(-40, -24)
    colour = theme.GOOD if race.is_won else theme.BAD
    canvas.panel(panel, theme.PANEL, colour, line=3)
    chart = None
    if canvas.is_upright:  # the chart stands beside the words
        inside, chart = grid(inside, 2, 1, 20)
    face = Rect(inside.left - 8, panel.top + 8, 104, 104)
    draw_face(canvas, face, race.rival, race.mood)
    left, heading, speech = face.right + 6, result_heading(race), f"“{last_words(race)}”"
    size = canvas.fitted(heading, inside.right - left, 28, Weight.BOLD)
    canvas.text(heading, (left, panel.top + 32), size, colour, Weight.BOLD)
    canvas.text(speech, (left, panel.top + 64), canvas.fitted(speech, inside.right - left, 18))
    if race.stars:
        draw_stars(canvas, race.stars, (left + 90, panel.top + 96), 30)
    canvas.text(standing(mode), (inside.left, panel.top + 132), 17, theme.MUTED)
    sentence = [f"{verdict(race)} {what_to_try_next(race)}".rstrip()]
    top = inside.bottom - canvas.height_of(sentence, inside.width, VERDICT_SIZE) - 1
    canvas.paragraphs(sentence, spanning(inside.left, top, *inside.bottom_right), VERDICT_SIZE)
    _draw_chart(
        canvas, chart or spanning(inside.left, panel.top + 150, inside.right, top - 6), race
    )


def _draw_chart(canvas: Canvas, rect: Rect, race: Race) -> None:
    points, fewest = strides(race), race.game.fewest
    last = points[-1].ticks if points else 0
    end = last if race.is_won else max(last, race.time_to_beat)
    end, theirs = max(1, end), _rivals_course(race, end)
    most = max([*(to_go for _, to_go in theirs), *(point.to_go for point in points)])
    plot = spanning(rect.left + 28, rect.top + 28, rect.right, rect.bottom - 24)
    canvas.text("Moves to go", (rect.left, rect.top + 10), 15, theme.MUTED)
    x = rect.right
    for name, colour in (("× wasted", theme.BAD), ("rival", theme.RIVAL), ("you", theme.ACCENT)):
        x -= canvas.text(name, (x, rect.top + 10), 15, colour, Weight.SEMIBOLD, Align.RIGHT) + 12
    canvas.panel(plot, theme.SKY_TOP, radius=6)
    plot = plot.grown(-12, -12)
    for value, y in ((most, plot.top), (0, plot.bottom - 2)):
        canvas.text(str(value), (plot.left - 10, y + 2), 15, theme.MUTED, align=Align.RIGHT)
    canvas.text("Time", (plot.left, plot.bottom + 18), 15, theme.MUTED)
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

"""The panels of the Records screen, and where they go."""

from typing import NamedTuple

from game.base.english import count
from game.base.ticks import stopwatch
from game.base.typeface import Weight
from game.modes.contest import Mood
from game.modes.race import RACE_DISKS
from game.modes.records import Records
from game.modes.rivals import GHOST, RIVALS
from game.modes.towers import PLAYED_DISKS
from game.parts.faces import draw_cameo, rival_colour
from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect, grid, spanning
from game.ui.widgets import draw_stars
from game.words.rings import rings_records

GAP, PAD, HEADING, UPRIGHT_STARS = 14, 20, 46, 320


class RecordsPlaces(NamedTuple):
    top_ten: Rect
    stars: Rect
    towers: Rect
    rings: Rect


def panels_in(body: Rect, *, is_upright: bool) -> RecordsPlaces:
    top_ten = body.with_width(max(360, 0.31 * body.width))
    rest = spanning(top_ten.right + GAP, body.top, *body.bottom_right)
    if is_upright:
        stars = spanning(body.left, body.bottom - UPRIGHT_STARS, *body.bottom_right)
        height = body.height - UPRIGHT_STARS - GAP
        return RecordsPlaces(
            top_ten.with_height(height), stars, *grid(rest.with_height(height), 1, 2, GAP)
        )
    stars = rest.with_height(0.55 * rest.height)
    others = spanning(rest.left, stars.bottom + GAP, *rest.bottom_right)
    towers = others.with_width(0.56 * others.width)
    rings = spanning(towers.right + GAP, others.top, *others.bottom_right)
    return RecordsPlaces(top_ten, stars, towers, rings)


def _draw_panel(canvas: Canvas, panel: Rect, heading: str) -> Rect:
    """Returns the room under its heading."""
    canvas.panel(panel, theme.PANEL, theme.EDGE)
    canvas.text(heading, (panel.left + PAD, panel.top + 28), 21, weight=Weight.BOLD)
    return spanning(panel.left + PAD, panel.top + HEADING, panel.right - PAD, panel.bottom - 10)


def draw_races(canvas: Canvas, panel: Rect, records: Records, scrambled: bool) -> None:
    space = _draw_panel(canvas, panel, "Scrambled races" if scrambled else "Races")
    faces = Rect(space.left + 70, space.top, space.width - 70, 66)
    rows = grid(spanning(space.left, faces.bottom, *space.bottom_right), 1, len(RACE_DISKS), 0)
    for disks, row in zip(RACE_DISKS, rows, strict=True):
        canvas.text(count(disks, "disk"), row.mid_left, 18, theme.MUTED)
    for rival, column in zip(RIVALS, grid(faces, len(RIVALS), 1, 0), strict=True):
        x = column.centre_x
        draw_cameo(canvas, (x, column.top + 20), 42, rival, Mood.CALM, rival_colour(rival))
        canvas.text(rival.name.capitalize(), (x, column.top + 54), 16, align=Align.CENTRE)
        for disks, row in zip(RACE_DISKS, rows, strict=True):
            if rival is GHOST:
                ghost = None if scrambled else records.ghosts.get(disks)
                time = stopwatch(ghost.ticks) if ghost else "–"
                canvas.text(time, (x, row.centre_y), 17, align=Align.CENTRE)
            else:
                best = records.race(disks, rival, scrambled=scrambled)
                draw_stars(canvas, best.stars if best else 0, (x + 33, row.centre_y), 22)


def draw_towers(canvas: Canvas, panel: Rect, records: Records) -> None:
    space = _draw_panel(canvas, panel, "Best towers: disks, moves and time")
    columns = grid(space, 2, 1, 24)
    cells = [cell for column in columns for cell in grid(column, 1, len(PLAYED_DISKS) // 2, 0)]
    for disks, cell in zip(PLAYED_DISKS, cells, strict=True):
        best, y = records.towers.get(disks), cell.centre_y
        canvas.text(str(disks), (cell.left + 18, y), 18, theme.MUTED, align=Align.RIGHT)
        text = f"{best.moves:,} in {stopwatch(best.ticks)}" if best else "–"
        canvas.text(text, (cell.left + 32, y), canvas.fitted(text, cell.width - 32, 18))


def draw_rings(canvas: Canvas, panel: Rect, records: Records) -> None:
    space, lines = _draw_panel(canvas, panel, "Rings solved"), rings_records(records)
    for (name, figures), row in zip(lines.items(), grid(space, 1, 5, 0), strict=False):
        taken = canvas.text(name, row.mid_left, 18, theme.MUTED)
        size = canvas.fitted(figures, row.width - taken - 8, 18)
        canvas.text(figures, row.mid_right, size, align=Align.RIGHT)

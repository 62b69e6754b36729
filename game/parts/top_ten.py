"""The best climbs, in a list."""

from collections.abc import Sequence

from game.base.typeface import Weight
from game.modes.records import TOP_PLACES
from game.modes.results import ClimbRecord
from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect, grid, spanning
from game.ui.theme import Colour
from game.words.climb import height, short_date

HEADING = 54
TWO_LINES, WIDE_ROW = 38, 520  # the least height, or else width, for the date and the code


def place_rows(panel: Rect) -> list[Rect]:
    space = spanning(panel.left + 12, panel.top + HEADING, panel.right - 12, panel.bottom - 12)
    return grid(space, 1, TOP_PLACES, 0)


def draw_top_ten(
    canvas: Canvas,
    panel: Rect,
    heading: str,
    climbs: dict[str, ClimbRecord],
    fills: Sequence[Colour] = (),
    lit: str | None = None,
) -> None:
    """Rows that are buttons have `fills`. `lit` is a climb whose initials the caller draws."""
    canvas.panel(panel, theme.PANEL, theme.EDGE)
    canvas.text(heading, (panel.left + 22, panel.top + 30), 23, weight=Weight.BOLD)
    rows = place_rows(panel)
    for row, fill in zip(rows, fills, strict=False):
        canvas.panel(row.grown(0, -3), fill, radius=10)
    for number, (row, (climb_id, climb)) in enumerate(zip(rows, climbs.items(), strict=False), 1):
        if climb_id == lit:
            canvas.panel(row, theme.ACCENT, radius=10)
        draw_place(canvas, row, number, climb, is_lit=climb_id == lit)
    for number, row in list(enumerate(rows, 1))[len(climbs) :]:
        canvas.text(str(number), (row.left + 28, row.centre_y), 18, theme.MUTED, align=Align.RIGHT)
        canvas.panel(Rect(row.left + 44, row.centre_y, row.width - 56, 1.5), theme.EDGE, radius=0)


def draw_place(
    canvas: Canvas, row: Rect, number: int, climb: ClimbRecord, *, is_lit: bool = False
) -> None:
    strong, faint = (theme.INK, theme.INK) if is_lit else (theme.TEXT, theme.MUTED)
    left, right, y = row.left + 44, row.right - 10, row.centre_y
    canvas.text(str(number), (row.left + 28, y), 18, faint, align=Align.RIGHT)
    if row.height >= TWO_LINES:
        y, below = y - 9, y + 10
        canvas.text(climb.code, (right, below), 15, faint, align=Align.RIGHT)
        if climb.day and not is_lit:
            canvas.text(short_date(climb.day), (left, below), 15, faint)
    elif row.width >= WIDE_ROW:
        when = f"{short_date(climb.day)} · " if climb.day else ""
        canvas.text(f"{when}{climb.code}", (right - 84, y), 15, faint, align=Align.RIGHT)
    canvas.text(f"{climb.points:,}", (right, y), 20, strong, Weight.BOLD, Align.RIGHT)
    if is_lit:  # its initials take more room
        canvas.text(height(climb.floors_won), (left + 98, y), 17, faint)
        return
    canvas.text(climb.initials, (left, y), 20, strong, Weight.BOLD)
    how_far = "repeat" if climb.is_repeat else height(climb.floors_won)
    if climb.is_repeat and row.height >= TWO_LINES:
        how_far = f"{height(climb.floors_won)}, repeat"
    canvas.text(how_far, (left + 62, y), 16, faint)

"""The best climbs, in a list."""

from game.base.typeface import Weight
from game.modes.records import TOP_PLACES
from game.modes.results import ClimbRecord
from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect, grid, spanning
from game.words.climb import height

HEADING = 54


def place_rows(panel: Rect) -> list[Rect]:
    space = spanning(panel.left + 12, panel.top + HEADING, panel.right - 12, panel.bottom - 12)
    return grid(space, 1, TOP_PLACES, 0)


def draw_top_ten(
    canvas: Canvas, panel: Rect, climbs: dict[str, ClimbRecord], lit: str | None = None
) -> None:
    """`lit` is a climb's id. Its initials are left for the caller to draw."""
    canvas.panel(panel, theme.PANEL, theme.EDGE)
    canvas.text("Top ten", (panel.left + 22, panel.top + 30), 23, weight=Weight.BOLD)
    rows = place_rows(panel)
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
    y, middle = row.centre_y, row.left + max(0.38 * row.width, 138 if row.height > 36 else 0)
    canvas.text(str(number), (row.left + 28, y), 18, faint, align=Align.RIGHT)
    if not is_lit:
        canvas.text(climb.initials, (row.left + 44, y), 20, strong, Weight.BOLD)
    if climb.is_repeat and row.height > 36:
        canvas.text(height(climb.floors_won), (middle, y - 9), 16, faint)
        canvas.text("repeat", (middle, y + 9), 16, faint)
    else:
        canvas.text(
            "repeat" if climb.is_repeat else height(climb.floors_won), (middle, y), 17, faint
        )
    canvas.text(f"{climb.points:,}", (row.right - 10, y), 20, strong, Weight.BOLD, Align.RIGHT)

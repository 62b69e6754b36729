"""The program, with the line that has just run, the line that is waiting, and the values."""

from game.base.typeface import Weight
from game.hanoi.calls import Line, Moment
from game.screens.watch.roles import ROLES, pegs_by_role
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas, reusable
from game.ui.rect import Rect, grid, spanning

PAD, VALUES_HEIGHT, LARGEST_CODE, INDENT = 12, 46, 30, 1.3  # the indent is in ems


@reusable
def draw_program(canvas: Canvas, panel: Rect, disks: int, moment: Moment, *, by_call: bool) -> None:
    canvas.panel(panel, theme.PANEL, theme.EDGE)
    inside = panel.grown(-2 * PAD, -2 * PAD)
    values = spanning(inside.left, inside.bottom - VALUES_HEIGHT, *inside.bottom_right)
    rows = grid(spanning(*inside.top_left, inside.right, values.top - 8), 1, len(Line), 0)
    longest = Line.BRING_BACK.text(disks)
    largest = min(LARGEST_CODE, round(0.76 * rows[0].height))
    size = canvas.fitted(longest, inside.width - 44, largest, Weight.SEMIBOLD)
    for line, row in zip(Line, rows, strict=True):
        text, is_lit = line.text(disks), line is moment.line
        if is_lit:
            canvas.panel(row, theme.ACCENT, radius=8)
        if by_call and line is moment.calling_line:
            canvas.figure(
                row, shapes.box, 8, None, theme.TEXT if is_lit else theme.ACCENT, 2, 1, True
            )
        x = row.left + 12 + (INDENT * size if text.startswith(" ") else 0)
        colour = theme.INK if is_lit else theme.TEXT
        canvas.text(text.strip(), (x, row.centre_y - 1), size, colour, Weight.SEMIBOLD)
    _draw_values(canvas, values, moment)


def _draw_values(canvas: Canvas, rect: Rect, moment: Moment) -> None:
    values = {"n": str(moment.stack[-1].n), **pegs_by_role(moment)} if moment.stack else {}
    colours = {"n": theme.TEXT, **ROLES}
    for name, cell in zip(colours, grid(rect, len(colours), 1, 6), strict=True):
        canvas.panel(cell, theme.BUTTON, radius=10)
        canvas.text(name, (cell.left + 10, cell.centre_y), 20, colours[name], Weight.SEMIBOLD)
        right = cell.right - 10, cell.centre_y
        canvas.text(values.get(name, "–"), right, 28, theme.TEXT, Weight.BOLD, Align.RIGHT)

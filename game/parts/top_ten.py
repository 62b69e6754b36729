"""The best climbs, in a list."""

from msgspec.structs import replace

from game.base.language import numeral, sentence
from game.base.typeface import Weight
from game.modes.records import TOP_PLACES
from game.modes.results import ClimbRecord
from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect
from game.ui.tree import Column, Drawing, Node, Pane, Row, Words, Wrap, heading
from game.words.climb import height
from game.words.figures import short_date


def top_ten_panel(title: str, rows: list[Node], note: Node | None = None) -> Pane:
    """`rows` has one for each place that is taken."""
    empty = [
        Drawing(_draw_empty_place, (number,), (0, 22))
        for number in range(len(rows) + 1, TOP_PLACES + 1)
    ]
    places = [replace(row, grow=1) for row in (*rows, *empty)]
    return Pane(
        Column([Pane(Wrap([heading(title, 23), note], 16), None, None, (8, 4)), *places], 2),
        pad=(12, 10),
    )


def place_row(number: int, climb: ClimbRecord, initials: Node | None = None) -> Node:
    """A row that is handed its `initials` is lit."""
    strong, faint = (theme.INK, theme.INK) if initials else (theme.TEXT, theme.MUTED)
    how_far = height(climb.floors_won)
    if climb.is_repeat:
        how_far = sentence("{height}, repeat", height=how_far)
    when = f"{short_date(climb.day)} · {climb.code}" if climb.day else climb.code
    details = Column(
        [Words(how_far, 16, faint, leading=1.1), Words(when, 14, faint, leading=1.1)],
        0,
        0.5,
        grow=1,
    )
    row = Row(
        [
            Words(str(number), 18, faint, align=Align.RIGHT, fits=True, width=22),
            initials or Words(climb.initials, 20, strong, Weight.BOLD, fits=True, width=54),
            details,
            Words(numeral(climb.points), 20, strong, Weight.BOLD, Align.RIGHT, fits=True),
        ]
    )
    return Pane(row, theme.ACCENT if initials else None, None, (6, 0), 10)


def _draw_empty_place(canvas: Canvas, row: Rect, number: int) -> None:
    canvas.text(str(number), (row.left + 28, row.centre_y), 18, theme.MUTED, align=Align.RIGHT)
    canvas.panel(Rect(row.left + 44, row.centre_y, row.width - 56, 1.5), theme.EDGE, radius=0)

"""Puzzles and their answers as a vector PDF, black on white."""

from collections.abc import Sequence
from io import BytesIO
from math import degrees
from typing import NamedTuple

from reportlab.lib.pagesizes import A4
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game import NAME
from game.base.typeface import Weight, font_file
from game.rings import geometry
from game.rings.rules import Board, ring_count, unused
from game.rings.solver import common_sum, in_mirror_pairs, solve
from game.words.rings import rule

# In points. The page is A4, and the print keeps to a box in its middle that fits Letter too.
WIDTH, HEIGHT = 510, 670
LEFT, TOP = (A4[0] - WIDTH) / 2, (A4[1] + HEIGHT) / 2
HEADING_HEIGHT = 62
PUZZLE_ROWS, ANSWER_ROWS = 3, 4


class _Picture(NamedTuple):
    board: Board
    clues: Board
    caption: str


def puzzle_sheet(puzzles: Sequence[Board], heading: str, *, answers: bool = False) -> bytes:
    """One puzzle has the page to itself. More come six to a page."""
    data = BytesIO()
    pdf = _start(data)
    is_single = len(puzzles) == 1
    pictures: list[_Picture] = []
    key: list[_Picture] = []
    for number, clues in enumerate(puzzles, 1):
        label = "" if is_single else f"{number}.  "
        to_use = "  ".join(map(str, unused(clues))) or "no more"
        pictures.append(_Picture(clues, clues, f"{label}Use:  {to_use}"))
        key += _answers(clues, label)
    if is_single:
        _pages(pdf, heading, pictures, columns=1, rows=1)
    else:
        _pages(pdf, heading, pictures, columns=2, rows=PUZZLE_ROWS)
    if answers:
        _pages(pdf, "Answers", key, columns=2, rows=ANSWER_ROWS)
    pdf.save()
    return data.getvalue()


def solution_sheet(clues: Board, heading: str) -> bytes:
    data = BytesIO()
    pdf = _start(data)
    _pages(pdf, heading, _answers(clues, ""), 2, ANSWER_ROWS)
    pdf.save()
    return data.getvalue()


def _answers(clues: Board, label: str) -> list[_Picture]:
    return [
        _Picture(solution, clues, f"{label}Every ring makes {common_sum(solution)}.")
        for solution in in_mirror_pairs(solve(clues))
    ]


def _start(data: BytesIO) -> Canvas:
    for weight in (Weight.REGULAR, Weight.BOLD):
        registerFont(TTFont(weight, font_file(weight)))
    # `invariant` leaves out the date, so that the same puzzles give the same file.
    pdf = Canvas(data, pagesize=A4, invariant=True)
    pdf.setTitle(NAME)
    pdf.setAuthor(NAME)
    return pdf


def _pages(pdf: Canvas, heading: str, pictures: list[_Picture], columns: int, rows: int) -> None:
    width, height = WIDTH / columns, min((HEIGHT - HEADING_HEIGHT) / rows, 0.8 * WIDTH)
    for first in range(0, len(pictures), columns * rows):
        pdf.setFont(Weight.BOLD, 22)
        pdf.drawString(LEFT, TOP - 20, heading)
        pdf.setFont(Weight.REGULAR, 13)
        pdf.drawString(LEFT, TOP - 42, rule(pictures[0].board))
        for index, picture in enumerate(pictures[first : first + columns * rows]):
            row, column = divmod(index, columns)
            middle = LEFT + (column + 0.5) * width, TOP - HEADING_HEIGHT - (row + 0.46) * height
            _draw(pdf, picture, middle, width - 14 * (columns - 1), height)
        pdf.showPage()


def _draw(
    pdf: Canvas, picture: _Picture, middle: geometry.Offset, width: float, height: float
) -> None:
    rings = ring_count(picture.board)
    radius = min(width / geometry.width(rings), 0.76 * height / geometry.HEIGHT)

    def on_page(point: geometry.Offset) -> geometry.Offset:
        return middle[0] + radius * point[0], middle[1] - radius * point[1]

    pdf.setLineWidth(0.6 * geometry.STROKE * radius)
    for ring in range(rings):
        x, y = on_page(geometry.ring_centre(rings, ring))
        for start, end in geometry.arcs(rings, ring):
            box = x - radius, y - radius, x + radius, y + radius
            pdf.arc(*box, -degrees(end), degrees(end - start))
    size = 1.9 * geometry.TOKEN * radius
    for area, number in enumerate(picture.board):
        if number:
            x, y = on_page(geometry.area_centre(rings, area))
            pdf.setFont(Weight.BOLD if picture.clues[area] else Weight.REGULAR, size)
            pdf.drawCentredString(x, y - size / 3, str(number))
    size = max(11, radius / 4.5)
    pdf.setFont(Weight.REGULAR, size)
    x, y = on_page((0, geometry.HEIGHT / 2))
    pdf.drawCentredString(x, y - 1.6 * size, picture.caption)

"""Puzzles and their answers as a vector PDF, black on white."""

from collections.abc import Sequence
from io import BytesIO
from math import copysign, degrees
from typing import NamedTuple

from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas as Pdf

from game import NAME
from game.base.language import Phrase, sentence
from game.base.typeface import Weight, font_file
from game.rings import geometry
from game.rings.codes import Dealt, puzzle_of
from game.rings.geometry import Offset
from game.rings.orders import EXAMPLE
from game.rings.rules import LETTERS, Area, Board, Puzzle, overlaps, ring_areas, ring_count, unused
from game.rings.solver import common_sum, in_mirror_pairs, solve
from game.words.figures import captioned
from game.words.rings import every_ring_makes, puzzle_name

# In points. The page is A4, and the print keeps to a box in its middle that fits Letter too.
WIDTH, HEIGHT = 510, 700
LEFT, TOP = (A4[0] - WIDTH) / 2, (A4[1] + HEIGHT) / 2
PUZZLE_HEADING, ANSWER_HEADING, EXAMPLE_WIDTH = 128, 40, 150
PUZZLE_ROWS, ANSWER_ROWS = 3, 4
GUTTER, CAPTION = 30, 56  # beside a puzzle, and under it
LEAST_RADIUS = 44  # of a ring, for a circle of 9 mm to fit in an overlap
LETTER_REACH = 0.44  # from the middle of an area, in radii
RULE = Phrase(
    "Write each number in one area, so that every ring has the same sum. "
    "A number in an overlap counts for both rings."
)


class _Drawing(NamedTuple):
    board: Board
    clues: Board
    caption: str
    code: str = ""
    has_letters: bool = False


def puzzle_sheet(puzzles: Sequence[Puzzle | Dealt], *, answers: bool = False) -> bytes:
    """One puzzle has the page to itself. More come three or six to a page, as their size allows."""
    data, pdf = _start()
    labels = [f"{number}.  " if len(puzzles) > 1 else "" for number in range(1, len(puzzles) + 1)]
    labelled = list(zip(puzzles, labels, strict=True))
    drawings = [_task(puzzle, puzzle_of(puzzle).board, label) for puzzle, label in labelled]
    _puzzle_pages(pdf, _name(puzzles[0]), drawings)
    if answers:
        key = [answer for puzzle, label in labelled for answer in _answers(puzzle, label)]
        _answer_pages(pdf, sentence("Answers"), key)
    pdf.save()
    return data.getvalue()


def game_sheet(puzzle: Puzzle | Dealt, board: Board) -> bytes:
    """With the numbers that the player has placed so far."""
    data, pdf = _start()
    _puzzle_pages(pdf, _name(puzzle), [_task(puzzle, board, "")])
    pdf.save()
    return data.getvalue()


def solution_sheet(puzzle: Puzzle | Dealt) -> bytes:
    data, pdf = _start()
    _answer_pages(pdf, captioned(sentence("Solutions"), _name(puzzle)), _answers(puzzle, ""))
    pdf.save()
    return data.getvalue()


def _name(puzzle: Puzzle | Dealt) -> str:
    return puzzle_name(puzzle_of(puzzle).board, puzzle.grade if isinstance(puzzle, Dealt) else None)


def _code(puzzle: Puzzle | Dealt) -> str:
    return sentence("Code {code}", code=puzzle.code) if isinstance(puzzle, Dealt) else ""


def _task(puzzle: Puzzle | Dealt, board: Board, label: str) -> _Drawing:
    clues, numbers = puzzle_of(puzzle)
    to_use = ", ".join(map(str, unused(board, numbers))) or sentence("no more")
    return _Drawing(
        board,
        clues,
        label + sentence("Use:  {numbers}", numbers=to_use),
        _code(puzzle),
        has_letters=True,
    )


def _answers(puzzle: Puzzle | Dealt, label: str) -> list[_Drawing]:
    clues = puzzle_of(puzzle)
    return [
        _Drawing(
            solution, clues.board, label + every_ring_makes(common_sum(solution)), _code(puzzle)
        )
        for solution in in_mirror_pairs(solve(clues))
    ]


def _start() -> tuple[BytesIO, Pdf]:
    for weight in (Weight.REGULAR, Weight.BOLD):
        registerFont(TTFont(weight, font_file(weight)))
    data = BytesIO()
    # `invariant` leaves out the date, so that the same puzzles give the same file.
    pdf = Pdf(data, pagesize=A4, invariant=True)
    pdf.setTitle(NAME)
    pdf.setAuthor(NAME)
    return data, pdf


def _puzzle_pages(pdf: Pdf, heading: str, drawings: list[_Drawing]) -> None:
    width = geometry.width(ring_count(drawings[0].board)) * LEAST_RADIUS
    columns, rows = (2 if 2 * width + GUTTER <= WIDTH else 1), PUZZLE_ROWS
    if len(drawings) == 1:
        columns, rows = 1, 1
    for first in range(0, len(drawings), columns * rows):
        _draw_heading(pdf, heading)
        _draw_instructions(pdf)
        _draw_grid(pdf, drawings[first : first + columns * rows], columns, rows, PUZZLE_HEADING)


def _answer_pages(pdf: Pdf, heading: str, drawings: list[_Drawing]) -> None:
    for first in range(0, len(drawings), 2 * ANSWER_ROWS):
        _draw_heading(pdf, heading)
        _draw_grid(pdf, drawings[first : first + 2 * ANSWER_ROWS], 2, ANSWER_ROWS, ANSWER_HEADING)


def _draw_heading(pdf: Pdf, heading: str) -> None:
    pdf.setFont(Weight.BOLD, 22)
    pdf.drawString(LEFT, TOP - 20, heading)


def _draw_instructions(pdf: Pdf) -> None:
    room = WIDTH - EXAMPLE_WIDTH - 20
    pdf.setFont(Weight.REGULAR, 12)
    pdf.setLineWidth(0.6)
    for label, start, end in (
        (sentence("Name"), 0, 0.62 * room),
        (sentence("Date"), 0.66 * room, room),
    ):
        pdf.drawString(LEFT + start, TOP - 54, label)
        pdf.line(LEFT + start + pdf.stringWidth(label) + 5, TOP - 56, LEFT + end, TOP - 56)
    for index, line in enumerate(simpleSplit(RULE(), Weight.REGULAR, 12, room)):
        pdf.drawString(LEFT, TOP - 82 - 16 * index, line)
    rings = [" + ".join(str(EXAMPLE[area]) for area in ring) for ring in ring_areas(3)]
    example = _Drawing(
        EXAMPLE, EXAMPLE, " = ".join([*rings, str(common_sum(EXAMPLE))]), sentence("An example")
    )
    pdf.roundRect(LEFT + WIDTH - EXAMPLE_WIDTH, TOP - 116, EXAMPLE_WIDTH, 116, 8)
    _draw(pdf, example, (LEFT + WIDTH - EXAMPLE_WIDTH / 2, TOP - 44), EXAMPLE_WIDTH, 76)


def _draw_grid(pdf: Pdf, drawings: list[_Drawing], columns: int, rows: int, below: float) -> None:
    width = (WIDTH - GUTTER * (columns - 1)) / columns
    height = min((HEIGHT - below) / rows, 0.8 * WIDTH)
    for index, drawing in enumerate(drawings):
        row, column = divmod(index, columns)
        x = LEFT + column * (width + GUTTER) + width / 2
        y = TOP - below - row * height - (height - CAPTION) / 2
        _draw(pdf, drawing, (x, y), width, height - CAPTION)
    pdf.showPage()


def _draw(pdf: Pdf, drawing: _Drawing, middle: Offset, width: float, height: float) -> None:
    """The size is that of the chain. Its caption goes under it."""
    rings = ring_count(drawing.board)
    radius = min(width / geometry.width(rings), height / geometry.HEIGHT)

    def on_page(point: Offset) -> Offset:
        return middle[0] + radius * point[0], middle[1] - radius * point[1]

    pdf.setLineWidth(0.4 * geometry.STROKE * radius)
    for ring in range(rings):
        x, y = on_page(geometry.ring_centre(rings, ring))
        for start, end in geometry.arcs(rings, ring):
            box = x - radius, y - radius, x + radius, y + radius
            pdf.arc(*box, -degrees(end), degrees(end - start))
    size = 1.9 * geometry.TOKEN * radius
    for area, number in enumerate(drawing.board):
        if drawing.has_letters:
            place = on_page(_letter_centre(rings, area))
            _draw_letter(pdf, LETTERS[area], place, max(8, 0.42 * size))
        x, y = on_page(geometry.area_centre(rings, area))
        if number:
            pdf.setFont(Weight.BOLD if drawing.clues[area] else Weight.REGULAR, size)
            pdf.drawCentredString(x, y - size / 3, str(number))
    size = max(11, radius / 4.5)
    x, y = on_page((0, geometry.HEIGHT / 2))
    pdf.setFont(Weight.REGULAR, size)
    pdf.drawCentredString(x, y - 1.3 * size, drawing.caption)
    pdf.setFont(Weight.REGULAR, 0.8 * size)
    pdf.drawCentredString(x, y - 2.5 * size, drawing.code)


def _letter_centre(rings: int, area: Area) -> Offset:
    """Clear of the room for writing."""
    if area in overlaps(rings):
        return geometry.letter_centre(rings, area, LETTER_REACH)
    x, y = geometry.area_centre(rings, area)
    return x, y + copysign(LETTER_REACH, y)


def _draw_letter(pdf: Pdf, letter: str, centre: Offset, size: float) -> None:
    """In a typeface with serifs, so that an I cannot pass for a 1."""
    pdf.setFont("Times-Roman", size)
    pdf.drawCentredString(centre[0], centre[1] - size / 3, letter)

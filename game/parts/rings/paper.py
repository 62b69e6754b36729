"""The sheet that the rings lie on: the rule, the chain with its sums, and the tray."""

from math import ceil, dist, sqrt

from game.base.typeface import Weight
from game.parts.rings.art import ChainLayout, draw_chain, draw_token
from game.parts.rings.emblems import draw_emblem
from game.rings import geometry
from game.rings.rules import (
    LETTERS,
    Area,
    Board,
    Marks,
    NumberSet,
    Puzzle,
    Ring,
    agreement,
    overlaps,
    ring_areas,
    ring_count,
    ring_sums,
)
from game.rings.sketch import Candidates, Sketch
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas, reusable
from game.ui.rect import Point, Rect, around, grid, spanning
from game.words.rings import rule

RULE_HEIGHT, SUM_HEIGHT, LARGEST_TRAY_TOKEN = 42, 30, 54
VERDICTS = {None: ("", theme.INK), True: (" ✓", theme.INK_GOOD), False: (" ≠", theme.INK_BAD)}


class Paper:
    def __init__(self, rect: Rect, numbers: NumberSet, *, has_tray: bool = True) -> None:
        self.rect, self.numbers, self.has_tray = rect, numbers, has_tray
        self._pitch = min(LARGEST_TRAY_TOKEN * 4 / 3, (rect.width - 32) / len(numbers))
        self.tray_token = min(LARGEST_TRAY_TOKEN, self._pitch * 0.88)
        self._tray_y = rect.bottom - 14 - self.tray_token / 2
        top, bottom = rect.top + RULE_HEIGHT, self._tray_y - self.tray_token / 2 - 10
        if not has_tray:
            top, bottom = rect.top + 10, rect.bottom - 10
        space = spanning(rect.left + 16, top, rect.right - 16, bottom)
        self.chain = ChainLayout(space.grown(0, -2 * (SUM_HEIGHT + 12)), ring_count(numbers))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Paper) and self._details == other._details

    @property
    def _details(self) -> tuple[Rect, NumberSet, bool]:
        return self.rect, self.numbers, self.has_tray

    def slot(self, number: int) -> Point:
        """A number's place in the tray."""
        from_middle = self.numbers.index(number) - (len(self.numbers) - 1) / 2
        return self.rect.centre_x + from_middle * self._pitch, self._tray_y

    def slot_at(self, point: Point) -> int | None:
        for number in self.numbers:
            if dist(point, self.slot(number)) <= self._pitch * 0.55:
                return number
        return None

    def home(self, board: Board, number: int) -> Point:
        return self.chain.area(board.index(number)) if number in board else self.slot(number)


@reusable
def draw_paper(
    canvas: Canvas, paper: Paper, board: Board, clues: Board, marks: Marks, sketch: Sketch
) -> None:
    """Everything but the tokens."""
    rect, chain, text = paper.rect, paper.chain, rule(Puzzle(board, paper.numbers))
    canvas.panel(rect, theme.PAPER, radius=20)
    if paper.has_tray:
        size = canvas.fitted(text, rect.width - 32, 19)
        canvas.text(text, (rect.centre_x, rect.top + 23), size, theme.INK, align=Align.CENTRE)
        for number in paper.numbers:
            slot = around(paper.slot(number), paper.tray_token)
            canvas.figure(slot, shapes.outline, theme.PAPER_SHADE, 2)
    for ring in sketch.rings:
        canvas.figure(
            around(chain.ring(ring), 2 * chain.radius), shapes.spot, theme.RINGS[ring], 0.2
        )
    draw_chain(canvas, chain, outlined=sketch.rings)
    verdicts = agreement(board, clues)
    for ring in range(chain.rings):
        if not sketch.hides_sums:
            _draw_sum(canvas, chain, board, ring, verdicts.get(ring))
        draw_emblem(canvas, chain.emblem(ring), chain.emblem_size, ring)
    shown = {area: Candidates(area, marked) for area, marked in enumerate(marks) if marked}
    shown |= {candidates.area: candidates for candidates in sketch.candidates}
    for area, number in enumerate(board):
        supposed = number or (sketch.supposed[area] if sketch.supposed else number)
        candidates = None if supposed else shown.get(area)
        place = place_of(chain, area, candidates)
        if area in sketch.areas:
            bend = chain.token * 0.36 + 6 if candidates else chain.token
            canvas.figure(
                place.grown(12, 12), shapes.box, bend, theme.ACCENT, theme.INK_ACCENT, 2.5
            )
        if candidates:
            _draw_marks(canvas, chain, place, candidates)
        elif not number:
            _draw_empty(canvas, place, area, supposed, is_struck=area == sketch.struck)
        if supposed or candidates:
            leans_past_a_corner = candidates and area in overlaps(chain.rings)
            reach = 0.62 * max(place.size) if leans_past_a_corner else place.height / 2
            above = chain.letter(area, reach + 16)
            canvas.text(LETTERS[area], above, 16, theme.INK, Weight.SEMIBOLD, Align.CENTRE)


def draw_full_board(canvas: Canvas, rect: Rect, board: Board, sketch: Sketch) -> None:
    """One that is only to be looked at, so it has no tray."""
    paper = Paper(rect, tuple(sorted(board)), has_tray=False)
    draw_paper(canvas, paper, board, board, (), sketch)
    for area, number in enumerate(board):
        draw_token(canvas, paper.chain.area(area), paper.chain.token, number)


def _draw_empty(canvas: Canvas, place: Rect, area: Area, supposed: int, *, is_struck: bool) -> None:
    across = place.width
    canvas.figure(place, shapes.box, across, theme.PAPER, theme.PAPER_LINE, 1.6, 1, True)
    text, colour = LETTERS[area], theme.INK if is_struck else theme.PENCIL
    if supposed:
        text, colour = f"{supposed}?", theme.INK_ACCENT
    if is_struck:  # under the letter, which must still be read
        canvas.figure(place, shapes.stroke, theme.PAPER_LINE, 3.5)
    canvas.text(text, place.centre, across * 0.46, colour, Weight.SEMIBOLD, Align.CENTRE)


def _marks_grid(chain: ChainLayout, marks: Candidates) -> tuple[int, int, float, float]:
    """Columns, rows, and the width and height of a cell."""
    count = len(marks.numbers)
    columns = ceil(sqrt(count)) if count > 4 else min(count, 2)
    rows = ceil(count / columns)
    size = max(16, chain.token * {1: 0.46, 2: 0.36, 3: 0.3}[rows])
    return (
        columns,
        rows,
        size * (1.35 if max(marks.numbers) > 9 else 1.05 if count < 5 else 0.9),
        size,
    )


def place_of(chain: ChainLayout, area: Area, marks: Candidates | None) -> Rect:
    """Pencil marks may need more room than a token does."""
    place = around(chain.area(area), chain.token)
    if not marks:
        return place
    columns, rows, across, down = _marks_grid(chain, marks)
    return place.union(around(place.centre, columns * across + 6, rows * down + 6))


def _draw_marks(canvas: Canvas, chain: ChainLayout, card: Rect, marks: Candidates) -> None:
    columns, rows, across, down = _marks_grid(chain, marks)
    canvas.figure(card, shapes.box, chain.token * 0.36, theme.WHITE, theme.PAPER_LINE, 1.4)
    cells = grid(around(card.centre, columns * across, rows * down), columns, rows, 0)
    for number, cell in zip(sorted(marks.numbers), cells, strict=False):
        is_out = number in marks.crossed_out
        if is_out:
            canvas.figure(around(cell.centre, 1.15 * down), shapes.stroke, theme.BAD, 2.5)
        canvas.label(str(number), cell.centre, down, theme.PENCIL if is_out else theme.INK)


def _draw_sum(
    canvas: Canvas, chain: ChainLayout, board: Board, ring: Ring, agrees: bool | None
) -> None:
    areas, total = ring_areas(chain.rings)[ring], ring_sums(board)[ring]
    text = " + ".join(str(board[area] or LETTERS[area]) for area in areas)
    fill, ink = theme.PAPER_SHADE, theme.INK
    if all(board[area] for area in areas):
        mark, fill = VERDICTS[agrees]
        text, ink = f"{text} = {total}{mark}", theme.WHITE
    room = 2 * geometry.SPACING * chain.radius - 6
    if canvas.measure(text, 16, Weight.SEMIBOLD) > room - 12:
        text = text.replace(" + ", "+")
    size = canvas.fitted(text, room - 20, 17, Weight.SEMIBOLD)
    x, y = chain.ring(ring)
    reach = chain.radius + chain.emblem_size / 2 + 1 + SUM_HEIGHT / 2
    width = min(room, max(110, canvas.measure(text, size, Weight.SEMIBOLD) + 26))
    pill = around((x, y - reach if geometry.is_upper(ring) else y + reach), width, SUM_HEIGHT)
    canvas.panel(pill, fill, radius=SUM_HEIGHT / 2)
    canvas.text(text, pill.centre, size, ink, Weight.SEMIBOLD, Align.CENTRE)

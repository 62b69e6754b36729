"""The sheet that the rings lie on: the rule, the chain with its sums, and the tray."""

from math import ceil, dist, sqrt

from game.base.typeface import Weight
from game.parts.rings.art import ChainLayout, draw_chain, draw_pencilled_token, draw_token
from game.parts.rings.emblems import draw_emblem
from game.rings import geometry
from game.rings.coach.sketches import Sketch
from game.rings.rules import (
    LETTERS,
    Area,
    Board,
    Marked,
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
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas, reusable
from game.ui.rect import Point, Rect, around, grid, spanning
from game.words.rings import rule
from game.words.sums import terms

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

    def token_size(self, board: Board, number: int) -> float:
        return self.chain.token if number in board else self.tray_token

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
    verdicts, shown = agreement(board, clues), sketch.pencilled or board
    for ring in range(chain.rings):
        if not sketch.hides_sums:
            _draw_sum(canvas, chain, board, shown, ring, verdicts.get(ring))
        draw_emblem(canvas, chain.emblem(ring), chain.emblem_size, ring)
    for area, number in enumerate(shown):
        marked = marks[area] if marks and not number else frozenset()
        _draw_area(canvas, chain, area, number, marked, sketch)


def _draw_area(
    canvas: Canvas, chain: ChainLayout, area: Area, number: int, marked: Marked, sketch: Sketch
) -> None:
    lacking = sketch.lacking.number if sketch.lacking and sketch.lacking.area == area else None
    place = place_of(chain, area, marked)
    if area in sketch.areas:
        bend = chain.token * 0.36 + 6 if marked else chain.token
        canvas.figure(place.grown(12, 12), shapes.box, bend, theme.ACCENT, theme.INK_ACCENT, 2.5)
    if lacking:
        draw_pencilled_token(canvas, place.centre, chain.token, f"{lacking}?", theme.INK_ACCENT)
    elif marked:
        _draw_marks(canvas, chain, place, marked)
    elif not number:
        across = place.width
        canvas.figure(place, shapes.box, across, theme.PAPER, theme.PAPER_LINE, 1.6, 1, True)
        letter, size = LETTERS[area], across * 0.46
        canvas.text(letter, place.centre, size, theme.PENCIL, Weight.SEMIBOLD, Align.CENTRE)
    if number or marked or lacking:
        leans_past_a_corner = marked and area in overlaps(chain.rings)
        reach = 0.62 * max(place.size) if leans_past_a_corner else place.height / 2
        above = chain.letter(area, reach + 16)
        canvas.text(LETTERS[area], above, 16, theme.INK, Weight.SEMIBOLD, Align.CENTRE)


def draw_still_board(canvas: Canvas, paper: Paper, board: Board, sketch: Sketch) -> None:
    """One that is only to be looked at. Any numbers that are in its tray lie face down."""
    draw_paper(canvas, paper, board, board, (), sketch)
    for number in paper.numbers:
        centre, size = paper.home(board, number), paper.token_size(board, number)
        if number in board:
            draw_token(canvas, centre, size, number, clue=paper.has_tray)
        else:
            canvas.figure(around(centre, size), shapes.spot, theme.PENCIL)
            canvas.label("?", centre, 0.6 * size, theme.WHITE)


def _marks_grid(chain: ChainLayout, marked: Marked) -> tuple[int, int, float, float]:
    """Columns, rows, and the width and height of a cell."""
    count = len(marked)
    columns = ceil(sqrt(count)) if count > 4 else min(count, 2)
    rows = ceil(count / columns)
    size = max(16, chain.token * {1: 0.46, 2: 0.36, 3: 0.3}[rows])
    return columns, rows, size * (1.35 if max(marked) > 9 else 1.05 if count < 5 else 0.9), size


def place_of(chain: ChainLayout, area: Area, marked: Marked) -> Rect:
    """Pencil marks may need more room than a token does."""
    place = around(chain.area(area), chain.token)
    if not marked:
        return place
    columns, rows, across, down = _marks_grid(chain, marked)
    return place.union(around(place.centre, columns * across + 6, rows * down + 6))


def _draw_marks(canvas: Canvas, chain: ChainLayout, card: Rect, marked: Marked) -> None:
    columns, rows, across, down = _marks_grid(chain, marked)
    canvas.figure(card, shapes.box, chain.token * 0.36, theme.WHITE, theme.PAPER_LINE, 1.4)
    cells = grid(around(card.centre, columns * across, rows * down), columns, rows, 0)
    for number, cell in zip(sorted(marked), cells, strict=False):
        canvas.label(str(number), cell.centre, down, theme.INK)


def _draw_sum(
    canvas: Canvas, chain: ChainLayout, board: Board, shown: Board, ring: Ring, agrees: bool | None
) -> None:
    """A ring that is full only in pencil gets no verdict."""
    areas = ring_areas(chain.rings)[ring]
    text, fill, ink = terms(areas, shown), theme.PAPER_SHADE, theme.INK
    if all(shown[area] for area in areas):
        text = f"{text} = {ring_sums(shown)[ring]}"
    if all(board[area] for area in areas):
        mark, fill = VERDICTS[agrees]
        text, ink = text + mark, theme.WHITE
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

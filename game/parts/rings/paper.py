"""The sheet that the rings lie on: the rule, the chain with its sums, and the tray."""

from functools import lru_cache
from math import ceil, sqrt

from game.base.typeface import Weight
from game.parts.rings.art import ChainLayout, draw_chain, draw_pencilled_token, draw_token
from game.parts.rings.emblems import draw_emblem
from game.rings import geometry
from game.rings.coach.sketches import Sketch
from game.rings.rules import (
    CLASSIC_RINGS,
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

RULE_HEIGHT, LARGEST_TRAY_TOKEN, FINGERTIP = 42, 54, 44
ROOM_FOR_THE_RULE = 560, 340
SUM_HEIGHT, SMALL_SUM_HEIGHT, SMALL_RADIUS = 30, 21, 70
VERDICTS = {None: ("", theme.INK), True: (" ✓", theme.INK_GOOD), False: (" ≠", theme.INK_BAD)}


class Paper:
    def __init__(self, rect: Rect, numbers: NumberSet, *, has_tray: bool = True) -> None:
        self.rect, self.numbers, self.has_tray = rect, numbers, has_tray
        rings = ring_count(numbers)
        margin = _margin(rect.width, rings)
        self.shows_rule = (
            has_tray and rect.width >= ROOM_FOR_THE_RULE[0] and rect.height >= ROOM_FOR_THE_RULE[1]
        )
        self._in_a_row = _tray_row(rect.width, len(numbers))
        self.pitch = min(
            LARGEST_TRAY_TOKEN * 4 / 3,
            max(FINGERTIP, min((rect.width - 2 * margin) / self._in_a_row, rect.height / 7)),
        )
        self.tray_token = min(LARGEST_TRAY_TOKEN, self.pitch * 0.9)
        tray = ceil(len(numbers) / self._in_a_row) * self.pitch + 4 if has_tray else 10
        self._tray_top = rect.bottom - tray
        top = rect.top + (RULE_HEIGHT if self.shows_rule else 2)
        space = spanning(rect.left + margin, top, rect.right - margin, self._tray_top)
        # The sums give way before the areas get too small to press.
        for self.sum_height in (SUM_HEIGHT, SMALL_SUM_HEIGHT, 0):
            self.chain = ChainLayout(space.grown(0, -2 * (self.sum_height + 11)), rings)
            least = SMALL_RADIUS if self.sum_height == SUM_HEIGHT else _least_radius(rings)
            if self.chain.radius >= least:
                break

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Paper) and self._details == other._details

    @property
    def _details(self) -> tuple[Rect, NumberSet, bool]:
        return self.rect, self.numbers, self.has_tray

    def slot(self, number: int) -> Point:
        """A number's place in the tray."""
        row, column = divmod(self.numbers.index(number), self._in_a_row)
        in_this_row = min(self._in_a_row, len(self.numbers) - row * self._in_a_row)
        across = (column - (in_this_row - 1) / 2) * self.pitch
        return self.rect.centre_x + across, self._tray_top + (row + 0.5) * self.pitch

    def slot_at(self, point: Point) -> int | None:
        return next(
            (n for n in self.numbers if around(self.slot(n), self.pitch).holds(point)), None
        )

    def token_size(self, board: Board, number: int) -> float:
        return self.chain.token if number in board else self.tray_token

    def home(self, board: Board, number: int) -> Point:
        return self.chain.area(board.index(number)) if number in board else self.slot(number)


paper_for = lru_cache(maxsize=1)(Paper)  # it is asked for several times in each frame


def _margin(width: float, rings: int) -> float:
    """On a phone it gives way, so that the areas can still be pressed."""
    if width > ROOM_FOR_THE_RULE[0]:
        return 16
    spare = width - geometry.width(rings) * _least_radius(rings)
    return max(0, min(5, spare // 2))


def _least_radius(rings: int) -> float:
    return 46 if rings <= CLASSIC_RINGS else 35


def _tray_row(width: float, numbers: int) -> int:
    """How many numbers are in a row. With too little room for one row, there are two."""
    return numbers if numbers * FINGERTIP <= width else ceil(numbers / 2)


def least_paper(width: float, numbers: NumberSet) -> tuple[float, float]:
    """In which every area and number can still be pressed, if it gets about this width."""
    rows, radius = (
        ceil(len(numbers) / _tray_row(width, len(numbers))),
        _least_radius(ring_count(numbers)),
    )
    return 0, geometry.HEIGHT * radius + 28 + rows * FINGERTIP


@reusable
def draw_paper(
    canvas: Canvas, paper: Paper, board: Board, clues: Board, marks: Marks, sketch: Sketch
) -> None:
    """Everything but the tokens."""
    rect, chain, text = paper.rect, paper.chain, rule(Puzzle(board, paper.numbers))
    canvas.panel(rect, theme.PAPER, radius=20)
    if paper.shows_rule:
        size = canvas.fitted(text, rect.width - 32, 19)
        canvas.text(text, (rect.centre_x, rect.top + 23), size, theme.INK, align=Align.CENTRE)
    if paper.has_tray:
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
        if paper.sum_height and not sketch.hides_sums:
            _draw_sum(canvas, paper, board, shown, ring, verdicts.get(ring))
        draw_emblem(canvas, around(chain.emblem(ring), chain.emblem_size), ring)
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
        halo = min(12, 0.28 * chain.token)
        canvas.figure(
            place.grown(halo, halo), shapes.box, bend, theme.ACCENT, theme.INK_ACCENT, 2.5
        )
    if lacking:
        draw_pencilled_token(canvas, place.centre, chain.token, f"{lacking}?", theme.INK_ACCENT)
    elif marked:
        _draw_marks(canvas, chain, place, marked)
    elif not number:
        across = place.width
        canvas.figure(place, shapes.box, across, theme.PAPER, theme.PAPER_LINE, 1.6, 1, True)
        letter, size = LETTERS[area], max(across * 0.46, min(16, across * 0.6))
        canvas.text(letter, place.centre, size, theme.PENCIL, Weight.SEMIBOLD, Align.CENTRE)
    if number or marked or lacking:
        leans_past_a_corner = marked and area in overlaps(chain.rings)
        reach = 0.62 * max(place.size) if leans_past_a_corner else place.height / 2
        size = min(16, max(11, 0.2 * chain.radius))
        above = chain.letter(area, reach + (size if chain.radius > SMALL_RADIUS else 0.62 * size))
        canvas.text(LETTERS[area], above, size, theme.INK, Weight.SEMIBOLD, Align.CENTRE)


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
    size = max(min(16, 0.42 * chain.token), chain.token * {1: 0.46, 2: 0.36, 3: 0.3}[rows])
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
    canvas: Canvas, paper: Paper, board: Board, shown: Board, ring: Ring, agrees: bool | None
) -> None:
    """A ring that is full only in pencil gets no verdict."""
    chain, height = paper.chain, paper.sum_height
    areas = ring_areas(chain.rings)[ring]
    added, total, fill, ink = terms(areas, shown), "", theme.PAPER_SHADE, theme.INK
    if all(shown[area] for area in areas):
        total = f" = {ring_sums(shown)[ring]}"
    if all(board[area] for area in areas):
        mark, fill = VERDICTS[agrees]
        total, ink = total + mark, theme.WHITE
    x, y = chain.ring(ring)
    to_the_edge = min(x - paper.rect.left, paper.rect.right - x)
    room = 2 * min(geometry.SPACING * chain.radius - 3, to_the_edge - 2)
    largest = 17 if height == SUM_HEIGHT else 14
    for text in (added + total, added.replace(" + ", "+") + total, total.lstrip() or added):
        size = canvas.fitted(text, room - 10, largest, Weight.SEMIBOLD)
        if size >= largest - 2 and canvas.measure(text, size, Weight.SEMIBOLD) <= room - 10:
            break
    reach = chain.radius + chain.emblem_size / 2 + 1 + height / 2
    width = min(room, max(3.6 * height, canvas.measure(text, size, Weight.SEMIBOLD) + 26))
    pill = around((x, y - reach if geometry.is_upper(ring) else y + reach), width, height)
    canvas.panel(pill, fill, radius=height / 2)
    canvas.text(text, pill.centre, size, ink, Weight.SEMIBOLD, Align.CENTRE)

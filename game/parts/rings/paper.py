"""The sheet that the rings lie on: the rule, the chain with its sums, and the tray."""

from math import dist

from pygame import FRect

from game.base.typeface import Weight
from game.parts.rings.art import ChainLayout, draw_chain
from game.rings import geometry
from game.rings.reasons.pages import Page
from game.rings.rules import (
    LETTERS,
    Area,
    Board,
    Ring,
    agreement,
    numbers,
    ring_areas,
    ring_sums,
)
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas, Point, around, spanning
from game.words.rings import rule

RULE_HEIGHT, SUM_HEIGHT, LARGEST_TRAY_TOKEN = 42, 30, 54
MARKS = {None: ("", theme.INK), True: (" ✓", theme.INK_GOOD), False: (" ≠", theme.INK_BAD)}


class Paper:
    def __init__(self, rect: FRect, rings: int) -> None:
        self.rect, self.rings = rect, rings
        self._slots = 2 * rings - 1
        self._pitch = min(LARGEST_TRAY_TOKEN * 4 / 3, (rect.width - 32) / self._slots)
        self.tray_token = min(LARGEST_TRAY_TOKEN, self._pitch * 0.88)
        self._tray_y = rect.bottom - 14 - self.tray_token / 2
        top, bottom = rect.top + RULE_HEIGHT, self._tray_y - self.tray_token / 2 - 10
        space = spanning(rect.left + 16, top, rect.right - 16, bottom)
        self.chain = ChainLayout(space.inflate(0, -2 * (SUM_HEIGHT + 6)), rings)

    def slot(self, number: int) -> Point:
        """A number's place in the tray."""
        return self.rect.centerx + (number - (self._slots + 1) / 2) * self._pitch, self._tray_y

    def slot_at(self, point: Point) -> int | None:
        for number in range(1, self._slots + 1):
            if dist(point, self.slot(number)) <= self._pitch * 0.55:
                return number
        return None

    def home(self, board: Board, number: int) -> Point:
        return self.chain.area(board.index(number)) if number in board else self.slot(number)

    def draw(self, canvas: Canvas, board: Board, page: Page | None) -> None:
        """Everything but the tokens."""
        canvas.panel(self.rect, theme.PAPER, radius=20)
        size = canvas.fitted(rule(board), self.rect.width - 32, 19)
        top = self.rect.centerx, self.rect.top + 23
        canvas.text(rule(board), top, size, theme.INK, align=Align.CENTRE)
        for ring in page.rings if page else ():
            inside = around(self.chain.ring(ring), 2 * self.chain.radius)
            canvas.figure(inside, shapes.spot, theme.ACCENT, 0.2)
        draw_chain(canvas, self.chain)
        marks = agreement(board)
        for ring in range(self.rings):
            self._draw_sum(canvas, board, ring, marks.get(ring))
        for number in numbers(board):
            canvas.figure(
                around(self.slot(number), self.tray_token), shapes.outline, theme.PAPER_SHADE, 2
            )
        for area, number in enumerate(board):
            if page and area in page.areas:
                self.draw_halo(canvas, area, theme.ACCENT)
            if not number:
                self._draw_empty(canvas, area, page.notes.board[area] if page and page.notes else 0)

    def draw_halo(self, canvas: Canvas, area: Area, colour: theme.Colour) -> None:
        halo = around(self.chain.area(area), 1.42 * self.chain.token)
        canvas.figure(halo, shapes.spot, colour, 0.6)

    def _draw_empty(self, canvas: Canvas, area: Area, pencilled: int) -> None:
        centre, across = self.chain.area(area), self.chain.token
        canvas.figure(
            around(centre, across), shapes.box, across, theme.PAPER, theme.PAPER_LINE, 1.6, 1, True
        )
        text, colour = LETTERS[area], theme.PENCIL
        if pencilled:
            text, colour = f"{pencilled}?", theme.INK_ACCENT
        canvas.text(text, centre, across * 0.42, colour, Weight.SEMIBOLD, Align.CENTRE)

    def _draw_sum(self, canvas: Canvas, board: Board, ring: Ring, agrees: bool | None) -> None:
        areas, total = ring_areas(self.rings)[ring], ring_sums(board)[ring]
        text = " + ".join(str(board[area] or LETTERS[area]) for area in areas)
        fill, ink = theme.PAPER_SHADE, theme.INK
        if all(board[area] for area in areas):
            mark, fill = MARKS[agrees]
            text, ink = f"{text} = {total}{mark}", theme.WHITE
        elif total:
            text = " + ".join([str(total), *(LETTERS[area] for area in areas if not board[area])])
        room = 2 * geometry.SPACING * self.chain.radius - 6
        if canvas.measure(text, 16, Weight.SEMIBOLD) > room - 12:
            text = text.replace(" + ", "+")
        size = canvas.fitted(text, room - 20, 17, Weight.SEMIBOLD)
        x, y = self.chain.ring(ring)
        reach = self.chain.radius * (1 + geometry.STROKE / 2) + 5 + SUM_HEIGHT / 2
        width = min(room, max(110, canvas.measure(text, size, Weight.SEMIBOLD) + 26))
        pill = around((x, y - reach if geometry.is_upper(ring) else y + reach), width, SUM_HEIGHT)
        canvas.panel(pill, fill, radius=SUM_HEIGHT / 2)
        canvas.text(text, pill.center, size, ink, Weight.SEMIBOLD, Align.CENTRE)

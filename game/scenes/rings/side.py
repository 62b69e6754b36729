"""The column beside the paper: one place for words, and the player's solutions under it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rings.play import Grade, RingsGame
from game.rings.rules import Board
from game.rings.solver import common_sum, different_solutions
from game.saving.records import Records
from game.typeface import Weight
from game.ui import shapes, theme
from game.ui.actions import Action, Button
from game.ui.canvas import Align, Canvas, grid, spanning
from game.ui.theme import Colour
from game.ui.widgets import GAP, HEIGHT

PAD, HEADING, TEXT_SIZE = 18, 50, 18
ROWS, TALLY_HEIGHT = 4, 208


class Note(NamedTuple):
    heading: str
    paragraphs: Sequence[str]
    colour: Colour = theme.ACCENT


class Side:
    """The buttons stay at the bottom, so that the next press of a hint is where the last was."""

    def __init__(
        self,
        canvas: Canvas,
        rect: FRect,
        note: Note,
        actions: Sequence[Action],
        *,
        with_tally: bool,
    ) -> None:
        self._canvas, self._note = canvas, note
        last = FRect(rect.left, rect.bottom - HEIGHT, rect.width, HEIGHT)
        self.buttons = [
            Button(action, last.move(0, row * (HEIGHT + GAP)))
            for row, action in enumerate(actions, 1 - len(actions))
        ]
        self._words = spanning(*rect.topleft, rect.right, self.buttons[0].rect.top - GAP)
        self._tally: FRect | None = None
        needed = HEADING + canvas.height_of(note.paragraphs, rect.width - 2 * PAD, TEXT_SIZE) + 10
        if with_tally and needed <= self._words.height - TALLY_HEIGHT - GAP:
            self._words.height -= TALLY_HEIGHT + GAP
            self._tally = FRect(rect.left, self._words.bottom + GAP, rect.width, TALLY_HEIGHT)

    def beside_heading(self, action: Action) -> Button:
        return Button(action, FRect(self._words.right - 108, self._words.top + 9, 96, 36))

    def draw(self, game: RingsGame, records: Records) -> None:
        canvas, rect, (heading, paragraphs, colour) = self._canvas, self._words, self._note
        canvas.panel(rect, theme.PANEL, colour if colour in (theme.BAD, theme.GOOD) else theme.EDGE)
        canvas.text(heading, (rect.left + PAD, rect.top + 29), 20, colour, Weight.BOLD)
        space = spanning(rect.left + PAD, rect.top + HEADING, rect.right - PAD, rect.bottom - 8)
        canvas.paragraphs(paragraphs, space, TEXT_SIZE)
        if self._tally:
            self._draw_tally(self._tally, game, records)

    def _draw_tally(self, rect: FRect, game: RingsGame, records: Records) -> None:
        self._canvas.panel(rect, theme.PANEL, theme.EDGE)
        heading = "Puzzles solved" if game.grade else "Your solutions"
        self._canvas.text(heading, (rect.left + PAD, rect.top + 27), 19, weight=Weight.BOLD)
        space = spanning(rect.left + PAD, rect.top + 48, rect.right - PAD, rect.bottom - 14)
        draw_rows = self._draw_counts if game.grade else self._draw_found
        draw_rows(game, records, grid(space, 1, ROWS, 6))

    def _draw_counts(self, game: RingsGame, records: Records, rows: list[FRect]) -> None:
        for grade, rect in zip(Grade, rows, strict=False):
            solved = records.solved(game.rings, grade)
            self._draw_row(rect, f"{game.rings} rings, {grade}", str(solved), theme.GOOD)

    def _draw_found(self, game: RingsGame, records: Records, rows: list[FRect]) -> None:
        latest = list(records.found(len(game.start)).items())[-ROWS:]
        for index, rect in enumerate(rows[: different_solutions(game.rings)]):
            if index < len(latest):
                self._draw_solution(rect, *latest[index])
            else:
                self._canvas.figure(rect, shapes.box, 9, None, theme.FLOOR, 1.2, 1, True)
                self._canvas.text("?", rect.center, 18, theme.MUTED, align=Align.CENTRE)

    def _draw_solution(self, rect: FRect, solution: Board, helped: bool) -> None:
        total = f"sum {common_sum(solution)}" if len(solution) <= 9 else ""
        remark = " · ".join(filter(None, ["hints" if helped else "", total]))
        self._draw_row(
            rect, " ".join(map(str, solution)), remark, theme.MUTED if helped else theme.GOOD
        )

    def _draw_row(self, rect: FRect, left: str, right: str, colour: Colour) -> None:
        canvas = self._canvas
        canvas.panel(rect, theme.BUTTON, radius=9)
        taken = canvas.text(
            right, (rect.right - 10, rect.centery), 16, colour, Weight.SEMIBOLD, Align.RIGHT
        )
        size = canvas.fitted(left, rect.width - taken - 28, 18, Weight.SEMIBOLD)
        canvas.text(left, (rect.left + 10, rect.centery), size, weight=Weight.SEMIBOLD)

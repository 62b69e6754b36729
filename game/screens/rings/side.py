"""The column beside the paper: one place for words, and the player's solutions under it."""

from collections.abc import Sequence

from pygame import FRect

from game.base.typeface import Weight
from game.modes.rings import RingsMode
from game.rings.rules import CLASSIC_RINGS, Grade
from game.rings.solver import common_sum, different_solutions
from game.ui import shapes, theme
from game.ui.actions import Action, Button
from game.ui.canvas import Align, Canvas, grid, spanning
from game.ui.theme import Colour
from game.ui.widgets import GAP, HEIGHT
from game.words.rings import Remark, Tone, solved_count

PAD, HEADING, TEXT_SIZE = 18, 50, 18
ROWS, TALLY_HEIGHT = 4, 208
TONES = {Tone.PLAIN: theme.ACCENT, Tone.GOOD: theme.GOOD, Tone.BAD: theme.BAD}


class Side:
    """The buttons stay at the bottom, so that the next press of a hint is where the last was."""

    def __init__(
        self,
        canvas: Canvas,
        rect: FRect,
        remark: Remark,
        actions: Sequence[Action],
        *,
        with_tally: bool,
    ) -> None:
        self._remark = remark
        top = rect.bottom + GAP - len(actions) * (HEIGHT + GAP)
        self.buttons = [
            Button(action, FRect(rect.left, top + index * (HEIGHT + GAP), rect.width, HEIGHT))
            for index, action in enumerate(actions)
        ]
        self._words = spanning(*rect.topleft, rect.right, top - GAP)
        self._tally: FRect | None = None
        needed = HEADING + canvas.height_of(remark.paragraphs, rect.width - 2 * PAD, TEXT_SIZE) + 10
        if with_tally and needed <= self._words.height - TALLY_HEIGHT - GAP:
            self._words.height -= TALLY_HEIGHT + GAP
            self._tally = FRect(rect.left, self._words.bottom + GAP, rect.width, TALLY_HEIGHT)

    def beside_heading(self, action: Action) -> Button:
        return Button(action, FRect(self._words.right - 108, self._words.top + 9, 96, 36))

    def draw(self, canvas: Canvas, mode: RingsMode) -> None:
        rect, (heading, paragraphs, tone) = self._words, self._remark
        canvas.panel(rect, theme.PANEL, theme.EDGE if tone is Tone.PLAIN else TONES[tone])
        canvas.text(heading, (rect.left + PAD, rect.top + 29), 20, TONES[tone], Weight.BOLD)
        space = spanning(rect.left + PAD, rect.top + HEADING, rect.right - PAD, rect.bottom - 8)
        canvas.paragraphs(paragraphs, space, TEXT_SIZE)
        if self._tally:
            _draw_tally(canvas, self._tally, mode)


def _draw_tally(canvas: Canvas, rect: FRect, mode: RingsMode) -> None:
    game = mode.game
    heading = f"Puzzles solved, {game.rings} rings" if game.grade else "Your solutions"
    canvas.panel(rect, theme.PANEL, theme.EDGE)
    canvas.text(heading, (rect.left + PAD, rect.top + 27), 19, weight=Weight.BOLD)
    space = spanning(rect.left + PAD, rect.top + 48, rect.right - PAD, rect.bottom - 14)
    rows = grid(space, 1, ROWS, 6)
    if game.grade:
        for grade, row in zip(Grade, rows, strict=False):
            solved = solved_count(mode.records.tally(game.rings, grade))
            _draw_row(canvas, row, grade.capitalize(), solved, theme.GOOD)
    else:
        _draw_found(canvas, rows[: different_solutions(game.rings)], mode)


def _draw_found(canvas: Canvas, rows: list[FRect], mode: RingsMode) -> None:
    latest = list(mode.found.items())[-ROWS:]
    for (solution, helped), row in zip(latest, rows, strict=False):
        notes = ["help"] if helped else []
        if mode.game.rings <= CLASSIC_RINGS:  # a longer one leaves no room
            notes.append(f"sum {common_sum(solution)}")
        colour = theme.MUTED if helped else theme.GOOD
        _draw_row(canvas, row, " ".join(map(str, solution)), " · ".join(notes), colour)
    for row in rows[len(latest) :]:
        canvas.figure(row, shapes.box, 9, None, theme.FLOOR, 1.2, 1, True)
        canvas.text("?", row.center, 18, theme.MUTED, align=Align.CENTRE)


def _draw_row(canvas: Canvas, rect: FRect, left: str, right: str, colour: Colour) -> None:
    canvas.panel(rect, theme.BUTTON, radius=9)
    size = canvas.fitted(right, rect.width - 90, 16, Weight.SEMIBOLD)
    end = rect.right - 10, rect.centery
    taken = canvas.text(right, end, size, colour, Weight.SEMIBOLD, Align.RIGHT)
    size = canvas.fitted(left, rect.width - taken - 28, 18, Weight.SEMIBOLD)
    canvas.text(left, (rect.left + 10, rect.centery), size, weight=Weight.SEMIBOLD)

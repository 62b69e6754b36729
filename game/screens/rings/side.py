"""The column beside the paper: one place for words, and the player's solutions under it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.base.typeface import Weight
from game.modes.rings import RingsMode
from game.parts.message import TONES
from game.parts.rings.emblems import draw_sentence
from game.rings.orders import Order
from game.rings.rules import CLASSIC_RINGS, Grade
from game.rings.solver import common_sum, different_solutions
from game.ui import shapes, theme
from game.ui.actions import Action, Button
from game.ui.canvas import PARAGRAPH_GAP, Align, Canvas
from game.ui.rect import Rect, grid, spanning
from game.ui.theme import Colour
from game.ui.widgets import GAP, HEIGHT, draw_stars
from game.words.ring_names import emblems_in
from game.words.rings import Remark, solved_count
from game.words.tone import Tone

PAD, HEADING, TEXT_SIZE = 18, 50, 20
ROWS, ROW_PITCH, BUTTONS_WIDTH = 4, 36, 290


class SidePlaces(NamedTuple):
    words: Rect
    buttons: Rect
    tally: Rect | None  # if it has a place of its own, and need not share with the words


def side_places(rect: Rect, rows_of_buttons: int) -> SidePlaces:
    """The buttons are at the bottom, so that the next press of a hint is where the last was."""
    column = rect
    if is_wide := rect.width > 1.5 * rect.height:  # it lies under the paper
        column = spanning(rect.right - BUTTONS_WIDTH, rect.top, *rect.bottom_right)
    above = column.with_height(column.height - rows_of_buttons * (HEIGHT + GAP))
    buttons = spanning(column.left, above.bottom + GAP, *column.bottom_right)
    if is_wide:
        return SidePlaces(rect.with_width(rect.width - BUTTONS_WIDTH - GAP), buttons, above)
    return SidePlaces(above, buttons, None)


def side_buttons(rect: Rect, rows: Sequence[Sequence[Action]]) -> list[Button]:
    space = side_places(rect, len(rows)).buttons
    buttons: list[Button] = []
    for actions, row in zip(rows, grid(space, 1, len(rows), GAP), strict=True):
        buttons += map(Button, actions, grid(row, len(actions), 1, GAP))
    return buttons


def draw_remark(canvas: Canvas, at: SidePlaces, remark: Remark, mode: RingsMode) -> None:
    """With the tally, if there is one and it has room."""
    game, rect, (heading, sentences, tone) = mode.game, at.words, remark
    paragraphs = [canvas.worded(sentence) for sentence in sentences]
    needed = HEADING + canvas.height_of(paragraphs, rect.width - 2 * PAD, TEXT_SIZE) + 36
    rows = len(Grade) if game.dealt else ROWS
    tally = spanning(rect.left, rect.bottom - 56 - rows * ROW_PITCH, *rect.bottom_right)
    has_tally = game.dealt or game.is_open
    if has_tally and at.tally and at.tally.height >= tally.height:
        _draw_tally(canvas, at.tally, rows, mode)
    elif has_tally and not at.tally and rect.top + needed + GAP <= tally.top:
        rect = spanning(*rect.top_left, rect.right, tally.top - GAP)
        _draw_tally(canvas, tally, rows, mode)
    canvas.panel(rect, theme.PANEL, theme.EDGE if tone is Tone.PLAIN else TONES[tone])
    canvas.text(heading, (rect.left + PAD, rect.top + 29), 21, TONES[tone], Weight.BOLD)
    if game.dealt and not mode.dealing:
        aid = game.aid if mode.first_solved_with is None else mode.first_solved_with
        draw_stars(canvas, aid.stars, (rect.right - PAD + 4, rect.top + 28), 26)
    space = spanning(rect.left + PAD, rect.top + HEADING, rect.right - PAD, rect.bottom - 8)
    if emblems_in(paragraphs[0]):
        end = draw_sentence(canvas, paragraphs.pop(0), space, TEXT_SIZE) + PARAGRAPH_GAP * TEXT_SIZE
        space = spanning(space.left, end, *space.bottom_right)
    canvas.paragraphs(paragraphs, space, TEXT_SIZE)


def _draw_tally(canvas: Canvas, rect: Rect, count: int, mode: RingsMode) -> None:
    game = mode.game
    heading = f"Puzzles solved, {game.rings} rings" if game.dealt else "Your solutions"
    canvas.panel(rect, theme.PANEL, theme.EDGE)
    canvas.text(heading, (rect.left + PAD, rect.top + 27), 19, weight=Weight.BOLD)
    space = spanning(rect.left + PAD, rect.top + 48, rect.right - PAD, rect.bottom - 14)
    rows = grid(space, 1, count, 6)
    if not game.dealt:
        _draw_found(canvas, rows[: different_solutions(game.rings)], mode)
        return
    for grade, row in zip(Grade, rows, strict=True):
        if Order(game.rings, grade).has_grade:
            solved = solved_count(mode.records.tally(game.rings, grade))
            _draw_row(canvas, row, grade.capitalize(), solved, theme.GOOD)


def _draw_found(canvas: Canvas, rows: list[Rect], mode: RingsMode) -> None:
    latest = list(mode.found.items())[-ROWS:]
    for (solution, helped), row in zip(latest, rows, strict=False):
        notes = ["help"] if helped else []
        if mode.game.rings <= CLASSIC_RINGS:  # a longer one leaves no room
            notes.append(f"sum {common_sum(solution)}")
        colour = theme.MUTED if helped else theme.GOOD
        _draw_row(canvas, row, " ".join(map(str, solution)), " · ".join(notes), colour)
    for row in rows[len(latest) :]:
        canvas.figure(row, shapes.box, 9, None, theme.FLOOR, 1.2, 1, True)
        canvas.text("?", row.centre, 18, theme.MUTED, align=Align.CENTRE)


def _draw_row(canvas: Canvas, rect: Rect, left: str, right: str, colour: Colour) -> None:
    canvas.panel(rect, theme.BUTTON, radius=9)
    size = canvas.fitted(right, rect.width - 90, 16, Weight.SEMIBOLD)
    end = rect.right - 10, rect.centre_y
    taken = canvas.text(right, end, size, colour, Weight.SEMIBOLD, Align.RIGHT)
    size = canvas.fitted(left, rect.width - taken - 28, 18, Weight.SEMIBOLD)
    canvas.text(left, (rect.left + 10, rect.centre_y), size, weight=Weight.SEMIBOLD)

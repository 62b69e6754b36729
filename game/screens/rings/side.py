"""The column beside the paper: one place for words, and the player's solutions under it."""

from collections.abc import Sequence

from game.base.language import sentence
from game.base.typeface import Weight
from game.modes.rings import RingsMode
from game.parts.coach.panel import rows_of_buttons
from game.parts.message import TONES
from game.parts.rings.emblems import with_emblems
from game.parts.stars import stars
from game.rings.orders import Order
from game.rings.rules import CLASSIC_RINGS, Grade
from game.rings.solver import common_sum, different_solutions
from game.ui import shapes, theme
from game.ui.actions import Action
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect
from game.ui.theme import Colour
from game.ui.tree import (
    Announced,
    Beside,
    Column,
    Drawing,
    Node,
    Pane,
    Row,
    Scroll,
    Words,
    controls,
    heading,
)
from game.words import figures
from game.words.cards import Tone
from game.words.rings import GRADES, Remark, solved_count

FOUND_SHOWN = 4


def side_panel(
    canvas: Canvas,
    remark: Remark,
    mode: RingsMode,
    actions: Sequence[Action],
    *,
    is_aside: bool,
) -> Node:
    """The buttons are at the bottom, so that the next press of a hint is where the last was."""
    game, (title, sentences, tone) = mode.game, remark
    aid = game.aid if mode.first_solved_with is None else mode.first_solved_with
    earned = stars(aid.stars, 26) if game.dealt and not mode.dealing else None
    paragraphs = [with_emblems(canvas.worded(each), 20) for each in sentences]
    top = Row([heading(title, 21, TONES[tone], grow=1), earned])
    has_top = not (is_aside and canvas.is_small)
    said = Announced(Column([top if has_top else None, *paragraphs], 6), is_aside=is_aside)
    pad = (10, 8) if canvas.is_small else (18, 14)
    words = Pane(said, edge=theme.EDGE if tone is Tone.PLAIN else TONES[tone], pad=pad, grow=1)
    tally = Pane(_tally(mode), pad=pad) if game.dealt or game.is_open else None
    return Scroll(
        Beside([words, tally], 600),
        remark.heading,
        foot=rows_of_buttons([controls([action], grow=1) for action in actions]),
    )


def _tally(mode: RingsMode) -> Node:
    game = mode.game
    if not game.dealt:
        return Column([heading(sentence("Your solutions"), 19), *_found(mode)], 6)
    rows = [
        _row(GRADES[grade](), solved_count(mode.records.tally(game.rings, grade)), theme.GOOD)
        for grade in Grade
        if Order(game.rings, grade).has_grade
    ]
    return Column(
        [heading(sentence("Puzzles solved, {rings}", rings=figures.rings(game.rings)), 19), *rows],
        6,
    )


def _found(mode: RingsMode) -> list[Node]:
    rows: list[Node] = []
    for solution, helped in list(mode.found.items())[-FOUND_SHOWN:]:
        notes = [sentence("help")] if helped else []
        if mode.game.rings <= CLASSIC_RINGS:  # a longer one leaves no room
            notes.append(sentence("sum {total}", total=common_sum(solution)))
        rows.append(
            _row(
                " ".join(map(str, solution)),
                " · ".join(notes),
                theme.MUTED if helped else theme.GOOD,
            )
        )
    missing = min(FOUND_SHOWN, different_solutions(mode.game.rings)) - len(rows)
    blank = Drawing(_draw_missing, least=(0, 30), spoken=sentence("Not found yet"), grow=1)
    return [*rows, Row([blank] * missing)] if missing > 0 else rows


def _draw_missing(canvas: Canvas, rect: Rect) -> None:
    canvas.figure(rect, shapes.box, 9, None, theme.FLOOR, 1.2, 1, True)
    canvas.text("?", rect.centre, 18, theme.MUTED, align=Align.CENTRE)


def _row(name: str, note: str, colour: Colour) -> Node:
    words = [
        Words(name, 18, weight=Weight.SEMIBOLD, fits=True, grow=1),
        Words(note, 16, colour, Weight.SEMIBOLD, Align.RIGHT),
    ]
    return Pane(Row(words), theme.BUTTON, None, (10, 3), 9)

"""A coach's card beside a board, with its buttons."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.base.events import Event
from game.base.language import sentence
from game.base.typeface import Weight
from game.parts.coach.blocks import block_node
from game.parts.host import Host
from game.ui import shapes, theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.rect import Rect, around, grid
from game.ui.tree import (
    Announced,
    Beside,
    Column,
    Control,
    Drawing,
    Gap,
    Node,
    Pane,
    Row,
    Scroll,
    controls,
    heading,
)
from game.ui.widgets import HEIGHT
from game.words.cards import Ask, Box, Card, DiskLine, Stage, Tokens, Ways

CHOICE_KEYS = "VWX"  # they are not shown, for they could be taken for areas


class CoachView(NamedTuple):
    card: Card
    rows: Sequence[Sequence[Action]]  # of buttons, at the bottom
    answers: Mapping[str, Action] = {}  # for the tokens or the ways on the card, by name


def back_action(run: Callable[[], list[Event]], label: str = "") -> Action:
    return Action(
        label or sentence("Go back"),
        ("G",),
        run,
        sentence("Go back a step of the hint, or close it"),
    )


def coach_panel(host: Host, view: CoachView) -> Pane:
    """Its buttons are at the bottom, so that the next press is always where the last one was."""
    card, is_small = view.card, host.canvas.is_small
    speaker = (
        Control(
            Action(sentence("Read aloud"), (), host.read_aloud),
            content=Drawing(_draw_speaker),
            width=HEIGHT,
            height=HEIGHT,
        )
        if host.has_voice
        else None
    )
    blocks = [block_node(block, view.answers, is_small=is_small) for block in card.blocks]
    rows = [controls(actions, grow=1) or [Gap(height=HEIGHT, grow=1)] for actions in view.rows]
    title = (
        _stages(card.heading)
        if isinstance(card.heading, Stage)
        else Announced(heading(card.heading, 22, theme.ACCENT), aloud=True)
    )
    if rows:  # the next press reaches over the middle, where Hint was pressed
        rows[-1][-1] = replace(rows[-1][-1], grow=2)
    if is_small and speaker:  # there is no heading for it to stand by
        rows[-1:] = [[*(rows[-1] if rows else [Gap(grow=1)]), speaker]]
    above = [title] if is_small and not isinstance(card.heading, Stage) else []
    gap, passed = 4 if is_small else 8, _blocks_passed(card, host.canvas)
    asking = _where_answers_begin(card)
    telling = Column([*above, *blocks[:asking]], gap, grow=1)
    scroll = Scroll(
        Announced(Column([telling, *blocks[asking:]], gap), aloud=True),
        card,
        head=None if is_small else Row([replace(title, grow=1), speaker]),
        foot=rows_of_buttons(rows) if rows else None,
        squeezes=True,
        lead=Column([*above, *blocks[:passed]], gap) if passed else None,
    )
    return Pane(scroll, pad=(8, 6) if is_small else (14, 12))


def rows_of_buttons(rows: list[list[Node]]) -> Node:
    """In a wide panel the last row keeps the right half, whatever comes and goes beside it."""
    *others, last = [Row(row, 6, grow=len(row)) for row in rows]
    return Beside([Beside(others, 340, 6, grow=1), replace(last, grow=1)], 520, 6)


def _where_answers_begin(card: Card) -> int:
    """Answers stand at the bottom with their question, so that a reply above does not move them."""
    kinds = [type(block) for block in card.blocks]
    for index, kind in enumerate(kinds):
        if kind in (Tokens, Ways):
            return index - 1 if index > 0 and kinds[index - 1] is Ask else index
    return len(kinds)


def _blocks_passed(card: Card, canvas: Canvas) -> int:
    """A card that is too long opens at its reply to the player, or else with its question in view.

    Large text leaves no room for both a reason and a question, and then the reason comes first.
    """
    kinds = [type(block) for block in card.blocks]
    if Box in kinds:
        return kinds.index(Box)
    if Ask not in kinds:
        return 0
    if canvas.is_enlarged or canvas.text_scale > 1:
        return next(index for index, kind in enumerate(kinds) if kind is not DiskLine)
    return len(kinds)


def _stages(stage: Stage) -> Node:
    said = sentence(
        "Step {number} of 3: {stage}", number=list(Stage).index(stage) + 1, stage=stage.value
    )
    return Drawing(_draw_stages, (stage,), (0, 32), said)


def _draw_stages(canvas: Canvas, rect: Rect, stage: Stage) -> None:
    reached = list(Stage).index(stage)
    for index, (name, cell) in enumerate(zip(Stage, grid(rect, len(Stage), 1, 0), strict=True)):
        fill, ink, sign = theme.BUTTON, theme.MUTED, str(index + 1)
        if index == reached:
            fill, ink = theme.ACCENT, theme.INK
        elif index < reached:
            fill, ink, sign = theme.GOOD, theme.INK, "✓"
        badge = around((cell.left + 14, cell.centre_y), 28)
        canvas.figure(badge, shapes.spot, fill)
        canvas.label(sign, badge.centre, 16, ink)
        colour = theme.TEXT if index == reached else theme.MUTED
        size = canvas.fitted(name.value(), cell.width - 38, 19, Weight.BOLD)
        canvas.text(name.value(), (badge.right + 6, cell.centre_y), size, colour, Weight.BOLD)


def _draw_speaker(canvas: Canvas, rect: Rect) -> None:
    canvas.figure(around(rect.centre, 26), _speaker)


def _speaker(width: float, height: float) -> str:
    """Drawn in a square of side 24."""
    cone = f'<path d="M2 9h4l6-5v16l-6-5H2z" fill="{theme.TEXT}"/>'
    waves = shapes.path("M15.5 8.5q2.5 3.5 0 7M19 5.5q4.5 6.5 0 13", theme.TEXT, 2)
    return f'<g transform="scale({width / 24} {height / 24})">{cone}{waves}</g>'

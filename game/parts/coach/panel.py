"""A coach's card beside a board, with its buttons."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.base.events import Event
from game.base.typeface import Weight
from game.parts.coach.blocks import answer_cells, draw_block, height_of
from game.ui import shapes, theme
from game.ui.actions import Action, Button, Style
from game.ui.canvas import Canvas, reusable
from game.ui.part import Part
from game.ui.rect import Rect, around, grid, spanning
from game.ui.widgets import GAP, HEIGHT
from game.words.cards import Block, Card, Stage, Tokens, Ways

PAD, HEADING, COLUMN_GAP = 14, 52, 24
TEXT_SIZE, SMALLEST_TEXT = 26, 14
SIDE_SHARE, NARROWEST_SIDE, UNDER_BOARD, BOARD_GAP = 0.31, 350, 330, 14
BACK_SHARE = 0.47
CHOICE_KEYS = "VWX"  # no area has one of these letters


class CoachView(NamedTuple):
    card: Card
    rows: Sequence[Sequence[Action]]  # of buttons, at the bottom
    answers: Mapping[str, Action] = {}  # for the tokens or the ways on the card, by name


def board_and_side(canvas: Canvas, body: Rect) -> tuple[Rect, Rect]:
    """In an upright window the side goes under the board."""
    if canvas.is_upright:
        side = spanning(body.left, body.bottom - UNDER_BOARD, *body.bottom_right)
        return body.with_height(body.height - UNDER_BOARD - BOARD_GAP), side
    width = max(NARROWEST_SIDE, SIDE_SHARE * body.width)
    side = Rect(body.right - width, body.top, width, body.height)
    return body.with_width(body.width - width - BOARD_GAP), side


def back_action(run: Callable[[], list[Event]], label: str = "Go back") -> Action:
    return Action(label, ("G",), run, "Go back a step of the hint, or close it")


class CoachPanel(Part):
    def __init__(
        self, canvas: Canvas, place: Callable[[], Rect], view: Callable[[], CoachView | None]
    ) -> None:
        """With no view, it is not there."""
        self._canvas, self._place, self._view = canvas, place, view

    def buttons(self) -> list[Button]:
        view = self._view()
        if not view:
            return []
        buttons = self._answer_buttons(view) if view.answers else []
        space = _button_space(self._place(), len(view.rows))
        for index, actions in enumerate(view.rows):
            place = space.with_height(HEIGHT).moved(0, index * (HEIGHT + GAP))
            buttons += map(Button, actions, _side_by_side(place, actions))
        return buttons

    def _answer_buttons(self, view: CoachView) -> list[Button]:
        _, places = lay_out(self._canvas, view.card, card_spaces(self._place(), len(view.rows)))
        buttons = []
        for block, place in zip(view.card.blocks, places, strict=True):
            if isinstance(block, Tokens | Ways):
                style = Style.TOKEN if isinstance(block, Tokens) else Style.CHOICE
                for name, cell in answer_cells(block, place).items():
                    if name not in block.crossed_out:
                        buttons.append(Button(view.answers[name], cell, style))
        return buttons

    def draw(self, canvas: Canvas) -> None:
        if view := self._view():
            _draw_card(canvas, self._place(), view.card, len(view.rows))


def _columns(panel: Rect) -> list[Rect]:
    inside = panel.grown(-2 * PAD, -2 * PAD)
    is_wide = panel.width > 1.5 * panel.height
    return grid(inside, 2 if is_wide else 1, 1, COLUMN_GAP)


def _button_space(panel: Rect, rows: int) -> Rect:
    """At the bottom, so that the next press is always where the last one was."""
    column = _columns(panel)[-1]
    return spanning(column.left, column.bottom - rows * (HEIGHT + GAP) + GAP, *column.bottom_right)


def _side_by_side(place: Rect, actions: Sequence[Action]) -> list[Rect]:
    if len(actions) == 2:
        first = place.with_width(BACK_SHARE * place.width - GAP)
        return [first, spanning(first.right + GAP, place.top, *place.bottom_right)]
    return grid(place, len(actions), 1, GAP)


def card_spaces(panel: Rect, rows_of_buttons: int) -> list[Rect]:
    """Under the heading and above the buttons."""
    spaces = _columns(panel)
    spaces[0] = spanning(spaces[0].left, panel.top + HEADING, *spaces[0].bottom_right)
    above_buttons = _button_space(panel, rows_of_buttons).top
    spaces[-1] = spaces[-1].with_height(above_buttons - spaces[-1].top)
    return spaces


def _flow(canvas: Canvas, blocks: Sequence[Block], spaces: list[Rect], size: float) -> list[Rect]:
    """Down one column and then the next, which may overrun. A question stays with its answers."""
    places: list[Rect] = []
    (space, *later), y = spaces, spaces[0].top
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        height = needed = height_of(canvas, block, space.width, size)
        if isinstance(following, Tokens | Ways):
            needed += height_of(canvas, following, space.width, size)
        if y + needed > space.bottom + GAP and later:
            space, *later = later
            y = space.top
        places.append(Rect(space.left, y, space.width, height))
        y += height
    return places


def lay_out(canvas: Canvas, card: Card, spaces: list[Rect]) -> tuple[float, list[Rect]]:
    """The largest size of text at which the card fits, and the place of each block."""
    for size in range(TEXT_SIZE, SMALLEST_TEXT - 1, -1):
        places = _flow(canvas, card.blocks, spaces, size)
        if places[-1].left < spaces[-1].left or places[-1].bottom <= spaces[-1].bottom:
            break
    return size, places


@reusable
def _draw_card(canvas: Canvas, panel: Rect, card: Card, rows_of_buttons: int) -> None:
    canvas.panel(panel, theme.PANEL, theme.EDGE)
    spaces = card_spaces(panel, rows_of_buttons)
    heading = Rect(spaces[0].left, panel.top + 12, spaces[0].width, 30)
    if isinstance(card.heading, Stage):
        _draw_stages(canvas, heading, card.heading)
    else:
        size = canvas.fitted(card.heading, heading.width, 22, Weight.BOLD)
        canvas.text(card.heading, heading.mid_left, size, theme.ACCENT, Weight.BOLD)
    size, places = lay_out(canvas, card, spaces)
    for block, place in zip(card.blocks, places, strict=True):
        draw_block(canvas, block, place, size)


def _draw_stages(canvas: Canvas, rect: Rect, stage: Stage) -> None:
    present = list(Stage).index(stage)
    for index, (name, cell) in enumerate(zip(Stage, grid(rect, len(Stage), 1, 0), strict=True)):
        fill, ink, sign = theme.BUTTON, theme.MUTED, str(index + 1)
        if index == present:
            fill, ink = theme.ACCENT, theme.INK
        elif index < present:
            fill, ink, sign = theme.GOOD, theme.INK, "✓"
        badge = around((cell.left + 14, cell.centre_y), 28)
        canvas.figure(badge, shapes.spot, fill)
        canvas.label(sign, badge.centre, 16, ink)
        colour = theme.TEXT if index == present else theme.MUTED
        canvas.text(name.value, (badge.right + 8, cell.centre_y), 20, colour, Weight.BOLD)

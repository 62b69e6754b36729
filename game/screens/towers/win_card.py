"""The result of a game, in the room above the pegs."""

from game.base.typeface import Weight
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect, around, spanning
from game.ui.widgets import HEIGHT, row

CARD_WIDTH, CARD_HEIGHT = 860, 92


def _card(body: Rect) -> Rect:
    width = min(CARD_WIDTH, body.width - 16)
    return around((body.centre_x, body.top + 8 + CARD_HEIGHT / 2), width, CARD_HEIGHT)


def buttons(canvas: Canvas, body: Rect, onwards: Action) -> list[Button]:
    return row(canvas, [onwards], _card(body).grown(-44, HEIGHT - CARD_HEIGHT), Align.RIGHT)


def draw(canvas: Canvas, body: Rect, heading: str, details: str) -> None:
    card = _card(body)
    canvas.panel(card, theme.PANEL, theme.ACCENT, 18, line=2)
    canvas.text(heading, (card.left + 24, card.top + 30), 26, theme.ACCENT, Weight.BOLD)
    space = spanning(card.left + 24, card.top + 48, card.right - 240, card.bottom - 2)
    canvas.paragraphs([details], space, 18)

"""The result of a game, in the room above the pegs."""

from pygame import FRect

from game.hanoi.play import TowersGame
from game.saving.records import TowerRecord
from game.ticks import stopwatch
from game.typeface import Weight
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Align, Canvas, around, spanning
from game.ui.widgets import HEIGHT, row
from game.words import count

CARD_WIDTH, CARD_HEIGHT = 860, 92


def _card(body: FRect) -> FRect:
    return around((body.centerx, body.top + CARD_HEIGHT / 2), CARD_WIDTH, CARD_HEIGHT)


def buttons(canvas: Canvas, body: FRect, onwards: Action) -> list[Button]:
    return row(canvas, [onwards], _card(body).inflate(-44, HEIGHT - CARD_HEIGHT), Align.RIGHT)


def draw(
    canvas: Canvas, body: FRect, game: TowersGame, best: TowerRecord | None, is_new: bool
) -> None:
    card, spare = _card(body), game.played - game.fewest
    heading = f"Solved, with {count(spare, 'spare move')}" if spare else "Perfect: no spare moves!"
    if game.helped:
        heading = f"Solved with help, and {count(spare, 'spare move')}"
    details = f"{count(game.played, 'move')} in {stopwatch(game.ticks)}."
    if best:
        news = "A new record! Your best" if is_new else "Your best from the full stack"
        details += f" {news}: {count(best.moves, 'move')}, and {stopwatch(best.ticks)}."
    canvas.panel(card, theme.PANEL, theme.ACCENT, 18, line=2)
    canvas.text(heading, (card.left + 24, card.top + 30), 26, theme.ACCENT, Weight.BOLD)
    canvas.paragraphs(
        [details], spanning(card.left + 24, card.top + 48, card.right - 210, card.bottom - 2), 18
    )


def records_rule(game: TowersGame) -> str:
    """Why a win set no record, if it could not."""
    if game.helped:
        return "A game with help sets no record."
    return "" if game.sets_records else "Records are set from the full stack on A."

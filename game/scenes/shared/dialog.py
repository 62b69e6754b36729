"""A card in the middle of a dimmed screen."""

from pygame import FRect

from game.scenes.shared.context import Context
from game.typeface import Weight
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Align, Point, around
from game.ui.controls import DOUBLE_CLICK
from game.ui.scene import Scene
from game.ui.widgets import row

MARGIN = 28


class Dialog(Scene):
    heading = ""
    size = (0, 0)

    def __init__(self, context: Context) -> None:
        super().__init__(context.canvas)
        self.context = context
        self._settled_at = context.now + DOUBLE_CLICK  # or the click that opened it might close it

    @property
    def card(self) -> FRect:
        return around(self.canvas.rect.center, *self.size)

    @property
    def body(self) -> FRect:
        """Inside the card, under its heading."""
        card = self.card.inflate(-2 * MARGIN, -2 * MARGIN)
        return FRect(card.x, card.y + 52, card.width, card.height - 52)

    def close_button(self, *other_keys: str) -> list[Button]:
        close = Action("Close", ("Esc", *other_keys), self.context.host.dismiss)
        return row(self.canvas, [close], self.card.inflate(-2 * MARGIN, -36), Align.RIGHT)

    def shortcuts(self) -> list[Action]:
        context = self.context
        show_help = Action("Help", ("F1",), context.host.show_help)
        return [show_help, context.sound_switch(), context.fullscreen_switch()]

    def press(self, point: Point) -> None:
        if not self.card.collidepoint(point) and self.context.now > self._settled_at:
            self.context.host.dismiss()

    def draw(self, blend: float) -> None:
        self.canvas.panel(self.canvas.rect, theme.SKY_TOP, radius=0, opacity=0.78)
        self.canvas.panel(self.card, theme.PANEL, theme.EDGE, 20)
        self.canvas.text(self.heading, (self.body.left, self.card.top + 41), 28, weight=Weight.BOLD)
        self.draw_body()
        super().draw(blend)

    def draw_body(self) -> None: ...

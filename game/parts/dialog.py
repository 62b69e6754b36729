"""A card in the middle of a dimmed screen."""

from collections.abc import Iterable, Sequence

from game.base.events import Event, Refused
from game.base.typeface import Weight
from game.parts.actions import sound_switch, to_help
from game.parts.effects import Sounds
from game.parts.host import Host
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Align, Canvas
from game.ui.controls import DOUBLE_CLICK
from game.ui.part import Part
from game.ui.rect import Point, Rect, around, spanning
from game.ui.scene import Scene
from game.ui.widgets import HEIGHT, row

MARGIN = 28
LIST_WIDTH, LIST_BUTTON_WIDTH, LIST_PITCH = 760, 220, HEIGHT + 14


class Dialog(Scene):
    covers_all = False

    def __init__(self, host: Host, heading: str, size: tuple[float, float], *parts: Part) -> None:
        super().__init__(*parts, Sounds(host))
        self.host, self._heading, self._size = host, heading, size
        self.refusal = ""
        self._settled_at = host.now + DOUBLE_CLICK  # or the click that opened it might close it

    @property
    def card(self) -> Rect:
        canvas, (width, height) = self.host.canvas, self._size
        return around(canvas.rect.centre, min(width, canvas.width - 16), height)

    @property
    def message(self) -> str:
        return self.refusal or self._heading

    @property
    def body(self) -> Rect:
        """Inside the card, under its heading."""
        card = self.card.grown(-2 * MARGIN, -2 * MARGIN)
        return Rect(card.left, card.top + 52, card.width, card.height - 52)

    def announce(self, events: Iterable[Event]) -> None:
        events = list(events)
        for event in events:
            self.refusal = event.reason if isinstance(event, Refused) else ""
        super().announce(events)

    def draw_refusal(self, canvas: Canvas) -> None:
        place = self.card.centre_x, self.card.bottom - 16
        size = canvas.fitted(self.refusal, self.card.width - 24, 18)
        canvas.text(self.refusal, place, size, theme.BAD, align=Align.CENTRE)

    def close_button(self, *other_keys: str) -> list[Button]:
        close = Action("Close", ("Esc", *other_keys), self.host.dismiss)
        return row(self.host.canvas, [close], self.card.grown(-2 * MARGIN, -36), Align.RIGHT)

    def shortcuts(self) -> list[Action]:
        return [to_help(self.host), sound_switch(self.host)]

    def press(self, point: Point) -> None:
        if not self.card.holds(point) and self.host.now > self._settled_at:
            self.host.dismiss()

    def draw(self, canvas: Canvas, blend: float) -> None:
        canvas.panel(canvas.rect, theme.SKY_TOP, radius=0, opacity=0.78)
        canvas.panel(self.card, theme.PANEL, theme.EDGE, 20)
        canvas.text(self._heading, (self.body.left, self.card.top + 41), 28, weight=Weight.BOLD)
        self.draw_body(canvas)
        super().draw(canvas, blend)

    def draw_body(self, canvas: Canvas) -> None: ...


class ListDialog(Dialog):
    """A column of buttons, with what each is about beside it."""

    def __init__(self, host: Host, heading: str, actions: Sequence[Action]) -> None:
        super().__init__(host, heading, (LIST_WIDTH, 110 + len(actions) * LIST_PITCH))
        self._actions = actions

    def _offers(self) -> list[Button]:
        first = Rect(*self.body.top_left, LIST_BUTTON_WIDTH, HEIGHT)
        return [
            Button(action, first.moved(0, index * LIST_PITCH))
            for index, action in enumerate(self._actions)
        ]

    def buttons(self) -> list[Button]:
        return self._offers() + self.close_button()

    def draw_body(self, canvas: Canvas) -> None:
        for action, rect, *_ in self._offers():
            space = spanning(rect.right + 20, rect.top - 4, self.body.right, rect.bottom + 4)
            canvas.paragraphs([action.about], space, 19, theme.MUTED, middle=True)
        self.draw_refusal(canvas)

"""A card in the middle of a dimmed screen."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from game.base.events import Event, Refused
from game.base.language import sentence
from game.parts.effects import Sounds
from game.parts.frame import gutter
from game.parts.host import Host
from game.ui import theme
from game.ui.actions import Action, Style
from game.ui.canvas import Canvas
from game.ui.controls import DOUBLE_CLICK
from game.ui.rect import Point, Rect
from game.ui.scene import Scene
from game.ui.tree import (
    Announced,
    Beside,
    Column,
    Control,
    Drawing,
    Gap,
    Grid,
    Node,
    Over,
    Pane,
    Row,
    Scroll,
    Words,
    heading,
)
from game.ui.widgets import HEIGHT


class Dialog(Scene, ABC):
    covers_all = False
    gives_advice = False  # if not, a refusal stands beside the title, where it moves no button

    def __init__(self, host: Host, title: str, width: float, *close_keys: str) -> None:
        super().__init__(Sounds(host))
        self.host, self._title, self._width = host, title, width
        self._close = Action(sentence("Close"), ("Esc", *close_keys), host.dismiss)
        self.refusal = ""
        self._settled_at = host.now + DOUBLE_CLICK  # or the click that opened it might close it

    @abstractmethod
    def body(self) -> Scroll: ...

    def tree(self) -> Node:
        canvas = self.host.canvas
        close = (
            Control(self._close, sign="×", width=HEIGHT)
            if canvas.is_small
            else Control(self._close)
        )
        title: Node = heading(self._title, 28)
        if self.refusal and not self.gives_advice:
            refusal = Words(self.refusal, 18, theme.BAD, leading=1.2, grow=1)
            title = Beside([title, refusal], 380, 12)
        content = Column([Row([replace(title, grow=1), close]), self.body()], gutter(canvas))
        card = Pane(content, pad=(8, 6) if canvas.is_small else (28, 20), radius=20)
        # At the foot of a phone it is near the thumb, and new words push no button about.
        return Over(Drawing(_dim), card, self._width, at=1 if canvas.is_small else 0.5)

    def advice(self, usual: str) -> Node:
        """A refusal takes its place, so no button moves."""
        colour = theme.BAD if self.refusal else theme.MUTED
        words = Words(self.refusal or usual, 18, colour, leading=1.2)
        return Row([Gap(height=44), replace(words, grow=1)], 0)

    def announce(self, events: Iterable[Event]) -> None:
        events = list(events)
        for event in events:
            self.refusal = str(event.reason) if isinstance(event, Refused) else ""
            if self.refusal:
                self.host.say(self.refusal)
        super().announce(events)

    def press(self, point: Point) -> None:
        is_outside = not any(card.holds(point) for card in self.layout.cards)
        if is_outside and self.host.now > self._settled_at:
            self.host.dismiss()


def _dim(canvas: Canvas, rect: Rect) -> None:
    canvas.panel(rect, theme.SKY_TOP, radius=0, opacity=0.78)


def described(control: Node, about: str, note: str = "") -> Node:
    """A button with a few words about it, beside it or else under it."""
    words = Row(
        [
            Words(about, 19, theme.MUTED, leading=1.2, grow=1),
            Words(note, 17, theme.MUTED) if note else None,
        ],
    )
    return Beside(
        [Column([control], align=0.5, grow=1), Pane(words, None, None, (10, 0), grow=2)], 480, 4
    )


class ListDialog(Dialog):
    """Buttons to choose from, with what each is about if they say."""

    def __init__(
        self,
        host: Host,
        title: str,
        actions: Sequence[Action],
        text: str = "",
        *,
        chosen: Collection[str] = (),
    ) -> None:
        """`chosen` has the names of those that are in force."""
        super().__init__(host, title, 760)
        self._text = text
        self._buttons = [
            Control(action, Style.CHOSEN if action.name in chosen else Style.PLAIN)
            for action in actions
        ]

    def body(self) -> Scroll:
        rows = [described(button, button.action.about) for button in self._buttons]
        if not any(button.action.about for button in self._buttons):
            rows = [Grid(self._buttons, 210)]
        text = Announced(Words(self._text, 21)) if self._text else None
        return Scroll(Column([text, *rows], 12), "list")

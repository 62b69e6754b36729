"""The frame that screens share: a header, the body, a row of buttons, and one message."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.base.events import Event, Refused
from game.base.language import Phrase, sentence
from game.base.typeface import Weight
from game.modes.events import CountedDown, Replaced, Solved
from game.parts.actions import to_help, to_menu, to_settings
from game.parts.host import Host
from game.parts.message import Message, PieceTouched, message_bar
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Align, Canvas
from game.ui.part import Part
from game.ui.scene import ActionTaken
from game.ui.theme import Colour
from game.ui.tree import (
    Bar,
    Column,
    Control,
    Gap,
    Node,
    Pane,
    Row,
    Scroll,
    Stepper,
    Words,
    controls,
    heading,
)
from game.ui.widgets import HEIGHT
from game.words import spoken
from game.words.cards import Tone
from game.words.figures import captioned
from game.words.instructions import BOARD_IS_HIDDEN

MARGIN, SMALL_MARGIN = (24, 17), (6, 5)
NARROWEST_SIDE, SIDE_SHARE = 350, 0.31
TALLEST_HEADER = 50


class Readout(Struct, frozen=True):
    """For the top right. The first is the one that a phone shows."""

    caption: str
    value: str


def gutter(canvas: Canvas) -> float:
    return 6 if canvas.is_small else 14


def beside(canvas: Canvas, board: Node, side: Node, *, under: float = 0.72) -> Node:
    """In an upright window the side goes under the board, and is `under` times as high."""
    if canvas.is_upright:
        return Column([replace(board, grow=1), replace(side, grow=under)], gutter(canvas), grow=1)
    width = max(
        SIDE_SHARE * canvas.width, min(NARROWEST_SIDE * canvas.text_scale, 0.41 * canvas.width)
    )
    return Row([replace(board, grow=1), replace(side, width=width)], gutter(canvas), grow=1)


def table(child: Node, edge: Colour = theme.BUTTON, *, grow: float = 1) -> Pane:
    """Behind a tower, so that the town does not distract from it."""
    return Pane(child, theme.PANEL, edge, (4, 4), 20, opacity=0.8, grow=grow)


def veil(text: Phrase = BOARD_IS_HIDDEN, actions: Sequence[Action] = ()) -> Pane:
    """What stands in for a board while its clock stands still."""
    content = [
        heading(sentence("Paused"), 52, align=Align.CENTRE),
        Words(text(), 20, theme.MUTED, align=Align.CENTRE),
        Row(controls(actions), align=0.5) if actions else None,
    ]
    return Pane(Scroll(Column(content, align=0.5), "veil", squeezes=True), grow=1)


def more_button(host: Host, name: str = "more") -> Control:
    return Control(
        Action("…", (), host.show_more, id=name), sign="…", spoken=sentence("More"), width=HEIGHT
    )


class Frame(Part):
    def __init__(self, host: Host, back: Action | None = None, *, has_back: bool = True) -> None:
        self._host, self._back, self._has_back = host, back or to_menu(host), has_back
        self.message: Message | None = None

    def react(self, event: Event) -> None:
        self._host.say(event.text if isinstance(event, Message) else spoken.what_happened(event))
        match event:
            case Message():
                self.message = event
            case Refused(reason):
                self.message = Message(sentence("Sorry"), str(reason), Tone.BAD)
            case ActionTaken() | PieceTouched() | Replaced() | Solved() | CountedDown():
                self.message = None

    def with_message(self, body: Node) -> Node:
        """For a screen that has no place of its own for the message. The body gives up the room."""
        canvas = self._host.canvas
        bar = message_bar(canvas, self.message) if self.message else None
        return Column([replace(body, grow=1), bar], gutter(canvas), grow=1)

    def around(
        self,
        title: str,
        body: Node,
        actions: Sequence[Action | Stepper] = (),
        *,
        figures: Sequence[Readout | Node] = (),
        extras: Sequence[Action | Stepper] = (),
        passing: Sequence[Action] = (),
        is_crowded: bool = False,
    ) -> Node:
        """`extras` stand by the title. On a phone, a crowded screen has its actions under More.

        What is `passing` comes and goes, and would slide the row. It is an extra in a wide window,
        and otherwise under More.
        """
        canvas = self._host.canvas
        shown = [_figure(each, canvas) if isinstance(each, Readout) else each for each in figures]
        buttons, others, hidden = controls(actions), controls(extras), controls(passing)
        if canvas.is_wide:
            others, hidden = [*others, *hidden], []
        always = controls([to_help(self._host), to_settings(self._host)])
        row: Node | None = None
        if not canvas.is_small:
            header = self._header(title, [*others, Gap(grow=1), *shown, *always], hidden)
            row = Bar(buttons, more_button(self._host, "more actions")) if buttons else None
        elif canvas.is_short:
            header = self._header(
                title, [Gap(grow=1), *shown[:1], *buttons], [*shown[1:], *others, *hidden, *always]
            )
        else:
            folded = [*shown[1:], *(buttons if is_crowded else []), *others, *hidden, *always]
            header = self._header(title, [Gap(grow=1), *shown[:1]], folded)
            # Large text leaves room for so few that each change would centre the row anew.
            align = 0.5 if canvas.text_scale == 1 else 0
            row = Bar(buttons, None, align=align) if buttons and not is_crowded else None
        column = Column([header, replace(body, grow=1), row], gutter(canvas))
        return Pane(column, None, None, SMALL_MARGIN if canvas.is_small else MARGIN)

    def _header(self, title: str, items: list[Node], folded: list[Node]) -> Node:
        is_small = self._host.canvas.is_small
        action = self._back._replace(label=f"← {self._back.label}")
        back = Control(action, spoken=self._back.label)
        height = TALLEST_HEADER if is_small else HEIGHT
        name = heading(title, 24 if is_small else 28)
        bar = Bar(items, more_button(self._host), tuple(folded), 1, grow=1, height=height)
        back = replace(back, sign="←", width=HEIGHT) if is_small else back
        return Row([back if self._has_back else None, name, bar], 8 if is_small else 16)


def _figure(readout: Readout, canvas: Canvas) -> Node:
    caption = Words(
        readout.caption.upper(), 14, theme.MUTED, Weight.SEMIBOLD, Align.RIGHT, 1.1, spoken=""
    )
    said = captioned(readout.caption, readout.value)
    value = Words(
        readout.value,
        22 if canvas.is_small else 27,
        theme.TEXT,
        Weight.BOLD,
        Align.RIGHT,
        1.1,
        fits=True,
        spoken=said,
    )
    return Pane(Column([caption, value], 0, 0.5), None, None, (0 if canvas.is_small else 8, 0))

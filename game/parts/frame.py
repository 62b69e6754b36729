"""The frame that screens share: a header, one message, and a row of buttons."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.base.events import Event, Refused
from game.base.typeface import Weight
from game.modes.events import CountedDown, Replaced, Solved
from game.parts.actions import SIZE_WIDTH, sound_switch, to_help, to_menu
from game.parts.host import Host
from game.parts.message import Message, PieceTouched
from game.ui import theme
from game.ui.actions import Action, Button, Stepper
from game.ui.canvas import Align, Canvas, reusable
from game.ui.part import Part
from game.ui.rect import Point, Rect, spanning
from game.ui.scene import ActionTaken
from game.ui.widgets import GAP, HEIGHT, TIGHT, row, rows
from game.words.tone import Tone

MARGIN, HEADER_TOP, GUTTER = 24, 16, 14
HEADING_SIZE, HEADING_GAP = 28, 18


class Readout(NamedTuple):
    """For the top right."""

    caption: str
    value: str


class UprightRows(NamedTuple):
    """How many rows the frame takes in an upright window, which is too narrow for one."""

    header: int = 2
    buttons: int = 1


class Frame(Part):
    def __init__(
        self,
        host: Host,
        heading: str,
        actions: Callable[[], Sequence[Action | Stepper]],
        *,
        size: Callable[[], Stepper] | None = None,
        back: Action | None = None,
        align: Align = Align.CENTRE,
        upright: UprightRows = UprightRows(),
    ) -> None:
        self._upright = upright
        self._host = host
        self.heading = heading
        self._actions, self._size = actions, size
        self._back, self._align = back or to_menu(host), align
        self.message: Message | None = None
        self._laid_out: tuple[object, tuple[Button, list[Button]]] | None = None

    @property
    def body(self) -> Rect:
        """Between the header and the row of buttons."""
        canvas = self._host.canvas
        header, buttons = self._upright if canvas.is_upright else (1, 1)
        top = HEADER_TOP + header * (HEIGHT + GAP) + GAP
        bottom = canvas.height - 20 - buttons * (HEIGHT + GAP) + GAP - GUTTER
        return spanning(MARGIN, top, canvas.width - MARGIN, bottom)

    @property
    def second_row(self) -> Rect:
        """Of the header, in an upright window."""
        width = self._host.canvas.width - 2 * MARGIN
        return Rect(MARGIN, HEADER_TOP + HEIGHT + GAP, width, HEIGHT)

    @property
    def said(self) -> str:
        return self.message.text if self.message else ""

    @property
    def header_right(self) -> float:
        """Where the room in the header ends."""
        return self._corners()[1][0].rect.left - 22

    @property
    def header_room(self) -> Rect:
        """For readouts or a message: between its buttons, or else on a row of its own."""
        if self._host.canvas.is_upright:
            return self.second_row
        back, _ = self._corners()
        left = self._after_heading(back) + (SIZE_WIDTH if self._size else 0)
        return spanning(left, HEADER_TOP, self.header_right, HEADER_TOP + HEIGHT)

    def react(self, event: Event) -> None:
        match event:
            case Message():
                self.message = event
            case Refused(reason):
                self.message = Message("Sorry", reason, Tone.BAD)
            case ActionTaken() | PieceTouched() | Replaced() | Solved() | CountedDown():
                self.message = None

    def buttons(self) -> list[Button]:
        canvas, body = self._host.canvas, self.body
        back, switches = self._corners()
        lay_out = rows if canvas.is_upright else row
        buttons = lay_out(canvas, self._actions(), body.moved(0, body.height + GUTTER), self._align)
        buttons.append(back)
        if self._size:
            space = Rect(self._after_heading(back), HEADER_TOP, SIZE_WIDTH, HEIGHT)
            buttons += row(canvas, [self._size()], space, Align.LEFT)
        return buttons + switches

    def draw(self, canvas: Canvas, readouts: list[Readout]) -> None:
        """In the gaps between the header's buttons."""
        heading_at = self._corners()[0].rect.right + HEADING_GAP, HEADER_TOP + HEIGHT / 2
        _draw_header(canvas, self.heading, heading_at, readouts, self.header_room)

    def _corners(self) -> tuple[Button, list[Button]]:
        """They are asked for many times in each frame, and seldom change."""
        canvas = self._host.canvas
        depends_on = (
            canvas.pixels,
            canvas.density,
            canvas.by_touch,
            self._host.profile.settings.muted,
        )
        if self._laid_out is None or self._laid_out[0] != depends_on:
            self._laid_out = depends_on, self._lay_out_corners()
        return self._laid_out[1]

    def _lay_out_corners(self) -> tuple[Button, list[Button]]:
        host, canvas = self._host, self._host.canvas
        space = spanning(MARGIN, HEADER_TOP, canvas.width - MARGIN, HEADER_TOP + HEIGHT)
        (back,) = row(canvas, [self._back], space, Align.LEFT, TIGHT + 8)
        return back, row(canvas, [to_help(host), sound_switch(host)], space, Align.RIGHT, TIGHT + 4)

    def _after_heading(self, back: Button) -> float:
        width = self._host.canvas.measure(self.heading, HEADING_SIZE, Weight.BOLD)
        return back.rect.right + width + 2 * HEADING_GAP


@reusable
def _draw_header(
    canvas: Canvas, heading: str, heading_at: Point, readouts: list[Readout], gap: Rect
) -> None:
    y = gap.centre_y
    canvas.text(heading, heading_at, HEADING_SIZE, weight=Weight.BOLD)

    def width(readout: Readout, size: float) -> float:
        above = canvas.measure(readout.caption, 13, Weight.SEMIBOLD)
        return max(above, canvas.measure(readout.value, size, Weight.BOLD)) + size

    size = 27
    while size > 14 and sum(width(readout, size) for readout in readouts) > gap.width + 10:
        size -= 1
    x = gap.right
    for readout in reversed(readouts):
        canvas.text(readout.caption, (x, y - 15), 13, theme.MUTED, Weight.SEMIBOLD, Align.RIGHT)
        canvas.text(readout.value, (x, y + 10), size, theme.TEXT, Weight.BOLD, Align.RIGHT)
        x -= width(readout, size)

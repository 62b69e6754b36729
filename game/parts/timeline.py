"""A solution's timeline: a bar to drag, and the buttons that move along it."""

from collections.abc import Callable, Iterable
from functools import partial

from game.base.events import Event
from game.base.numerals import MOST_DIGITS, parse_whole
from game.base.typeface import Weight
from game.modes.watch import SPEEDS, Playback
from game.parts.actions import speeds
from game.parts.host import Host
from game.parts.keypad import Form, Keypad
from game.parts.message import PieceTouched
from game.ui import shapes, theme
from game.ui.actions import Action, Button, Stepper, unless
from game.ui.canvas import Align, Canvas
from game.ui.part import Part
from game.ui.rect import Point, Rect, around, spanning
from game.ui.theme import Colour
from game.ui.tween import clamp
from game.ui.widgets import GAP, HEIGHT, RADIUS, TIGHT, row
from game.words.towers import speed_name

TIMELINE_HEIGHT, LINE_HEIGHT, WORDS_SIZE = 64, 30, 21
NOTCHES = 1 << 20  # a drag is rounded to one of these, so that no float touches a move's number


class Timeline(Part):
    def __init__(
        self,
        host: Host,
        playback: Playback,
        body: Callable[[], Rect],
        announce: Callable[[Iterable[Event]], None],
    ) -> None:
        """It lies along the bottom of the body."""
        self._host, self._playback, self._body, self._announce = host, playback, body, announce
        self._is_scrubbing = False

    @property
    def above(self) -> Rect:
        """The rest of the body."""
        body = self._body()
        return body.with_height(body.height - TIMELINE_HEIGHT - self._line_above)

    @property
    def _line_above(self) -> float:
        """In an upright window the bar is too short for a sentence, which has a line to itself."""
        return LINE_HEIGHT if self._host.canvas.is_upright else 0

    @property
    def _panel(self) -> Rect:
        """Between its buttons."""
        rewind, end, _ = self.buttons()
        return spanning(
            rewind.rect.right + GAP, rewind.rect.top, end.rect.left - GAP, end.rect.bottom
        )

    @property
    def bar(self) -> Rect:
        return _bar_in(self._panel)

    def _jump(self, label: str, key: str, place: int, about: str, *, onwards: bool) -> Action:
        playback = self._playback
        refusal = unless(not playback.at_start, "This is the start.")
        if onwards:
            refusal = unless(not playback.at_end, "This is the end.")
        return Action(label, (key,), partial(playback.stop_at, place), about, refusal, repeats=True)

    def buttons(self) -> list[Button]:
        canvas, body = self._host.canvas, self._body()
        space = body.moved(0, body.height - HEIGHT - GAP / 2)
        rewind = self._jump("Rewind", "Home", 0, "Go to the start", onwards=False)
        end = self._jump("End", "End", self._playback.last_place, "Go to the end", onwards=True)
        go_to = Action("Go to move", ("G",), self._ask_for_move, "Go to a move by its number")
        buttons = row(canvas, [rewind], space, Align.LEFT, TIGHT + 4)
        buttons += row(canvas, [end, go_to], space, Align.RIGHT, TIGHT + 4)
        return [button._replace(rect=button.rect.grown(0, GAP)) for button in buttons]

    def actions(self) -> list[Action | Stepper]:
        """For the screen's row of buttons."""
        playback = self._playback
        place, unit = playback.place, "step" if playback.by_call else "move"
        switch = "Stop" if playback.playing else "Play"
        speed = speed_name(playback.rate, unit)
        return [
            self._jump("Back", "←", place - 1, f"One {unit} back", onwards=False),
            Action(switch, ("Space",), playback.switch_play, "Play or stop", primary=True),
            self._jump("Step", "→", place + 1, f"One {unit} on", onwards=True),
            speeds(speed, playback.speed, len(SPEEDS), playback.set_speed, 290),
        ]

    def _ask_for_move(self) -> None:
        def go(number: int) -> None:
            self._announce(self._playback.stop_at_move(number))

        last = self._playback.total_moves
        advice = f"From 0 to {last:,}. Large numbers can be written like 1e6 or 2^20."
        form = Form("Go to move", advice, "Go", MOST_DIGITS, "12345^67890e", columns=6)
        read = partial(parse_whole, what="the move", most=last)
        self._host.show(Keypad(self._host, form, read, go))

    def tick(self) -> None:
        if not self._is_scrubbing:
            self._announce(self._playback.tick())

    @property
    def is_moving(self) -> bool:
        return self._playback.playing

    @property
    def is_dragging(self) -> bool:
        return self._is_scrubbing

    def can_take(self, point: Point) -> bool:
        return self._panel.holds(point)

    def press(self, point: Point) -> None:
        self._is_scrubbing = self.can_take(point)
        self._announce([PieceTouched(is_lifted=False)])
        self.move(point)

    def move(self, point: Point) -> None:
        if self._is_scrubbing:
            playback, bar = self._playback, self.bar
            notch = round(NOTCHES * clamp((point[0] - bar.left) / bar.width))
            self._announce(playback.seek((playback.last_place * notch + NOTCHES // 2) // NOTCHES))

    def release(self, point: Point) -> None:
        self.let_go()

    def let_go(self) -> bool:
        was_scrubbing, self._is_scrubbing = self._is_scrubbing, False
        return was_scrubbing

    def draw(self, canvas: Canvas, pointer: Point | None) -> None:
        panel, share = self._panel, self._playback.place / self._playback.last_place
        bar = _bar_in(panel)
        canvas.panel(panel, theme.PANEL, theme.EDGE, RADIUS)
        canvas.panel(bar, theme.FLOOR, radius=4)
        canvas.panel(bar, theme.ACCENT, radius=4, share=share)
        is_in_reach = self._is_scrubbing or (pointer is not None and panel.holds(pointer))
        across = 25 if is_in_reach else 21
        knob = around((bar.left + share * bar.width, bar.centre_y), across)
        canvas.figure(knob, shapes.box, across, theme.ACCENT, theme.SKY_TOP, 3)

    def write(
        self, canvas: Canvas, text: str, colour: Colour = theme.TEXT, align: Align = Align.CENTRE
    ) -> None:
        """Under the bar, unless it is a sentence and has a line to itself."""
        space = self.bar.grown(12, 0)
        if self._line_above and align is Align.CENTRE:
            space = self.above.moved(0, 1)
        size = canvas.fitted(text, space.width, WORDS_SIZE, Weight.SEMIBOLD)
        place = space.left + align * space.width, space.bottom + 19
        canvas.text(text, place, size, colour, Weight.SEMIBOLD, align)


def _bar_in(panel: Rect) -> Rect:
    return Rect(panel.left + 20, panel.top + 10, panel.width - 40, 8)

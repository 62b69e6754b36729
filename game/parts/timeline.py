"""A solution's timeline: a bar to drag, and the buttons that move along it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pygame import FRect

from game.base.events import Event
from game.base.numerals import MOST_DIGITS, parse_whole
from game.modes.watch import SPEEDS, Playback
from game.parts.actions import speeds
from game.parts.host import Host
from game.parts.keypad import Form, Keypad
from game.parts.message import Message, PieceTouched
from game.ui import shapes, theme
from game.ui.actions import Action, Stepper, unless
from game.ui.canvas import Align, Canvas, Point, around, spanning
from game.ui.part import Part
from game.ui.tween import clamp
from game.words.towers import speed_name

TIMELINE_HEIGHT = 62
NOTCHES = 1 << 20  # a drag is rounded to one of these, so that no float touches a move's number


class Timeline(Part):
    def __init__(
        self,
        host: Host,
        playback: Playback,
        body: Callable[[], FRect],
        announce: Callable[[Iterable[Event]], None],
    ) -> None:
        """It lies along the bottom of the body."""
        self._host, self._playback, self._body, self._announce = host, playback, body, announce
        self._is_scrubbing = False

    @property
    def above(self) -> FRect:
        """The rest of the body."""
        body = self._body()
        body.height -= TIMELINE_HEIGHT
        return body

    @property
    def bar(self) -> FRect:
        above = self.above
        return spanning(above.left + 16, above.bottom + 22, above.right - 16, above.bottom + 30)

    def actions(self) -> Sequence[Action | Stepper]:
        playback, number = self._playback, self._playback.number
        at_start = unless(number > 0, "This is the start.")
        at_end = unless(not playback.at_end, "This is the end.")
        switch = "Stop" if playback.playing else "Play"

        def jump(label: str, key: str, to: int, about: str, refusal: str) -> Action:
            go = partial(playback.stop_at, to)
            return Action(label, (key,), go, about, refusal, repeats=True)

        return [
            jump("Rewind", "Home", 0, "Go to the start", at_start),
            jump("Back", "←", number - 1, "One move back", at_start),
            Action(switch, ("Space",), playback.switch_play, "Play or stop", primary=True),
            jump("Step", "→", number + 1, "One move on", at_end),
            jump("End", "End", playback.total, "Go to the end", at_end),
            speeds(speed_name(playback.rate), playback.speed, len(SPEEDS), playback.set_speed, 296),
            Action("Go to move", ("G",), self._ask_for_move, "Go to a move by its number"),
        ]

    def _ask_for_move(self) -> None:
        def go(number: int) -> None:
            self._announce(self._playback.stop_at(number))

        last = self._playback.total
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
        return self.bar.inflate(48, 40).collidepoint(point)

    def press(self, point: Point) -> None:
        self._is_scrubbing = self.can_take(point)
        self._announce([PieceTouched(is_lifted=False)])
        self.move(point)

    def move(self, point: Point) -> None:
        if self._is_scrubbing:
            playback, bar = self._playback, self.bar
            notch = round(NOTCHES * clamp((point[0] - bar.left) / bar.width))
            self._announce(playback.seek((playback.total * notch + NOTCHES // 2) // NOTCHES))

    def release(self, point: Point) -> None:
        self.let_go()

    def let_go(self) -> bool:
        was_scrubbing, self._is_scrubbing = self._is_scrubbing, False
        return was_scrubbing

    def draw(
        self, canvas: Canvas, ends: tuple[str, str], pointer: Point | None, message: Message | None
    ) -> None:
        bar, share = self.bar, self._playback.number / self._playback.total
        canvas.panel(bar, theme.BUTTON, radius=4)
        canvas.panel(bar, theme.ACCENT, radius=4, share=share)
        is_in_reach = self._is_scrubbing or (pointer is not None and self.can_take(pointer))
        across = 30 if is_in_reach else 25
        knob = around((bar.left + share * bar.width, bar.centery), across)
        canvas.figure(knob, shapes.box, across, theme.ACCENT, theme.SKY_TOP, 3)
        y = bar.bottom + 23
        canvas.text(ends[0], (bar.left, y), 17, theme.MUTED)
        canvas.text(ends[1], (bar.right, y), 17, theme.MUTED, align=Align.RIGHT)
        if message:
            canvas.text(message.text, (bar.centerx, y), 18, message.colour, align=Align.CENTRE)

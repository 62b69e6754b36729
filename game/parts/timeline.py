"""A solution's timeline: a bar to drag, and the buttons that move along it."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from game.base.events import Event
from game.base.language import in_context, sentence
from game.base.numerals import MOST_DIGITS, parse_whole
from game.modes.watch import SPEEDS, Playback
from game.parts.actions import speeds
from game.parts.host import Host
from game.parts.keypad import Form, Keypad
from game.parts.message import PieceTouched, slot
from game.ui import shapes, theme
from game.ui.actions import Action, two_way, unless
from game.ui.canvas import Canvas
from game.ui.part import Part
from game.ui.rect import Point, Rect, around
from game.ui.tree import Column, Live, Node, Pane, Row, Scroll, Stepper, controls
from game.ui.tween import clamp
from game.ui.widgets import HEIGHT, RADIUS
from game.words.towers import speed_name

NOTCHES = 1 << 20  # a drag is rounded to one of these, so that no float touches a move's number
ONE_LINE, TWO_LINES = 30, 46  # for the caption


class Timeline(Part):
    def __init__(
        self, host: Host, playback: Playback, announce: Callable[[Iterable[Event]], None]
    ) -> None:
        self._host, self._playback, self._announce = host, playback, announce
        self._is_scrubbing = False

    @property
    def bar(self) -> Rect:
        return around(self.rect.centre, self.rect.width - 40, 8)

    def _jump(self, label: str, key: str, place: int, about: str, *, onwards: bool) -> Action:
        playback = self._playback
        refusal = unless(not playback.at_start, sentence("This is the start."))
        if onwards:
            refusal = unless(not playback.at_end, sentence("This is the end."))
        return Action(label, (key,), partial(playback.stop_at, place), about, refusal, repeats=True)

    def node(self, caption: Node) -> Node:
        """On a small screen, the buttons at its ends go in the screen's own row."""
        canvas = self._host.canvas
        bar = Live(
            self._draw, part=self, height=HEIGHT if canvas.is_small or canvas.by_touch else 26
        )
        if canvas.is_short:
            return Pane(
                Row([replace(bar, grow=1), Column([slot(canvas, caption)], grow=1.4)]),
                pad=(8, 0),
                radius=RADIUS,
            )
        height = ONE_LINE if canvas.is_wide else TWO_LINES
        words = Scroll(caption, "caption", squeezes=True, height=height * canvas.text_scale)
        panel = Pane(Column([bar, words], 0), pad=(8, 2), radius=RADIUS, grow=1)
        if canvas.is_small:
            return replace(panel, grow=0)
        rewind, *others = controls(self._ends())
        return Row([rewind, panel, *others])

    def _ends(self) -> list[Action]:
        return [
            self._jump(sentence("Rewind"), "Home", 0, sentence("Go to the start"), onwards=False),
            self._jump(
                sentence("End"),
                "End",
                self._playback.last_place,
                sentence("Go to the end"),
                onwards=True,
            ),
            Action(
                sentence("Go to move"),
                ("G",),
                self._ask_for_move,
                sentence("Go to a move by its number"),
            ),
        ]

    def actions(self) -> list[Action | Stepper]:
        """For the screen's row of buttons."""
        playback = self._playback
        place, back, onward = playback.place, sentence("One move back"), sentence("One move on")
        if playback.by_call:
            back, onward = sentence("One step back"), sentence("One step on")
        labels = in_context("start the moves", "Play"), sentence("Stop")
        about = sentence("Play or stop")
        play = two_way(labels, "Space", playback.switch_play, about, is_on=playback.playing)
        speed, longest = (
            speed_name(playback.rate, in_steps=playback.by_call),
            speed_name(SPEEDS[-1]),
        )
        return [
            self._jump(sentence("Back"), "←", place - 1, back, onwards=False),
            play._replace(primary=True),
            self._jump(in_context("go one step on", "Step"), "→", place + 1, onward, onwards=True),
            speeds(speed, playback.speed, len(SPEEDS), playback.set_speed, longest),
            *(self._ends() if self._host.canvas.is_small else []),
        ]

    def _ask_for_move(self) -> None:
        def go(number: int) -> None:
            self._announce(self._playback.stop_at_move(number))

        last = self._playback.total_moves
        advice = sentence(
            "From 0 to {most}. Large numbers can be written like 1e6 or 2^20.", most=last
        )
        form = Form(
            sentence("Go to move"),
            advice,
            in_context("go to that move", "Go"),
            MOST_DIGITS,
            "1234567890^e",
            columns=6,
        )
        read = partial(parse_whole, what=sentence("the move"), most=last)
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
        return self.rect.grown(0, 12).holds(point)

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

    def _draw(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        bar, share = self.bar, self._playback.place / self._playback.last_place
        canvas.panel(bar, theme.FLOOR, radius=4)
        canvas.panel(bar, theme.ACCENT, radius=4, share=share)
        across = 25 if self._is_scrubbing else 21
        knob = around((bar.left + share * bar.width, bar.centre_y), across)
        canvas.figure(knob, shapes.box, across, theme.ACCENT, theme.SKY_TOP, 3)

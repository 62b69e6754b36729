"""Parts that only listen: the sounds, and the confetti."""

from collections.abc import Callable

from game.base.events import Event, Refused
from game.base.ticks import SECOND
from game.modes.events import (
    Answered,
    CountedDown,
    DiskCarried,
    DiskMoved,
    HintGiven,
    NumbersMoved,
    PlaybackEnded,
    RaceLost,
    Replaced,
    Solved,
    Stepped,
)
from game.parts.host import Host
from game.parts.message import PieceTouched
from game.rings.rules import Put
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.confetti import draw_confetti
from game.ui.part import Part
from game.ui.sound import Sound, note
from game.ui.theme import Colour
from game.ui.tween import Timer

CELEBRATION = 3 * SECOND
NOTE_EVERY = 5  # ticks; any faster and the solver's tune is a buzz


def sound_of(event: Event) -> str | None:
    match event:
        case PieceTouched(is_lifted=True):
            return Sound.LIFT
        case DiskMoved(move):
            return note(move.disk)
        case DiskCarried(disk):
            return note(disk)
        case NumbersMoved([Put(_, number), *_]) if number:
            return note(number)
        case NumbersMoved() | Stepped():
            return Sound.LIFT
        case Refused() | Answered(is_right=False):
            return Sound.REFUSE
        case HintGiven() | Answered():
            return Sound.HINT
        case CountedDown(seconds_left):
            return Sound.COUNT if seconds_left else Sound.GO
        case Solved() | PlaybackEnded():
            return Sound.WIN
        case RaceLost():
            return Sound.LOSE
    return None


class Sounds(Part):
    def __init__(self, host: Host, choose: Callable[[Event], str | None] = sound_of) -> None:
        self._host, self._choose = host, choose
        self._rest = Timer()

    def tick(self) -> None:
        self._rest.tick()

    def react(self, event: Event) -> None:
        if isinstance(event, DiskCarried) and event.interval is not None:
            if self._rest.running:
                return
            self._rest.start(NOTE_EVERY)
        if sound := self._choose(event):
            self._host.play(sound)


class Confetti(Part):
    def __init__(
        self, host: Host, on: type[Event] = Solved, colours: tuple[Colour, ...] = theme.DISKS
    ) -> None:
        self._host, self._on, self._colours = host, on, colours
        self._falling = Timer()

    def react(self, event: Event) -> None:
        if isinstance(event, self._on):
            self._falling.start(self._host.motion(CELEBRATION))
        elif isinstance(event, Replaced | NumbersMoved):
            self._falling.stop()

    def tick(self) -> None:
        self._falling.tick()

    @property
    def is_moving(self) -> bool:
        return self._falling.running

    def draw_in_front(self, canvas: Canvas, blend: float) -> None:
        if self._falling.running and self._host.motion(CELEBRATION):
            draw_confetti(canvas, self._falling.progress(blend), self._colours)

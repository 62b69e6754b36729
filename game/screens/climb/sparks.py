"""What a good move or a floor sets off: points that rise, the news, and the temple's lights."""

from collections.abc import Callable
from math import sin
from typing import NamedTuple

from game.base.events import Event
from game.base.language import sentence
from game.base.typeface import Weight
from game.hanoi.rules import PEGS, Peg
from game.modes.climb.events import FloorWon, MoveWasted, StreakGrew, TopReached
from game.modes.climb.mode import ClimbMode
from game.modes.climb.run import AFTER_THE_TOP
from game.modes.contest_mode import AFTER_A_WIN
from game.modes.events import Replaced
from game.parts.host import Host
from game.parts.temple import draw_temple, window_rect
from game.parts.tower.layout import TowerLayout
from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.part import Part
from game.ui.rect import Rect, around
from game.ui.theme import Colour
from game.ui.tween import Timer, clamp, ease, hop
from game.words.climb import News, news_of

RISING = 70  # ticks


class _Spark(NamedTuple):
    text: str
    colour: Colour
    peg: Peg
    height: int  # in disks
    born: int


class RisingPoints(Part):
    def __init__(self, host: Host, mode: ClimbMode, layout: Callable[[], TowerLayout]) -> None:
        self._host, self._mode, self._layout = host, mode, layout
        self._sparks: list[_Spark] = []

    def react(self, event: Event) -> None:
        match event:
            case StreakGrew(move, points):
                self._add(f"+{points}" if points else "✓", theme.ACCENT, move.target)
            case MoveWasted(move):
                self._add(sentence("wasted"), theme.BAD, move.target)
            case Replaced():
                self._sparks = []

    def _add(self, text: str, colour: Colour, peg: Peg) -> None:
        # One at a peg, so that quick moves leave nothing on top of anything else.
        self._sparks = [spark for spark in self._sparks if spark.peg != peg]
        self._sparks.append(
            _Spark(text, colour, peg, self._mode.position.count(peg), self._host.now)
        )

    def tick(self) -> None:
        self._sparks = [spark for spark in self._sparks if self._host.now - spark.born < RISING]

    @property
    def is_moving(self) -> bool:
        return len(self._sparks) > 0

    def draw_in_front(self, canvas: Canvas, blend: float) -> None:
        sparks = self._sparks[-1:] if canvas.is_small else self._sparks  # two would meet there
        for spark in () if self._mode.is_paused else sparks:
            age = (self._host.now - spark.born + blend) / RISING if self._host.motion(1) else 0
            x, y = self._layout().point((PEGS.index(spark.peg), spark.height))
            side, align = (-20, Align.RIGHT) if spark.peg == PEGS[-1] else (20, Align.LEFT)
            place = x + side, y - 20 - 60 * ease(age)
            canvas.text(
                spark.text,
                place,
                22 if canvas.is_small else 30,
                spark.colour,
                Weight.BOLD,
                align,
                clamp(2.5 * (1 - age)),
            )


class Banner(Part):
    """How the last floor or gate ended. It stays until the next."""

    def __init__(self, mode: ClimbMode) -> None:
        self._mode = mode
        self.news: News | None = None

    def react(self, event: Event) -> None:
        if isinstance(event, Replaced):
            self.news = None
        self.news = news_of(event, self._mode.climb) or self.news


class TempleLights(Part):
    def __init__(self, host: Host, mode: ClimbMode) -> None:
        self._host, self._mode = host, mode
        self._lighting, self._ringing = Timer(), Timer()

    def react(self, event: Event) -> None:
        match event:
            case FloorWon():
                self._lighting.start(self._host.motion(AFTER_A_WIN))
            case TopReached():
                self._ringing.start(self._host.motion(AFTER_THE_TOP))

    def tick(self) -> None:
        self._lighting.tick()
        self._ringing.tick()

    @property
    def is_moving(self) -> bool:
        return self._lighting.running or self._ringing.running

    def draw(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        standing, rung = self._mode.standing, self._ringing.progress(blend)
        swing = 4 * round(7 * sin(21 * rung) * (1 - rung))
        is_trying = standing.floors_won < standing.floor and not self._lighting.running
        floor = standing.floor if is_trying else None
        draw_temple(canvas, rect, standing.floors_won, floor, swing, high=standing.is_high)
        if self._lighting.running and standing.floors_won > 0:
            window = window_rect(rect, standing.floors_won)
            canvas.glow(
                around(window.centre, 130), theme.MOON, 0.9 * hop(self._lighting.progress(blend))
            )

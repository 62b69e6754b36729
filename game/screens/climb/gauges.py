"""The score, the lamps, the streak and the incense."""

from math import ceil

from game.base.events import Event
from game.base.ticks import SECOND
from game.base.typeface import Weight
from game.modes.climb.events import GateOpened, LampLost, MultiplierRose, StreakBroken
from game.modes.climb.mode import ClimbMode
from game.modes.climb.score import STREAK_A_STEP, TOP_MULTIPLIER
from game.modes.climb.temple import INCENSE, LAMPS
from game.modes.events import Replaced
from game.parts.frame import Frame
from game.parts.host import Host
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas, reusable
from game.ui.part import Part
from game.ui.rect import Point, Rect, around, spanning
from game.ui.tween import Timer, hop, shake
from game.words.climb import gate_prize

FULL_STREAK = STREAK_A_STEP * (TOP_MULTIPLIER - 1)
STREAK_COLOURS = (theme.ACCENT, "#FBB054", "#FE9D63", theme.FLAME)  # hotter at each step
LAMP, LAMP_PITCH = 62, 56
FLARE, DRAIN, LAMP_CHANGE = 50, 60, 90  # ticks
INCENSE_IS_LOW = 5  # seconds


class Gauges(Part):
    def __init__(self, host: Host, mode: ClimbMode) -> None:
        self._host, self._mode = host, mode
        self._points = mode.standing.score.points  # as shown, counting up to the true ones
        self._flaring, self._draining, self._lamp_changing = Timer(), Timer(), Timer()
        self._drained = 0
        self._changed_lamp = 0

    def react(self, event: Event) -> None:
        motion, standing = self._host.motion, self._mode.standing
        match event:
            case MultiplierRose():
                self._flaring.start(motion(FLARE))
            case StreakBroken(streak):
                self._drained = streak
                self._draining.start(DRAIN)
            case LampLost():
                self._changed_lamp = standing.lamps
                self._lamp_changing.start(motion(LAMP_CHANGE))
            case GateOpened(relit=True):
                self._changed_lamp = standing.lamps - 1
                self._lamp_changing.start(motion(LAMP_CHANGE))
            case Replaced():
                self._points = standing.score.points

    def tick(self) -> None:
        for timer in (self._flaring, self._draining, self._lamp_changing):
            timer.tick()
        behind = self._mode.standing.score.points - self._points
        self._points += ceil(behind / 10) if self._host.motion(1) else behind

    @property
    def is_moving(self) -> bool:
        is_counting = self._points != self._mode.standing.score.points
        timers = self._flaring, self._draining, self._lamp_changing
        return is_counting or any(timer.running for timer in timers)

    def draw_header(self, canvas: Canvas, frame: Frame, blend: float) -> None:
        right, top = frame.header_right, 0.0
        if canvas.is_upright:
            right, top = frame.second_row.right, frame.second_row.top - 14
        points = self._mode.standing.score.points if self._mode.is_paused else self._points
        _draw_score(canvas, points, (canvas.width / 2 - 20, top))
        for lamp in range(LAMPS):
            centre = right - (LAMPS - lamp - 0.6) * LAMP_PITCH, top + 36
            is_lit = lamp < self._mode.standing.lamps
            if self._lamp_changing.running and lamp == self._changed_lamp:
                _draw_changing_lamp(canvas, centre, is_lit, self._lamp_changing.progress(blend))
            else:
                _draw_lamp(canvas, centre, is_lit)

    def draw_streak(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        score, y = self._mode.standing.score, rect.centre_y
        bar = spanning(rect.left + 122, y - 10, rect.left + 0.7 * rect.width - 90, y + 10)
        multiplier = bar.right + 44, y
        if self._flaring.running:
            canvas.glow(
                around(multiplier, 130), theme.ACCENT, 0.8 * hop(self._flaring.progress(blend))
            )
        size = 36 + 6 * round(2 * hop(self._flaring.progress(blend)))
        canvas.label(f"×{score.multiplier}", multiplier, size, theme.ACCENT)
        colour = theme.BAD if self._draining.running else theme.TEXT
        canvas.text(f"Streak {score.streak}", (rect.left + 6, y), 21, colour, Weight.BOLD)
        canvas.panel(bar, theme.BUTTON, theme.EDGE, 10)
        if self._draining.running:
            left = 1 - self._draining.progress(blend) if self._host.motion(1) else 1
            canvas.panel(
                bar, theme.BAD, radius=10, share=min(1, self._drained / FULL_STREAK) * left
            )
        _draw_streak(canvas, bar, score.streak)

    def draw_incense(self, canvas: Canvas, rect: Rect, ticks: int) -> None:
        left, y = max(0, INCENSE - ticks), rect.centre_y
        seconds = ceil(left / SECOND)
        canvas.text(gate_prize(self._mode.climb), (rect.left + 6, y), 21, weight=Weight.BOLD)
        stick = spanning(rect.left + 310, y - 4, rect.right - 90, y + 4)
        canvas.panel(stick, theme.EDGE, radius=4)
        canvas.panel(stick, theme.GOLD[1], radius=4, share=left / INCENSE)
        tip = stick.left + stick.width * left / INCENSE, y
        canvas.glow(around(tip, 40), theme.FLAME, 0.7)
        canvas.figure(around(tip, 12), shapes.spot, theme.FLAME)
        canvas.figure(around((tip[0], y - 19), 14, 22), _smoke)
        colour = theme.BAD if seconds <= INCENSE_IS_LOW else theme.ACCENT
        canvas.text(f"{seconds} s", (rect.right - 4, y), 28, colour, Weight.BOLD, Align.RIGHT)


@reusable
def _draw_score(canvas: Canvas, points: int, top: Point) -> None:
    x, y = top
    canvas.text("SCORE", (x, y + 16), 13, theme.MUTED, Weight.SEMIBOLD, Align.CENTRE)
    canvas.label(f"{points:,}", (x, y + 48), 42)


@reusable
def _draw_streak(canvas: Canvas, bar: Rect, streak: int) -> None:
    for step, colour in reversed(list(enumerate(STREAK_COLOURS, 1))):
        canvas.panel(bar, colour, radius=10, share=min(streak, step * STREAK_A_STEP) / FULL_STREAK)
    for notch in range(STREAK_A_STEP, FULL_STREAK, STREAK_A_STEP):
        centre = bar.left + bar.width * notch / FULL_STREAK, bar.centre_y
        canvas.panel(around(centre, 3, bar.height), theme.SKY_TOP, radius=0)


def _draw_lamp(canvas: Canvas, centre: Point, is_lit: bool, opacity: float = 1) -> None:
    name = "lamp-lit" if is_lit else "lamp-out"
    canvas.figure(around(centre, LAMP), shapes.artwork, name, opacity=opacity)


def _draw_changing_lamp(canvas: Canvas, centre: Point, is_lit: bool, progress: float) -> None:
    """The flame swells as it is lit, and shakes as it dies."""
    canvas.glow(
        around(centre, 2 * LAMP), theme.ACCENT if is_lit else theme.BAD, 0.7 * hop(progress)
    )
    if not is_lit:
        centre = centre[0] + 5 * shake(progress), centre[1]
    _draw_lamp(canvas, centre, is_lit=False)
    _draw_lamp(canvas, centre, is_lit=True, opacity=progress if is_lit else 1 - progress)


def _smoke(width: float, height: float) -> str:
    curl = (
        f"M{width / 2} {height - 1}q{-width / 2} {-height / 4} 0 {-height / 2}t0 {3 - height / 2}"
    )
    return shapes.path(curl, theme.MUTED, 1.8)

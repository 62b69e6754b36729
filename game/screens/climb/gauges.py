"""The score, the lamps, the streak and the incense."""

from math import ceil

from game.base.events import Event
from game.base.language import numeral, sentence
from game.base.ticks import SECOND
from game.base.typeface import Weight
from game.modes.climb.events import GateOpened, LampLost, MultiplierRose, StreakBroken
from game.modes.climb.mode import ClimbMode
from game.modes.climb.score import STREAK_A_STEP, TOP_MULTIPLIER
from game.modes.climb.temple import INCENSE, LAMPS
from game.modes.events import Replaced
from game.parts.host import Host
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas, reusable
from game.ui.part import Part
from game.ui.rect import Rect, around, grid, spanning
from game.ui.tree import Live
from game.ui.tween import Timer, hop, shake
from game.words import spoken
from game.words.climb import gate_prize

FULL_STREAK = STREAK_A_STEP * (TOP_MULTIPLIER - 1)
STREAK_COLOURS = (theme.ACCENT, "#FBB054", "#FE9D63", theme.FLAME)  # hotter at each step
GAUGE_HEIGHT = 40
FLARE, DRAIN, LAMP_CHANGE, COUNT_EVERY = 50, 60, 90, 5  # ticks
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
        if not self._host.motion(1):
            self._points += behind
        elif self._host.now % COUNT_EVERY == 0:
            self._points += ceil(0.4 * behind)

    @property
    def is_moving(self) -> bool:
        is_counting = self._points != self._mode.standing.score.points
        timers = self._flaring, self._draining, self._lamp_changing
        return is_counting or any(timer.running for timer in timers)

    def score(self) -> Live:
        return Live(
            self._draw_score,
            describe=self._score_said,
            width=76 if self._host.canvas.is_small else 150,
        )

    def lamps(self) -> Live:
        width = 96 if self._host.canvas.is_small else 168
        return Live(self._draw_lamps, describe=self._lamps_said, width=width)

    def gauge(self) -> Live:
        """The streak, or at a gate the incense or the tries that are left."""
        at_a_gate = self._draw_tries if self._mode.standing.own_pace else self._draw_incense
        draw = at_a_gate if self._mode.climb.gate else self._draw_streak
        return Live(draw, (0, GAUGE_HEIGHT), self._gauge_said, grow=1)

    def _score_said(self) -> str:
        return spoken.score(self._mode.standing.score.points)

    def _lamps_said(self) -> str:
        return spoken.lamps(self._mode.standing.lamps)

    def _gauge_said(self) -> str:
        score = self._mode.standing.score
        if self._mode.climb.gate and self._mode.standing.own_pace:
            return spoken.tries(self._mode.standing.tries_left)
        if self._mode.climb.gate:
            return spoken.incense(ceil(self._incense_left / SECOND))
        return spoken.streak(score.streak, score.multiplier)

    @property
    def _incense_left(self) -> int:
        gate = self._mode.climb.gate
        return max(0, INCENSE - gate.ticks) if gate else 0

    def _draw_score(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        _draw_score(
            canvas, self._mode.standing.score.points if self._mode.is_paused else self._points, rect
        )

    def _draw_lamps(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        change = self._lamp_changing.progress(blend)
        _draw_lamps(canvas, rect, self._mode.standing.lamps, self._changed_lamp, change)

    def _draw_streak(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        score, flare = self._mode.standing.score, hop(self._flaring.progress(blend))
        draining = None
        if self._draining.running:
            left = 1 - self._draining.progress(blend) if self._host.motion(1) else 1
            draining = min(1, self._drained / FULL_STREAK) * left
        _draw_streak(canvas, rect, score.streak, score.multiplier, flare, draining)

    def _draw_tries(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        left, y = self._mode.standing.tries_left, rect.centre_y
        if rect.width > 560:
            canvas.text(gate_prize(self._mode.climb), (rect.left + 6, y), 21, weight=Weight.BOLD)
        tries, colour = spoken.tries(left), theme.BAD if left <= 1 else theme.ACCENT
        size = canvas.fitted(tries, rect.width - 8, 24, Weight.BOLD)
        canvas.text(tries, (rect.right - 4, y), size, colour, Weight.BOLD, Align.RIGHT)

    def _draw_incense(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        left, y, taken = self._incense_left, rect.centre_y, 0.0
        seconds = ceil(left / SECOND)
        if rect.width > 560:
            taken = canvas.text(
                gate_prize(self._mode.climb), (rect.left + 6, y), 21, weight=Weight.BOLD
            )
        stick = spanning(rect.left + taken + 24, y - 4, rect.right - 76, y + 4)
        canvas.panel(stick, theme.EDGE, radius=4)
        canvas.panel(stick, theme.GOLD[1], radius=4, share=left / INCENSE)
        tip = stick.left + stick.width * left / INCENSE, y
        canvas.glow(around(tip, 40), theme.FLAME, 0.7)
        canvas.figure(around(tip, 12), shapes.spot, theme.FLAME)
        canvas.figure(around((tip[0], y - 19), 14, 22), _smoke)
        colour = theme.BAD if seconds <= INCENSE_IS_LOW else theme.ACCENT
        canvas.text(
            sentence("{seconds} s", seconds=seconds),
            (rect.right - 4, y),
            28,
            colour,
            Weight.BOLD,
            Align.RIGHT,
        )


@reusable
def _draw_score(canvas: Canvas, points: int, rect: Rect) -> None:
    right, text = rect.right - 8, numeral(points)
    size = canvas.fitted(text, rect.width - 8, min(34, 0.3 * rect.width), Weight.BOLD)
    canvas.text(
        sentence("Score").upper(),
        (right, rect.top + 6),
        14,
        theme.MUTED,
        Weight.SEMIBOLD,
        Align.RIGHT,
    )
    canvas.text(text, (right, rect.centre_y + 9), size, weight=Weight.BOLD, align=Align.RIGHT)


@reusable
def _draw_streak(
    canvas: Canvas, rect: Rect, streak: int, multiplier: int, flare: float, draining: float | None
) -> None:
    """`draining` is the share of the bar that a broken streak still fills."""
    y, unit = rect.centre_y, min(1, rect.width / 300)
    right = min(rect.left + 560, rect.right - 66 * unit)
    widest = canvas.measure(sentence("Streak {length}", length=88), 21 * unit, Weight.BOLD)
    bar = spanning(min(rect.left + widest + 18, right - 24), y - 10 * unit, right, y + 10 * unit)
    beside_it = right + 34 * unit, y
    if flare:
        canvas.glow(around(beside_it, 130), theme.ACCENT, 0.8 * flare)
    canvas.label(f"×{multiplier}", beside_it, unit * (36 + 6 * round(2 * flare)), theme.ACCENT)
    ink = theme.TEXT if draining is None else theme.BAD
    name = sentence("Streak {length}", length=streak)
    size = canvas.fitted(name, bar.left - rect.left - 10, 21 * unit, Weight.BOLD)
    canvas.text(name, (rect.left + 6, y), size, ink, Weight.BOLD)
    canvas.panel(bar, theme.BUTTON, theme.EDGE, 10)
    if draining is not None:
        canvas.panel(bar, theme.BAD, radius=10, share=draining)
    for step, colour in reversed(list(enumerate(STREAK_COLOURS, 1))):
        canvas.panel(bar, colour, radius=10, share=min(streak, step * STREAK_A_STEP) / FULL_STREAK)
    for notch in range(STREAK_A_STEP, FULL_STREAK, STREAK_A_STEP):
        centre = bar.left + bar.width * notch / FULL_STREAK, bar.centre_y
        canvas.panel(around(centre, 3, bar.height), theme.SKY_TOP, radius=0)


@reusable
def _draw_lamps(canvas: Canvas, rect: Rect, lit: int, changing: int, progress: float) -> None:
    for lamp, cell in enumerate(grid(rect, LAMPS, 1, 0)):
        place = around(cell.centre, 1.1 * cell.width)
        if lamp == changing and progress < 1:
            _draw_changing_lamp(canvas, place, lamp < lit, progress)
        else:
            _draw_lamp(canvas, place, lamp < lit)


def _draw_lamp(canvas: Canvas, rect: Rect, is_lit: bool, opacity: float = 1) -> None:
    name = "lamp-lit" if is_lit else "lamp-out"
    canvas.figure(rect, shapes.artwork, name, opacity=opacity)


def _draw_changing_lamp(canvas: Canvas, rect: Rect, is_lit: bool, progress: float) -> None:
    """The flame swells as it is lit, and shakes as it dies."""
    canvas.glow(rect.grown(*rect.size), theme.ACCENT if is_lit else theme.BAD, 0.7 * hop(progress))
    if not is_lit:
        rect = rect.moved(5 * shake(progress), 0)
    _draw_lamp(canvas, rect, is_lit=False)
    _draw_lamp(canvas, rect, is_lit=True, opacity=progress if is_lit else 1 - progress)


def _smoke(width: float, height: float) -> str:
    curl = (
        f"M{width / 2} {height - 1}q{-width / 2} {-height / 4} 0 {-height / 2}t0 {3 - height / 2}"
    )
    return shapes.path(curl, theme.MUTED, 1.8)

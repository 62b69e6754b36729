"""Who is nearer to the goal, and the drum that tells when time is running out."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Generic, Protocol, TypeVar

from game.base.events import Event
from game.base.language import sentence
from game.base.ticks import SECOND
from game.base.typeface import Weight
from game.modes.contest import SLOWEST_BEAT, Contest, Mood
from game.modes.events import Replaced
from game.modes.rivals import Rival
from game.parts.faces import draw_cameo, rival_colour
from game.parts.host import Host
from game.ui import shapes, theme
from game.ui.canvas import Canvas, reusable
from game.ui.part import Part
from game.ui.rect import Point, Rect, around, spanning
from game.ui.sound import Sound
from game.ui.theme import Colour
from game.ui.tree import Drawing, Live, Node, Over
from game.ui.tween import chase, clamp
from game.ui.widgets import HEIGHT
from game.words import spoken
from game.words.race import lead

TOKEN, LEAD_WIDTH, FLAG_WIDTH = 42, 96, 52


class Runners(Protocol):
    """Two on their way to one goal, as `Contest` describes them."""

    @property
    def fewest(self) -> int: ...
    @property
    def to_go(self) -> int: ...
    @property
    def opponent_to_go(self) -> int: ...
    @property
    def is_closing(self) -> bool: ...
    @property
    def ticks(self) -> int: ...
    @property
    def beat(self) -> int: ...


RunnersT = TypeVar("RunnersT", bound=Runners)


class Track(Part, Generic[RunnersT], ABC):
    def __init__(self, host: Host, contest: Callable[[], RunnersT | None]) -> None:
        self._host, self._contest = host, contest
        self._shown = self._true_shares()
        self._last_beat = -SLOWEST_BEAT  # on the contest's own clock

    def _true_shares(self) -> tuple[float, float]:
        """Each side is as far along as the moves that it truly has left."""
        contest = self._contest()
        if not contest:
            return 0, 0
        length = contest.fewest
        return clamp(1 - contest.to_go / length), clamp(1 - contest.opponent_to_go / length)

    def react(self, event: Event) -> None:
        if isinstance(event, Replaced):
            self._shown, self._last_beat = self._true_shares(), -SLOWEST_BEAT

    def tick(self) -> None:
        mine, theirs = self._true_shares()
        if self._shown != (mine, theirs):
            slide = partial(chase, at_once=not self._host.motion(1))
            self._shown = slide(self._shown[0], mine), slide(self._shown[1], theirs)
        contest = self._contest()
        if contest and contest.is_closing and contest.ticks - self._last_beat >= contest.beat:
            self._last_beat = contest.ticks
            self._host.play(Sound.DRUM)

    @property
    def is_moving(self) -> bool:
        return self._shown != self._true_shares()

    def node(self) -> Live:
        return Live(self._draw, describe=self._described, height=HEIGHT)

    @abstractmethod
    def _described(self) -> str: ...

    @abstractmethod
    def _lead(self, contest: RunnersT) -> tuple[str, Colour]: ...

    @abstractmethod
    def _draw_tokens(self, canvas: Canvas, contest: RunnersT, one: Point, other: Point) -> None: ...

    def _draw(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        contest, y = self._contest(), rect.centre_y
        if not contest:
            return
        bar, (mine, theirs) = _bar_in(rect), self._shown
        _draw_track(canvas, rect, *self._lead(contest), is_closing=contest.is_closing)
        canvas.panel(bar, theme.ACCENT, radius=6, share=mine)
        # When they are level, each leans away so that both are seen.
        lean = max(0, TOKEN * 0.7 - abs(mine - theirs) * bar.width) / 2
        if theirs > mine:
            lean = -lean
        one, other = bar.left + mine * bar.width + lean, bar.left + theirs * bar.width - lean
        self._draw_tokens(canvas, contest, (one, y), (other, y))


class RivalTrack(Track[Contest]):
    def _described(self) -> str:
        contest = self._contest()
        return spoken.track(contest.to_go, contest.opponent_to_go) if contest else ""

    def _lead(self, contest: Contest) -> tuple[str, Colour]:
        ahead = contest.lead
        return lead(contest), theme.TEXT if ahead == 0 else theme.GOOD if ahead > 0 else theme.BAD

    def _draw_tokens(self, canvas: Canvas, contest: Contest, one: Point, other: Point) -> None:
        draw_rivals_token(canvas, other, contest.rival, contest.mood)
        draw_token(canvas, one, sentence("You"), theme.ACCENT)


def _room_for_words(rect: Rect) -> float:
    return LEAD_WIDTH if rect.width > 4 * LEAD_WIDTH else 0


def _bar_in(rect: Rect) -> Rect:
    left, y = rect.left + _room_for_words(rect) + TOKEN - 4, rect.centre_y
    return spanning(left, y - 6, rect.right - FLAG_WIDTH - 8, y + 6)


@reusable
def _draw_track(
    canvas: Canvas, rect: Rect, words: str, colour: Colour, *, is_closing: bool
) -> None:
    edge, y = theme.BAD if is_closing else theme.EDGE, rect.centre_y
    canvas.panel(rect, theme.PANEL, edge, rect.height / 2, line=2, opacity=0.9)
    if is_closing:
        canvas.panel(rect, theme.BAD, radius=rect.height / 2, opacity=0.2)
    if room := _room_for_words(rect):
        size = canvas.fitted(words, room - 10, 18, Weight.BOLD)
        canvas.label(words, (rect.left + room / 2 + 6, y), size, colour)
    canvas.panel(_bar_in(rect), theme.EDGE, radius=6)
    canvas.figure(around((rect.right - 26, y), 24, 34), _flag)


@reusable
def draw_token(canvas: Canvas, centre: Point, name: str, colour: Colour) -> None:
    canvas.figure(around(centre, TOKEN), shapes.box, TOKEN, colour, theme.SKY_TOP, 2.5)
    canvas.label(name, centre, canvas.fitted(name, TOKEN - 8, 16, Weight.BOLD), theme.INK)


@reusable
def draw_rivals_token(canvas: Canvas, centre: Point, rival: Rival, mood: Mood) -> None:
    draw_cameo(canvas, centre, TOKEN, rival, mood, rival_colour(rival))


def _flag(width: float, height: float) -> str:
    cloth = f'<path d="M3 2L{width - 1} {height * 0.27}L3 {height * 0.52}Z" fill="{theme.FLAME}"/>'
    return cloth + shapes.path(f"M3 2V{height - 2}", theme.TEXT, 2.5)


def with_countdown(board: Node, ticks: int) -> Node:
    badge = Drawing(_draw_countdown, (ceil(ticks / SECOND),), (0, 132))
    return Over(board, badge if ticks > 0 else None, 132, 0.35, grow=1)


def _draw_countdown(canvas: Canvas, rect: Rect, seconds: int) -> None:
    badge = around(rect.centre, min(rect.size))
    canvas.figure(badge, shapes.box, 66, theme.SKY_TOP, theme.ACCENT, 4)
    canvas.label(str(seconds), badge.centre, 0.66 * badge.height, theme.ACCENT)

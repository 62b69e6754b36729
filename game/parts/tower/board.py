"""Moving disks by hand: drag, click and click, or key and key."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from math import dist
from typing import NamedTuple, Protocol

from game.base.events import Event, Refused
from game.hanoi.rules import (
    PEGS,
    Move,
    Peg,
    Position,
    nothing_to_lift,
    objection,
    top_disk,
    top_move,
)
from game.modes.events import Replaced
from game.parts.host import Host
from game.parts.message import Message, PieceTouched
from game.parts.tower import art
from game.parts.tower.layout import Spot, TowerLayout, resting_spots
from game.parts.tower.motion import DROP, LIFT, REFUSAL, TowerMotion
from game.ui import shapes, theme
from game.ui.canvas import Canvas, Point, around
from game.ui.keys import Key
from game.ui.part import Part

DRAG_STARTS, CLICK_SLIPS = 6, 30  # how far the pointer has gone since the press

PEG_KEYS = {key: peg for number, peg in enumerate(PEGS, 1) for key in (peg, str(number))}
TOWER_KEYS = (("A B C, 1 2 3", "Lift a disk from that peg, or put it there"),)


class TowerRules(Protocol):
    """A mode with a tower in it."""

    @property
    def position(self) -> Position: ...
    @property
    def takes_moves(self) -> bool: ...
    def play(self, move: Move) -> list[Event]: ...


class Grip(Enum):
    PRESSED = auto()  # the button is down, and it may yet be a click or a drag
    DRAGGED = auto()
    CLICKED = auto()
    KEYED = auto()


class Hold(NamedTuple):
    source: Peg
    grip: Grip
    pressed_at: Point = (0, 0)
    pointer: Point = (0, 0)


class TowerBoard(Part):
    def __init__(
        self,
        host: Host,
        mode: TowerRules,
        layout: Callable[[], TowerLayout],
        announce: Callable[[Iterable[Event]], None],
        on_touch: Callable[[], list[Event]],
    ) -> None:
        """`on_touch` answers a player who reaches for the board while it takes no moves."""
        self._mode, self.layout, self._announce, self._on_touch = mode, layout, announce, on_touch
        self._motion = TowerMotion(host)
        self.hold: Hold | None = None

    def react(self, event: Event) -> None:
        self._motion.react(event)
        if isinstance(event, Replaced):
            self.hold = None

    def tick(self) -> None:
        self._motion.tick()

    @property
    def is_moving(self) -> bool:
        return self._motion.is_moving

    # The hand

    @property
    def is_dragging(self) -> bool:
        return self.hold is not None and self.hold.grip in (Grip.PRESSED, Grip.DRAGGED)

    def can_take(self, point: Point) -> bool:
        peg = self.layout().peg_at(point)
        if peg is None or not self._mode.takes_moves:
            return False
        return self.hold is not None or peg in self._mode.position

    def press(self, point: Point) -> None:
        if peg := self.layout().peg_at(point):
            self._choose(Hold(peg, Grip.PRESSED, point, point))
        else:
            self.let_go()

    def key(self, key: Key) -> bool:
        if key.name in PEG_KEYS and not key.repeated:
            self._choose(Hold(PEG_KEYS[key.name], Grip.KEYED))
        return key.name in PEG_KEYS

    def move(self, point: Point) -> None:
        if not self.hold:
            return
        self.hold = self.hold._replace(pointer=point)
        if self.hold.grip is Grip.PRESSED and dist(point, self.hold.pressed_at) > DRAG_STARTS:
            self.hold = self.hold._replace(grip=Grip.DRAGGED)
            self._motion.land()

    def release(self, point: Point) -> None:
        if not self.hold or not self.is_dragging:
            return
        source, target = self.hold.source, self.layout().peg_at(point)
        if target == source and dist(point, self.hold.pressed_at) < CLICK_SLIPS:
            self.hold = self.hold._replace(grip=Grip.CLICKED)
        elif target:
            self._put(self.hold, target)
        else:
            self.let_go()
            text = f"That was off the board, so the disk went back to {source}."
            self._announce([Message("Put back", text)])

    def right_press(self, point: Point) -> None:
        if not self.is_dragging:
            self.let_go()

    def let_go(self) -> bool:
        hold = self.hold
        if hold:
            self._put(hold, hold.source)
        return hold is not None

    def _choose(self, hold: Hold) -> None:
        position = self._mode.position
        if not self._mode.takes_moves:
            self._announce(self._on_touch())
        elif self.hold:
            self._put(self.hold, hold.source)
        elif disk := top_disk(position, hold.source):
            self.hold = hold
            self._motion.fly(disk, resting_spots(position)[disk], LIFT)
            self._announce([PieceTouched()])
        else:
            self._announce([Refused(nothing_to_lift(hold.source))])

    def _put(self, hold: Hold, target: Peg) -> None:
        move = top_move(self._mode.position, hold.source, target)
        start = self.spots(self.layout(), 0)[move.disk]
        self.hold = None
        events = [] if target == hold.source else self._mode.play(move)
        if any(isinstance(event, Refused) for event in events):
            self._motion.fly(move.disk, start, REFUSAL, refused=True)
        else:
            self._motion.fly(move.disk, start, DROP)
        self._announce(events)

    # Drawing

    def spots(self, layout: TowerLayout, blend: float) -> dict[int, Spot]:
        position, hold = self._mode.position, self.hold
        held = {top_disk(position, hold.source): _held_spot(hold, layout)} if hold else {}
        return self._motion.spots(layout, position, blend, held)

    def _aimed_move(self, layout: TowerLayout) -> Move | None:
        """What letting go here would try."""
        if not self.hold or self.hold.grip is Grip.KEYED:
            return None
        source, target = self.hold.source, layout.peg_at(self.hold.pointer)
        if target is None or target == source:
            return None
        return top_move(self._mode.position, source, target)

    def draw(self, canvas: Canvas, blend: float) -> None:
        layout, position = self.layout(), self._mode.position
        spots, move = self.spots(layout, blend), self._aimed_move(layout)
        is_illegal = move is not None and objection(position, move) is not None
        colour = theme.BAD if is_illegal else theme.GOOD
        if move:
            column = layout.third(move.target).inflate(-12, 0)
            column.height = layout.floor - column.top
            canvas.panel(column, colour, radius=20, opacity=0.1)
        art.draw_pegs(canvas, layout, keys=True)
        if self.hold:
            del spots[top_disk(position, self.hold.source)]
        art.draw_disks(canvas, layout, spots)
        if move:
            landing = art.draw_landing(canvas, layout, position, move, colour)
            if is_illegal:
                canvas.panel(around(landing.center, 96, 24), colour, radius=12)
                canvas.label("Too large", landing.center, 16, theme.INK)

    def draw_in_front(self, canvas: Canvas, blend: float) -> None:
        if self.hold:
            layout, disk = self.layout(), top_disk(self._mode.position, self.hold.source)
            spot = self.spots(layout, blend)[disk]
            shadow = layout.disk_rect(disk, spot).inflate(14, 14).move(0, 10)
            canvas.figure(shadow, shapes.shadow, 8)
            art.draw_disk(canvas, layout, disk, spot, art.disk_colour(disk))


def _held_spot(hold: Hold, layout: TowerLayout) -> Spot:
    if hold.grip is Grip.KEYED:
        return PEGS.index(hold.source), layout.clear
    across, height = layout.spot(hold.pointer)
    if hold.grip is Grip.DRAGGED:
        return across, height
    return max(0, min(across, 2)), layout.clear

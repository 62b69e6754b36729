"""Moving disks by hand: drag, click and click, or key and key."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import partial
from math import dist
from typing import NamedTuple, Protocol

from game.base.events import Event, Refused
from game.base.language import Phrase
from game.base.reasons import NOTHING_TO_LIFT
from game.hanoi.house import Rules
from game.hanoi.rules import (
    PEGS,
    Move,
    Peg,
    Position,
    objection,
    top_disk,
    top_move,
)
from game.modes.events import CountedDown, MoveTakenBack, Replaced
from game.parts.host import Host
from game.parts.message import PieceTouched
from game.parts.tower import art
from game.parts.tower.house_art import draw_roads, draw_tag, draw_under_rules, layout_under
from game.parts.tower.layout import Spot, TowerLayout
from game.parts.tower.motion import DROP, LIFT, REFUSAL, TowerMotion
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Canvas
from game.ui.keys import Key
from game.ui.part import Part
from game.ui.rect import Point, Rect
from game.ui.tree import Live
from game.ui.tween import Timer, ease
from game.words import spoken
from game.words.house import ROAD_REFUSED, SIZE_REFUSED

LEAST_HEIGHT = 100
CLICK_SLIPS = 30  # how far the pointer may go between press and release
REACHING = 14  # ticks, for a disk to come to a hand that pressed beside it

PEG_KEYS = {key: peg for number, peg in enumerate(PEGS, 1) for key in (peg, str(number))}
TOWER_KEYS = (("A B C, 1 2 3", Phrase("Lift a disk from that peg, or put it there")),)


class HasTower(Protocol):
    """A mode with a tower in it."""

    @property
    def position(self) -> Position: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def takes_moves(self) -> bool: ...
    def play(self, move: Move) -> list[Event]: ...


class Grip(Enum):
    DRAGGED = auto()  # the button is down, though it may yet turn out to be a click
    CLICKED = auto()
    KEYED = auto()


class Hold(NamedTuple):
    source: Peg
    grip: Grip
    pressed_at: Point = (0, 0)
    pointer: Point = (0, 0)
    offset: Point = (0, 0)  # from the pointer to the disk, as it was grasped
    is_on_disk: bool = True


class TowerBoard(Part):
    shows_keys = True

    def __init__(
        self,
        host: Host,
        mode: HasTower,
        announce: Callable[[Iterable[Event]], None],
        on_touch: Callable[[], list[Event]],
        headroom: float = 0,
    ) -> None:
        """`on_touch` answers a player who reaches for the board while it takes no moves."""
        self._mode, self._announce, self._on_touch = mode, announce, on_touch
        self._headroom = headroom
        self._motion = TowerMotion(host)
        self._reaching = Timer()
        self._host = host
        self._hides_disks = False
        self.hold: Hold | None = None
        # A button or a key that went down before the board took moves, and is down still.
        self._early_press: Point | None = None
        self._early_key: str | None = None

    @property
    def position(self) -> Position:
        return self._mode.position

    @property
    def rules(self) -> Rules:
        return self._mode.rules

    def layout(self) -> TowerLayout:
        return layout_under(self.rules, self.rect, len(self.position) or 1, headroom=self._headroom)

    def node(self, *, hides_disks: bool = False) -> Live:
        self._hides_disks = hides_disks
        return Live(self.draw, (0, LEAST_HEIGHT), self._described, self, grow=1)

    def _described(self) -> str:
        return spoken.goal(self.rules, len(self.position))

    def targets(self) -> list[Button]:
        layout, position = self.layout(), "" if self._hides_disks else self.position
        return [
            Button(
                Action(
                    spoken.peg(peg, position),
                    (),
                    partial(self._choose, Hold(peg, Grip.KEYED)),
                    id=f"peg {peg}",
                ),
                layout.third(peg),
            )
            for peg in PEGS
        ]

    def react(self, event: Event) -> None:
        self._motion.react(event)
        if isinstance(event, Replaced):
            self.hold = None
        if (
            isinstance(event, Replaced | CountedDown)
            and self._early_press
            and self._mode.takes_moves
        ):
            self.press(self._early_press)

    def tick(self) -> None:
        self._motion.tick()
        self._reaching.tick()

    @property
    def is_moving(self) -> bool:
        return self._motion.is_moving or self._reaching.running

    # The hand

    @property
    def is_dragging(self) -> bool:
        return self.hold is not None and self.hold.grip is Grip.DRAGGED

    def can_take(self, point: Point) -> bool:
        peg = self.layout().peg_at(point)
        if peg is None or not self._mode.takes_moves:
            return False
        return self.hold is not None or peg in self._mode.position

    def press(self, point: Point) -> None:
        self._early_press = None if self._mode.takes_moves else point
        if peg := self.layout().peg_at(point):
            self._choose(Hold(peg, Grip.DRAGGED, point, point))
        else:
            self.let_go()

    def key(self, key: Key) -> bool:
        if key.name not in PEG_KEYS:
            return False
        if not key.repeated or key.name == self._early_key:
            self._early_key = None if self._mode.takes_moves else key.name
            self._choose(Hold(PEG_KEYS[key.name], Grip.KEYED))
        return True

    def move(self, point: Point) -> None:
        if self._early_press:
            self._early_press = point
        if hold := self.hold:
            self.hold = hold._replace(pointer=point)
            if hold.pointer == hold.pressed_at and point != hold.pressed_at:
                self._reaching.start(self._host.motion(REACHING))

    def release(self, point: Point) -> None:
        self._early_press = None
        self.move(point)
        hold = self.hold
        if not hold or not self.is_dragging:
            return
        target = self.layout().nearest_peg(point)
        if target == hold.source and dist(point, hold.pressed_at) < CLICK_SLIPS:
            self._lift(hold._replace(grip=Grip.CLICKED))
        else:
            self._put(hold, target)

    def right_press(self, point: Point) -> None:
        if not self.is_dragging:
            self.let_go()

    def let_go(self) -> bool:
        hold, self._early_press, self._early_key = self.hold, None, None
        if hold:
            self._put(hold, hold.source)
        return hold is not None

    def _choose(self, hold: Hold) -> None:
        position = self._mode.position
        if not self._mode.takes_moves:
            self._announce(self._on_touch())
        elif self.hold:
            self._put(self.hold, hold.source)
        elif hold.source not in position:
            self._announce([Refused(NOTHING_TO_LIFT.about(peg=hold.source))])
        else:
            if hold.grip is Grip.DRAGGED:
                self._grasp(hold)
            else:
                self._lift(hold)
            self._announce([PieceTouched()])

    def _grasp(self, hold: Hold) -> None:
        """The disk stays where it is seen, and moves with the pointer from there."""
        layout, disk = self.layout(), top_disk(self._mode.position, hold.source)
        seen = layout.disk_rect(disk, self.spots(layout, 0)[disk])
        offset = seen.centre_x - hold.pointer[0], seen.centre_y - hold.pointer[1]
        self.hold = hold._replace(offset=offset, is_on_disk=seen.holds(hold.pointer))
        self._motion.land(disk)
        self._reaching.stop()

    def _lift(self, hold: Hold) -> None:
        disk = top_disk(self._mode.position, hold.source)
        self._motion.fly(disk, self.spots(self.layout(), 0)[disk], LIFT)
        self._host.say(spoken.lifted(disk))
        self.hold = hold

    def _put(self, hold: Hold, target: Peg) -> None:
        move = top_move(self._mode.position, hold.source, target)
        start = self.spots(self.layout(), 0)[move.disk]
        self.hold = None
        events = [] if target == hold.source else self._mode.play(move)
        if target == hold.source:
            self._host.say(spoken.put_back(move.disk))
        if any(isinstance(event, Refused | MoveTakenBack) for event in events):
            self._motion.fly(move.disk, start, REFUSAL, refused=True)
        else:
            self._motion.fly(move.disk, start, DROP)
        self._announce(events)

    # Drawing

    def spots(self, layout: TowerLayout, blend: float) -> dict[int, Spot]:
        position, hold = self._mode.position, self.hold
        held = (
            {top_disk(position, hold.source): self._held_spot(hold, layout, blend)} if hold else {}
        )
        return self._motion.spots(layout, position, blend, held)

    def _held_spot(self, hold: Hold, layout: TowerLayout, blend: float) -> Spot:
        if hold.grip is Grip.KEYED:
            return PEGS.index(hold.source), layout.clear
        if hold.grip is Grip.CLICKED:
            return max(0, min(layout.spot(hold.pointer)[0], 2)), layout.clear
        kept = 1.0
        if not hold.is_on_disk and hold.pointer != hold.pressed_at:
            kept -= ease(self._reaching.progress(blend))
        (x, y), (across, down) = hold.pointer, hold.offset
        return layout.spot((x + kept * across, y + kept * down))

    def _aimed_move(self, layout: TowerLayout) -> Move | None:
        """What letting go here would try."""
        if not self.hold or self.hold.grip is Grip.KEYED:
            return None
        source, target = self.hold.source, layout.nearest_peg(self.hold.pointer)
        if target == source:
            return None
        return top_move(self._mode.position, source, target)

    def draw(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        layout, position = self.layout(), self._mode.position
        if self._hides_disks:
            art.draw_pegs(canvas, layout, self.rules, keys=self.shows_keys)
            return
        spots, move = self.spots(layout, blend), self._aimed_move(layout)
        rules = self.rules
        is_illegal = move is not None and objection(position, move, rules.roads) is not None
        colour = theme.BAD if is_illegal else theme.GOOD
        if move:
            column = layout.third(move.target).grown(-12, 0)
            column = column.with_height(layout.floor - column.top)
            canvas.panel(column, colour, radius=20, opacity=0.1)
        draw_roads(canvas, layout, rules.roads, self._road_opacity)
        if self.hold:
            del spots[top_disk(position, self.hold.source)]
        draw_under_rules(canvas, layout, rules, position, spots, keys=self.shows_keys)
        if move:
            landing = art.draw_landing(canvas, layout, position, move, colour)
            if is_illegal:
                has_road = rules.roads.lead(move.source, move.target)
                reason = SIZE_REFUSED() if has_road else ROAD_REFUSED()
                draw_tag(canvas, layout.rect, reason, landing.centre, colour)

    @property
    def _road_opacity(self) -> float:
        return 1

    def draw_in_front(self, canvas: Canvas, blend: float) -> None:
        if self.hold:
            layout, disk = self.layout(), top_disk(self._mode.position, self.hold.source)
            art.draw_held_disk(canvas, layout, disk, self.spots(layout, blend)[disk])

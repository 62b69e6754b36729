"""Moving disks by hand, in Towers and in Race: drag, click and click, or key and key."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from math import dist
from typing import NamedTuple

from game.hanoi.play import TowersGame
from game.hanoi.rules import PEGS, Move, Peg, Position, objection, top_disk, top_move
from game.scenes.shared import tower_art as art
from game.scenes.shared.context import Context
from game.scenes.shared.lettering import Message
from game.scenes.shared.screen import Screen
from game.scenes.shared.tower_layout import Spot, TowerLayout, resting_spots
from game.scenes.shared.tower_motion import DROP, LIFT, REFUSAL, TowerMotion, rippled
from game.ui import shapes, theme
from game.ui.canvas import Point, around
from game.ui.keys import Key
from game.ui.sound import Sound, note
from game.words import count

DRAG_STARTS, CLICK_SLIPS = 6, 30  # how far the pointer has gone since the press

PEG_KEYS = {key: peg for number, peg in enumerate(PEGS, 1) for key in (peg, str(number))}
HOW_TO_MOVE = (
    "Drag a disk to another peg. Or click one peg and then another, "
    "or press their keys: A, B, C or 1, 2, 3."
)


def tally(game: TowersGame) -> str:
    """For the window's title."""
    return f"{count(game.disks, 'disk')}, {count(game.played, 'move').replace(',', '')}"


class Grip(Enum):
    PRESSED = auto()  # the button is down, and it may yet be a click or a drag
    DRAGGED = auto()
    CLICKED = auto()
    KEYED = auto()


class Hold(NamedTuple):
    source: Peg
    grip: Grip
    pressed_at: Point = (0, 0)


class HandScreen(Screen, ABC):
    board_keys: tuple[tuple[str, str], ...] = (
        ("A B C, 1 2 3", "Lift a disk from that peg, or put it there"),
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.hold: Hold | None = None
        self.motion = TowerMotion()

    @property
    @abstractmethod
    def position(self) -> Position: ...

    @property
    @abstractmethod
    def layout(self) -> TowerLayout: ...

    @property
    @abstractmethod
    def takes_moves(self) -> bool: ...

    @abstractmethod
    def touched(self) -> None:
        """The player has reached for a board that takes no moves."""

    @abstractmethod
    def commit(self, move: Move) -> None:
        """The player has made a legal move."""

    def tick(self) -> None:
        super().tick()
        self.motion.timer.tick()

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.motion.timer.running

    @property
    def is_dragging(self) -> bool:
        return self.hold is not None and self.hold.grip in (Grip.PRESSED, Grip.DRAGGED)

    def can_take(self, point: Point) -> bool:
        peg = self.layout.peg_at(point)
        return self.takes_moves and peg is not None and (bool(self.hold) or peg in self.position)

    def press(self, point: Point) -> None:
        if peg := self.layout.peg_at(point):
            self._choose(Hold(peg, Grip.PRESSED, point))
        else:
            self.let_go()

    def key(self, key: Key) -> bool:
        if key.name in PEG_KEYS and not key.repeated:
            self._choose(Hold(PEG_KEYS[key.name], Grip.KEYED))
        return key.name in PEG_KEYS

    def move(self, point: Point) -> None:
        hold = self.hold
        if hold and hold.grip is Grip.PRESSED and dist(point, hold.pressed_at) > DRAG_STARTS:
            self.hold = hold._replace(grip=Grip.DRAGGED)
            self.motion.timer.stop()

    def release(self, point: Point) -> None:
        if not self.hold or not self.is_dragging:
            return
        source, target = self.hold.source, self.layout.peg_at(point)
        if target == source and dist(point, self.hold.pressed_at) < CLICK_SLIPS:
            self.hold = self.hold._replace(grip=Grip.CLICKED)
        elif target:
            self._put(self.hold, target)
        else:
            self.let_go()
            self.message = Message(
                "Put back", f"That was off the board, so the disk went back to {source}."
            )

    def right_press(self, point: Point) -> None:
        if not self.is_dragging:
            self.let_go()

    def let_go(self) -> bool:
        hold = self.hold
        if hold:
            self._put(hold, hold.source)
        return hold is not None

    def _choose(self, hold: Hold) -> None:
        if not self.takes_moves:
            self.touched()
        elif self.hold:
            self._put(self.hold, hold.source)
        elif disk := top_disk(self.position, hold.source):
            self.hold, self.message = hold, None
            self.motion.fly(disk, resting_spots(self.position)[disk], self.context.motion(LIFT))
            self.host.play(Sound.LIFT)
        else:
            self.refuse(f"Peg {hold.source} has no disk to move.")

    def _put(self, hold: Hold, target: Peg) -> None:
        move = top_move(self.position, hold.source, target)
        start = self.spots(self.layout, 0)[move.disk]
        self.hold = None
        if target == hold.source:
            self.motion.fly(move.disk, start, self.context.motion(DROP))
        elif reason := objection(self.position, move):
            self.motion.fly(move.disk, start, self.context.motion(REFUSAL), refused=True)
            self.refuse(reason)
        else:
            self.motion.fly(move.disk, start, self.context.motion(DROP))
            self.host.play(note(move.disk))
            self.commit(move)

    def _held_spot(self, hold: Hold, layout: TowerLayout) -> Spot:
        if self.pointer is None or hold.grip is Grip.KEYED:
            return PEGS.index(hold.source), layout.clear
        across, height = layout.spot(self.pointer)
        if hold.grip is Grip.DRAGGED:
            return across, height
        return max(0, min(across, 2)), layout.clear

    def spots(self, layout: TowerLayout, blend: float) -> dict[int, Spot]:
        spots = resting_spots(self.position)
        if self.celebration.running:
            spots = rippled(spots, self.celebration.progress(blend))
        if self.hold:
            spots[top_disk(self.position, self.hold.source)] = self._held_spot(self.hold, layout)
        return self.motion.moved(layout, spots, blend)

    def _aimed_move(self, layout: TowerLayout) -> Move | None:
        """What letting go here would try."""
        if not self.hold or not self.pointer or self.hold.grip is Grip.KEYED:
            return None
        source, target = self.hold.source, layout.peg_at(self.pointer)
        return top_move(self.position, source, target) if target and target != source else None

    def draw_tower(self, blend: float) -> None:
        canvas, layout = self.canvas, self.layout
        spots, move = self.spots(layout, blend), self._aimed_move(layout)
        colour = theme.BAD if move and objection(self.position, move) else theme.GOOD
        if move:
            column = layout.third(move.target).inflate(-12, 0)
            column.height = layout.floor - column.top
            canvas.panel(column, colour, radius=20, opacity=0.1)
        art.draw_pegs(canvas, layout, keys=True)
        if self.hold:
            del spots[top_disk(self.position, self.hold.source)]
        art.draw_disks(canvas, layout, spots)
        if move:
            ghost = art.draw_ghost(canvas, layout, self.position, move, colour)
            if colour == theme.BAD:
                canvas.panel(around(ghost.center, 96, 24), colour, radius=12)
                canvas.label("Too large", ghost.center, 16, theme.INK)

    def draw_held(self, blend: float) -> None:
        if self.hold:
            layout, disk = self.layout, top_disk(self.position, self.hold.source)
            spot = self.spots(layout, blend)[disk]
            shadow = layout.disk_rect(disk, spot).inflate(14, 14).move(0, 10)
            self.canvas.figure(shadow, shapes.shadow, 8)
            art.draw_disk(self.canvas, layout, disk, spot, art.disk_colour(disk))

"""The solver's timeline, with its call stack and its list of moves."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.base.english import count, duration
from game.base.events import Event
from game.hanoi.rules import MOST_DISKS
from game.modes.towers import PLAYED_DISKS
from game.parts.actions import sizes
from game.parts.effects import Sounds
from game.parts.frame import Figure, Frame
from game.parts.host import Host
from game.parts.message import PieceTouched
from game.parts.timeline import Timeline
from game.parts.tower.art import draw_disks, draw_pegs, draw_table
from game.parts.tower.layout import TowerLayout
from game.parts.tower.motion import TowerMotion
from game.requests import OpenPractice
from game.screens.watch.call_stack import CallStack
from game.screens.watch.induction import InductionScreen
from game.screens.watch.move_list import MoveList
from game.ui.actions import Action, Button, Stepper, Style, unless
from game.ui.canvas import Canvas, Point, spanning
from game.ui.scene import ActionTaken, Guide, Scene
from game.ui.widgets import HEIGHT, row

STACK_WIDTH, LIST_WIDTH, GAP = 312, 200, 12


class WatchScreen(Scene):
    guide = Guide(
        "Watch",
        (
            "To move a tower, the solver clears all the smaller disks out of the way, carries the "
            "largest, and brings the smaller ones back on top. To move those, it calls itself.",
            "The call stack shows the calls that are under way, and the step that each is on. "
            "Point at a call to see its disks. Click it to go back to its first move.",
            "Drag the timeline, or scroll and click the list, to go to any move.",
        ),
    )

    def __init__(self, host: Host) -> None:
        self._host = host
        self.playback = host.profile.watch
        self._scrolled_to: int | None = None  # the list follows the solver until it is scrolled
        self.timeline: Timeline = Timeline(
            host, self.playback, lambda: self.frame.body, self.announce
        )
        self.frame: Frame = Frame(host, self.guide.heading, self.timeline.actions, size=self._size)
        self._motion = TowerMotion(host)
        super().__init__(self._motion, self.timeline, self.frame, Sounds(host))

    @property
    def status(self) -> str:
        return f"Watch, {count(self.playback.disks, 'disk')}, move {self.playback.number}"

    def announce(self, events: Iterable[Event]) -> None:
        events = list(events)
        if any(isinstance(event, ActionTaken | PieceTouched) for event in events):
            self._scrolled_to = None
        super().announce(events)

    def _size(self) -> Stepper:
        return sizes(self.playback.disks, range(1, MOST_DISKS + 1), "disk", self.playback.resize)

    def buttons(self) -> list[Button]:
        host, playback = self._host, self.playback
        take_over = partial(host.open, OpenPractice(playback.moment.position))
        refusal = unless(not playback.at_end, "The tower is finished.")
        if not playback.is_playable_by_hand:
            refusal = f"You can take over with up to {PLAYED_DISKS[-1]} disks."
        above = [
            Action("Why it works", ("W",), self._show_proof, "The proof, on the board"),
            Action("Take over", ("T",), take_over, "Go on by hand", refusal),
        ]
        return row(host.canvas, above, self._table) + self._calls() + super().buttons()

    def _calls(self) -> list[Button]:
        buttons = []
        for depth, (call, rect) in enumerate(self.call_stack.rows):
            go = partial(self.playback.stop_at, self.playback.first_move_of(call))
            buttons.append(Button(Action(f"Call {depth}", (), go), rect, Style.CUSTOM))
        return buttons

    def _show_proof(self) -> None:
        self._host.show(InductionScreen(self._host, self.playback.disks))

    def can_take(self, point: Point) -> bool:
        return super().can_take(point) or self.move_list.number_at(point) is not None

    def press(self, point: Point) -> None:
        if number := self.move_list.number_at(point):
            first = self.move_list.first
            self.announce(self.playback.stop_at(number))
            self._scrolled_to = first  # so that a double click's second half hits the same move
        else:
            super().press(point)

    def scroll(self, point: Point, steps: int) -> None:
        if self.move_list.rect.collidepoint(point):
            self._scrolled_to = self.move_list.first + 3 * steps

    @property
    def _table(self) -> FRect:
        stage = self.timeline.above
        stage.width -= STACK_WIDTH + LIST_WIDTH + 2 * GAP + 4
        return stage

    @property
    def call_stack(self) -> CallStack:
        stage = self.timeline.above
        left = stage.right - LIST_WIDTH - GAP - STACK_WIDTH
        return CallStack(FRect(left, stage.top, STACK_WIDTH, stage.height), self.playback)

    @property
    def move_list(self) -> MoveList:
        stage = self.timeline.above
        rect = spanning(stage.right - LIST_WIDTH, stage.top, *stage.bottomright)
        return MoveList(rect, self.playback, self._scrolled_to)

    def _figures(self) -> list[Figure]:
        playback = self.playback
        of_total = f" of {playback.total:,}" if playback.total < 10**7 else ""
        return [
            Figure("MOVE", f"{playback.number:,}{of_total}"),
            Figure("TIME LEFT", duration(playback.seconds_left)),
        ]

    def draw(self, canvas: Canvas, blend: float) -> None:
        table, stack, playback = self._table, self.call_stack, self.playback
        self.frame.draw(canvas, self._figures())
        looks = [self.look(button) for button in self._calls()]
        lit = None
        for (call, _), look in zip(stack.rows, looks, strict=True):
            if look.hovered or look.focused:
                lit = range(1, call.disks + 1)
        below_buttons = spanning(table.left, table.top + HEIGHT + 6, *table.bottomright)
        layout = TowerLayout(below_buttons, playback.disks)
        draw_table(canvas, layout.rect)
        draw_pegs(canvas, layout)
        spots = self._motion.spots(layout, playback.moment.position, blend)
        draw_disks(canvas, layout, spots, lit=lit)
        stack.draw(canvas, looks)
        self.move_list.draw(canvas, self.pointer)
        self.timeline.draw(canvas, ("0", f"{playback.total:,}"), self.pointer, self.frame.message)
        super().draw(canvas, blend)

"""The recursion at work: its tower, its program, its moves and its tree of calls."""

from collections.abc import Iterable
from typing import NamedTuple

from game.base.english import count, duration
from game.base.events import Event
from game.hanoi.rules import is_solved
from game.modes.towers import PLAYED_DISKS
from game.modes.watch import WATCHED_DISKS
from game.parts.actions import sizes
from game.parts.effects import Sounds
from game.parts.frame import Frame, Readout, UprightRows
from game.parts.host import Host
from game.parts.message import PieceTouched
from game.parts.screen import Screen
from game.parts.timeline import Timeline
from game.parts.tower.art import draw_disks, draw_pegs, draw_table
from game.parts.tower.layout import TowerLayout
from game.parts.tower.motion import TowerMotion
from game.places import AtTowers, AtWatch
from game.screens.watch.induction import InductionScreen
from game.screens.watch.move_list import ROW, MoveList
from game.screens.watch.program import draw_program
from game.screens.watch.roles import LABEL_HEIGHT, RoleLabels
from game.screens.watch.tree import CallTree
from game.ui.actions import Action, Button, Stepper, unless
from game.ui.canvas import Canvas
from game.ui.rect import Point, Rect, spanning
from game.ui.scene import ActionTaken, Guide
from game.ui.widgets import HEIGHT
from game.words.instructions import GO_TO_A_CALL
from game.words.watch import narration

LIST_WIDTH, PROGRAM_SHARE, TREE_SHARE, GAP = 216, 0.41, 0.41, 10
UPRIGHT_PROGRAM, UPRIGHT_TREE = 222, 220  # heights


class Panels(NamedTuple):
    table: Rect
    program: Rect
    moves: Rect
    take_over: Rect
    tree: Rect


class WatchScreen(Screen):
    guide = Guide(
        "Watch",
        (
            "To move a tower, the program clears all the smaller disks out of the way, moves the "
            "largest, and brings the smaller ones back on top. To move those, it calls itself.",
            "By move, you see each disk go. By call, you also see each call begin, "
            "reach the base case, and return. The lit line has just run.",
            "In the tree, open calls are bright, finished ones have a tick, and those still to "
            "come are dashed. A dot is a call with no disks.",
            GO_TO_A_CALL,
        ),
    )

    def __init__(self, host: Host) -> None:
        self._host = host
        self.playback = playback = host.profile.watch
        self._scrolled_to: int | None = None  # the list follows the solver until it is scrolled
        self.timeline: Timeline = Timeline(host, playback, lambda: self.frame.body, self.announce)
        self.frame: Frame = Frame(
            host, self.guide.heading, self._actions, size=self._size, upright=UprightRows(buttons=2)
        )
        self.calls = CallTree(playback, lambda: self._panels.tree)
        self._motion, self._roles = TowerMotion(host), RoleLabels(host, playback)
        super().__init__(
            self.calls, self._motion, self._roles, self.timeline, self.frame, Sounds(host)
        )

    @property
    def place(self) -> AtWatch:
        playback = self.playback
        return AtWatch(
            playback.disks,
            playback.moves_made,
            playback.by_call,
            playback.moment.step if playback.is_between_moves else None,
            playback.hides_next,
            mark=playback.mark,
        )

    @property
    def status(self) -> str:
        playback = self.playback
        status = f"Watch, {count(playback.disks, 'disk')}, move {playback.moves_made}"
        return f"{status}, depth {len(playback.moment.stack)}" if playback.by_call else status

    @property
    def message(self) -> str:
        return self.frame.said or self._host.canvas.worded(narration(self.playback.moment))

    def announce(self, events: Iterable[Event]) -> None:
        events = list(events)
        if any(isinstance(event, ActionTaken | PieceTouched) for event in events):
            self._scrolled_to = None
        super().announce(events)

    def _size(self) -> Stepper:
        return sizes(self.playback.disks, WATCHED_DISKS, "disk", self.playback.resize)

    def _actions(self) -> list[Action | Stepper]:
        playback = self.playback
        stepping = "By move" if playback.by_call else "By call"
        hiding = "Show next" if playback.hides_next else "Hide next"
        return [
            *self.timeline.actions(),
            Action(stepping, ("V",), playback.switch_stepping, "Step by move, or by call"),
            Action(hiding, ("X",), playback.switch_hiding, "Hide or show what is next"),
            Action("Why it works", ("W",), self._show_proof, "The proof, on the board"),
        ]

    def buttons(self) -> list[Button]:
        playback = self.playback
        refusal = unless(not is_solved(playback.position), "The tower is finished.")
        if not playback.is_playable_by_hand:
            refusal = f"You can take over with up to {PLAYED_DISKS[-1]} disks."
        take_over = Action("Take over", ("T",), self._take_over, "Go on by hand", refusal)
        return [*super().buttons(), Button(take_over, self._panels.take_over)]

    def _take_over(self) -> None:
        self._host.profile.towers.begin(self.playback.position, helped=True)
        self._host.open(AtTowers())

    def _show_proof(self) -> None:
        self._host.show(InductionScreen(self._host, self.playback.disks))

    def can_take(self, point: Point) -> bool:
        return super().can_take(point) or self.move_list.number_at(point) is not None

    def press(self, point: Point) -> None:
        if number := self.move_list.number_at(point):
            first = self.move_list.first
            self.announce(self.playback.stop_at_move(number))
            self._scrolled_to = first  # so that a double click's second half hits the same move
        else:
            super().press(point)

    def scroll(self, point: Point, steps: int) -> None:
        if self.move_list.rect.holds(point):
            self._scrolled_to = self.move_list.first + 3 * steps

    @property
    def _panels(self) -> Panels:
        stage = self.timeline.above
        is_upright = self._host.canvas.is_upright
        tree_height = UPRIGHT_TREE if is_upright else TREE_SHARE * stage.height
        tree = spanning(stage.left, stage.bottom - tree_height, *stage.bottom_right)
        bottom = tree.top - GAP
        top = bottom - UPRIGHT_PROGRAM if is_upright else stage.top
        take_over = spanning(stage.right - LIST_WIDTH, bottom - HEIGHT, stage.right, bottom)
        moves = spanning(take_over.left, top, stage.right, take_over.top - GAP)
        if is_upright:
            program = spanning(stage.left, top, moves.left - GAP, bottom)
            table = spanning(*stage.top_left, stage.right, top - GAP)
        else:
            left = moves.left - GAP - max(470, PROGRAM_SHARE * stage.width)
            program = spanning(left, top, moves.left - GAP, bottom)
            table = spanning(stage.left, top, program.left - GAP, bottom)
        return Panels(table, program, moves, take_over, tree)

    @property
    def move_list(self) -> MoveList:
        row = HEIGHT if self._host.canvas.for_fingers else ROW
        return MoveList(self._panels.moves, row, self.playback, self._scrolled_to)

    def _readouts(self) -> list[Readout]:
        playback = self.playback
        of_total = f" of {playback.total_moves:,}" if playback.total_moves < 10**7 else ""
        moves = Readout("MOVES MADE", f"{playback.moves_made:,}{of_total}")
        if playback.by_call:
            return [moves, Readout("CALLS OPEN", str(len(playback.moment.stack)))]
        return [moves, Readout("TIME LEFT", duration(playback.seconds_left))]

    def draw(self, canvas: Canvas, blend: float) -> None:
        panels, playback = self._panels, self.playback
        self.frame.draw(canvas, self._readouts())
        pointed = self.calls.draw(canvas, self.look)
        if canvas.by_touch and not playback.playing and playback.moment.stack:
            pointed = playback.moment.stack[-1]  # a finger cannot point without pressing
        self._draw_tower(canvas, panels.table, blend, range(1, pointed.n + 1) if pointed else None)
        draw_program(
            canvas, panels.program, playback.disks, playback.moment, by_call=playback.by_call
        )
        self.move_list.draw(canvas, self.pointer)
        self.timeline.draw(canvas, self.pointer)
        if message := self.frame.message:
            self.timeline.write(canvas, message.text, message.colour)
        else:
            self.timeline.write(canvas, self.message)
        super().draw(canvas, blend)

    def _draw_tower(self, canvas: Canvas, table: Rect, blend: float, lit: range | None) -> None:
        above_labels = spanning(*table.top_left, table.right, table.bottom - LABEL_HEIGHT - 8)
        layout = TowerLayout(above_labels, self.playback.disks)
        draw_table(canvas, table)
        draw_pegs(canvas, layout)
        spots = self._motion.spots(layout, self.playback.position, blend)
        draw_disks(canvas, layout, spots, lit=lit)
        self._roles.draw(canvas, layout)

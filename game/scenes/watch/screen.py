"""The solver's timeline, with its call stack and its list of moves."""

from functools import partial

from pygame import FRect

from game.hanoi.play import MOST_PLAYED_DISKS
from game.hanoi.playback import WATCH_DISKS, Playback
from game.hanoi.rules import MOST_DISKS
from game.hanoi.timeline import Call
from game.request import Place, Request
from game.scenes.shared.context import Context
from game.scenes.shared.screen import sizes
from game.scenes.shared.timeline_screen import TimelineScreen
from game.scenes.shared.tower_art import draw_disks, draw_pegs
from game.scenes.shared.tower_layout import TowerLayout
from game.scenes.watch.call_stack import CallStack
from game.scenes.watch.move_list import MoveList
from game.scenes.watch.proof import Proof
from game.ui.actions import Action, Button, Stepper, Style, unless
from game.ui.canvas import Point, spanning
from game.ui.sound import Sound
from game.ui.widgets import HEIGHT, row
from game.words import count, duration

STACK_WIDTH, LIST_WIDTH, GAP = 312, 200, 12


class Watch(TimelineScreen):
    heading = "Watch"
    rules = (
        "To move a tower, the solver clears all the smaller disks out of the way, carries the "
        "largest, and brings the smaller ones back on top. To move those, it calls itself.",
        "The call stack shows the calls that are under way, and the step that each is on. "
        "Point at a call to see its disks. Click it to go back to its first move.",
        "Drag the timeline, or scroll and click the list, to go to any move.",
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context, Playback(WATCH_DISKS))
        self.playback.playing = True
        self._scrolled_to: int | None = None  # the list follows the solver until it is scrolled

    def enter(self, request: Request) -> None:
        if request.tower:
            self._resize(len(request.tower))
            self.playback.playing = False
            self.playback.seek(request.move)

    @property
    def status(self) -> str:
        return f"Watch, {count(self.playback.disks, 'disk')}, move {self.playback.number}"

    def size_stepper(self) -> Stepper:
        return sizes(self.playback.disks, range(1, MOST_DISKS + 1), "disk", self._resize)

    def _resize(self, disks: int) -> None:
        self.seek(0)
        self.motion.timer.stop()
        playing, self.playback = self.playback.playing, Playback(disks, speed=self.playback.speed)
        self.playback.playing = playing

    def seek(self, number: int) -> None:
        self._scrolled_to = None
        super().seek(number)

    def finished(self) -> None:
        self.host.play(Sound.WIN)

    def board_buttons(self) -> list[Button]:
        playback = self.playback
        here = Request(Place.TOWERS, playback.moment.position, helped=True)
        refusal = unless(not playback.at_end, "The tower is finished.")
        if playback.disks > MOST_PLAYED_DISKS:
            refusal = f"You can take over with up to {MOST_PLAYED_DISKS} disks."
        above = [
            Action("Why it works", ("W",), self._show_proof, "The proof, on the board"),
            Action("Take over", ("T",), lambda: self.host.open(here), "Go on by hand", refusal),
        ]
        calls = [
            Button(
                Action(f"Call {depth}", (), partial(self._go_to_start_of, call)), rect, Style.CUSTOM
            )
            for depth, (call, rect) in enumerate(self.call_stack.rows)
        ]
        return row(self.canvas, above, self._board) + calls

    def _show_proof(self) -> None:
        self.host.show(Proof(self.context, self.playback.disks))

    def _go_to_start_of(self, call: Call) -> None:
        # A call on n disks makes 2^n - 1 moves, and begins just after a multiple of 2^n.
        self.stop_at(self.playback.number - self.playback.number % (1 << call.disks) + 1)

    def can_take(self, point: Point) -> bool:
        return super().can_take(point) or self.move_list.number_at(point) is not None

    def press(self, point: Point) -> None:
        if number := self.move_list.number_at(point):
            first = self.move_list.first
            self.stop_at(number)
            self._scrolled_to = first  # so that a double click's second half hits the same move
        else:
            super().press(point)

    def scroll(self, point: Point, steps: int) -> None:
        if self.move_list.rect.collidepoint(point):
            self._scrolled_to = self.move_list.first + 3 * steps

    @property
    def _board(self) -> FRect:
        stage = self.stage
        stage.width -= STACK_WIDTH + LIST_WIDTH + 2 * GAP + 4
        return stage

    @property
    def call_stack(self) -> CallStack:
        stage = self.stage
        rect = FRect(
            stage.right - LIST_WIDTH - GAP - STACK_WIDTH, stage.top, STACK_WIDTH, stage.height
        )
        return CallStack(rect, self.playback)

    @property
    def move_list(self) -> MoveList:
        stage = self.stage
        return MoveList(
            spanning(stage.right - LIST_WIDTH, stage.top, *stage.bottomright),
            self.playback,
            self._scrolled_to,
        )

    def timeline_ends(self) -> tuple[str, str]:
        return "0", f"{self.playback.total:,}"

    def figures(self) -> list[tuple[str, str]]:
        playback = self.playback
        of_total = f" of {playback.total:,}" if playback.total < 10**7 else ""
        return [
            ("MOVE", f"{playback.number:,}{of_total}"),
            ("TIME LEFT", duration(playback.seconds_left)),
        ]

    def draw_board(self, blend: float) -> None:
        board, stack = self._board, self.call_stack
        looks = [
            self.look(button) for button in self.board_buttons() if button.style is Style.CUSTOM
        ]
        pointed = [
            call
            for (call, _), look in zip(stack.rows, looks, strict=True)
            if look.hovered or look.focused
        ]
        layout = TowerLayout(
            spanning(board.left, board.top + HEIGHT + 6, *board.bottomright), self.playback.disks
        )
        draw_pegs(self.canvas, layout)
        lit = range(1, pointed[0].disks + 1) if pointed else None
        draw_disks(self.canvas, layout, self.disk_spots(layout, blend), lit=lit)
        stack.draw(self.canvas, looks)
        self.move_list.draw(self.canvas, self.pointer)
        self.draw_timeline()

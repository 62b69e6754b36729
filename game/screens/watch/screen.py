"""The recursion at work: its tower, its program, its moves and its tree of calls."""

from functools import partial
from itertools import accumulate

from msgspec.structs import replace

from game.base.language import Phrase, numeral, sentence
from game.base.typeface import Weight
from game.hanoi.rules import apply, classic, is_solved
from game.modes.towers import PLAYED_DISKS
from game.modes.watch import WATCHED_DISKS
from game.parts.actions import map_switch, sizes
from game.parts.effects import Sounds
from game.parts.frame import Frame, Readout, table
from game.parts.host import Host, Screen
from game.parts.timeline import Timeline
from game.parts.tower.art import disk_colour, draw_disks, draw_pegs
from game.parts.tower.layout import TowerLayout
from game.parts.tower.map import Chart, TowerMap, Walk
from game.parts.tower.motion import TowerMotion
from game.places import AtLegend, AtTowers, AtWatch
from game.screens.watch.induction import InductionScreen
from game.screens.watch.move_list import MoveList
from game.screens.watch.program import program_panel
from game.screens.watch.roles import LABEL_HEIGHT, RoleLabels
from game.screens.watch.tree import CallTree
from game.ui import theme
from game.ui.actions import Action, two_way, unless
from game.ui.canvas import Align, Canvas
from game.ui.rect import Point, Rect
from game.ui.scene import Guide
from game.ui.tree import Announced, Beside, Column, Control, Live, Node, Row, Scroll, Stepper, Words
from game.words import figures, spoken
from game.words.figures import duration
from game.words.instructions import GO_TO_A_CALL
from game.words.watch import call_name, narration

LIST_WIDTH = 216


class WatchScreen(Screen):
    guide = Guide(
        Phrase("Watch"),
        (
            Phrase(
                "To move a tower, the program clears all the smaller disks out of the way, moves "
                "the largest, and brings the smaller ones back on top. To move those, it calls "
                "itself."
            ),
            Phrase(
                "By move, you see each disk go. By call, you also see each call begin, "
                "reach the base case, and return. The lit line has just run."
            ),
            Phrase(
                "In the tree, open calls are bright, finished ones have a tick, and those still to "
                "come are dashed. A dot is a call with no disks."
            ),
            Phrase(
                "On the map, each dot is a position, and each open call lights its own triangle."
            ),
            GO_TO_A_CALL,
        ),
    )

    def __init__(self, host: Host) -> None:
        self._host = host
        self.playback = playback = host.profile.watch
        self.timeline, self.frame = Timeline(host, playback, self.announce), Frame(host)
        self.calls = CallTree(host.canvas, playback, lambda: self.looks)
        self.move_list = MoveList(playback, lambda: self.looks)
        self._motion, self._roles = TowerMotion(host), RoleLabels(host, playback)
        self.map = TowerMap(self._chart)
        super().__init__(
            self.calls,
            self.map,
            self.move_list,
            self._motion,
            self._roles,
            self.timeline,
            self.frame,
            Sounds(host),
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
            playback.wants_map,
            mark=playback.mark,
        )

    @property
    def status(self) -> str:
        playback = self.playback
        whole = Phrase("Watch, {disks}, move {number}")
        if playback.by_call:
            whole = Phrase("Watch, {disks}, move {number}, depth {depth}")
        disks, depth = figures.disks(playback.disks), len(playback.moment.stack)
        return whole(disks=disks, number=str(playback.moves_made), depth=depth)

    def _size(self) -> Stepper:
        return sizes(self.playback.disks, WATCHED_DISKS, figures.DISKS, self.playback.resize)

    def _actions(self) -> list[Action | Stepper]:
        playback = self.playback
        stepping = sentence("By call"), sentence("By move")
        about_stepping = sentence("Step by move, or by call")
        hiding = sentence("Hide next"), sentence("Show next")
        about_hiding = sentence("Hide or show what is next")
        return [
            *self.timeline.actions(),
            two_way(
                stepping, "V", playback.switch_stepping, about_stepping, is_on=playback.by_call
            ),
            two_way(hiding, "X", playback.switch_hiding, about_hiding, is_on=playback.hides_next),
            Action(
                sentence("Why it works"),
                ("W",),
                self._show_proof,
                sentence("The proof, on the board"),
            ),
        ]

    def _take_over_action(self) -> Action:
        playback = self.playback
        refusal = unless(not is_solved(playback.position), sentence("The tower is finished."))
        if not playback.is_playable_by_hand:
            refusal = sentence("You can take over with up to {most} disks.", most=PLAYED_DISKS[-1])
        return Action(
            sentence("Take over"), ("T",), self._take_over, sentence("Go on by hand"), refusal
        )

    def _take_over(self) -> None:
        self._host.profile.towers.begin(self.playback.position, helped=True)
        self._host.open(AtTowers())

    def _show_proof(self) -> None:
        self._host.show(InductionScreen(self._host, self.playback.disks))

    def _chart(self) -> Chart | None:
        playback = self.playback
        if not playback.shows_map:
            return None
        made = playback.moves_from(1, playback.moves_made)
        trail = tuple(accumulate(made, apply, initial=classic(playback.disks)))
        calls = [call for call in playback.moment.stack if call.n > 0]
        notes = tuple((call_name(call), disk_colour(call.n)) for call in calls)
        return Chart((Walk(trail, theme.WHITE),), lit=tuple(call.n for call in calls), notes=notes)

    def scroll(self, point: Point, steps: int) -> bool:
        is_on_the_list = self.move_list.rect.holds(point)
        if is_on_the_list:
            self.move_list.scroll(steps)
        return is_on_the_list

    def _readouts(self) -> list[Readout]:
        playback = self.playback
        made, total = playback.moves_made, playback.total_moves
        moves = Readout(
            sentence("Moves made"), figures.out_of(made, total) if total < 10**7 else numeral(made)
        )
        if playback.by_call:
            return [moves, Readout(sentence("Calls open"), str(len(playback.moment.stack)))]
        return [moves, Readout(sentence("Time left"), duration(playback.seconds_left))]

    def tree(self) -> Node:
        canvas, playback = self._host.canvas, self.playback
        tower = table(Live(self._draw_tower, (220, 190), self._described))
        program = program_panel(
            playback.disks, playback.moment, 16 if canvas.is_small else 21, by_call=playback.by_call
        )
        moves = Column([self.move_list.node(), Control(self._take_over_action())])
        calls, listed = self.calls.node(), replace(moves, width=LIST_WIDTH)
        panels: list[Node]
        if canvas.is_wide and playback.shows_map:  # a triangle needs the whole height
            left = Column([tower, program], 10, grow=1)
            panels = [Row([left, replace(self.map.node(), grow=1.2), listed], 10, grow=1)]
        elif canvas.is_wide:
            top = Row([tower, replace(program, grow=1), listed], 10, grow=1.45)
            panels = [top, replace(calls, grow=1)]
        else:
            second, third = (
                (self.map.node(200), program) if playback.shows_map else (program, calls)
            )
            panels = [
                Beside([tower, replace(second, grow=1.1)], 540, 6, grow=1.45),
                Beside([replace(third, grow=3), replace(moves, grow=1)], 700, 6, grow=1),
            ]
        body = Column(
            [
                Scroll(Column(panels, 6 if canvas.is_small else 10), "watch", grow=1),
                self.timeline.node(self._caption()),
            ],
            6,
        )
        to_map = map_switch(playback.disks, playback.switch_map, is_showing=playback.shows_map)
        legend = Action(
            sentence("The legend"),
            ("L",),
            partial(self._host.open, AtLegend()),
            sentence("The monks and their 64 disks"),
        )
        return self.frame.around(
            sentence("Watch"),
            body,
            self._actions(),
            figures=self._readouts(),
            extras=[self._size(), to_map, legend],
        )

    def _caption(self) -> Node:
        message, playback = self.frame.message, self.playback
        text = message.text if message else self._host.canvas.worded(narration(playback.moment))
        words = Words(
            text, 21, message.colour if message else theme.TEXT, Weight.SEMIBOLD, Align.CENTRE, 1.15
        )
        return words if playback.playing else Announced(words)

    def _described(self) -> str:
        return spoken.tower(self.playback.position)

    def _draw_tower(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        playback = self.playback
        pointed = None if playback.shows_map else self.calls.pointed_at
        if canvas.by_touch and not playback.playing and playback.moment.stack:
            pointed = playback.moment.stack[-1]  # a finger cannot point without pressing
        layout = TowerLayout(rect.with_height(rect.height - LABEL_HEIGHT - 4), playback.disks)
        draw_pegs(canvas, layout)
        spots = self._motion.spots(layout, playback.position, blend)
        draw_disks(canvas, layout, spots, lit=range(1, pointed.n + 1) if pointed else None)
        self._roles.draw(canvas, layout)

"""A climb, from the foot of the temple to its last floor."""

from collections.abc import Hashable, Iterable

from msgspec.structs import replace

from game.base.events import Event
from game.base.typeface import Weight
from game.modes.climb.events import GatePassedBy, LampLost, TopReached
from game.modes.climb.standing import ClimbStage
from game.modes.climb.temple import FLOORS, rival_on
from game.modes.contest import Mood
from game.modes.events import Replaced
from game.modes.race import LONGEST_HICCUP
from game.modes.rivals import Rival
from game.parts.effects import Confetti, Sounds
from game.parts.faces import is_blinking
from game.parts.frame import Frame, beside, gutter, table
from game.parts.host import Host
from game.parts.message import Message, slot
from game.parts.rings.board import RingsBoard
from game.parts.rival import RivalView, draw_rival
from game.parts.screen import Screen
from game.parts.temple import skies_of
from game.parts.tower.art import draw_pegs
from game.parts.tower.board import PEG_KEYS, TOWER_KEYS, TowerBoard
from game.parts.tower.layout import TowerLayout
from game.parts.track import Track, with_countdown
from game.places import AtClimb
from game.screens.climb.gauges import Gauges
from game.screens.climb.lines import floor_line, gate_example, news_line
from game.screens.climb.rule_card import RuleCard
from game.screens.climb.sounds import climb_sound
from game.screens.climb.sparks import Banner, RisingPoints, TempleLights
from game.screens.climb.waiting import ABOUT_SPACE, WaitingCard
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Align, Canvas
from game.ui.keys import Key
from game.ui.part import Part
from game.ui.rect import Point, Rect
from game.ui.scene import Guide
from game.ui.tree import (
    GAP,
    Announced,
    Column,
    Drawing,
    Gap,
    Live,
    Node,
    Pane,
    Row,
    Scroll,
    Words,
    controls,
)
from game.ui.widgets import HEIGHT
from game.words import climb as words
from game.words import instructions
from game.words.rivals import line

ROOM_FOR_THE_TEMPLE = 1000


class ClimbScreen(Screen):
    is_timed = True
    guide = Guide(
        "The Climb",
        words.CLIMB_RULES,
        (
            *TOWER_KEYS,
            ("1 to 9", "At a gate, fill the selected area"),
            ("N", "Walk on past a gate"),
            ("R", "In a pause, begin a new climb"),
        ),
    )

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self.mode = mode = host.profile.climb
        self.frame = Frame(host)
        self._tower = TowerBoard(host, mode, self.announce, self._touched)
        self._waiting = WaitingCard(host, self.announce)
        self._rival = RivalView(host, lambda: mode.climb.contest)
        self._track = Track(host, lambda: mode.climb.contest)
        self._gauges, self._banner = Gauges(host, mode), Banner(mode)
        self._points = RisingPoints(host, mode, self._tower.layout)
        self._temple, self._rule_card = TempleLights(host, mode), RuleCard(host)
        self._effects = Sounds(host, climb_sound), Confetti(host, on=TopReached)
        self._take_up_board()

    def _take_up_board(self) -> None:
        climb = self._climb = self.mode.climb
        self._gate: RingsBoard | None = None
        if gate := climb.gate:
            self._tower.let_go()
            self._gate = RingsBoard(self._host, lambda: gate, self.mode.place, self.announce)
        watchers = self._rival, self._track, self._gauges, self._banner, self._points, self._temple
        boards = [self._tower, self._gate] if self._gate else [self._tower]
        self.parts = (
            *boards,
            self._rule_card,
            self.frame,
            *watchers,
            *self._effects,
        )
        self.guide = self.guide._replace(rules=words.help_for(climb.standing))

    def announce(self, events: Iterable[Event]) -> None:
        for event in events:
            super().announce([event])
            if isinstance(event, Replaced):
                self._take_up_board()
            elif isinstance(event, LampLost | GatePassedBy):
                self.let_go()

    def catch_up(self) -> None:
        if self._climb is not self.mode.climb:
            self.announce([Replaced()])

    @property
    def place(self) -> AtClimb:
        return AtClimb(self.mode.standing.code, mark=self.mode.standing.id)

    @property
    def status(self) -> str:
        return words.climb_status(self.mode)

    @property
    def skies(self) -> theme.Skies:
        return skies_of(high=self.mode.standing.is_high)

    @property
    def dawn(self) -> float:
        return self.mode.standing.floors_won / len(FLOORS)

    # Actions

    def _actions(self) -> list[Action]:
        mode = self.mode
        if not mode.standing.is_under_way:
            return []
        if mode.is_paused:
            return [
                Action("Go on", ("Space",), mode.go_on, ABOUT_SPACE, primary=True, deliberate=True)
            ]
        if mode.new_rule:
            return [Action("I'm ready", ("Space",), mode.meet_rule, primary=True, deliberate=True)]
        pause = Action("Pause", ("Space",), mode.pause, ABOUT_SPACE, deliberate=True)
        walk_on = Action("Walk on", ("N",), mode.walk_on, deliberate=True)
        if mode.shows_gate_example:
            return [
                walk_on,
                Action("Try the gate", ("Space",), mode.enter_gate, primary=True, deliberate=True),
            ]
        if mode.takes_numbers:
            return [walk_on, pause]
        return [pause]

    def shortcuts(self) -> list[Action]:
        return self._waiting.ways_back()

    # Play

    @property
    def _hand(self) -> Part:
        """What the player's hand is on. After a gate it reaches for the tower that comes next."""
        return self._gate if self._gate and self.mode.takes_numbers else self._tower

    def key(self, key: Key) -> bool:
        if (key.name in PEG_KEYS or key.name.isdigit()) and not key.repeated:
            self.mode.climb.touch()
        if key.name.isdigit() and self.mode.shows_gate_example:
            self.announce(self._touched())
            return True
        is_used = self._hand.key(key)
        if is_used:
            self.focused = None
        return is_used

    def press(self, point: Point) -> None:
        self.mode.climb.touch()
        self._hand.press(point)

    def move(self, point: Point) -> None:
        self._hand.move(point)

    def release(self, point: Point) -> None:
        self._hand.release(point)

    def _touched(self) -> list[Event]:
        if self.mode.shows_a_card:
            advice = (
                instructions.MEET_THE_RULE if self.mode.new_rule else instructions.ENTER_THE_GATE
            )
            return [Message("", self._host.canvas.worded(advice))]
        if self.mode.is_running:
            return []  # the countdown or the news says why
        advice = instructions.GO_ON_FIRST if self.mode.is_paused else instructions.START_FIRST
        return [Message("", self._host.canvas.worded(advice))]

    def tick(self) -> None:
        self.mode.today = self._host.today()
        if self.mode.is_paused:
            return
        super().tick()
        self.announce(self.mode.tick())
        if self.mode.shows_result:
            self._host.open_instead(self.place)

    @property
    def is_moving(self) -> bool:
        is_timed = self.mode.is_running and not self.mode.shows_gate_example
        return is_timed or (not self.mode.is_paused and super().is_moving)

    @property
    def pulse(self) -> Hashable:
        return not self.mode.is_paused and is_blinking(self._host.now)

    def stall(self, ticks: int) -> None:
        if self.mode.clock_runs or ticks > LONGEST_HICCUP:
            self.suspend()

    def suspend(self) -> None:
        super().suspend()
        self.mode.pause()

    # The tree

    def tree(self) -> Node:
        canvas, gauges = self._host.canvas, self._gauges
        gap, has_track = (
            gutter(canvas),
            self.mode.climb.contest is not None and not self.mode.is_paused,
        )
        track = self._track.node() if has_track else Gap(height=HEIGHT)
        gauge = Row([gauges.gauge(), gauges.lamps()]) if canvas.is_small else Row([gauges.gauge()])
        figures = [gauges.score()] if canvas.is_small else [gauges.score(), gauges.lamps()]
        board, rival, actions = self._board(), self._rival_node(), self._actions()
        if canvas.is_short:
            side = Column(
                [
                    gauge,
                    replace(rival or self._idle_rival(), grow=1),
                    None if self._is_at_a_gate else track,
                ],
                4,
            )
            if self._gate and self._is_at_a_gate and not self._is_gate_unseen:
                side = Column(
                    [gauge, Pane(Scroll(Column(self._gate_advice(), align=0.5), "advice"), grow=1)],
                    4,
                )
            body = beside(canvas, board, side)
        elif canvas.is_upright:
            above = (
                [replace(rival, height=0.16 * canvas.height), track]
                if rival and self._has_room_for_the_rival
                else []
            )
            body = Column([gauge, *above, board], gap)
        else:
            side_by_side = Row(
                [board, replace(rival, width=max(200, 0.22 * canvas.width)) if rival else None],
                gap,
                grow=1,
            )
            buttons = Row(controls(actions))
            column = Column(
                [gauge, side_by_side, Row([Column([track], grow=1), buttons])], GAP, grow=1
            )
            temple = Live(self._temple.draw, width=0.15 * canvas.width)
            body, actions = (
                Row([temple if canvas.width >= ROOM_FOR_THE_TEMPLE else None, column], gap),
                [],
            )
        return self.frame.around(words.heading_of(self.mode.climb), body, actions, figures=figures)

    @property
    def _is_at_a_gate(self) -> bool:
        return self.mode.climb.gate is not None and not self.mode.is_paused

    @property
    def _has_room_for_the_rival(self) -> bool:
        """On a phone, a card needs all the room that there is."""
        is_a_card = self.mode.shows_a_card or not self.mode.is_running
        return not (is_a_card and self._host.canvas.is_small)

    @property
    def _is_gate_unseen(self) -> bool:
        """The example is showing, or the player has walked on from it."""
        gate = self.mode.climb.gate
        return (
            gate is not None and not self.mode.takes_numbers and gate.ticks == 0 and not gate.solved
        )

    def _board(self) -> Node:
        mode, canvas, message, news = (
            self.mode,
            self._host.canvas,
            self.frame.message,
            self._banner.news,
        )
        if not mode.is_running:
            return self._waiting.node(message)
        advice = self._news_or_message()
        if mode.new_rule:
            return self._rule_card.node(mode.new_rule, advice)
        if self._is_gate_unseen:
            return gate_example(canvas, advice)
        if self._gate:
            under = (
                None
                if canvas.is_short
                else Pane(slot(canvas, *self._gate_advice(), tall=True), pad=(12, 0))
            )
            return Column([self._gate.node(), under], 6, grow=1)
        is_counting = mode.standing.stage is ClimbStage.COUNTDOWN
        tower = self._tower.node(hides_disks=mode.climb.contest is None)
        above = advice or floor_line(canvas, mode.standing)
        content = [
            Pane(slot(canvas, *above, tall=True), None, None, (8, 0)),
            with_countdown(tower, mode.standing.wait if is_counting else 0),
        ]
        return table(Column(content, 0), theme.BAD if news and not news.is_good else theme.BUTTON)

    def _gate_advice(self) -> list[Node]:
        advice = words.gate_advice(self.mode.climb, by_touch=self._host.canvas.by_touch)
        usual = Announced(Words(advice, 21, weight=Weight.SEMIBOLD, align=Align.CENTRE))
        return self._news_or_message() or [usual]

    def _news_or_message(self) -> list[Node]:
        if self._banner.news:
            return news_line(self._banner.news)
        message = self.frame.message
        return (
            [Words(message.text, 21, message.colour, align=Align.CENTRE, leading=1.2)]
            if message
            else []
        )

    def _rival_node(self) -> Node | None:
        """A gate and a pause take its place."""
        mode = self.mode
        if mode.is_paused or self._gate:
            return None
        return (
            self._rival.node() if mode.climb.contest and not mode.new_rule else self._idle_rival()
        )

    def _idle_rival(self) -> Node:
        standing, flavour = self.mode.standing, self.mode.climb.flavour + 1
        rival, is_paused = rival_on(standing.floor), self.mode.is_paused
        hello = "" if is_paused else line(rival, Mood.CALM, flavour, keeps_a_rule=standing.is_high)
        return Drawing(
            _draw_idle_rival, (rival, hello, is_blinking(self._host.now) and not is_paused)
        )


def _draw_idle_rival(canvas: Canvas, panel: Rect, rival: Rival, speech: str, blinks: bool) -> None:
    room = draw_rival(canvas, panel, rival, Mood.CALM, speech, blinks)
    draw_pegs(canvas, TowerLayout(room, FLOORS[0].disks, labelled=False))

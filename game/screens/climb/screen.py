"""A climb, from the foot of the temple to its last floor."""

from collections.abc import Hashable, Iterable

from msgspec.structs import replace

from game.base.events import Event
from game.base.language import Phrase, sentence
from game.base.typeface import Weight
from game.hanoi.house import Rules
from game.hanoi.map import Trail
from game.modes.climb.events import GatePassedBy, LampLost, TopReached
from game.modes.climb.mode import ClimbMode
from game.modes.climb.temple import FLOORS
from game.modes.events import Replaced
from game.parts.contest_screen import ContestScreen
from game.parts.effects import Confetti, Sounds
from game.parts.faces import is_blinking
from game.parts.frame import Frame, table
from game.parts.host import Host
from game.parts.message import Message, slot
from game.parts.rings.board import RingsBoard
from game.parts.rival import RivalView
from game.parts.temple import skies_of
from game.parts.tower.board import PEG_KEYS, TOWER_KEYS, TowerBoard
from game.parts.tower.map import against_a_rival, still_map
from game.parts.track import RivalTrack, with_countdown
from game.places import AtClimb
from game.screens.climb.arrangement import Pieces, arranged, has_own_buttons
from game.screens.climb.gate import empty_gate, gate_board, gate_example
from game.screens.climb.gauges import Gauges
from game.screens.climb.lines import floor_line, news_line
from game.screens.climb.rule_card import RuleCard
from game.screens.climb.sounds import climb_sound
from game.screens.climb.sparks import Banner, RisingPoints, TempleLights
from game.screens.climb.waiting import WaitingCard, idle_rival
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Align
from game.ui.keys import Key
from game.ui.part import Part
from game.ui.rect import Point
from game.ui.scene import Guide
from game.ui.tree import (
    Announced,
    Column,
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
from game.words import instructions, spoken


class ClimbScreen(ContestScreen[ClimbMode]):
    guide = Guide(
        Phrase("The Climb"),
        words.CLIMB_RULES,
        (
            *TOWER_KEYS,
            (Phrase("1 to 9"), Phrase("At a gate, fill the selected area")),
            ("N", Phrase("Walk on past a gate")),
            ("R", Phrase("In a pause, begin a new climb")),
        ),
    )

    def __init__(self, host: Host) -> None:
        super().__init__(host, mode := host.profile.climb)
        self.frame = Frame(host)
        self._tower = TowerBoard(host, mode, self.announce, self._touched)
        self._waiting = WaitingCard(host, self.announce)
        self._rival = RivalView(host, lambda: mode.climb.contest)
        self._track = RivalTrack(host, lambda: mode.climb.contest)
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
        self.guide = replace(self.guide, rules=words.help_for(climb.standing))

    def announce(self, events: Iterable[Event]) -> None:
        for event in events:
            super().announce([event])
            if isinstance(event, Replaced):
                self._take_up_board()
                if self.mode.takes_moves:
                    self._host.say(spoken.floor(self.mode.standing.floor, self.mode.position))
            elif isinstance(event, LampLost | GatePassedBy):
                self.let_go()

    def catch_up(self) -> None:
        if self._climb is not self.mode.climb:
            self.announce([Replaced()])

    @property
    def place(self) -> AtClimb:
        return self._waiting.here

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
        if mode.new_rule:
            return [
                Action(
                    sentence("I'm ready"), ("Space",), mode.meet_rule, primary=True, deliberate=True
                )
            ]
        walk_on = Action(sentence("Walk on"), ("N",), mode.walk_on, deliberate=True)
        if mode.shows_gate_example:
            return [
                walk_on,
                Action(
                    sentence("Try the gate"),
                    ("Space",),
                    mode.enter_gate,
                    primary=True,
                    deliberate=True,
                ),
            ]
        return [walk_on, self._pause_or_go_on()] if mode.takes_numbers else [self._pause_or_go_on()]

    def shortcuts(self) -> list[Action]:
        in_a_pause = [self._waiting.enter_code()] if self.mode.is_paused else []
        return [*in_a_pause, *self._waiting.ways_back()]

    # Play

    @property
    def _hand(self) -> Part:
        """What the player's hand is on. After a gate it reaches for the tower that comes next."""
        return self._gate if self._gate and self.mode.takes_numbers else self._tower

    def key(self, key: Key) -> bool:
        if (key.name in PEG_KEYS or key.name.isdigit()) and not key.repeated:
            self.mode.touch()
        if key.name.isdigit() and self.mode.shows_gate_example:
            self.announce(self._touched())
            return True
        return self.give_key(key, [self._hand])

    def press(self, point: Point) -> None:
        self.mode.touch()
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
        if not self.mode.has_begun:
            return [Message("", self._host.canvas.worded(instructions.START_FIRST))]
        return super()._touched()

    def tick(self) -> None:
        self.mode.today = self._host.today()
        super().tick()
        if self.mode.shows_result:
            self._host.open_instead(self.place)

    @property
    def is_moving(self) -> bool:
        return self.mode.new_rule is not None or super().is_moving

    @property
    def pulse(self) -> Hashable:
        return not self.mode.is_paused and is_blinking(self._host.now)

    # The tree

    def tree(self) -> Node:
        return self._around(self._board(), self._side())

    def coming(self) -> list[Node]:
        """A gate's rings and the face after it are slow to paint. So is a lost floor's map."""
        mode, canvas = self.mode, self._host.canvas
        if mode.takes_moves and (contest := mode.climb.contest):
            return [self._around(Gap(), self._map(((contest.start,),) * 2, contest.rules))]
        if not (gate := mode.climb.coming_gate) or mode.is_paused:
            return []
        boards = [gate_board(canvas, empty_gate(gate.rings), [])]
        if not mode.records.has_met_a_gate:
            boards.append(gate_example(canvas, []))
        next_rival = self._around(Gap(), idle_rival(mode, blinks=False))
        return [*(self._around(board, None) for board in boards), next_rival]

    def _around(self, board: Node, side: Node | None) -> Node:
        mode, canvas, gauges = self.mode, self._host.canvas, self._gauges
        track: Node | None = None if self._gate and canvas.is_short else Gap(height=HEIGHT)
        if mode.climb.contest and not mode.is_paused:
            track = self._track.node()
        gauge = Row([gauges.gauge(), gauges.lamps() if canvas.is_small else None])
        figures = [gauges.score()] if canvas.is_small else [gauges.score(), gauges.lamps()]
        actions = self._actions()
        pieces = Pieces(board, side, track, gauge, Live(self._temple.draw), controls(actions))
        return self.frame.around(
            words.heading_of(mode.climb),
            arranged(canvas, pieces),
            [] if has_own_buttons(canvas) else actions,
            figures=figures,
        )

    @property
    def _is_gate_unseen(self) -> bool:
        """The example is showing, or the player has walked on from it."""
        gate = self.mode.climb.gate
        return (
            gate is not None and not self.mode.takes_numbers and gate.ticks == 0 and not gate.solved
        )

    def _board(self) -> Node:
        mode, canvas, news = self.mode, self._host.canvas, self._banner.news
        if not mode.is_running:
            return self._waiting.node(self.frame.message)
        advice = self._news_or_message()
        if mode.new_rule:
            return self._rule_card.node(mode.new_rule, advice)
        if self._is_gate_unseen:
            return gate_example(canvas, advice)
        if self._gate:
            return gate_board(canvas, self._gate.node(), self._gate_advice())
        tower = self._tower.node(hides_disks=mode.climb.contest is None)
        above = advice or floor_line(canvas, mode.standing)
        content = [
            Pane(slot(canvas, *above, tall=True), None, None, (8, 0)),
            with_countdown(tower, 0 if mode.standing.own_pace else mode.countdown),
        ]
        return table(Column(content, 0), theme.BAD if news and not news.is_good else theme.BUTTON)

    def _gate_advice(self) -> list[Node]:
        advice = words.gate_advice(self.mode.climb, by_touch=self._host.canvas.by_touch)
        usual = Announced(Words(advice, 21, weight=Weight.SEMIBOLD, align=Align.CENTRE))
        return self._news_or_message() or [usual]

    def _news_or_message(self) -> list[Node]:
        if self._banner.news:
            return news_line(self._banner.news)
        if message := self.frame.message:
            said = Words(message.text, 21, message.colour, align=Align.CENTRE, leading=1.2)
            return [Announced(said, is_aside=True)]
        return []

    def _side(self) -> Node | None:
        """A gate, a pause, or a card on an upright phone takes the rival's room."""
        mode, canvas = self.mode, self._host.canvas
        if canvas.is_short and self._gate and not mode.is_paused and not self._is_gate_unseen:
            return Pane(Scroll(Column(self._gate_advice(), align=0.5), "advice"))
        is_a_card = mode.shows_a_card or not mode.is_running
        is_crowded = is_a_card and canvas.is_small and canvas.is_upright
        if not canvas.is_short and (mode.is_paused or self._gate or is_crowded):
            return None
        if (contest := mode.climb.contest) and contest.is_lost and not mode.is_paused:
            return self._map(contest.trails, contest.rules)
        if mode.climb.contest and not mode.is_paused and not mode.new_rule:
            return self._rival.node()
        return idle_rival(mode, blinks=is_blinking(self._host.now))

    def _map(self, trails: tuple[Trail, Trail], rules: Rules) -> Node:
        canvas = self._host.canvas
        has_room = not canvas.is_small and not canvas.is_upright
        rival = replace(self._rival.node(), height=150) if has_room else None
        return Column([rival, table(still_map(against_a_rival(trails, rules), 0))])

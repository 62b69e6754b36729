"""A climb, from the foot of the temple to its last floor."""

from collections.abc import Hashable, Iterable

from game.base.events import Event
from game.base.typeface import Weight
from game.modes.climb.events import GatePassedBy, LampLost, TopReached
from game.modes.climb.standing import ClimbStage
from game.modes.climb.temple import FLOORS, rival_on
from game.modes.contest import Mood
from game.modes.events import Replaced
from game.modes.race import LONGEST_HICCUP
from game.parts.effects import Confetti, Sounds
from game.parts.faces import is_blinking
from game.parts.frame import Frame
from game.parts.host import Host
from game.parts.message import Message
from game.parts.rings.board import RingsBoard
from game.parts.rings.paper import Paper, draw_paper
from game.parts.rival import RivalView, draw_rival
from game.parts.screen import Screen
from game.parts.temple import skies_of
from game.parts.tower.art import draw_pegs, draw_table
from game.parts.tower.board import PEG_KEYS, TOWER_KEYS, TowerBoard
from game.parts.tower.house_art import layout_under
from game.parts.tower.layout import TowerLayout
from game.parts.track import Track, draw_countdown
from game.places import AtClimb
from game.rings.coach.sketches import Sketch
from game.rings.rules import empty_board, usual
from game.screens.climb.card_buttons import ABOUT_SPACE, CardButtons
from game.screens.climb.floor_line import draw_floor_line
from game.screens.climb.gate_example import draw_gate_example
from game.screens.climb.gauges import Gauges
from game.screens.climb.places import Places, places
from game.screens.climb.rule_card import RuleCard
from game.screens.climb.sounds import climb_sound
from game.screens.climb.sparks import Banner, RisingPoints, TempleLights
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Align, Canvas
from game.ui.keys import Key
from game.ui.part import Part
from game.ui.rect import Point, Rect, around, spanning
from game.ui.scene import Guide
from game.words import climb as words
from game.words import instructions
from game.words.house import rule_card
from game.words.rivals import line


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
        self.frame = Frame(host, self.guide.heading, self._actions, align=Align.RIGHT)
        self._tower = TowerBoard(host, mode, self._layout, self.announce, self._touched)
        self._card_buttons = CardButtons(host, lambda: self._card, self.announce)
        self._rival = RivalView(host, lambda: mode.climb.contest)
        self._track = Track(host, lambda: mode.climb.contest)
        self._gauges, self._banner = Gauges(host, mode), Banner(mode)
        self._points = RisingPoints(host, mode, self._layout)
        self._temple, self._rule_card = TempleLights(host, mode), RuleCard(host)
        self._effects = Sounds(host, climb_sound), Confetti(host, on=TopReached)
        self._take_up_board()

    def _take_up_board(self) -> None:
        climb = self._climb = self.mode.climb
        self._gate: RingsBoard | None = None
        if gate := climb.gate:
            self._tower.let_go()
            self._gate = RingsBoard(
                self._host, lambda: gate, self.mode.place, lambda: self._places.stage, self.announce
            )
        watchers = self._rival, self._track, self._gauges, self._banner, self._points, self._temple
        boards = [self._tower, self._gate] if self._gate else [self._tower]
        self.parts = (
            *boards,
            self._card_buttons,
            self._rule_card,
            self.frame,
            *watchers,
            *self._effects,
        )
        self.frame.heading = words.heading_of(climb)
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

    @property
    def message(self) -> str:
        news = self._banner.news
        if self.mode.shows_gate_example:
            return " ".join(words.ABOUT_GATES)
        if self.mode.new_rule:
            return " ".join(rule_card(self.mode.new_rule))
        return f"{news.heading} {news.details}" if news else self.frame.said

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
        return self._card_buttons.ways_back()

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

    # Drawing

    @property
    def _places(self) -> Places:
        return places(self._host.canvas, self.frame.body)

    @property
    def _card(self) -> Rect:
        """While no clock runs."""
        return self._places.stage if self.mode.is_paused else self._places.board

    def _layout(self) -> TowerLayout:
        disks = len(self.mode.position) or FLOORS[0].disks
        return layout_under(self.mode.rules, self._places.tower, disks)

    def draw(self, canvas: Canvas, blend: float) -> None:
        mode, at = self.mode, self._places
        self.frame.draw(canvas, [])
        self._gauges.draw_header(canvas, self.frame, blend)
        self._temple.draw(canvas, at.temple, blend)
        if mode.climb.gate:
            self._gauges.draw_incense(canvas, at.gauge, mode.climb.gate.ticks)
        else:
            self._gauges.draw_streak(canvas, at.gauge, blend)
        if mode.is_paused:
            self._draw_card(canvas, "Paused", words.while_paused(mode))
        elif mode.new_rule:
            self._rule_card.draw(canvas, at.board, mode.new_rule, blend)
            self._draw_advice(canvas, "")
            self._draw_idle_rival(canvas, at, self._hello)
        elif self._is_gate_unseen:
            draw_gate_example(canvas, at.stage)
            self._draw_advice(canvas, "")
            self._banner.draw(canvas, at.stage, at_bottom=True)
        elif self._gate:
            self._draw_gate(canvas, self._gate, blend)
        elif mode.climb.contest:
            self._draw_floor(canvas, at, blend)
        else:
            self._draw_waiting(canvas, at)
        if canvas.is_upright and (
            mode.is_paused or self._gate
        ):  # they leave the rival's place free
            self._draw_idle_rival(canvas, at, speech="")
        super().draw(canvas, blend)

    @property
    def _is_gate_unseen(self) -> bool:
        """The example is showing, or the player has walked on from it."""
        gate = self.mode.climb.gate
        return (
            gate is not None and not self.mode.takes_numbers and gate.ticks == 0 and not gate.solved
        )

    def draw_ahead(self, canvas: Canvas) -> None:
        if gate := self.mode.climb.coming_gate:
            blank, numbers = usual(empty_board(gate.rings))
            draw_paper(canvas, Paper(self._places.stage, numbers), blank, blank, (), Sketch())
            if not self.mode.records.has_met_a_gate:
                draw_gate_example(canvas, self._places.stage)

    def _draw_card(self, canvas: Canvas, heading: str, paragraphs: list[str]) -> None:
        card = self._card
        draw_table(canvas, card)
        canvas.label(heading, (card.centre_x, card.centre_y - 140), 48)
        space = around((card.centre_x, card.centre_y - 24), min(card.width - 20, 620), 140)
        if self.frame.message:
            paragraphs = [*paragraphs, self.frame.message.text]
        canvas.paragraphs(paragraphs, space, 21, align=Align.CENTRE, middle=True)

    def _draw_idle_rival(self, canvas: Canvas, at: Places, speech: str) -> None:
        rival = rival_on(self.mode.standing.floor)
        blinks = is_blinking(self._host.now) and not self.mode.is_paused
        table = draw_rival(canvas, at.rival, rival, Mood.CALM, speech, blinks)
        draw_pegs(canvas, TowerLayout(table, FLOORS[0].disks, labelled=False))

    @property
    def _hello(self) -> str:
        standing, flavour = self.mode.standing, self.mode.climb.flavour + 1
        return line(rival_on(standing.floor), Mood.CALM, flavour, keeps_a_rule=standing.is_high)

    def _draw_waiting(self, canvas: Canvas, at: Places) -> None:
        standing = self.mode.standing
        self._draw_idle_rival(canvas, at, self._hello)
        if standing.stage is ClimbStage.READY:
            about = words.about_code(self.mode, self._card_buttons.todays_code)
            pitch = words.HIGH_PITCH if standing.is_high else words.PITCH
            self._draw_card(canvas, words.start_heading(standing.code), [pitch, about])
            return
        draw_table(canvas, at.board)
        draw_pegs(canvas, self._layout(), standing.rules_on(standing.floor), keys=True)
        if standing.stage is ClimbStage.COUNTDOWN:
            draw_floor_line(canvas, at.board, self.mode.standing, self.frame.message)
            draw_countdown(canvas, at.board, standing.wait)

    def _draw_floor(self, canvas: Canvas, at: Places, blend: float) -> None:
        is_lost = self._banner.news is not None and not self._banner.news.is_good
        draw_table(canvas, at.board, theme.BAD if is_lost else None)
        self._tower.draw(canvas, blend)
        self._rival.draw(canvas, at.rival, blend, hides_tower=False)
        self._track.draw(canvas, at.track)
        self._points.draw(canvas, blend)
        if self.mode.takes_moves:
            draw_floor_line(canvas, at.board, self.mode.standing, self.frame.message)
        self._banner.draw(canvas, at.board)

    def _draw_gate(self, canvas: Canvas, board: RingsBoard, blend: float) -> None:
        board.draw(canvas, blend)
        if self.mode.takes_numbers:
            self._draw_advice(canvas, words.gate_advice(self.mode.climb, by_touch=canvas.by_touch))
        self._banner.draw(canvas, self._places.stage, at_bottom=True)  # on the tray, not the rings

    def _draw_advice(self, canvas: Canvas, usual_advice: str) -> None:
        """Beside the buttons, so that it covers nothing. A message takes its place."""
        message, track = self.frame.message, self._places.track
        if text := message.text if message else usual_advice:
            buttons = [each.rect for each in self.frame.buttons() if each.rect.top >= track.top - 1]
            right = min((rect.left - 10 for rect in buttons), default=track.right)
            space = spanning(track.left, track.top, right, track.bottom)
            canvas.panel(space, theme.PANEL, radius=12)
            size = canvas.fitted(text, space.width - 24, 19, Weight.SEMIBOLD)
            colour = message.colour if message else theme.TEXT
            canvas.text(text, space.centre, size, colour, Weight.SEMIBOLD, Align.CENTRE)

"""The climb in hand: its pause, the other climbs that wait or have ended, and the records."""

from collections.abc import Callable
from datetime import date
from random import Random

from game.base.errors import InputError
from game.base.events import Event, Refused
from game.hanoi.house import USUAL, HouseRule, Rules
from game.hanoi.rules import Move, Position
from game.modes.climb.codes import in_temple, parse_climb_code, parse_initials, random_code
from game.modes.climb.high_temple import OPENS_AFTER_FLOOR
from game.modes.climb.run import Climb
from game.modes.climb.standing import FIRST_INITIALS, ClimbStage, Standing, worth_keeping
from game.modes.events import Replaced
from game.modes.records import (
    A_GATE,
    A_TOWER,
    HIGH_TEMPLE_OPEN,
    HIGH_TEMPLE_SHOWN,
    Records,
    rule_name,
)
from game.rings.rules import Turn


class ClimbMode:
    def __init__(self, records: Records, rng: Random) -> None:
        self.records = records
        self._rng = rng
        self.climb = self._new_climb(self._fresh_code(high=False))  # in hand
        self.begun: dict[str, Climb] = {}  # by id; the one that was played last comes last
        self.is_paused = False
        self.initials = FIRST_INITIALS
        self.today: date | None = None  # whoever runs the clock says what day it is

    @property
    def standing(self) -> Standing:
        return self.climb.standing

    @property
    def position(self) -> Position:
        return self.climb.contest.game.position if self.climb.contest else ""

    @property
    def rules(self) -> Rules:
        return self.climb.contest.rules if self.climb.contest else USUAL

    @property
    def takes_moves(self) -> bool:
        return self._is_on_a_floor and not self.new_rule

    @property
    def new_rule(self) -> HouseRule | None:
        """One that the player has never met. A card shows it, and no clock runs meanwhile."""
        if self.rules == USUAL or not self._is_on_a_floor:
            return None
        in_force = self.rules.house_rules
        return next((rule for rule in in_force if rule_name(rule) not in self.records.firsts), None)

    @property
    def shows_a_card(self) -> bool:
        return self.shows_gate_example or self.new_rule is not None

    @property
    def _is_on_a_floor(self) -> bool:
        return self.standing.stage is ClimbStage.FLOOR and not self.is_paused

    @property
    def takes_numbers(self) -> bool:
        return self._is_at_a_gate and self.records.has_met_a_gate

    @property
    def shows_gate_example(self) -> bool:
        """Before the first gate that a player ever meets. No incense burns meanwhile."""
        return self._is_at_a_gate and not self.records.has_met_a_gate

    @property
    def _is_at_a_gate(self) -> bool:
        return self.standing.stage is ClimbStage.GATE and not self.is_paused

    @property
    def offers_warm_up(self) -> bool:
        return self.standing.stage is ClimbStage.READY and not self.records.has_finished_a_tower

    @property
    def is_running(self) -> bool:
        return self.standing.stage is not ClimbStage.READY and not self.is_paused

    @property
    def clock_runs(self) -> bool:
        return self.takes_moves or self.takes_numbers

    @property
    def shows_result(self) -> bool:
        return self.standing.has_ended and self.standing.wait == 0

    @property
    def would_be_repeat(self) -> bool:
        return self.standing.code in self.records.climbed

    @property
    def last_ended(self) -> Standing | None:
        ended = [climb.standing for climb in self.begun.values() if climb.standing.has_ended]
        return ended[-1] if ended else None

    @property
    def shelved(self) -> Climb | None:
        """The other climb to go back to: the latest one with a move in it.

        One with no move is offered only if there is no other, and only until a climb ends.
        """
        with_moves = without_moves = None
        for climb in self.begun.values():
            if climb.standing.has_ended:
                without_moves = None
            elif climb is not self.climb and climb.standing.has_moved:
                with_moves = climb
            elif climb is not self.climb:
                without_moves = climb
        return with_moves or without_moves

    @property
    def to_go_on_with(self) -> Standing | None:
        """From the menu: the climb in hand, or else the one that was left for the High Temple."""
        if self.standing.is_under_way:
            return self.standing
        left = self._latest_under_way(lambda standing: not standing.is_high)
        return left.standing if left and self.standing.is_high else None

    @property
    def can_swap(self) -> bool:
        """Once the player is at work, a stray key must not take the climb away."""
        is_at_work = self.is_running and (self.standing.has_moved or self.standing.has_ended)
        return self.shelved is not None and not is_at_work

    # Beginning

    def enter(self, code: str | None) -> list[Event]:
        """A climb of that code goes on if one is under way. With no code, so does that in hand."""
        standing = self.standing
        is_in_hand = code in (None, standing.code) and not self.shows_result
        if is_in_hand and (code is None or standing.stage is not ClimbStage.READY):
            return []
        resumed = self._go_back_to(lambda other: other.code == code)
        return resumed if resumed or is_in_hand else self.begin(code)

    def enter_temple(self, *, high: bool) -> list[Event]:
        """Its latest climb that is under way goes on, or else a new one is made ready."""
        if self.standing.is_high == high:
            return self.enter(None)
        resumed = self._go_back_to(lambda standing: standing.is_high == high)
        return resumed or self.begin(self._fresh_code(high=high))

    def _latest_under_way(self, is_wanted: Callable[[Standing], bool]) -> Climb | None:
        climbs = reversed(self.begun.values())
        return next((c for c in climbs if c.standing.is_under_way and is_wanted(c.standing)), None)

    def _go_back_to(self, is_wanted: Callable[[Standing], bool]) -> list[Event]:
        climb = self._latest_under_way(is_wanted)
        if not climb:
            return []
        self.take_in_hand(climb)
        return [Replaced()]

    def begin(self, code: str | None = None) -> list[Event]:
        """With no code, it is in the same temple. The climb that was in hand waits on the shelf."""
        if code is None:
            code = self._fresh_code(high=self.standing.is_high)
        try:
            self.climb = self._new_climb(parse_climb_code(code))
        except InputError as error:
            return [Refused(str(error))]
        self.is_paused = False
        return [Replaced()]

    def swap(self) -> list[Event]:
        """The shelved climb for the one in hand."""
        if not (self.shelved and self.can_swap):
            return []
        self.take_in_hand(self.shelved)
        return [Replaced()]

    def take_in_hand(self, climb: Climb) -> None:
        self.climb = climb
        self.pause()

    def start(self) -> list[Event]:
        events = self.climb.start()
        if events:
            self._put_last()
        return events

    def _new_climb(self, code: str) -> Climb:
        return Climb(Standing(code, id=f"{self._rng.getrandbits(48):012x}"))

    def _fresh_code(self, *, high: bool) -> str:
        while (code := in_temple(random_code(self._rng), high=high)) in self.records.climbed:
            pass
        return code

    def _put_last(self) -> None:
        self.begun.pop(self.standing.id, None)
        self.begun[self.standing.id] = self.climb
        kept = worth_keeping([climb.standing for climb in self.begun.values()])
        kept.add(self.standing.id)
        self.begun = {name: climb for name, climb in self.begun.items() if name in kept}

    # Climbing

    def pause(self) -> None:
        self.is_paused = self.standing.is_under_way

    def go_on(self) -> None:
        if self.is_paused:
            self.is_paused = False
            self._put_last()

    def tick(self) -> list[Event]:
        if not self.is_running or self.shows_a_card:
            return []
        before, floors_won = self.standing.stage, self.standing.floors_won
        events = self.climb.tick()
        self._record_change_from(before, floors_won)
        return events

    def play(self, move: Move) -> list[Event]:
        if not self.takes_moves:
            return []
        floors_won = self.standing.floors_won
        events = self.climb.play(move)
        self._record_change_from(ClimbStage.FLOOR, floors_won)
        return events

    def place(self, turn: Turn) -> list[Event]:
        return self.climb.place(turn) if self.takes_numbers else []

    def meet_rule(self) -> list[Event]:
        """The player has seen its card."""
        if not self.new_rule:
            return []
        self.records.add_first(rule_name(self.new_rule))
        return [Replaced()]

    def enter_gate(self) -> None:
        if self.shows_gate_example:
            self.records.add_first(A_GATE)

    def walk_on(self) -> list[Event]:
        self.enter_gate()
        return self.climb.walk_on() if self.takes_numbers else []

    # The records

    def sign(self, standing: Standing, initials: str) -> list[Event]:
        """For a climb that has ended. The initials are offered again at the end of the next."""
        if not standing.has_ended:
            return []
        try:
            self.initials = standing.initials = parse_initials(initials)
        except InputError as error:
            return [Refused(str(error))]
        standing.awaits_initials = False
        self.records.add_climb(standing.id, standing.result)
        return []

    def leave_unsigned(self, standing: Standing) -> None:
        """It keeps the initials that were offered, and is not asked about again."""
        standing.awaits_initials = False

    @property
    def has_news_of_high_temple(self) -> bool:
        """It has opened, and the menu has not yet celebrated that."""
        return self.records.has_opened_high_temple and HIGH_TEMPLE_SHOWN not in self.records.firsts

    def note_high_temple_shown(self) -> None:
        if self.has_news_of_high_temple:
            self.records.add_first(HIGH_TEMPLE_SHOWN)

    def best_other_score(self, standing: Standing) -> int:
        top_ten = self.records.top_ten_of(high=standing.is_high)
        return max((top_ten[name].points for name in top_ten if name != standing.id), default=0)

    def _record_change_from(self, before: ClimbStage, floors_won: int) -> None:
        standing = self.standing
        if standing.stage is before:
            return
        if self.today:  # a floor counts for the day on which it was won
            has_just_won = standing.floors_won > floors_won
            self.records.add_day(self.today, standing.floors_won if has_just_won else 0)
        self._record_height()
        if before is ClimbStage.COUNTDOWN:  # the first floor has just been shown
            standing.is_repeat = self.would_be_repeat
            self.records.add(Records(climbed={standing.code: 0}))
        elif standing.has_ended:
            standing.initials, standing.day = self.initials, self.today
            standing.awaits_initials = True
            self.records.add_climb(standing.id, standing.result)
            self._put_last()

    def _record_height(self) -> None:
        floors_won = self.standing.floors_won
        if floors_won > 0:
            self.records.add_first(A_TOWER)
        if floors_won >= OPENS_AFTER_FLOOR and not self.standing.is_high:
            self.records.add_first(HIGH_TEMPLE_OPEN)

"""The climb in hand: the other climbs that wait or have ended, and the records."""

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
from game.modes.contest_mode import ContestMode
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


class ClimbMode(ContestMode):
    def __init__(self, records: Records, rng: Random) -> None:
        self.records = records
        self._rng = rng
        self.climb = self._new_climb(self._fresh_code(high=False), own_pace=False)  # in hand
        self.begun: dict[str, Climb] = {}  # by id; the one that was played last comes last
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
    def has_begun(self) -> bool:
        return self.standing.stage is not ClimbStage.READY

    @property
    def is_under_way(self) -> bool:
        return self.standing.is_under_way

    @property
    def is_counting_down(self) -> bool:
        return self.standing.stage is ClimbStage.COUNTDOWN

    @property
    def is_on_a_board(self) -> bool:
        return self.standing.stage in (ClimbStage.FLOOR, ClimbStage.GATE)

    @property
    def wait(self) -> int:
        return self.standing.wait

    @property
    def clock_runs(self) -> bool:
        return super().clock_runs and not self.shows_a_card and not self.standing.own_pace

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

    def enter(
        self, code: str | None = None, *, high: bool | None = None, own_pace: bool | None = None
    ) -> list[Event]:
        """A climb that is under way goes on, if it fits all that is named. Or else one begins."""

        def fits(standing: Standing) -> bool:
            wishes = (code, standing.code), (high, standing.is_high), (own_pace, standing.own_pace)
            return all(wish in (None, actual) for wish, actual in wishes)

        is_in_hand = fits(self.standing) and not self.shows_result
        if is_in_hand and (code is None or self.has_begun):
            return []
        if (code or not fits(self.standing)) and (climb := self._latest_under_way(fits)):
            self.take_in_hand(climb)
            return [Replaced()]
        if is_in_hand:
            return []
        if code is None and high is not None:
            code = self._fresh_code(high=high)
        return self.begin(code, own_pace=own_pace)

    def _latest_under_way(self, is_wanted: Callable[[Standing], bool]) -> Climb | None:
        climbs = reversed(self.begun.values())
        return next((c for c in climbs if c.standing.is_under_way and is_wanted(c.standing)), None)

    def begin(self, code: str | None = None, *, own_pace: bool | None = None) -> list[Event]:
        """By default in the same temple, at the same pace. The last climb waits on the shelf."""
        if own_pace is None:
            own_pace = self.standing.own_pace
        if code is None:
            code = self._fresh_code(high=self.standing.is_high)
        try:
            self.climb = self._new_climb(parse_climb_code(code), own_pace=own_pace)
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

    def switch_pace(self) -> None:
        if not self.has_begun:
            self.standing.own_pace = not self.standing.own_pace

    def start(self) -> list[Event]:
        if self.has_begun:
            return []
        self.climb.start()
        self._put_last()
        return self._count()

    def _new_climb(self, code: str, *, own_pace: bool) -> Climb:
        return Climb(Standing(code, id=f"{self._rng.getrandbits(48):012x}", own_pace=own_pace))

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

    def go_on(self) -> None:
        if self.is_paused:
            super().go_on()
            self._put_last()

    def tick(self) -> list[Event]:
        before, floors_won = self.standing.stage, self.standing.floors_won
        events = super().tick()
        self._record_change_from(before, floors_won)
        return events

    def _set_wait(self, ticks: int) -> None:
        self.standing.wait = ticks

    def _tick_board(self) -> list[Event]:
        return [] if self.shows_a_card else self.climb.tick_board()

    def _next_board(self) -> list[Event]:
        return self.climb.next_board()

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
        top_ten = self.records.top_ten_of(high=standing.is_high, own_pace=standing.own_pace)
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

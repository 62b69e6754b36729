"""The climb in hand: its pause, the one that it replaced, and its place in the records."""

from random import Random

from msgspec.structs import replace

from game.base.events import Event
from game.hanoi.rules import Move, Position
from game.modes.climb.codes import random_code
from game.modes.climb.run import Climb, ClimbStage, Standing
from game.modes.events import Replaced
from game.modes.records import ClimbRecord, Records
from game.rings.rules import Turn

FIRST_INITIALS = "AAA"


class ClimbMode:
    def __init__(self, records: Records, rng: Random) -> None:
        self.records = records
        self._rng = rng
        self.climb = self._new_climb(None)
        self.shelved: Climb | None = None  # until the first move of the one that replaced it
        self.is_paused = False
        self.initials = FIRST_INITIALS
        self.best_before = 0  # the score that the last climb to end had to beat

    @property
    def standing(self) -> Standing:
        return self.climb.standing

    @property
    def position(self) -> Position:
        return self.climb.contest.game.position if self.climb.contest else ""

    @property
    def takes_moves(self) -> bool:
        return self.climb.stage is ClimbStage.FLOOR and not self.is_paused

    @property
    def takes_numbers(self) -> bool:
        return self.climb.stage is ClimbStage.GATE and not self.is_paused

    @property
    def is_running(self) -> bool:
        return self.climb.stage is not ClimbStage.READY and not self.is_paused

    @property
    def shows_result(self) -> bool:
        return self.climb.has_ended and self.standing.wait == 0

    @property
    def would_be_repeat(self) -> bool:
        return self.standing.code in self.records.climbed

    @property
    def is_in_top_ten(self) -> bool:
        return self.standing.stamp in self.records.top_ten

    # Beginning

    def enter(self, code: str | None) -> None:
        """A climb that is under way goes on, unless another code is asked for."""
        is_new_code = code not in (None, self.standing.code)
        if is_new_code or self.shows_result:
            self.begin(code)

    def begin(self, code: str | None = None) -> list[Event]:
        has_more_to_lose = self.shelved is None or self.standing.score.moves > 0
        if self.climb.is_under_way and has_more_to_lose:
            self.shelved = self.climb
        self.climb, self.is_paused = self._new_climb(code), False
        return [Replaced()]

    def unshelve(self) -> list[Event]:
        if self.shelved:
            self.climb, self.shelved, self.is_paused = self.shelved, None, True
        return [Replaced()]

    def start(self) -> list[Event]:
        self.standing.is_repeat = self.would_be_repeat
        return self.climb.start()

    def _new_climb(self, code: str | None) -> Climb:
        stamp = f"{self._rng.getrandbits(48):012x}"
        if code is None:
            code = random_code(self._rng)
            while code in self.records.climbed:
                code = random_code(self._rng)
        return Climb(Standing(code, stamp))

    # Climbing

    def pause(self) -> None:
        self.is_paused = self.climb.is_under_way

    def go_on(self) -> None:
        self.is_paused = False

    def tick(self) -> list[Event]:
        if not self.is_running:
            return []
        before = self.climb.stage
        events = self.climb.tick()
        self._record_change_from(before)
        return events

    def play(self, move: Move) -> list[Event]:
        if not self.takes_moves:
            return []
        events = self.climb.play(move)
        if self.standing.score.moves > 0:
            self.shelved = None
        self._record_change_from(ClimbStage.FLOOR)
        return events

    def place(self, turn: Turn) -> list[Event]:
        return self.climb.place(turn) if self.takes_numbers else []

    # The records

    def sign(self, initials: str) -> None:
        self.initials = initials
        top_ten, stamp = self.records.top_ten, self.standing.stamp
        if stamp in top_ten:
            top_ten[stamp] = replace(top_ten[stamp], initials=initials)

    def _record_change_from(self, before: ClimbStage) -> None:
        climb, standing, records = self.climb, self.standing, self.records
        if climb.stage is before:
            return
        if before is ClimbStage.COUNTDOWN:
            records.add_climbed(standing.code)
        elif climb.has_ended:
            self.best_before = max((best.points for best in records.top_ten.values()), default=0)
            points = standing.score.points
            result = ClimbRecord(
                self.initials, points, climb.floors_won, standing.code, standing.is_repeat
            )
            records.add_climb(standing.stamp, result)

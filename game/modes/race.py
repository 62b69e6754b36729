"""Race: choosing a rival, the countdown, the pause, and the stars."""

from enum import Enum, auto
from random import Random

from game.base.errors import InputError
from game.base.events import Event
from game.base.ticks import SECOND
from game.hanoi.rules import Move, Position, classic, is_classic, is_solved, parse_tower
from game.modes.contest import Contest
from game.modes.events import CountedDown, RaceLost, Replaced, Solved
from game.modes.records import RaceRecord, Records
from game.modes.rivals import RIVALS, Rival, next_faster
from game.modes.towers import scramble

RACE_DISKS = range(3, 8)
COUNTDOWN = 3 * SECOND


class RaceStage(Enum):
    CHOOSING = auto()
    UNDER_WAY = auto()
    PAUSED = auto()


class Race(Contest):
    def __init__(self, start: Position, rival: Rival) -> None:
        super().__init__(start, rival.run(start))
        self.rival = rival
        self.countdown = COUNTDOWN

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def two_star_moves(self) -> int:
        return self.game.fewest * 5 // 4

    @property
    def stars(self) -> int:
        if not self.is_won:
            return 0
        if self.game.played == self.game.fewest:
            return 3
        return 2 if self.game.played <= self.two_star_moves else 1


class RaceMode:
    def __init__(
        self, records: Records, rng: Random, disks: int = RACE_DISKS[0], scrambled: bool = False
    ) -> None:
        self.records = records
        self._rng = rng
        self.scrambled = scrambled
        self.stage = RaceStage.CHOOSING
        self._typed_start: Position | None = None
        self._chosen_rival: Rival | None = None
        self._shelved: Race | None = None  # the last one that was left, in case that was a slip
        self.race = Race(self._start_for(disks), self.rival_to_beat(disks))

    @property
    def position(self) -> Position:
        return self.race.game.position

    @property
    def is_running(self) -> bool:
        return self.stage is RaceStage.UNDER_WAY and not self.race.game.solved

    @property
    def takes_moves(self) -> bool:
        return self.is_running and self.race.countdown == 0

    @property
    def hides_board(self) -> bool:
        """A board may be studied only on the clock, unless it is the full stack."""
        if self.stage is RaceStage.PAUSED:
            return True
        return self.race.countdown > 0 and not is_classic(self.race.start)

    @property
    def can_unshelve(self) -> bool:
        return self._shelved is not None and self.race.game.played == 0

    @property
    def best(self) -> RaceRecord | None:
        return self.records.race(self.race.disks, self.race.rival.name)

    def rival_to_beat(self, disks: int) -> Rival:
        """The one after the fastest that has been beaten."""
        beaten = [rival for rival in RIVALS if self.records.race(disks, rival.name)]
        if not beaten:
            return RIVALS[0]
        return next_faster(beaten[-1]) or RIVALS[-1]

    # Choosing

    def choose_disks(self, disks: int) -> list[Event]:
        self._typed_start = None
        return self._prepare(disks)

    def choose_start(self, start: Position) -> list[Event]:
        self._typed_start = start
        return self._prepare(len(start))

    def choose_rival(self, rival: Rival) -> list[Event]:
        self._chosen_rival = rival
        return self._prepare(self.race.disks)

    def switch_start(self) -> list[Event]:
        self.scrambled = is_classic(self.race.start)
        self._typed_start = None
        return self._prepare(self.race.disks, self.race.rival)

    def choose_again(self) -> list[Event]:
        """After a win, offer the next rival up."""
        if self.race.is_won:
            self._chosen_rival = next_faster(self.race.rival)
        return self._prepare(self.race.disks)

    def leave(self) -> None:
        """A race that is over gives way to the next. Any other waits."""
        if self.race.is_decided:
            self.choose_again()
        self.pause()

    def unshelve(self) -> list[Event]:
        if self._shelved:
            self.race, self._shelved = self._shelved, None
            self.stage = RaceStage.UNDER_WAY
            self.pause()
        return [Replaced()]

    # Racing

    def start(self) -> list[Event]:
        self.stage = RaceStage.UNDER_WAY
        return [CountedDown(COUNTDOWN // SECOND)]

    def start_against(self, rival: Rival) -> list[Event]:
        return [*self.choose_rival(rival), *self.start()]

    def pause(self) -> None:
        if self.stage is RaceStage.UNDER_WAY and not self.race.is_decided:
            self.stage = RaceStage.PAUSED

    def go_on(self) -> None:
        if self.stage is RaceStage.PAUSED:
            self.stage = RaceStage.UNDER_WAY

    def play(self, move: Move) -> list[Event]:
        if not self.takes_moves:
            return []
        race = self.race
        events = [race.play(move)]
        if race.is_won:
            events.append(Solved())
            if is_classic(race.start):
                result = RaceRecord(race.stars, race.ticks)
                self.records.add_race(race.disks, race.rival.name, result)
        return events

    def tick(self) -> list[Event]:
        if not self.is_running:
            return []
        race = self.race
        if race.countdown > 0:
            race.countdown -= 1
            seconds, part = divmod(race.countdown, SECOND)
            return [CountedDown(seconds)] if part == 0 else []
        was_lost = race.is_lost
        race.tick()
        return [RaceLost()] if race.is_lost and not was_lost else []

    def _start_for(self, disks: int) -> Position:
        """A scramble is new each time, or else it could be learnt in one race for the next."""
        if self._typed_start and len(self._typed_start) == disks:
            return self._typed_start
        return scramble(disks, self._rng) if self.scrambled else classic(disks)

    def _prepare(self, disks: int, rival: Rival | None = None) -> list[Event]:
        if self.race.game.played > 0:
            self._shelved = self.race
        rival = rival or self._chosen_rival or self.rival_to_beat(disks)
        self.race = Race(self._start_for(disks), rival)
        self.stage = RaceStage.CHOOSING
        return [Replaced()]


def parse_race_start(text: str) -> Position:
    start = parse_tower(text, RACE_DISKS[0], RACE_DISKS[-1])
    if is_solved(start):
        raise InputError(f"{start} is solved already, so there is nothing to race for")
    return start

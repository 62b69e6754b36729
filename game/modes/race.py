"""Race: the ladder of rivals, and the stars."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.base.errors import InputError
from game.base.events import Event
from game.base.language import sentence
from game.hanoi.house import USUAL
from game.hanoi.rules import (
    Move,
    Position,
    classic,
    is_classic,
    is_position,
    is_solved,
    parse_tower,
)
from game.modes.contest import Contest
from game.modes.contest_mode import COUNTDOWN, ContestMode
from game.modes.events import RaceLost, Replaced, Solved
from game.modes.ghost import GHOST_DISKS
from game.modes.records import Records
from game.modes.results import RaceRecord
from game.modes.rivals import GHOST, LADDER, Rival, next_faster
from game.modes.scrambles import scramble

RACE_DISKS = GHOST_DISKS
_DECIDED = "decided"


class Terms(Struct, frozen=True):
    """What is chosen on the start card."""

    start: Position  # for a scramble, the full stack of its size
    rival: Rival
    scrambled: bool


class Race(Contest):
    has_begun, countdown = False, COUNTDOWN
    is_typed = False  # a start that the player chose, and may have learnt

    @property
    def is_scrambled(self) -> bool:
        return not is_classic(self.start)

    @property
    def terms(self) -> Terms:
        if self.is_typed:
            return Terms(self.start, self.rival, scrambled=False)
        return Terms(classic(self.disks), self.rival, self.is_scrambled)

    @property
    def mark(self) -> str:
        return _DECIDED if self.is_decided else ""

    @property
    def earns_stars(self) -> bool:
        return not self.is_typed and self.rival is not GHOST

    @property
    def two_star_moves(self) -> int:
        return self.game.fewest * 5 // 4

    @property
    def stars(self) -> int:
        if not self.is_won or not self.earns_stars:
            return 0
        if self.is_perfect:
            return 3
        return 2 if self.game.played <= self.two_star_moves else 1

    @property
    def next_rung(self) -> tuple[int, Rival] | None:
        """The next rival up, and after the last of them the next size."""
        if self.rival is GHOST:
            return None
        if faster := next_faster(self.rival):
            return self.disks, faster
        return (self.disks + 1, LADDER[0]) if self.disks + 1 in RACE_DISKS else None


class RaceMode(ContestMode):
    rules = USUAL

    def __init__(
        self, records: Records, rng: Random, disks: int = RACE_DISKS[0], scrambled: bool = False
    ) -> None:
        self.records = records
        self._rng = rng
        self.scrambled = scrambled
        self._typed_start: Position | None = None
        self._chosen_rival: Rival | None = None
        self._shelved: Race | None = None  # the last one that was left, in case that was a slip
        self._last_decided: Race | None = None  # for a detour to lead back to
        self._flavour = rng.randrange(1000)
        while disks < RACE_DISKS[-1] and records.race(disks, LADDER[-1], scrambled=scrambled):
            disks += 1
        self.race = self._new_race(disks, self._rival_to_beat(disks))

    @property
    def position(self) -> Position:
        return self.race.game.position

    @property
    def has_begun(self) -> bool:
        return self.race.has_begun

    @property
    def is_under_way(self) -> bool:
        return self.has_begun and not self.race.is_decided

    @property
    def is_counting_down(self) -> bool:
        return self.wait > 0

    @property
    def is_on_a_board(self) -> bool:
        return self.wait == 0

    @property
    def wait(self) -> int:
        return self.race.countdown

    @property
    def takes_moves(self) -> bool:
        """A race that is lost may still be finished."""
        return self.is_running and self.is_on_a_board and not self.race.game.solved

    @property
    def hides_board(self) -> bool:
        """A board may be studied only on the clock, unless it is the full stack."""
        return self.is_paused or (self.is_counting_down and self.race.is_scrambled)

    @property
    def can_start(self) -> bool:
        """There may be no ghost yet."""
        return not self.has_begun and len(self.race.opponent) > 0

    @property
    def can_unshelve(self) -> bool:
        return self._shelved is not None and self.race.game.played == 0

    @property
    def shows_scrambled_stars(self) -> bool:
        return self.race.is_scrambled or (self.scrambled and self.race.rival is GHOST)

    def best_against(self, rival: Rival) -> RaceRecord | None:
        return self.records.race(self.race.disks, rival, scrambled=self.shows_scrambled_stars)

    @property
    def has_beaten_rival(self) -> bool:
        return self.race.rival is not GHOST and self.best_against(self.race.rival) is not None

    # Choosing

    def choose_disks(self, disks: int) -> list[Event]:
        if disks not in RACE_DISKS:
            return []
        self._typed_start = None
        return self._prepare(disks)

    def choose_start(self, start: Position) -> list[Event]:
        if not is_position(start, RACE_DISKS) or is_solved(start):
            return []
        self._typed_start = start
        return self._prepare(len(start))

    def choose_rival(self, rival: Rival) -> list[Event]:
        self._chosen_rival = rival
        return self._prepare(self.race.disks)

    def switch_start(self) -> list[Event]:
        if self.race.rival is GHOST:
            return []
        self.scrambled = not self.race.is_scrambled
        self._typed_start = None
        return self._prepare(self.race.disks)

    def choose_again(self) -> list[Event]:
        """After a win, offer the next rung of the ladder."""
        if self.race.is_won and self.race.next_rung:
            return self._choose_next_rung()
        return self._prepare(self.race.disks)

    def enter(
        self, start: Position | None, rival: Rival | None, *, scrambled: bool, mark: str
    ) -> None:
        """A race on these terms goes on if it is paused. Otherwise its start card shows."""
        wanted = replace(self.race.terms, rival=rival or self.race.rival)
        if start or scrambled:
            wanted = replace(wanted, start=start or wanted.start, scrambled=scrambled)
        is_in_hand = self.has_begun and self.race.terms == wanted
        decided, left = self._last_decided, self._shelved
        if decided and (decided.terms, decided.mark) == (wanted, mark):
            self._go_back_to(decided)
        elif start and left and left.terms == wanted and not (left.is_decided or is_in_hand):
            self._go_back_to(left)
        elif not is_in_hand:
            self._chosen_rival = rival or self._chosen_rival
            if scrambled:
                self.scrambled = True
                self.choose_disks(len(wanted.start))
            elif start:
                self.choose_start(start)
            elif rival or self.race.rival is GHOST:  # a ghost may have been bettered in Towers
                self._prepare(self.race.disks)

    def leave(self) -> None:
        """A race that is over gives way to the next that is still to win. Any other waits."""
        race = self.race
        if race.is_decided:
            self._last_decided = race
            self.choose_again()
        while race.is_won and self.has_beaten_rival and (faster := next_faster(self.race.rival)):
            self.choose_rival(faster)
        self.pause()

    def unshelve(self) -> list[Event]:
        if not (self._shelved and self.can_unshelve):
            return []
        self._go_back_to(self._shelved)
        return [Replaced()]

    def _go_back_to(self, race: Race) -> None:
        if self.race.game.played > 0:
            self._shelved = self.race
        if self._shelved is race:
            self._shelved = None
        self.race = race
        self.pause()

    # Racing

    def start(self) -> list[Event]:
        if not self.can_start:
            return []
        self.race.has_begun = True
        return self._count()

    def start_against(self, rival: Rival) -> list[Event]:
        return [*self.choose_rival(rival), *self.start()]

    def start_next_rung(self) -> list[Event]:
        if not (self.race.is_decided and self.race.next_rung):
            return []
        return [*self._choose_next_rung(), *self.start()]

    def play(self, move: Move) -> list[Event]:
        if not self.takes_moves:
            return []
        race = self.race
        moved = race.play(move)
        if not race.is_won:
            return [moved]
        race.game.leave_ghost(self.records)
        if race.earns_stars:
            result = RaceRecord(race.stars, race.ticks)
            self.records.add_race(race.disks, race.rival, result, scrambled=race.is_scrambled)
        return [moved, Solved()]

    def _set_wait(self, ticks: int) -> None:
        self.race.countdown = ticks

    def _next_board(self) -> list[Event]:
        return []  # it has been on show since the start card

    def _tick_board(self) -> list[Event]:
        race = self.race
        if race.game.solved:
            return []
        was_lost = race.is_lost
        events = race.tick()
        return [RaceLost()] if race.is_lost and not was_lost else events

    def _rival_to_beat(self, disks: int) -> Rival:
        for rival in LADDER:
            if not self.records.race(disks, rival, scrambled=self.scrambled):
                return rival
        return LADDER[-1]

    def _choose_next_rung(self) -> list[Event]:
        disks, self._chosen_rival = self.race.next_rung or (self.race.disks, self.race.rival)
        if disks != self.race.disks:
            self._chosen_rival = self._rival_to_beat(disks)
        return self._prepare(disks)

    def _prepare(self, disks: int) -> list[Event]:
        if self.race.game.played > 0:
            self._shelved = self.race
        self.race = self._new_race(disks, self._chosen_rival or self._rival_to_beat(disks))
        self.is_paused = False
        return [Replaced()]

    def _new_race(self, disks: int, rival: Rival) -> Race:
        self._flavour += 1
        if rival is GHOST:
            ghost = self.records.ghosts.get(disks)
            return Race(classic(disks), rival, ghost.run(disks) if ghost else [], self._flavour)
        if self._typed_start and len(self._typed_start) == disks:
            start = self._typed_start
        else:  # a scramble is new each time, or it could be learnt in one race for the next
            start = scramble(disks, self._rng) if self.scrambled else classic(disks)
        race = Race(start, rival, rival.run(start), self._flavour)
        race.is_typed = race.is_scrambled and start == self._typed_start
        return race


def parse_race_start(text: str) -> Position:
    start = parse_tower(text, RACE_DISKS[0], RACE_DISKS[-1])
    if is_solved(start):
        raise InputError(
            sentence(
                "{position} is solved already, so there is nothing to race for", position=start
            )
        )
    return start

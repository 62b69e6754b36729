"""How far a climb has come, and which climbs are worth keeping."""

from datetime import date
from enum import StrEnum, auto
from itertools import accumulate

from msgspec import Struct, field

from game.base.ledger import Rule
from game.hanoi.house import USUAL, Rules
from game.hanoi.map import Trail
from game.hanoi.rules import Position, apply, top_move
from game.hanoi.solver import solve
from game.modes.climb import high_temple
from game.modes.climb.codes import is_high
from game.modes.climb.score import Score
from game.modes.climb.temple import FLOORS, HEAD_STARTS, LAMPS, TRIES_AT_A_GATE, storey_of
from game.modes.practice import ONE_AT_A_TIME, Practice, lesson_for
from game.modes.results import ClimbRecord

FIRST_INITIALS = "AAA"
MOST_KEPT = 10  # of the climbs under way, and again of those that have ended


class ClimbStage(StrEnum):
    READY = auto()
    COUNTDOWN = auto()
    FLOOR = auto()
    GATE = auto()
    BETWEEN = auto()
    OVER = auto()
    TOP = auto()


class Fall(Struct, frozen=True):
    """Where a lamp went out."""

    floor: int
    start: Position
    to_go: int
    first_wasted: int | None  # the move's number
    slip: str = ""  # the position before that move, and its pegs: "BAC AC"
    moves: str = ""  # their pegs, like "AC AB"; an older save has none

    def trails(self, rules: Rules) -> tuple[Trail, Trail]:
        """The player's and the rival's. Raises InputError if a move breaks the rules."""
        own = [self.start]
        for pegs in self.moves.split():
            own.append(apply(own[-1], top_move(own[-1], *pegs), rules.roads))
        return tuple(own), tuple(accumulate(solve(self.start, rules), apply, initial=self.start))

    def practice(self, rules: Rules) -> Practice:
        if not self.slip:
            return Practice(self.start, floor=self.floor, rules=rules)
        position, pegs = self.slip.split()
        slip = top_move(position, *pegs)
        return Practice(position, slip, self.first_wasted == 1, self.floor, rules)


class Standing(Struct):
    """All of a climb but the board in hand."""

    code: str
    id: str  # tells it from other climbs of the same code
    initials: str = FIRST_INITIALS
    is_repeat: bool = False
    stage: ClimbStage = ClimbStage.READY
    wait: int = 0  # ticks until the next stage
    floor: int = 1
    lamps: int = LAMPS
    gates_reached: int = 0
    starts: list[Position] = []  # of every try so far
    falls: list[Fall] = []
    score: Score = field(default_factory=Score)
    day: date | None = None  # on which it ended
    awaits_initials: bool = False  # it has ended, and nobody has yet seen to signing it
    own_pace: bool = False
    wrong_numbers: int = 0  # at the gate below this floor

    @property
    def head_start(self) -> int:
        return (high_temple.HEAD_STARTS if self.is_high else HEAD_STARTS)[storey_of(self.floor)]

    @property
    def tries_left(self) -> int:
        return TRIES_AT_A_GATE - self.wrong_numbers

    @property
    def was_only_too_slow(self) -> bool:
        return self.stage is ClimbStage.OVER and self.score.wasted == 0 and not self.own_pace

    @property
    def is_high(self) -> bool:
        return is_high(self.code)

    def rules_on(self, floor: int) -> Rules:
        return high_temple.rules_on(self.code, floor) if self.is_high else USUAL

    @property
    def practices(self) -> tuple[Practice, ...]:
        """One for each fall."""
        return tuple(fall.practice(self.rules_on(fall.floor)) for fall in self.falls)

    @property
    def has_ended(self) -> bool:
        return self.stage in (ClimbStage.OVER, ClimbStage.TOP)

    @property
    def is_under_way(self) -> bool:
        return self.stage is not ClimbStage.READY and not self.has_ended

    @property
    def floors_won(self) -> int:
        return len(FLOORS) if self.stage is ClimbStage.TOP else self.floor - 1

    @property
    def lesson(self) -> int | None:
        """The one that fits what went wrong."""
        return lesson_for(self.practices) if self.has_moved else ONE_AT_A_TIME

    @property
    def result(self) -> ClimbRecord:
        return ClimbRecord(
            self.initials,
            self.score.points,
            self.floors_won,
            self.code,
            self.is_repeat,
            self.day,
            tuple(fall.floor for fall in self.falls),
            self.own_pace,
        )

    @property
    def has_moved(self) -> bool:
        return self.score.moves > 0


class ClimbState(Struct):
    """A climb at one moment, with the board in hand as text."""

    standing: Standing
    moves: str
    ticks: int

    def further(self, newer: "ClimbState") -> "ClimbState":
        """Two windows may each have gone on with the same climb."""
        return max(newer, self, key=_progress)


def _progress(state: ClimbState) -> tuple[int, bool, int, int, int, bool]:
    standing = state.standing
    return (
        standing.floors_won,
        standing.has_ended,
        standing.score.points,
        len(standing.falls),
        standing.wrong_numbers,
        not standing.awaits_initials,
    )


def worth_keeping(standings: list[Standing]) -> set[str]:
    """The ids of the latest. A climb with no move in it never crowds out one that has some."""
    ended = [standing for standing in standings if standing.has_ended]
    under_way = [standing for standing in standings if standing.is_under_way]
    under_way.sort(key=lambda standing: standing.has_moved)
    return {standing.id for standing in ended[-MOST_KEPT:] + under_way[-MOST_KEPT:]}


def _trimmed(states: dict[str, ClimbState]) -> dict[str, ClimbState]:
    kept = worth_keeping([state.standing for state in states.values()])
    return {climb_id: state for climb_id, state in states.items() if climb_id in kept}


CLIMBS_RULE = Rule(ClimbState.further, _trimmed)

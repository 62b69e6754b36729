"""The player against an opponent from one position, tick by tick."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import accumulate

from game.base.events import Event
from game.hanoi.house import USUAL, Rules
from game.hanoi.map import Trail
from game.hanoi.rules import Move, Position, apply, objection
from game.hanoi.solver import distance, solve
from game.modes.events import DiskMoved, DiskRefused, RivalMoved
from game.modes.rivals import Rival, TimedMove
from game.modes.towers_game import TowersGame

CLOSING_MOVES = 3
CLEAR_LEAD = 2  # moves
SLOWEST_BEAT, FASTEST_BEAT = 90, 18  # ticks


class Mood(StrEnum):
    """From the rival's own side."""

    CALM = auto()
    AHEAD = auto()
    BEHIND = auto()
    BEATEN = auto()


class Contest:
    is_timed = True

    def __init__(
        self,
        start: Position,
        rival: Rival,
        opponent: Sequence[TimedMove],
        flavour: int,
        rules: Rules = USUAL,
    ) -> None:
        """`flavour` is any number. It makes the rival's lines differ from race to race."""
        self.start, self.rival, self.opponent, self.flavour = start, rival, opponent, flavour
        self.rules, self.game = rules, TowersGame(start, rules)
        self.opponent_position = start
        self.opponent_played = 0

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def ticks(self) -> int:
        return self.game.ticks

    @property
    def time_to_beat(self) -> int:
        return self.opponent[-1].tick if self.opponent else 0

    @property
    def is_lost(self) -> bool:
        """The opponent's last move and the player's may fall on one tick: the player wins that."""
        return self.ticks > self.time_to_beat or self.game.has_slipped

    @property
    def is_won(self) -> bool:
        return self.game.solved and not self.is_lost

    @property
    def is_decided(self) -> bool:
        return self.is_won or self.is_lost

    @property
    def is_perfect(self) -> bool:
        return self.game.played == self.game.fewest

    @property
    def fewest(self) -> int:
        return self.game.fewest

    @property
    def to_go(self) -> int:
        return self.game.to_go

    @property
    def opponent_to_go(self) -> int:
        return distance(self.opponent_position, self.rules)

    @property
    def lead(self) -> int:
        """The player's, in moves."""
        return self.opponent_to_go - self.to_go

    @property
    def is_closing(self) -> bool:
        """The opponent has set off, and is in its last few moves."""
        moves_left = len(self.opponent) - self.opponent_played
        return self.opponent_played > 0 and moves_left <= CLOSING_MOVES and not self.is_decided

    @property
    def beat(self) -> int:
        """Ticks between two beats of the drum, while it is closing."""
        return max(FASTEST_BEAT, min((self.time_to_beat - self.ticks) // 5, SLOWEST_BEAT))

    @property
    def trails(self) -> tuple[Trail, Trail]:
        """The player's, and the whole of the opponent's."""
        theirs = accumulate((timed.move for timed in self.opponent), apply, initial=self.start)
        return self.game.trail, tuple(theirs)

    @property
    def mood(self) -> Mood:
        if self.is_decided:
            return Mood.BEATEN if self.is_won else Mood.AHEAD
        if abs(lead := self.lead) < CLEAR_LEAD:
            return Mood.CALM
        return Mood.BEHIND if lead > 0 else Mood.AHEAD

    @property
    def opponent_next(self) -> TimedMove | None:
        if self.opponent_played == len(self.opponent):
            return None
        return self.opponent[self.opponent_played]

    def tick(self, ticks: int = 1) -> list[Event]:
        self.game.ticks += ticks
        events: list[Event] = []
        while (due := self.opponent_next) and due.tick <= self.ticks:
            self.opponent_position = apply(self.opponent_position, due.move, self.rules.roads)
            self.opponent_played += 1
            events.append(RivalMoved())
        return events

    def play(self, move: Move) -> Event:
        if reason := objection(self.game.position, move, self.rules.roads):
            return DiskRefused(reason)
        self.game.play(move)
        return DiskMoved(move)


class TurnContest(Contest):
    """At the player's own pace. Its clock counts their moves, and the opponent's fall due on it."""

    is_timed = False

    def __init__(
        self, start: Position, rival: Rival, head_start: int, flavour: int, rules: Rules
    ) -> None:
        turns = enumerate(solve(start, rules), head_start + 1)
        super().__init__(start, rival, [TimedMove(*turn) for turn in turns], flavour, rules)

    @property
    def ticks(self) -> int:
        return self.game.played

    @property
    def is_lost(self) -> bool:
        return (self.ticks >= self.time_to_beat and not self.game.solved) or self.game.has_slipped

    @property
    def lead(self) -> int:
        """With what is left of the head start."""
        return self.time_to_beat - self.ticks - self.to_go

    @property
    def beat(self) -> int:
        return 1

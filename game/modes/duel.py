"""A duel: two players, one scramble, and the first to win three rounds. It sets no record."""

from enum import IntEnum
from functools import reduce
from itertools import islice
from random import Random

from game.base.events import Event
from game.base.ticks import SECOND
from game.hanoi.counting import tower_moves
from game.hanoi.house import USUAL
from game.hanoi.rules import Move, Position, apply, classic, objection
from game.hanoi.solver import distance, solve
from game.modes.contest import CLOSING_MOVES, FASTEST_BEAT
from game.modes.contest_mode import AFTER_A_WIN, COUNTDOWN, ContestMode
from game.modes.events import DiskMoved, DiskRefused, Replaced
from game.modes.scrambles import scramble
from game.modes.towers_game import TowersGame

DUEL_DISKS, USUAL_DUEL_DISKS = range(3, 7), 4
ROUNDS_TO_WIN = 3
CLOSE_FINISH = SECOND // 2  # for the other's last move, so that the margin is known
_OVER = "over"


class Side(IntEnum):
    LEFT = 0
    RIGHT = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)


class CameNearer(Event):
    share: float  # of the whole way


class RoundEnded(Event):
    winner: Side | None  # a tie has none


class MatchWon(Event): ...


class Round:
    """To a `Track`, the right side is the opponent."""

    def __init__(self, start: Position, head_starts: list[int]) -> None:
        self.start, self.fewest, self.ticks = start, distance(start), 0
        starts = (reduce(apply, islice(solve(start), moves), start) for moves in head_starts)
        self.games = [TowersGame(each) for each in starts]
        self.finishes: dict[Side, int] = {}  # the tick of each
        self.has_ended = False

    @property
    def to_go(self) -> int:
        return self.games[Side.LEFT].to_go

    @property
    def opponent_to_go(self) -> int:
        return self.games[Side.RIGHT].to_go

    @property
    def is_closing(self) -> bool:
        return not self.finishes and any(g.played and g.to_go <= CLOSING_MOVES for g in self.games)

    @property
    def beat(self) -> int:
        return FASTEST_BEAT * (1 + min(self.to_go, self.opponent_to_go))

    @property
    def is_decided(self) -> bool:
        if not self.finishes:
            return False
        is_close = self.to_go + self.opponent_to_go == 1
        return not is_close or self.ticks > min(self.finishes.values()) + CLOSE_FINISH

    @property
    def margin(self) -> int | None:
        """In ticks, if both have finished."""
        ticks = list(self.finishes.values())
        return ticks[1] - ticks[0] if len(ticks) == len(Side) else None

    @property
    def winner(self) -> Side | None:
        return next(iter(self.finishes)) if self.has_ended and self.margin != 0 else None


class Match:
    def __init__(self) -> None:
        self.rounds: list[Round] = []
        self.has_begun, self.wait = False, COUNTDOWN

    def wins(self, side: Side) -> int:
        return sum(each.winner is side for each in self.rounds)

    @property
    def winner(self) -> Side | None:
        return next((side for side in Side if self.wins(side) == ROUNDS_TO_WIN), None)


class DuelMode(ContestMode):
    def __init__(self, rng: Random) -> None:
        self._rng, self.disks = rng, USUAL_DUEL_DISKS
        self._matches = {disks: Match() for disks in DUEL_DISKS}  # so that no link ends one
        self.names = ["", ""]
        self._advantage = 0  # the left side's head start, or below 0 the right side's

    @property
    def match(self) -> Match:
        return self._matches[self.disks]

    @property
    def round(self) -> Round | None:
        """The one being played, or else the one that has just ended."""
        return self.match.rounds[-1] if self.match.rounds else None

    @property
    def has_begun(self) -> bool:
        return self.match.has_begun

    @property
    def is_under_way(self) -> bool:
        return self.has_begun and self.match.winner is None

    @property
    def is_counting_down(self) -> bool:
        return self.has_begun and not self.match.rounds

    @property
    def is_on_a_board(self) -> bool:
        return self.round is not None and not self.round.has_ended

    @property
    def wait(self) -> int:
        return self.match.wait

    @property
    def mark(self) -> str:
        return "" if self.match.winner is None else _OVER

    @property
    def longest_head_start(self) -> int:
        """Every scramble is at least one move longer."""
        return tower_moves(self.disks - 1)

    def head_start(self, side: Side) -> int:
        moves = self._advantage if side is Side.LEFT else -self._advantage
        return max(0, min(moves, self.longest_head_start))

    @property
    def outmatched(self) -> Side | None:
        """Whoever has lost three to none, and could be given more of a head start."""
        loser = None if self.match.winner is None else self.match.winner.other
        if loser is None or self.match.wins(loser) > 0:
            return None
        return loser if self.head_start(loser) < self.longest_head_start else None

    # Before a match

    def enter(self, disks: int, mark: str = "") -> list[Event]:
        """A match of that size goes on, if it is under way."""
        if disks not in DUEL_DISKS:
            return []
        self.disks = disks
        if self.mark != mark and not self.is_under_way:
            self.prepare()
        self.pause()
        return [Replaced()]

    def prepare(self) -> list[Event]:
        self._matches[self.disks], self.is_paused = Match(), False
        return [Replaced()]

    def give_head_start(self, side: Side, moves: int) -> None:
        """The other side then has none."""
        if not self.is_under_way and 0 <= moves <= self.longest_head_start:
            self._advantage = moves if side is Side.LEFT else -moves

    def start(self) -> list[Event]:
        """After a match, it is a rematch."""
        if self.is_under_way:
            return []
        events = self.prepare()
        self.match.has_begun = True
        return [*events, *self._count()]

    def even_it_up(self) -> list[Event]:
        """A rematch, with the loser further ahead or the winner less so."""
        if (loser := self.outmatched) is None:
            return []
        step = max(2, (self.longest_head_start + 1) // 3)
        if theirs := self.head_start(loser.other):
            self.give_head_start(loser.other, max(0, theirs - step))
        else:
            self.give_head_start(loser, min(self.head_start(loser) + step, self.longest_head_start))
        return self.start()

    # Playing

    def position_of(self, side: Side) -> Position:
        return self.round.games[side].position if self.round else classic(self.disks)

    def takes_moves_from(self, side: Side) -> bool:
        return self.clock_runs and self.round is not None and side not in self.round.finishes

    def play(self, side: Side, move: Move) -> list[Event]:
        if not (self.round and self.takes_moves_from(side)):
            return []
        game = self.round.games[side]
        if reason := objection(game.position, move):
            return [DiskRefused(reason)]
        before = game.to_go
        game.play(move)
        if game.solved:
            self.round.finishes[side] = self.round.ticks
        nearer = [CameNearer(1 - game.to_go / self.round.fewest)] if game.to_go < before else []
        return [DiskMoved(move), *nearer]

    def _set_wait(self, ticks: int) -> None:
        self.match.wait = ticks

    def _tick_board(self) -> list[Event]:
        """A round ends only as a tick does, so that two finishes in one tick are a tie."""
        played = self.match.rounds[-1]
        played.ticks += 1
        if not played.is_decided:
            return []
        played.has_ended, self.match.wait = True, AFTER_A_WIN
        return [RoundEnded(played.winner), *([] if self.is_under_way else [MatchWon()])]

    def _next_board(self) -> list[Event]:
        """A scramble that this match has not had, as far as the last few rounds go."""
        seen = [each.start for each in self.match.rounds[-5:]]
        while (start := scramble(self.disks, self._rng)) in seen:
            pass
        self.match.rounds.append(Round(start, [self.head_start(side) for side in Side]))
        return [Replaced()]


class Duellist:
    """One side, as a tower for a board to play."""

    rules = USUAL

    def __init__(self, mode: DuelMode, side: Side) -> None:
        self._mode, self._side = mode, side

    @property
    def position(self) -> Position:
        return self._mode.position_of(self._side)

    @property
    def takes_moves(self) -> bool:
        return self._mode.takes_moves_from(self._side)

    def play(self, move: Move) -> list[Event]:
        return self._mode.play(self._side, move)

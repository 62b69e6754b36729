"""Towers: by hand, with hints, or solved for you."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from itertools import pairwise
from random import Random

from game.base.events import Event
from game.hanoi.hints import TowerHint, tower_hint
from game.hanoi.rules import (
    GOAL,
    PEGS,
    START,
    Move,
    Position,
    apply,
    classic,
    is_classic,
    is_position,
    is_solved,
    objection,
    third_peg,
)
from game.hanoi.solver import distance, is_wasted, solve, tower_moves
from game.modes.events import DiskCarried, DiskMoved, DiskRefused, HintGiven, Replaced, Solved
from game.modes.ghost import GHOST_DISKS, MOST_GHOST_MOVES, recorded
from game.modes.history import Game, History
from game.modes.records import Records
from game.modes.results import TowerRecord
from game.modes.solo import SoloMode

FIRST_DISKS = 3
PLAYED_DISKS = range(1, 11)
AUTO_TICKS = (200, 100, 50, 25, 10, 4, 1)  # between the auto-solver's moves, at each speed
USUAL_AUTO_SPEED = 2


class Finish(Enum):
    """How a tower came to be solved."""

    FROM_THE_START = auto()
    HELPED = auto()
    UNCOUNTED = auto()  # too long for the save to keep all of its moves
    SPARE_MOVES = auto()
    CORRECTED = auto()  # in the fewest moves, but only because wrong ones were undone
    PERFECT = auto()


class TowersGame(Game[Position, Move]):
    def __init__(self, start: Position, *, helped: bool = False) -> None:
        super().__init__(start)
        self.helped = helped
        self.wrong_undone = 0  # wasted moves that were undone and then played over
        self.shortened = False
        self.move_ticks: list[int] = []  # when each move was made

    def play(self, move: Move) -> None:
        self._record(move, apply(self.position, move))
        self.move_ticks.append(self.ticks)

    def forget_undone(self) -> None:
        undone = pairwise(self.positions[self.played :])
        self.wrong_undone += sum(is_wasted(before, after) for before, after in undone)
        del self.move_ticks[self.played :]
        super().forget_undone()

    @property
    def solved(self) -> bool:
        return is_solved(self.position)

    @property
    def name(self) -> str:
        return self.start

    @property
    def is_untouched_stack(self) -> bool:
        return not self.moves and is_classic(self.start)

    @property
    def clock_runs(self) -> bool:
        """Everyone knows the full stack, so looking at it is free."""
        return not self.solved and not self.is_untouched_stack

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def fewest(self) -> int:
        return distance(self.start)

    @property
    def sets_records(self) -> bool:
        return is_classic(self.start) and not self.helped and not self.shortened

    @property
    def can_become_ghost(self) -> bool:
        is_small_enough = self.disks in GHOST_DISKS and len(self.moves) <= MOST_GHOST_MOVES
        return self.sets_records and is_small_enough

    def leave_ghost(self, records: Records) -> None:
        if self.can_become_ghost:
            records.add(Records(ghosts={self.disks: recorded(self.moves, self.move_ticks)}))

    @property
    def is_stacked_on_the_spare(self) -> bool:
        return self.played > 0 and set(self.position) == {third_peg(START, GOAL)}

    @property
    def finish(self) -> Finish:
        if self.played == 0:
            return Finish.FROM_THE_START
        if self.helped:
            return Finish.HELPED
        if self.shortened:
            return Finish.UNCOUNTED
        if self.played > self.fewest:
            return Finish.SPARE_MOVES
        return Finish.CORRECTED if self.wrong_undone else Finish.PERFECT


def scramble(disks: int, rng: Random) -> Position:
    """A random start that is not the classic one, and is at least half as far from the goal."""
    while True:
        position = "".join(rng.choices(PEGS, k=disks))
        if not is_classic(position) and 2 * distance(position) > tower_moves(disks):
            return position


class TowersMode(SoloMode[TowersGame]):
    def __init__(self, records: Records, rng: Random) -> None:
        super().__init__(History([TowersGame(classic(FIRST_DISKS))]), records)
        self._rng = rng
        self.speed = USUAL_AUTO_SPEED
        self.hint: TowerHint | None = None
        self.broke_record = False  # with the move that was just made
        self._solver: Iterator[Move] | None = None
        self._solver_waited = 0

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def is_solving(self) -> bool:
        return self._solver is not None

    @property
    def takes_moves(self) -> bool:
        return not self.game.solved and not self.is_solving and not self.hides_board

    @property
    def hides_board(self) -> bool:
        """The solver plays on, and on the clock, for a class to watch."""
        return super().hides_board and not self.is_solving

    @property
    def best(self) -> TowerRecord | None:
        return self.records.towers.get(self.game.disks)

    @property
    def offers_scramble(self) -> bool:
        """After a win."""
        return not is_classic(self.game.start) and self.game.finish is not Finish.FROM_THE_START

    @property
    def next_disks(self) -> int:
        """The size to offer after a win."""
        game = self.game
        has_earned_more = game.finish not in (Finish.FROM_THE_START, Finish.HELPED)
        return min(game.disks + 1, PLAYED_DISKS[-1]) if has_earned_more else game.disks

    @property
    def can_restart(self) -> bool:
        game = self.game
        return not game.is_untouched_stack or game.ticks > 0 or game.helped

    @property
    def restart_position(self) -> Position:
        """A scramble that has not been touched gives way to the full stack."""
        game = self.game
        return game.start if game.moves else classic(game.disks)

    def begin(self, start: Position, *, helped: bool = False) -> list[Event]:
        if not is_position(start, PLAYED_DISKS):
            return []
        self.settle()
        self.history.begin(TowersGame(start, helped=helped))
        return [Replaced()]

    def enter(self, start: Position | None, *, auto: bool) -> None:
        """With no start, the game goes on from where it was."""
        if start:
            self.begin(start)
        elif auto and self.game.solved:
            self.begin_stack(self.game.disks)
        if auto:
            self.start_solver()

    def practise(self, start: Position, *, hint: bool) -> None:
        """The solver has led here, or has judged the way here, so it counts as help."""
        if self.begin(start, helped=True) and hint:
            self.give_hint()

    def begin_stack(self, disks: int) -> list[Event]:
        return self.begin(classic(disks)) if disks in PLAYED_DISKS else []

    def restart(self) -> list[Event]:
        return self.begin(self.restart_position)

    def begin_next(self) -> list[Event]:
        if not self.game.solved:
            return []
        return self.scramble() if self.offers_scramble else self.begin_stack(self.next_disks)

    def scramble(self) -> list[Event]:
        return self.begin(scramble(self.game.disks, self._rng))

    def play(self, move: Move) -> list[Event]:
        if not self.takes_moves:
            return []
        if reason := objection(self.position, move):
            return [DiskRefused(reason)]
        self.hint = None
        return [DiskMoved(move), *self._make(move)]

    def undo(self) -> list[Event]:
        return self._travel(self.history.undo)

    def redo(self) -> list[Event]:
        return self._travel(self.history.redo)

    def give_hint(self) -> list[Event]:
        if self.game.solved:
            return []
        self.settle()
        self.hint = tower_hint(self.position)
        self.game.helped = True
        return [HintGiven()]

    def set_speed(self, speed: int) -> None:
        if speed in range(len(AUTO_TICKS)):
            self.speed = speed

    def start_solver(self) -> None:
        if self.game.solved:
            return
        self.settle()
        self._solver = solve(self.position)
        self._solver_waited = max(AUTO_TICKS)  # so that its first move comes at once
        self.game.helped = True

    def settle(self) -> None:
        """Stop the solver, and throw away all that was about the position before."""
        self.hint = None
        self._solver = None
        self.broke_record = False

    def tick(self) -> list[Event]:
        self._spend(1)
        if self._solver is None:
            return []
        interval = AUTO_TICKS[self.speed]
        self._solver_waited += 1
        if self._solver_waited < interval:
            return []
        self._solver_waited = 0
        move = next(self._solver)
        return [DiskCarried(move.disk, self.position, interval), *self._make(move)]

    def _make(self, move: Move) -> list[Event]:
        self.history.play(move)
        game = self.game
        if not game.solved:
            return []
        self.settle()
        if game.sets_records:
            result = TowerRecord(game.played, game.ticks)
            self.broke_record = self.records.add_tower(game.disks, result)
            game.leave_ghost(self.records)
        return [Solved()]

    def _travel(self, step: Callable[[], None]) -> list[Event]:
        game, played, before = self.game, self.game.played, self.position
        self.settle()
        step()
        if self.game is not game:
            return [Replaced()]
        if game.played == played:
            return []
        move = game.moves[min(played, game.played)]
        return [Replaced(), DiskCarried(move.disk, before)]

"""One attempt at a tower."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from game.hanoi.house import USUAL, Rules
from game.hanoi.map import Trail
from game.hanoi.rules import GOAL, START, Move, Position, apply, third_peg
from game.hanoi.solver import distance, is_wasted
from game.modes.ghost import GHOST_DISKS, MOST_GHOST_MOVES, recorded
from game.modes.history import Game
from game.modes.practice import Practice
from game.modes.records import Records


class Finish(Enum):
    """How a tower came to be solved."""

    FROM_THE_START = auto()
    PRACTISED = auto()
    HELPED = auto()
    UNCOUNTED = auto()  # too long for the save to keep all of its moves
    EXTRA_MOVES = auto()
    CORRECTED = auto()  # in the fewest moves, but only because wrong ones were undone
    PERFECT = auto()


class TowersGame(Game[Position, Move]):
    def __init__(self, start: Position, rules: Rules = USUAL, *, helped: bool = False) -> None:
        super().__init__(start)
        self.rules = rules
        self.helped = helped
        self.is_practice = False  # its only help was to be shown where it had gone wrong
        self.tries: Sequence[Practice] = ()  # in a practice: this one, and those that follow
        self.wrong_undone = 0  # wasted moves that were undone and then played over
        self.shortened = False
        self.move_ticks: list[int] = []  # when each move was made

    def play(self, move: Move) -> None:
        self._record(move, apply(self.position, move, self.rules.roads))
        self.move_ticks.append(self.ticks)

    def forget_undone(self) -> None:
        undone = pairwise(self.positions[self.played :])
        self.wrong_undone += sum(is_wasted(before, after, self.rules) for before, after in undone)
        del self.move_ticks[self.played :]
        super().forget_undone()

    @property
    def solved(self) -> bool:
        return self.rules.is_reached(self.position)

    @property
    def name(self) -> str:
        return f"{self.start} {self.rules}"

    @property
    def mark(self) -> str:
        return f"{super().mark} {self.helped}"

    @property
    def is_from_full_stack(self) -> bool:
        return self.start == self.rules.full_stack(self.disks)

    @property
    def is_classic(self) -> bool:
        return self.rules == USUAL and self.is_from_full_stack

    @property
    def is_untouched_stack(self) -> bool:
        return not self.moves and self.is_from_full_stack

    @property
    def clock_runs(self) -> bool:
        """Everyone knows the full stack, so looking at it is free."""
        return not self.solved and not self.is_untouched_stack

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def trail(self) -> Trail:
        return tuple(self.positions[: self.played + 1])

    @property
    def fewest(self) -> int:
        return distance(self.start, self.rules)

    @property
    def to_go(self) -> int:
        return distance(self.position, self.rules)

    @property
    def has_slipped(self) -> bool:
        """A move has been wasted, though the rules allow none."""
        return self.rules.no_slips and self.played + self.to_go > self.fewest

    @property
    def sets_records(self) -> bool:
        return self.is_classic and not self.helped and not self.shortened

    @property
    def can_become_ghost(self) -> bool:
        is_small_enough = self.disks in GHOST_DISKS and len(self.moves) <= MOST_GHOST_MOVES
        return self.sets_records and is_small_enough

    def leave_ghost(self, records: Records) -> None:
        if self.can_become_ghost:
            records.add(Records(ghosts={self.disks: recorded(self.moves, self.move_ticks)}))

    @property
    def is_stacked_on_the_spare(self) -> bool:
        is_on_the_spare = set(self.position) == {third_peg(START, GOAL)}
        return self.rules == USUAL and self.played > 0 and is_on_the_spare

    @property
    def finish(self) -> Finish:
        if self.played == 0:
            return Finish.FROM_THE_START
        if self.helped:
            return Finish.PRACTISED if self.is_practice else Finish.HELPED
        if self.shortened:
            return Finish.UNCOUNTED
        if self.played > self.fewest:
            return Finish.EXTRA_MOVES
        return Finish.CORRECTED if self.wrong_undone else Finish.PERFECT

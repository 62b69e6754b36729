"""What the coach has decided to say about a board, before it has pages or words."""

from enum import Enum, auto
from typing import NamedTuple

from game.rings.reasons.deduction import OnlyPlace
from game.rings.reasons.equations import Equation
from game.rings.reasons.notes import Notes
from game.rings.reasons.small_steps import SmallSteps
from game.rings.rules import Area, Board, Put, Puzzle, Ring, differences

MOST_REASONS = 3  # presses between Look and Do; trying a sum takes one of them


class Aim(Enum):
    """What the advice comes to."""

    FIND_THE_SUM = auto()
    PLACE = auto()
    CHOOSE = auto()  # one of several places that work
    MEND = auto()


class Source(Enum):
    """How the player comes to know the sum."""

    FULL_RING = auto()
    KNOWN = auto()  # from an earlier hint
    WORKED_OUT = auto()  # in this hint
    TOLD = auto()  # in this hint
    EXAMPLE = auto()  # the board fails with every sum, and this one shows how


class Total(NamedTuple):
    value: int
    source: Source
    ring: Ring | None = None  # the full one


class SumTest(NamedTuple):
    """Of the sums that the notes allow, only one fits this equation."""

    equation: Equation
    notes: Notes


class Advice(NamedTuple):
    puzzle: Puzzle  # with the board as it is now
    clues: Board
    aim: Aim
    board_after: Board
    total: Total | None = None
    steps: SmallSteps = ()
    sum_test: SumTest | None = None  # for finding the sum: the question, after the steps
    places: OnlyPlace | None = None  # for a choice, if few places are left for its number
    suspects: tuple[Area, ...] = ()  # for a mend: the player's numbers that the reason is about

    @property
    def changed(self) -> list[Area]:
        return differences(self.puzzle.board, self.board_after)

    @property
    def put(self) -> Put:
        """The number to place."""
        (area,) = self.changed
        return Put(area, self.board_after[area])

    @property
    def sum(self) -> int | None:
        return self.total.value if self.total else None

    @property
    def source(self) -> Source | None:
        return self.total.source if self.total else None

    @property
    def is_told(self) -> bool:
        """There is no short reason, so the fact is only stated."""
        return not self.steps and self.aim in (Aim.PLACE, Aim.MEND)

    @property
    def asks_where(self) -> bool:
        """Its question names a number, and not an area."""
        by_place = bool(self.steps) and isinstance(self.steps[-1].step.reason, OnlyPlace)
        return self.aim is Aim.CHOOSE or (self.aim is Aim.PLACE and by_place)

"""What one record holds, and which of two with the same name is the better."""

from datetime import date
from enum import IntEnum

from msgspec import Struct
from msgspec.structs import astuple


class Aid(IntEnum):
    """The most help that a rings puzzle has had."""

    NONE = 0
    NUDGE = 1  # where to look, or the sum
    FULL = 2
    UNKNOWN = 3  # from a save that did not say

    @property
    def stars(self) -> int:
        return max(1, 3 - self)


class LessonResult(IntEnum):
    """From the least to the best."""

    NOT_TRIED = 0
    TRIED = 1
    DONE_WITH_MISTAKES = 2
    DONE = 3


class TowerRecord(Struct, frozen=True):
    moves: int
    ticks: int

    def best(self, other: "TowerRecord") -> "TowerRecord":
        return TowerRecord(min(self.moves, other.moves), min(self.ticks, other.ticks))


class RaceRecord(Struct, frozen=True):
    stars: int
    ticks: int

    def best(self, other: "RaceRecord") -> "RaceRecord":
        return RaceRecord(max(self.stars, other.stars), min(self.ticks, other.ticks))


class ClimbRecord(Struct, frozen=True):
    initials: str
    points: int
    floors_won: int
    code: str
    is_repeat: bool
    # An older save has neither of these.
    day: date | None = None
    falls: tuple[int, ...] = ()  # the floor where each lamp went out
    own_pace: bool = False

    def best(self, newer: "ClimbRecord") -> "ClimbRecord":
        """Two windows may each have ended the same climb. On a tie, newer initials stand."""
        return max(newer, self, key=lambda climb: (climb.floors_won, climb.points))


class Finding(Struct, frozen=True):
    """How a solution of an empty board was first found."""

    helped: bool
    is_mirrored: bool  # it was the other way round from its name

    def best(self, other: "Finding") -> "Finding":
        return other if self.helped and not other.helped else self


class Hinted(Struct, frozen=True, order=True):
    """An empty board is solved many times, and each search for a solution starts with no help."""

    search: int = 0
    aid: Aid = Aid.NONE


class Tally(Struct, frozen=True):
    """How many dealt puzzles were solved with each kind of `Aid`."""

    unaided: int = 0
    nudged: int = 0
    helped: int = 0
    earlier: int = 0

    @property
    def stars(self) -> int:
        return sum(solved * aid.stars for solved, aid in zip(astuple(self), Aid, strict=True))

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def best(self, other: "Tally") -> "Tally":
        return Tally(*map(max, astuple(self), astuple(other)))

"""The player's best results. Each kind has one rule for which of two is better."""

from copy import copy, deepcopy
from enum import IntEnum
from functools import lru_cache, reduce
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import astuple

from game.modes.ghost import Ghost
from game.modes.rivals import LADDER, Rival
from game.rings.notation import format_board, parse_board
from game.rings.rules import Board, Grade, mirror, unmirrored

LARGEST_COUNT = 10**12
MOST_HINTED_PUZZLES = 500
MOST_CLIMBED_CODES = 1_000
TOP_PLACES = 10

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0, le=LARGEST_COUNT)]
Initials = Annotated[str, Meta(pattern=r"\A[A-Z0-9]{1,3}\Z")]
ClimbCode = Annotated[str, Meta(pattern=r"\A[A-Z0-9]{4,6}\Z")]

_board = lru_cache(maxsize=256)(parse_board)  # found solutions are read for every frame


class Aid(IntEnum):
    """The most help that a rings puzzle has had."""

    NONE = 0
    NUDGE = 1  # where to look, or the sum
    FULL = 2

    @property
    def stars(self) -> int:
        return 3 - self


class TowerRecord(Struct, frozen=True, forbid_unknown_fields=True):
    moves: Count
    ticks: Count

    def best(self, other: "TowerRecord") -> "TowerRecord":
        return TowerRecord(min(self.moves, other.moves), min(self.ticks, other.ticks))


class RaceRecord(Struct, frozen=True, forbid_unknown_fields=True):
    stars: Annotated[int, Meta(ge=1, le=3)]
    ticks: Count

    def best(self, other: "RaceRecord") -> "RaceRecord":
        return RaceRecord(max(self.stars, other.stars), min(self.ticks, other.ticks))


class Tally(Struct, frozen=True, forbid_unknown_fields=True):
    """How many dealt puzzles of one size and grade were solved."""

    unaided: Count = 0
    nudged: Count = 0
    helped: Count = 0
    earlier: Count = 0  # from a save that did not tell the two apart

    @property
    def solved(self) -> int:
        return sum(astuple(self))

    @property
    def stars(self) -> int:
        by_aid = zip((self.unaided, self.nudged, self.helped), Aid, strict=True)
        return sum(solved * aid.stars for solved, aid in by_aid) + self.earlier

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(astuple(self), astuple(other), strict=True)))


class ClimbRecord(Struct, frozen=True, forbid_unknown_fields=True):
    initials: Initials
    points: Count
    floors_won: Annotated[int, Meta(ge=0, le=18)]
    code: ClimbCode
    is_repeat: bool


RaceRecords = dict[int, dict[str, RaceRecord]]  # by disks, then rival


class Records(Struct, forbid_unknown_fields=True):
    towers: dict[int, TowerRecord] = {}  # by disks
    races: RaceRecords = {}
    scrambled_races: RaceRecords = {}
    ghosts: dict[int, Ghost] = {}  # by disks
    top_ten: dict[str, ClimbRecord] = {}  # by a stamp of each climb's own, best first
    climbed: dict[ClimbCode, Count] = {}  # the best score of each code that has been begun
    solutions: dict[str, bool] = {}  # of empty boards, and whether each was found with help
    puzzles: dict[int, dict[Grade, Tally]] = {}  # by rings, then grade
    shown: list[str] = []  # solutions that a hint or the gallery gave away
    hinted: dict[str, Aid] = {}  # by the puzzle's name

    def copy(self) -> "Records":
        """It shares only what cannot change. A deep copy of it all would take a frame's time."""
        copied = Records(*(copy(kind) for kind in astuple(self)))
        copied.races, copied.scrambled_races = deepcopy((self.races, self.scrambled_races))
        copied.puzzles = deepcopy(self.puzzles)
        return copied

    def add_tower(self, disks: int, new: TowerRecord) -> bool:
        """Returns whether it beat the record, in moves or in time."""
        old = self.towers.get(disks)
        self.towers[disks] = new.best(old) if old else new
        return self.towers[disks] != old

    def race(self, disks: int, rival: Rival, *, scrambled: bool = False) -> RaceRecord | None:
        """A win counts against every slower rival too."""
        beaten = (self.scrambled_races if scrambled else self.races).get(disks, {})
        as_fast = [other for other in LADDER if other.pace <= rival.pace]
        wins = [beaten[other.name] for other in as_fast if other.name in beaten]
        return reduce(RaceRecord.best, wins) if wins else None

    def add_race(self, disks: int, rival: Rival, new: RaceRecord, *, scrambled: bool) -> None:
        beaten = (self.scrambled_races if scrambled else self.races).setdefault(disks, {})
        beaten[rival.name] = new.best(beaten.get(rival.name, new))

    def add_ghost(self, disks: int, new: Ghost) -> None:
        self.ghosts[disks] = new.best(self.ghosts.get(disks, new))

    def add_climb(self, stamp: str, new: ClimbRecord) -> None:
        self.add_climbed(new.code, new.points)
        if new.points > 0:
            self.top_ten = best_climbs(self.top_ten | {stamp: new})

    def add_climbed(self, code: str, points: int = 0) -> None:
        self.climbed[code] = max(points, self.climbed.get(code, 0))
        self.climbed = latest(self.climbed, MOST_CLIMBED_CODES)

    def found(self, areas: int) -> dict[Board, bool]:
        """The solutions found with this many areas, one of each mirror pair."""
        boards = {_board(text): helped for text, helped in self.solutions.items()}
        return {board: helped for board, helped in boards.items() if len(board) == areas}

    def name_of(self, solution: Board) -> str:
        """The way round in which it was first found."""
        mirrored = format_board(mirror(solution))
        return mirrored if mirrored in self.solutions else format_board(solution)

    def add_solution(self, solution: Board, *, helped: bool) -> bool:
        """Returns whether it is new. Its first finding stands: after that, it can be copied."""
        name = self.name_of(solution)
        is_new = name not in self.solutions
        if is_new:
            self.solutions[name] = helped
        return is_new

    def tally(self, rings: int, grade: Grade) -> Tally:
        return self.puzzles.get(rings, {}).get(grade, Tally())

    def count_puzzle(self, rings: int, grade: Grade, aid: Aid) -> None:
        one = Tally(int(aid is Aid.NONE), int(aid is Aid.NUDGE), int(aid is Aid.FULL))
        self.puzzles.setdefault(rings, {})[grade] = self.tally(rings, grade).plus(one)

    def was_shown(self, solution: Board) -> bool:
        return format_board(unmirrored(solution)) in self.shown

    def add_shown(self, solution: Board) -> None:
        if not self.was_shown(solution):
            self.shown.append(format_board(unmirrored(solution)))

    def aid_on(self, name: str) -> Aid:
        return self.hinted.get(name, Aid.NONE)

    def add_aid(self, name: str, aid: Aid) -> None:
        if aid > self.aid_on(name):
            self.hinted = latest(self.hinted | {name: aid}, MOST_HINTED_PUZZLES)


def best_climbs(climbs: dict[str, ClimbRecord]) -> dict[str, ClimbRecord]:
    """Of two equal scores, the earlier is ahead."""
    ranked = sorted(climbs.items(), key=lambda entry: -entry[1].points)
    return dict(ranked[:TOP_PLACES])


def latest(entries: dict[str, T], most: int) -> dict[str, T]:
    return dict(list(entries.items())[-most:])

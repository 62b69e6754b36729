"""The player's best results. Each kind has one rule for which of two is better."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from game.rings.notation import format_board, parse_puzzle
from game.rings.rules import Board, Grade, mirror, unmirrored

LARGEST_COUNT = 10**12
MOST_HINTED_PUZZLES = 500

Count = Annotated[int, Meta(ge=0, le=LARGEST_COUNT)]

_board = lru_cache(maxsize=256)(parse_puzzle)  # found solutions are read for every frame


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
    helped: Count = 0
    earlier: Count = 0  # from a save that did not tell the two apart

    @property
    def solved(self) -> int:
        return self.unaided + self.helped + self.earlier

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            self.unaided + other.unaided, self.helped + other.helped, self.earlier + other.earlier
        )


class Records(Struct, forbid_unknown_fields=True):
    towers: dict[int, TowerRecord] = {}  # by disks
    races: dict[int, dict[str, RaceRecord]] = {}  # by disks, then rival
    solutions: dict[str, bool] = {}  # of empty boards, and whether each was found with help
    puzzles: dict[int, dict[Grade, Tally]] = {}  # by rings, then grade
    shown: list[str] = []  # solutions that a hint or the gallery gave away
    hinted: list[str] = []  # the clues of puzzles that have had help

    def add_tower(self, disks: int, new: TowerRecord) -> bool:
        """Returns whether it beat the record, in moves or in time."""
        old = self.towers.get(disks)
        self.towers[disks] = new.best(old) if old else new
        return self.towers[disks] != old

    def race(self, disks: int, rival: str) -> RaceRecord | None:
        return self.races.get(disks, {}).get(rival)

    def add_race(self, disks: int, rival: str, new: RaceRecord) -> None:
        old = self.race(disks, rival)
        self.races.setdefault(disks, {})[rival] = new.best(old) if old else new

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

    def count_puzzle(self, rings: int, grade: Grade, *, helped: bool) -> None:
        one = Tally(helped=1) if helped else Tally(unaided=1)
        self.puzzles.setdefault(rings, {})[grade] = self.tally(rings, grade).plus(one)

    def was_shown(self, solution: Board) -> bool:
        return format_board(unmirrored(solution)) in self.shown

    def add_shown(self, solution: Board) -> None:
        if not self.was_shown(solution):
            self.shown.append(format_board(unmirrored(solution)))

    def was_hinted(self, clues: Board) -> bool:
        return format_board(clues) in self.hinted

    def add_hinted(self, clues: Board) -> None:
        if not self.was_hinted(clues):
            self.hinted.append(format_board(clues))
            del self.hinted[:-MOST_HINTED_PUZZLES]

    def drop_hinted(self, clues: Board) -> None:
        if self.was_hinted(clues):
            self.hinted.remove(format_board(clues))

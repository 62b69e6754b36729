"""The player's best results. Each kind has one rule for which of two is better."""

from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from game.hanoi.race import RIVALS, Rival
from game.rings.rules import Board, format_board, mirror, parse_puzzle

Count = Annotated[int, Meta(ge=0, le=10**12)]

_board = cache(parse_puzzle)  # the found solutions are read for every frame that lists them


class TowerRecord(Struct, frozen=True, forbid_unknown_fields=True):
    moves: Count
    ticks: Count


class RaceRecord(Struct, frozen=True, forbid_unknown_fields=True):
    stars: Annotated[int, Meta(ge=1, le=3)]
    ticks: Count


class Records(Struct, forbid_unknown_fields=True):
    towers: dict[int, TowerRecord] = {}  # by disks
    races: dict[int, dict[str, RaceRecord]] = {}  # by disks, then rival
    solutions: dict[str, bool] = {}  # of empty boards, and whether each was found with help
    puzzles: dict[int, dict[str, Count]] = {}  # how many were solved, by rings, then grade

    def add_tower(self, disks: int, new: TowerRecord) -> None:
        old = self.towers.get(disks, new)
        self.towers[disks] = TowerRecord(min(old.moves, new.moves), min(old.ticks, new.ticks))

    def race(self, disks: int, rival: str) -> RaceRecord | None:
        return self.races.get(disks, {}).get(rival)

    def next_rival(self, disks: int) -> Rival:
        """The first that is unbeaten, or else the fastest."""
        return next((rival for rival in RIVALS if not self.race(disks, rival.name)), RIVALS[-1])

    def add_race(self, disks: int, rival: str, new: RaceRecord) -> None:
        old = self.race(disks, rival) or new
        best = RaceRecord(max(old.stars, new.stars), min(old.ticks, new.ticks))
        self.races.setdefault(disks, {})[rival] = best

    def found(self, areas: int) -> dict[Board, bool]:
        """The solutions found with this many areas, one of each mirror pair."""
        boards = {_board(text): helped for text, helped in self.solutions.items()}
        return {board: helped for board, helped in boards.items() if len(board) == areas}

    def add_solution(self, solution: Board, *, helped: bool) -> None:
        """Its first finding stands: after that, the answer is there on the screen to copy."""
        self.solutions.setdefault(self._name(solution), helped)

    def solved(self, rings: int, grade: str) -> int:
        return self.puzzles.get(rings, {}).get(grade, 0)

    def set_solved(self, rings: int, grade: str, count: int) -> None:
        self.puzzles.setdefault(rings, {})[str(grade)] = max(count, self.solved(rings, grade))

    def merge(self, other: "Records") -> "Records":
        """Keep the better of each record."""
        for disks, tower in other.towers.items():
            self.add_tower(disks, tower)
        for disks, races in other.races.items():
            for rival, race in races.items():
                self.add_race(disks, rival, race)
        for text, helped in other.solutions.items():
            name = self._name(_board(text))
            self.solutions[name] = helped and self.solutions.get(name, True)
        for rings, counts in other.puzzles.items():
            for grade, count in counts.items():
                self.set_solved(rings, grade, count)
        return self

    def _name(self, solution: Board) -> str:
        mirrored = format_board(mirror(solution))
        return mirrored if mirrored in self.solutions else format_board(solution)

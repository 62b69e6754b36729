"""The rings that a lesson deals: each needs the lesson's idea first, and no later one."""

from collections.abc import Container
from random import Random

from msgspec import Struct

from game.base.work import finish
from game.rings.method import Idea, ideas_needed
from game.rings.rules import Board, Puzzle, Ring, empty_board, without
from game.rings.solver import solve

LARGEST_IN_A_LESSON = 12
TRIES_FOR_A_SOLUTION = 12


class RingsBoards(Struct, frozen=True):
    """A kind of puzzle."""

    rings: int
    gaps: int
    idea: Idea
    times: int = 1  # that it needs the idea, at least

    def deal(self, rng: Random, seen: Container[object]) -> Puzzle:
        while True:
            solution = _solution(self.rings, rng)
            for _ in range(TRIES_FOR_A_SOLUTION):
                clues = without(solution, rng.sample(range(len(solution)), self.gaps))
                puzzle = Puzzle(clues, tuple(sorted(solution)))
                if puzzle not in seen and self._suits(finish(ideas_needed(puzzle))):
                    return puzzle

    def _suits(self, ideas: list[Idea] | None) -> bool:
        if not ideas:
            return False
        return ideas[0] == max(ideas) == self.idea and ideas.count(self.idea) >= self.times


class RingToAdd(Struct, frozen=True):
    solution: Board
    ring: Ring


class RingsToAdd(Struct, frozen=True):
    """A kind of question about a full board."""

    rings: int
    is_end_ring: bool

    def deal(self, rng: Random) -> RingToAdd:
        choices = (0, self.rings - 1) if self.is_end_ring else range(1, self.rings - 1)
        return RingToAdd(_solution(self.rings, rng), rng.choice(choices))


class HiddenSums(Struct, frozen=True):
    """A kind of puzzle whose clues are its overlaps, and whose sum must be found first."""

    rings: int

    def deal(self, rng: Random) -> Board:
        return _solution(self.rings, rng)


def _solution(rings: int, rng: Random) -> Board:
    blank = empty_board(rings)
    while True:
        numbers = sorted(rng.sample(range(1, LARGEST_IN_A_LESSON + 1), len(blank)))
        if solutions := solve(Puzzle(blank, tuple(numbers))):
            return rng.choice(solutions)

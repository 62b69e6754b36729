"""The rings that a lesson deals: each needs the lesson's argument first, and no later one."""

from collections.abc import Container
from random import Random
from typing import NamedTuple

from game.base.work import finish
from game.rings.coach.advice import Aim
from game.rings.coach.arguments import Argument, advise_within, argument_in
from game.rings.rules import EMPTY, Board, Puzzle, Ring, empty_board, without
from game.rings.solver import solve

LARGEST_IN_A_LESSON = 12
TRIES_FOR_A_SOLUTION = 6


class RingsBoards(NamedTuple):
    """A kind of puzzle."""

    rings: int
    gaps: int
    argument: Argument

    def deal(self, rng: Random, seen: Container[object]) -> Puzzle:
        while True:
            solution = _solution(self.rings, rng)
            for _ in range(TRIES_FOR_A_SOLUTION):
                clues = without(solution, rng.sample(range(len(solution)), self.gaps))
                puzzle = Puzzle(clues, tuple(sorted(solution)))
                if puzzle not in seen and len(solve(puzzle)) == 1 and self._suits(puzzle):
                    return puzzle

    def _suits(self, puzzle: Puzzle) -> bool:
        clues, plan = puzzle.board, None
        while EMPTY in puzzle.board:
            advice = finish(advise_within(puzzle, clues, plan, self.argument))
            if not advice:
                return False
            is_first = puzzle.board == clues and plan is None
            if is_first and argument_in(advice) is not self.argument:
                return False
            if advice.aim is Aim.FIND_THE_SUM and (
                advice.steps or not advice.sum_test or not advice.sum_test.equation.is_total
            ):
                return False
            puzzle, plan = puzzle._replace(board=advice.board_after), advice.sum
        return True


class RingToAdd(NamedTuple):
    board: Board  # a solution
    ring: Ring


class RingsToAdd(NamedTuple):
    """A kind of question about a full board."""

    rings: int
    is_end_ring: bool

    def deal(self, rng: Random) -> RingToAdd:
        choices = (0, self.rings - 1) if self.is_end_ring else range(1, self.rings - 1)
        return RingToAdd(_solution(self.rings, rng), rng.choice(choices))


def _solution(rings: int, rng: Random) -> Board:
    blank = empty_board(rings)
    while True:
        numbers = sorted(rng.sample(range(1, LARGEST_IN_A_LESSON + 1), len(blank)))
        if solutions := solve(Puzzle(blank, tuple(numbers))):
            return rng.choice(solutions)

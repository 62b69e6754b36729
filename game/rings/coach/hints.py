"""Choosing the hint for a board: a step of the method if there is one, and otherwise the truth."""

from collections.abc import Container, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.rings.equations import Equation, Way, Working
from game.rings.method import (
    Failures,
    Step,
    dead_ends,
    next_step,
    plain_steps,
    steps_from,
    tries,
    working_for,
)
from game.rings.rules import (
    CLASSIC,
    EMPTY,
    Area,
    Board,
    Put,
    Puzzle,
    empty_areas,
    filled,
    ring_areas,
    ring_count,
    without,
)
from game.rings.solver import common_sum, is_among, is_worth_following, solve


class Aim(Enum):
    STEP = auto()
    FACT = auto()  # every solution has this number here, but the method is stuck
    CHOICE = auto()  # the method is stuck, and this is one of the numbers that work here
    MEND = auto()


class Hint(NamedTuple):
    aim: Aim
    working: Working
    clues: Board
    puts: Way  # what it comes to: numbers to place, or one area to clear
    equation: Equation | None = None  # the one whose ways it is about
    failures: Failures = ()  # a mistake may fail with no way tried at all
    gives_sum: bool = False

    @property
    def board_after(self) -> Board:
        return filled(self.working.board, self.puts)

    @property
    def is_classic_opening(self) -> bool:
        """The classic is empty, and its smallest sum is being tried."""
        return self.working == Working(*CLASSIC, common_sum(solve(CLASSIC)[0]))

    def puzzle_with(self, board: Board) -> Puzzle:
        return Puzzle(board, self.working.numbers)


def hint_for(
    puzzle: Puzzle,
    placed: Sequence[Area],
    plan: int | None = None,
    found: Container[Board] = (),
    begun: Way = (),
) -> Hint:
    """For an unsolved board, where `placed` lists the player's areas, oldest first.

    `plan` is a sum that was given earlier. Where there is a choice, the hint leads away from the
    solutions that are `found`. If the player has `begun` a way, it goes on with that.
    """
    clues, solutions = without(puzzle.board, placed), solve(puzzle)
    working = working_for(puzzle, clues)
    if not solutions:
        return _mend(working, clues, placed, plan)
    if not working.total and plan and is_worth_following(plan, puzzle, found):
        working = working._replace(total=plan)
    step = _step_within(begun, working) or next_step(working)
    gives_sum = not step and not working.total
    if gives_sum:
        working = working._replace(total=common_sum(_most_promising(working, solutions, found)))
        step = next_step(working)
    if step:
        return Hint(Aim.STEP, working, clues, step.way, step.equation, step.failures, gives_sum)
    hint = fact_about(working, clues) or _choice(working, clues, solutions, found)
    return hint._replace(gives_sum=gives_sum)


def _step_within(way: Way, working: Working) -> Step | None:
    return next((step for step in plain_steps(working) if set(step.way) <= set(way)), None)


def forced_numbers(puzzle: Puzzle) -> list[Put]:
    """Those that every solution has in the same place."""
    first, *others = solve(puzzle)
    areas = empty_areas(puzzle.board)
    return [Put(area, first[area]) for area in areas if all(s[area] == first[area] for s in others)]


def fact_about(working: Working, clues: Board) -> Hint | None:
    """The one after which the method gets furthest."""

    def numbers_it_leads_to(fact: Put) -> int:
        return sum(len(step.way) for step in steps_from(working.after((fact,))))

    facts = forced_numbers(Puzzle(working.board, working.numbers))
    best = max(facts, key=numbers_it_leads_to, default=None)
    return Hint(Aim.FACT, working, clues, (best,)) if best else None


def _choice(
    working: Working, clues: Board, solutions: list[Board], found: Container[Board]
) -> Hint:
    agreeing = [solution for solution in solutions if common_sum(solution) == working.total]
    largest = working.tray[-1]
    area = _most_promising(working, agreeing, found).index(largest)
    return Hint(Aim.CHOICE, working, clues, (Put(area, largest),))


def _most_promising(working: Working, solutions: list[Board], found: Container[Board]) -> Board:
    """The largest number has the fewest places, and the smallest sum leaves it fewer still."""
    largest = working.tray[-1]
    return min(solutions, key=lambda s: (is_among(s, found), common_sum(s), s.index(largest)))


# Mistakes


def wrong_areas(board: Board, solution: Board) -> list[Area]:
    return [area for area, number in enumerate(board) if number not in (EMPTY, solution[area])]


def nearest_solution(puzzle: Puzzle, placed: Sequence[Area]) -> Board:
    """It takes back the fewest of the player's numbers, and of those the latest."""
    latest_first = list(reversed(placed))

    def cost(solution: Board) -> tuple[int, list[int]]:
        wrong = wrong_areas(puzzle.board, solution)
        return len(wrong), sorted(map(latest_first.index, wrong))

    return min(solve(puzzle._replace(board=without(puzzle.board, placed))), key=cost)


def _mend(working: Working, clues: Board, placed: Sequence[Area], plan: int | None) -> Hint:
    """It names one number to take back: if there is a dead end, one that led there."""
    board, numbers = working.board, working.numbers
    possible_sums = {common_sum(solution) for solution in solve(Puzzle(clues, numbers))}
    if possible_sums == {plan} and working.total != plan:
        working = Working(board, numbers, plan)
    solution = nearest_solution(Puzzle(board, numbers), placed)
    wrong = [area for area in reversed(placed) if board[area] != solution[area]]
    for equation, failures in _reasons_it_fails(working):
        sums = [equation] if equation else []
        sums += [each for _, dead_end in failures for each in dead_end]
        for area in _areas_behind(sums, solution):
            if area in wrong:
                return Hint(Aim.MEND, working, clues, (Put(area, EMPTY),), equation, failures)
    return Hint(Aim.MEND, working, clues, (Put(wrong[0], EMPTY),))


def _reasons_it_fails(working: Working) -> list[tuple[Equation | None, Failures]]:
    """Dead ends straight from the board, or else equations whose every way comes to one."""
    if direct := dead_ends(working):
        return [(None, (((), dead_end),)) for dead_end in direct]
    return [(each.equation, each.failures) for each in tries(working) if not each.ways_left]


def _areas_behind(sums: list[Equation], solution: Board) -> Iterator[Area]:
    """From the last sum back: its own, those whose numbers it lacks, and those that show its sum.

    An area that is both in a ring and in the one that shows its sum changes nothing.
    """
    for equation in reversed(sums):
        board, ring = equation.working.board, equation.ring_with_the_sum
        showing = () if ring is None else ring_areas(ring_count(board))[ring]
        yield from (area for area in equation.areas if area not in showing)
        yield from (board.index(solution[gap]) for gap in equation.gaps if solution[gap] in board)
        yield from (area for area in showing if area not in equation.areas)

"""A child's method: one gap, neighbours, what fits, and try it.

It deals, grades, coaches and proves. It never looks at a solution.
"""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto

from msgspec import Struct

from game.base.work import Work
from game.rings.equations import Equation, Way, Working, ways_for_each
from game.rings.rules import EMPTY, Board, Puzzle, full_sums, ring_with_the_sum

MOST_WAYS_TRIED = 3
MOST_STEPS_TO_A_DEAD_END = 2
LEAST_EFFORT = 3  # of one sum

# Sums to work in turn. Each has one way, which is pencilled in, until the last has none.
DeadEnd = tuple[Equation, ...]
Failures = tuple[tuple[Way, DeadEnd], ...]  # ways that were tried, each with where it leads


class Idea(IntEnum):
    """Simplest first."""

    ONE_GAP = auto()
    NEIGHBOURS = auto()
    WHAT_FITS = auto()
    TRY_IT = auto()


class Step(Struct, frozen=True):
    """An equation, and the one way to fill it that is sure."""

    equation: Equation
    way: Way
    failures: Failures = ()  # of its other ways

    @property
    def idea(self) -> Idea:
        if self.failures:
            return Idea.TRY_IT
        if len(self.way) == 2:
            return Idea.WHAT_FITS
        return Idea.NEIGHBOURS if self.equation.right else Idea.ONE_GAP

    @property
    def after(self) -> Working:
        return self.equation.working.after(self.way)


class Try(Struct, frozen=True):
    """An equation with two or three ways, each of which has been tried."""

    equation: Equation
    failures: Failures
    ways_left: list[Way]

    @property
    def effort(self) -> int:
        return effort((self.equation,)) + sum(2 + effort(sums) for _, sums in self.failures)


def working_for(puzzle: Puzzle, clues: Board) -> Working:
    ring = ring_with_the_sum(puzzle.board, clues)
    if ring is None:
        return Working(*puzzle)
    return Working(*puzzle, full_sums(puzzle.board)[ring], ring)


def plain_steps(working: Working) -> list[Step]:
    """Those that need no try, simplest first."""
    found = ways_for_each(working)
    steps = [Step(each, ways[0]) for each, ways in found if len(ways) == 1 and each.gaps]
    return sorted(steps, key=lambda step: step.idea)


def next_step(working: Working) -> Step | None:
    """The easiest that is sure. The board must be one that can be finished."""
    if steps := plain_steps(working):
        return steps[0]
    for tried in tries(working):
        if len(tried.ways_left) == 1:
            return Step(tried.equation, tried.ways_left[0], tried.failures)
    return None


def tries(working: Working) -> list[Try]:
    """Easiest first."""
    found = []
    for equation, ways in ways_for_each(working):
        if 2 <= len(ways) <= MOST_WAYS_TRIED:
            ends = {way: dead_ends(working.after(way)) for way in ways}
            failures = tuple((way, ends[way][0]) for way in ends if ends[way])
            found.append(Try(equation, failures, [way for way in ends if not ends[way]]))
    return sorted(found, key=lambda tried: tried.effort)


def steps_from(working: Working) -> Iterator[Step]:
    """Until the board is full, or the method is stuck."""
    while EMPTY in working.board and (step := next_step(working)):
        yield step
        working = step.after


def ideas_needed(puzzle: Puzzle) -> Work[list[Idea] | None]:
    """For each step in turn, if the method finishes the puzzle. It then has just one solution."""
    ideas, board = [], puzzle.board
    for step in steps_from(working_for(puzzle, puzzle.board)):
        ideas.append(step.idea)
        board = step.after.board
        yield
    return None if EMPTY in board else ideas


def dead_ends(working: Working) -> list[DeadEnd]:
    """Easiest first. Longer ones are left out where they cannot be easier."""
    routes: list[tuple[DeadEnd, Working]] = [((), working)]
    found: list[DeadEnd] = []
    for steps_taken in range(MOST_STEPS_TO_A_DEAD_END + 1):
        if any(effort(sums) <= LEAST_EFFORT * (steps_taken + 1) + steps_taken for sums in found):
            break
        if steps_taken:
            routes = [
                ((*route, step.equation), step.after)
                for route, reached in routes
                for step in plain_steps(reached)
            ]
        for route, reached in routes:
            found += [(*route, each) for each, ways in ways_for_each(reached) if not ways]
    return sorted(found, key=effort)


def effort(sums: Iterable[Equation]) -> int:
    """Neighbours are harder than one ring, two gaps than one, and a gap on each side hardest."""
    return sum(
        LEAST_EFFORT
        + bool(equation.gaps)
        + bool(equation.right)
        + 3 * (len(equation.gaps) == 2)
        + 3 * equation.has_a_gap_on_each_side
        for equation in sums
    )

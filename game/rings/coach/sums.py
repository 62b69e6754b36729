"""Where the sum comes from: a full ring, or bounds and then one equation that only one sum fits."""

from collections.abc import Iterator

from game.base.work import Work
from game.rings.coach.advice import MOST_REASONS, Source, SumTest, Total
from game.rings.coach.trials import MOST_ROWS, difficulty_of, sums_crossed_out
from game.rings.reasons.deduction import by_bounds
from game.rings.reasons.equations import equations
from game.rings.reasons.notes import Notes, fresh_notes
from game.rings.reasons.small_steps import SmallStep, SmallSteps
from game.rings.rules import Board, Puzzle, full_sums, ring_with_the_sum

Way = tuple[SmallSteps, SumTest]


def shown_total(board: Board, clues: Board) -> Total | None:
    ring = ring_with_the_sum(board, clues)
    return None if ring is None else Total(full_sums(board)[ring], Source.FULL_RING, ring)


def way_to_the_sum(puzzle: Puzzle) -> Work[Way | None]:
    """The easiest, if there is a short one."""
    costs: dict[Way, int] = {}
    for bounds, notes in _bounds(fresh_notes(puzzle), MOST_REASONS - 1):
        yield
        for equation in equations(notes.numbers):
            if equation.sums and (crossings := sums_crossed_out(equation, notes)):
                # A trial in a total takes two lines.
                trials = difficulty_of(crossings) + len(crossings) * equation.is_total
                if trials <= MOST_ROWS + 1:
                    lead = sum(small.step.effort for small in bounds)
                    gaps = len(notes.gaps(equation.areas))
                    costs[bounds, SumTest(equation, notes)] = 2 * lead + trials + gaps
    return min(costs, key=costs.__getitem__, default=None)


def _bounds(notes: Notes, most: int) -> Iterator[tuple[SmallSteps, Notes]]:
    """Each run of at most so many steps that narrow the sum, but do not settle it."""
    yield (), notes
    for equation in equations(notes.numbers) if most > 0 else ():
        step = by_bounds(equation, notes)
        if step and len(step.after.sums) > 1:
            for rest, after in _bounds(step.after, most - 1):
                yield (SmallStep(step), *rest), after

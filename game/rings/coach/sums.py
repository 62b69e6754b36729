"""Where the sum comes from: a full ring, or bounds and then one equation that only one sum fits."""

from collections.abc import Iterator

from game.base.work import Work
from game.rings.coach.advice import MOST_REASONS, Source, SumTest, Total
from game.rings.coach.trials import MOST_ROWS, difficulty_of, sums_crossed_out
from game.rings.reasons.deduction import by_bounds
from game.rings.reasons.equations import Law, equations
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
        if len(bounds) < 2:
            yield
        for equation in equations(notes.numbers):
            gaps = len(notes.gaps(equation.areas))
            totals = sum(
                each.is_total for each in [equation, *(small.equation for small in bounds)] if each
            )
            # A total is hard enough by itself, so there is only one, and little to try in it.
            if not equation.sums or totals > 1 or (equation.is_total and gaps > 1):
                continue
            crossings = sums_crossed_out(equation, notes)
            trials = difficulty_of(crossings) + len(crossings) * (equation.law is Law.OVERLAPS)
            if 0 < trials <= MOST_ROWS + 1:
                costs[bounds, SumTest(equation, notes)] = (
                    6 * len(bounds) + 4 * totals + trials + gaps
                )
    return min(costs, key=costs.__getitem__, default=None)


def _bounds(notes: Notes, most: int) -> Iterator[tuple[SmallSteps, Notes]]:
    """Each run of at most so many steps that narrow the sum at one end, but do not settle it."""
    yield (), notes
    for equation in equations(notes.numbers) if most > 0 else ():
        both_ends = by_bounds(equation, notes)
        if not both_ends:
            continue
        for claim in both_ends.claims:
            step = both_ends._replace(claims=(claim,))
            if len(step.after.sums) > 1:
                for rest, after in _bounds(step.after, most - 1):
                    yield (SmallStep(step), *rest), after

"""Chains of very small steps, for the dealer and the coach.

A small step leans on the board, and on at most one thing that the step before it pencilled in.
That is what lets each be said in a breath.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.base.work import Work
from game.rings.reasons.deduction import (
    FewCombinations,
    OnlyPlace,
    Step,
    SumBounds,
    by_combinations,
    by_last_number,
    by_only_place,
    limits_of,
)
from game.rings.reasons.equations import Equation, Law, equations
from game.rings.reasons.notes import Claim, Notes, OneOf, UsedUp
from game.rings.rules import Put, empty_areas

MOST_GAPS = 3
MOST_CANDIDATES = 4
MOST_BARRED_AREAS = 6
MOST_BARRING_RINGS = 3


class SmallStep(NamedTuple):
    step: Step
    recalls: tuple[Claim, ...] = ()  # what it needs of the steps before it

    @property
    def put(self) -> Put | None:
        match self.step.claims:
            case [OneOf(area, numbers)] if len(numbers) == 1:
                return Put(area, *numbers)
        return None

    @property
    def equation(self) -> Equation | None:
        reason = self.step.reason
        return reason.equation if isinstance(reason, FewCombinations | SumBounds) else None

    @property
    def effort(self) -> int:
        """How hard it is to follow."""
        reason = self.step.reason
        if isinstance(reason, FewCombinations):
            by_law = {Law.RING: 0, Law.NEIGHBOURS: 1}.get(reason.equation.law, 5)
            return 1 + by_law + 2 * len(reason.gaps) + len(reason.ways)
        return 6 + 2 * len(reason.bars) if isinstance(reason, OnlyPlace) else 3


SmallSteps = tuple[SmallStep, ...]


def total_effort(chain: SmallSteps) -> int:
    return sum(small.effort for small in chain)


def fewest_small_steps(
    notes: Notes,
    most: int,
    ends: Callable[[SmallStep], bool],
    cost: Callable[[SmallSteps], int] = total_effort,
) -> Work[SmallSteps | None]:
    """Of the chains with the fewest steps, the one that costs least."""
    chains: list[SmallSteps] = [()]
    reached = {notes}
    for _ in range(most):
        longer: list[SmallSteps] = []
        for chain in chains:
            longer += [(*chain, small) for small in _next_small_steps(chain, notes)]
            yield
        if finished := [chain for chain in longer if ends(chain[-1])]:
            return min(finished, key=cost)
        chains = []
        for chain in sorted(longer, key=total_effort):
            last = chain[-1].step
            if not last.refutes and last.after not in reached:
                reached.add(last.after)
                chains.append(chain)
    return None


def _next_small_steps(chain: SmallSteps, start: Notes) -> Iterator[SmallStep]:
    notes, recalls = start, tuple[Claim, ...]()
    if chain and chain[-1].put:
        notes = chain[-1].step.after.plain()
    elif chain:
        notes, recalls = chain[-1].step.after, chain[-1].step.claims
    for step in _easy_steps(notes, may_narrow=not recalls):
        yield SmallStep(step, recalls)


def _easy_steps(notes: Notes, *, may_narrow: bool) -> Iterator[Step]:
    for equation in equations(notes.numbers):
        if equation.is_total and not may_narrow:  # it takes a whole breath by itself
            continue
        step = by_combinations(equation, notes)
        if step and isinstance(step.reason, FewCombinations):
            yield from _one_thing_each(step, step.reason, may_narrow)
    if not may_narrow:
        yield from filter(None, (by_last_number(area, notes) for area in empty_areas(notes.board)))
    if notes.known_sum:
        limits = limits_of(notes)
        for number in notes.unused:
            step = by_only_place(number, notes, limits)
            if step and isinstance(step.reason, OnlyPlace) and _is_small(step.reason):
                yield step


def _one_thing_each(step: Step, reason: FewCombinations, may_narrow: bool) -> Iterator[Step]:
    """A step may show several things. A small step says only one of them."""
    equation, gaps, ways = reason
    is_on_one_side = set(gaps) <= set(equation.left) or set(gaps) <= set(equation.right)
    if may_narrow and len(ways) == 1 and len(gaps) > 1 and is_on_one_side:
        filling = frozenset(ways[0])
        yield step._replace(claims=(UsedUp(gaps, filling), *(OneOf(gap, filling) for gap in gaps)))
        return
    if step.refutes:
        yield step
    if len(gaps) > (1 if equation.is_total else MOST_GAPS):
        return
    most = MOST_CANDIDATES if may_narrow else 1
    for claim in step.claims:
        if isinstance(claim, OneOf) and len(claim.numbers) <= most:
            yield step._replace(claims=(claim,))


def _is_small(reason: OnlyPlace) -> bool:
    by_rings = [areas for ring, areas in reason.bars if ring]
    return len(by_rings) <= MOST_BARRING_RINGS and sum(map(len, by_rings)) <= MOST_BARRED_AREAS

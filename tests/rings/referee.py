"""Checks a hint's proof as a strict teacher would: each step from what it shows, and no more.

It keeps its own notes, and knows no solutions.
"""

from itertools import combinations, permutations
from typing import NamedTuple

from game.rings.reasons.deduction import FewCombinations, LastNumber, OnlyPlace, SumBounds
from game.rings.reasons.notes import OneOf, SumIn, UsedUp


class Knowledge(NamedTuple):
    placed: dict  # area: number
    options: dict  # empty area: numbers
    sums: frozenset
    numbers: tuple

    @property
    def unused(self):
        return set(self.numbers) - set(self.placed.values())

    def forgetting_options(self):
        return self._replace(options=dict.fromkeys(self.options, self.unused))

    def learning(self, claim):
        placed, options, sums, _ = self
        match claim:
            case SumIn(allowed):
                sums &= set(allowed)
            case UsedUp(areas, numbers):
                options = {a: o if a in areas else o - numbers for a, o in options.items()}
            case OneOf(area, numbers) if len(numbers) == 1:
                placed = placed | {area: min(numbers)}
                options = {a: o - numbers for a, o in options.items() if a != area}
            case OneOf(area, numbers):
                options = options | {area: options[area] & numbers}
        return Knowledge(placed, options, sums, self.numbers)


def knowing(puzzle, plan=None):
    board, numbers = puzzle
    placed = {area: number for area, number in enumerate(board) if number}
    empty = {area: None for area, number in enumerate(board) if not number}
    sums = frozenset([plan] if plan else range(100))
    return Knowledge(placed, empty, sums, numbers).forgetting_options()


def worlds(equation, known):
    """Every way to fill the areas of one equation, with every sum that goes with it."""
    gaps = [area for area in equation.left + equation.right if area in known.options]
    for numbers in combinations(known.unused, len(gaps)):
        # On one side of an equation the order cannot mend a wrong total.
        if equation.right or _sums(equation, known, dict(zip(gaps, numbers, strict=True))):
            for order in permutations(numbers):
                filling = dict(zip(gaps, order, strict=True))
                allowed = all(number in known.options[area] for area, number in filling.items())
                if allowed and (sums := _sums(equation, known, filling)):
                    yield filling, sums


def _sums(equation, known, filling):
    value = known.placed | filling
    rest = sum(value[a] for a in equation.left) - sum(value[a] for a in equation.right)
    rest -= equation.constant
    if not equation.sums:
        return set() if rest else known.sums
    return set() if rest % equation.sums else known.sums & {rest // equation.sums}


def holds(claim, filling, sums):
    match claim:
        case SumIn(allowed):
            return sums <= set(allowed)
        case UsedUp(areas, numbers):
            return numbers <= {filling[area] for area in areas}
        case OneOf(area, numbers):
            return filling[area] in numbers


def check_step(step, known):
    match step.reason:
        case FewCombinations(equation, _, ways):
            found = list(worlds(equation, known))
            assert {frozenset(filling.values()) for filling, _ in found} <= set(
                map(frozenset, ways)
            )
        case SumBounds(equation):
            found = list(worlds(equation, known.forgetting_options()))
        case LastNumber(area):
            found = [({area: number}, known.sums) for number in known.options[area]]
        case OnlyPlace(number, bars, places):
            assert number in known.unused
            assert {*places, *(area for _, areas in bars for area in areas)} == set(known.options)
            for equation, areas in bars:
                for area in areas:
                    allowed = known.options[area]
                    if equation:
                        allowed = {filling[area] for filling, _ in worlds(equation, known)}
                    assert number not in allowed
            found = [({area: number}, known.sums) for area in places]
    if step.refutes:
        assert not found
    assert all(holds(claim, *world) for claim in step.claims for world in found)


def follow(proof, known):
    """What is known at the end of a sound proof, or None if it ends in a contradiction."""
    for step in proof.steps:
        check_step(step, known)
        if step.refutes:
            return None
        for claim in step.claims:
            known = known.learning(claim)
    if not proof.cases:
        return known
    claims = [case.claim for case in proof.cases]
    if isinstance(claims[0], SumIn):
        assert known.sums <= {total for claim in claims for total in claim.sums}
    else:
        (area,) = {claim.area for claim in claims}
        assert known.options[area] <= {number for claim in claims for number in claim.numbers}
    # A case has a page to itself, so it may not lean on the pencil marks of the page before.
    *failed, last = (
        follow(case.proof, known.forgetting_options().learning(case.claim)) for case in proof.cases
    )
    assert all(end is None for end in failed)
    return last

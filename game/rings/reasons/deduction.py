"""Single steps of reasoning, each small enough for a pupil to check."""

from collections.abc import Iterator
from enum import IntEnum, StrEnum, auto
from math import ceil, floor
from typing import NamedTuple

from game.rings.reasons.combinations import FEW, SMALL, combinations_for
from game.rings.reasons.equations import Equation, Law, equations
from game.rings.reasons.notes import ANY_SUM, Claim, Notes, Numbers, OneOf, SumIn, UsedUp, exactly
from game.rings.rules import Area, empty_areas

MOST_BARS = 4  # reasons that one "where can it go?" may give


class Level(IntEnum):
    """Kinds of argument, simplest first."""

    GAP = auto()
    CANCELLING = auto()
    COMBINATIONS = auto()
    ONLY_PLACE = auto()
    LONG_CHAIN = auto()
    TOTALS = auto()
    CASES = auto()


class End(StrEnum):
    LEAST = auto()
    MOST = auto()

    @property
    def other(self) -> "End":
        return End.MOST if self is End.LEAST else End.LEAST

    def of(self, sums: range) -> int:
        return sums.start if self is End.LEAST else sums.stop - 1


class FewCombinations(NamedTuple):
    """Only these combinations fill the gaps of an equation."""

    equation: Equation
    gaps: tuple[Area, ...]
    ways: tuple[tuple[int, ...], ...]


class SumBounds(NamedTuple):
    """The smallest and the largest unused numbers limit an equation's left side, and so the sum."""

    equation: Equation
    least: tuple[int, ...]  # the left side with the smallest numbers in its gaps
    most: tuple[int, ...]
    sums: range

    def side_end(self, end: End) -> End:
        """Where the left side is taken from a total, larger numbers there mean a smaller sum."""
        return end if self.equation.sums > 0 else end.other


class OnlyPlace(NamedTuple):
    """Where a number can go: the notes (None) or an equation bar it from every other area."""

    number: int
    bars: tuple[tuple[Equation | None, tuple[Area, ...]], ...]
    places: tuple[Area, ...]


class LastNumber(NamedTuple):
    """The notes leave at most one number for an area."""

    area: Area


Reason = FewCombinations | SumBounds | OnlyPlace | LastNumber


class Step(NamedTuple):
    reason: Reason
    before: Notes
    claims: tuple[Claim, ...]  # none at all if the step shows that `before` is impossible

    @property
    def refutes(self) -> bool:
        return not self.claims

    @property
    def after(self) -> Notes:
        return self.before.adding(*self.claims)

    @property
    def level(self) -> Level:
        match self.reason:
            case FewCombinations(equation) | SumBounds(equation):
                if equation.is_total:
                    return Level.TOTALS
                gaps = len(self.before.gaps(equation.areas))
                if gaps > (1 if isinstance(self.reason, FewCombinations) else 0):
                    return Level.COMBINATIONS
                return Level.GAP if equation.law is Law.RING else Level.CANCELLING
            case OnlyPlace() if self.effort > MOST_BARS * 2 + 2:
                return Level.LONG_CHAIN
        return Level.ONLY_PLACE

    @property
    def reads_full_ring(self) -> bool:
        return isinstance(self.reason, SumBounds) and self.level is Level.GAP

    @property
    def effort(self) -> int:
        """Roughly, the lines that it takes to say."""
        match self.reason:
            case FewCombinations(equation, gaps, ways):
                hardships = [len(gaps) > 1, equation.law is not Law.RING, len(ways) > 2]
                return 2 + hardships.count(True)
            case SumBounds(equation):
                if self.reads_full_ring:
                    return 1
                return 4 if equation.is_total else 3
            case OnlyPlace(_, bars):
                return 2 + sum(4 if bar and bar.law is Law.NEIGHBOURS else 2 for bar, _ in bars)
        return 2

    @property
    def ends_that_matter(self) -> list[End]:
        """For bounds on the sum: whether it is about how small that can be, how large, or both."""
        assert isinstance(self.reason, SumBounds)
        allowed = self.reason.sums
        if not allowed:
            return list(End)
        if self.refutes:
            return [End.LEAST if allowed.start >= self.before.sums.stop else End.MOST]
        limits = [claim.sums for claim in self.claims if isinstance(claim, SumIn)]
        return [End.LEAST if limit.start > 0 else End.MOST for limit in limits]

    def retried(self, notes: Notes) -> "Step | None":
        """The same way of thinking, from other notes."""
        match self.reason:
            case FewCombinations(equation):
                return by_combinations(equation, notes)
            case SumBounds(equation):
                return by_bounds(equation, notes)
            case OnlyPlace(number):
                return by_only_place(number, notes, limits_of(notes))
            case LastNumber(area):
                return by_last_number(area, notes)


def steps_from(notes: Notes, *, totals: bool = True) -> Iterator[Step]:
    """Every step that would add something to the notes."""
    for equation in equations(notes.numbers):
        if equation.is_total and not totals:
            continue
        if step := by_combinations(equation, notes) or by_bounds(equation, notes):
            yield step
    for area in empty_areas(notes.board):
        if step := by_last_number(area, notes):
            yield step
    limits = limits_of(notes)
    for number in notes.unused:
        if step := by_only_place(number, notes, limits):
            yield step


def by_combinations(equation: Equation, notes: Notes) -> Step | None:
    found = combinations_for(equation, notes)
    if found is None or len(found.ways) > FEW:
        return None
    gaps = notes.gaps(equation.areas)
    reason = FewCombinations(equation, gaps, found.ways)
    if not found.ways:
        return Step(reason, notes, ())
    claims: list[Claim] = [
        OneOf(area, options)
        for area, options in zip(gaps, found.options, strict=True)
        if options != notes.options[area] or len(options) == 1
    ]
    always = frozenset(found.ways[0]).intersection(*found.ways)
    if any(always & options for area, options in enumerate(notes.options) if area not in gaps):
        claims.append(UsedUp(gaps, always))
    return Step(reason, notes, tuple(claims)) if claims else None


def by_bounds(equation: Equation, notes: Notes) -> Step | None:
    if not equation.sums or notes.known_sum:
        return None
    free, gaps = notes.unused, len(notes.gaps(equation.left))
    placed = tuple(notes.board[area] for area in equation.left if notes.board[area])
    least, most = (*placed, *free[:gaps]), (*placed, *free[len(free) - gaps :])
    low, high = sorted((sum(side) - equation.constant) / equation.sums for side in (least, most))
    at_least, at_most = ceil(low), floor(high)
    claims = []
    if at_least > notes.sums[0]:
        claims.append(SumIn(range(at_least, ANY_SUM.stop)))
    if at_most < notes.sums[-1]:
        claims.append(SumIn(range(at_most + 1)))
    if not claims:
        return None
    reason = SumBounds(equation, least, most, range(at_least, at_most + 1))
    return Step(reason, notes, tuple(claims) if notes.adding(*claims).sums else ())


def by_last_number(area: Area, notes: Notes) -> Step | None:
    options = notes.options[area]
    if notes.board[area] or len(options) > 1:
        return None
    return Step(LastNumber(area), notes, (OneOf(area, options),) if options else ())


Limits = dict[Area, list[tuple[Equation, Numbers]]]


def limits_of(notes: Notes) -> Limits:
    """For each empty area, the short equations that it is in, and what each allows there."""
    limits: Limits = {area: [] for area in empty_areas(notes.board)}
    law = Law.RING if notes.known_sum else Law.NEIGHBOURS
    for equation in equations(notes.numbers):
        if equation.law is law:
            gaps = notes.gaps(equation.areas)
            if len(gaps) <= SMALL and (found := combinations_for(equation, notes)):
                for area, allowed in zip(gaps, found.options, strict=True):
                    limits[area].append((equation, allowed))
    return limits


def places_for(number: int, notes: Notes, limits: Limits) -> OnlyPlace:
    places: list[Area] = []
    barred: dict[Equation | None, tuple[Area, ...]] = {}
    for area, allowances in limits.items():
        against: list[Equation | None] = [None]
        if number in notes.options[area]:
            against = [equation for equation, allowed in allowances if number not in allowed]
        if against:
            # A reason that has been given already costs no more words.
            bar = next((bar for bar in against if bar in barred), against[-1])
            barred[bar] = (*barred.get(bar, ()), area)
        else:
            places.append(area)
    return OnlyPlace(number, tuple(barred.items()), tuple(places))


def by_only_place(number: int, notes: Notes, limits: Limits) -> Step | None:
    if number in notes.board:
        return None
    reason = places_for(number, notes, limits)
    if len(reason.places) > 1 or len(reason.bars) > MOST_BARS:
        return None
    return Step(reason, notes, tuple(exactly(area, number) for area in reason.places))

"""Trying a number in a sum to see how it fails, for a wrong answer and for "Show me"."""

from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from game.rings.reasons.combinations import combinations_for, shortfall
from game.rings.reasons.deduction import FewCombinations, OnlyPlace, Step, by_bounds
from game.rings.reasons.equations import Equation
from game.rings.reasons.notes import Notes, exactly
from game.rings.rules import Area, Board, Put

MOST_ROWS = 5  # of crossed-out numbers, for one page


class Fault(Enum):
    UNEQUAL = auto()  # there is no gap left, and the sides differ
    TOO_MUCH = auto()  # even with the smallest numbers in the gaps
    TOO_LITTLE = auto()  # even with the largest
    NO_SUCH_NUMBER = auto()  # these three are about what the one gap needs
    IN_USE = auto()
    RULED_OUT = auto()
    NOTHING_FITS = auto()


class Failure(NamedTuple):
    """Why an equation cannot be filled."""

    equation: Equation
    notes: Notes
    fault: Fault
    filled: Board  # with the numbers in the gaps that show the fault
    heavy_side: tuple[Area, ...] | None = None  # if that side is too large, whatever the gaps hold

    @property
    def gaps(self) -> tuple[Area, ...]:
        return self.notes.gaps(self.equation.areas)


class Reach(Enum):
    """Which candidates a trial rules out, beside its own."""

    NO_OTHERS = auto()
    ALL_SMALLER = auto()
    ALL_LARGER = auto()


class Crossing(NamedTuple):
    """One trial, and the candidates that it crosses out."""

    number: int  # or sum
    failure: Failure | None  # none if an earlier step has ruled it out
    reach: Reach = Reach.NO_OTHERS
    areas: tuple[Area, ...] = ()  # if the candidates are places for the number
    is_too_small: bool = False


def failure_of(equation: Equation, notes: Notes) -> Failure | None:
    gaps, short = notes.gaps(equation.areas), shortfall(equation, notes)
    if not gaps:
        heavy = equation.left if short < 0 else equation.right
        return Failure(equation, notes, Fault.UNEQUAL, notes.board, heavy) if short else None
    found = combinations_for(equation, notes)
    if found is None or found.ways:
        return None
    if set(gaps) <= set(equation.left):
        return _failure_on_one_side(equation, notes, short, equation.left, equation.right)
    if set(gaps) <= set(equation.right):
        return _failure_on_one_side(equation, notes, -short, equation.right, equation.left)
    return Failure(equation, notes, Fault.NOTHING_FITS, notes.board)


def _failure_on_one_side(
    equation: Equation, notes: Notes, needed: int, side: tuple[Area, ...], other: tuple[Area, ...]
) -> Failure:
    gaps = notes.gaps(side)

    def failure(fault: Fault, numbers: list[int], heavy: tuple[Area, ...] | None = None) -> Failure:
        return Failure(equation, notes, fault, filled_with(notes.board, gaps, numbers), heavy)

    if len(gaps) == 1 and needed >= notes.numbers[0]:
        if needed not in notes.numbers:
            is_beyond_all = needed > notes.numbers[-1]
            return failure(Fault.NO_SUCH_NUMBER, [needed], other if is_beyond_all else None)
        return failure(Fault.IN_USE if needed in notes.board else Fault.RULED_OUT, [needed])
    smallest, largest = notes.unused[: len(gaps)], notes.unused[-len(gaps) :]
    if sum(smallest) > needed:
        return failure(Fault.TOO_MUCH, smallest, side)
    if sum(largest) < needed:
        return failure(Fault.TOO_LITTLE, largest, other)
    return Failure(equation, notes, Fault.NOTHING_FITS, notes.board)


def filled_with(
    board: Board, gaps: tuple[Area, ...], numbers: list[int] | tuple[int, ...]
) -> Board:
    filling = dict(zip(gaps, numbers, strict=True))
    return tuple(filling.get(area, number) for area, number in enumerate(board))


def try_number(equation: Equation, notes: Notes, tried: Put) -> Failure | None:
    """The number must be an unused one. It is tried even if the notes have ruled it out."""
    options = list(notes.options)
    options[tried.area] = frozenset({tried.number})
    return failure_of(equation, notes._replace(options=tuple(options)).adding(exactly(*tried)))


def try_sum(equation: Equation, notes: Notes, total: int) -> Failure | None:
    return failure_of(equation, notes._replace(sums=range(total, total + 1)))


def numbers_crossed_out(equation: Equation, notes: Notes, area: Area) -> list[Crossing]:
    candidates = sorted(notes.options[area])
    failures = {number: try_number(equation, notes, Put(area, number)) for number in candidates}
    return _in_ranges(failures, equation.left if area in equation.left else equation.right)


def sums_crossed_out(equation: Equation, notes: Notes) -> list[Crossing]:
    """None at all, unless exactly one sum is left."""
    bounds = by_bounds(equation, notes)
    within = bounds.after.sums if bounds else notes.sums
    # Two beyond each bound are enough to show that it is one.
    tried = [total for total in notes.sums if within.start - 2 <= total < within.stop + 2]
    failures: dict[int, Failure | None] = {}
    for total in tried:
        failures[total] = try_sum(equation, notes, total)
        if list(failures.values()).count(None) > 1:
            return []
    return _in_ranges(failures, equation.right if equation.sums > 0 else equation.left)


def _in_ranges(failures: dict[int, Failure | None], side: tuple[Area, ...]) -> list[Crossing]:
    """The candidates are in order, and a larger one makes that side of the equation heavier."""

    def is_too_large(number: int) -> bool:
        failure = failures[number]
        return failure is not None and failure.heavy_side == side

    def is_too_small(number: int) -> bool:
        failure = failures[number]
        return failure is not None and failure.heavy_side not in (None, side)

    too_small = list(takewhile(is_too_small, failures))
    too_large = list(takewhile(is_too_large, reversed(failures)))
    crossings = {
        number: Crossing(number, failure, is_too_small=is_too_small(number))
        for number, failure in failures.items()
        if failure
    }
    for numbers, reach in ((too_small, Reach.ALL_SMALLER), (too_large, Reach.ALL_LARGER)):
        if len(numbers) > 1:
            *further, nearest = numbers
            crossings = {number: row for number, row in crossings.items() if number not in further}
            crossings[nearest] = crossings[nearest]._replace(reach=reach)
    return list(crossings.values())


def places_crossed_out(reason: OnlyPlace, notes: Notes) -> list[Crossing]:
    """Areas where the number fails with the same sum share one trial."""
    crossings: dict[object, Crossing] = {}
    for equation, areas in reason.bars:
        for area in areas:
            failure = try_number(equation, notes, Put(area, reason.number)) if equation else None
            likeness = _likeness(failure) if failure else None
            first = crossings.get(likeness, Crossing(reason.number, failure))
            crossings[likeness] = first._replace(areas=tuple(sorted((*first.areas, area))))
    return sorted(crossings.values(), key=lambda crossing: crossing.areas)


def _likeness(failure: Failure) -> object:
    sides = failure.equation.left, failure.equation.right
    return failure.fault, *(tuple(sorted(failure.filled[area] for area in side)) for side in sides)


def searched_area(step: Step) -> Area | None:
    """The one whose candidates are tried, if the step places a number or finds that none fits."""
    if not isinstance(step.reason, FewCombinations) or len(step.reason.gaps) < 2:
        return None
    (equation, gaps, _), notes = step.reason, step.before
    failure = failure_of(equation, notes)
    if failure and failure.fault is Fault.NOTHING_FITS:
        return min(gaps, key=lambda gap: difficulty_of(numbers_crossed_out(equation, notes, gap)))
    return next((gap for gap in gaps if step.after.board[gap]), None)


def crossings_of(step: Step) -> list[Crossing]:
    """The search behind a step."""
    if isinstance(step.reason, OnlyPlace):
        return places_crossed_out(step.reason, step.before)
    area = searched_area(step)
    if area is None or not isinstance(step.reason, FewCombinations):
        return []
    return numbers_crossed_out(step.reason.equation, step.before, area)


def difficulty_of(crossings: list[Crossing]) -> int:
    """A trial in which nothing fits leaves a search of its own to the player."""
    faults = [crossing.failure and crossing.failure.fault for crossing in crossings]
    return len(faults) + 2 * faults.count(Fault.NOTHING_FITS)


def difficulty(step: Step) -> int:
    return difficulty_of(crossings_of(step))


def is_easy(step: Step) -> bool:
    return difficulty(step) <= MOST_ROWS

"""How a trial fails: as a drawn sum, in a few words beside it, and in a sentence."""

from game.base.english import capital, listed
from game.rings.coach.trials import Crossing, Failure, Fault, Reach, filled_with
from game.rings.reasons.combinations import FEW, combinations_for
from game.rings.reasons.equations import Equation, Law
from game.rings.reasons.notes import Notes, sum_is
from game.rings.rules import LETTERS, area_name
from game.words.cards import Box, Row
from game.words.ring_names import area_names
from game.words.sums import as_it_comes_out, as_it_must_be, signed, with_the_sum_tried

_REACHES = {Reach.NO_OTHERS: "{}", Reach.ALL_SMALLER: "{} or less", Reach.ALL_LARGER: "{} or more"}


def failure_box(failure: Failure, given: str = "", *, tries_the_sum: bool = False) -> Box:
    """`given` is what was tried, like "With 4 in F, "."""
    return Box(
        capital(f"{given}{_sentence(failure, tries_the_sum)}"), _drawn(failure, tries_the_sum)
    )


def crossing_row(crossing: Crossing, *, tries_the_sum: bool = False) -> Row:
    number, failure, reach, areas, _ = crossing
    label = ",".join(LETTERS[area] for area in areas) or _REACHES[reach].format(number)
    if not failure:
        return Row(label, (), "ruled out")
    return Row(label, _drawn(failure, tries_the_sum), _verdict(crossing, failure))


def sum_that_fits(equation: Equation, notes: Notes, total: int) -> tuple[str, ...]:
    """With one way to fill its gaps."""
    found = combinations_for(equation, notes.adding(sum_is(total)))
    if not found:
        return (as_it_must_be(equation, notes.board, total),)
    filled = filled_with(notes.board, notes.gaps(equation.areas), found.ways[0])
    return with_the_sum_tried(equation, filled, total)


def _drawn(failure: Failure, tries_the_sum: bool) -> tuple[str, ...]:
    equation, total = failure.equation, failure.notes.sums.start
    if failure.fault is Fault.NOTHING_FITS:
        return (as_it_must_be(equation, failure.filled, total),)
    if tries_the_sum:
        return with_the_sum_tried(equation, failure.filled, total)
    return (as_it_comes_out(equation, failure.filled),)


def _needed(failure: Failure) -> int:
    (gap,) = failure.gaps
    return failure.filled[gap]


def _verdict(crossing: Crossing, failure: Failure) -> str:
    match failure.fault:
        case Fault.NO_SUCH_NUMBER:
            return f"there is no {_needed(failure)}"
        case Fault.IN_USE:
            return f"{_needed(failure)} is used"
        case Fault.RULED_OUT:
            return f"{_needed(failure)} is ruled out"
        case Fault.NOTHING_FITS:
            return "none fit"
    if not crossing.areas:
        return f"{crossing.number} is too {'small' if crossing.is_too_small else 'large'}"
    if failure.equation.law is Law.NEIGHBOURS:
        return "not equal"
    return "too much" if failure.heavy_side == failure.equation.left else "too little"


def _sentence(failure: Failure, tries_the_sum: bool) -> str:
    equation, notes, gaps = failure.equation, failure.notes, failure.gaps
    match failure.fault:
        case Fault.UNEQUAL if tries_the_sum:
            return "the two sides are not equal."
        case Fault.UNEQUAL if equation.law is Law.NEIGHBOURS:
            left, right = notes.filled(equation.left), notes.filled(equation.right)
            return f"one side makes {left}, and the other {right}."
        case Fault.UNEQUAL:
            wanted = signed(equation.made_with(notes.sums.start))
            return f"that makes {notes.filled(equation.left)}, not {wanted}."
        case Fault.TOO_MUCH if len(gaps) == 1:
            return f"even the smallest number is too much for {area_name(gaps[0])}."
        case Fault.TOO_MUCH:
            return "even the smallest unused numbers are too much."
        case Fault.TOO_LITTLE:
            return "even the largest unused numbers are too little."
        case Fault.NOTHING_FITS:
            return f"no unused numbers fit in {area_names(gaps)}."
    return f"{area_name(gaps[0])} needs {_needed(failure)}. {_why_not(failure)}"


def _why_not(failure: Failure) -> str:
    needed, notes, (gap,) = _needed(failure), failure.notes, failure.gaps
    if failure.fault is Fault.NO_SUCH_NUMBER:
        return f"There is no {needed}."
    if failure.fault is Fault.IN_USE:
        return f"But {needed} is in {area_name(notes.board.index(needed))}."
    if 0 < len(notes.options[gap]) <= FEW:
        return f"But it must be {listed(sorted(notes.options[gap]), 'or')}."
    return "But we ruled that out."

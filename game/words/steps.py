"""One step of reasoning in words, with the board's own numbers in it."""

from collections.abc import Iterable, Mapping

from game.base.english import capital, listed
from game.rings.reasons.combinations import FEW, combinations_for, shortfall
from game.rings.reasons.deduction import (
    End,
    FewCombinations,
    LastNumber,
    OnlyPlace,
    Step,
    SumBounds,
)
from game.rings.reasons.equations import Equation, Law
from game.rings.reasons.notes import Notes, OneOf, UsedUp
from game.rings.rules import (
    LETTERS,
    Area,
    NumberSet,
    Ring,
    overlap_after,
    ring_count,
    usual_numbers,
)

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


def names(areas: Iterable[Area], last: str = "and") -> str:
    return listed((LETTERS[area] for area in areas), last)


def ring_names(rings: tuple[Ring, ...]) -> str:
    noun = "ring" if len(rings) == 1 else "rings"
    return f"the {listed(ORDINALS[ring] for ring in rings)} {noun}"


def grand_total(numbers: NumberSet) -> str:
    which = f"1 to {len(numbers)}" if numbers == usual_numbers(numbers) else "The numbers"
    return f"{which} add up to {sum(numbers)}."


def addition(terms: Iterable[object]) -> str:
    return " + ".join(map(str, terms))


def worked(terms: Iterable[int]) -> str:
    """Like "3 + 7 = 10"."""
    numbers = list(terms)
    if len(numbers) < 2:
        return str(sum(numbers))
    return f"{addition(numbers)} = {sum(numbers)}"


def letters(areas: Iterable[Area]) -> str:
    return addition(LETTERS[area] for area in areas)


def say_step(step: Step, explained: set[Equation]) -> str:
    """`explained` collects the totals that have been explained once, and need not be again."""
    match step.reason:
        case FewCombinations() as reason:
            return _say_combinations(reason, step, explained)
        case SumBounds() as reason:
            return _say_bounds(reason, step, explained)
        case OnlyPlace(number, _, places) as reason:
            end = f"{LETTERS[places[0]]} is {number}" if places else f"{number} has no place"
            return f"Where can {number} go? {say_bars(reason, step.before)} So {end}."
        case LastNumber(area):
            left = listed(step.before.options[area] or ["no number"])
            return f"That leaves {'only ' if step.claims else ''}{left} for {LETTERS[area]}."


def _say_combinations(reason: FewCombinations, step: Step, explained: set[Equation]) -> str:
    equation, gaps, ways = reason
    notes = step.before
    fact = _fact(equation, notes, explained)
    if not gaps:
        return f"{fact} {_mismatch(equation, notes)}"
    if len(gaps) == 1:
        needed = shortfall(equation, notes) * (1 if gaps[0] in equation.left else -1)
        if ways:
            return f"{fact} So {LETTERS[gaps[0]]} is {needed}."
        return f"{fact} So {LETTERS[gaps[0]]} would be {cannot_be(needed, notes)}."
    if not equation.right and (notes.filled(equation.left) or not equation.is_total):
        fact += _still_needed(equation, notes)
    plain = combinations_for(equation, notes.plain())
    by_notes = not plain or len(plain.ways) != len(ways)
    source = "With what we know" if by_notes else "With the unused numbers"
    if not ways:
        return f"{fact} {_out_of_reach(equation, notes) or f'{source}, nothing fits.'}"
    choices = listed(
        (filled_in(equation, notes, dict(zip(gaps, way, strict=True))) for way in ways), "or"
    )
    return f"{fact} {source}, only {choices} fits. {_reminder(reason, step)}{_claims(step)}"


def _reminder(reason: FewCombinations, step: Step) -> str:
    """What an earlier step showed, if that is why a combination settles an area."""
    options, free = step.before.options, len(step.before.unused)
    for claim in step.claims:
        if isinstance(claim, OneOf) and len(claim.numbers) == 1:
            (number,), others = claim.numbers, [gap for gap in reason.gaps if gap != claim.area]
            if all(number in way for way in reason.ways) and not any(
                number in options[gap] for gap in others
            ):
                return f"That needs the {number}, which we ruled out of {names(others)}. "
            if len(options[claim.area]) < min(free, FEW + 1):
                known = listed(sorted(options[claim.area]), "or")
                return f"We know that {LETTERS[claim.area]} is {known}. "
    return ""


def _fact(equation: Equation, notes: Notes, explained: set[Equation]) -> str:
    """What an equation says on this board."""
    rings, total = ring_names(equation.rings), notes.sums.start
    placed = [notes.board[area] for area in equation.left if notes.board[area]]
    if equation.law is Law.RING:
        has = f"has {worked(placed)} and " if placed else ""
        return f"{capital(rings)} {has}must make {total}."
    if equation.law is Law.NEIGHBOURS:
        shared = LETTERS[overlap_after(equation.rings[0])]
        general = f"{letters(equation.left)} = {letters(equation.right)}"
        here = filled_in(equation, notes, {})
        return (
            f"{capital(rings)} share {shared}, so the rest must match: "
            f"{general}{'' if here == general else f', that is {here}'}."
        )
    times, everything = f"{abs(equation.sums)} × {total}", abs(equation.constant)
    difference = f"{times} − {everything}" if equation.sums > 0 else f"{everything} − {times}"
    value = _signed(equation.sums * total + equation.constant)
    return (
        f"{_total(equation, notes, explained)} {letters(equation.left)} = {difference} = {value}."
    )


def _total(equation: Equation, notes: Notes, explained: set[Equation]) -> str:
    """The opening of a sentence on a total over several rings."""
    if equation in explained:
        return "As before,"
    rings = ring_count(notes.board)
    everything = "" if explained else f"{grand_total(notes.numbers)} "
    explained.add(equation)
    if equation.law is Law.OVERLAPS:
        return f"{everything}Adding all {SMALL_NUMBERS[rings]} rings counts the overlaps twice, so"
    return f"{everything}{capital(ring_names(equation.rings))} miss only {names(equation.left)}, so"


def _still_needed(equation: Equation, notes: Notes) -> str:
    if not notes.filled(equation.left):
        return ""
    gaps = notes.gaps(equation.left)
    return f" That leaves {_signed(shortfall(equation, notes))} for {letters(gaps)}."


def _mismatch(equation: Equation, notes: Notes) -> str:
    if equation.law is Law.NEIGHBOURS:
        return f"But {notes.filled(equation.left)} is not {notes.filled(equation.right)}."
    if equation.law is Law.RING:
        return f"But {notes.filled(equation.left)} is not {notes.sums.start}."
    return f"But the board has {worked(notes.board[area] for area in equation.left)} there."


def cannot_be(number: int, notes: Notes) -> str:
    if number < 1:
        return f"{_signed(number)}, which is too small"
    if number > notes.numbers[-1]:
        return f"{number}, which is too large"
    if number not in notes.numbers:
        return f"{number}, which this puzzle does not have"
    if number in notes.board:
        return f"{number}, which is already in {LETTERS[notes.board.index(number)]}"
    return f"{number}, which we ruled out"


def _out_of_reach(equation: Equation, notes: Notes) -> str | None:
    if equation.right:
        return None
    free, gaps = notes.unused, len(notes.gaps(equation.left))
    needed = shortfall(equation, notes)
    if sum(free[:gaps]) > needed:
        return f"But even the smallest unused numbers make {worked(free[:gaps])}."
    if sum(free[-gaps:]) < needed:
        return f"But even the largest unused numbers make only {worked(free[-gaps:])}."
    return None


def filled_in(equation: Equation, notes: Notes, filling: dict[Area, int]) -> str:
    if not equation.right:
        return addition(filling.values())
    return " = ".join(
        addition(notes.board[area] or filling.get(area, LETTERS[area]) for area in side)
        for side in (equation.left, equation.right)
    )


def _claims(step: Step) -> str:
    holders: dict[frozenset[int], list[Area]] = {}
    for claim in step.claims:
        if isinstance(claim, OneOf):
            holders.setdefault(claim.numbers, []).append(claim.area)
    parts = [
        f"{names(areas)} {'are each' if len(areas) > 1 else 'is'} {listed(sorted(numbers), 'or')}"
        for numbers, areas in holders.items()
    ]
    for claim in step.claims:
        if isinstance(claim, UsedUp):
            parts.append(
                f"{listed(sorted(claim.numbers))} can only be in {names(claim.areas, 'or')}"
            )
    return f"So {', and '.join(parts)}."


def _say_bounds(reason: SumBounds, step: Step, explained: set[Equation]) -> str:
    equation, ends = reason.equation, step.ends_that_matter
    if step.before.gaps(equation.left):
        limits = {end: reason.limit(end) for end in ends}
        made = _between({limit.side_end: worked(limit.numbers) for limit in limits.values()})
        times = _between({end: limit.multiple for end, limit in limits.items()})
        sums = _between({end: limit.total for end, limit in limits.items()})
    else:
        exact = reason.limit(End.LEAST)
        made, times, sums = worked(exact.numbers), str(exact.multiple), str(exact.total)
    if equation.law is Law.RING:
        text = (
            f"{capital(ring_names(equation.rings))} makes {made}, so every ring must make {sums}."
        )
    else:
        multiple, sign = f"{abs(equation.sums)} × sum", "+" if equation.sums > 0 else "−"
        result = f"So the sum is {sums}." if reason.sums else "No whole number does that."
        text = (
            f"{_total(equation, step.before, explained)} "
            f"{multiple} = {abs(equation.constant)} {sign} ({letters(equation.left)}). "
            f"Those areas make {made}, so {multiple} is {times}. {result}"
        )
    if step.refutes and reason.sums:
        other = ends[0].other
        text += f" But we know that it is {_between({other: other.of(step.before.sums)})}."
    return text


def _between(ends: Mapping[End, object]) -> str:
    return " and ".join(f"at {end} {value}" for end, value in sorted(ends.items()))


def say_bars(reason: OnlyPlace, notes: Notes) -> str:
    """Why a number cannot go in each of the areas that are barred."""
    grouped: dict[str, list[Area]] = {}
    for equation, areas in reason.bars:
        why = _bar(equation, reason.number, notes) if equation else "we ruled that out"
        grouped.setdefault(why, []).extend(areas)
    return " ".join(
        f"Not in {names(sorted(areas), 'or')}: {why}." for why, areas in grouped.items()
    )


def _bar(equation: Equation, number: int, notes: Notes) -> str:
    rings = ring_names(equation.rings)
    if equation.law is Law.NEIGHBOURS:
        return f"{rings} need {filled_in(equation, notes, {})}, and no unused numbers would fit"
    others, needed = len(notes.gaps(equation.left)) - 1, shortfall(equation, notes) - number
    placed = [notes.board[area] for area in equation.left if notes.board[area]]
    if not others:
        return f"{rings} would make {worked([*placed, number])}"
    smallest = [other for other in notes.unused if other != number][:others]
    if sum(smallest) > needed:
        ring = rings if placed or others == 1 else "a ring of three"
        return f"{ring} would make at least {worked([*placed, number, *smallest])}, too much"
    if others == 2:
        return f"{rings} would need {needed} more, and no pair that is left for it makes that"
    if needed == number:
        return f"{rings} would need another {number}"
    return f"{rings} would need {cannot_be(needed, notes)}"


def _signed(number: int) -> str:
    return str(number).replace("-", "−")

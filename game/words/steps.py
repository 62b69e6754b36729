"""One step of reasoning as part of a card. Hints and proofs both say their steps with this."""

from game.base.english import capital, listed
from game.rings.coach.sketches import open_to, ring_like
from game.rings.coach.trials import (
    MOST_ROWS,
    Fault,
    crossings_of,
    failure_of,
    filled_with,
    searched_area,
)
from game.rings.reasons.deduction import (
    End,
    FewCombinations,
    LastNumber,
    OnlyPlace,
    Step,
    SumBounds,
)
from game.rings.reasons.equations import Equation, Law
from game.rings.reasons.notes import Claim, Notes, Numbers, OneOf, UsedUp
from game.rings.reasons.small_steps import SmallStep
from game.rings.rules import LETTERS, Area, Put, area_name, overlaps, ring_count
from game.words.cards import Aside, Ask, Block, Row, Say, Sum, Tokens
from game.words.ring_names import area_names, ring_names
from game.words.sums import (
    addition,
    as_it_comes_out,
    as_it_must_be,
    grand_total,
    signed,
)
from game.words.trials import crossing_row, failure_box

_EXTREMES = {End.LEAST: "The smallest make", End.MOST: "The largest make"}


def say_equation(equation: Equation, notes: Notes, *, is_brief: bool = False) -> list[Block]:
    """Why it holds, and then the sum itself. A brief one has been explained already."""
    total, rings = notes.known_sum, capital(ring_names(equation.rings))
    drawn = Sum(as_it_must_be(equation, notes.board, total))
    if (shared := equation.shared_area) is not None:
        so = "so" if is_brief else "so the rest must match"
        return [Say(f"{rings} share {area_name(shared)}, {so}:"), drawn]
    if equation.law is Law.RING:
        like = None if is_brief else ring_like(equation, notes)
        so = "" if like is None else f", like {ring_names([like])}"
        return [Say(f"{rings} must make {total or 'the sum'}{so}."), drawn]
    if is_brief:
        return [drawn]
    return [*_say_total(equation, notes), drawn]


def _say_total(equation: Equation, notes: Notes) -> list[Block]:
    fact = f"The {len(equation.rings)} rings cover every area once, and the overlaps twice."
    if equation.law is Law.LEFT_OUT:
        rings = capital(ring_names(equation.rings))
        fact = f"{rings} cover all areas except {area_names(equation.left)}."
    blocks: list[Block] = [Say(fact), Aside("All the numbers", grand_total(notes.numbers))]
    return blocks + _sharing_out(equation, notes.known_sum) if notes.known_sum else blocks


def _sharing_out(equation: Equation, total: int) -> list[Block]:
    """What a total leaves for its areas, if every ring makes this."""
    count = len(equation.rings)
    larger, smaller, name = count * total, abs(equation.constant), "So the overlaps make"
    if equation.law is Law.LEFT_OUT:
        larger, smaller, name = smaller, larger, "So the rest make"
    return [
        Aside(f"{count} rings of {total}", f"{count} × {total} = {count * total}"),
        Aside(name, f"{larger} − {smaller} = {signed(larger - smaller)}"),
    ]


def opening(small: SmallStep, *, is_brief: bool = False) -> list[Block]:
    """What the step starts from."""
    notes, blocks = small.step.before, list[Block]()
    match small.step.reason:
        case FewCombinations(equation, gaps):
            is_crowded = bool(small.recalls) and not equation.is_total
            blocks = say_equation(equation, notes, is_brief=is_brief or is_crowded)
            blocks = blocks if gaps else blocks[:-1]  # with no gap, the sum that it draws is untrue
        case OnlyPlace(number) if notes.known_sum:
            blocks = [
                Say(f"Every ring must make {notes.known_sum}, and {number} must go somewhere.")
            ]
        case OnlyPlace(number):
            blocks = [Say(f"Neighbouring rings must match, and {number} must go somewhere.")]
    if small.recalls and not is_brief:
        blocks.insert(0, Say(_reminder(small)))
    return blocks


def opening_again(small: SmallStep) -> list[Block]:
    """After an answer. If it leans on an earlier finding, that matters more than any other word."""
    blocks = opening(small, is_brief=True)
    if not small.recalls:
        return blocks
    return [Say(_reminder(small)), *(block for block in blocks if isinstance(block, Sum))]


def _reminder(small: SmallStep) -> str:
    return f"Remember: {_findings(small.recalls, small.step.before)}."


def asked(small: SmallStep) -> list[Block]:
    """The step, with its answer left to the player."""
    notes, reason = small.step.before, small.step.reason
    blocks, area = opening(small), searched_area(small.step)
    if isinstance(reason, OnlyPlace):
        letters = tuple(LETTERS[area] for area in open_to(reason.number, notes))
        blocks += [Say("Try it in these areas. Only one works."), Tokens(letters)]
    elif isinstance(reason, LastNumber):
        blocks.append(_tokens(frozenset(notes.unused)))
    elif area is not None:
        blocks += [Say(f"Try each of these in {area_name(area)}:"), _tokens(notes.options[area])]
    return [*blocks, Ask(capital(question(small)))]


def candidates(small: SmallStep, tried: Put) -> list[Block]:
    """After a wrong answer, which is crossed out if it was one of them."""
    area = searched_area(small.step)
    if area is None:
        return []
    return [
        _tokens(
            small.step.before.options[area], frozenset({tried.number} if tried.area == area else ())
        )
    ]


def question(small: SmallStep) -> str:
    assert small.put
    if isinstance(small.step.reason, OnlyPlace):
        return f"where must {small.put.number} go?"
    return f"what goes in {area_name(small.put.area)}?"


def shown(small: SmallStep) -> list[Block]:
    """The search behind the answer to its question."""
    assert small.put
    step, (area, number) = small.step, small.put
    rows: list[Block] = [crossing_row(crossing) for crossing in crossings_of(step)]
    if not isinstance(step.reason, FewCombinations):
        return [*opening(small, is_brief=isinstance(step.reason, OnlyPlace)), *rows]
    if not rows:
        return [*opening(small, is_brief=True)[:-1], fitting_sum(small)]
    others = step.before.options[area] - {number}
    fitting = Row(str(number), _ways(step.reason, step.before, area, number)[:1], "fits", fits=True)
    rows.insert(sum(crossing.number < number for crossing in crossings_of(step)), fitting)
    return [opening(small)[-1], _tokens(step.before.options[area], others), *rows]


def fitting_sum(small: SmallStep) -> Sum:
    assert small.put and isinstance(small.step.reason, FewCombinations)
    return Sum(_ways(small.step.reason, small.step.before, *small.put)[0])


def stated(small: SmallStep, *, is_supposed: bool) -> list[Block]:
    """The whole step, with what follows from it."""
    step, notes = small.step, small.step.before
    blocks = opening(small)
    match step.reason:
        case SumBounds() as reason:
            return _bounds(reason, step)
        case FewCombinations(equation) if step.refutes:
            return blocks + _dead_end(equation, step)
        case OnlyPlace(number):
            blocks += [crossing_row(crossing) for crossing in crossings_of(step)]
            if step.refutes:
                return [*blocks, Say(f"So {number} has no place.")]
        case LastNumber(area) if step.refutes:
            return [*blocks, Say(f"No unused number is left for {area_name(area)}.")]
        case FewCombinations(equation, gaps, ways) as reason if len(gaps) > 1:
            fit = "Only this fits" if len(ways) == 1 else "Only these fit"
            can_change_places = (
                max(len(notes.gaps(side)) for side in (equation.left, equation.right)) > 1
            )
            blocks.append(Say(f"{fit}, in some order:" if can_change_places else f"{fit}:"))
            blocks += [Row("", (way,), "", fits=True) for way in _ways(reason, notes)]
    return [*blocks, Say(f"So {_findings(step.claims, notes, is_supposed=is_supposed)}.")]


def _ways(
    reason: FewCombinations, notes: Notes, area: Area | None = None, number: int = 0
) -> tuple[str, ...]:
    """With the number in that area, if one is given."""
    drawn = []
    for way in map(list, reason.ways):
        if area is not None:
            here, there = reason.gaps.index(area), way.index(number)
            way[here], way[there] = way[there], way[here]
        drawn.append(as_it_comes_out(reason.equation, filled_with(notes.board, reason.gaps, way)))
    return tuple(drawn)


def _tokens(numbers: Numbers, crossed_out: Numbers = frozenset()) -> Tokens:
    return Tokens(tuple(map(str, sorted(numbers))), tuple(map(str, sorted(crossed_out))))


def _dead_end(equation: Equation, step: Step) -> list[Block]:
    failure, area = failure_of(equation, step.before), searched_area(step)
    assert failure
    crossings = crossings_of(step)
    if failure.fault is not Fault.NOTHING_FITS or area is None or len(crossings) > MOST_ROWS:
        return [failure_box(failure)]
    return [Say(f"No number works in {area_name(area)}:"), *map(crossing_row, crossings)]


def _findings(claims: tuple[Claim, ...], notes: Notes, *, is_supposed: bool = False) -> str:
    holders: dict[Numbers, list[Area]] = {}
    for claim in claims:
        if isinstance(claim, OneOf):
            holders.setdefault(claim.numbers, []).append(claim.area)
    findings = []
    for claim in claims:
        if isinstance(claim, UsedUp):
            if len(claim.numbers) == len(claim.areas):  # they fill those areas, which says it all
                holders.pop(claim.numbers, None)
            findings.append(_used_up(claim, notes))
    for numbers, areas in holders.items():
        verb = "would be" if is_supposed else "is" if len(areas) == 1 else "are each"
        findings.append(f"{area_names(areas)} {verb} {listed(sorted(numbers), 'or')}")
    return ", and ".join(findings)


def _used_up(claim: UsedUp, notes: Notes) -> str:
    numbers = listed(sorted(claim.numbers))
    if len(claim.numbers) < len(claim.areas):
        return f"{numbers} must be in {area_names(claim.areas, 'or')}"
    if len(claim.areas) > 3 and set(claim.areas) <= set(overlaps(ring_count(notes.board))):
        return f"the overlaps need {numbers}"
    return f"{area_names(claim.areas)} need {numbers}"


def _bounds(reason: SumBounds, step: Step) -> list[Block]:
    equation, notes = reason.equation, step.before
    if step.reads_full_ring:
        full = Say(f"{capital(ring_names(equation.rings))} is full.")
        blocks: list[Block] = [full, Sum(as_it_comes_out(equation, notes.board))]
        return [*blocks, Say(f"So every ring must make {reason.sums.start}.{_clash(step)}")]
    ends = step.ends_that_matter
    blocks = say_equation(equation, notes)
    if equation.is_total:
        blocks = blocks[:-1] + [block for end in ends for block in _beyond(reason, end, notes)]
    else:
        blocks += [_extreme(reason, end, notes) for end in ends]
    if not reason.sums:
        return [*blocks, Say("So no sum works.")]
    limits = " and ".join(f"at {end} {end.of(reason.sums)}" for end in ends)
    return [*blocks, Say(f"So the sum is {limits}.{_clash(step)}")]


def _extreme(reason: SumBounds, end: End, notes: Notes) -> Aside:
    side_end = reason.side_end(end)
    numbers = reason.least if side_end is End.LEAST else reason.most
    caption = _EXTREMES[side_end] if notes.gaps(reason.equation.left) else "They make"
    return Aside(caption, f"{addition(numbers)} = {sum(numbers)}")


def _beyond(reason: SumBounds, end: End, notes: Notes) -> list[Block]:
    """The first sum past that end, and how it fails."""
    total = end.of(reason.sums) + (1 if end is End.MOST else -1)
    extreme = _extreme(reason, end, notes)
    return [
        *_sharing_out(reason.equation, total),
        Aside(f"But {extreme.caption.lower()}", extreme.text),
    ]


def _clash(step: Step) -> str:
    assert isinstance(step.reason, SumBounds)
    if not step.refutes:
        return ""
    other = step.ends_that_matter[0].other
    return f" But we found that it is at {other} {other.of(step.before.sums)}."

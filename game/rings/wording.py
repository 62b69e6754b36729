"""A hint as pages, one for each press: where to look, and then why."""

from collections.abc import Iterator
from textwrap import wrap
from typing import NamedTuple

from game.rings.arguments import Argument, Case
from game.rings.chains import Chain
from game.rings.deduction import Bounding, Fitting, Leftover, Placing
from game.rings.equations import Equation, Kind, grand_total
from game.rings.hints import Choice, Forced, Hint, Mistake
from game.rings.notes import Claim, OneOf, SumIn
from game.rings.rules import (
    LETTERS,
    Area,
    Board,
    Ring,
    filled_areas,
    full_sums,
    overlaps,
    ring_count,
)
from game.rings.sentences import SMALL_NUMBERS, names, ring_names, say, say_bars
from game.words import capital, listed

LINE_LENGTH, MOST_LINES = 40, 18  # what the smallest window has room for
NO_SHORT_ARGUMENT = (
    "I found no short argument for this, only a long search through the possibilities."
)


class Page(NamedTuple):
    paragraphs: tuple[str, ...]
    rings: tuple[Ring, ...] = ()  # to light up
    areas: tuple[Area, ...] = ()
    pencil: Board = ()  # the board with the numbers that this page supposes or works out

    def adding(self, paragraph: str) -> "Page":
        return self._replace(paragraphs=(*self.paragraphs, paragraph))


def pages(hint: Hint) -> list[Page]:
    """The first page gives no number away."""
    match hint:
        case Mistake():
            whole = _mistake(hint)
        case Forced():
            whole = _forced(hint)
        case Choice():
            whole = _choice(hint)
    return [part for page in whole for part in _readable(page)]


def _readable(page: Page) -> list[Page]:
    """The page, or its halves if it is too long."""
    paragraphs, half = page.paragraphs, len(page.paragraphs) // 2
    lines = sum(len(wrap(paragraph, LINE_LENGTH)) for paragraph in paragraphs) + half
    if lines <= MOST_LINES or not half:
        return [page]
    halves = paragraphs[:half], paragraphs[half:]
    return [part for texts in halves for part in _readable(page._replace(paragraphs=texts))]


def headline(hint: Hint) -> str:
    """Like "forced D 1" or "mistake B F"."""
    if isinstance(hint, Mistake):
        return " ".join(["mistake", *(LETTERS[area] for area in hint.take_back)])
    kind = "forced" if isinstance(hint, Forced) else "choice"
    return f"{kind} {LETTERS[hint.put.area]} {hint.put.number}"


def _mistake(hint: Mistake) -> list[Page]:
    why = _argument_pages(hint.argument)
    culprits = listed(f"the {hint.board[area]} in {LETTERS[area]}" for area in hint.take_back)
    fewest = " Taking back fewer would not be enough." if hint.take_back[1:] else ""
    every_case = "Every case fails. " if hint.argument and hint.argument.cases else ""
    last = why[-1].adding(
        f"{every_case}This board cannot be finished: take back {culprits}.{fewest}"
    )
    look = _look("Not quite: this board cannot be finished as it is.", why[0])
    if not hint.argument:
        filled = tuple(filled_areas(hint.board))
        look = look._replace(areas=filled).adding("Look at the numbers that are placed.")
    return [look, *why[:-1], last._replace(areas=hint.take_back)]


def _forced(hint: Forced) -> list[Page]:
    why = _argument_pages(hint.argument)
    letter, number = LETTERS[hint.put.area], hint.put.number
    if not hint.argument:
        why = [why[0].adding(f"That search shows that {letter} is {number}.")]
    if hint.plan:
        why[0] = why[0]._replace(paragraphs=(_trying(hint.plan), *why[0].paragraphs))
    with_plan = f" If every ring is to make {hint.plan}, only" if hint.plan else " Only"
    look = _look(
        f"{_so_far(hint.board)}{with_plan} one number can go in {letter}.".lstrip(), why[0]
    )
    here = (hint.put.area,)
    return [look._replace(areas=here), *why[:-1], why[-1]._replace(areas=here)]


def _so_far(board: Board) -> str:
    return "Right so far." if any(board) else ""


def _trying(plan: int) -> str:
    return f"We are trying {plan} as the sum of every ring."


def _look(verdict: str, first: Page) -> Page:
    if first.rings:
        rings = "the lit rings" if first.rings[3:] else ring_names(first.rings)
        return Page((verdict, f"Look at {rings}."), first.rings)
    if first.areas:
        return Page((verdict, f"Look at {names(first.areas)}."), areas=first.areas)
    return Page((verdict,))


def _argument_pages(argument: Argument | None) -> list[Page]:
    return list(_pages(argument, "", (), (), set())) if argument else [Page((NO_SHORT_ARGUMENT,))]


def _pages(
    argument: Argument,
    opening: str,
    supposed: tuple[Claim, ...],
    pencil: Board,
    explained: set[Equation],
) -> Iterator[Page]:
    """One page for the steps, and then one for each case."""
    steps = argument.steps
    paragraphs = (*filter(None, [opening]), *(say(step, explained) for step in steps))
    page = Page(paragraphs, *_subjects(steps), steps[-1].after.board if steps else pencil)
    if not argument.cases:
        yield page.adding("So that case fails.") if supposed and steps[-1].refutes else page
        return
    invitation, areas = _invitation(argument.cases)
    yield page.adding(invitation)._replace(areas=areas or page.areas)
    for case in argument.cases:
        if case.holds:
            opening, claims = f"The other cases failed, so {_statement(case.claim)}.", supposed
        else:
            claims = (*supposed, case.claim)
            opening = f"Suppose that {listed(map(_statement, claims))}."
        yield from _pages(case.argument, opening, claims, case.notes.board, explained)


def _invitation(cases: tuple[Case, ...]) -> tuple[str, tuple[Area, ...]]:
    claims = [case.claim for case in cases]
    if sums := sorted(claim.sums.start for claim in claims if isinstance(claim, SumIn)):
        return f"That leaves {listed(sums, 'or')} for the sum. Let's try each.", ()
    fillings = [claim for claim in claims if isinstance(claim, OneOf)]
    numbers, area = sorted(min(claim.numbers) for claim in fillings), fillings[0].area
    return f"Let's try each number that is left for {LETTERS[area]}: {listed(numbers)}.", (area,)


def _statement(claim: Claim) -> str:
    if isinstance(claim, SumIn):
        return f"the sum is {claim.sums.start}"
    assert isinstance(claim, OneOf)
    return f"{LETTERS[claim.area]} is {min(claim.numbers)}"


def _subjects(steps: Chain) -> tuple[tuple[Ring, ...], tuple[Area, ...]]:
    """The rings and the areas that some steps talk about."""
    rings: set[Ring] = set()
    areas: set[Area] = set()
    for step in steps:
        match step.reason:
            case Bounding() if step.reads_full_ring and steps[1:] and not steps[-1].refutes:
                pass  # it only tells the sum; the action is elsewhere
            case Fitting(equation) | Bounding(equation) if equation.kind is Kind.OVERLAPS:
                areas.update(equation.left)
            case Fitting(equation) | Bounding(equation):
                rings.update(equation.rings)
            case Placing(_, bars):
                rings.update(ring for bar, _ in bars if bar for ring in bar.rings)
            case Leftover(area):
                areas.add(area)
    return tuple(sorted(rings)), tuple(sorted(areas))


def _choice(hint: Choice) -> list[Page]:
    area, number = hint.put
    even_so = f"Even with {hint.plan} as the sum, no" if hint.plan else "No"
    verdict = (
        f"{_so_far(hint.board)} {even_so} area is forced yet, so it is time to choose.".lstrip()
    )
    if hint.proposes_plan:
        advice = "Look at the overlaps: they decide what the sum will be."
        look = Page((verdict, advice), areas=overlaps(ring_count(hint.board)))
    else:
        advice = "Look for the areas that have room for a large number."
        look = Page((verdict, advice), areas=hint.placing.places)
    if hint.argument:
        (why,) = _argument_pages(hint.argument)
        return [look, why._replace(paragraphs=(_the_sum(hint), *why.paragraphs), areas=(area,))]
    where = f"Large numbers are the hardest to fit. Where can {number} go?"
    if hint.placing.bars:
        where += (
            f" {say_bars(hint.placing, hint.notes)} That leaves {names(hint.placing.places, 'or')}."
        )
    else:
        where += " No single ring rules out an area."
    if not hint.working[1:]:
        offer = f"It works in {LETTERS[area]}; take that."
    elif len(hint.working) == len(hint.placing.places) == 2:
        offer = f"Either works; take {LETTERS[area]}."
    else:
        offer = f"It works in {names(hint.working, 'or')}; take {LETTERS[area]}."
    return [look, Page((_the_sum(hint), f"{where} {offer}"), areas=(area,))]


def _the_sum(hint: Choice) -> str:
    if hint.plan:
        return _trying(hint.plan)
    if full := full_sums(hint.board):
        return f"{capital(ring_names((min(full),)))} makes {hint.total}, so every ring must."
    rings = ring_count(hint.board)
    everything = grand_total(rings)
    shared = rings * hint.total - everything
    idea = f"numbers that add up to {shared} there"
    if shared == sum(range(rings)):
        idea = f"the smallest numbers there: {listed(range(1, rings))}"
    return (
        f"1 to {len(hint.board)} add up to {everything}. Adding all {SMALL_NUMBERS[rings]} rings "
        f"counts the {SMALL_NUMBERS[rings - 1]} overlaps twice. Let's try {idea}. "
        f"Then {everything} + {shared} = {everything + shared}, so each ring makes {hint.total}."
    )

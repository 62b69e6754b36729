"""A hint set out in pages, one for each press: where to look, and then why.

A page is a list of things to say, and what to show on the board meanwhile. It has no words yet.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.rings.reasons.chains import Chain
from game.rings.reasons.deduction import FewCombinations, LastNumber, OnlyPlace, Step, SumBounds
from game.rings.reasons.equations import Law
from game.rings.reasons.hints import Choice, Forced, Mistake, RingsHint
from game.rings.reasons.notes import Claim, Notes, OneOf
from game.rings.reasons.proofs import Proof
from game.rings.rules import Area, Ring, filled_areas, overlaps, ring_count

MOST_PAGE_EFFORT = 14  # what the smallest window has room for


class StockParagraph(Enum):
    """Something to say that needs no more than the hint and its page."""

    VERDICT = auto()  # whether the player is right so far
    WHERE_TO_LOOK = auto()
    THE_SUM = auto()  # the one that the reasoning starts from
    NO_SHORT_PROOF = auto()
    SEARCH_RESULT = auto()
    CASE_FAILS = auto()
    TAKE_BACK = auto()
    OFFER = auto()  # of a place for the largest number


class TryEach(NamedTuple):
    claims: tuple[Claim, ...]


class Suppose(NamedTuple):
    claims: tuple[Claim, ...]


class LastCaseLeft(NamedTuple):
    claim: Claim


Paragraph = StockParagraph | Step | TryEach | Suppose | LastCaseLeft


class Page(NamedTuple):
    paragraphs: tuple[Paragraph, ...]
    rings: tuple[Ring, ...] = ()  # to light up
    areas: tuple[Area, ...] = ()
    notes: Notes | None = None  # the numbers supposed or worked out, and each area's candidates

    def opening_with(self, paragraph: Paragraph) -> "Page":
        return self._replace(paragraphs=(paragraph, *self.paragraphs))

    def ending_with(self, paragraph: Paragraph) -> "Page":
        return self._replace(paragraphs=(*self.paragraphs, paragraph))

    def pointing_at(self, *areas: Area) -> "Page":
        return self._replace(areas=areas)


def pages_of(hint: RingsHint) -> list[Page]:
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
    if len(page.paragraphs) == 1 or sum(map(_effort, page.paragraphs)) <= MOST_PAGE_EFFORT:
        return [page]
    half = len(page.paragraphs) // 2
    first = page._replace(paragraphs=page.paragraphs[:half])
    second = page._replace(paragraphs=page.paragraphs[half:])
    return _readable(first) + _readable(second)


def _effort(paragraph: Paragraph) -> int:
    if isinstance(paragraph, Step):
        return paragraph.effort
    return (
        3
        if paragraph in (StockParagraph.THE_SUM, StockParagraph.TAKE_BACK, StockParagraph.OFFER)
        else 1
    )


def _mistake(hint: Mistake) -> list[Page]:
    why = _why(hint.proof)
    look = _look_at(why[0])
    if not hint.proof:
        look = look.pointing_at(*filled_areas(hint.puzzle.board))
    why[-1] = why[-1].ending_with(StockParagraph.TAKE_BACK).pointing_at(*hint.take_back)
    return [look, *why]


def _forced(hint: Forced) -> list[Page]:
    why = _why(hint.proof)
    if not hint.proof:
        why[0] = why[0].ending_with(StockParagraph.SEARCH_RESULT)
    if hint.plan:
        why[0] = why[0].opening_with(StockParagraph.THE_SUM)
    look = _look_at(why[0]).pointing_at(hint.put.area)
    why[-1] = why[-1].pointing_at(hint.put.area)
    return [look, *why]


def _choice(hint: Choice) -> list[Page]:
    worth_a_look = (
        overlaps(ring_count(hint.puzzle.board)) if hint.proposes_plan else hint.placing.places
    )
    look = Page((StockParagraph.VERDICT, StockParagraph.WHERE_TO_LOOK), areas=worth_a_look)
    (why,) = _why(hint.proof) if hint.proof else [Page((StockParagraph.OFFER,))]
    return [look, why.opening_with(StockParagraph.THE_SUM).pointing_at(hint.put.area)]


def _look_at(first: Page) -> Page:
    paragraphs = (StockParagraph.VERDICT, StockParagraph.WHERE_TO_LOOK)
    return (
        Page(paragraphs, rings=first.rings) if first.rings else Page(paragraphs, areas=first.areas)
    )


def _why(proof: Proof | None) -> list[Page]:
    if not proof:
        return [Page((StockParagraph.NO_SHORT_PROOF,))]
    return list(_proof_pages(proof, Page(()), supposed=()))


def _proof_pages(proof: Proof, opening: Page, supposed: tuple[Claim, ...]) -> Iterator[Page]:
    """One page for the steps, and then one for each case."""
    rings, areas = _subjects(proof.steps)
    notes = proof.steps[-1].after if proof.steps else opening.notes
    page = Page((*opening.paragraphs, *proof.steps), rings, areas, notes)
    if not proof.cases:
        has_failed = bool(supposed) and proof.steps[-1].refutes
        yield page.ending_with(StockParagraph.CASE_FAILS) if has_failed else page
        return
    claims = tuple(case.claim for case in proof.cases)
    if isinstance(claims[0], OneOf):
        page = page.pointing_at(claims[0].area)
    yield page.ending_with(TryEach(claims))
    for case in proof.cases:
        if case.holds:
            start = Page((LastCaseLeft(case.claim),), notes=case.notes)
            yield from _proof_pages(case.proof, start, supposed)
        else:
            deeper = (*supposed, case.claim)
            yield from _proof_pages(case.proof, Page((Suppose(deeper),), notes=case.notes), deeper)


def _subjects(steps: Chain) -> tuple[tuple[Ring, ...], tuple[Area, ...]]:
    """The rings and the areas that some steps talk about."""
    rings: set[Ring] = set()
    areas: set[Area] = set()
    for step in steps:
        match step.reason:
            case SumBounds() if step.reads_full_ring and len(steps) > 1 and not steps[-1].refutes:
                pass  # it only tells the sum; the action is elsewhere
            case FewCombinations(equation) | SumBounds(equation) if equation.law is Law.OVERLAPS:
                areas.update(equation.left)
            case FewCombinations(equation) | SumBounds(equation):
                rings.update(equation.rings)
            case OnlyPlace(_, bars):
                rings.update(ring for bar, _ in bars if bar for ring in bar.rings)
            case LastNumber(area):
                areas.add(area)
    return tuple(sorted(rings)), tuple(sorted(areas))

"""Advice and proofs, set out one step to a page. A page has no words yet."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.rings.coach.advice import Advice, Source
from game.rings.reasons.chains import Chain
from game.rings.reasons.deduction import Step
from game.rings.reasons.notes import Claim, Notes, OneOf, UsedUp, sum_is
from game.rings.reasons.proofs import Proof
from game.rings.reasons.small_steps import SmallStep


class PageKind(Enum):
    LOOK = auto()
    TRY_A_SUM = auto()
    STEP = auto()
    QUESTION = auto()  # the last step, left for the player; or a choice; or a fact that is told
    DO = auto()
    # Only in a proof:
    CASES = auto()
    LAST_CASE = auto()
    CONCLUSION = auto()


class Page(NamedTuple):
    kind: PageKind
    small: SmallStep | None = None
    supposing: tuple[Claim, ...] = ()  # the cases that it lies in, outermost first
    cases: tuple[Claim, ...] = ()
    notes: Notes | None = None  # for a page that has no step


def pages_of(advice: Advice) -> list[Page]:
    tries_a_sum = advice.source in (Source.TOLD, Source.EXAMPLE)
    leading = list(advice.steps)
    last = leading.pop() if leading and not advice.sum_test else None
    return [
        Page(PageKind.LOOK),
        *([Page(PageKind.TRY_A_SUM)] if tries_a_sum else []),
        *(Page(PageKind.STEP, small) for small in leading),
        Page(PageKind.QUESTION, last),
        Page(PageKind.DO, last),
    ]


def proof_pages(proof: Proof | None, total: int | None = None) -> list[Page]:
    """`total` is a sum that the whole proof supposes. With no proof, there is only its end."""
    supposing = (sum_is(total),) if total else ()
    steps = _pages_of_proof(proof, supposing) if proof else ()
    return [*steps, Page(PageKind.CONCLUSION, supposing=supposing)]


def _pages_of_proof(proof: Proof, supposing: tuple[Claim, ...]) -> Iterator[Page]:
    for index, step in enumerate(proof.steps):
        yield Page(PageKind.STEP, _with_what_it_needs(step, proof.steps[:index]), supposing)
    if proof.cases:
        claims = tuple(case.claim for case in proof.cases)
        notes = proof.steps[-1].after if proof.steps else None
        yield Page(PageKind.CASES, None, supposing, claims, notes)
    for case in proof.cases:
        if case.holds:
            yield Page(PageKind.LAST_CASE, None, supposing, (case.claim,), case.notes)
        yield from _pages_of_proof(
            case.proof, supposing if case.holds else (*supposing, case.claim)
        )


def _with_what_it_needs(step: Step, earlier: Chain) -> SmallStep:
    """Its page repeats the earlier findings that it leans on, and no others."""
    plain = step.before.plain()
    needed = [claim for other in earlier for claim in other.claims if _is_a_pencil_note(claim)]
    for claim in list(needed):
        fewer = [other for other in needed if other is not claim]
        again = step.retried(plain.adding(*fewer))
        if again and again.reason == step.reason and _shows_as_much(again, step):
            needed = fewer
    return SmallStep(step._replace(before=plain.adding(*needed)), tuple(needed))


def _is_a_pencil_note(claim: Claim) -> bool:
    """A settled number and the sum are always in view."""
    return isinstance(claim, UsedUp) or (isinstance(claim, OneOf) and len(claim.numbers) > 1)


def _shows_as_much(again: Step, step: Step) -> bool:
    return again.refutes == step.refutes and set(step.claims) <= set(again.claims)

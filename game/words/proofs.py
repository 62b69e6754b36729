"""The card for each page of a proof. Its steps are said just as a hint's are."""

from game.base.english import capital, listed
from game.rings.coach.advice import Advice, Aim
from game.rings.coach.pages import Page, PageKind
from game.rings.reasons.notes import Claim, OneOf, SumIn
from game.rings.rules import (
    area_name,
)
from game.words import steps
from game.words.cards import Aside, Block, Card, Say
from game.words.coach import say_mend
from game.words.tone import Tone

NO_SHORT_PROOF = "Only a long search, through every way of filling the board, shows this."


def proof_card(advice: Advice, pages: list[Page], index: int) -> Card:
    page, blocks = pages[index], list[Block]()
    if page.supposing:
        blocks.append(
            Aside("Suppose", ", ".join(_statement(claim, "=") for claim in page.supposing))
        )
    match page.kind:
        case PageKind.STEP if page.small:
            blocks += steps.stated(page.small, is_supposed=False)
            if page.supposing and page.small.step.refutes:
                blocks.append(Say("So that case fails.", Tone.BAD))
        case PageKind.CASES:
            blocks.append(Say(_cases(page.cases)))
        case PageKind.LAST_CASE:
            blocks.append(Say(f"The other cases failed, so {_statement(page.cases[0])}."))
        case PageKind.CONCLUSION:
            blocks += [] if index else [Say(NO_SHORT_PROOF)]
            blocks += map(Say, _conclusion(advice))
    heading = f"The proof: page {index + 1} of {len(pages)}" if len(pages) > 1 else "No short proof"
    return Card(heading, tuple(blocks))


def _conclusion(advice: Advice) -> list[str]:
    if advice.aim is Aim.MEND:
        return ["So this board cannot be finished.", say_mend(advice)]
    return [f"So the {advice.put.number} goes in {area_name(advice.put.area)}."]


def _cases(claims: tuple[Claim, ...]) -> str:
    sums = sorted(claim.sums.start for claim in claims if isinstance(claim, SumIn))
    if sums:
        return f"The sum can only be {listed(sums, 'or')}. Let's try each."
    fillings = [claim for claim in claims if isinstance(claim, OneOf)]
    numbers = listed(sorted(min(claim.numbers) for claim in fillings), "or")
    return f"{capital(area_name(fillings[0].area))} can only be {numbers}. Let's try each."


def _statement(claim: Claim, verb: str = "is") -> str:
    if isinstance(claim, SumIn):
        return f"the sum {verb} {claim.sums.start}"
    assert isinstance(claim, OneOf)
    return f"{area_name(claim.area)} {verb} {min(claim.numbers)}"

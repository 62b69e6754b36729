"""The card for each page of a proof."""

from game.base.english import sentence
from game.rings.coach.pages import Page
from game.rings.proofs import Bounds, WorkedSum
from game.rings.rules import Put, ring_count
from game.words.cards import Aside, Block, Card, Say
from game.words.sums import (
    OVERLAPS_COUNT_TWICE,
    added_up,
    all_the_numbers,
    drawn,
    placings,
    way_name,
    why_it_fails,
    why_it_holds,
)
from game.words.tone import Tone


def proof_card(page: Page) -> Card:
    part = page.proof[page.line]
    blocks = _bounds(part) if isinstance(part, Bounds) else _line(part, page)
    heading = sentence(
        "The proof: page {page} of {pages}", page=page.line + 1, pages=len(page.proof)
    )
    return Card(heading, tuple(blocks))


def _bounds(bounds: Bounds) -> list[Block]:
    numbers, sums = bounds.working.numbers, bounds.sums
    outcome = "Share that among {rings} rings: the sum is from {least} to {most}. We try each."
    if len(sums) == 1:
        outcome = "Share that among {rings} rings: the sum can only be {least}."
    elif not sums:
        outcome = "That cannot be shared evenly among {rings} rings, so no sum works."
    return [
        OVERLAPS_COUNT_TWICE,
        all_the_numbers(numbers),
        Aside("With the smallest overlaps", added_up([sum(numbers), *bounds.smallest])),
        Aside("With the largest overlaps", added_up([sum(numbers), *bounds.largest])),
        Say(sentence(outcome, rings=ring_count(numbers), least=sums.start, most=sums.stop - 1)),
    ]


def _line(line: WorkedSum, page: Page) -> list[Block]:
    equation, blocks = line.equation, list[Block]()
    if line.way:
        blocks.append(Say(sentence("Now try {numbers}.", numbers=placings(line.way))))
    elif page.line > 0:
        blocks.append(Say(sentence("Now try the sum {total}.", total=equation.working.total)))
    return [*blocks, why_it_holds(equation), drawn(equation), *_outcome(line, *page.hint.puts)]


def _outcome(line: WorkedSum, fact: Put) -> list[Block]:
    ways = line.equation.ways
    if not ways:
        return [Say(why_it_fails(line.equation)), Say("A dead end.", Tone.BAD)]
    names = ",  ".join(way_name(line.equation, way) for way in ways)
    blocks: list[Block] = [Aside("Only this fits" if len(ways) == 1 else "These fit", names)]
    if any(fact in way for way in ways):
        found = "That has {number}." if len(ways) == 1 else "One has {number}. We try the rest."
        blocks.append(Say(sentence(found, number=placings((fact,)))))
    return blocks

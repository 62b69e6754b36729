"""The card for each page of a proof."""

from game.base.language import Phrase, listed, plural, sentence
from game.rings.coach.hints import Aim
from game.rings.coach.pages import Page
from game.rings.equations import Equation
from game.rings.proofs import Bounds, WorkedSum
from game.rings.rules import Put, area_name, ring_count
from game.words.cards import Aside, Block, Card, Say, Tone
from game.words.sums import (
    added_up,
    all_the_numbers,
    introduced,
    overlaps_count_twice,
    placings,
    what_the_gaps_need,
    why_it_fails,
)


def proof_card(page: Page) -> Card:
    part = page.proof[page.line]
    blocks = [] if page.line else [_aim(page)]
    blocks += _bounds(part) if isinstance(part, Bounds) else _line(part, page)
    heading = sentence(
        "The proof: page {part} of {whole}", part=page.line + 1, whole=len(page.proof)
    )
    return Card(heading, tuple(blocks))


def _aim(page: Page) -> Block:
    if page.hint.aim is Aim.MEND:
        return Say(sentence("Let's see why this board cannot be finished."))
    return Say(sentence("Let's see why we need {numbers}.", numbers=placings(page.hint.puts)))


def _bounds(bounds: Bounds) -> list[Block]:
    numbers, sums = bounds.working.numbers, bounds.sums
    return [
        overlaps_count_twice(),
        all_the_numbers(numbers),
        Aside(sentence("With the smallest overlaps"), added_up([sum(numbers), *bounds.smallest])),
        Aside(sentence("With the largest overlaps"), added_up([sum(numbers), *bounds.largest])),
        Say(_possible_sums(ring_count(numbers), sums)),
    ]


def _possible_sums(rings: int, sums: range) -> str:
    if not sums:
        return plural(
            "That cannot be shared evenly among {number} ring, so no sum works.",
            "That cannot be shared evenly among {number} rings, so no sum works.",
            rings,
        )
    if len(sums) == 1:
        return plural(
            "Share that among {number} ring: the sum can only be {least}.",
            "Share that among {number} rings: the sum can only be {least}.",
            rings,
            least=sums[0],
        )
    return plural(
        "Share that among {number} ring: the sum is from {least} to {most}. We try each.",
        "Share that among {number} rings: the sum is from {least} to {most}. We try each.",
        rings,
        least=sums[0],
        most=sums[-1],
    )


def _line(line: WorkedSum, page: Page) -> list[Block]:
    equation, blocks = line.equation, list[Block]()
    before = page.proof[page.line - 1]
    if line.way:
        goes_back = isinstance(before, WorkedSum) and line.way not in before.equation.ways
        onward = (
            Phrase("Rub that out, and try {numbers}.")
            if goes_back
            else Phrase("Now try {numbers}.")
        )
        blocks.append(Say(onward(numbers=placings(line.way))))
    elif page.line > 0:
        blocks.append(Say(sentence("Now try the sum {total}.", total=equation.working.total)))
    return [*blocks, *introduced(equation), *_outcome(equation, *page.hint.puts)]


def _outcome(equation: Equation, fact: Put) -> list[Block]:
    ways = equation.ways
    if not ways:
        needs = what_the_gaps_need(equation) if equation.has_a_gap_on_each_side else []
        return [*needs, Say(why_it_fails(equation)), Say(sentence("A dead end."), Tone.BAD)]
    caption = sentence("What fits in {areas}", areas=listed(map(area_name, equation.gaps)))
    fillings = [",".join(str(number) for _, number in way) for way in ways]
    blocks: list[Block] = [Aside(caption, " ".join(f"({filling})" for filling in fillings))]
    if any(fact in way for way in ways):
        found = (
            Phrase("That gives {numbers}.")
            if len(ways) == 1
            else Phrase("One gives {numbers}. The rest will fail.")
        )
        blocks.append(Say(found(numbers=placings((fact,)))))
    return blocks

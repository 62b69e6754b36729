"""The rings coach's card for each page of a hint."""

from functools import lru_cache

from game.base.english import capital, listed
from game.rings.coach.advice import Advice, Aim, Source, SumTest
from game.rings.coach.answers import (
    AlsoRight,
    AlsoWrong,
    Answer,
    Elsewhere,
    Right,
    WrongMend,
    WrongNumber,
    WrongSum,
)
from game.rings.coach.pages import Page, PageKind
from game.rings.coach.sketches import sketch_of
from game.rings.coach.trials import Failure, places_crossed_out, sums_crossed_out
from game.rings.reasons.deduction import FewCombinations, OnlyPlace
from game.rings.reasons.equations import Law
from game.rings.reasons.hints import Forced, Mistake, RingsHint
from game.rings.reasons.notes import notes_with_sum
from game.rings.rules import (
    LETTERS,
    Area,
    Board,
    area_name,
    differences,
    unused,
    without,
)
from game.rings.solver import solve
from game.words import steps
from game.words.cards import Ask, Block, Box, Card, Row, Say, Stage, Sum
from game.words.ring_names import area_names, ring_names
from game.words.sums import as_it_must_be
from game.words.tone import Tone
from game.words.trials import crossing_row, failure_box, sum_that_fits

TOLD = "The reason is long, so here is just the fact."
MORE_TO_MEND = "Something else is wrong too. The next hint will find it."


def headline(hint: RingsHint) -> str:
    """Like "forced D 1" or "mistake B F"."""
    if isinstance(hint, Mistake):
        return " ".join(["mistake", *(LETTERS[area] for area in hint.take_back)])
    kind = "forced" if isinstance(hint, Forced) else "choice"
    return f"{kind} {LETTERS[hint.put.area]} {hint.put.number}"


def try_for(total: int) -> str:
    return f"Try for {total} in every ring."


@lru_cache(maxsize=4)  # it is asked for in every frame
def card_for(advice: Advice, page: Page, answer: Answer | None = None) -> Card:
    match page.kind:
        case _ if isinstance(answer, Right):
            return Card(Stage.DO, tuple(_praise(advice, answer.board)))
        case _ if answer:
            return Card(Stage.WHY, tuple(_second_chance(advice, page, answer)))
        case PageKind.LOOK:
            return Card(Stage.LOOK, (Say(_verdict(advice)), Say(_pointing(advice, page))))
        case PageKind.TRY_A_SUM:
            return Card(Stage.WHY, tuple(_trying_a_sum(advice)))
        case PageKind.STEP if page.small:
            return Card(
                Stage.WHY, tuple(steps.stated(page.small, is_supposed=advice.aim is Aim.MEND))
            )
        case PageKind.QUESTION:
            return Card(Stage.WHY, tuple(_asking(advice, page)))
    return Card(Stage.DO, tuple(_showing(advice, page)))


# Look


def _verdict(advice: Advice) -> str:
    if advice.aim is Aim.MEND:
        return "Not quite: this board cannot be finished as it is."
    return "Let's begin." if advice.puzzle.board == advice.clues else "Right so far."


def _pointing(advice: Advice, page: Page) -> str:
    sketch, first = sketch_of(advice, page), advice.steps[0] if advice.steps else None
    if advice.source is Source.TOLD and advice.aim is not Aim.MEND:
        return "No ring is full yet, so the sum is still hidden. We need that first."
    if advice.aim is Aim.CHOOSE:
        is_largest = advice.put.number == max(unused(*advice.puzzle))
        tip = "Look for room for the largest number. It is the hardest to fit."
        return tip if is_largest else f"Look at {area_name(advice.put.area)}."
    if sketch.rings:
        subject = ring_names(sketch.rings)
    else:
        subject = area_names(sketch.areas) if len(sketch.areas) <= 4 else "the marked areas"
    if advice.aim is Aim.FIND_THE_SUM:
        return f"No ring is full yet, but we can work out the sum. Look at {subject}."
    if first and isinstance(first.step.reason, OnlyPlace):
        return "Look at the empty areas. One number is hard to fit in."
    if first and first.equation and first.equation.law is Law.RING and len(sketch.rings) == 2:
        ring, full = (ring_names([ring]) for ring in sketch.rings)
        return f"{capital(full)} is full, so it shows the sum. Now look at {ring}."
    return f"Look at {subject}."


# Why


def _trying_a_sum(advice: Advice) -> list[Block]:
    drawn = Sum(f"sum = {advice.sum}")
    if advice.source is Source.EXAMPLE:
        told = "This board fails with every sum. Showing them all takes too long."
        return [Say(told), Say("So let's see how it fails with just one:"), drawn]
    if advice.aim is Aim.MEND:
        return [
            Say("To see what is wrong, we need the sum. In this puzzle, only one sum works:"),
            drawn,
        ]
    begin = "When the sum is hidden, the way to begin is to try one."
    return [Say(begin), Say("To save you some tries, use this one. It works:"), drawn]


def _asking(advice: Advice, page: Page) -> list[Block]:
    ask = Ask(capital(_question(advice)))
    if advice.sum_test:
        return [
            *steps.say_equation(*advice.sum_test),
            Say("Only one of the sums below fits. Try each."),
            ask,
        ]
    if advice.aim is Aim.CHOOSE:
        return [*_choice(advice), ask]
    if not page.small:
        return [Say(TOLD), Say(_fact(advice)), ask]
    if advice.aim is Aim.MEND:
        return [*steps.stated(page.small, is_supposed=True), ask]
    return steps.asked(page.small)


def _question(advice: Advice) -> str:
    if advice.aim is Aim.FIND_THE_SUM:
        return "what must each ring make?"
    if advice.aim is Aim.MEND:
        return _mending_question(advice)
    if advice.steps:
        return steps.question(advice.steps[-1])
    return f"put {advice.put.number} in {area_name(advice.put.area)}."


def _mending_question(advice: Advice) -> str:
    if len(advice.suspects) > 1:
        return "which marked number will you drag back?"
    if not advice.is_told:
        return "which number will you drag back?"
    for area in set(advice.changed) - set(advice.suspects):
        return f"swap it with the {_number_in(advice.puzzle.board, area)}."
    return "drag it back to the tray."


def _choice(advice: Advice) -> list[Block]:
    if not advice.places or not advice.sum:
        return [
            Say("No short reason settles a number, so we must choose. Here is a choice that works.")
        ]
    number, _, places = advice.places
    crossings = places_crossed_out(advice.places, notes_with_sum(advice.puzzle, advice.sum))
    return [
        Say(f"Every ring must make {advice.sum}. Try {number} in each area:"),
        *map(crossing_row, crossings),
        Say(f"That leaves {area_names(places, 'or')}. We must choose."),
    ]


def _fact(advice: Advice) -> str:
    if advice.aim is not Aim.MEND:
        area, number = advice.put
        given = f"With the sum {advice.sum}, " if advice.source is Source.KNOWN else ""
        return capital(f"{given}only {number} can go in {area_name(area)}.")
    (area,) = advice.suspects
    is_alone = len(differences(advice.puzzle.board, advice.clues)) == 1
    others = "" if is_alone else " with your other numbers"
    return f"No solution has {advice.puzzle.board[area]} in {area_name(area)}{others}."


# Answers


def _second_chance(advice: Advice, page: Page, answer: Answer) -> list[Block]:
    """The question's sum stays, and a box shows what the answer leads to."""
    context: list[Block] = []
    is_beside_the_question = isinstance(answer, Elsewhere | AlsoRight)
    if advice.sum_test:
        context = steps.say_equation(*advice.sum_test, is_brief=not is_beside_the_question)
    elif page.small:
        context = steps.opening_again(page.small)
        if isinstance(answer, WrongNumber) and advice.aim is Aim.PLACE:
            context += steps.candidates(page.small, answer.tried)
    lead = "Now," if is_beside_the_question else "Try again:"
    return [*context, _reply(advice, page, answer), Ask(f"{lead} {_question(advice)}")]


def _reply(advice: Advice, page: Page, answer: Answer) -> Box:
    board, small = advice.puzzle.board, page.small
    match answer:
        case WrongNumber((area, number), Failure() as failure):
            box = failure_box(failure, f"With {number} in {area_name(area)}, ")
            if small and small.equation == failure.equation:
                return box
            before = without(failure.notes.board, [area])  # it fails in another sum, so show that
            return Box(box.text, (as_it_must_be(failure.equation, before, advice.sum), *box.sums))
        case WrongNumber((area, number)) if small and small.recalls and advice.aim is Aim.PLACE:
            return Box(f"The {number} cannot go in {area_name(area)}.")
        case WrongNumber((area, number)):
            return Box(f"With {number} in {area_name(area)}, this board cannot be finished.")
        case WrongSum(total, failure):
            return failure_box(failure, f"With the sum {total}, ", tries_the_sum=True)
        case WrongMend(area):
            return Box(f"The {_number_in(board, area)} was not the trouble. Put it back.")
        case AlsoWrong(area):
            return Box(
                f"Good: the {board[area]} was wrong too. But this sum still fails.", tone=Tone.GOOD
            )
        case AlsoRight((area, number)):
            return Box(f"Yes, {number} goes in {area_name(area)}.", tone=Tone.GOOD)
        case Elsewhere((area, number)) if advice.aim in (Aim.PLACE, Aim.FIND_THE_SUM):
            return Box(f"The {number} does not belong in {area_name(area)}.")
    return Box("That is not part of this question. Leave it for later.")


def _praise(advice: Advice, board: Board) -> list[Block]:
    if advice.aim is Aim.FIND_THE_SUM:
        return [Say("Yes!", Tone.GOOD), Say(f"Every ring must make {advice.sum}.")]
    if advice.aim is Aim.MEND:
        return [Say("Yes! That was the trouble.", Tone.GOOD), Say(_outlook(advice, board))]
    changed = differences(advice.puzzle.board, board)
    if advice.put.area not in changed or board[advice.put.area] != advice.put.number:
        return [Say("Yes! That works.", Tone.GOOD)]
    blocks: list[Block] = [Say(f"Yes! {_placed(advice)}", Tone.GOOD)]
    if advice.steps and isinstance(advice.steps[-1].step.reason, FewCombinations):
        blocks.append(Sum(steps.fitting_sum(advice.steps[-1]).text, Tone.GOOD))
    return blocks


def _outlook(advice: Advice, board: Board) -> str:
    is_mended = solve(advice.puzzle._replace(board=board))
    return "Now the board can be finished." if is_mended else MORE_TO_MEND


# Do


def _showing(advice: Advice, page: Page) -> list[Block]:
    if advice.sum_test:
        return [
            *_sums_tried(advice, advice.sum_test),
            Say(f"So every ring must make {advice.sum}."),
        ]
    if advice.aim is Aim.MEND:
        return [Say(say_mend(advice)), Say(_outlook(advice, advice.board_after))]
    return [*(steps.shown(page.small) if page.small else []), Say(_placed(advice))]


def _sums_tried(advice: Advice, test: SumTest) -> list[Block]:
    assert advice.sum
    crossings = sums_crossed_out(*test)
    rows: list[Block] = [crossing_row(crossing, tries_the_sum=True) for crossing in crossings]
    fitting = Row(str(advice.sum), sum_that_fits(*test, advice.sum), "fits", fits=True)
    rows.insert(sum(crossing.number < advice.sum for crossing in crossings), fitting)
    return [steps.say_equation(*test)[-1], *rows]


def _placed(advice: Advice) -> str:
    return f"The {advice.put.number} goes in {area_name(advice.put.area)}."


def say_mend(advice: Advice) -> str:
    numbers = listed(f"the {_number_in(advice.puzzle.board, area)}" for area in advice.changed)
    return f"To mend it, we {'swap' if len(advice.changed) == 2 else 'take back'} {numbers}."


def _number_in(board: Board, area: Area) -> str:
    return f"{board[area]} in {area_name(area)}"

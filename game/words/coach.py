"""The rings coach's card for each page of a hint."""

from functools import lru_cache

from game.base.language import Language, Phrase, sentence, spoken_language
from game.rings.coach.hints import Aim
from game.rings.coach.mistakes import Blame
from game.rings.coach.pages import Kind, Page, Reply, Verdict
from game.rings.equations import Equation, Way, Working
from game.rings.proofs import bounds_on
from game.rings.rules import Put, area_name, filled, in_use, ring_count
from game.rings.solver import solve
from game.words import sums
from game.words.cards import Aside, Ask, Block, Box, Card, Say, Stage, Sum, Tokens, Tone, Ways
from game.words.proofs import proof_card
from game.words.ring_names import emblem
from game.words.sums import drawn, introduced, placings, what_the_gaps_need, why_it_fails

NOTHING_FITS = Phrase("Nothing fits")
_BLAMES = {
    Blame.IN_THE_SUM: Phrase("Your {number} in {area} spoils this sum."),
    Blame.NEEDED: Phrase("Your {number} would fit here, if it were not in {area}."),
    Blame.SHOWS_THE_SUM: Phrase("We took our sum from a ring with your {number} in {area}."),
    Blame.EARLIER: Phrase(
        "The trouble began in an earlier sum, because of your {number} in {area}."
    ),
}


def try_for(total: int) -> str:
    return sentence("Try for {total} in every ring.", total=total)


def card_for(page: Page) -> Card:
    return _card(page, spoken_language())


@lru_cache(maxsize=4)  # it is asked for in every frame
def _card(page: Page, language: Language) -> Card:
    match page.kind:
        case Kind.PROOF:
            card = proof_card(page)
        case Kind.LOOK:
            card = Card(Stage.LOOK, tuple(_look(page)))
        case Kind.DONE:
            card = Card(Stage.DO, tuple(_done(page)))
        case _:
            card = Card(Stage.WHY, (*_praise(page), *_why(page)))
    box = _objection(page, page.reply) if page.reply else None
    return card.interrupted_by(box) if box else card


def _about(whole: Phrase, put: Put, **others: object) -> str:
    return whole(number=put.number, area=area_name(put.area), **others)


# Look


def _look(page: Page) -> list[Block]:
    hint, reply = page.hint, page.reply
    if reply and reply.verdict is Verdict.OTHER_SUM:
        fails = Phrase("The {number} in {area} fails with the sum {total}.")
        return [
            Say(_about(fails, *reply.puts, total=reply.total)),
            Say(sentence("But it works with another sum.")),
            Ask(sentence("Keep it and try that sum, or take it back.")),
        ]
    verdict = sentence("Let's begin.") if page.board == hint.clues else sentence("Right so far.")
    if hint.aim is Aim.MEND:
        verdict = sentence("Not quite: this board cannot be finished as it is.")
    return [*(_praise(page) or [Say(verdict)]), Say(_pointing(page))]


def _pointing(page: Page) -> str:
    equation = page.equation
    if page.hint.gives_sum:
        return sentence(
            "No ring is full, and there is no easy step yet. It will help to know the sum."
        )
    if not equation and page.hint.aim is Aim.MEND:
        return sentence("There is no easy way to see why, but you can be told what to take back.")
    if not equation:
        return sentence("There is no easy step here, but you can be told one number.")
    ring = emblem(equation.rings[0])
    if equation.right:
        return sentence(
            "Look at the {ring} and {other_ring} rings.",
            ring=ring,
            other_ring=emblem(equation.rings[1]),
        )
    if (full := equation.ring_with_the_sum) is not None:
        shown = Phrase(
            "The {full_ring} ring is full, so it shows the sum. Now look at the {ring} ring."
        )
        if page.hint.aim is Aim.MEND:
            shown = Phrase(
                "Let's find the wrong number. Look at the {full_ring} ring, and then the {ring} "
                "ring."
            )
        return shown(full_ring=emblem(full), ring=ring)
    return sentence("Look at the {ring} ring.", ring=ring)


# Why


def _why(page: Page) -> list[Block]:
    equation = page.equation
    if page.kind is Kind.GIVE_SUM:
        return _giving_the_sum(page.working)
    if page.kind is Kind.WHY_THE_SUM:
        return _why_the_smallest_sum(page.working)
    if not equation:
        return _telling(page)
    if page.kind is Kind.DEAD_END:
        return _dead_end(page, equation)
    sum_to_work = [*introduced(equation), *what_the_gaps_need(equation)]
    if page.kind is Kind.PICK:
        return [*sum_to_work, Ask(_how_to_pick(page, equation)), _ways(page, equation)]
    tray, crossed_out = equation.working.tray, sorted(page.crossed_out)
    tokens = Tokens(tuple(map(str, tray)), tuple(map(str, crossed_out)))
    has_failed = page.reply is not None and page.reply.verdict is not Verdict.RIGHT
    pencilled = [] if has_failed else _just_pencilled(page)
    return [*pencilled, *sum_to_work, Ask(_question(page, equation)), tokens]


def _question(page: Page, equation: Equation) -> str:
    """In pencil, it may be that nothing fits."""
    gap, is_sure = equation.gap_to_ask_about, page.kind is Kind.ASK
    lack = equation.lack(gap)
    question = (
        Phrase("What goes in {area}?")
        if is_sure
        else Phrase("Which number fits in {area}, if any?")
    )
    if equation.has_a_gap_on_each_side and is_sure:
        question = Phrase(
            "Find two numbers in the tray that are {amount} apart. Choose the smaller one."
        )
    elif equation.has_a_gap_on_each_side:
        question = Phrase(
            "Are there two numbers in the tray that are {amount} apart? If so, choose the smaller."
        )
    elif len(equation.gaps) == 2 and lack > 0:
        question = Phrase(
            "Are there two numbers in the tray that make {amount}? If so, choose one."
        )
    return question(area=area_name(gap), amount=abs(lack))


def _giving_the_sum(working: Working) -> list[Block]:
    given = Say(sentence("It would take a long time to try every sum. This one works:"))
    total = working.total or 0
    return [given, Sum(sentence("sum = {total}", total=total)), Say(try_for(total))]


def _why_the_smallest_sum(working: Working) -> list[Block]:
    numbers, total = working.numbers, working.total
    parts = [sum(numbers), *bounds_on(working).smallest]
    return [
        sums.overlaps_count_twice(),
        sums.all_the_numbers(numbers),
        Aside(sentence("With the smallest overlaps"), sums.added_up(parts)),
        sums.shared_out(sum(parts), ring_count(numbers), total),
        Say(sentence("So no sum is less than {total}. We try that first.", total=total)),
    ]


def _ways(page: Page, equation: Equation) -> Ways:
    return Ways(tuple(map(placings, equation.ways)), tuple(map(placings, page.failed)))


def _how_to_pick(page: Page, equation: Equation) -> str:
    if not page.failed:
        two = sentence("Two ways fit. Pick one to try.")
        return two if len(equation.ways) == 2 else sentence("Three ways fit. Pick one to try.")
    return (
        sentence("One way is left. Try it.")
        if len(page.ways_open) == 1
        else sentence("Pick another way to try.")
    )


def _just_pencilled(page: Page) -> list[Block]:
    if page.line > 0:
        (way,) = page.dead_end[page.line - 1].ways
        so = (
            Phrase("Yes, so we pencil in {numbers}.")
            if page.reply
            else Phrase("So we pencil in {numbers}.")
        )
        return [Say(so(numbers=placings(way)))]
    if page.way:
        return [Say(sentence("We try {numbers}, in pencil.", numbers=placings(page.way)))]
    return []


def _dead_end(page: Page, equation: Equation) -> list[Block]:
    """A sum with no gap was never asked about, so it is introduced here."""
    blocks: list[Block] = [drawn(equation)]
    if not equation.gaps:
        blocks = [*_just_pencilled(page), *introduced(equation, Tone.BAD)]
    if equation.has_a_gap_on_each_side:
        blocks += what_the_gaps_need(equation)
    blocks.append(Say(why_it_fails(equation), Tone.BAD))
    if page.names_mistake:
        ending = sentence("Every way is a dead end.") if page.way else sentence("A dead end.")
        return [*blocks, Say(" ".join([ending, _blame(page)])), _taking_back(page)]
    assert page.hint.equation
    onward = (
        sentence("A dead end. So we rub the pencil out.")
        if page.knows_the_way
        else _after_dead_end(page)
    )
    return [*blocks, Ask(onward), _ways(page, page.hint.equation)]


def _blame(page: Page) -> str:
    """One dead end cannot show which of several wrong numbers is at fault."""
    hint = page.hint
    if solve(hint.puzzle_with(hint.board_after)):
        return _about(_BLAMES[hint.blame or Blame.EARLIER], _culprit(page))
    several = Phrase("More than one number is wrong. We start with your {number} in {area}.")
    return _about(several, _culprit(page))


def _after_dead_end(page: Page) -> str:
    is_last = len(page.ways_open) == 1
    return (
        sentence("A dead end. Try the last way.")
        if is_last
        else sentence("A dead end. Try another way.")
    )


def _culprit(page: Page) -> Put:
    area = page.hint.puts[0].area
    return Put(area, page.hint.working.board[area])


def _taking_back(page: Page) -> Ask:
    return Ask(_about(Phrase("Take the {number} out of {area}."), _culprit(page)))


def _telling(page: Page) -> list[Block]:
    hint, (put,) = page.hint, page.hint.puts
    is_proved = page.reply is not None and page.reply.verdict is Verdict.PROVED
    if hint.aim is Aim.MEND and is_proved:
        return [
            Say(sentence("Every try failed, so this board cannot be finished.")),
            _taking_back(page),
        ]
    if hint.aim is Aim.MEND:
        return [
            Say(sentence("It takes many tries to see why.")),
            Say(_no_solution(page)),
            _taking_back(page),
        ]
    placing = Ask(_about(Phrase("Put {number} in {area}."), put))
    if hint.aim is Aim.FACT:
        reason = (
            sentence("Every other way failed.")
            if is_proved
            else sentence("Other numbers may seem to fit, but they fail later.")
        )
        return [Say(reason), Say(_about(Phrase("Only {number} can go in {area}."), put)), placing]
    if hint.is_classic_opening:
        smallest = hint.working.tray[:2]
        too_much = Phrase(
            "The {number} is too big for a ring of three numbers. "
            "Even the smallest ones take it past {total}."
        )
        return [
            Say(_about(too_much, put, total=hint.working.total)),
            Sum(sums.added_up([put.number, *smallest]), tone=Tone.BAD),
            Say(_about(Phrase("So the {number} goes at an end. Either end works."), put)),
            placing,
        ]
    choice = sentence("Nothing is sure yet, so we must choose. Here is a choice that works.")
    return [Say(choice), placing]


def _no_solution(page: Page) -> str:
    wrong, hint = _culprit(page), page.hint
    if solve(hint.puzzle_with(filled(hint.clues, [wrong]))):
        return _about(
            Phrase("No solution has {number} in {area} along with your other numbers."), wrong
        )
    return _about(Phrase("No solution has {number} in {area}."), wrong)


# Replies


def _praise(page: Page) -> list[Block]:
    reply = page.reply
    if not reply or reply.verdict is not Verdict.RIGHT:
        return []
    if page.kind is Kind.DEAD_END and not reply.puts:
        return [Say(sentence("Yes, nothing fits."), Tone.GOOD)]
    if page.kind in (Kind.WORK, Kind.DEAD_END):  # nothing in pencil is green
        return []
    return [Say(_about(Phrase("Yes! The {number} can go in {area}."), *reply.puts), Tone.GOOD)]


def _objection(page: Page, reply: Reply) -> Box | None:
    match reply:
        case Reply(Verdict.FAILS, puts, Equation() as failing):
            tried = sentence("You tried {numbers}.", numbers=placings(puts))
            return Box(f"{tried} {why_it_fails(failing)}", drawn(failing, Tone.BAD))
        case Reply(Verdict.FAILS, [put]):
            return Box(
                _about(Phrase("With {number} in {area}, this board cannot be finished."), put)
            )
        case Reply(Verdict.OTHER_GAP, [put]):
            other = Phrase("The {number} is one of the two numbers, but not the one for {area}.")
            return Box(_about(other, put), tone=Tone.PLAIN)
        case Reply(Verdict.IN_USE, [put]):
            return Box(in_use(put.number, page.working.board)())
        case Reply(Verdict.NO_SUCH_NUMBER, [put]):
            return Box(_about(Phrase("This puzzle has no {number}."), put))
        case Reply(Verdict.CAN_STAY, [put]):
            return Box(_about(Phrase("The {number} can stay in {area}."), put), tone=Tone.PLAIN)
        case Reply(Verdict.MEND_FIRST):
            return Box(sentence("First, one of your numbers must come out."), tone=Tone.PLAIN)
        case Reply(Verdict.SOMETHING_FITS):
            return Box(sentence("Look again. One of these numbers does fit."))
        case Reply(Verdict.TOO_LONG_TO_PROVE):
            return Box(
                sentence("Only a long search shows this. It is too long to read."), tone=Tone.PLAIN
            )
    return None


# Do


def _done(page: Page) -> list[Block]:
    hint = page.hint
    if hint.aim is Aim.MEND:
        return _mended(page)
    placed = _placed(hint.puts, is_chosen=hint.aim is Aim.CHOICE)
    if not hint.equation:
        return [Say(sentence("Yes!"), Tone.GOOD), placed] if page.reply else [placed]
    fitting = drawn(hint.equation.with_numbers(hint.puts), Tone.GOOD)
    if page.reply:
        lucky = sentence("Good pick! That way works, and any other gets stuck.")
        return [Say(lucky if page.ways_untried else sentence("Yes!"), Tone.GOOD), fitting, placed]
    if hint.failures:
        return [Say(sentence("Only this way is left.")), fitting, placed]
    if hint.equation.has_a_gap_on_each_side:
        apart = Phrase("Only two numbers in the tray were {amount} apart.")
        difference = abs(hint.equation.lack(hint.puts[0].area))
        return [Say(apart(amount=difference)), fitting, placed]
    if hint.equation.right:
        return [Say(sentence("Both sides must make the same.")), fitting, placed]
    ring, total = emblem(hint.equation.rings[0]), hint.working.total
    must = sentence("The {ring} ring must make {total}.", ring=ring, total=total)
    return [Say(must), fitting, placed]


def _placed(way: Way, *, is_chosen: bool) -> Say:
    if is_chosen:
        return Say(_about(Phrase("We choose {number} for {area}."), *way))
    return Say(" ".join(_about(Phrase("The {number} goes in {area}."), put) for put in way))


def _mended(page: Page) -> list[Block]:
    hint = page.hint
    first = Say(sentence("Yes! That was one to take out."), Tone.GOOD)
    if not page.reply:
        first = Say(_about(Phrase("We take the {number} out of {area}."), _culprit(page)))
    if solve(hint.puzzle_with(page.board)):
        return [first, Say(sentence("Now the board can be finished."))]
    return [
        first,
        Say(sentence("At least one more number must come out. The next hint will find it.")),
    ]

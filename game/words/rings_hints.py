"""The pages of a rings hint, in sentences."""

from collections.abc import Sequence

from game.base.english import capital, listed
from game.rings.reasons.deduction import Step
from game.rings.reasons.equations import Equation
from game.rings.reasons.hints import Choice, Forced, Mistake, RingsHint
from game.rings.reasons.notes import Claim, OneOf, SumIn
from game.rings.reasons.pages import LastCaseLeft, Page, Paragraph, StockParagraph, Suppose, TryEach
from game.rings.rules import LETTERS, full_sums, ring_count
from game.words.steps import SMALL_NUMBERS, grand_total, names, ring_names, say_bars, say_step

NO_SHORT_PROOF = (
    "There is no short argument for this, only a long search through the possibilities."
)


def say_pages(hint: RingsHint, pages: Sequence[Page]) -> list[list[str]]:
    """Each page's paragraphs. They are said together, as a later one may refer to an earlier."""
    explained: set[Equation] = set()
    said = []
    for page in pages:
        texts = [_say(paragraph, hint, page, explained) for paragraph in page.paragraphs]
        said.append([text for text in texts if text])
    return said


def headline(hint: RingsHint) -> str:
    """Like "forced D 1" or "mistake B F"."""
    if isinstance(hint, Mistake):
        return " ".join(["mistake", *(LETTERS[area] for area in hint.take_back)])
    kind = "forced" if isinstance(hint, Forced) else "choice"
    return f"{kind} {LETTERS[hint.put.area]} {hint.put.number}"


def _say(paragraph: Paragraph, hint: RingsHint, page: Page, explained: set[Equation]) -> str:
    match paragraph:
        case Step():
            return say_step(paragraph, explained)
        case TryEach(claims):
            return _try_each(claims)
        case Suppose(claims):
            return f"Suppose that {listed(map(_statement, claims))}."
        case LastCaseLeft(claim):
            return f"The other cases failed, so {_statement(claim)}."
        case StockParagraph():
            return _say_stock(paragraph, hint, page)


def _say_stock(stock: StockParagraph, hint: RingsHint, page: Page) -> str:
    match stock, hint:
        case StockParagraph.VERDICT, _:
            return _verdict(hint)
        case StockParagraph.WHERE_TO_LOOK, _:
            return _where_to_look(hint, page)
        case StockParagraph.NO_SHORT_PROOF, _:
            return NO_SHORT_PROOF
        case StockParagraph.CASE_FAILS, _:
            return "So that case fails."
        case StockParagraph.SEARCH_RESULT, Forced(put=put):
            return f"That search shows that {LETTERS[put.area]} is {put.number}."
        case StockParagraph.THE_SUM, Forced(plan=int(plan)) | Choice(plan=int(plan)):
            return f"We are trying {plan} as the sum of every ring."
        case StockParagraph.THE_SUM, Choice() as choice:
            return _new_sum(choice)
        case StockParagraph.TAKE_BACK, Mistake() as mistake:
            return _take_back(mistake)
        case StockParagraph.OFFER, Choice() as choice:
            return _offer(choice)
    raise AssertionError(f"a {type(hint).__name__} has no {stock}")


def _verdict(hint: RingsHint) -> str:
    if isinstance(hint, Mistake):
        return "Not quite: this board cannot be finished as it is."
    so_far = "Right so far. " if any(hint.puzzle.board) else ""
    if isinstance(hint, Forced):
        only = f"If every ring is to make {hint.plan}, only" if hint.plan else "Only"
        return f"{so_far}{only} one number can go in {LETTERS[hint.put.area]}."
    no = f"Even with {hint.plan} as the sum, no" if hint.plan else "No"
    return f"{so_far}{no} area is forced yet, so it is time to choose."


def _where_to_look(hint: RingsHint, page: Page) -> str:
    if isinstance(hint, Choice):
        if hint.proposes_plan:
            return "Look at the overlaps: they decide what the sum will be."
        return "Look for the areas that have room for a large number."
    if len(page.rings) > 3:
        return "Look at the lit rings."
    if page.rings:
        return f"Look at {ring_names(page.rings)}."
    if isinstance(hint, Mistake) and not hint.proof:
        return "Look at the numbers that are placed."
    return f"Look at {names(page.areas)}." if page.areas else ""


def _take_back(hint: Mistake) -> str:
    culprits = listed(
        f"the {hint.puzzle.board[area]} in {LETTERS[area]}" for area in hint.take_back
    )
    every_case = "Every case fails. " if hint.proof and hint.proof.cases else ""
    fewest = " Taking back fewer would not be enough." if len(hint.take_back) > 1 else ""
    return f"{every_case}This board cannot be finished: take back {culprits}.{fewest}"


def _try_each(claims: tuple[Claim, ...]) -> str:
    sums = sorted(claim.sums.start for claim in claims if isinstance(claim, SumIn))
    if sums:
        return f"That leaves {listed(sums, 'or')} for the sum. Let's try each."
    fillings = [claim for claim in claims if isinstance(claim, OneOf)]
    numbers = sorted(min(claim.numbers) for claim in fillings)
    return f"Let's try each number that is left for {LETTERS[fillings[0].area]}: {listed(numbers)}."


def _statement(claim: Claim) -> str:
    if isinstance(claim, SumIn):
        return f"the sum is {claim.sums.start}"
    assert isinstance(claim, OneOf)
    return f"{LETTERS[claim.area]} is {min(claim.numbers)}"


def _offer(hint: Choice) -> str:
    letter, places = LETTERS[hint.put.area], hint.placing.places
    question = f"Large numbers are the hardest to fit. Where can {hint.put.number} go?"
    if hint.placing.bars:
        narrowing = f"{say_bars(hint.placing, hint.notes)} That leaves {names(places, 'or')}."
    else:
        narrowing = "No single ring rules out an area."
    if len(hint.working) == 1:
        offer = f"It works in {letter}; take that."
    elif len(hint.working) == len(places) == 2:
        offer = f"Either works; take {letter}."
    else:
        offer = f"It works in {names(hint.working, 'or')}; take {letter}."
    return f"{question} {narrowing} {offer}"


def _new_sum(hint: Choice) -> str:
    if full := full_sums(hint.puzzle.board):
        return f"{capital(ring_names((min(full),)))} makes {hint.total}, so every ring must."
    rings = ring_count(hint.puzzle.board)
    numbers = hint.puzzle.numbers
    everything = sum(numbers)
    shared = rings * hint.total - everything
    idea = f"numbers that add up to {shared} there"
    if shared == sum(numbers[: rings - 1]):
        idea = f"the smallest numbers there: {listed(numbers[: rings - 1])}"
    return (
        f"{grand_total(numbers)} Adding all {SMALL_NUMBERS[rings]} rings "
        f"counts the {SMALL_NUMBERS[rings - 1]} overlaps twice. Let's try {idea}. "
        f"Then {everything} + {shared} = {everything + shared}, so each ring makes {hint.total}."
    )

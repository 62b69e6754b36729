"""What each page lights and pencils on the board."""

from game.rings.coach.advice import Advice, Aim, Source
from game.rings.coach.answers import (
    AlsoRight,
    AlsoWrong,
    Answer,
    Elsewhere,
    Right,
    WrongMend,
    WrongNumber,
)
from game.rings.coach.pages import Page, PageKind
from game.rings.reasons.deduction import FewCombinations, LastNumber, OnlyPlace, SumBounds
from game.rings.reasons.equations import Equation, Law
from game.rings.reasons.notes import Claim, Notes, OneOf
from game.rings.reasons.small_steps import SmallStep
from game.rings.rules import Area, Board, Ring, differences, empty_areas, full_sums, most_marks
from game.rings.sketch import Candidates, Sketch


def sketch_of(advice: Advice, page: Page, answer: Answer | None = None) -> Sketch:
    match answer:
        case WrongNumber(tried, failure):
            sketch = sketch_of(advice, page)
            rings = {
                *sketch.rings,
                *(_of_equation(failure.equation, failure.notes).rings if failure else ()),
            }
            return sketch._replace(
                rings=tuple(rings), candidates=(), supposed=None, wrong=tried.area
            )
        case Elsewhere() | AlsoRight() | WrongMend() | AlsoWrong():
            return sketch_of(advice, page)._replace(candidates=())
        case Right(board):
            changed = tuple(differences(advice.puzzle.board, board))
            return sketch_of(advice, page)._replace(areas=changed, candidates=())
    match page.kind:
        case PageKind.QUESTION | PageKind.DO if advice.sum_test:
            return _of_equation(*advice.sum_test)
        case PageKind.LOOK:
            return _where_to_look(advice)
        case PageKind.STEP if page.small:
            return _of_step(page.small, is_answered=True)
        case PageKind.QUESTION:
            return _of_question(advice, page.small)
        case PageKind.DO if page.small and advice.aim is not Aim.MEND:
            shown = _of_step(page.small, is_answered=True)
            return shown._replace(areas=tuple(advice.changed), supposed=None)
        case PageKind.CASES | PageKind.LAST_CASE:
            areas = {claim.area for claim in page.cases if isinstance(claim, OneOf)}
            return Sketch(areas=tuple(areas), supposed=page.notes.board if page.notes else None)
        case PageKind.DO | PageKind.CONCLUSION:
            return Sketch(areas=tuple(advice.changed))
    return Sketch()


def ring_like(equation: Equation, notes: Notes) -> Ring | None:
    """Another ring, which is full and shows the sum that this one must make."""
    if equation.law is not Law.RING:
        return None
    sums = full_sums(notes.board)
    return next((r for r in sums if sums[r] == notes.known_sum and (r,) != equation.rings), None)


def _where_to_look(advice: Advice) -> Sketch:
    if advice.aim is Aim.MEND and advice.source in (Source.TOLD, Source.EXAMPLE):
        return Sketch(areas=advice.suspects)
    if advice.source is Source.TOLD or advice.aim is Aim.CHOOSE:
        return Sketch()
    if advice.steps and isinstance(advice.steps[0].step.reason, OnlyPlace):
        return Sketch(areas=tuple(empty_areas(advice.puzzle.board)))
    if advice.steps:
        first = _of_step(advice.steps[0], is_answered=False)
    elif advice.sum_test:
        first = _of_equation(*advice.sum_test)
    else:
        return Sketch(areas=tuple(advice.changed))
    return Sketch(first.rings, () if first.rings else first.areas)


def _of_question(advice: Advice, small: SmallStep | None) -> Sketch:
    sketch = _of_step(small, is_answered=advice.aim is Aim.MEND) if small else Sketch()
    if advice.aim is Aim.MEND:
        return sketch._replace(areas=advice.suspects)
    if advice.places:
        number, _, places = advice.places
        return Sketch(areas=places, candidates=_in_every_gap(number, advice.puzzle.board, places))
    return sketch if small and advice.asks_where else sketch._replace(areas=(advice.put.area,))


def _of_step(small: SmallStep, *, is_answered: bool) -> Sketch:
    """Until it is answered, nothing is crossed out."""
    step, notes = small.step, small.step.before
    marks = _pencilled(small.recalls, notes)
    match step.reason:
        case FewCombinations(equation) | SumBounds(equation):
            sketch = _of_equation(equation, notes)
            marks |= _narrowed(small, is_answered)
        case OnlyPlace(number, bars, places):
            rings = {ring for bar, _ in bars if bar for ring in bar.rings}
            sketch = Sketch(tuple(sorted(rings)))
            left = places if is_answered else open_to(number, notes)
            marks = {mark.area: mark for mark in _in_every_gap(number, notes.board, left)}
        case LastNumber(area):
            sketch = Sketch(areas=(area,))
            marks.pop(area, None)
    return sketch._replace(candidates=tuple(marks.values()), supposed=notes.board)


def _of_equation(equation: Equation, notes: Notes) -> Sketch:
    rings = () if equation.law is Law.OVERLAPS else equation.rings
    if (like := ring_like(equation, notes)) is not None:
        rings = (*rings, like)
    areas = equation.left if equation.is_total else notes.gaps(equation.areas)
    return Sketch(rings, areas, equation.shared_area)


def _pencilled(claims: tuple[Claim, ...], notes: Notes) -> dict[Area, Candidates]:
    areas = [claim.area for claim in claims if isinstance(claim, OneOf)]
    shown = [area for area in areas if 0 < len(notes.options[area]) <= most_marks(notes.board)]
    return {area: Candidates(area, notes.options[area]) for area in shown}


def _narrowed(small: SmallStep, is_answered: bool) -> dict[Area, Candidates]:
    """The numbers that were possible in each area that it narrows, if there is room for them."""
    notes, marks = small.step.before, {}
    if small.equation and len(notes.gaps(small.equation.areas)) < 2:
        return {}
    for claim in small.step.claims:
        if isinstance(claim, OneOf):
            before = notes.options[claim.area]
            if len(before) <= most_marks(notes.board):
                crossed_out = before - claim.numbers if is_answered else frozenset()
                marks[claim.area] = Candidates(claim.area, before, crossed_out)
            elif is_answered and len(claim.numbers) <= most_marks(notes.board):
                marks[claim.area] = Candidates(claim.area, claim.numbers)
    return marks


def _in_every_gap(number: int, board: Board, places: tuple[Area, ...]) -> tuple[Candidates, ...]:
    only = frozenset({number})
    return tuple(
        Candidates(area, only, frozenset() if area in places else only)
        for area in empty_areas(board)
    )


def open_to(number: int, notes: Notes) -> tuple[Area, ...]:
    """The empty areas that no earlier step has closed to it."""
    return tuple(area for area in empty_areas(notes.board) if number in notes.options[area])

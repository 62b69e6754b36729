"""Advice set out in presses, and what each draws on the board. It has no words yet."""

from enum import Enum, auto
from typing import NamedTuple

from game.rings.reasons.coach import Advice, Way
from game.rings.reasons.deduction import FewCombinations, LastNumber, OnlyPlace
from game.rings.reasons.equations import Equation, Law
from game.rings.reasons.notes import Numbers, OneOf
from game.rings.reasons.pages import Page
from game.rings.reasons.small_steps import SmallStep
from game.rings.rules import Area, Board, Ring, empty_areas, most_marks, overlap_after


class PressKind(Enum):
    LOOK = auto()
    SUM = auto()
    WHY = auto()
    DO = auto()


class Press(NamedTuple):
    kind: PressKind
    small: SmallStep | None = None  # a Why without one is a choice, or a fact that is only told
    is_question: bool = False  # the last Why


class Candidates(NamedTuple):
    area: Area
    numbers: Numbers
    crossed_out: Numbers = frozenset()


class Sketch(NamedTuple):
    rings: tuple[Ring, ...] = ()  # shaded and outlined
    areas: tuple[Area, ...] = ()  # pointed at
    struck: Area | None = None  # shared by both rings, so it cancels
    candidates: tuple[Candidates, ...] = ()
    supposed: Board | None = None  # with the numbers that have been worked out on the way


def presses_of(advice: Advice) -> list[Press]:
    gives_sum = advice.total is not None and advice.total.is_new
    *leading, last = advice.small_steps or [None]
    return [
        Press(PressKind.LOOK),
        *([Press(PressKind.SUM)] if gives_sum else []),
        *(Press(PressKind.WHY, small) for small in leading),
        Press(PressKind.WHY, last, is_question=True),
        Press(PressKind.DO, last),
    ]


def equation_of(small: SmallStep | None) -> Equation | None:
    return (
        small.step.reason.equation
        if small and isinstance(small.step.reason, FewCombinations)
        else None
    )


def shared_area(equation: Equation) -> Area | None:
    return overlap_after(equation.rings[0]) if equation.law is Law.NEIGHBOURS else None


def asked_area(advice: Advice) -> Area | None:
    """The one that the question names, if it does not ask where."""
    asks_where = advice.small_steps and isinstance(advice.small_steps[-1].step.reason, OnlyPlace)
    return None if advice.is_mistake or asks_where else advice.puts[0].area


def culprits(advice: Advice) -> tuple[Area, ...]:
    """The areas that a mend changes."""
    before, after = advice.puzzle.board, advice.board_after
    return tuple(area for area, number in enumerate(before) if number != after[area])


def sketch_of(advice: Advice, press: Press) -> Sketch:
    match press.kind:
        case PressKind.LOOK if advice.small_steps:
            first = _step_sketch(advice.small_steps[0])
            return Sketch(first.rings, () if first.rings else first.areas)
        case PressKind.LOOK if advice.way is Way.CHOOSE:
            return Sketch()
        case PressKind.SUM:
            return Sketch()
        case PressKind.WHY if press.small:
            sketch = _step_sketch(press.small)
            asked = asked_area(advice)
            return (
                sketch._replace(areas=(asked,))
                if press.is_question and asked is not None
                else sketch
            )
        case PressKind.WHY if advice.places:
            number = advice.puts[0].number
            return Sketch(
                areas=advice.places, candidates=_tried(number, advice.puzzle.board, advice.places)
            )
    return Sketch(areas=culprits(advice))


def page_sketch(page: Page) -> Sketch:
    return Sketch(page.rings, page.areas, supposed=page.notes.board if page.notes else None)


def _step_sketch(small: SmallStep) -> Sketch:
    notes = small.step.before
    marks = {c.area: Candidates(c.area, c.numbers) for c in small.recalls if isinstance(c, OneOf)}
    match small.step.reason:
        case FewCombinations(equation, gaps):
            if not small.put:
                marks |= _narrowed(small)
            rings = () if equation.law is Law.OVERLAPS else equation.rings
            areas = equation.left if equation.is_total else gaps
            return Sketch(rings, areas, shared_area(equation), tuple(marks.values()), notes.board)
        case OnlyPlace(number, bars, places):
            rings = tuple(sorted(ring for bar, _ in bars if bar for ring in bar.rings))
            for tried in _tried(number, notes.board, places):
                marks.setdefault(tried.area, tried)
            return Sketch(rings, (), None, tuple(marks.values()), notes.board)
        case LastNumber(area):
            return Sketch((), (area,), None, tuple(marks.values()), notes.board)
    return Sketch()


def _narrowed(small: SmallStep) -> dict[Area, Candidates]:
    """The numbers that were possible, with those that do not fit crossed out if there is room."""
    notes, marks = small.step.before, {}
    for claim in small.step.claims:
        if isinstance(claim, OneOf):
            before = notes.options[claim.area]
            shown = before if len(before) <= most_marks(notes.board) else claim.numbers
            marks[claim.area] = Candidates(claim.area, shown, shown - claim.numbers)
    return marks


def _tried(number: int, board: Board, places: tuple[Area, ...]) -> tuple[Candidates, ...]:
    only = frozenset({number})
    return tuple(
        Candidates(area, only, frozenset() if area in places else only)
        for area in empty_areas(board)
    )

"""Advice set out in presses, and what each draws on the board. It has no words yet."""

from enum import Enum, auto
from typing import NamedTuple

from game.rings.reasons.coach import Advice, Way
from game.rings.reasons.deduction import Fitting, Leftover, Placing
from game.rings.reasons.equations import Equation, Law
from game.rings.reasons.links import Link
from game.rings.reasons.notes import Numbers, OneOf
from game.rings.reasons.pages import Page
from game.rings.rules import Area, Board, Ring, empty_areas, most_marks


class Beat(Enum):
    LOOK = auto()
    SUM = auto()
    WHY = auto()
    DO = auto()


class Press(NamedTuple):
    beat: Beat
    link: Link | None = None  # a Why without one is a choice, or a fact that is only told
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
    *leading, last = advice.links or [None]
    return [
        Press(Beat.LOOK),
        *([Press(Beat.SUM)] if gives_sum else []),
        *(Press(Beat.WHY, link) for link in leading),
        Press(Beat.WHY, last, is_question=True),
        Press(Beat.DO, last),
    ]


def equation_of(link: Link | None) -> Equation | None:
    return link.step.reason.equation if link and isinstance(link.step.reason, Fitting) else None


def shared_area(equation: Equation) -> Area | None:
    return sum(equation.rings) if equation.law is Law.NEIGHBOURS else None


def asked_area(advice: Advice) -> Area | None:
    """The one that the question names, if it does not ask where."""
    asks_where = advice.links and isinstance(advice.links[-1].step.reason, Placing)
    return None if advice.is_mistake or asks_where else advice.puts[0].area


def culprits(advice: Advice) -> tuple[Area, ...]:
    """The areas that a mend changes."""
    before, after = advice.puzzle.board, advice.board_after
    return tuple(area for area, number in enumerate(before) if number != after[area])


def sketch_of(advice: Advice, press: Press) -> Sketch:
    match press.beat:
        case Beat.LOOK if advice.links:
            first = _link_sketch(advice.links[0])
            return Sketch(first.rings, () if first.rings else first.areas)
        case Beat.LOOK if advice.way is Way.CHOOSE:
            return Sketch()
        case Beat.SUM:
            return Sketch()
        case Beat.WHY if press.link:
            sketch = _link_sketch(press.link)
            asked = asked_area(advice)
            return (
                sketch._replace(areas=(asked,))
                if press.is_question and asked is not None
                else sketch
            )
        case Beat.WHY if advice.places:
            number = advice.puts[0].number
            return Sketch(
                areas=advice.places, candidates=_tried(number, advice.puzzle.board, advice.places)
            )
    return Sketch(areas=culprits(advice))


def page_sketch(page: Page) -> Sketch:
    return Sketch(page.rings, page.areas, supposed=page.notes.board if page.notes else None)


def _link_sketch(link: Link) -> Sketch:
    notes = link.step.before
    marks = {c.area: Candidates(c.area, c.numbers) for c in link.recalls if isinstance(c, OneOf)}
    match link.step.reason:
        case Fitting(equation, gaps):
            if not link.put:
                marks |= _narrowed(link)
            rings = () if equation.law is Law.OVERLAPS else equation.rings
            areas = equation.left if equation.is_total else gaps
            return Sketch(rings, areas, shared_area(equation), tuple(marks.values()), notes.board)
        case Placing(number, bars, places):
            rings = tuple(sorted(ring for bar, _ in bars if bar for ring in bar.rings))
            for tried in _tried(number, notes.board, places):
                marks.setdefault(tried.area, tried)
            return Sketch(rings, (), None, tuple(marks.values()), notes.board)
        case Leftover(area):
            return Sketch((), (area,), None, tuple(marks.values()), notes.board)
    return Sketch()


def _narrowed(link: Link) -> dict[Area, Candidates]:
    """The numbers that were possible, with those that do not fit crossed out if there is room."""
    notes, marks = link.step.before, {}
    for claim in link.step.claims:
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

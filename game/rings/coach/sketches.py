"""What a page lights and pencils on the board."""

from typing import NamedTuple

from game.rings.coach.pages import Kind, Page, Verdict
from game.rings.equations import Equation
from game.rings.proofs import Bounds
from game.rings.rules import Area, Board, Put, Ring, filled, overlaps, ring_count
from game.rings.solver import solve


class Sketch(NamedTuple):
    rings: tuple[Ring, ...] = ()  # shaded and outlined
    areas: tuple[Area, ...] = ()  # pointed at
    pencilled: Board | None = None  # the board, with the numbers that are being tried
    wrong: tuple[Area, ...] = ()
    lacking: Put | None = None  # what a gap needs, and cannot have
    hides_sums: bool = False  # for they are the answer
    asked: Area | None = None  # where a typed number would answer


def sketch_of(page: Page) -> Sketch:
    return _marks(page)._replace(pencilled=page.pencilled, asked=page.asked_area)


def _marks(page: Page) -> Sketch:
    hint, equation, reply = page.hint, page.equation, page.reply
    sketch = _of_equation(equation) if equation else Sketch()
    if page.names_mistake:
        sketch = sketch._replace(wrong=(hint.puts[0].area,))
    match page.kind:
        case Kind.LOOK:
            sketch = Sketch(sketch.rings)
        case Kind.WHY_THE_SUM:
            sketch = Sketch(areas=overlaps(ring_count(page.board)))
        case Kind.PROOF if isinstance(page.proof[page.line], Bounds):
            sketch = Sketch(areas=overlaps(ring_count(page.board)))
        case Kind.TELL if not page.names_mistake:
            sketch = Sketch(areas=(hint.puts[0].area,))
        case Kind.DEAD_END if equation:
            sketch = sketch._replace(areas=(), lacking=_lacking(equation))
        case Kind.DONE:
            placed = tuple(area for area, number in hint.puts if number)
            return Sketch(sketch.rings if placed else (), placed)
    if reply and reply.verdict is Verdict.FAILS and reply.failing:
        (put,), failing = reply.puts, reply.failing
        # In pencil, a right number may fail because of what was supposed before it.
        may_be_right = page.kind is Kind.WORK and solve(hint.puzzle_with(filled(hint.clues, [put])))
        return sketch._replace(
            rings=(*sketch.rings, *(ring for ring in failing.rings if ring not in sketch.rings)),
            areas=tuple(area for area in sketch.areas if area != put.area),
            wrong=() if may_be_right else (put.area,),
        )
    return sketch


def _of_equation(equation: Equation) -> Sketch:
    full = equation.ring_with_the_sum
    rings = equation.rings if full is None else (*equation.rings, full)
    return Sketch(rings, equation.gaps)


def _lacking(equation: Equation) -> Put | None:
    match equation.gaps:
        case [gap] if equation.lack(gap) > 0:
            return Put(gap, equation.lack(gap))
    return None

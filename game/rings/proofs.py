"""The method without its limits: every way is tried, however many there are and however far.

A proof shows that a board cannot be finished, or that it cannot be without one number in one area.
"""

from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from game.rings.equations import Equation, Way, Working, ways_for_each
from game.rings.rules import EMPTY, Put, overlaps, ring_count

MOST_PAGES = 60
EQUATIONS_WEIGHED = 2  # at each page, of those with the fewest ways


class Bounds(Struct, frozen=True):
    """Adding all the rings counts each overlap twice, so the overlaps limit the sum."""

    working: Working
    smallest: tuple[int, ...]  # that the overlaps could hold
    largest: tuple[int, ...]

    @property
    def sums(self) -> range:
        numbers = self.working.numbers
        least, most = (sum(numbers) + sum(held) for held in (self.smallest, self.largest))
        rings = ring_count(numbers)
        return range(ceil(least / rings), most // rings + 1)


class WorkedSum(Struct, frozen=True):
    """One sum of a proof, and the way of an earlier one that leads to it."""

    equation: Equation
    way: Way = ()


class Case(Struct, frozen=True):
    way: Way  # none, if it is a sum that is being tried
    working: Working


WorkedSums = tuple[WorkedSum, ...]
Proof = tuple[Bounds | WorkedSum, ...]


def bounds_on(working: Working) -> Bounds:
    board, tray = working.board, working.tray
    held = [board[area] for area in overlaps(ring_count(board))]
    placed, gaps = [number for number in held if number], held.count(EMPTY)
    return Bounds(working, (*placed, *tray[:gaps]), (*placed, *tray[len(tray) - gaps :]))


def prove(working: Working, fact: Put | None) -> Proof:
    """The shortest that is found, or nothing if that is too long. With no fact, all ways fail."""
    direct = _lines(working, fact, MOST_PAGES)
    if working.total:
        return direct or ()
    bounds = bounds_on(working)
    cases = [Case((), replace(working, total=total)) for total in bounds.sums]
    by_sums = _lines_for_all(cases, fact, MOST_PAGES - 1)
    proofs: list[Proof] = [direct] if direct else []
    if by_sums is not None:
        proofs.append((bounds, *by_sums))
    return min(proofs, key=len, default=())


def _lines(working: Working, fact: Put | None, room: int) -> WorkedSums | None:
    """At most `room` of them, after which every way has failed or has led to the fact."""
    if fact and working.board[fact.area] == fact.number:
        return ()
    if room <= 0:
        return None
    shortest = None
    useful = [(each, ways) for each, ways in ways_for_each(working) if each.gaps or not ways]
    for equation, ways in sorted(useful, key=lambda pair: len(pair[1]))[:EQUATIONS_WEIGHED]:
        cases = [Case(way, working.after(way)) for way in ways]
        rest = _lines_for_all(cases, fact, room - 1)
        if rest is not None and len(rest) < room:
            shortest, room = (WorkedSum(equation), *rest), len(rest)
    return shortest


def _lines_for_all(cases: list[Case], fact: Put | None, room: int) -> WorkedSums | None:
    lines: WorkedSums = ()
    for case in cases:
        more = _lines(case.working, fact, room - len(lines))
        if more is None:
            return None
        if more:
            lines += (replace(more[0], way=case.way), *more[1:])
    return lines

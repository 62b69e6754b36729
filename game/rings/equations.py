"""The sums that a child can work: one ring, or two neighbours without the area that they share."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from game.rings.rules import (
    EMPTY,
    Area,
    Board,
    NumberSet,
    Put,
    Ring,
    filled,
    full_sums,
    overlap_after,
    ring_areas,
    ring_count,
    unused,
)

Way = tuple[Put, ...]  # a number for each gap of an equation, from left to right
Areas = tuple[Area, ...]

MOST_GAPS = 2


class Working(Struct, frozen=True):
    """All that the method remembers: a board, with any pencilled numbers, and the sum."""

    board: Board
    numbers: NumberSet
    total: int | None = None
    shown_by: Ring | None = None  # the full ring that shows the sum, unless that was given

    @property
    def tray(self) -> list[int]:
        return unused(self.board, self.numbers)

    def after(self, way: Way) -> "Working":
        """If the sum was hidden, the first ring to be full shows it."""
        board = filled(self.board, way)
        if self.total or not (sums := full_sums(board)):
            return replace(self, board=board)
        return Working(board, self.numbers, sums[min(sums)], min(sums))


class Equation(Struct, frozen=True):
    """Its left areas add up to its right areas or, for one ring, to the sum."""

    working: Working
    rings: tuple[Ring, ...]
    left: Areas
    right: Areas

    @property
    def areas(self) -> Areas:
        return self.left + self.right

    @property
    def gaps(self) -> Areas:
        return tuple(area for area in self.areas if self.working.board[area] == EMPTY)

    @property
    def shared(self) -> Area | None:
        return overlap_after(self.rings[0]) if self.right else None

    @property
    def sides(self) -> tuple[int, int]:
        """What the left and the right add up to so far."""
        board, total = self.working.board, self.working.total
        left, right = (sum(board[area] for area in side) for side in (self.left, self.right))
        return left, right if self.right else total or 0

    def lack(self, gap: Area) -> int:
        """How much less the side with this gap has than the other side."""
        left, right = self.sides
        return right - left if gap in self.left else left - right

    @property
    def has_a_gap_on_each_side(self) -> bool:
        gaps = self.gaps
        return len(gaps) == 2 and gaps[0] in self.left and gaps[1] in self.right

    @property
    def gap_to_ask_about(self) -> Area:
        """With one on each side, it is the one that takes the smaller number."""
        return min(self.gaps, key=self.lack)

    @property
    def ways(self) -> list[Way]:
        """Order matters: 1 + 6 + 4 and 4 + 6 + 1 are two ways. With no gap, it holds or not."""
        gaps, tray = self.gaps, self.working.tray
        if not gaps:
            left, right = self.sides
            return [()] if left == right else []
        lack = self.lack(gaps[0])
        if len(gaps) == 1:
            return [(Put(gaps[0], lack),)] if lack in tray else []
        sign = 1 if self.has_a_gap_on_each_side else -1
        pairs = ((first, sign * (first - lack)) for first in tray)
        return [
            (Put(gaps[0], first), Put(gaps[1], second))
            for first, second in pairs
            if second in tray and second != first
        ]

    def with_numbers(self, way: Way) -> "Equation":
        """The same sum, with some of its gaps filled."""
        working = replace(self.working, board=filled(self.working.board, way))
        return replace(self, working=working)

    @property
    def ring_with_the_sum(self) -> Ring | None:
        """Another ring, which is full and shows what this one must make."""
        return None if self.right else self.working.shown_by


def equations(working: Working) -> Iterator[Equation]:
    """Those with at most two gaps. Single rings come first, once there is a sum."""
    board = working.board
    for rings, left, right in _shapes(ring_count(board)):
        gaps = [board[area] for area in left + right].count(EMPTY)
        if gaps <= MOST_GAPS and (right or working.total):
            yield Equation(working, rings, left, right)


@lru_cache(maxsize=64)
def ways_for_each(working: Working) -> tuple[tuple[Equation, list[Way]], ...]:
    """It is remembered, because tries come to the same board by many routes."""
    return tuple((equation, equation.ways) for equation in equations(working))


@cache
def _shapes(count: int) -> list[tuple[tuple[Ring, ...], Areas, Areas]]:
    areas = ring_areas(count)
    singles = [((ring,), areas[ring], ()) for ring in range(count)]
    pairs = [
        ((one, other), areas[one][:-1], areas[other][1:]) for one, other in pairwise(range(count))
    ]
    return [*singles, *pairs]

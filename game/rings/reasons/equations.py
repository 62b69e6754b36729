"""What follows from the rule, for any solution, as equations between areas."""

from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.rings.rules import Area, NumberSet, Ring, overlap_after, overlaps, ring_areas, ring_count


class Law(Enum):
    RING = auto()  # A + B = sum
    NEIGHBOURS = auto()  # A = C + D, because two rings are equal and both have B
    OVERLAPS = auto()  # B + D + F + H = 5 × sum − 45, because all the rings count these twice
    LEFT_OUT = auto()  # C + G = 45 − 3 × sum, because every second ring misses only these


class Equation(NamedTuple):
    """The areas on the left add up to those on the right, plus `sums` × sum, plus `constant`."""

    law: Law
    rings: tuple[Ring, ...]
    left: tuple[Area, ...]
    right: tuple[Area, ...] = ()
    sums: int = 0
    constant: int = 0

    @property
    def areas(self) -> tuple[Area, ...]:
        return self.left + self.right

    @property
    def shared_area(self) -> Area | None:
        """The one that cancels between neighbours."""
        return overlap_after(self.rings[0]) if self.law is Law.NEIGHBOURS else None

    def made_with(self, total: int) -> int:
        """What the left side must make beyond the right, if every ring makes this."""
        return self.sums * total + self.constant

    @property
    def is_total(self) -> bool:
        return self.law in (Law.OVERLAPS, Law.LEFT_OUT)


@lru_cache(maxsize=32)
def equations(numbers: NumberSet) -> tuple[Equation, ...]:
    """Simplest first."""
    count = ring_count(numbers)
    rings, areas, total = tuple(range(count)), ring_areas(count), sum(numbers)

    def neighbours(pair: tuple[Ring, Ring]) -> Equation:
        shared = overlap_after(pair[0])
        left, right = (tuple(area for area in areas[ring] if area != shared) for ring in pair)
        return Equation(Law.NEIGHBOURS, pair, left, right)

    def left_out(chosen: tuple[Ring, ...]) -> Equation:
        missed = tuple(2 * ring for ring in rings if ring not in chosen)
        return Equation(Law.LEFT_OUT, chosen, missed, sums=-len(chosen), constant=total)

    return (
        *(Equation(Law.RING, (ring,), areas[ring], sums=1) for ring in rings),
        *map(neighbours, pairwise(rings)),
        Equation(Law.OVERLAPS, rings, overlaps(count), sums=count, constant=-total),
        *(left_out(chosen) for chosen in (rings[::2], rings[1::2]) if len(chosen) > 1),
    )

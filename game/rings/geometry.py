"""Where the rings and their areas are, for the screen, the pointer and the printed page.

Lengths are in ring radii, from the middle of the chain, with y pointing down.
"""

from math import acos, atan2, dist, hypot, tau

from game.rings.rules import Area, Ring

Offset = tuple[float, float]
Arc = tuple[float, float]  # from one angle to a larger one, in radians

SPACING = 1.09
RISE = 0.4
STROKE = 0.085
TOKEN = 0.21
GAP = 0.085  # half of the break where a ring passes under another

HEIGHT = 2 * (1 + RISE) + STROKE


def width(rings: int) -> float:
    return SPACING * (rings - 1) + 2 + STROKE


def is_upper(ring: Ring) -> bool:
    return ring % 2 == 0


def ring_centre(rings: int, ring: Ring) -> Offset:
    return SPACING * (ring - (rings - 1) / 2), -RISE if is_upper(ring) else RISE


def area_centre(rings: int, area: Area) -> Offset:
    ring, is_overlap = divmod(area, 2)
    x, y = ring_centre(rings, ring)
    if is_overlap:
        return x + SPACING / 2, 0
    outwards = -0.2 if ring == 0 else 0.2 if ring == rings - 1 else 0
    return x + outwards, y * 1.75


def letter_centre(rings: int, area: Area, reach: float = 0.33) -> Offset:
    """For an area's letter, this far from its number. In an overlap it leans towards the tip."""
    x, y = area_centre(rings, area)
    ring, is_overlap = divmod(area, 2)
    if not is_overlap:
        return x, y - reach
    along = reach / hypot(SPACING, 2 * RISE)
    return x + along * (2 * RISE if is_upper(ring) else -2 * RISE), y - along * SPACING


def area_at(rings: int, point: Offset) -> Area | None:
    inside = [ring for ring in range(rings) if dist(point, ring_centre(rings, ring)) <= 1]
    return inside[0] + inside[-1] if inside else None


def arcs(rings: int, ring: Ring) -> list[Arc]:
    """The visible parts of a ring.

    Going round, a ring passes over a neighbour as it enters it and under as it leaves,
    so along every ring the crossings alternate.
    """
    x, y = centre = ring_centre(rings, ring)
    neighbours = [ring_centre(rings, other) for other in (ring - 1, ring + 1) if 0 <= other < rings]
    unders = sorted(
        (atan2(other[1] - y, other[0] - x) + acos(dist(centre, other) / 2)) % tau
        for other in neighbours
    )
    ends = [*unders[1:], unders[0] + tau]
    return [(start + GAP, end - GAP) for start, end in zip(unders, ends, strict=True)]

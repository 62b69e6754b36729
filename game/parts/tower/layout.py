"""Where the pegs and the disks of a tower go in a rectangle, and the path of a flying disk."""

from math import pi

from game.hanoi.rules import PEGS, Peg, Position
from game.ui.rect import Point, Rect, around, spanning
from game.ui.tween import ease, hop, mix

# A place that means the same in a window of any size:
# pegs to the right of A, and disk thicknesses above the floor.
Spot = tuple[float, float]

REACH = 70, 24  # how far beside the board, and above or below it, a press still counts
THICK_ENOUGH = 30  # for a number, on a narrow board that has the height
THINNEST = 0.5
SETTLING = 0.16  # the share of a flight that is the little bounce at its end


def resting_spots(position: Position) -> dict[int, Spot]:
    """For every disk, largest first."""
    heights = dict.fromkeys(PEGS, 0)
    spots = {}
    for disk in range(len(position), 0, -1):
        peg = position[disk - 1]
        spots[disk] = (float(PEGS.index(peg)), heights[peg] + 0.5)
        heights[peg] += 1
    return spots


def landing_spot(position: Position, peg: Peg) -> Spot:
    return PEGS.index(peg), position.count(peg) + 0.5


class TowerLayout:
    def __init__(
        self,
        rect: Rect,
        disks: int,
        *,
        labelled: bool = True,
        headroom: float = 0,
        carried: int = 1,
        above_stack: float = 0,
    ) -> None:
        """There is room above the pegs for `carried` disks to pass, and at least `headroom`.

        On the pegs, over a full stack, there is room for `above_stack` more disks.
        """
        self.rect, self.disks, self.labelled = rect, disks, labelled
        self.spacing = rect.width / 3
        self.floor_thickness = max(7, min(18, rect.width / 45))
        self.labels = (40 if rect.height > 260 else 26) if labelled else 0  # the room under it
        self.floor = rect.bottom - self.floor_thickness - self.labels
        height, levels = self.floor - rect.top, disks + above_stack
        headroom = min(headroom, 0.3 * height)
        is_tall = labelled and height > 0.85 * rect.width
        self.thickness = min(
            max(self.spacing * (0.22 if is_tall else 0.17), THICK_ENOUGH * labelled),
            (height - 10) / (levels + carried + 1.2),
            (height - headroom - 6) / (levels + 0.6),
        )
        self.thickness = max(self.thickness, THINNEST)
        above = max(headroom, (carried + 0.6) * self.thickness + 4)
        tallest = max(
            (levels + 0.6) * self.thickness + 6, self.spacing * (2.2 if is_tall else 1.15)
        )
        self.peg_height = min(height - above, tallest)
        self.headroom = height - self.peg_height
        self.clear = (self.peg_height + 3) / self.thickness + 0.5  # where a disk misses the pegs

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TowerLayout) and vars(self) == vars(other)

    def point(self, spot: Spot) -> Point:
        pegs, height = spot
        return self.rect.left + (pegs + 0.5) * self.spacing, self.floor - height * self.thickness

    def spot(self, point: Point) -> Spot:
        x, y = point
        return (x - self.rect.left) / self.spacing - 0.5, (self.floor - y) / self.thickness

    def disk_rect(self, disk: int, spot: Spot) -> Rect:
        narrowest = 0.24 if self.disks > 3 else 0.34
        share = mix(narrowest, 0.88, (disk - 1) / (self.disks - 1)) if self.disks > 1 else 0.5
        return around(self.point(spot), share * self.spacing, self.thickness * 0.96)

    def third(self, peg: Peg) -> Rect:
        left = self.rect.left + PEGS.index(peg) * self.spacing
        return spanning(left, self.rect.top, left + self.spacing, self.rect.bottom)

    def nearest_peg(self, point: Point) -> Peg:
        """A peg's column has no top and no bottom."""
        column = int((point[0] - self.rect.left) // self.spacing)
        return PEGS[max(0, min(column, len(PEGS) - 1))]

    def peg_at(self, point: Point) -> Peg | None:
        is_in_reach = self.rect.grown(2 * REACH[0], 2 * REACH[1]).holds(point)
        return self.nearest_peg(point) if is_in_reach else None

    def along(self, start: Spot, end: Spot, progress: float) -> Spot:
        """Up until it is clear of the pegs, over in an arch, and down."""
        landing = end[1] < self.clear
        if landing and progress > 1 - SETTLING:
            return end[0], end[1] + 0.1 * hop((progress - 1) / SETTLING + 1)
        share = ease(progress / (1 - SETTLING) if landing else progress)
        across = end[0] - start[0]
        if abs(across) < 0.12 and (across == 0 or start[1] >= end[1]):  # it is on the peg already
            return mix(start[0], end[0], min(1, 3 * share)), mix(start[1], end[1], share)
        top = max(start[1], self.clear)
        up, down = top - start[1], max(0, self.clear - end[1])
        over = abs(across) * self.spacing / self.thickness * pi / 4 + top - self.clear
        gone = share * (up + over + down)
        if gone <= up:
            return start[0], start[1] + gone
        if gone < up + over:
            arch = (gone - up) / over
            return start[0] + across * ease(arch), mix(top, self.clear, arch) + 0.4 * hop(arch)
        return end[0], self.clear - (gone - up - over)

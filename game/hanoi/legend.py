"""The monks of Benares, and how long they have to go."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from game.base.ticks import YEAR
from game.hanoi.counting import tower_moves

LEGEND_DISKS = 64
LEGEND_YEARS = 1500
UNIVERSE_YEARS = 13_800_000_000


class Doomsday(NamedTuple):
    disks: int
    made: int
    rate: Fraction = Fraction(1)  # moves a second

    @property
    def total(self) -> int:
        return tower_moves(self.disks)

    @property
    def left(self) -> int:
        return self.total - self.made

    @property
    def seconds_spent(self) -> int:
        return ceil(self.made / self.rate)

    @property
    def seconds_left(self) -> int:
        return ceil(self.left / self.rate)

    @property
    def disks_touched(self) -> int:
        """Disk n first moves at move 2^(n - 1)."""
        return self.made.bit_length()

    @property
    def universe_ages_left(self) -> int:
        return self.seconds_left // (UNIVERSE_YEARS * YEAR)


def after_years(disks: int, years: Fraction, rate: Fraction) -> Doomsday:
    return Doomsday(disks, min(int(years * YEAR * rate), tower_moves(disks)), rate)


def monks_today(seconds_since_first_visit: int) -> Doomsday:
    return Doomsday(LEGEND_DISKS, LEGEND_YEARS * YEAR + seconds_since_first_visit)

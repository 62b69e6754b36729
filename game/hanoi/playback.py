"""A place on a solution's timeline, moving at a chosen speed."""

from fractions import Fraction
from itertools import islice
from math import ceil

from game.hanoi.rules import Move, classic
from game.hanoi.solver import solve, tower_moves
from game.hanoi.timeline import moment_at, position_at
from game.ticks import SECOND
from game.words import rough_count

WATCH_DISKS = 5

# Moves a second. The last finishes 64 disks in 19 seconds.
SPEEDS = (
    *(Fraction(2) ** power for power in range(-2, 4)),
    *(Fraction(rate) for rate in (20, 100, 1000, 30_000)),
    *(Fraction(1000**power) for power in range(2, 7)),
)
ONE_A_SECOND = SPEEDS.index(1)


def speed_name(rate: Fraction | float) -> str:
    if rate < 1:
        return f"1 move in {round(1 / rate)} seconds"
    return f"{rough_count(round(rate), 'move')} a second"


class Playback:
    def __init__(self, disks: int, number: int = 0, speed: int = ONE_A_SECOND) -> None:
        self.disks = disks
        self.total = tower_moves(disks)
        self.speed = speed
        self.playing = False
        self.moment = moment_at(classic(disks), number)
        self.number = number
        self._owed = Fraction(0)  # the part of a move that has come due

    @property
    def rate(self) -> Fraction:
        return SPEEDS[self.speed]

    @property
    def seconds_left(self) -> int:
        return ceil((self.total - self.number) / self.rate)

    @property
    def at_end(self) -> bool:
        return self.number == self.total

    def seek(self, number: int) -> None:
        self._owed = Fraction(0)
        self._go_to(number)

    def tick(self) -> int:
        """Returns how many moves were made."""
        if not self.playing:
            return 0
        due, self._owed = divmod(self._owed + self.rate / SECOND, 1)
        if due:
            self._go_to(self.number + due)
        return due

    def moves_from(self, first: int, most: int) -> list[Move]:
        """The rest of a shortest way is itself a shortest way, so the solver can start anywhere."""
        return list(islice(solve(position_at(classic(self.disks), first - 1)), most))

    def _go_to(self, number: int) -> None:
        self.number = max(0, min(number, self.total))
        self.moment = moment_at(classic(self.disks), self.number)
        self.playing = self.playing and not self.at_end

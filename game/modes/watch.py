"""Watch and the legend: a place on a solution's timeline, moving at a chosen speed."""

from fractions import Fraction
from itertools import islice
from math import ceil

from game.base.events import Event
from game.base.ticks import SECOND
from game.hanoi.rules import Move, classic
from game.hanoi.solver import solve, tower_moves
from game.hanoi.timeline import Call, moment_at, position_at
from game.modes.events import DiskCarried, PlaybackEnded, Replaced
from game.modes.towers import PLAYED_DISKS

WATCH_DISKS = 5

# Moves a second. The last finishes 64 disks in 19 seconds.
SPEEDS = (
    *(Fraction(2) ** power for power in range(-2, 4)),
    *(Fraction(rate) for rate in (20, 100, 1000, 30_000)),
    *(Fraction(1000**power) for power in range(2, 7)),
)
ONE_A_SECOND = SPEEDS.index(1)
FASTEST_FOLLOWED = 20  # moves a second at which each move is still an event


class Playback:
    def __init__(self, disks: int, *, playing: bool = False) -> None:
        self.disks = disks
        self.speed = ONE_A_SECOND
        self.playing = playing
        self.moment = moment_at(classic(disks), 0)
        self._owed = Fraction(0)  # the part of a move that has come due

    @property
    def number(self) -> int:
        return self.moment.number

    @property
    def total(self) -> int:
        return tower_moves(self.disks)

    @property
    def rate(self) -> Fraction:
        return SPEEDS[self.speed]

    @property
    def seconds_left(self) -> int:
        return ceil((self.total - self.number) / self.rate)

    @property
    def at_end(self) -> bool:
        return self.number == self.total

    @property
    def is_playable_by_hand(self) -> bool:
        return self.disks in PLAYED_DISKS

    def moves_from(self, first: int, most: int) -> list[Move]:
        """The rest of a shortest way is itself a shortest way, so the solver can start anywhere."""
        return list(islice(solve(position_at(classic(self.disks), first - 1)), most))

    def first_move_of(self, call: Call) -> int:
        """A call on n disks makes 2^n - 1 moves, and begins just after a multiple of 2^n."""
        return self.number - self.number % (tower_moves(call.disks) + 1) + 1

    def set_speed(self, speed: int) -> None:
        self.speed = speed

    def resize(self, disks: int) -> list[Event]:
        self.disks = disks
        self.moment = moment_at(classic(disks), 0)
        self._owed = Fraction(0)
        return [Replaced()]

    def seek(self, number: int) -> list[Event]:
        self._owed = Fraction(0)
        return self._go_to(number, interval=None)

    def stop_at(self, number: int) -> list[Event]:
        self.playing = False
        return self.seek(number)

    def play_from(self, number: int) -> list[Event]:
        """At the monks' own pace."""
        self.speed, self.playing = ONE_A_SECOND, True
        return self.seek(number)

    def switch_play(self) -> list[Event]:
        events = self.seek(0 if self.at_end else self.number)
        self.playing = not self.playing
        return events

    def tick(self) -> list[Event]:
        if not self.playing:
            return []
        due, self._owed = divmod(self._owed + self.rate / SECOND, 1)
        if due == 0:
            return []
        return self._go_to(self.number + due, interval=SECOND // self.rate)

    def _go_to(self, number: int, interval: int | None) -> list[Event]:
        number = max(0, min(number, self.total))
        if number == self.number:
            return []
        before, self.moment = self.moment, moment_at(classic(self.disks), number)
        events: list[Event] = [Replaced()]
        later = self.moment if number > before.number else before
        can_be_followed = interval is None or self.rate <= FASTEST_FOLLOWED
        if later.move and abs(number - before.number) == 1 and can_be_followed:
            events.append(DiskCarried(later.move.disk, before.position, interval))
        if self.at_end:
            self.playing = False
            events.append(PlaybackEnded())
        return events

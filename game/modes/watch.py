"""Watch and the legend: a place in the recursion, moving on by moves or by steps."""

from fractions import Fraction
from itertools import islice
from math import ceil

from game.base.events import Event
from game.base.ticks import SECOND
from game.hanoi.calls import moment_at, step_of_move, steps_in
from game.hanoi.counting import tower_moves
from game.hanoi.map import MAPPED_DISKS
from game.hanoi.rules import MOST_DISKS, Move, Position, classic
from game.hanoi.solver import solve
from game.hanoi.timeline import position_at
from game.modes.events import DiskCarried, PlaybackEnded, Replaced, Stepped
from game.modes.towers import PLAYED_DISKS

# Moves or steps a second. The last makes the moves of 64 disks in 19 seconds.
SPEEDS = (
    *(Fraction(2) ** power for power in range(-2, 4)),
    *(Fraction(rate) for rate in (20, 100, 1000, 30_000)),
    *(Fraction(1000**power) for power in range(2, 7)),
)
WATCHED_DISKS = range(1, MOST_DISKS + 1)
ONE_A_SECOND = SPEEDS.index(1)
FASTEST_FOLLOWED = 20  # the speed at which each move or step is still an event


class Playback:
    """Its place is a count of moves or, by call, of steps. The moment is always a step."""

    def __init__(self, disks: int, *, playing: bool = False) -> None:
        self.speed = ONE_A_SECOND
        self.playing = playing
        self.by_call = False
        self.hides_next = False
        self.wants_map = False
        self.resize(disks)

    @property
    def moves_made(self) -> int:
        return self.moment.moves

    @property
    def total_moves(self) -> int:
        return tower_moves(self.disks)

    @property
    def place(self) -> int:
        return self.moment.step if self.by_call else self.moves_made

    @property
    def is_between_moves(self) -> bool:
        return self.moment.step != self._step_after(self.moves_made)

    @property
    def mark(self) -> str:
        return str(self.speed)

    @property
    def last_place(self) -> int:
        return steps_in(self.disks) if self.by_call else self.total_moves

    @property
    def rate(self) -> Fraction:
        return SPEEDS[self.speed]

    @property
    def seconds_left(self) -> int:
        return ceil((self.last_place - self.place) / self.rate)

    @property
    def at_start(self) -> bool:
        return self.moment.step == 0

    @property
    def at_end(self) -> bool:
        return self.moment.step == steps_in(self.disks)

    @property
    def is_playable_by_hand(self) -> bool:
        return self.disks in PLAYED_DISKS

    @property
    def shows_map(self) -> bool:
        return self.wants_map and self.disks in MAPPED_DISKS

    def moves_from(self, first: int, most: int) -> list[Move]:
        """The rest of a shortest way is itself a shortest way, so the solver can start anywhere."""
        return list(islice(solve(position_at(classic(self.disks), first - 1)), most))

    def set_speed(self, speed: int) -> None:
        if speed in range(len(SPEEDS)):
            self.speed = speed

    def take_up_mark(self, mark: str) -> None:
        if mark.isdecimal():
            self.set_speed(int(mark))

    def switch_stepping(self) -> None:
        self.by_call = not self.by_call

    def switch_hiding(self) -> None:
        self.hides_next = not self.hides_next

    def switch_map(self) -> None:
        self.wants_map = not self.wants_map

    def resize(self, disks: int) -> list[Event]:
        if disks not in WATCHED_DISKS:
            return []
        self.disks = disks
        self.moment = moment_at(disks, 0)
        self.position: Position = classic(disks)
        self._owed = Fraction(0)  # the part of a move or a step that has come due
        return [Replaced()]

    def seek(self, place: int) -> list[Event]:
        self._owed = Fraction(0)
        return self._go_to(self._step_at(place))

    def stop_at(self, place: int) -> list[Event]:
        return self.stop_at_step(self._step_at(place))

    def stop_at_move(self, number: int) -> list[Event]:
        return self.stop_at_step(self._step_after(max(0, min(number, self.total_moves))))

    def stop_at_step(self, step: int) -> list[Event]:
        self.playing = False
        return self._go_to(max(0, min(step, steps_in(self.disks))))

    def play_from(self, place: int) -> list[Event]:
        """At the monks' own pace."""
        self.speed, self.playing = ONE_A_SECOND, True
        return self.seek(place)

    def switch_play(self) -> list[Event]:
        self.playing, self._owed = not self.playing, Fraction(0)
        return self.seek(0) if self.at_end else []

    def tick(self) -> list[Event]:
        if not self.playing:
            return []
        due, self._owed = divmod(self._owed + self.rate / SECOND, 1)
        if due == 0:
            return []
        return self._go_to(self._step_at(self.place + due), interval=SECOND // self.rate)

    def _step_at(self, place: int) -> int:
        place = max(0, min(place, self.last_place))
        return place if self.by_call else self._step_after(place)

    def _step_after(self, moves: int) -> int:
        """After the last move there are only returns, so the calls are let finish."""
        if moves == self.total_moves:
            return steps_in(self.disks)
        return step_of_move(self.disks, moves) if moves > 0 else 0

    def _go_to(self, step: int, interval: int | None = None) -> list[Event]:
        if step == self.moment.step:
            return []
        moves_before, position_before = self.moves_made, self.position
        self.moment = moment_at(self.disks, step)
        self.position = position_at(classic(self.disks), self.moves_made)
        moves_apart = abs(self.moves_made - moves_before)
        events: list[Event] = [Replaced()] if moves_apart > 0 else []
        if interval is None or self.rate <= FASTEST_FOLLOWED:
            if moves_apart == 0:
                events.append(Stepped())
            elif moves_apart == 1:
                disk = _moved_disk(position_before, self.position)
                events.append(DiskCarried(disk, position_before, interval))
        if self.at_end:
            self.playing = False
            events.append(PlaybackEnded())
        return events


def _moved_disk(before: Position, after: Position) -> int:
    pegs = zip(before, after, strict=True)
    return next(disk for disk, (old, new) in enumerate(pegs, 1) if old != new)

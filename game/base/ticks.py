"""Game time is a count of ticks, so a game is the same however often it is drawn."""

from typing import NamedTuple

from game.base.language import decimal, decimal_mark, sentence

SECOND = 100
TICK_NS = 1_000_000_000 // SECOND

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600  # these are in seconds, and not in ticks
YEAR = 365 * DAY + 6 * HOUR


def clock(ticks: int) -> str:
    """Like 1:07, or 2:01:07 after an hour."""
    minutes, seconds = divmod(ticks // SECOND, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def stopwatch(ticks: int) -> str:
    """Like 1:07.4."""
    return f"{clock(ticks)}{decimal_mark()}{ticks % SECOND * 10 // SECOND}"


def seconds(ticks: float) -> str:
    """Like 1.25 s."""
    return sentence("{seconds} s", seconds=decimal(round(ticks / SECOND, 2)))


def margin(ticks: int) -> str:
    """Like 0.3 s, never rounded up, and never down to nothing."""
    tenth = SECOND // 10
    return seconds(ticks if ticks < tenth else ticks - ticks % tenth)


LONGEST_FRAME = SECOND // 2  # a longer gap is a stall


class Elapsed(NamedTuple):
    ticks: int
    blend: float  # how far this frame is into the next tick

    @property
    def is_stall(self) -> bool:
        return self.ticks > LONGEST_FRAME


class Timestep:
    def __init__(self) -> None:
        self._spent_until: int | None = None

    def advance(self, nanoseconds: int) -> Elapsed:
        if self._spent_until is None:
            self._spent_until = nanoseconds
        ticks, rest = divmod(nanoseconds - self._spent_until, TICK_NS)
        self._spent_until += ticks * TICK_NS
        return Elapsed(ticks, rest / TICK_NS)

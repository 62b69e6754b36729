"""From the real clock to ticks."""

from typing import NamedTuple

from game.base.ticks import SECOND, TICK_NS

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

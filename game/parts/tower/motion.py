"""Where to draw each disk. A move has been made before it is shown, so no disk can be lost here."""

from typing import NamedTuple

from game.base.events import Event
from game.hanoi.rules import Position
from game.modes.events import DiskCarried, PlaybackEnded, Replaced, Solved
from game.parts.effects import CELEBRATION
from game.parts.host import Host
from game.parts.tower.layout import Spot, TowerLayout, resting_spots
from game.ui.part import Part
from game.ui.tween import Timer, hop, shake

LIFT, DROP, FLIGHT, REFUSAL = 12, 26, 42, 64  # ticks
SHAKING = 0.45  # the share of a refused disk's way home that it spends shaking


class _Flight(NamedTuple):
    disk: int
    start: Spot
    refused: bool


class TowerMotion(Part):
    """One disk flies at a time. The next flight lands it at once, so two never meet."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._flying, self._rippling = Timer(), Timer()
        self._flight = _Flight(0, (0, 0), refused=False)

    def fly(self, disk: int, start: Spot, ticks: int, *, refused: bool = False) -> None:
        """To wherever the disk belongs when it is drawn."""
        self._flight = _Flight(disk, start, refused)
        self._flying.start(self._host.motion(ticks))

    def land(self, disk: int) -> None:
        if disk == self._flight.disk:
            self._flying.stop()

    def react(self, event: Event) -> None:
        match event:
            case DiskCarried(disk, before, interval):
                self.fly(disk, resting_spots(before)[disk], _flight_within(interval))
            case Solved() | PlaybackEnded():
                self._rippling.start(self._host.motion(CELEBRATION))
            case Replaced():
                self._flying.stop()
                self._rippling.stop()

    def tick(self) -> None:
        self._flying.tick()
        self._rippling.tick()

    @property
    def is_moving(self) -> bool:
        return self._flying.running or self._rippling.running

    def spots(
        self,
        layout: TowerLayout,
        position: Position,
        blend: float,
        held: dict[int, Spot] | None = None,
    ) -> dict[int, Spot]:
        """For every disk. One that flies is part of the way to its own spot, and comes last."""
        spots = resting_spots(position)
        if self._rippling.running:
            spots = _rippled(spots, self._rippling.progress(blend))
        spots.update(held or {})
        disk, start, refused = self._flight
        if not self._flying.running or disk not in spots:
            return spots
        progress, end = self._flying.progress(blend), spots.pop(disk)
        if not refused:
            spots[disk] = layout.along(start, end, progress)
        elif progress < SHAKING:
            spots[disk] = start[0] + 0.035 * shake(progress / SHAKING), start[1]
        else:
            spots[disk] = layout.along(start, end, (progress - SHAKING) / (1 - SHAKING))
        return spots


def _flight_within(interval: int | None) -> int:
    """A solver's move must land before the next one sets off."""
    return FLIGHT if interval is None else min(2 * FLIGHT, interval * 9 // 10)


def _rippled(spots: dict[int, Spot], progress: float) -> dict[int, Spot]:
    """A finished tower with a wave running up it. Each disk lifts those above."""
    lift, lifted = 0.0, {}
    for level, disk in enumerate(sorted(spots, reverse=True)):
        lift += 0.9 / len(spots) * hop((progress - 0.12 - 0.16 * level / len(spots)) * 7)
        lifted[disk] = spots[disk][0], spots[disk][1] + lift
    return lifted

"""Where to draw each disk. A move has been made before it is shown, so no disk can be lost here."""

from typing import NamedTuple

from game.hanoi.rules import Move, Position
from game.scenes.shared.tower_layout import Spot, TowerLayout, resting_spots
from game.ui.tween import Timer, hop, shake

LIFT, DROP, FLIGHT, REFUSAL = 12, 26, 42, 64  # ticks
SHAKING = 0.45  # the share of a refused disk's way home that it spends shaking


class _Flight(NamedTuple):
    disk: int
    start: Spot
    refused: bool


class TowerMotion:
    """One disk flies at a time. The next flight lands it at once, so two never meet."""

    def __init__(self) -> None:
        self.timer = Timer()
        self._flight = _Flight(0, (0, 0), refused=False)

    def fly(self, disk: int, start: Spot, ticks: int, *, refused: bool = False) -> None:
        """To wherever the disk belongs when it is drawn."""
        self._flight = _Flight(disk, start, refused)
        self.timer.start(ticks)

    def show(self, move: Move, before: Position, ticks: int) -> None:
        self.fly(move.disk, resting_spots(before)[move.disk], ticks)

    def moved(self, layout: TowerLayout, spots: dict[int, Spot], blend: float) -> dict[int, Spot]:
        """The spots, with the flying disk part of the way to its own, and in front."""
        disk, start, refused = self._flight
        if not self.timer.running or disk not in spots:
            return spots
        progress, end = self.timer.progress(blend), spots.pop(disk)
        if not refused:
            spots[disk] = layout.along(start, end, progress)
        elif progress < SHAKING:
            spots[disk] = start[0] + 0.035 * shake(progress / SHAKING), start[1]
        else:
            spots[disk] = layout.along(start, end, (progress - SHAKING) / (1 - SHAKING))
        return spots


def flight_within(interval: int) -> int:
    """For a solver's move, which must land before the next one sets off."""
    return min(2 * FLIGHT, interval * 9 // 10)


def rippled(spots: dict[int, Spot], progress: float) -> dict[int, Spot]:
    """A finished tower with a wave running up it. Each disk lifts those above."""
    lift, lifted = 0.0, {}
    for level, disk in enumerate(sorted(spots, reverse=True)):
        lift += 0.9 / len(spots) * hop((progress - 0.12 - 0.16 * level / len(spots)) * 7)
        lifted[disk] = spots[disk][0], spots[disk][1] + lift
    return lifted

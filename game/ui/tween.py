"""Timers for animation, and the curves that shape them."""

from math import cos, pi, sin


class Timer:
    """Counts ticks up to a length. A new one has nothing to count, and is at its end."""

    def __init__(self) -> None:
        self.elapsed = self.length = 0

    def start(self, length: int) -> None:
        self.elapsed, self.length = 0, length

    def stop(self) -> None:
        self.start(0)

    def tick(self) -> None:
        if self.elapsed < self.length:
            self.elapsed += 1

    @property
    def running(self) -> bool:
        return self.elapsed < self.length

    def progress(self, blend: float) -> float:
        """From 0 to 1. `blend` is how far the frame is into the next tick."""
        return (self.elapsed + blend) / self.length if self.running else 1


def clamp(share: float) -> float:
    return max(0.0, min(share, 1.0))


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def chase(shown: float, true: float, *, at_once: bool) -> float:
    """One tick of a slide towards a place that may itself be moving."""
    return true if at_once or abs(true - shown) < 0.002 else mix(shown, true, 0.16)


def ease(share: float) -> float:
    """Slow, fast, slow."""
    return (1 - cos(pi * clamp(share))) / 2


def hop(share: float) -> float:
    """Up to 1 and back down; 0 before and after."""
    return sin(pi * share) if 0 < share < 1 else 0


def shake(share: float) -> float:
    """From side to side, dying away."""
    return sin(6 * pi * share) * (1 - clamp(share))

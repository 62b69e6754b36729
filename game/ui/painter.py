"""Puts a frame's sprites on a surface, repainting only where they differ from the last frame's."""

from collections import deque
from io import BytesIO

from pygame import Rect, Surface, image

from game.ui.canvas import Stamp

MOST_PATCHES = 40  # beyond this, one patch around them all is cheaper


class Painter:
    def __init__(self) -> None:
        self._painted: list[Stamp] = []

    def forget(self) -> None:
        """The surface no longer shows what was painted."""
        self._painted = []

    def paint(self, surface: Surface, stamps: list[Stamp]) -> bool:
        """Returns whether anything changed. The sprites must cover the whole surface."""
        if stamps == self._painted:
            return False
        places = [Rect(corner, area[2:]) for _, corner, area in stamps]
        for patch in self._patches(stamps) if self._painted else [surface.get_rect()]:
            surface.set_clip(patch)
            surface.blits([stamps[index] for index in patch.collidelistall(places)], doreturn=False)
        surface.set_clip(None)
        self._painted = stamps
        return True

    def _patches(self, stamps: list[Stamp]) -> list[Rect]:
        changed = set(stamps).symmetric_difference(self._painted)
        # Sprites that stayed where they were may still have changed places front to back.
        before, now = ([s for s in frame if s not in changed] for frame in (self._painted, stamps))
        if before != now:
            changed |= _reordered(before, now)
        patches: list[Rect] = []
        for _, corner, area in changed:
            patch = Rect(corner, area[2:])
            while (other := patch.collidelist(patches)) >= 0:
                patch.union_ip(patches.pop(other))
            patches.append(patch)
        return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]


def _reordered(before: list[Stamp], now: list[Stamp]) -> set[Stamp]:
    """Enough of them that, with these left out, the rest are in the same order."""
    moved: set[Stamp] = set()
    coming = deque(now)
    for stamp in before:
        while coming and coming[0] in moved:
            coming.popleft()
        if coming and stamp == coming[0]:
            coming.popleft()
        else:
            moved.add(stamp)
    return moved.union(coming)


def as_png(surface: Surface) -> bytes:
    with BytesIO() as data:  # pygame keeps hold of it, so its memory is freed only by closing it
        image.save(surface, data, "png")
        return data.getvalue()

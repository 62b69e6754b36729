"""Puts a frame's sprites on a surface, repainting only where they differ from the last frame's."""

from io import BytesIO

from pygame import Rect, Surface, image

from game.ui.canvas import Stamp

MOST_PATCHES = 12  # beyond this, one patch around them all is cheaper


class Painter:
    def __init__(self) -> None:
        self._painted: list[Stamp] = []

    def forget(self) -> None:
        """The surface no longer shows what was painted."""
        self._painted = []

    def paint(self, surface: Surface, stamps: list[Stamp]) -> bool:
        """Returns whether anything changed. The first sprite must cover the whole surface."""
        if stamps == self._painted:
            return False
        for patch in self._patches(stamps) or [surface.get_rect()]:
            surface.set_clip(patch)
            surface.blits(stamps, doreturn=False)
        surface.set_clip(None)
        self._painted = stamps
        return True

    def _patches(self, stamps: list[Stamp]) -> list[Rect]:
        changed = set(stamps).symmetric_difference(self._painted)
        # Sprites that stayed where they were may still have changed places front to back.
        before, now = ([s for s in frame if s not in changed] for frame in (self._painted, stamps))
        if before != now:
            return []
        patches: list[Rect] = []
        for _, corner, area in changed:
            patch = Rect(corner, area[2:])
            while (other := patch.collidelist(patches)) >= 0:
                patch.union_ip(patches.pop(other))
            patches.append(patch)
        return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]


def as_png(surface: Surface) -> bytes:
    with BytesIO() as data:  # pygame keeps hold of it, so its memory is freed only by closing it
        image.save(surface, data, "png")
        return data.getvalue()

"""Puts a frame's stamps on a surface, repainting only where they differ from the last frame's."""

from collections import deque
from io import BytesIO

import pygame
from pygame import Surface

from game.desktop.sprites import sprite_of
from game.ui.stamps import Size, Stamp

MOST_PATCHES = 40  # beyond this, one patch around them all is cheaper

_Blit = tuple[Surface, pygame.Rect, tuple[int, int, int, int]]  # a sprite, its place, and its part


class Painter:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """The surface no longer shows what was painted."""
        self._painted: list[Stamp] = []
        self._blits: dict[Stamp, _Blit] = {}
        self._prepared = 0

    def prepare(self, stamps: list[Stamp]) -> None:
        """One more sprite at each call, so that no frame has to make them all."""
        if self._prepared < len(stamps):
            sprite_of(stamps[self._prepared].image)
        self._prepared = self._prepared + 1 if stamps else 0

    def paint(self, surface: Surface, stamps: list[Stamp]) -> bool:
        """Returns whether anything changed. The stamps must cover the whole surface."""
        if stamps == self._painted:
            return False
        old = self._blits
        blits = [old.get(stamp) or _blit_of(stamp) for stamp in stamps]
        new = dict(zip(stamps, blits, strict=True))
        patches = [surface.get_rect()]
        if old:
            changed = old.keys() ^ new.keys()
            changed |= _reordered(self._painted, stamps, changed)
            patches = _patches([(new.get(stamp) or old[stamp])[1] for stamp in changed])
        places = [place for _, place, _ in blits]
        for patch in patches:
            surface.set_clip(patch)
            surface.blits([blits[index] for index in patch.collidelistall(places)], doreturn=False)
        surface.set_clip(None)
        self._painted, self._blits = stamps, new
        return True


def _blit_of(stamp: Stamp) -> _Blit:
    sprite = sprite_of(stamp.image, stamp.opacity)
    width, height = sprite.get_size()
    if stamp.shown_width is not None:
        width = stamp.shown_width
    return sprite, pygame.Rect(stamp.left, stamp.top, width, height), (0, 0, width, height)


def _patches(places: list[pygame.Rect]) -> list[pygame.Rect]:
    """They cover all of the places, and do not overlap."""
    patches: list[pygame.Rect] = []
    for patch in places:
        while (other := patch.collidelist(patches)) >= 0:
            patch = patch.union(patches.pop(other))
        patches.append(patch)
    return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]


def _reordered(before: list[Stamp], now: list[Stamp], changed: set[Stamp]) -> set[Stamp]:
    """Stamps that are in both frames may still have changed places from front to back.

    These are enough of them that, with these left out, the rest are in the same order.
    """
    before = [stamp for stamp in before if stamp not in changed]
    now = [stamp for stamp in now if stamp not in changed]
    moved: set[Stamp] = set()
    if before == now:
        return moved
    coming = deque(now)
    for stamp in before:
        while coming and coming[0] in moved:
            coming.popleft()
        if coming and stamp == coming[0]:
            coming.popleft()
        else:
            moved.add(stamp)
    return moved.union(coming)


def painted_as_png(size: Size, stamps: list[Stamp]) -> bytes:
    surface = Surface(size)
    Painter().paint(surface, stamps)
    return as_png(surface)


def as_png(surface: Surface) -> bytes:
    with BytesIO() as data:  # pygame keeps hold of it, so its memory is freed only by closing it
        pygame.image.save(surface, data, "png")
        return data.getvalue()

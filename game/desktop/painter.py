"""Puts a frame's stamps on a surface, repainting only where they differ from the last frame's."""

from collections import deque
from collections.abc import Callable
from functools import partial
from io import BytesIO
from math import ceil

import pygame
from pygame import Surface

from game.desktop.sprites import PANEL_MIDDLE, prepare, sprite_of
from game.ui.stamps import Gradient, Panel, Size, Stamp

MOST_PATCHES = 40  # beyond this, one patch around them all is cheaper

# A stamp's place, and what paints it on a surface.
_Ready = tuple[pygame.Rect, Callable[[Surface], object]]


class Painter:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """The surface no longer shows what was painted."""
        self._painted: list[Stamp] = []
        self._ready: dict[Stamp, _Ready] = {}

    def paint(self, surface: Surface, stamps: list[Stamp]) -> bool:
        """Returns whether anything changed. The stamps must cover the whole surface."""
        if stamps == self._painted:
            return False
        old = self._ready
        if not old:
            prepare(stamps[::-1])  # another thread begins at the other end
        ready = [old.get(stamp) or _make_ready(stamp) for stamp in stamps]
        new = dict(zip(stamps, ready, strict=True))
        patches = [surface.get_rect()]
        if old:
            changed = old.keys() ^ new.keys()
            changed |= _reordered(self._painted, stamps, changed)
            patches = _patches([(new.get(stamp) or old[stamp])[0] for stamp in changed])
        places = [place for place, _ in ready]
        for patch in patches:
            surface.set_clip(patch)
            for index in patch.collidelistall(places):
                _, paint_on = ready[index]
                paint_on(surface)
        surface.set_clip(None)
        self._painted, self._ready = stamps, new
        return True


def _make_ready(stamp: Stamp) -> _Ready:
    image, corner = stamp.image, (stamp.left, stamp.top)
    if isinstance(image, Gradient):
        place = pygame.Rect(corner, image.size)
        return place, partial(_fill_in_bands, place, list(map(pygame.Color, image.colours)))
    sprite = sprite_of(image, stamp.opacity)
    place = sprite.get_rect(topleft=corner)
    if isinstance(image, Panel):
        place.height = image.size[1]
    if stamp.shown_width is not None:
        place.width = stamp.shown_width
    top, bottom = stamp.shown_rows or (place.top, place.bottom)
    blits = []
    for to, start, rows in _rows(sprite.get_height(), place.height):
        first, last = max(top, place.top + to), min(bottom, place.top + to + rows)
        if first < last:
            from_sprite = 0, start + first - place.top - to, place.width, last - first
            blits.append((sprite, (place.left, first), from_sprite))
    return place, lambda surface: surface.blits(blits, doreturn=False)


def _rows(sprite_height: int, height: int) -> list[tuple[int, int, int]]:
    """Where each run of rows goes, where it starts in the sprite, and how many it has."""
    if sprite_height == height:
        return [(0, 0, height)]
    end = (sprite_height - PANEL_MIDDLE) // 2
    middle = range(end, height - end, PANEL_MIDDLE)
    return [
        (0, 0, end),
        *((to, end, min(PANEL_MIDDLE, middle.stop - to)) for to in middle),
        (height - end, sprite_height - end, end),
    ]


def _fill_in_bands(place: pygame.Rect, colours: list[pygame.Color], surface: Surface) -> None:
    height = place.height // len(colours)
    shown = place.clip(surface.get_clip())
    for index in range(
        (shown.top - place.top) // height, ceil((shown.bottom - place.top) / height)
    ):
        surface.fill(colours[index], (place.left, place.top + index * height, place.width, height))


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

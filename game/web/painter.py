"""A frame as text for `page/painter.js`. Each stamp and image is described once."""

from collections.abc import Iterable
from itertools import count, filterfalse, islice
from math import ceil
from typing import TypeVar

import msgspec

from game.base.typeface import ascent
from game.ui.lettering import Ruler, width_of
from game.ui.shapes import GLOW_STOPS
from game.ui.stamps import Figure, Glow, Gradient, Image, Panel, Size, Stamp, Text

MOST_IMAGES, MOST_STAMPS = 600, 3000  # that the page keeps
LINE_HEIGHT, OVERHANG = 1.3, 0.2  # as shares of a text's size

T = TypeVar("T")


class FrameWriter:
    """What the page has been told of goes by its number from then on."""

    def __init__(self, ruler: Ruler) -> None:
        self._ruler = ruler
        self._images: dict[Image, int] = {}
        self._stamps: dict[Stamp, int] = {}
        self._next_number = count()
        self._size: Size | None = None

    def write(self, size: Size, stamps: list[Stamp], coming: list[Stamp]) -> str:
        """`coming` is not painted, but one more of its images is made ready."""
        is_full = len(self._images) > MOST_IMAGES or len(self._stamps) > MOST_STAMPS
        kept = self._keep_only(stamps) if is_full or size != self._size else None
        self._size = size
        new_stamps = self._numbered(filterfalse(self._stamps.__contains__, stamps), self._stamps)
        unmade = (each.image for each in coming if each.image not in self._images)
        wanted = [*(stamp.image for stamp in new_stamps), *islice(unmade, 1)]
        new_images = self._numbered(wanted, self._images)
        frame = {
            "size": size,
            "kept": kept,
            "images": [
                {"number": number, **self._described(image)} for image, number in new_images.items()
            ],
            "stamps": [
                (n, self._images[s.image], s.left, s.top, s.opacity, s.shown_width, s.shown_rows)
                for s, n in new_stamps.items()
            ],
            "order": list(map(self._stamps.__getitem__, stamps)),
        }
        return msgspec.json.encode(frame).decode()

    def _numbered(self, things: Iterable[T], known: dict[T, int]) -> dict[T, int]:
        """Those that were not known. They are from now on."""
        new = {thing: next(self._next_number) for thing in things if thing not in known}
        known.update(new)
        return new

    def _keep_only(self, stamps: list[Stamp]) -> list[int]:
        """Returns the numbers that the page must not forget."""
        images = {stamp.image for stamp in stamps}
        self._stamps = {stamp: self._stamps[stamp] for stamp in stamps if stamp in self._stamps}
        self._images = {image: self._images[image] for image in images if image in self._images}
        return [*self._stamps.values(), *self._images.values()]

    def _described(self, image: Image) -> dict[str, object]:
        match image:
            case Text(text, size, weight, colour):
                width = width_of(self._ruler, text, size, weight) + OVERHANG * size
                return {
                    "kind": "text",
                    "size": (ceil(width), ceil(LINE_HEIGHT * size)),
                    "text": text,
                    "font": f"{size}px {weight}",
                    "baseline": ascent(size),
                    "colour": colour,
                }
            case Figure(size, is_round=is_round):
                return {"kind": "figure", "size": size, "svg": image.svg(), "is_round": is_round}
            case Panel():
                return {"kind": "panel", **msgspec.structs.asdict(image)}
            case Glow(size, colour, brightness):
                stops = [
                    (at, f"{colour}{round(255 * brightness * by):02x}") for at, by in GLOW_STOPS
                ]
                return {"kind": "glow", "size": size, "stops": stops}
            case Gradient(size, colours):
                return {"kind": "gradient", "size": size, "colours": colours}

"""A frame as text for `page/painter.js`. Each stamp and image is described once."""

from collections.abc import Iterable, Iterator
from itertools import count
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


class _Numbers(dict[T, int]):
    """A thing gets its number when it is first looked up."""

    def __init__(self, unused: Iterator[int]) -> None:
        self._unused = unused
        self._new: list[T] = []

    def __missing__(self, thing: T) -> int:
        self[thing] = number = next(self._unused)
        self._new.append(thing)
        return number

    def take_new(self) -> list[T]:
        new, self._new = self._new, []
        return new

    def keep_only(self, things: Iterable[T]) -> None:
        kept = {thing: self[thing] for thing in things if thing in self}
        self.clear()
        self.update(kept)


class FrameWriter:
    """What the page has been told of goes by its number from then on."""

    def __init__(self, ruler: Ruler) -> None:
        self._ruler, numbers = ruler, count()
        self._images: _Numbers[Image] = _Numbers(numbers)
        self._stamps: _Numbers[Stamp] = _Numbers(numbers)
        self._size: Size | None = None

    def write(self, size: Size, stamps: list[Stamp]) -> str:
        is_full = len(self._images) > MOST_IMAGES or len(self._stamps) > MOST_STAMPS
        kept = self._keep_only(stamps) if is_full or size != self._size else None
        self._size = size
        order = list(map(self._stamps.__getitem__, stamps))
        new_stamps = [self._placed(stamp) for stamp in self._stamps.take_new()]
        new_images = [
            {"number": self._images[image], **self._described(image)}
            for image in self._images.take_new()
        ]
        frame = {
            "size": size,
            "kept": kept,
            "images": new_images,
            "stamps": new_stamps,
            "order": order,
        }
        return msgspec.json.encode(frame).decode()

    def _keep_only(self, stamps: list[Stamp]) -> list[int]:
        """Returns the numbers that the page must not forget."""
        self._stamps.keep_only(stamps)
        self._images.keep_only(stamp.image for stamp in stamps)
        return [*self._stamps.values(), *self._images.values()]

    def _placed(self, stamp: Stamp) -> tuple[object, ...]:
        image, *place = msgspec.structs.astuple(stamp)
        return self._stamps[stamp], self._images[image], *place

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

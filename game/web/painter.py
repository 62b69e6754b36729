"""A frame as text for `page/painter.js`. Each image is described once, and then goes by number."""

from itertools import count
from math import ceil

import msgspec

from game.base.typeface import ascent
from game.ui.lettering import Ruler, width_of
from game.ui.shapes import GLOW_STOPS
from game.ui.stamps import Figure, Glow, Gradient, Image, Panel, Size, Stamp, Text

MOST_IMAGES = 600  # that the page keeps
LINE_HEIGHT, OVERHANG = 1.3, 0.2  # as shares of a text's size


class FrameWriter:
    def __init__(self, ruler: Ruler) -> None:
        self._ruler = ruler
        self._numbers: dict[Image, int] = {}
        self._next_number = count()
        self._size: Size | None = None
        self._last: list[Stamp] = []

    def write(self, size: Size, stamps: list[Stamp], coming: list[Stamp]) -> str:
        """`coming` is not painted, but its images are made ready."""
        forgotten: list[int] = []
        if size != self._size or len(self._numbers) > MOST_IMAGES:
            self._size, forgotten = size, self._forget_all_but(stamps)
        described: list[dict[str, object]] = []

        def number_of(image: Image) -> int:
            number = self._numbers.get(image)
            if number is None:
                number = self._numbers[image] = next(self._next_number)
                described.append({"number": number, **self._described(image)})
            return number

        # The sky and the header come first, and are nearly always as they were.
        kept, self._last = _length_in_common(self._last, stamps), stamps
        rest = [
            (number_of(s.image), s.left, s.top, s.opacity, s.shown_width, s.shown_rows)
            for s in stamps[kept:]
        ]
        for stamp in coming:
            number_of(stamp.image)
        frame = {
            "size": size,
            "forgotten": forgotten,
            "images": described,
            "kept": kept,
            "stamps": rest,
        }
        return msgspec.json.encode(frame).decode()

    def _forget_all_but(self, stamps: list[Stamp]) -> list[int]:
        in_use = {stamp.image for stamp in stamps}
        return [self._numbers.pop(image) for image in list(self._numbers) if image not in in_use]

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


def _length_in_common(one: list[Stamp], other: list[Stamp]) -> int:
    for index, (stamp, other_stamp) in enumerate(zip(one, other, strict=False)):
        if stamp is not other_stamp and stamp != other_stamp:
            return index
    return min(len(one), len(other))

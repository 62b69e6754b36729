"""A frame as text for `page/painter.js`. Each stamp and image is described once."""

from itertools import count, islice
from math import ceil

import msgspec

from game.base.typeface import ascent
from game.ui.lettering import Ruler, width_of
from game.ui.shapes import GLOW_STOPS
from game.ui.stamps import Figure, Glow, Gradient, Image, Panel, Size, Stamp, Text

MOST_IMAGES = 600  # that the page keeps
LINE_HEIGHT, OVERHANG = 1.3, 0.2  # as shares of a text's size


class FrameWriter:
    """What the page has been told of goes by its number from then on."""

    def __init__(self, ruler: Ruler) -> None:
        self._ruler = ruler
        self._images: dict[Image, int] = {}
        self._stamps: dict[Stamp, int] = {}  # of the last frame
        self._next_number = count()
        self._size: Size | None = None

    def write(self, size: Size, stamps: list[Stamp], coming: list[Stamp]) -> str:
        """`coming` is not painted, but one more of its images is made ready."""
        forgotten: list[int] = []
        if size != self._size or len(self._images) > MOST_IMAGES:
            self._size, forgotten = size, self._forget_all_but(stamps)
        new_stamps = dict(
            zip(set(stamps).difference(self._stamps), self._next_number, strict=False)
        )
        wanted = {stamp.image for stamp in new_stamps}
        wanted.update(islice((each.image for each in coming if each.image not in self._images), 1))
        new_images = dict(zip(wanted.difference(self._images), self._next_number, strict=False))
        self._images |= new_images
        order = list(map((self._stamps | new_stamps).__getitem__, stamps))
        self._stamps = dict(zip(stamps, order, strict=True))
        frame = {
            "size": size,
            "forgotten": forgotten,
            "images": [
                {"number": number, **self._described(image)} for image, number in new_images.items()
            ],
            "stamps": [
                (
                    number,
                    self._images[s.image],
                    s.left,
                    s.top,
                    s.opacity,
                    s.shown_width,
                    s.shown_rows,
                )
                for s, number in new_stamps.items()
            ],
            "order": order,
        }
        return msgspec.json.encode(frame).decode()

    def _forget_all_but(self, stamps: list[Stamp]) -> list[int]:
        in_use = {stamp.image for stamp in stamps}
        return [self._images.pop(image) for image in list(self._images) if image not in in_use]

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

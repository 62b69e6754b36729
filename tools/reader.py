"""Reads a frame as a player would, and notices text that is clipped or on top of other text."""

from itertools import combinations
from typing import Any, NamedTuple

from game.desktop.sprites import sprite_of
from game.parts.dialog import Dialog
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.stamps import Figure, Stamp, Text
from tools.player import Player

ROUNDING = 0.001


class Line(NamedTuple):
    text: str
    ink: Rect  # in pixels
    size: float  # of its letters, in pixels


class Drawing(NamedTuple):
    shape: str
    rect: Rect  # in units
    details: tuple[Any, ...]


class Seen(NamedTuple):
    stamps: list[Stamp]

    @property
    def lines(self) -> list[Line]:
        lines = []
        for stamp in self.stamps:
            if isinstance(text := stamp.image, Text) and text.text.strip():
                ink = Rect(*sprite_of(text).get_bounding_rect(100))
                lines.append(Line(text.text, ink.moved(stamp.left, stamp.top), text.size))
        return lines

    @property
    def drawings(self) -> list[Drawing]:
        drawings = []
        for stamp in self.stamps:
            if isinstance(figure := stamp.image, Figure):
                in_units = (
                    pixels / figure.scale for pixels in (stamp.left, stamp.top, *figure.size)
                )
                name = figure.shape.__name__.lstrip("_")
                drawings.append(Drawing(name, Rect(*in_units), figure.details))
        return drawings


class _CarefulCanvas(Canvas):
    """A frame does not say how much room a paragraph was given, so this notes any that overran."""

    overruns: tuple[str, ...] = ()

    def paragraphs(self, texts: Any, rect: Rect, *args: Any, **kwargs: Any) -> float:
        first = len(self.stamps)
        end = super().paragraphs(texts, rect, *args, **kwargs)
        lines = Seen(self.stamps[first:]).lines
        if lines and lines[-1].ink.bottom > (rect.bottom + 2) * self.scale:
            self.overruns += (texts[-1],)
        return end


def _top_scene_on(kind: type[Canvas], player: Player) -> Any:
    shown = player.app.canvas
    canvas = kind(shown.ruler, shown.pixels)
    canvas.resize(shown.pixels, shown.density, for_fingers=shown.for_fingers)
    canvas.set_hand(by_touch=shown.by_touch)
    player.scene.draw(canvas, 0)
    return canvas


def read(player: Player) -> Seen:
    """The top scene alone, without what it has dimmed."""
    return Seen(_top_scene_on(Canvas, player).stamps)


def screen_text(player: Player) -> str:
    images = (stamp.image for stamp in read(player).stamps)
    return " ".join(
        image.text for image in images if isinstance(image, Text) and image.text.strip()
    )


def is_inside(inner: Rect, outer: Rect) -> bool:
    room = outer.grown(ROUNDING, ROUNDING)
    return room.holds(inner.top_left) and room.holds(inner.bottom_right)


def overlap(one: Rect, other: Rect) -> bool:
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return across > ROUNDING and down > ROUNDING


def layout_faults(player: Player) -> list[str]:
    """For a screen at rest: a moving piece may pass over anything."""
    canvas, scene = _top_scene_on(_CarefulCanvas, player), player.scene
    window, lines = Rect(0, 0, *canvas.pixels), Seen(canvas.stamps).lines
    frame = scene.card if isinstance(scene, Dialog) else canvas.rect
    buttons = scene.buttons()
    return [
        *(f"does not fit: {text}" for text in canvas.overruns),
        *(f"off the window: {line.text}" for line in lines if not is_inside(line.ink, window)),
        *(
            f"{a.text!r} is on {b.text!r}"
            for a, b in combinations(lines, 2)
            if overlap(a.ink, b.ink)
        ),
        *(f"button outside: {b.action.label}" for b in buttons if not is_inside(b.rect, frame)),
        *(
            f"button {a.action.label} is on {b.action.label}"
            for a, b in combinations(buttons, 2)
            if overlap(a.rect, b.rect)
        ),
    ]

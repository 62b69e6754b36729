"""Reads the screen as a player would, and notices text that is clipped or on top of other text."""

from itertools import combinations
from typing import Any, NamedTuple

from pygame import FRect, Rect

from game.parts.dialog import Dialog
from game.ui.canvas import Canvas, Point
from tools.player import Player


class Line(NamedTuple):
    text: str
    ink: Rect  # in pixels
    size: float  # of its letters, in pixels


class Drawing(NamedTuple):
    shape: str
    rect: FRect  # in units
    details: tuple[Any, ...]


class ReadableCanvas(Canvas):
    def __init__(self, pixels: tuple[int, int], density: float) -> None:
        super().__init__(pixels, density)
        self.lines: list[Line] = []
        self.overflows: list[str] = []
        self.drawings: list[Drawing] = []

    def figure(self, rect: FRect, shape: Any, *details: Any) -> None:
        super().figure(rect, shape, *details)
        self.drawings.append(Drawing(shape.__name__.lstrip("_"), rect, details))

    def text(self, text: str, point: Point, size: float = 19, *args: Any, **kwargs: Any) -> float:
        width = super().text(text, point, size, *args, **kwargs)
        sprite, corner, _ = self.stamps[-1]
        if text.strip():
            ink = sprite.get_bounding_rect(100).move(corner)
            self.lines.append(Line(text, ink, self._text_pixels(size)))
        return width

    def paragraphs(self, texts: Any, rect: FRect, *args: Any, **kwargs: Any) -> float:
        end = super().paragraphs(texts, rect, *args, **kwargs)
        if self.lines and self.lines[-1].ink.bottom > (rect.bottom + 2) * self.scale:
            self.overflows.append(texts[-1])
        return end


def read(player: Player) -> ReadableCanvas:
    """Draw the top scene once more, on a canvas that takes notes."""
    canvas = ReadableCanvas(player.app.canvas.pixels, player.app.canvas.density)
    player.scene.draw(canvas, 0)
    return canvas


def screen_text(player: Player) -> str:
    return " ".join(line.text for line in read(player).lines)


def layout_faults(player: Player) -> list[str]:
    """For a screen at rest: a moving piece may pass over anything."""
    canvas, scene = read(player), player.scene
    window = Rect((0, 0), canvas.pixels)
    frame = scene.card if isinstance(scene, Dialog) else canvas.rect
    buttons = scene.buttons()
    return [
        *(f"does not fit: {text}" for text in canvas.overflows),
        *(f"off the window: {line.text}" for line in canvas.lines if not window.contains(line.ink)),
        *(
            f"{a.text!r} is on {b.text!r}"
            for a, b in combinations(canvas.lines, 2)
            if a.ink.colliderect(b.ink)
        ),
        *(f"button outside: {b.action.label}" for b in buttons if not frame.contains(b.rect)),
        *(
            f"button {a.action.label} is on {b.action.label}"
            for a, b in combinations(buttons, 2)
            if a.rect.colliderect(b.rect)
        ),
    ]

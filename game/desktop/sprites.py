"""Each image of a frame as a pygame surface, made once at its true size and then reused."""

from functools import lru_cache
from io import BytesIO
from itertools import product
from math import ceil
from threading import Thread

import pygame
from pygame import SRCALPHA, Surface

from game.base.typeface import Weight, font_file
from game.ui import shapes, theme
from game.ui.stamps import Figure, Glow, Panel, Stamp, Text

_Drawn = Text | Figure | Panel | Glow  # a gradient is quicker to fill in than to copy

FADE_STEPS = 6  # each is a sprite of its own
SMALL_GLOW = (48, 48)
PANEL_MIDDLE = 64  # pixels


def text_width(text: str, size: int, weight: Weight) -> int:
    """The desktop's ruler."""
    return _font(size, weight).size(text)[0]


def sprite_of(image: _Drawn, opacity: float = 1) -> Surface:
    if opacity < 1:
        return _faded(image, round(opacity * FADE_STEPS) / FADE_STEPS)
    match image:
        case Text():
            return _text(image)
        case Figure():
            return _figure(image)
        case Panel():
            return _panel(image)
        case Glow():
            return _glow(image)


def prepare(stamps: list[Stamp]) -> None:
    """In another thread, for SDL lets the game run on while it renders. Two cannot share a font."""

    def render_each() -> None:
        for stamp in stamps:
            if isinstance(stamp.image, Figure | Panel | Glow):
                sprite_of(stamp.image)

    Thread(target=render_each).start()


def forget() -> None:
    """After a resize, nothing that was made before will be wanted again."""
    for cache in (_font, _text, _figure, _panel, _glow, _faded):
        cache.cache_clear()


@lru_cache(maxsize=48)
def _font(size: int, weight: Weight) -> pygame.Font:
    return pygame.Font(font_file(weight), size)


@lru_cache(maxsize=256)
def _text(line: Text) -> Surface:
    return _font(line.size, line.weight).render(line.text, True, line.colour)


def _rendered(figure: Figure) -> Surface:
    sprite = pygame.image.load_sized_svg(BytesIO(figure.svg().encode()), figure.size)
    return sprite.convert(Surface((1, 1), SRCALPHA))  # the layout that blits fastest


@lru_cache(maxsize=384)
def _figure(figure: Figure) -> Surface:
    sprite = _rendered(figure)
    if figure.is_round:  # which SDL's SVG cannot do
        circle = _figure(Figure(figure.size, 1, shapes.spot, (theme.WHITE,)))
        sprite.blit(circle, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


@lru_cache(maxsize=96)
def _panel(panel: Panel) -> Surface:
    """Only the corners are rendered. The straight parts between them are stretched.

    A tall panel's sprite is shorter than the panel, and the painter repeats its middle.
    """
    corner = ceil(panel.radius) + 1
    size = panel.size[0], min(panel.size[1], 2 * corner + PANEL_MIDDLE)
    model_size = min(panel.size[0], 2 * corner + 1), min(panel.size[1], 2 * corner + 1)
    details = panel.radius, panel.fill, panel.edge, panel.line, panel.fill_opacity
    model, sprite = (
        _figure(Figure(model_size, 1, shapes.box, details)),
        Surface(size, SRCALPHA),
    )
    columns, rows = (_slices(model_size[axis], size[axis]) for axis in (0, 1))
    for (x, width, to_x, to_width), (y, height, to_y, to_height) in product(columns, rows):
        piece, place = model.subsurface(x, y, width, height), (to_x, to_y, to_width, to_height)
        if piece.get_size() == (1, 1):  # the middle, which is most of it
            sprite.fill(piece.get_at((0, 0)), place)
        else:
            pygame.transform.scale(piece, place[2:], sprite.subsurface(place))
    return sprite


def _slices(model: int, length: int) -> list[tuple[int, int, int, int]]:
    """Along one side: the start and the length of each piece, in the model and then stretched."""
    if model == length:
        return [(0, model, 0, model)]
    corner = model // 2
    return [
        (0, corner, 0, corner),
        (corner, 1, corner, length - 2 * corner),
        (corner + 1, corner, length - corner, corner),
    ]


@lru_cache(maxsize=48)
def _glow(glow: Glow) -> Surface:
    """It has no edge to blur, so it is rendered small, which is quicker, and then stretched."""
    small = Figure(SMALL_GLOW, 1, shapes.glow, (glow.colour, glow.brightness))
    return pygame.transform.smoothscale(_rendered(small), glow.size)


@lru_cache(maxsize=64)
def _faded(image: _Drawn, opacity: float) -> Surface:
    sprite = sprite_of(image).copy()
    sprite.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite

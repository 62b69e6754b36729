"""Pictures and text, made once at their true size in pixels and then reused."""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache
from io import BytesIO
from itertools import chain
from math import ceil

import pygame
from pygame import Surface

from game.base.typeface import Weight, font_file
from game.ui import shapes, theme
from game.ui.theme import Colour

Size = tuple[int, int]
Shape = Callable[..., str]  # from a width, a height and any details, to the inside of an SVG

_BREAKS = re.compile(r"(?<![+−×=]) (?![+−×=]|s\b)")  # not inside "2 + 8", nor in "0.4 s"


@lru_cache(maxsize=48)
def font(pixels: int, weight: Weight) -> pygame.Font:
    return pygame.Font(font_file(weight), pixels)


@lru_cache(maxsize=256)
def lettering(text: str, pixels: int, weight: Weight, colour: Colour) -> Surface:
    sprite = font(pixels, weight).render(text, True, colour)
    for letter in re.finditer(r"\bI\b(?!')", text):
        _add_serifs(sprite, font(pixels, weight), text[: letter.end()], colour)
    return sprite


def _add_serifs(sprite: Surface, typeface: pygame.Font, text: str, colour: Colour) -> None:
    """To the I that the text ends with. This typeface's is a bare stroke, too like a 1."""
    (metrics,) = typeface.metrics("I")
    assert metrics
    left, right, _, height, advance = metrics
    middle = typeface.size(text)[0] - advance + (left + right) / 2
    reach, thickness = min(advance, height / 2) / 2, max(1, round(height / 9))
    for top in (typeface.get_ascent() - height, typeface.get_ascent() - thickness):
        sprite.fill(colour, (round(middle - reach), top, round(2 * reach), thickness))


@lru_cache(maxsize=128)
def wrapped(text: str, pixels: int, weight: Weight, width: int) -> tuple[str, ...]:
    measure = font(pixels, weight).size
    lines: list[str] = []
    runs = ([run] if measure(run)[0] <= width else run.split(" ") for run in _BREAKS.split(text))
    for word in chain.from_iterable(runs):
        if lines and measure(longer := f"{lines[-1]} {word}")[0] <= width:
            lines[-1] = longer
            continue
        lines.append(word)
        while len(lines[-1]) > 1 and measure(line := lines[-1])[0] > width:  # a long path, say
            cut = max(1, min(len(line) - 1, len(line) * width // measure(line)[0] - 2))
            lines[-1:] = line[:cut], line[cut:]
    return tuple(lines)


def rendered(shape: Shape, size: Size, scale: float, details: tuple[Hashable, ...]) -> Surface:
    body = shape(size[0] / scale, size[1] / scale, *details)
    svg = (
        f'<svg width="{size[0]}" height="{size[1]}"><g transform="scale({scale})">{body}</g></svg>'
    )
    picture = pygame.image.load_sized_svg(BytesIO(svg.encode()), size)
    return picture.convert(Surface((1, 1), pygame.SRCALPHA))  # the layout that blits fastest


figure = lru_cache(maxsize=384)(rendered)


@lru_cache(maxsize=96)
def panel(size: Size, scale: float, radius: float, *looks: Hashable) -> Surface:
    """Only the corners are rendered. The straight parts between them are stretched."""
    corner = ceil(radius * scale) + 1
    model_size = min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)
    result = rendered(shapes.box, model_size, scale, (radius, *looks))
    for axis in (0, 1):
        result = _stretched(result, axis, corner, size[axis])
    return result


def _stretched(model: Surface, axis: int, corner: int, length: int) -> Surface:
    if model.get_size()[axis] == length:
        return model

    def band(surface: Surface, start: int, thickness: int) -> Surface:
        rect = surface.get_rect()
        rect[axis], rect[axis + 2] = start, thickness
        return surface.subsurface(rect)

    size = list(model.get_size())
    size[axis] = length
    result = Surface(size, pygame.SRCALPHA)
    for source, target in (
        (band(model, 0, corner), band(result, 0, corner)),
        (band(model, corner, 1), band(result, corner, length - 2 * corner)),
        (band(model, corner + 1, corner), band(result, length - corner, corner)),
    ):
        pygame.transform.scale(source, target.get_size(), target)
    return result


@lru_cache(maxsize=32)
def cameo(shape: Shape, size: Size, scale: float, details: tuple[Hashable, ...]) -> Surface:
    """Cut to a circle, which SDL's SVG cannot do."""
    picture = rendered(shape, size, scale, details)
    circle = figure(shapes.spot, size, scale, (theme.WHITE,))
    picture.blit(circle, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=48)
def glow(size: Size, colour: Colour, opacity: float) -> Surface:
    """It has no edge to blur, so it is rendered small, which is quicker, and then stretched."""
    return pygame.transform.smoothscale(rendered(shapes.glow, (48, 48), 1, (colour, opacity)), size)


@lru_cache(maxsize=64)
def faded(sprite: Surface, opacity: float) -> Surface:
    copy = sprite.copy()
    copy.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def forget_panels() -> None:
    """They are the largest sprites by far, and another screen has others."""
    panel.cache_clear()


def forget() -> None:
    """After a resize, nothing that was made before will be wanted again."""
    for cache in (font, lettering, wrapped, figure, panel, cameo, glow, faded):
        cache.cache_clear()

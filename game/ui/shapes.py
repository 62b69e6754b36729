"""General shapes as SVG, which unlike pygame's own drawing has smooth edges.

A figure must keep to the few elements that `web/page/shapes.js` can paint.
"""

import re
from math import cos, pi, sin

from game.ui.assets import ASSETS
from game.ui.theme import Colour

GLOW_STOPS = ((0, 1), (0.45, 0.55), (0.75, 0.14), (1, 0))  # how far out, and how bright there


def box(
    width: float,
    height: float,
    radius: float,
    fill: Colour | None,
    edge: Colour | None = None,
    line: float = 1.5,
    opacity: float = 1,
    dashed: bool = False,
) -> str:
    inset = line / 2 if edge else 0
    radius = max(0, min(radius, width / 2, height / 2) - inset)
    solid = "none" if dashed else edge or "none"
    svg = (
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}" '
        f'rx="{radius}" fill="{fill or "none"}" fill-opacity="{opacity}" '
        f'stroke="{solid}" stroke-width="{line}"/>'
    )
    return svg + _dashes(width, height, radius, edge, line) if edge and dashed else svg


def _dashes(width: float, height: float, radius: float, colour: Colour, line: float) -> str:
    """Evenly round a box. SDL's own dashes sometimes leave a stray bar across the shape."""
    margin, bend = radius + line / 2, radius * pi / 2
    left, top, right, bottom = margin, margin, width - margin, height - margin
    centres = (left, top), (right, top), (right, bottom), (left, bottom)
    sides = [right - left, bottom - top] * 2

    def at(along: float) -> str:
        """Clockwise from the top left: a straight side, then its corner, four times."""
        turns = 0
        while along > sides[turns] + bend:
            along, turns = along - sides[turns] - bend, turns + 1
        straight, heading = min(along, sides[turns]), turns * pi / 2
        (x, y), angle = centres[turns], heading + (along - straight) / radius
        x += straight * cos(heading) + radius * sin(angle)
        y += straight * sin(heading) - radius * cos(angle)
        return f"{x:.2f} {y:.2f}"

    length = sum(sides) + 4 * bend
    count = max(1, round(length / (5.6 * line)))
    dashes = (
        "M" + "L".join(at((dash + share) * length / count) for share in (0, 0.18, 0.36, 0.54))
        for dash in range(count)
    )
    return path("".join(dashes), colour, line, "butt")


def spot(width: float, height: float, fill: Colour, opacity: float = 1) -> str:
    return box(width, height, width, fill, opacity=opacity)


def outline(width: float, height: float, edge: Colour, line: float, dashed: bool = False) -> str:
    """Of a circle, or of a bar with round ends."""
    return box(width, height, width, None, edge, line, dashed=dashed)


def shadow(width: float, height: float, blur: float) -> str:
    """Layers of faint black, each a little smaller, make a soft edge."""
    insets = (blur * layer / 4 for layer in range(8))
    return "".join(
        f'<g transform="translate({inset} {inset})">'
        f"{spot(width - 2 * inset, height - 2 * inset, '#000', 0.06)}</g>"
        for inset in insets
    )


def stroke(width: float, height: float, colour: Colour, line: float) -> str:
    """Through something, to cross it out."""
    return path(f"M{line} {height - line}L{width - line} {line}", colour, line)


def glow(width: float, height: float, colour: Colour, opacity: float) -> str:
    """Brightest in the middle."""
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{share * opacity}"/>'
        for at, share in GLOW_STOPS
    )
    gradient = '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
    return (
        f'<defs>{gradient}{stops}</radialGradient></defs><g transform="scale({width / 100} '
        f'{height / 100})"><circle cx="50" cy="50" r="50" fill="url(#g)"/></g>'
    )


def artwork(width: float, height: float, name: str) -> str:
    """A picture from the assets, made to fill the box."""
    opening, _, rest = (ASSETS / "art" / f"{name}.svg").read_text("utf-8").partition(">")
    own_width, own_height = map(float, re.findall(r'(?:width|height)="(\d+)"', opening))
    inside = rest.replace("</svg>", "")
    return f'<g transform="scale({width / own_width} {height / own_height})">{inside}</g>'


def star(width: float, height: float, fill: Colour | None, edge: Colour) -> str:
    reach = min(width, height) / 2 - 1
    corners = ((reach * (0.48 if corner % 2 else 1), corner * pi / 5) for corner in range(10))
    points = " ".join(
        f"{width / 2 + r * sin(angle)},{height * 0.54 - r * cos(angle)}" for r, angle in corners
    )
    return (
        f'<polygon points="{points}" fill="{fill or "none"}" stroke="{edge}" '
        'stroke-width="1.4" stroke-linejoin="round"/>'
    )


def polyline(
    width: float, height: float, points: tuple[tuple[float, float], ...], colour: Colour
) -> str:
    """Through points that are given as shares of the width and the height, inside a margin of 2."""
    corners = (f"{2 + x * (width - 4):.1f} {2 + y * (height - 4):.1f}" for x, y in points)
    return path("M" + "L".join(corners), colour, 2.5)


def path(outline: str, colour: Colour, line: float, ends: str = "round") -> str:
    return (
        f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{line}" '
        f'stroke-linejoin="round" stroke-linecap="{ends}"/>'
    )

"""Drawing pegs and disks."""

from collections.abc import Container, Mapping

from game.base.language import sentence
from game.base.typeface import Weight
from game.hanoi.house import USUAL, Rules
from game.hanoi.rules import PEGS, Move, Position
from game.parts.tower.layout import Spot, TowerLayout, landing_spot, resting_spots
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas, reusable
from game.ui.rect import Rect, around
from game.ui.theme import Colour, blended


def disk_colour(disk: int, colours: tuple[Colour, ...] = theme.DISKS) -> Colour:
    return colours[(disk - 1) % len(colours)]


def _shaded(width: float, height: float, direction: str, stops: Mapping[float, Colour]) -> str:
    colours = "".join(
        f'<stop offset="{at}" stop-color="{colour}"/>' for at, colour in stops.items()
    )
    gradient = f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" {direction}>'
    return (
        f"<defs>{gradient}{colours}</linearGradient></defs>{shapes.spot(width, height, 'url(#g)')}"
    )


def _disk(width: float, height: float, colour: Colour) -> str:
    light, dark = blended(colour, theme.WHITE, 0.36), blended(colour, theme.INK, 0.2)
    return _shaded(
        width, height, f'x2="0" y2="{height}"', {0: light, 0.4: colour, 0.62: colour, 1: dark}
    )


def _peg(width: float, height: float, diamond: bool) -> str:
    edge, shine = ("#6CC4E8", theme.WHITE) if diamond else ("#8488C8", "#E8EAFF")
    rod = _shaded(width, height, f'x2="{width}" y2="0"', {0: edge, 0.42: shine, 1: edge})
    if not diamond:
        return rod
    w = width
    facets = (
        f"M0 {y}l{w / 2} {w}l{w / 2} {-w}l{-w / 2} {-w}z"
        for y in range(round(2 * w), round(height - w), round(2 * w))
    )
    return f'{rod}<path d="{"".join(facets)}" fill="#fff" fill-opacity="0.45"/>'


@reusable
def draw_pegs(
    canvas: Canvas,
    layout: TowerLayout,
    rules: Rules = USUAL,
    *,
    diamond: bool = False,
    keys: bool = False,
) -> None:
    width = max(6, min(14, layout.spacing / 18))
    for index, peg in enumerate(PEGS):
        x = layout.point((index, 0))[0]
        rod = Rect(
            x - width / 2, layout.floor - layout.peg_height, width, layout.peg_height + width / 2
        )
        canvas.figure(rod, _peg, diamond)
        if layout.labelled:
            name, colour = (
                (sentence("{peg} · goal", peg=peg), theme.ACCENT)
                if peg == rules.goal
                else (peg, theme.MUTED)
            )
            y = layout.floor + layout.floor_thickness + layout.labels / 2 + 1
            size = min(20, 0.17 * layout.spacing)
            half = canvas.text(name, (x, y), size, colour, Weight.SEMIBOLD, Align.CENTRE) / 2
            if keys and canvas.shows_keys and layout.spacing > 160:
                cap = around((x + half + 24, y), 24)
                canvas.panel(cap, theme.BUTTON, theme.EDGE, 6)
                canvas.text(
                    str(index + 1), cap.centre, 14, theme.MUTED, Weight.SEMIBOLD, Align.CENTRE
                )
    floor = Rect(layout.rect.left, layout.floor, layout.rect.width, layout.floor_thickness)
    floor = floor.grown(-min(16, layout.spacing / 12), 0)
    canvas.panel(floor, theme.FLOOR, radius=layout.floor_thickness / 2)


def draw_disk(canvas: Canvas, layout: TowerLayout, disk: int, spot: Spot, colour: Colour) -> None:
    rect = layout.disk_rect(disk, spot)
    canvas.figure(rect, _disk, colour)
    if layout.labelled and canvas.is_legible(layout.thickness * 0.95):
        canvas.label(str(disk), rect.centre, _number_size(layout.thickness), theme.INK)


def draw_numbered_disk(canvas: Canvas, rect: Rect, disk: int) -> None:
    """Away from any tower."""
    canvas.figure(rect, _disk, disk_colour(disk))
    canvas.label(str(disk), rect.centre, 0.75 * rect.height, theme.INK)


def _number_size(thickness: float) -> float:
    """A thin disk is nearly filled by its number, so that a class can read it."""
    return min(28, max(0.6 * thickness, min(20, 0.9 * thickness)))


def draw_held_disk(canvas: Canvas, layout: TowerLayout, disk: int, spot: Spot) -> None:
    canvas.figure(layout.disk_rect(disk, spot).grown(14, 14).moved(0, 10), shapes.shadow, 8)
    draw_disk(canvas, layout, disk, spot, disk_colour(disk))


def draw_disks(
    canvas: Canvas,
    layout: TowerLayout,
    spots: Mapping[int, Spot],
    colours: tuple[Colour, ...] = theme.DISKS,
    lit: Container[int] | None = None,
) -> None:
    """If some disks are lit, the others are dimmed."""
    disks = list(spots.items())
    # A flying disk comes last. Apart from it, most frames are alike.
    _draw_disks(canvas, layout, disks[:-1], colours, lit)
    _draw_disks(canvas, layout, disks[-1:], colours, lit)


@reusable
def _draw_disks(
    canvas: Canvas,
    layout: TowerLayout,
    disks: list[tuple[int, Spot]],
    colours: tuple[Colour, ...],
    lit: Container[int] | None,
) -> None:
    for disk, spot in disks:
        colour = disk_colour(disk, colours)
        dimmed = lit is not None and disk not in lit
        draw_disk(canvas, layout, disk, spot, theme.DISABLED if dimmed else colour)
        if lit is not None and not dimmed and layout.thickness > 12:
            canvas.figure(layout.disk_rect(disk, spot), shapes.outline, theme.WHITE, 2.5)


def draw_tower(canvas: Canvas, layout: TowerLayout, position: Position) -> None:
    draw_pegs(canvas, layout)
    draw_disks(canvas, layout, resting_spots(position))


def draw_landing(
    canvas: Canvas, layout: TowerLayout, position: Position, move: Move, colour: Colour
) -> Rect:
    """The outline of where a disk would land."""
    rect = layout.disk_rect(move.disk, landing_spot(position, move.target))
    canvas.figure(rect, shapes.outline, colour, 2.5, True)
    return rect

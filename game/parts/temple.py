"""The temple: a storey for each rival, and a window for each floor."""

from game.modes.climb.temple import FLOORS_A_STOREY, STOREYS, storey_of
from game.modes.contest import Mood
from game.modes.rivals import LADDER
from game.parts.faces import draw_cameo
from game.ui import shapes, theme
from game.ui.canvas import Canvas, reusable
from game.ui.rect import Rect, around, spanning
from game.ui.theme import Colour

BELFRY = 1.15  # its height, in storeys
WALLS, HIGH_WALLS = ("#4C3F80", "#262858"), ("#1F6B6B", "#183A4E")  # lit, and dark
NARROWING = 0.055  # of the width, at each storey


def skies_of(*, high: bool) -> theme.Skies:
    return theme.HIGH_SKIES if high else theme.SKIES


def storey_rect(rect: Rect, storey: int) -> Rect:
    """With its roof. The one above the last is the belfry."""
    height = rect.height / (len(STOREYS) + BELFRY)
    width = rect.width * (1 - NARROWING * storey)
    bottom = rect.bottom - storey * height
    top = rect.top if storey == len(STOREYS) else bottom - height
    return spanning(rect.centre_x - width / 2, top, rect.centre_x + width / 2, bottom)


def window_rect(rect: Rect, floor: int) -> Rect:
    storey = storey_rect(rect, storey_of(floor))
    across = 0.515 + 0.125 * ((floor - 1) % FLOORS_A_STOREY)
    centre = storey.left + across * storey.width, storey.top + 0.58 * storey.height
    return around(centre, 0.085 * storey.width, min(0.36 * storey.height, 0.18 * storey.width))


def _storey(width: float, height: float, wall: Colour, roof: Colour) -> str:
    eave = min(0.17 * height, 15)
    return (
        f'<rect x="{0.09 * width}" y="{eave - 1}" width="{0.82 * width}" height="{height}" '
        f'fill="{wall}"/><path d="M0 {0.62 * eave}Q{0.1 * width} {0.7 * eave} {0.15 * width} 0'
        f"H{0.85 * width}Q{0.9 * width} {0.7 * eave} {width} {0.62 * eave}"
        f'L{width - 3} {eave}H3Z" fill="{roof}"/>'
    )


def _belfry(width: float, height: float, colour: Colour) -> str:
    """Drawn in a box of 100 by 100."""
    return (
        f'<g transform="scale({width / 100} {height / 100})">'
        f'<path d="M30 58h4v42h-4zM66 58h4v42h-4zM49.4 2h1.2v22h-1.2z" fill="{theme.FLOOR}"/>'
        f'<path d="M50.6 2l12 6l-12 6z" fill="{theme.FLAME}"/>'
        f'<path d="M50 18Q42 50 12 55l2 6h72l2-6Q58 50 50 18z" fill="{colour}"/></g>'
    )


def _bell(width: float, height: float, degrees: int) -> str:
    return (
        f'<g transform="scale({width / 60} {height / 40}) rotate({degrees} 30 0)">'
        f'<circle cx="30" cy="31" r="3.5" fill="{theme.GOLD[1]}"/>'
        '<path d="M29 0h2v4q9 1 10 14q0 7 5 11h-32q5-4 5-11q1-13 10-14z" '
        f'fill="{theme.ACCENT}"/></g>'
    )


def _window(width: float, height: float, fill: Colour, edge: Colour) -> str:
    right, spring = width - 1, 0.42 * height
    return (
        f'<path d="M1 {height - 1}V{spring}Q1 {0.15 * height} {width / 2} 1'
        f'Q{right} {0.15 * height} {right} {spring}V{height - 1}Z" fill="{fill}" '
        f'stroke="{edge}" stroke-width="1.6" stroke-linejoin="round"/>'
    )


@reusable
def draw_temple(
    canvas: Canvas,
    rect: Rect,
    floors_won: int,
    floor: int | None,
    swing: int = 0,
    *,
    high: bool = False,
) -> None:
    """`floor` is the one that is being tried, and `swing` is the bell's, in degrees."""
    lit_wall, dark_wall = HIGH_WALLS if high else WALLS
    is_topped = floors_won == FLOORS_A_STOREY * len(STOREYS)
    belfry = storey_rect(rect, len(STOREYS))
    canvas.figure(belfry, _belfry, theme.GOLD[1] if is_topped else theme.FLOOR)
    bell = 0.38 * belfry.height
    canvas.figure(
        around((belfry.centre_x, belfry.bottom - bell / 2 - 2), 1.5 * bell, bell), _bell, swing
    )
    for index, rival in enumerate(LADDER):
        storey, first = storey_rect(rect, index), index * FLOORS_A_STOREY + 1
        is_reached, is_passed = floors_won >= first - 1, floors_won >= first + FLOORS_A_STOREY - 1
        colours = (lit_wall, theme.GOLD[1]) if is_reached else (dark_wall, theme.FLOOR)
        canvas.figure(storey.grown(0, 1), _storey, *colours)
        across = min(0.66 * storey.height, 0.29 * storey.width)
        centre = storey.left + 0.28 * storey.width, storey.top + 0.58 * storey.height
        rim = theme.ACCENT if is_reached and not is_passed else theme.FLOOR
        draw_cameo(canvas, centre, across, rival, Mood.BEATEN if is_passed else Mood.CALM, rim)
        if not is_reached:
            canvas.figure(around(centre, across), shapes.spot, dark_wall, 0.5)
        for number in range(first, first + FLOORS_A_STOREY):
            fill = edge = theme.ACCENT if number <= floors_won else theme.SKY_TOP
            if number == floor:
                fill, edge = theme.FLAME, theme.WHITE
            canvas.figure(window_rect(rect, number), _window, fill, edge)

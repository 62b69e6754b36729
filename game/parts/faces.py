"""The rivals' pictures."""

from game.base.ticks import SECOND
from game.modes.contest import Mood
from game.modes.rivals import RIVALS, Rival
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.rect import Point, Rect, around
from game.ui.theme import Colour
from game.ui.tree import Drawing

BLINK_EVERY, BLINK = 7 * SECOND // 2, 14  # ticks
DUEL_COLOURS = theme.DISKS[1], theme.DISKS[5]

_COLOURS = {
    rival.name: theme.DISKS[n] for rival, n in zip(RIVALS, (3, 4, 1, 0, 7, 5, 9), strict=True)
}


def rival_colour(rival: Rival) -> Colour:
    return _COLOURS[rival.name]


def is_blinking(now: int) -> bool:
    return now % BLINK_EVERY >= BLINK_EVERY - BLINK


def _face(width: float, height: float, name: str, mood: Mood, blinks: bool) -> str:
    """In the pictures, each part of an open eye has a scale of its own, to close it by."""
    picture = shapes.artwork(width, height, f"{name}-{mood}")
    return picture.replace(" scale(1 1) ", " scale(1 0.18) ") if blinks else picture


def _head(width: float, height: float, name: str, mood: Mood) -> str:
    zoom = 1.3
    face = _face(zoom * width, zoom * height, name, mood, blinks=False)
    corner = f"{(1 - zoom) * width / 2} {(1 - zoom) * height * 0.4}"
    return (
        f'{shapes.spot(width, height, theme.BUTTON)}<g transform="translate({corner})">{face}</g>'
    )


def draw_face(canvas: Canvas, rect: Rect, rival: Rival, mood: Mood, blinks: bool = False) -> None:
    """As large as fits, standing on the bottom of the rectangle."""
    size = min(rect.size)
    square = Rect(rect.centre_x - size / 2, rect.bottom - size, size, size)
    canvas.figure(square, _face, rival.name, mood, blinks)


def draw_cameo(
    canvas: Canvas, centre: Point, across: float, rival: Rival, mood: Mood, rim: Colour
) -> None:
    canvas.cameo(around(centre, across - 2), _head, rival.name, mood)
    canvas.figure(around(centre, across), shapes.outline, rim, max(1.5, across / 20))


def cameo(rival: Rival, mood: Mood, across: float) -> Drawing:
    return Drawing(_draw_cameo_in, (rival, mood), width=across, height=across)


def _draw_cameo_in(canvas: Canvas, rect: Rect, rival: Rival, mood: Mood) -> None:
    draw_cameo(canvas, rect.centre, min(rect.size), rival, mood, theme.ACCENT)


def draw_friends(canvas: Canvas, rect: Rect) -> None:
    size = min(rect.size)
    canvas.figure(
        Rect(rect.centre_x - size / 2, rect.bottom - size, size, size), shapes.artwork, "friends"
    )

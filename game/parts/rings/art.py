"""Placing and drawing a chain of rings, and the tokens that go in it."""

from math import cos, sin

from game.rings import geometry
from game.rings.rules import Area, Board, Ring, ring_count
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.rect import Point, Rect, around
from game.ui.theme import Colour
from game.ui.widgets import HEIGHT

SMALL_TOKEN = 30
MARGIN = 3  # around a ring, for its outline


class ChainLayout:
    """The largest chain that fits in the middle of a rectangle."""

    def __init__(self, rect: Rect, rings: int) -> None:
        self.rings, self._centre = rings, rect.centre
        self.radius = min(rect.width / geometry.width(rings), rect.height / geometry.HEIGHT)
        # Across. On a small chain it takes more of its area, so that its number can be read.
        self.token = max(2 * geometry.TOKEN * self.radius, min(SMALL_TOKEN, 0.58 * self.radius))
        self.target = min(HEIGHT, 0.7 * self.radius)  # as large as keeps two areas apart
        self.emblem_size = max(18, min(34, 0.27 * self.radius))

    def ring(self, ring: Ring) -> Point:
        return self._point(geometry.ring_centre(self.rings, ring))

    def emblem(self, ring: Ring) -> Point:
        """On the ring, at its furthest from the middle line."""
        x, y = self.ring(ring)
        return x, y - self.radius if geometry.is_upper(ring) else y + self.radius

    def area(self, area: Area) -> Point:
        return self._point(geometry.area_centre(self.rings, area))

    def letter(self, area: Area, reach: float) -> Point:
        return self._point(geometry.letter_centre(self.rings, area, reach / self.radius))

    def area_at(self, point: Point) -> Area | None:
        for area in range(2 * self.rings - 1):  # an overlap can be narrower than a fingertip
            if around(self.area(area), self.target).holds(point):
                return area
        x, y = ((point[axis] - self._centre[axis]) / self.radius for axis in (0, 1))
        return geometry.area_at(self.rings, (x, y))

    def _point(self, point: Point) -> Point:
        return self._centre[0] + point[0] * self.radius, self._centre[1] + point[1] * self.radius


def _ring(width: float, height: float, rings: int, ring: Ring, is_outlined: bool) -> str:
    radius = (width - 2 * MARGIN) / (2 + geometry.STROKE)

    def at(angle: float) -> str:
        return f"{width / 2 + radius * cos(angle)} {height / 2 + radius * sin(angle)}"

    # In halves, so that no piece is more than half a turn and SVG cannot mistake it.
    bend = f"A{radius} {radius} 0 0 1"
    path = "".join(
        f"M{at(a)}{bend} {at((a + b) / 2)}{bend} {at(b)}" for a, b in geometry.arcs(rings, ring)
    )
    line = geometry.STROKE * radius
    outline = shapes.path(path, theme.INK, line + 4, "butt") if is_outlined else ""
    return outline + shapes.path(path, theme.RINGS[ring], line, "butt")


def draw_chain(canvas: Canvas, layout: ChainLayout, outlined: tuple[Ring, ...] = ()) -> None:
    for ring in range(layout.rings):
        rect = around(layout.ring(ring), (2 + geometry.STROKE) * layout.radius + 2 * MARGIN)
        canvas.figure(rect, _ring, layout.rings, ring, ring in outlined)


def draw_token(
    canvas: Canvas,
    centre: Point,
    across: float,
    number: int,
    fill: Colour = theme.INK,
    *,
    clue: bool = False,
) -> None:
    """A clue is square, and looks printed on the paper; the player's own are round, and dark."""
    if clue:
        canvas.figure(
            around(centre, across * 0.92), shapes.box, across / 5, theme.PAPER_SHADE, theme.INK, 2
        )
    else:
        canvas.figure(around(centre, across), shapes.spot, fill)
    size = across * (0.6 if number < 10 else 0.54)
    canvas.label(str(number), centre, size, theme.INK if clue else theme.WHITE)


def draw_pencilled_token(
    canvas: Canvas, centre: Point, across: float, text: str, colour: Colour
) -> None:
    """It is only being tried."""
    canvas.figure(around(centre, across), shapes.box, across, theme.WHITE, colour, 2.5, 1, True)
    canvas.label(text, centre, across * (0.6, 0.5, 0.4)[len(text) - 1], colour)


def draw_picture(canvas: Canvas, rect: Rect, board: Board) -> None:
    """A chain with plain numbers in it, on paper."""
    layout = ChainLayout(rect, ring_count(board))
    draw_chain(canvas, layout)
    size = 2 * geometry.TOKEN * layout.radius * (1.05 if max(board) < 10 else 0.95)
    for area, number in enumerate(board):
        if number:
            canvas.label(str(number), layout.area(area), size, theme.INK)

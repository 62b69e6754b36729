"""Confetti. Where each piece is follows from the time alone, so there is nothing to update."""

from functools import cache
from math import sin
from random import Random

from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.rect import around
from game.ui.theme import Colour

PIECES = 80


@cache
def _pieces() -> list[tuple[float, float, float, float]]:
    """Each one's place across the window, delay, speed and phase."""
    rng = Random(1)
    return [
        (rng.random(), rng.uniform(0, 0.3), rng.uniform(1.5, 2.4), rng.uniform(0, 7))
        for _ in range(PIECES)
    ]


def draw_confetti(
    canvas: Canvas, progress: float, colours: tuple[Colour, ...] = theme.DISKS
) -> None:
    for index, (across, delay, speed, phase) in enumerate(_pieces()):
        fallen = (progress - delay) * speed
        if 0 < fallen < 1.05:
            centre = (
                across * canvas.width + 26 * sin(phase + 9 * fallen),
                fallen * canvas.height - 10,
            )
            height = 3 + 3 * round(2 * abs(sin(phase + 22 * fallen)))  # it tumbles
            canvas.figure(around(centre, 11, height), shapes.box, 2, colours[index % len(colours)])

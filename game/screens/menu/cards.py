"""The pictures on the menu's cards."""

from game.base.typeface import Weight
from game.modes.contest import Mood
from game.modes.learn import LESSONS_A_PATH
from game.modes.rivals import MONK, Rival
from game.parts.faces import draw_cameo, draw_face
from game.parts.rings.art import ChainLayout, draw_chain
from game.parts.temple import draw_temple
from game.parts.tower.art import disk_colour, draw_tower
from game.parts.tower.layout import TowerLayout
from game.rings.rules import CLASSIC_RINGS
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect, around, grid, spanning
from game.words import figures


def towers_picture(canvas: Canvas, rect: Rect) -> None:
    draw_tower(canvas, TowerLayout(rect, 6, labelled=False, carried=0), "BBCBCA")


def race_picture(canvas: Canvas, rect: Rect, rival: Rival) -> None:
    if rect.width < 120:
        draw_face(canvas, rect, rival, Mood.CALM)
        return
    size = min(rect.height, 0.42 * rect.width)
    tower = spanning(rect.left, rect.top + 10, rect.right - size, rect.bottom)
    draw_tower(canvas, TowerLayout(tower, 3, labelled=False, carried=0), "ABC")
    face = spanning(tower.right, rect.top, *rect.bottom_right)
    draw_face(canvas, face, rival, Mood.CALM)


def rings_picture(canvas: Canvas, rect: Rect) -> None:
    draw_chain(canvas, ChainLayout(rect, CLASSIC_RINGS))


def watch_picture(canvas: Canvas, rect: Rect) -> None:
    bars = grid(around(rect.centre, rect.width - 8, min(rect.height, 100)), 1, 3, 5)
    for depth, (bar, disks, target) in enumerate(zip(bars, (3, 2, 1), "CBC", strict=True)):
        bar = spanning(bar.left + 0.08 * rect.width * depth, bar.top, bar.right, bar.bottom)
        canvas.panel(bar, disk_colour(disks + 4), radius=8)
        if bar.width < 130 or bar.height < 18:
            continue
        text = f"{figures.disks(disks)} A → {target}"
        canvas.text(
            text,
            (bar.left + 12, bar.centre_y),
            canvas.fitted(text, bar.width - 16, 16, Weight.SEMIBOLD),
            theme.INK,
            Weight.SEMIBOLD,
        )


def learn_picture(canvas: Canvas, rect: Rect) -> None:
    draw_cameo(canvas, rect.centre, min(rect.size), MONK, Mood.CALM, theme.ACCENT)


def lessons_picture(canvas: Canvas, rect: Rect, done: tuple[int, ...]) -> None:
    for number, cell in enumerate(grid(rect, LESSONS_A_PATH, 2, 9), 1):
        dot = around(cell.centre, min(cell.size))
        if number in done:
            canvas.figure(dot, shapes.spot, theme.GOOD)
            canvas.label("✓", dot.centre, 0.6 * dot.height, theme.INK)
        else:
            canvas.figure(dot, shapes.outline, theme.FLOOR, 2)


def temple_picture(canvas: Canvas, rect: Rect, floors_won: int) -> None:
    temple = rect.grown(
        min(0, 0.56 * rect.height - rect.width), min(0, 2.4 * rect.width - rect.height)
    )
    canvas.glow(temple.grown(20, 0), theme.ACCENT, 0.2)
    draw_temple(canvas, temple, floors_won, None)

"""How a lesson went, as a mark that differs in shape as well as in colour."""

from game.modes.results import LessonResult
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect, around, grid
from game.ui.tree import Drawing, Node, Row, Words, Wrap
from game.words.progress import RESULTS

LARGEST = 30


def mark(result: LessonResult, size: float, spoken: str = "") -> Drawing:
    return Drawing(draw_marks, ((result,),), spoken=spoken, width=size, height=size)


def legend() -> Node:
    meanings = [
        Row([mark(result, 20), Words(meaning(), 16, theme.MUTED, spoken="")], 6)
        for result, meaning in RESULTS.items()
        if result is not LessonResult.NOT_TRIED
    ]
    return Wrap(meanings, 12)


def draw_marks(canvas: Canvas, rect: Rect, results: tuple[LessonResult, ...]) -> None:
    for result, cell in zip(results, grid(rect, len(results), 1, 2), strict=True):
        spot = around(cell.centre, min(*cell.size, LARGEST))
        sign_size = 0.62 * spot.width
        match result:
            case LessonResult.DONE:
                canvas.figure(spot, shapes.spot, theme.GOOD)
                canvas.label("✓", spot.centre, sign_size, theme.INK)
            case LessonResult.DONE_WITH_MISTAKES:
                canvas.figure(spot, shapes.outline, theme.GOOD, 2)
                canvas.label("✓", spot.centre, sign_size, theme.GOOD)
            case LessonResult.TRIED:
                canvas.figure(spot, shapes.spot, theme.BAD)
                canvas.label("!", spot.centre, sign_size, theme.INK)
            case LessonResult.NOT_TRIED:
                canvas.figure(spot, shapes.outline, theme.FLOOR, 1.5)

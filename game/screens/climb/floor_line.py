"""The line above a floor's tower: a message, or else the house rules, or else a tip."""

from game.base.typeface import Weight
from game.hanoi.house import Rules
from game.modes.climb.standing import Standing
from game.parts.message import Message
from game.screens.climb.places import LINE_HEIGHT
from game.ui import theme
from game.ui.canvas import Align, Canvas, reusable
from game.ui.rect import Rect, around, grid
from game.words.climb import TIPS
from game.words.house import rule_line

BADGE_HEIGHT = 44


def draw_floor_line(
    canvas: Canvas, board: Rect, standing: Standing, message: Message | None
) -> None:
    space = Rect(board.left + 24, board.top + 10, board.width - 48, LINE_HEIGHT - 6)
    if message:
        canvas.paragraphs([message.text], space, 21, message.colour, Align.CENTRE, middle=True)
    elif standing.is_high:
        _draw_rules(canvas, space.grown(24, 0), standing.rules_on(standing.floor))
    else:
        tips = map(canvas.worded, TIPS.get(standing.floor, []))
        for text, place in zip(tips, grid(space, 1, 2, 0), strict=False):
            size = canvas.fitted(text, place.width, 21)
            canvas.text(text, place.centre, size, align=Align.CENTRE)


@reusable
def _draw_rules(canvas: Canvas, space: Rect, rules: Rules) -> None:
    lines = [rule_line(rule, rules) for rule in rules.house_rules]
    for text, cell in zip(lines, grid(space, len(lines), 1, 8), strict=True):
        size = canvas.fitted(text, cell.width - 24, 24, Weight.BOLD)
        width = min(cell.width, canvas.measure(text, size, Weight.BOLD) + 52)
        canvas.panel(around(cell.centre, width, BADGE_HEIGHT), theme.FLAME, radius=BADGE_HEIGHT / 2)
        canvas.label(text, cell.centre, size, theme.INK)

"""The last seven days, with the floor that was reached on each."""

from collections.abc import Mapping
from datetime import date

from game.base.typeface import Weight
from game.modes.climb.days import last_week, run_of_days
from game.modes.climb.temple import FLOORS
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect, around, grid
from game.words.menu import WEEKDAYS, run_news

WEEK_HEIGHT, BADGE = 78, 30


def draw_week(canvas: Canvas, rect: Rect, days: Mapping[date, int], today: date) -> None:
    for day, cell in zip(last_week(today), grid(rect, 7, 1, 0), strict=True):
        colour = theme.TEXT if day == today else theme.MUTED
        name = WEEKDAYS[day.weekday()]
        canvas.text(name, (cell.centre_x, cell.top + 9), 14, colour, Weight.SEMIBOLD, Align.CENTRE)
        badge = around((cell.centre_x, cell.top + 22 + BADGE / 2), BADGE)
        if day not in days:
            canvas.figure(badge, shapes.outline, colour if day == today else theme.FLOOR, 1.5)
        elif days[day] == len(FLOORS):
            canvas.figure(badge, shapes.star, theme.ACCENT, theme.ACCENT)
        else:
            canvas.figure(badge, shapes.spot, theme.GOOD)
            canvas.label(str(days[day] + 1), badge.centre, 16, theme.INK)
    news = run_news(run_of_days(days, today), has_climbed_today=today in days)
    size = canvas.fitted(news, rect.width, 17)
    canvas.text(news, (rect.centre_x, rect.bottom - 9), size, theme.MUTED, align=Align.CENTRE)

"""The last seven days, with the floor that was reached on each."""

from collections.abc import Mapping
from datetime import date

from game.base.typeface import Weight
from game.modes.climb.days import last_week, run_of_days
from game.modes.climb.temple import FLOORS
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect, around, grid
from game.ui.tree import Column, Drawing, Node, Words
from game.words.menu import WEEKDAYS, run_news

BADGE = 30


def week(days: Mapping[date, int], today: date) -> Node:
    floors = tuple((day, days.get(day)) for day in last_week(today))
    news = run_news(run_of_days(days, today), has_climbed_today=today in days)
    badges = Drawing(_draw_days, (floors,), (0, 22 + BADGE))
    return Column(
        [badges, Words(news, 17, theme.MUTED, align=Align.CENTRE, leading=1.15, fits=True)], 4
    )


def _draw_days(canvas: Canvas, rect: Rect, floors: tuple[tuple[date, int | None], ...]) -> None:
    today, _ = floors[-1]
    for (day, floors_won), cell in zip(floors, grid(rect, len(floors), 1, 0), strict=True):
        colour, name = theme.TEXT if day == today else theme.MUTED, WEEKDAYS[day.weekday()]()
        size = canvas.fitted(name, cell.width - 3, 14, Weight.SEMIBOLD)
        canvas.text(
            name, (cell.centre_x, cell.top + 9), size, colour, Weight.SEMIBOLD, Align.CENTRE
        )
        badge = around((cell.centre_x, cell.top + 22 + BADGE / 2), min(BADGE, cell.width - 2))
        if floors_won is None:
            canvas.figure(badge, shapes.outline, colour if day == today else theme.FLOOR, 1.5)
        elif floors_won == len(FLOORS):
            canvas.figure(badge, shapes.star, theme.ACCENT, theme.ACCENT)
        else:
            canvas.figure(badge, shapes.spot, theme.GOOD)
            canvas.label(str(floors_won + 1), badge.centre, 15, theme.INK)

"""What stands above a climb's board: the news, a message, the house rules, or a tip."""

from game.base.typeface import Weight
from game.modes.climb.standing import Standing
from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.tree import Announced, Column, Node, Pane, Words, Wrap, heading
from game.words.climb import TIPS, News, head_start
from game.words.house import rule_line


def floor_line(canvas: Canvas, standing: Standing) -> list[Node]:
    if not standing.is_high:
        tips = TIPS.get(standing.floor, [])
        if standing.own_pace:
            tips = [head_start(standing), *tips[:1]]
        return [Words(canvas.worded(tip), 21, align=Align.CENTRE, leading=1.2) for tip in tips]
    rules = standing.rules_on(standing.floor)
    badges = [
        Pane(
            Words(rule_line(each, rules), 24, theme.INK, Weight.BOLD, Align.CENTRE, 1.15),
            theme.FLAME,
            None,
            (14, 3),
            22,
        )
        for each in rules.house_rules
    ]
    return [Announced(Wrap(badges, 4, 0.5))]


def news_line(news: News) -> list[Node]:
    title = heading(news.heading, 30, theme.ACCENT if news.is_good else theme.BAD, Align.CENTRE)
    details = Words(news.details, 21, weight=Weight.SEMIBOLD, align=Align.CENTRE, leading=1.15)
    return [Announced(Column([title, details], 0))]

"""The menu: a door to each game, and what waits behind it."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from game import NAME
from game.base.typeface import Weight
from game.modes.climb.codes import code_of_the_day
from game.modes.contest import Mood
from game.modes.events import Solved
from game.modes.rivals import MONK
from game.parts.actions import sound_switch, to_help
from game.parts.effects import Confetti, Sounds
from game.parts.faces import draw_cameo
from game.parts.host import Host
from game.parts.screen import Screen
from game.places import (
    AtClimb,
    AtLegend,
    AtLesson,
    AtMenu,
    AtRace,
    AtRecords,
    AtRings,
    AtTowers,
    AtWatch,
    Place,
)
from game.profile.profile import Profile
from game.screens.menu import cards
from game.screens.menu.week import WEEK_HEIGHT, draw_week
from game.ui import theme
from game.ui.actions import Action, Button, Style
from game.ui.canvas import Canvas
from game.ui.keys import ARROWS, Key
from game.ui.rect import Point, Rect, grid, spanning
from game.ui.scene import Guide
from game.ui.widgets import GAP, HEIGHT, row
from game.words.climb import HIGH_TEMPLE_OPENS, temple_name
from game.words.instructions import MORE_HELP
from game.words.menu import (
    climb_label,
    learn_news,
    legend_news,
    race_news,
    rings_news,
    todays_label,
    towers_news,
)

TITLE_HEIGHT, STRIP_HEIGHT, SPACING, LEARN_SHARE = 140, 70, 14, 0.36


class Door(NamedTuple):
    name: str
    key: str
    place: Place


class Tile(NamedTuple):
    door: Door
    picture: cards.Picture
    news: Callable[[Profile], str]


TILES = (
    Tile(Door("Towers", "1", AtTowers()), cards.towers_picture, towers_news),
    Tile(Door("Race", "2", AtRace()), cards.race_picture, race_news),
    Tile(Door("Rings", "3", AtRings()), cards.rings_picture, rings_news),
    Tile(Door("Watch", "4", AtWatch()), cards.watch_picture, lambda _: "See the recursion at work"),
)
LEARN, LEGEND = Door("Learn", "L", AtLesson()), Door("Legend", "5", AtLegend())
DOORS = (*(card.door for card in TILES), LEARN, LEGEND)


class MenuScreen(Screen):
    guide = Guide(
        NAME,
        (
            "Towers is the Towers of Hanoi: move a stack of disks, never a larger onto a smaller. "
            "In Race you do it against a rival, and in the Climb against six, floor by floor.",
            "In Rings you place numbers so that every ring has the same sum. "
            "Its hints give reasons.",
            "Learn has twelve short lessons in both puzzles. "
            "Watch shows how recursion solves the towers, "
            "and the legend shows how long 64 disks take.",
            MORE_HELP,
        ),
        (("Arrows", "Choose a game"),),
    )

    def __init__(self, host: Host, last_place: Place | None) -> None:
        super().__init__(Sounds(host), Confetti(host))
        self._host = host
        self._news = HIGH_TEMPLE_OPENS if host.profile.climb.has_news_of_high_temple else ""
        if self._news:
            host.profile.climb.note_high_temple_shown()
            self.announce([Solved()])
        for door in DOORS:
            if type(door.place) is type(last_place) and not host.canvas.by_touch:
                self.focused = door.key

    @property
    def place(self) -> AtMenu:
        return AtMenu()

    @property
    def message(self) -> str:
        return self._news

    @property
    def pulse(self) -> Hashable:
        return self._host.calendar()

    @property
    def _strips_height(self) -> float:
        """Upright, they lie one above the other."""
        return 2 * STRIP_HEIGHT + SPACING if self._host.canvas.is_upright else STRIP_HEIGHT

    @property
    def _all_cards(self) -> Rect:
        canvas = self._host.canvas
        width = min(canvas.width - 56, max(1164, 0.8 * canvas.width))
        around_them = TITLE_HEIGHT + self._strips_height + HEIGHT + 2 * SPACING
        height = min(
            canvas.height - around_them - 30, (1.15 if canvas.is_upright else 0.42) * width
        )
        top = (canvas.height - height - around_them) / 2 + TITLE_HEIGHT
        return Rect((canvas.width - width) / 2, top, width, height)

    @property
    def _halves(self) -> list[Rect]:
        """One for the Climb, and one for the four small cards."""
        columns, rows = (1, 2) if self._host.canvas.is_upright else (2, 1)
        return grid(self._all_cards, columns, rows, SPACING)

    @property
    def _climb_card(self) -> Rect:
        return self._halves[0]

    def _doors(self) -> list[Button]:
        """The four small cards, and then the two strips."""
        whole = self._all_cards
        rects = grid(self._halves[1], 2, 2, SPACING)
        strips = Rect(whole.left, whole.bottom + SPACING, whole.width, self._strips_height)
        if self._host.canvas.is_upright:
            rects += grid(strips, 1, 2, SPACING)
        else:
            learn = strips.with_width(LEARN_SHARE * strips.width)
            rects += [learn, spanning(learn.right + SPACING, strips.top, *strips.bottom_right)]
        buttons = []
        for door, rect in zip(DOORS, rects, strict=True):
            enter = partial(self._host.open, door.place)
            buttons.append(
                Button(Action(door.name, (door.key,), enter, door.name), rect, Style.CUSTOM)
            )
        return buttons

    @property
    def _week(self) -> Rect:
        column = cards.climb_column(self._climb_card)
        return Rect(column.left, column.bottom - WEEK_HEIGHT + 4, column.width, WEEK_HEIGHT)

    def _climb_buttons(self) -> list[Button]:
        """Above the week, with today's climb next to it."""
        host, profile, standing = self._host, self._host.profile, self._host.profile.climb.standing
        go_on = partial(host.open, AtClimb(high=None if standing.is_under_way else False))
        actions = [Action(climb_label(profile), ("C", "Space"), go_on, "The Climb", primary=True)]
        is_up_high = standing.is_under_way and standing.is_high
        if is_up_high or profile.records.has_opened_high_temple:
            actions.append(self._to_temple(high=not is_up_high))
        label = todays_label(profile, code_of_the_day(host.today()))
        today = partial(host.open, AtClimb(today=True))
        lines = [actions] if host.canvas.is_upright else [[action] for action in actions]
        lines.append([Action(label, ("T",), today, "Today's climb")])
        height = len(lines) * (HEIGHT + GAP)
        places = grid(self._week.moved(0, -height).with_height(height - GAP), 1, len(lines), GAP)
        return [
            button
            for line, place in zip(lines, places, strict=True)
            for button in map(Button, line, grid(place, len(line), 1, GAP))
        ]

    def _to_temple(self, *, high: bool) -> Action:
        enter = partial(self._host.open, AtClimb(high=high))
        return Action(temple_name(high=high), ("H",), enter, "The other temple")

    def buttons(self) -> list[Button]:
        host, doors = self._host, self._doors()
        others = [
            Action("Records", ("R",), partial(host.open, AtRecords()), "Stars and best scores"),
            to_help(host),
            sound_switch(host),
        ]
        if host.offers.can_quit:
            others.append(Action("Quit", ("Q",), host.quit, "Quit"))
        whole = self._all_cards
        below = whole.moved(0, whole.height + self._strips_height + 2 * SPACING)
        footer = row(host.canvas, others, below)
        return self._climb_buttons() + doors + footer

    def shortcuts(self) -> list[Action]:
        if not self._host.profile.settings.fullscreen:
            return []
        return [Action("Window", ("Esc",), self._host.toggle_fullscreen, "Leave full screen")]

    def can_take(self, point: Point) -> bool:
        return self._climb_card.holds(point)

    def press(self, point: Point) -> None:
        if self.can_take(point):
            self.perform(self._climb_buttons()[0].action)

    def key(self, key: Key) -> bool:
        if key.name in ARROWS:
            names = [button.action.name for button in self._climb_buttons() + self._doors()]
            at = names.index(self.focused) if self.focused in names else 0
            self.focused = names[(at + ARROWS[key.name]) % len(names)]
        return key.name in ARROWS

    def draw(self, canvas: Canvas, blend: float) -> None:
        doors = self._doors()
        self._draw_cards(canvas, doors)
        self._draw_strips(canvas, doors[-2].rect, doors[-1].rect)
        super().draw(canvas, blend)

    def _draw_cards(self, canvas: Canvas, doors: list[Button]) -> None:
        whole, profile = self._all_cards, self._host.profile
        cards.draw_moon(canvas, whole.right - (80 if canvas.is_upright else 200), whole.top - 72)
        canvas.text(NAME, (whole.left, whole.top - 92), 64, weight=Weight.BOLD)
        tagline = "Two classic puzzles. Play them, race them, see why they work."
        canvas.text(tagline, (whole.left + 2, whole.top - 34), 21, theme.MUTED)
        canvas.panel(self._climb_card, theme.PANEL, theme.ACCENT, 20, line=2.5)
        self._draw_climb(canvas)
        for button in doors:
            look = self.look(button)
            fill = theme.BUTTON if look.hovered or look.focused else theme.PANEL
            edge, line = (theme.TEXT, 2.5) if look.focused else (theme.EDGE, 1.5)
            canvas.panel(button.rect, look.fill() if look.pressed else fill, edge, 20, line=line)
        for card, button in zip(TILES, doors, strict=False):
            card.picture(canvas, cards.picture_space(button.rect), profile)
            cards.draw_caption(
                canvas, button.rect, card.door.name, card.door.key, card.news(profile)
            )

    def _draw_climb(self, canvas: Canvas) -> None:
        profile = self._host.profile
        best = list(profile.records.top_ten_of(high=False).values())
        heights = [climb.floors_won for climb in best]
        if (standing := profile.climb.to_go_on_with) and not standing.is_high:
            heights.append(standing.floors_won)
        cards.draw_climb_card(canvas, self._climb_card, max(heights, default=0))
        first, second, *_ = (button.rect for button in self._climb_buttons())
        if self._news:
            canvas.panel(second.grown(7, 7), None, theme.GOOD, 15, line=3)
        cards.draw_climb_news(canvas, self._climb_card, first.top, self._news, best)
        draw_week(canvas, self._week, profile.records.days, self._host.today())

    def _draw_strips(self, canvas: Canvas, learn: Rect, legend: Rect) -> None:
        profile = self._host.profile
        face = learn.left + 42, learn.centre_y
        draw_cameo(canvas, face, 56, MONK, Mood.CALM, theme.ACCENT)
        beside = spanning(learn.left + 60, learn.top, *learn.bottom_right)
        cards.draw_strip(canvas, beside, "Learn", LEARN.key, learn_news(profile))
        monks = profile.monks_at(self._host.calendar())
        cards.draw_strip(canvas, legend, "The legend", LEGEND.key, legend_news(monks))

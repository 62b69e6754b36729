"""The front door."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game import NAME
from game.base.english import count, exact_duration
from game.base.typeface import Weight
from game.hanoi.rules import MOST_DISKS, classic
from game.hanoi.timeline import stack_at
from game.parts.actions import sound_switch, to_help
from game.parts.host import Host
from game.parts.rings.art import ChainLayout, draw_chain
from game.parts.tower.art import disk_colour, draw_tower
from game.parts.tower.layout import TowerLayout
from game.profile.profile import Profile
from game.requests import Destination, OpenLegend, OpenRace, OpenRings, OpenTowers, OpenWatch
from game.rings.rules import CLASSIC_RINGS
from game.ui import theme
from game.ui.actions import Action, Button, Style
from game.ui.canvas import Align, Canvas, around, grid, reusable, spanning
from game.ui.keys import ARROWS, Key
from game.ui.scene import Guide, Scene
from game.ui.widgets import draw_key, row
from game.words.menu import race_news, rings_news, towers_news

STRIP_HEIGHT, GAP = 60, 20


def _towers_picture(canvas: Canvas, rect: FRect) -> None:
    board = around(rect.center, rect.width, min(rect.height, 0.6 * rect.width))
    draw_tower(canvas, TowerLayout(board, 6, labelled=False), "BBCBCA")


def _race_picture(canvas: Canvas, rect: FRect) -> None:
    both = around(rect.center, rect.width * 0.92, min(rect.height + 16, 0.8 * rect.width))
    for board, position in zip(grid(both, 1, 2, 0), ("ABC", "BBA"), strict=True):
        draw_tower(canvas, TowerLayout(board, 3, labelled=False, carried=0), position)


def _rings_picture(canvas: Canvas, rect: FRect) -> None:
    draw_chain(canvas, ChainLayout(rect, CLASSIC_RINGS))


def _watch_picture(canvas: Canvas, rect: FRect) -> None:
    bars = grid(around(rect.center, rect.width - 8, 130), 1, 4, 6)
    for depth, (call, bar) in enumerate(zip(stack_at(classic(4), 5), bars, strict=True)):
        bar = spanning(bar.left + 20 * depth, bar.top, bar.right, bar.bottom)
        canvas.panel(bar, disk_colour(call.disks + 3), radius=8)
        text = f"{count(call.disks, 'disk')} {call.start} → {call.goal}"
        canvas.text(text, (bar.left + 12, bar.centery), 16, theme.INK, Weight.SEMIBOLD)


class Door(NamedTuple):
    name: str
    key: str
    request: Destination


class Card(NamedTuple):
    door: Door
    pitch: str
    picture: Callable[[Canvas, FRect], None]
    news: Callable[[Profile], str]


CARDS = (
    Card(
        Door("Towers", "1", OpenTowers()),
        "Move the stack to peg C.",
        _towers_picture,
        lambda profile: towers_news(profile.towers),
    ),
    Card(
        Door("Race", "2", OpenRace()),
        "Beat the auto-solver.",
        _race_picture,
        lambda profile: race_news(profile.race),
    ),
    Card(
        Door("Rings", "3", OpenRings()),
        "Make every ring add up alike.",
        _rings_picture,
        lambda profile: rings_news(profile.rings),
    ),
    Card(
        Door("Watch", "4", OpenWatch()),
        "See the recursion at work.",
        _watch_picture,
        lambda _: f"1 to {MOST_DISKS} disks",
    ),
)
LEGEND = Door("Legend", "5", OpenLegend())
DOORS = (*(card.door for card in CARDS), LEGEND)
KEYS = tuple(door.key for door in DOORS)


class MenuScreen(Scene):
    guide = Guide(
        NAME,
        (
            "Towers is the Towers of Hanoi: move a stack of disks, never a larger onto a smaller. "
            "In Race you do it against the auto-solver.",
            "In Rings you place numbers so that every ring has the same sum. "
            "Its hints give reasons.",
            "Watch shows how recursion solves the towers, "
            "and the legend shows how long 64 disks take.",
            "Your games and records are saved as you play. Every screen has its own help on F1.",
        ),
        (("Arrows", "Choose a game"),),
    )

    def __init__(self, host: Host, came_from: Destination | None) -> None:
        super().__init__()
        self._host = host
        self.focused = KEYS[0]
        for door in DOORS:
            if type(door.request) is type(came_from):
                self.focused = door.key

    @property
    def pulse(self) -> Hashable:
        return self._host.calendar()

    def _places(self) -> list[FRect]:
        """The cards, and then the legend's strip."""
        canvas = self._host.canvas
        width = min(canvas.width - 72, max(1164, 0.8 * canvas.width))
        height = min(canvas.height - 370, 0.36 * width)
        top = (canvas.height - height + 52) / 2
        cards = FRect((canvas.width - width) / 2, top, width, height)
        strip = FRect(cards.left, cards.bottom + GAP, width, STRIP_HEIGHT)
        return [*grid(cards, len(CARDS), 1, GAP), strip]

    def _doors(self) -> list[Button]:
        buttons = []
        for door, rect in zip(DOORS, self._places(), strict=True):
            enter = partial(self._host.open, door.request)
            action = Action(door.name, (door.key,), enter, door.name, primary=door is DOORS[0])
            buttons.append(Button(action, rect, Style.CUSTOM))
        return buttons

    def buttons(self) -> list[Button]:
        host, doors = self._host, self._doors()
        others = [to_help(host), sound_switch(host), Action("Quit", ("Q",), host.quit, "Quit")]
        return doors + row(host.canvas, others, doors[-1].rect.move(0, STRIP_HEIGHT + GAP))

    def key(self, key: Key) -> bool:
        if key.name in ARROWS:
            at = KEYS.index(self.focused) + ARROWS[key.name] if self.focused in KEYS else 0
            self.focused = KEYS[at % len(KEYS)]
        return key.name in ARROWS

    def draw(self, canvas: Canvas, blend: float) -> None:
        doors = self._doors()
        middle, top = canvas.width / 2, doors[0].rect.top
        canvas.label(NAME, (middle, top - 112), 66)
        tagline = "Two classic puzzles. Play them, race them, see why they work."
        canvas.text(tagline, (middle, top - 52), 22, theme.MUTED, align=Align.CENTRE)
        for button in doors:
            look = self.look(button)
            fill = theme.BUTTON if look.hovered or look.focused else theme.PANEL
            edge, line = (theme.ACCENT, 2.5) if look.focused else (theme.EDGE, 1.5)
            canvas.panel(button.rect, look.fill() if look.pressed else fill, edge, 20, line=line)
        for card, button in zip(CARDS, doors, strict=False):
            _draw_card(canvas, card, card.news(self._host.profile), button.rect)
        self._draw_strip(canvas, doors[-1].rect)
        super().draw(canvas, blend)

    def _draw_strip(self, canvas: Canvas, rect: FRect) -> None:
        monks = self._host.profile.monks_at(self._host.calendar())
        left, right, y, gold = rect.left + 22, rect.right - 22, rect.centery, theme.ACCENT
        left += canvas.text("The legend", (left, y), 20, gold, Weight.BOLD) + 16
        right -= draw_key(canvas, LEGEND.key, (right, y + 1)) + 12
        right -= canvas.text("Visit them →", (right, y), 19, gold, Weight.SEMIBOLD, Align.RIGHT)
        end = exact_duration(monks.seconds_left)
        text = f"The monks have made {monks.made:,} moves. The world ends in {end}."
        canvas.paragraphs([text], spanning(left, y - 14, right - 16, y + 14), middle=True)


@reusable
def _draw_card(canvas: Canvas, card: Card, news: str, rect: FRect) -> None:
    left, width = rect.left + 22, rect.width - 40
    card.picture(
        canvas, spanning(rect.left + 18, rect.top + 20, rect.right - 18, rect.bottom - 148)
    )
    canvas.text(card.door.name, (left, rect.bottom - 112), 32, weight=Weight.BOLD)
    draw_key(canvas, card.door.key, (rect.right - 22, rect.bottom - 109))
    size = canvas.fitted(card.pitch, width, 18)
    canvas.text(card.pitch, (left, rect.bottom - 74), size, theme.MUTED)
    size = canvas.fitted(news, width, 17, Weight.SEMIBOLD)
    canvas.text(news, (left, rect.bottom - 34), size, theme.ACCENT, Weight.SEMIBOLD)

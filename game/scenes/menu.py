"""The front door."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import FRect

from game import NAME
from game.hanoi.legend import today
from game.hanoi.rules import MOST_DISKS, classic, is_classic
from game.hanoi.timeline import stack_at
from game.request import Place, Request
from game.rings.rules import CLASSIC_RINGS, empty_board, filled_areas
from game.rings.solver import different_solutions
from game.scenes.shared.chain_art import ChainLayout, draw_chain
from game.scenes.shared.screen import Screen
from game.scenes.shared.tower_art import disk_colour, draw_tower
from game.scenes.shared.tower_layout import TowerLayout
from game.ticks import SECOND
from game.typeface import Weight
from game.ui import theme
from game.ui.actions import Action, Button, Style
from game.ui.canvas import Align, Canvas, around, grid, spanning
from game.ui.keys import ARROWS, Key
from game.ui.widgets import draw_button, draw_key, row
from game.words import count, exact_duration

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


class Card(NamedTuple):
    place: Place
    pitch: str
    picture: Callable[[Canvas, FRect], None]


CARDS = (
    Card(Place.TOWERS, "Move the stack to peg C.", _towers_picture),
    Card(Place.RACE, "Beat the auto-solver.", _race_picture),
    Card(Place.RINGS, "Make every ring add up alike.", _rings_picture),
    Card(Place.WATCH, "See the recursion at work.", _watch_picture),
)
PLACES = (*(card.place for card in CARDS), Place.LEGEND)
KEYS = tuple(str(number) for number in range(1, len(PLACES) + 1))


class Menu(Screen):
    heading = NAME
    rules = (
        "Towers is the Towers of Hanoi: move a stack of disks, never a larger onto a smaller. "
        "In Race you do it against the auto-solver.",
        "In Rings you place numbers so that every ring has the same sum. Its hints give reasons.",
        "Watch shows how recursion solves the towers, and the legend shows how long 64 disks take.",
        "Your games and records are saved as you play. Every screen has its own help on F1.",
    )
    board_keys = (("Arrows", "Choose a game"),)

    def enter(self, request: Request) -> None:
        self.focused = self.focused or KEYS[0]

    @property
    def pulse(self) -> Hashable:
        return self.context.now // SECOND

    def _places(self) -> list[FRect]:
        """The cards, and then the legend's strip."""
        canvas = self.canvas
        width = min(canvas.width - 72, max(1164, 0.8 * canvas.width))
        height = min(canvas.height - 370, 0.36 * width)
        top = (canvas.height - height + 52) / 2
        cards = FRect((canvas.width - width) / 2, top, width, height)
        return [
            *grid(cards, len(CARDS), 1, GAP),
            FRect(cards.left, cards.bottom + GAP, width, STRIP_HEIGHT),
        ]

    def buttons(self) -> list[Button]:
        def door(place: Place, key: str) -> Action:
            def open_it() -> None:
                self.focused = key
                self.host.open(Request(place))

            return Action(
                place.capitalize(), (key,), open_it, place.capitalize(), primary=key == KEYS[0]
            )

        rects = self._places()
        doors = [
            Button(door(place, key), rect, Style.CUSTOM)
            for place, key, rect in zip(PLACES, KEYS, rects, strict=True)
        ]
        others = [
            self.help_action(),
            self.context.sound_switch(),
            Action("Quit", ("Q",), self.host.quit, "Quit"),
        ]
        return doors + row(self.canvas, others, rects[-1].move(0, STRIP_HEIGHT + GAP))

    def key(self, key: Key) -> bool:
        if key.name in ARROWS:
            at = KEYS.index(self.focused) + ARROWS[key.name] if self.focused in KEYS else 0
            self.focused = KEYS[at % len(KEYS)]
        return key.name in ARROWS

    def draw(self, blend: float) -> None:
        canvas, buttons = self.canvas, self.buttons()
        middle, top = canvas.width / 2, buttons[0].rect.top
        canvas.label(NAME, (middle, top - 112), 66)
        tagline = "Two classic puzzles. Play them, race them, see why they work."
        canvas.text(tagline, (middle, top - 52), 22, theme.MUTED, align=Align.CENTRE)
        for button in buttons:
            look = self.look(button)
            if button.style is Style.CUSTOM:
                fill = theme.BUTTON if look.hovered or look.focused else theme.PANEL
                edge, line = (theme.ACCENT, 2.5) if look.focused else (theme.EDGE, 1.5)
                canvas.panel(
                    button.rect, look.fill() if look.pressed else fill, edge, 20, line=line
                )
            draw_button(canvas, button, look)
        for card, key, button in zip(CARDS, KEYS, buttons, strict=False):
            self._draw_card(card, key, button.rect)
        self._draw_strip(buttons[len(CARDS)].rect)

    def _draw_card(self, card: Card, key: str, rect: FRect) -> None:
        canvas, left, width = self.canvas, rect.left + 22, rect.width - 40
        picture = spanning(rect.left + 18, rect.top + 20, rect.right - 18, rect.bottom - 148)
        card.picture(canvas, picture)
        canvas.text(card.place.capitalize(), (left, rect.bottom - 112), 32, weight=Weight.BOLD)
        draw_key(canvas, key, (rect.right - 22, rect.bottom - 109))
        size = canvas.fitted(card.pitch, width, 18)
        canvas.text(card.pitch, (left, rect.bottom - 74), size, theme.MUTED)
        news = self._news(card.place)
        size = canvas.fitted(news, width, 17, Weight.SEMIBOLD)
        canvas.text(news, (left, rect.bottom - 34), size, theme.ACCENT, Weight.SEMIBOLD)

    def _news(self, place: Place) -> str:
        tower, rings = self.context.progress.towers.game, self.context.progress.rings.game
        match place:
            case Place.TOWERS if not is_classic(tower.position) and not tower.solved:
                return f"Continue: {count(tower.disks, 'disk')}, move {tower.played:,}"
            case Place.TOWERS if self.records.towers:
                disks, best = max(self.records.towers.items())
                return f"Best: {count(disks, 'disk')} in {count(best.moves, 'move')}"
            case Place.TOWERS:
                return f"Start with {count(tower.disks, 'disk')}"
            case Place.RACE:
                disks = self.settings.race_disks
                return f"Next: {self.records.next_rival(disks).title}, {disks} disks"
            case Place.RINGS if rings.played and not rings.solved:
                placed = len(filled_areas(rings.position))
                return f"Continue: {placed} of {len(rings.position)} placed"
            case Place.RINGS:
                found = len(self.records.found(len(empty_board(CLASSIC_RINGS))))
                return f"{found} of {different_solutions(CLASSIC_RINGS)} solutions found"
        return f"1 to {MOST_DISKS} disks"

    def _draw_strip(self, rect: FRect) -> None:
        canvas, y, monks = self.canvas, rect.centery, today(self.context.now // SECOND)
        left, right, gold = rect.left + 22, rect.right - 22, theme.ACCENT
        left += canvas.text("The legend", (left, y), 20, gold, Weight.BOLD) + 16
        right -= draw_key(canvas, KEYS[-1], (right, y + 1)) + 12
        right -= (
            canvas.text("Visit them →", (right, y), 19, gold, Weight.SEMIBOLD, Align.RIGHT) + 16
        )
        end = exact_duration(monks.seconds_left)
        text = f"The monks have made {monks.made:,} moves. The world ends in {end}."
        canvas.paragraphs([text], spanning(left, y - 14, right, y + 14), middle=True)


SCREEN = Menu

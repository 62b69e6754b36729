"""The menu's doors, each with its picture and its news."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.base.language import Phrase
from game.base.typeface import Weight
from game.parts.host import Host
from game.places import (
    AtLesson,
    AtRace,
    AtRings,
    AtTowers,
    AtWatch,
    Place,
)
from game.profile.profile import Profile
from game.screens.menu import cards
from game.ui import theme
from game.ui.actions import Action, Style
from game.ui.tree import (
    Column,
    Control,
    Drawing,
    Node,
    Pane,
    Row,
    Words,
)
from game.ui.widgets import key_words
from game.words.menu import (
    WATCH_NEWS,
    learn_news,
    race_news,
    rings_news,
    towers_news,
)

ROOM_FOR_TILES = 900, 600


class Door(Struct, frozen=True):
    name: Phrase
    key: str
    place: Place
    news: Callable[[Profile], str]


LEARN = Door(Phrase("Learn"), "L", AtLesson(), learn_news)
DOORS = (
    LEARN,
    Door(Phrase("Towers"), "1", AtTowers(), towers_news),
    Door(Phrase("Race"), "2", AtRace(), race_news),
    Door(Phrase("Rings"), "3", AtRings(), rings_news),
    Door(Phrase("Watch"), "4", AtWatch(), lambda _: WATCH_NEWS()),
)


def door_button(host: Host, door: Door, *, is_tile: bool) -> Node:
    canvas, profile = host.canvas, host.profile
    action = Action(door.name(), (door.key,), partial(host.open, door.place), door.name())
    picture = {
        AtLesson: Drawing(cards.learn_picture),
        AtTowers: Drawing(cards.towers_picture),
        AtRace: Drawing(cards.race_picture, (profile.race.race.rival,)),
        AtRings: Drawing(cards.rings_picture),
        AtWatch: Drawing(cards.watch_picture),
    }[type(door.place)]
    key = key_words(canvas, action)
    name = Row(
        [
            Words(
                door.name(),
                23 if canvas.is_small else 27,
                weight=Weight.BOLD,
                leading=1.15,
                grow=1,
            ),
            key if is_tile else None,
        ]
    )
    on_one_line = not is_tile and canvas.text_scale == 1
    news = Words(door.news(profile), 17, theme.MUTED, leading=1.2, fits=on_one_line)
    words = Column([name, news], 0, 0.5)
    if is_tile:
        content = Pane(Column([replace(picture, grow=1), words]), None, None, (20, 14))
    else:
        dots = Drawing(
            cards.lessons_picture, (tuple(profile.records.lessons_done),), width=210, height=62
        )
        has_dots = door is LEARN and canvas.is_wide and canvas.height >= ROOM_FOR_TILES[1]
        row = Row(
            [
                replace(picture, least=(0, 40), width=76 if canvas.is_small else 104),
                replace(words, grow=1),
                dots if has_dots else None,
                key,
            ],
            14,
        )
        content = Pane(
            row,
            None,
            None,
            (10, 3) if canvas.height < ROOM_FOR_TILES[1] or canvas.is_small else (20, 16),
        )
    return Control(action, Style.CARD, content=content, grow=1)

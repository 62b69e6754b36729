"""The menu: a door to each game, and what waits behind it."""

from collections.abc import Hashable
from functools import partial

from msgspec.structs import replace

from game import NAME
from game.base.language import Phrase, numeral, sentence, spoken_language
from game.base.typeface import Weight
from game.modes.climb.codes import code_of_the_day, is_high
from game.modes.events import Solved
from game.modes.results import ClimbRecord
from game.parts.actions import tell_how_to_keep, to_help, to_settings
from game.parts.effects import Confetti, Sounds
from game.parts.frame import MARGIN, SMALL_MARGIN, TALLEST_HEADER, gutter, more_button
from game.parts.host import Host, Screen
from game.places import (
    AtClimb,
    AtLegend,
    AtMenu,
    AtRecords,
    Place,
)
from game.screens.menu import cards
from game.screens.menu.doors import DOORS, LEARN, ROOM_FOR_TILES, door_button
from game.screens.menu.week import week
from game.ui import theme
from game.ui.actions import Action
from game.ui.keys import ARROWS, Key
from game.ui.scene import Guide
from game.ui.tree import (
    GAP,
    Announced,
    Bar,
    Beside,
    Column,
    Control,
    Drawing,
    Gap,
    Node,
    Pane,
    Row,
    Scroll,
    Words,
    Wrap,
    controls,
    heading,
)
from game.words.climb import HIGH_TEMPLE_OPENS, PITCH, height, temple_name
from game.words.figures import captioned
from game.words.instructions import MORE_HELP
from game.words.menu import (
    climb_label,
    todays_label,
)
from game.words.players import who_is_playing

BEST_SHOWN = 3


class MenuScreen(Screen):
    guide = Guide(
        NAME,
        (
            Phrase(
                "Towers is the Towers of Hanoi: move a stack of disks, never a larger onto a "
                "smaller. In Race you do it against a rival, and in the Climb against six, floor "
                "by floor."
            ),
            Phrase(
                "In Rings you place numbers so that every ring has the same sum. "
                "Its hints give reasons."
            ),
            Phrase(
                "Learn has twelve short lessons in both puzzles. "
                "Watch shows how recursion solves the towers, "
                "and its legend shows how long 64 disks take."
            ),
            MORE_HELP,
        ),
        ((Phrase("Arrows"), Phrase("Choose a game")),),
    )

    is_a_game = False

    def __init__(self, host: Host, last_place: Place | None) -> None:
        super().__init__(Sounds(host), Confetti(host))
        self._host = host
        self._news = HIGH_TEMPLE_OPENS() if host.profile.climb.has_news_of_high_temple else ""
        if self._news:
            host.profile.climb.note_high_temple_shown()
            self.announce([Solved()])
        tell_how_to_keep(host)
        for door in DOORS:
            if type(door.place) is type(last_place) and not host.canvas.by_touch:
                self.focused = door.key

    @property
    def place(self) -> AtMenu:
        return AtMenu()

    @property
    def pulse(self) -> Hashable:
        return self._host.today()

    # Actions

    def _climb_actions(self) -> list[Action]:
        host, profile, standing = self._host, self._host.profile, self._host.profile.climb.standing
        go_on = partial(host.open, AtClimb(high=None if standing.is_under_way else False))
        actions = [
            Action(climb_label(profile), ("C", "Space"), go_on, sentence("The Climb"), primary=True)
        ]
        is_up_high = standing.is_under_way and standing.is_high
        if is_up_high or profile.records.has_opened_high_temple:
            enter = partial(host.open, AtClimb(high=not is_up_high))
            actions.append(
                Action(
                    temple_name(high=not is_up_high), ("H",), enter, sentence("The other temple")
                )
            )
        label = todays_label(profile, code_of_the_day(host.today()))
        return [
            *actions,
            Action(
                label,
                ("T",),
                partial(host.open, AtClimb(today=True, own_pace=standing.own_pace)),
                sentence("Today's climb"),
            ),
        ]

    def _other_actions(self) -> list[Action]:
        host = self._host
        records = Action(
            sentence("Records"),
            ("R",),
            partial(host.open, AtRecords()),
            sentence("Your progress, and the top ten"),
        )
        leave = (
            [Action(sentence("Quit"), ("Q",), host.quit, sentence("Quit"))]
            if host.offers.can_quit
            else []
        )
        return [records, to_help(host), to_settings(host), *leave]

    def _player_button(self) -> Control:
        label = who_is_playing(self._host.profile.player.name)
        return Control(
            Action(label, ("P",), self._host.show_players, sentence("Choose who is playing"))
        )

    def _language_button(self) -> Control:
        def choose() -> None:
            from game.parts.settings import LanguageList

            self._host.show(LanguageList(self._host))

        name, about = spoken_language().name, sentence("Language")
        return Control(Action(name, ("G",), choose, about), spoken=captioned(about, name))

    def shortcuts(self) -> list[Action]:
        host = self._host
        actions = [
            Action(
                sentence("The legend"),
                ("5",),
                partial(host.open, AtLegend()),
                sentence("The legend"),
            )
        ]
        if host.profile.settings.fullscreen:
            actions.append(
                Action(
                    sentence("Window"),
                    ("Esc",),
                    host.toggle_fullscreen,
                    sentence("Leave full screen"),
                )
            )
        return actions

    def key(self, key: Key) -> bool:
        if key.name in ARROWS:
            names = [action.name for action in self._climb_actions()] + [door.key for door in DOORS]
            at = names.index(self.focused) if self.focused in names else 0
            self.focus(names[(at + ARROWS[key.name]) % len(names)])
        return key.name in ARROWS

    # The tree

    def tree(self) -> Node:
        canvas, others = self._host.canvas, controls(self._other_actions())
        gap = gutter(canvas)
        has_tiles = canvas.width >= ROOM_FOR_TILES[0] and canvas.height >= ROOM_FOR_TILES[1]
        if has_tiles:
            tiles = [door_button(self._host, door, is_tile=True) for door in DOORS[1:]]
            doors: list[Node] = [
                door_button(self._host, LEARN, is_tile=False),
                Row(tiles[:2], gap, grow=1.35),
                Row(tiles[2:], gap, grow=1.35),
            ]
        else:
            doors = [door_button(self._host, door, is_tile=False) for door in DOORS]
        both = Beside(
            [self._climb_card(), Column(doors, gap, grow=1.4 if has_tiles else 1)], 540, gap
        )
        title = heading(NAME, 32 if canvas.is_small else 56 if has_tiles else 40)
        player, language = self._player_button(), self._language_button()
        if canvas.is_small:
            header = Row(
                [
                    title,
                    Bar(
                        [Gap(grow=1), *([player, language, *others] if canvas.is_short else [])],
                        more_button(self._host),
                        () if canvas.is_short else tuple(others),
                        align=1,
                        grow=1,
                        height=TALLEST_HEADER,
                    ),
                ]
            )
            doors_below = (
                both
                if canvas.is_short
                else Column([Wrap([replace(player, grow=1), language]), replace(both, grow=1)], gap)
            )
            return Pane(
                Column([header, Scroll(doors_below, "menu", grow=1)], gap), None, None, SMALL_MARGIN
            )
        column = Column(
            [
                Wrap([replace(title, grow=1), Wrap([player, language])]),
                Scroll(both, "menu", grow=1),
                Bar(others, more_button(self._host)),
            ],
            gap,
        )
        pad = (
            max(MARGIN[0], 0.045 * canvas.width),
            max(MARGIN[1], (canvas.height - 1.3 * canvas.width) / 2),
        )
        return Pane(column, None, None, pad)

    def _climb_card(self) -> Node:
        canvas, profile = self._host.canvas, self._host.profile
        best = list(
            self._host.players.top_ten(
                high=False, own_pace=profile.climb.standing.own_pace
            ).values()
        )
        heights = [
            climb.floors_won
            for climb in profile.records.top_ten.values()
            if not is_high(climb.code)
        ]
        if (standing := profile.climb.to_go_on_with) and not standing.is_high:
            heights.append(standing.floors_won)
        is_tight = canvas.is_small or canvas.height < ROOM_FOR_TILES[1]
        temple = Drawing(
            cards.temple_picture, (max(heights, default=0),), grow=0.8 if is_tight else 1.1
        )
        about: list[Node] = [Words(PITCH(), 18, theme.MUTED)]
        if self._news:
            about = [Announced(Words(self._news, 22, theme.GOOD, Weight.BOLD))]
        elif canvas.is_small or (is_tight and profile.records.days):
            about = []
        elif best:
            about = [_best_climb(climb) for climb in best[:BEST_SHOWN]]
        column = Column(
            [
                heading(sentence("The Climb"), 32 if canvas.is_small else 42),
                *about,
                Gap(grow=1),
                *controls(self._climb_actions()),
                week(profile.records.days, self._host.today()),
            ],
            5 if is_tight else GAP,
            grow=1.25,
        )
        content = Row([temple if canvas.text_scale == 1 else None, column], gutter(canvas) + 4)
        return Pane(content, pad=(10, 8) if canvas.is_small else (20, 16), radius=20, grow=1)


def _best_climb(climb: ClimbRecord) -> Node:
    return Row(
        [
            Words(climb.initials, 19, weight=Weight.BOLD, leading=1, width=50),
            Words(height(climb.floors_won), 16, theme.MUTED, leading=1, grow=1),
            Words(numeral(climb.points), 19, weight=Weight.BOLD, leading=1),
        ]
    )

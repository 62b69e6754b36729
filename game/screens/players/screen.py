"""The players on this device, to choose, add, rename or remove one."""

from functools import partial

from game.base.errors import InputError, as_sentence
from game.base.language import Phrase, sentence
from game.base.typeface import Weight
from game.parts.actions import choose_files
from game.parts.dialog import ListDialog
from game.parts.effects import Sounds
from game.parts.frame import Frame, gutter
from game.parts.host import Host, Screen
from game.parts.message import Message
from game.parts.naming import NamePad
from game.places import Place
from game.profile.roster import Player
from game.ui import theme
from game.ui.actions import Action, Style
from game.ui.canvas import Align
from game.ui.keys import ARROWS, Key
from game.ui.scene import Guide
from game.ui.tree import Column, Control, Grid, Node, Pane, Row, Scroll, Words
from game.ui.widgets import HEIGHT, key_words
from game.words import players as words
from game.words.cards import Tone
from game.words.progress import lessons_done

NUMBER_KEYS = "123456789"


class PlayersScreen(Screen):
    """It stands in for a place until someone is chosen, or else it lies over the menu."""

    guide = Guide(
        Phrase("Players"),
        words.ABOUT_PLAYERS,
        ((Phrase("Arrows, 1 to 9"), Phrase("Choose a player")),),
    )
    is_a_game = False

    def __init__(self, host: Host, place: Place) -> None:
        self._host, self._players, self._place = host, host.players, place
        back = Action(sentence("Menu"), ("Esc",), host.dismiss, sentence("Go to the menu"))
        self.frame = Frame(host, back, has_back=not host.players.must_ask)
        super().__init__(self.frame, Sounds(host))
        if not host.canvas.by_touch:
            self.focused = host.players.slot

    @property
    def place(self) -> Place:
        return self._place

    @property
    def status(self) -> str:
        return sentence("Players")

    def key(self, key: Key) -> bool:
        slots = [player.slot for player in self._players.here]
        if key.name not in ARROWS or not slots:
            return False
        at = slots.index(self.focused) + ARROWS[key.name] if self.focused in slots else 0
        self.focus(slots[at % len(slots)])
        return True

    # Actions

    def _actions(self) -> list[Action]:
        add = Action(
            sentence("Add a player"),
            ("N",),
            self._add,
            sentence("Someone new"),
            self._lack_of_room(),
        )
        actions = [
            add._replace(primary=not self._players.here),
            choose_files(
                self._host, sentence("Open a file"), sentence("Bring a player from another device")
            ),
        ]
        if self._players.removed:
            about = sentence("A player who was removed")
            actions.append(
                Action(sentence("Bring back"), ("Z", "Ctrl+Z"), self._list_removed, about)
            )
        return actions

    def _lack_of_room(self) -> str:
        try:
            self._players.check_room()
        except InputError as error:
            return as_sentence(error)
        return ""

    def _add(self) -> None:
        self._host.show(
            NamePad(self._host, sentence("Your name"), self._players.add, self._host.play_as)
        )

    def _offer_changes(self, player: Player) -> None:
        rename, remove = partial(self._rename, player), partial(self._remove, player)
        actions = [
            Action(
                sentence("Rename"), ("R",), rename, sentence("Games and records stay as they are.")
            ),
            Action(
                sentence("Remove"),
                ("X",),
                remove,
                sentence("You can undo this, even later on."),
                deliberate=True,
            ),
        ]
        self._host.show(ListDialog(self._host, words.shown(player.name), actions))

    def _rename(self, player: Player) -> None:
        self._host.dismiss()
        rename = partial(self._players.rename, player.slot)
        self._host.show(NamePad(self._host, sentence("A new name"), rename, self._tell_done))

    def _tell_done(self, _: None) -> None:
        self._host.say(sentence("Done"))

    def _remove(self, player: Player) -> None:
        """This screen may not last, so it is the host who says so."""
        self._host.dismiss()
        self._players.remove(player.slot)
        self._host.notify(words.removed(player.name))

    def _list_removed(self) -> None:
        actions = [
            Action(
                words.shown(player.name),
                ("Enter",) if index == 0 else (),
                partial(self._bring_back, player),
                lessons_done(player.progress),
                self._lack_of_room(),
                id=player.slot,
            )
            for index, player in enumerate(self._players.removed)
        ]
        self._host.show(ListDialog(self._host, sentence("Bring back"), actions))

    def _bring_back(self, player: Player) -> None:
        self._host.dismiss()
        bring_back = partial(self._players.bring_back, player.slot)
        try:
            bring_back(player.name)
        except InputError:
            advice = words.name_is_taken(player.name)
            self._host.show(
                NamePad(self._host, sentence("A new name"), bring_back, self._tell_done, advice)
            )
        else:
            self.announce([Message(sentence("Done"), words.is_back(player.name), Tone.GOOD)])

    # The tree

    def tree(self) -> Node:
        gap, here = gutter(self._host.canvas), self._players.here
        cards = [self._card(player, NUMBER_KEYS[at : at + 1]) for at, player in enumerate(here)]
        listed: Node = Words(words.NOBODY_HERE(), 23, align=Align.CENTRE)
        if cards:
            listed = Grid(cards, 280, gap)
        everyone = Scroll(Column([listed], align=0.3), "players")
        title = words.WHO_IS_PLAYING() if self._players.must_ask else sentence("Players")
        return self.frame.around(title, self.frame.with_message(everyone), self._actions())

    def _card(self, player: Player, key: str) -> Node:
        canvas, name = self._host.canvas, words.shown(player.name)
        choose = Action(name, tuple(key), partial(self._host.play_as, player.slot), id=player.slot)
        about = [
            Words(name, 25, weight=Weight.BOLD, leading=1.15, fits=True),
            Words(lessons_done(player.progress), 17, theme.MUTED, leading=1.2),
        ]
        face = Row([Column(about, 0, 0.5, grow=1), key_words(canvas, choose)])
        content = Pane(face, None, None, (14, 5 if canvas.is_small else 14))
        is_playing = player.slot == self._players.slot and not self._players.must_ask
        change = Action(
            words.change(player.name),
            (),
            partial(self._offer_changes, player),
            id=f"change {player.slot}",
        )
        return Row(
            [
                Control(
                    choose, Style.CHOSEN if is_playing else Style.CARD, content=content, grow=1
                ),
                Control(change, sign="…", width=HEIGHT),
            ],
            6,
        )

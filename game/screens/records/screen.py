"""A player's own page of records, and the ways to hand it in."""

from functools import partial

from game.base.events import Event
from game.base.language import Phrase, sentence
from game.parts.actions import choose_files, document_kept, tell_how_to_keep, undo_file
from game.parts.effects import Sounds
from game.parts.frame import Frame, gutter
from game.parts.host import Host, Screen
from game.parts.message import Message
from game.parts.naming import NamePad
from game.places import AtRecords, RecordsPage
from game.profile.names import file_name
from game.screens.records import panels
from game.ui.actions import Action, two_way
from game.ui.scene import Guide
from game.ui.tree import Beside, Column, Node, Scroll
from game.words import progress as words
from game.words.cards import Tone
from game.words.players import NAME_FOR_FILE


class RecordsScreen(Screen):
    guide = Guide(Phrase("Records"), words.ABOUT_RECORDS)
    is_a_game = False

    def __init__(self, host: Host) -> None:
        self._host = host
        self._shows_scrambled = False
        self.frame = Frame(host)
        super().__init__(self.frame, Sounds(host))
        tell_how_to_keep(host)

    @property
    def place(self) -> AtRecords:
        return AtRecords()

    @property
    def status(self) -> str:
        return sentence("Records")

    def _actions(self) -> list[Action]:
        labels = sentence("Scrambled stars"), sentence("Classic stars")
        about_stars = sentence("Stars from classic or scrambled races")
        return [
            Action(
                sentence("Copy my progress"),
                ("C",),
                self._copy,
                sentence("One line, to hand in"),
                primary=True,
            ),
            Action(
                sentence("Save to a file"),
                ("F",),
                self._save_file,
                sentence("Keep a copy of everything"),
            ),
            choose_files(
                self._host, sentence("Open a file"), sentence("A save from another device")
            ),
            two_way(labels, "S", self._switch_stars, about_stars, is_on=self._shows_scrambled),
        ]

    def _other_pages(self) -> list[Action]:
        host = self._host
        top_ten = partial(host.open, AtRecords(RecordsPage.TOP_TEN))
        class_table = partial(host.open, AtRecords(RecordsPage.CLASS))
        return [
            Action(
                sentence("Top ten"), ("T",), top_ten, sentence("The best climbs on this device")
            ),
            Action(
                sentence("Class table"), ("K",), class_table, sentence("Every player's progress")
            ),
            *([undo_file(host)] if host.files.last_opening else []),
        ]

    def _copy(self) -> list[Event]:
        progress = self._host.players.current.progress
        self._host.clipboard.copy(words.progress_line(progress, self._host.today()))
        return [Message(sentence("Copied"), words.PROGRESS_COPIED(), Tone.GOOD)]

    def _save_file(self) -> list[Event]:
        host = self._host
        if name := host.profile.player.name:
            path = host.documents.keep(file_name(name), host.files.of_this_player())
            return [document_kept(host, path)]
        rename = partial(host.players.rename, host.players.slot)
        host.show(
            NamePad(
                host, sentence("Your name"), rename, lambda _: self.activate("F"), NAME_FOR_FILE()
            )
        )
        return []

    def _switch_stars(self) -> None:
        self._shows_scrambled = not self._shows_scrambled

    def tree(self) -> Node:
        records, gap = self._host.profile.records, gutter(self._host.canvas)
        progress = self._host.players.current.progress
        figures = [panels.figures_panel(progress), panels.rings_panel(records)]
        first = [panels.lessons_panel(progress), Beside(figures, 500, gap, grow=1.2)]
        second = [
            panels.races_panel(records, scrambled=self._shows_scrambled),
            panels.towers_panel(records),
        ]
        rows = Column([Beside(first, 1000, gap, grow=1), Beside(second, 740, gap, grow=1)], gap)
        body = self.frame.with_message(Scroll(rows, "records"))
        title = progress.name or sentence("Records")
        return self.frame.around(title, body, self._actions(), extras=self._other_pages())

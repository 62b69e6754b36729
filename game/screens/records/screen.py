"""All of the player's records, and clearing them for the next player."""

from functools import partial

from msgspec.structs import replace

from game.base.errors import InputError
from game.base.events import Event, Refused
from game.modes.results import ClimbRecord
from game.parts.actions import document_kept
from game.parts.effects import Sounds
from game.parts.frame import Frame, gutter
from game.parts.host import Host
from game.parts.message import Message
from game.parts.screen import Screen
from game.parts.top_ten import place_row, top_ten_panel
from game.places import AtRecords
from game.screens.records.old_climb import OldClimbDialog
from game.screens.records.panels import races_panel, rings_panel, towers_panel
from game.ui.actions import Action
from game.ui.scene import Guide
from game.ui.tree import Beside, Column, Control, Node, Scroll
from game.words.climb import temple_name
from game.words.saving import file_opened, file_refused, old_save_kept
from game.words.tone import Tone


class RecordsScreen(Screen):
    guide = Guide(
        "Records",
        (
            "A race that is won earns its stars against every slower rival too. Scrambled races "
            "have stars of their own. Your ghost is your fastest win with no help.",
            "Start afresh clears every record and game, for the next player. "
            "The old save is kept beside the new one.",
        ),
        (("1 to 9, 0", "Copy one of the top ten, or climb it again"),),
    )

    def __init__(self, host: Host) -> None:
        self._host = host
        self._shows_scrambled = False
        self._shows_high = host.profile.climb.standing.is_high
        self.frame = Frame(host)
        super().__init__(self.frame, Sounds(host))

    @property
    def place(self) -> AtRecords:
        return AtRecords()

    @property
    def status(self) -> str:
        return "Records"

    def _actions(self) -> list[Action]:
        other = "Classic stars" if self._shows_scrambled else "Scrambled stars"
        about = "Clear everything, for the next player"
        actions = [
            Action(other, ("S",), self._switch_stars, "Stars from classic or scrambled races"),
            Action("Start afresh", ("X",), self._start_afresh, about, deliberate=True),
        ]
        if self._host.saves.can_undo_afresh:
            about = "Bring back what was cleared"
            actions[-1] = Action(
                "Bring it all back", ("Z", "Ctrl+Z"), self._undo, about, deliberate=True
            )
        if choose_file := self._host.offers.choose_file:
            choose = partial(choose_file, self._open_file)
            actions[1:1] = [
                Action("Save to a file", ("F",), self._save_file, "Keep a copy of everything"),
                Action("Open a file", ("O",), choose, "Add what is in a saved file"),
            ]
        records = self._host.profile.records
        if self._shows_high or records.has_opened_high_temple or records.top_ten_of(high=True):
            temple, about = temple_name(high=not self._shows_high), "The other temple's top ten"
            actions.insert(0, Action(temple, ("T",), self._switch_temple, about))
        return actions

    def _show(self, climb: ClimbRecord) -> None:
        self._host.show(OldClimbDialog(self._host, climb))

    def _switch_temple(self) -> None:
        self._shows_high = not self._shows_high

    def _save_file(self) -> list[Event]:
        path = self._host.documents.keep("save.json", self._host.saves.as_file())
        return [document_kept(self._host, path)]

    def _open_file(self, data: bytes) -> None:
        try:
            has_news = self._host.saves.add_file(data)
        except InputError as error:
            self.announce([Refused(file_refused(str(error)))])
        else:
            self.announce([Message("Opened", file_opened(has_news=has_news), Tone.GOOD)])

    def _switch_stars(self) -> None:
        self._shows_scrambled = not self._shows_scrambled

    def _start_afresh(self) -> list[Event]:
        kept_as, self._shows_high = self._host.saves.start_afresh(), False
        return [Message("Cleared", old_save_kept(kept_as), Tone.GOOD)]

    def _undo(self) -> None:
        self._host.saves.undo_afresh()

    def tree(self) -> Node:
        records, gap = self._host.profile.records, gutter(self._host.canvas)
        rows: list[Node] = []
        for number, climb in enumerate(records.top_ten_of(high=self._shows_high).values(), 1):
            action = Action(f"Place {number}", (str(number % 10),), partial(self._show, climb))
            rows.append(Control(action, content=place_row(number, climb)))
        top_ten = top_ten_panel("High Temple: top ten" if self._shows_high else "Top ten", rows)
        small_panels = Beside([towers_panel(records), rings_panel(records)], 600, gap, grow=1)
        others = Column(
            [races_panel(records, scrambled=self._shows_scrambled), small_panels], gap, grow=2.1
        )
        panels = Scroll(Beside([replace(top_ten, grow=1), others], 740, gap), "records", grow=1)
        return self.frame.around(
            "Records", Column([panels, self.frame.bar()], gap), self._actions()
        )

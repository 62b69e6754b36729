"""The best climbs of all the players, and what can be done with one of them."""

from functools import partial

from msgspec.structs import replace

from game.base.language import Phrase, sentence
from game.modes.results import ClimbRecord
from game.parts.actions import to_records
from game.parts.dialog import ListDialog
from game.parts.effects import Sounds
from game.parts.frame import Frame, gutter
from game.parts.host import Host, Screen
from game.parts.top_ten import place_row, top_ten_panel
from game.places import AtClimb, AtRecords, RecordsPage
from game.ui.actions import Action
from game.ui.scene import Guide
from game.ui.tree import Beside, Control, Node, Scroll
from game.words import climb as words
from game.words import climb_result
from game.words.progress import ABOUT_TOP_TEN


class TopTenScreen(Screen):
    guide = Guide(
        Phrase("Top ten"),
        ABOUT_TOP_TEN,
        ((Phrase("1 to 9, 0"), Phrase("Copy one, or climb it again")),),
    )
    is_a_game = False

    def __init__(self, host: Host) -> None:
        self._host = host
        self._own_pace = host.profile.climb.standing.own_pace
        self.frame = Frame(host, to_records(host))
        super().__init__(self.frame, Sounds(host))

    @property
    def place(self) -> AtRecords:
        return AtRecords(RecordsPage.TOP_TEN)

    @property
    def status(self) -> str:
        return sentence("Top ten")

    def tree(self) -> Node:
        temples = [self._temple(high=False), self._temple(high=True)]
        body = Scroll(Beside(temples, 740, gutter(self._host.canvas)), "top ten")
        title, other = sentence("Top ten"), sentence("At your own pace")
        if self._own_pace:
            title, other = sentence("Top ten at your own pace"), sentence("Against the clock")
        return self.frame.around(
            title, body, [Action(other, ("O",), self._switch_pace, sentence("The other top ten"))]
        )

    def _switch_pace(self) -> None:
        self._own_pace = not self._own_pace

    def _temple(self, *, high: bool) -> Node:
        rows: list[Node] = []
        for number, (name, climb) in enumerate(
            self._host.players.top_ten(high=high, own_pace=self._own_pace).items(), 1
        ):
            keys = () if high else (str(number % 10),)
            action = Action(
                sentence("Place {number}", number=number), keys, partial(self._show, climb), id=name
            )
            rows.append(Control(action, content=place_row(number, climb)))
        return replace(top_ten_panel(words.temple_name(high=high), rows), grow=1)

    def _show(self, climb: ClimbRecord) -> None:
        self._host.show(OldClimbDialog(self._host, climb))


class OldClimbDialog(ListDialog):
    def __init__(self, host: Host, climb: ClimbRecord) -> None:
        self._climb = climb
        again = partial(host.open, AtClimb(climb.code, own_pace=climb.own_pace))
        actions = [
            Action(
                sentence("Same climb"),
                ("Enter", "R"),
                again,
                climb_result.about_repeat(climb),
                primary=True,
            ),
            Action(sentence("Copy result"), ("C",), self._copy, words.ABOUT_THE_LINE()),
        ]
        super().__init__(host, climb_result.climb_summary(climb), actions)

    def _copy(self) -> None:
        self.host.clipboard.copy(climb_result.result_line(self._climb))
        self.host.dismiss()
        self.host.notify(words.COPIED())

"""What can be done with one of the top ten."""

from functools import partial

from game.modes.results import ClimbRecord
from game.parts.dialog import ListDialog
from game.parts.host import Host
from game.places import AtClimb
from game.ui.actions import Action
from game.words import climb as words


class OldClimbDialog(ListDialog):
    def __init__(self, host: Host, climb: ClimbRecord) -> None:
        self._climb = climb
        again = partial(host.open, AtClimb(climb.code))
        actions = [
            Action("Same climb", ("Enter", "R"), again, words.about_repeat(climb), primary=True),
            Action("Copy result", ("C",), self._copy, words.ABOUT_THE_LINE),
        ]
        super().__init__(host, words.climb_summary(climb), actions)

    def _copy(self) -> None:
        self.host.clipboard.copy(words.result_line(self._climb))
        self.host.dismiss()
        self.host.notify(words.COPIED)

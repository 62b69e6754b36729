"""Choosing what to print: this puzzle, a worksheet or a picture."""

from collections.abc import Callable
from functools import partial

from game.base.errors import OutputError
from game.base.events import Event, Refused
from game.base.language import sentence
from game.modes.rings_game import RingsGame
from game.parts.dialog import ListDialog
from game.parts.host import Host
from game.screens.rings.printing import print_puzzle, save_picture
from game.screens.rings.worksheets import WorksheetDialog
from game.ui.actions import Action
from game.words.rings import PRINT_PICTURE, PRINT_PUZZLE, PRINT_WORKSHEET


class PrintDialog(ListDialog):
    def __init__(self, host: Host) -> None:
        pdf, png = partial(self._write, print_puzzle), partial(self._write, save_picture)
        actions = [
            Action(
                sentence("This puzzle"), ("Enter", "P", "Ctrl+P"), pdf, PRINT_PUZZLE(), primary=True
            ),
            Action(sentence("Worksheet"), ("W",), self._make_worksheet, PRINT_WORKSHEET()),
            Action(sentence("Picture"), ("I",), png, PRINT_PICTURE()),
        ]
        super().__init__(host, sentence("Print"), actions)

    def _write(self, write: Callable[[Host, RingsGame], list[Event]]) -> None:
        self.host.dismiss()
        try:
            self.host.screen.announce(write(self.host, self.host.profile.rings.game))
        except OutputError as error:
            self.host.screen.announce([Refused(str(error))])

    def _make_worksheet(self) -> None:
        self.host.dismiss()
        self.host.show(WorksheetDialog(self.host))

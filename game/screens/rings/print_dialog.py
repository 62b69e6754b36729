"""Choosing what to print: this puzzle, a worksheet or a picture."""

from collections.abc import Callable, Iterable
from functools import partial

from game.base.errors import OutputError
from game.base.events import Event, Refused
from game.modes.rings_game import RingsGame
from game.parts.dialog import Dialog
from game.parts.host import Host
from game.screens.rings.printing import print_puzzle, save_picture
from game.screens.rings.worksheets import WorksheetDialog
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Canvas
from game.ui.rect import Rect, spanning
from game.ui.widgets import HEIGHT
from game.words.rings import PRINT_PICTURE, PRINT_PUZZLE, PRINT_WORKSHEET

SIZE, BUTTON_WIDTH, PITCH = (720, 290), 220, HEIGHT + 14


class PrintDialog(Dialog):
    def __init__(self, host: Host, announce: Callable[[Iterable[Event]], None]) -> None:
        """`announce` belongs to the screen under it."""
        super().__init__(host, "Print", SIZE)
        self._tell_screen = announce

    def _offers(self) -> list[Button]:
        pdf, png = partial(self._write, print_puzzle), partial(self._write, save_picture)
        actions = [
            Action("This puzzle", ("Enter", "P", "Ctrl+P"), pdf, PRINT_PUZZLE, primary=True),
            Action("Worksheet", ("W",), self._make_worksheet, PRINT_WORKSHEET),
            Action("Picture", ("I",), png, PRINT_PICTURE),
        ]
        first = Rect(*self.body.top_left, BUTTON_WIDTH, HEIGHT)
        return [Button(action, first.moved(0, row * PITCH)) for row, action in enumerate(actions)]

    def buttons(self) -> list[Button]:
        return self._offers() + self.close_button()

    def _write(self, write: Callable[[Host, RingsGame], list[Event]]) -> None:
        self.host.dismiss()
        try:
            self._tell_screen(write(self.host, self.host.profile.rings.game))
        except OutputError as error:
            self._tell_screen([Refused(str(error))])

    def _make_worksheet(self) -> None:
        self.host.dismiss()
        self.host.show(WorksheetDialog(self.host))

    def draw_body(self, canvas: Canvas) -> None:
        for action, rect, *_ in self._offers():
            space = spanning(rect.right + 20, rect.top - 4, self.body.right, rect.bottom + 4)
            canvas.paragraphs([action.about], space, 19, theme.MUTED, middle=True)

"""Asking for a move's number, which can be typed or clicked."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.base.english import capital
from game.base.errors import InputError
from game.base.events import Refused
from game.base.numerals import MOST_DIGITS, parse_whole
from game.base.typeface import Weight
from game.parts.dialog import Dialog
from game.parts.host import Host
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Canvas, grid, spanning
from game.ui.widgets import GAP, HEIGHT

SIZE, FIELD_HEIGHT = (620, 396), 54


class Keypad(Dialog):
    def __init__(self, host: Host, last: int, go: Callable[[int], None]) -> None:
        super().__init__(host, "Go to move", SIZE)
        self._last, self._go = last, go
        self.typed = self.problem = ""

    def buttons(self) -> list[Button]:
        body = self.body
        pad = spanning(body.left, body.bottom - 3 * HEIGHT - 2 * GAP, *body.bottomright)
        cells = grid(pad, 6, 3, GAP)
        keys = [
            Button(Action(sign, (), partial(self._add, sign)), cell)
            for sign, cell in zip("12345^67890e", cells, strict=False)
        ]
        erase = Button(
            Action("Erase", ("Backspace",), self._erase, repeats=True), cells[12].union(cells[14])
        )
        go = Button(
            Action("Go", ("Enter",), self._submit, primary=True), cells[15].union(cells[17])
        )
        return [*keys, erase, go, *self.close_button()]

    def type(self, text: str) -> None:
        for sign in text:
            if sign.lower() in "0123456789,_ .e^*+-":
                self._add(sign)
                self.focused = None

    def _add(self, sign: str) -> None:
        if len(self.typed) < MOST_DIGITS:
            self.typed, self.problem = self.typed + sign, ""
        else:
            self._refuse("No move has a number that long.")

    def _erase(self) -> None:
        self.typed, self.problem = self.typed[:-1], ""

    def _submit(self) -> None:
        try:
            number = parse_whole(self.typed, "the move", 0, self._last)
        except InputError as error:
            self._refuse(f"{capital(str(error))}." if self.typed else "Type a number first.")
        else:
            self.host.dismiss()
            self._go(number)

    def _refuse(self, reason: str) -> None:
        self.problem = reason
        self.announce([Refused(reason)])

    def draw_body(self, canvas: Canvas) -> None:
        body = self.body
        field = FRect(body.topleft, (body.width, FIELD_HEIGHT))
        canvas.panel(field, theme.SKY_TOP, theme.BAD if self.problem else theme.ACCENT, 12)
        x = field.left + 16
        x += canvas.text(self.typed, (x, field.centery), 27, weight=Weight.SEMIBOLD)
        canvas.panel(FRect(x + 2, field.top + 13, 2, FIELD_HEIGHT - 26), theme.ACCENT, radius=0)
        advice = f"From 0 to {self._last:,}. Large numbers can be written like 1e6 or 2^20."
        space = FRect(body.left, field.bottom + 6, body.width, 68)
        colour = theme.BAD if self.problem else theme.MUTED
        canvas.paragraphs([self.problem or advice], space, 18, colour, middle=True)

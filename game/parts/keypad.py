"""Asking for a short text, which can be typed, clicked or pasted."""

import unicodedata
from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Generic, NamedTuple, TypeVar

from game.base.english import capital
from game.base.errors import InputError
from game.base.events import Refused
from game.base.typeface import Weight
from game.parts.actions import to_help
from game.parts.dialog import Dialog
from game.parts.host import Host
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Canvas
from game.ui.keys import LETTERS_AND_DIGITS
from game.ui.rect import Rect, grid, spanning
from game.ui.widgets import GAP, HEIGHT
from game.words.instructions import NOTHING_ENTERED
from game.words.machine import NOTHING_TO_PASTE

T = TypeVar("T")

FIELD_HEIGHT, ADVICE_HEIGHT = 54, 68


class Form(NamedTuple):
    heading: str
    advice: str
    verb: str  # on the button that sends it
    longest: int
    signs: str = LETTERS_AND_DIGITS  # those that have a button
    columns: int = 13


class Keypad(Dialog, Generic[T]):
    def __init__(
        self, host: Host, form: Form, read: Callable[[str], T], use: Callable[[T], None]
    ) -> None:
        """`read` raises InputError if the text will not do."""
        self._rows = ceil(len(form.signs) / form.columns) + 1
        size = max(620, 62 * form.columns), 234 + self._rows * (HEIGHT + GAP)
        super().__init__(host, form.heading, size)
        self._form, self._read, self._use = form, read, use
        self.typed = ""

    @property
    def takes_text(self) -> bool:
        return True

    def buttons(self) -> list[Button]:
        body, form = self.body, self._form
        pad = spanning(
            body.left, body.bottom + GAP - self._rows * (HEIGHT + GAP), *body.bottom_right
        )
        signs = [Action(sign, (), partial(self._add, sign)) for sign in form.signs]
        others = [
            Action("Erase", ("Backspace",), self._erase, repeats=True),
            Action("Paste", ("Ctrl+V",), self._paste),
            Action(form.verb, ("Enter",), self._submit, primary=True),
        ]
        last_row = grid(pad, 1, self._rows, GAP)[-1]
        return [
            *map(Button, signs, grid(pad, form.columns, self._rows, GAP)),
            *map(Button, others, grid(last_row, len(others), 1, GAP)),
            *self.close_button(),
        ]

    def shortcuts(self) -> list[Action]:
        return [to_help(self.host)]

    def type(self, text: str) -> None:
        self.focused = None
        self._add(_visible(text))

    def _paste(self) -> None:
        self.host.clipboard.paste(self._take_pasted)

    def _take_pasted(self, pasted: str) -> None:
        # A row from a spreadsheet has tabs between its cells.
        words = pasted.replace("\t", ",").split()
        if text := _visible(" ".join(words)).strip():
            self.typed = ""
            self._add(text)
        else:
            self._refuse(NOTHING_TO_PASTE)

    def _add(self, text: str) -> None:
        longest = self._form.longest
        if len(self.typed) + len(text) > longest:
            self._refuse(f"That is too long: there is room for {longest} characters.")
        else:
            self.typed += text
            self.refusal = ""

    def _erase(self) -> None:
        self.typed = self.typed[:-1]

    def _submit(self) -> None:
        try:
            value = self._read(self.typed)
        except InputError as error:
            if_empty = self.host.canvas.worded(NOTHING_ENTERED)
            self._refuse(f"{capital(str(error))}." if self.typed else if_empty)
        else:
            self.host.dismiss()
            self._use(value)

    def _refuse(self, reason: str) -> None:
        self.announce([Refused(reason)])

    def draw_body(self, canvas: Canvas) -> None:
        body = self.body
        field = body.with_height(FIELD_HEIGHT)
        canvas.panel(field, theme.SKY_TOP, theme.BAD if self.refusal else theme.ACCENT, 12)
        size = canvas.fitted(self.typed, field.width - 40, 27, Weight.SEMIBOLD)
        x = field.left + 16
        x += canvas.text(self.typed, (x, field.centre_y), size, weight=Weight.SEMIBOLD)
        canvas.panel(Rect(x + 2, field.top + 13, 2, FIELD_HEIGHT - 26), theme.ACCENT, radius=0)
        space = Rect(body.left, field.bottom + 6, body.width, ADVICE_HEIGHT)
        colour = theme.BAD if self.refusal else theme.MUTED
        canvas.paragraphs([self.refusal or self._form.advice], space, 18, colour, middle=True)


def _visible(text: str) -> str:
    """Without the marks that only change the look of another character, or have no look at all."""
    signs = unicodedata.normalize("NFC", text)
    return "".join(s for s in signs if s.isprintable() and unicodedata.category(s) != "Mn")

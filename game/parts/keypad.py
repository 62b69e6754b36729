"""Asking for a short text, which can be typed, clicked or pasted."""

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.base.errors import InputError, as_sentence
from game.base.events import Refused
from game.base.language import Phrase, sentence
from game.base.typeface import Weight
from game.parts.dialog import Dialog
from game.parts.host import Host
from game.ui import theme
from game.ui.actions import Action
from game.ui.keys import LETTERS_AND_DIGITS
from game.ui.tree import (
    GAP,
    Announced,
    Column,
    Control,
    Grid,
    Node,
    Pane,
    Scroll,
    Words,
    Wrap,
    controls,
)
from game.words.instructions import NOTHING_ENTERED
from game.words.machine import NOTHING_TO_PASTE

T = TypeVar("T")


class Form(NamedTuple):
    heading: Phrase | str
    advice: Phrase | str
    verb: Phrase | str  # on the button that sends it
    longest: int
    signs: str = LETTERS_AND_DIGITS  # those that have a button
    columns: int = 13


class Keypad(Dialog, Generic[T]):
    gives_advice = True

    def __init__(
        self, host: Host, form: Form, read: Callable[[str], T], use: Callable[[T], None]
    ) -> None:
        """`read` raises InputError if the text will not do."""
        super().__init__(host, str(form.heading), max(620, 62 * form.columns))
        self._form, self._read, self._use = form, read, use
        self.typed = ""

    @property
    def takes_text(self) -> bool:
        return True

    def body(self) -> Scroll:
        form, canvas = self._form, self.host.canvas
        signs = [
            Control(Action(sign, (), partial(self.press_sign, sign)), sign=sign)
            for sign in form.signs
        ]
        others = [
            Action(sentence("Erase"), ("Backspace",), self._erase, repeats=True),
            Action(sentence("Paste"), ("Ctrl+V",), self._paste),
            Action(str(form.verb), ("Enter",), self.submit, primary=True),
        ]
        cell = (
            44 if canvas.is_small else 0.75 * (self._width / form.columns - 4)
        ) / canvas.text_scale
        said = self.typed or sentence("Nothing is entered yet.")
        typed = Words(
            f"{self.typed}|", 27, weight=Weight.SEMIBOLD, leading=1.15, fits=True, spoken=said
        )
        field = Pane(
            Announced(typed),
            theme.SKY_TOP,
            theme.BAD if self.refusal else theme.ACCENT,
            (14, 7),
            12,
        )
        content = Column(
            [
                self.advice(str(form.advice)),
                self.other_keys(),
                Grid(signs, max(cell, 44 / canvas.text_scale), 4 if canvas.is_small else GAP),
            ]
        )
        return Scroll(content, self.refusal, head=field, foot=Wrap(controls(others, grow=1)))

    def other_keys(self) -> Node | None:
        return None

    def press_sign(self, sign: str) -> None:
        self._add(sign)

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
            self._refuse(NOTHING_TO_PASTE())

    def _add(self, text: str) -> None:
        longest = self._form.longest
        if len(self.typed) + len(text) > longest:
            self._refuse(
                sentence("That is too long: there is room for {most} characters.", most=longest)
            )
        else:
            self.typed += text
            self.refusal = ""

    def _erase(self) -> None:
        self.typed = self.typed[:-1]

    def submit(self) -> None:
        try:
            value = self._read(self.typed)
        except InputError as error:
            if_empty = self.host.canvas.worded(NOTHING_ENTERED)
            self._refuse(as_sentence(error) if self.typed else if_empty)
        else:
            self.host.dismiss()
            self._use(value)

    def _refuse(self, reason: str) -> None:
        self.announce([Refused(reason)])


def _visible(text: str) -> str:
    """Without the marks that only change the look of another character, or have no look at all."""
    signs = unicodedata.normalize("NFC", text)
    return "".join(s for s in signs if s.isprintable() and unicodedata.category(s) != "Mn")

"""Signing a climb that has ended."""

from collections.abc import Callable

from game.modes.climb.codes import MOST_INITIALS, parse_initials
from game.modes.climb.mode import ClimbMode
from game.modes.climb.standing import Standing
from game.parts.host import Host
from game.parts.keypad import Form, Keypad
from game.parts.top_ten import place_rows
from game.ui import theme
from game.ui.actions import Action, Button, Style
from game.ui.canvas import Canvas
from game.ui.keys import Key
from game.ui.part import Part
from game.ui.rect import Rect, grid
from game.ui.sound import Sound
from game.ui.widgets import fingertip

FORM = Form(
    "Your initials", "Up to three letters, to go with your score.", "Sign", 2 * MOST_INITIALS
)


class InitialsField(Part):
    """What it shows is always what is in the list."""

    def __init__(
        self, host: Host, mode: ClimbMode, standing: Standing, panel: Callable[[], Rect]
    ) -> None:
        self._host, self._mode, self._standing, self._panel = host, mode, standing, panel
        self._offered = standing.initials
        self.typed: str | None = None  # while letters are only text

    @property
    def is_listed(self) -> bool:
        return self._standing.id in self._mode.records.top_ten

    @property
    def _rect(self) -> Rect:
        top_ten = self._mode.records.top_ten_of(high=self._standing.is_high)
        place = list(top_ten).index(self._standing.id)
        row = place_rows(self._panel())[place]
        return Rect(row.left + 38, row.centre_y - 17, 92, 34)

    @property
    def action(self) -> Action:
        return Action("Initials", ("I",), self._ask, "Change your initials")

    def buttons(self) -> list[Button]:
        return [Button(self.action, fingertip(self._rect), Style.CUSTOM)] if self.is_listed else []

    def _ask(self) -> None:
        self.typed = None
        self._host.show(Keypad(self._host, FORM, parse_initials, self._sign))

    def _sign(self, initials: str) -> None:
        self._mode.sign(self._standing, initials)

    def type(self, text: str) -> None:
        if self.typed is None or text in " .-_":  # what people put between initials
            return
        fits = text.isascii() and text.isalnum() and len(self.typed + text) <= MOST_INITIALS
        self._host.play(Sound.LIFT if fits else Sound.REFUSE)
        if fits:
            self._set(self.typed + text.upper())

    def key(self, key: Key) -> bool:
        if self.typed is None or key.name not in ("Backspace", "Enter"):
            return False
        if key.name == "Backspace":
            self._set(self.typed[:-1])
        else:
            self._set(self.typed)
            self.typed = None
        return True

    def _set(self, typed: str) -> None:
        self.typed = typed
        self._sign(typed or self._offered)

    def draw(self, canvas: Canvas) -> None:
        initials = self._standing.initials.ljust(MOST_INITIALS)
        for index, cell in enumerate(grid(self._rect, MOST_INITIALS, 1, 3)):
            is_next = self.typed is not None and index == len(self.typed)
            canvas.panel(cell, theme.MOON, theme.INK if is_next else None, 6, line=2.5)
            canvas.label(initials[index], cell.centre, 22, theme.INK)

"""Signing a climb that has ended."""

from game.base.language import Phrase, sentence
from game.modes.climb.codes import MOST_INITIALS, parse_initials
from game.modes.climb.mode import ClimbMode
from game.modes.climb.standing import Standing
from game.parts.host import Host
from game.parts.keypad import Form, Keypad
from game.profile.names import initials_of
from game.ui import theme
from game.ui.actions import Action, Style
from game.ui.canvas import Canvas
from game.ui.keys import Key
from game.ui.part import Part
from game.ui.rect import Rect, grid
from game.ui.sound import Sound
from game.ui.tree import Control, Drawing, Node
from game.ui.widgets import HEIGHT
from game.words import spoken
from game.words.climb_result import ABOUT_INITIALS

FORM = Form(
    Phrase("Your initials"),
    Phrase("Up to three letters, to go with your score."),
    Phrase("Sign"),
    2 * MOST_INITIALS,
)


class InitialsField(Part):
    """What it shows is always what is in the list."""

    def __init__(self, host: Host, mode: ClimbMode, standing: Standing) -> None:
        self._host, self._mode, self._standing = host, mode, standing
        self._offered = standing.initials
        self.typed: str | None = None  # while letters are only text

    @property
    def is_listed(self) -> bool:
        return self._standing.id in self._host.players.top_ten(
            high=self._standing.is_high, own_pace=self._standing.own_pace
        )

    @property
    def action(self) -> Action:
        keys = ("I",) if self.typed is None else ()
        return Action(sentence("Initials"), keys, self._ask, sentence("Change your initials"))

    def _ask(self) -> None:
        self.typed = None
        self._host.show(Keypad(self._host, FORM, parse_initials, self._sign))

    def _sign(self, initials: str) -> None:
        self._mode.sign(self._standing, initials)

    def type(self, text: str) -> None:
        if self.typed is None or text in " .-_":  # what people put between initials
            return
        letters = initials_of(text)
        if letters and len(self.typed + letters) <= MOST_INITIALS:
            self._host.play(Sound.LIFT)
            self._set(self.typed + letters)
        else:
            self._host.play(Sound.REFUSE)
            self._host.notify(ABOUT_INITIALS())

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
        self._host.say(spoken.initials(self._standing.initials))

    def node(self) -> Node:
        initials, typed = self._standing.initials, self.typed
        cells = Drawing(_draw_initials, (initials, None if typed is None else len(typed)))
        said = spoken.initials(initials)
        return Control(self.action, Style.BARE, content=cells, spoken=said, width=92, height=HEIGHT)


def _draw_initials(canvas: Canvas, rect: Rect, initials: str, next_place: int | None) -> None:
    for index, cell in enumerate(grid(rect.grown(0, -12), MOST_INITIALS, 1, 3)):
        canvas.panel(cell, theme.MOON, theme.INK if index == next_place else None, 6, line=2.5)
        canvas.label(initials.ljust(MOST_INITIALS)[index], cell.centre, 22, theme.INK)

"""Choosing the next puzzle."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from game.base.events import Event
from game.parts.dialog import Dialog
from game.parts.host import Host
from game.rings.rules import CLASSIC_RINGS, DEALT_RINGS, Grade
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Align, Canvas, grid, spanning
from game.ui.widgets import HEIGHT

NEEDS = {
    Grade.EASY: "One ring at a time is enough.",
    Grade.MEDIUM: "Compare rings, or list what fits.",
    Grade.HARD: "Think about many rings at once.",
}
BUTTON_WIDTH, GAP = 236, 12


class _Offer(NamedTuple):
    action: Action
    about: str
    solved: str = ""


class Chooser(Dialog):
    def __init__(self, host: Host, announce: Callable[[Iterable[Event]], None]) -> None:
        """`announce` belongs to the screen under it."""
        mode = host.profile.rings

        def choosing(choice: Callable[[], list[Event]]) -> Callable[[], None]:
            def choose() -> None:
                host.dismiss()
                announce(choice())

            return choose

        rings = mode.game.rings
        dealt = max(rings, DEALT_RINGS[0])
        self._offers: list[_Offer] = []
        for key, grade in enumerate(Grade, 1):
            label = f"{grade.capitalize()}, {dealt} rings"
            deal = choosing(partial(mode.deal, dealt, grade))
            action = Action(label, (str(key),), deal, primary=grade is mode.grade)
            solved = f"{mode.records.tally(dealt, grade).solved:,} solved"
            self._offers.append(_Offer(action, NEEDS[grade], solved))
        classic = Action("The classic", ("C",), choosing(partial(mode.begin_empty, CLASSIC_RINGS)))
        self._offers.append(_Offer(classic, "Five empty rings, four solutions."))
        if rings != CLASSIC_RINGS:
            begin = choosing(partial(mode.begin_empty, rings))
            empty = Action(f"Empty, {rings} rings", ("E",), begin)
            self._offers.append(_Offer(empty, "No clues at all."))
        super().__init__(host, "New puzzle", (680, 96 + len(self._offers) * (HEIGHT + GAP)))

    def _choices(self) -> list[Button]:
        body = self.body
        column = spanning(*body.topleft, body.left + BUTTON_WIDTH, body.bottom)
        rows = zip(self._offers, grid(column, 1, len(self._offers), GAP), strict=True)
        return [Button(offer.action, rect) for offer, rect in rows]

    def buttons(self) -> list[Button]:
        return self._choices() + self.close_button()

    def draw_body(self, canvas: Canvas) -> None:
        for offer, button in zip(self._offers, self._choices(), strict=True):
            y = button.rect.centery
            canvas.text(offer.about, (button.rect.right + 18, y), 18)
            canvas.text(offer.solved, (self.body.right, y), 17, theme.MUTED, align=Align.RIGHT)

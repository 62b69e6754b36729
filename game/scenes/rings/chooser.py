"""Choosing the next puzzle."""

from collections.abc import Callable
from typing import NamedTuple

from game.rings.play import DEALT_RINGS, Grade
from game.rings.rules import CLASSIC_RINGS
from game.scenes.shared.context import Context
from game.scenes.shared.dialog import Dialog
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Align, grid, spanning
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
    heading = "New puzzle"

    def __init__(
        self,
        context: Context,
        rings: int,
        deal: Callable[[int, Grade], None],
        begin_empty: Callable[[int], None],
    ) -> None:
        super().__init__(context)
        records, usual = context.progress.records, context.progress.settings.grade
        dealt = max(rings, DEALT_RINGS[0])
        self._offers: list[_Offer] = []
        for key, grade in enumerate(Grade, 1):
            label, run = f"{grade.capitalize()}, {dealt} rings", self._then(deal, dealt, grade)
            action = Action(label, (str(key),), run, primary=grade is usual)
            self._offers.append(
                _Offer(action, NEEDS[grade], f"{records.solved(dealt, grade)} solved")
            )
        classic = Action("The classic", ("C",), self._then(begin_empty, CLASSIC_RINGS))
        self._offers.append(_Offer(classic, "Five empty rings, four solutions."))
        if rings != CLASSIC_RINGS:
            empty = Action(f"Empty, {rings} rings", ("E",), self._then(begin_empty, rings))
            self._offers.append(_Offer(empty, "No clues at all."))
        self.size = (680, 96 + len(self._offers) * (HEIGHT + GAP))

    def _then(self, choice: Callable[..., None], *details: object) -> Callable[[], None]:
        def choose() -> None:
            self.context.host.dismiss()
            choice(*details)

        return choose

    def buttons(self) -> list[Button]:
        body = self.body
        column = spanning(*body.topleft, body.left + BUTTON_WIDTH, body.bottom)
        rows = zip(self._offers, grid(column, 1, len(self._offers), GAP), strict=True)
        return [Button(offer.action, rect) for offer, rect in rows] + self.close_button()

    def draw_body(self) -> None:
        for (_, about, solved), (_, rect, *_) in zip(self._offers, self.buttons(), strict=False):
            self.canvas.text(about, (rect.right + 18, rect.centery), 18)
            self.canvas.text(
                solved, (self.body.right, rect.centery), 17, theme.MUTED, align=Align.RIGHT
            )

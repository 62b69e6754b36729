"""The rules and the keys of a screen."""

from collections.abc import Sequence

from game.scenes.shared.context import Context
from game.scenes.shared.dialog import Dialog
from game.typeface import Weight
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Align, spanning
from game.ui.widgets import HEIGHT, row

KEYS_WIDTH = 104


class Help(Dialog):
    size = (1010, 630)

    def __init__(
        self, context: Context, heading: str, rules: Sequence[str], keys: Sequence[tuple[str, str]]
    ) -> None:
        super().__init__(context)
        self.heading, self._rules = heading, rules
        self._keys = [*keys, ("Tab, Enter", "Go to the next button, and press it")]

    def buttons(self) -> list[Button]:
        state = "on" if self.context.progress.settings.reduce_motion else "off"
        switches = [
            Action(f"Reduce motion: {state}", ("R",), self._switch_motion),
            self.context.sound_switch(),
            self.context.fullscreen_switch(),
        ]
        space = self.body.move(0, self.body.height - HEIGHT)
        return row(self.canvas, switches, space, Align.LEFT) + self.close_button("F1")

    def _switch_motion(self) -> None:
        settings = self.context.progress.settings
        settings.reduce_motion = not settings.reduce_motion

    def draw_body(self) -> None:
        canvas, body = self.canvas, self.body
        middle, bottom = body.left + 0.47 * body.width, body.bottom - HEIGHT - 14
        canvas.paragraphs(self._rules, spanning(body.left, body.top, middle - 24, bottom))
        line = min(30, (bottom - body.top) / len(self._keys))
        for index, (key, about) in enumerate(self._keys):
            y, x = body.top + (index + 0.5) * line, middle + KEYS_WIDTH
            canvas.text(key, (x, y), 17, theme.ACCENT, Weight.SEMIBOLD, Align.RIGHT)
            canvas.text(about, (x + 16, y), canvas.fitted(about, body.right - x - 16, 17))

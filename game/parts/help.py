"""The rules and the keys of a screen."""

from game import COMMAND
from game.base.typeface import Weight
from game.parts.actions import fullscreen_switch, sound_switch
from game.parts.dialog import Dialog
from game.parts.host import Host
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.assets import LICENCES
from game.ui.canvas import Align, Canvas
from game.ui.rect import spanning
from game.ui.scene import Scene
from game.ui.widgets import HEIGHT, row

SIZE, KEYS_WIDTH = (1010, 630), 104


class Help(Dialog):
    def __init__(self, host: Host, screen: Scene) -> None:
        super().__init__(host, f"{screen.guide.heading}: help", SIZE)
        self._has_licences = LICENCES.is_file()
        self._rules = screen.guide.rules
        keys = dict(screen.guide.keys)
        for action in [button.action for button in screen.buttons()] + screen.shortcuts():
            if action.keys and action.about:
                keys[action.name] = action.about
        self._keys = [*keys.items(), ("Tab, Enter", "Go to the next button, and press it")]

    def buttons(self) -> list[Button]:
        host = self.host
        state = "on" if host.profile.settings.reduce_motion else "off"
        motion_switch = Action(f"Reduce motion: {state}", ("R",), self._switch_motion)
        switches = [motion_switch, sound_switch(host), fullscreen_switch(host)]
        if self._has_licences:
            switches.append(Action("Licences", ("L",), self._show_licences, deliberate=True))
        space = self.body.moved(0, self.body.height - HEIGHT)
        return row(host.canvas, switches, space, Align.LEFT) + self.close_button("F1")

    def _switch_motion(self) -> None:
        settings = self.host.profile.settings
        settings.reduce_motion = not settings.reduce_motion

    def _show_licences(self) -> None:
        documents = self.host.documents
        documents.show(documents.keep(f"{COMMAND}-licences.txt", LICENCES.read_bytes()))

    def draw_body(self, canvas: Canvas) -> None:
        body = self.body
        middle, bottom = body.left + 0.47 * body.width, body.bottom - HEIGHT - 14
        canvas.paragraphs(self._rules, spanning(body.left, body.top, middle - 24, bottom))
        line = min(30, (bottom - body.top) / len(self._keys))
        for index, (key, about) in enumerate(self._keys):
            y, x = body.top + (index + 0.5) * line, middle + KEYS_WIDTH
            canvas.text(key, (x, y), 17, theme.ACCENT, Weight.SEMIBOLD, Align.RIGHT)
            canvas.text(about, (x + 16, y), canvas.fitted(about, body.right - x - 16, 17))
        self.draw_refusal(canvas)

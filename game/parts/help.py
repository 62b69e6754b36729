"""The rules and the keys of a screen."""

from game import COMMAND
from game.base.typeface import Weight
from game.parts.actions import fullscreen_switch, sound_switch
from game.parts.dialog import Dialog
from game.parts.host import Host
from game.ui import theme
from game.ui.actions import Action, Button, Style
from game.ui.assets import LICENCES
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect, spanning
from game.ui.scene import Scene
from game.ui.widgets import GAP, HEIGHT, rows

SIZE, UPRIGHT_HEIGHT, KEYS_WIDTH, LABELS_WIDTH = (1010, 630), 1000, 104, 140


class Help(Dialog):
    def __init__(self, host: Host, screen: Scene) -> None:
        super().__init__(host, f"{screen.guide.heading}: help", SIZE)
        self._has_licences = LICENCES.is_file()
        self._rules = [host.canvas.worded(rule) for rule in screen.guide.rules]
        if host.canvas.by_touch:
            actions = [button.action for button in screen.buttons() if button.style is Style.PLAIN]
            self._controls = {a.label: a.about for a in actions if a.about not in ("", a.label)}
            return
        self._controls = dict(screen.guide.keys)
        for action in [button.action for button in screen.buttons()] + screen.shortcuts():
            if action.keys and action.about:
                self._controls[action.name] = action.about
        self._controls["Tab, Enter"] = "Go to the next button, and press it"

    @property
    def card(self) -> Rect:
        card = super().card
        return card.grown(0, UPRIGHT_HEIGHT - card.height) if self.host.canvas.is_upright else card

    @property
    def message(self) -> str:
        return self.refusal or " ".join(self._rules)

    def buttons(self) -> list[Button]:
        host = self.host
        state = "on" if host.reduces_motion else "off"
        motion_switch = Action(f"Reduce motion: {state}", ("R",), self._switch_motion)
        clocks = "hidden" if host.profile.settings.hides_clocks else "shown"
        clock_switch = Action(f"Clocks: {clocks}", ("C",), self._switch_clocks)
        switches = [motion_switch, clock_switch, sound_switch(host), fullscreen_switch(host)]
        if self._has_licences:
            switches.append(Action("Licences", ("L",), self._show_licences, deliberate=True))
        space = self.body.moved(0, self.body.height - self._switches_height)
        return rows(host.canvas, switches, space, Align.LEFT) + self.close_button("F1")

    @property
    def _switches_height(self) -> float:
        return 2 * HEIGHT + GAP if self.host.canvas.is_upright else HEIGHT

    def _switch_clocks(self) -> None:
        settings = self.host.profile.settings
        settings.hides_clocks = not settings.hides_clocks

    def _switch_motion(self) -> None:
        settings = self.host.profile.settings
        settings.keeps_motion = self.host.reduces_motion
        settings.reduce_motion = not settings.keeps_motion

    def _show_licences(self) -> None:
        documents = self.host.documents
        documents.show(documents.keep(f"{COMMAND}-licences.txt", LICENCES.read_bytes()))

    def draw_body(self, canvas: Canvas) -> None:
        body = self.body
        body = body.with_height(body.height - self._switches_height - 14)
        if canvas.is_upright:
            end = canvas.paragraphs(self._rules, body.with_height(0.45 * body.height), 21)
            controls = spanning(body.left, end, *body.bottom_right)
        else:
            middle = body.left + 0.47 * body.width
            canvas.paragraphs(self._rules, body.with_width(0.47 * body.width - 24))
            controls = spanning(middle, body.top, *body.bottom_right)
        line = min(30, controls.height / max(1, len(self._controls)))
        x = controls.left + (LABELS_WIDTH if canvas.by_touch else KEYS_WIDTH)
        for index, (name, about) in enumerate(self._controls.items()):
            y = controls.top + (index + 0.5) * line
            canvas.text(name, (x, y), 17, theme.ACCENT, Weight.SEMIBOLD, Align.RIGHT)
            canvas.text(about, (x + 16, y), canvas.fitted(about, body.right - x - 16, 17))
        self.draw_refusal(canvas)

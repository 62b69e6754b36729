"""The rules and the keys of a screen."""

from game import COMMAND
from game.base.language import sentence
from game.base.typeface import Weight
from game.parts.actions import sound_switch
from game.parts.dialog import Dialog
from game.parts.host import Host
from game.ui import theme
from game.ui.actions import Action
from game.ui.assets import LICENCES
from game.ui.canvas import Align
from game.ui.keys import key_name
from game.ui.scene import Scene
from game.ui.tree import Beside, Column, Control, Row, Scroll, Words


class Help(Dialog):
    def __init__(self, host: Host, screen: Scene) -> None:
        super().__init__(host, sentence("{screen}: help", screen=screen.guide.heading), 1010, "F1")
        self._has_licences = LICENCES.is_file()
        self._rules = [host.canvas.worded(rule) for rule in screen.guide.rules]
        if host.canvas.by_touch:
            actions = screen.actions()
            self._controls = {a.label: a.about for a in actions if a.about not in ("", a.label)}
            return
        self._controls = {key_name(str(keys)): about() for keys, about in screen.guide.keys}
        for action in screen.actions() + screen.shortcuts() + [sound_switch(host)]:
            if action.keys and action.about:
                self._controls[key_name(action.keys[0])] = action.about
        self._controls[f"{key_name('Tab')}, {key_name('Enter')}"] = sentence(
            "Go to the next button, and press it"
        )

    def body(self) -> Scroll:
        rules = Column([Words(rule) for rule in self._rules], 10, grow=1)
        width = min(120 * self.host.canvas.text_scale, self.host.canvas.width / 3)
        rows = [
            Row(
                [
                    Words(name, 17, theme.ACCENT, Weight.SEMIBOLD, Align.RIGHT, 1.2, width=width),
                    Words(about, 17, leading=1.2, grow=1),
                ],
                14,
            )
            for name, about in self._controls.items()
        ]
        licences = Action(sentence("Licences"), ("L",), self._show_licences, deliberate=True)
        content = [
            Beside([rules, Column(rows, 6, grow=1.1)], 700, 24),
            Row([Control(licences)]) if self._has_licences else None,
        ]
        return Scroll(Column(content, 14), "help")

    def _show_licences(self) -> None:
        documents = self.host.documents
        documents.show(documents.keep(f"{COMMAND}-licences.txt", LICENCES.read_bytes()))

"""Sound, motion, clocks, the size of text, reading aloud, and the language."""

from functools import partial

from game.base.language import sentence, spoken_language
from game.parts.actions import fullscreen_switch, sound_switch
from game.parts.dialog import Dialog, ListDialog, described
from game.parts.host import Host
from game.profile.profile import TEXT_SIZES
from game.ui import theme
from game.ui.actions import Action, Style
from game.ui.languages import language_codes, language_for
from game.ui.tree import Column, Control, Grid, Scroll, Words


class SettingsDialog(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host, sentence("Settings"), 720, "F2")
        self._settings = host.profile.settings

    def body(self) -> Scroll:
        host, settings = self.host, self._settings
        motion = (
            sentence("Reduce motion: on") if host.reduces_motion else sentence("Reduce motion: off")
        )
        clocks = sentence("Clocks: hidden") if settings.hides_clocks else sentence("Clocks: shown")
        aloud = sentence("Read aloud: on") if settings.reads_aloud else sentence("Read aloud: off")
        actions = [
            sound_switch(host),
            Action(motion, ("R",), self._switch_motion, sentence("No flights, shakes or confetti")),
            Action(clocks, ("C",), self._switch_clocks, sentence("In Towers and Rings")),
            Action(
                aloud, ("A",), self._switch_reading, sentence("Each card of a coach or a lesson")
            )
            if host.has_voice
            else None,
            fullscreen_switch(host),
        ]
        rows = [described(Control(action), action.about) for action in actions if action]
        sizes = Grid([self._size_button(size) for size in TEXT_SIZES], 70, 6)
        caption = Words(sentence("Text size"), 19, theme.MUTED)
        return Scroll(Column([caption, sizes, *rows], 12), "settings")

    def _size_button(self, size: int) -> Control:
        """Each size has its own, for a press moves everything, and must not need a second."""

        def choose() -> None:
            self._settings.text_size = size

        action = Action(sentence("{size}%", size=size), (), choose)
        style = Style.CHOSEN if size == self._settings.text_size else Style.PLAIN
        return Control(action, style, spoken=sentence("Text size: {size}%", size=size))

    def _switch_clocks(self) -> None:
        self._settings.hides_clocks = not self._settings.hides_clocks

    def _switch_reading(self) -> None:
        self._settings.reads_aloud = not self._settings.reads_aloud

    def _switch_motion(self) -> None:
        self._settings.keeps_motion = self.host.reduces_motion
        self._settings.reduce_motion = not self._settings.keeps_motion


class LanguageList(ListDialog):
    def __init__(self, host: Host) -> None:
        actions = [
            Action(
                language_for(code).name,
                tuple("123456789"[at : at + 1]),
                partial(host.choose_language, code),
                id=code,
            )
            for at, code in enumerate(language_codes())
        ]
        caveat = sentence(
            "Spanish, French and Ukrainian were translated by an AI model. No native speaker has "
            "checked them."
        )
        super().__init__(
            host, sentence("Language"), actions, caveat, chosen=[spoken_language().code]
        )

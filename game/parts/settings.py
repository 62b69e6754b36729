"""Sound, motion, clocks, the size of text, reading aloud, and the language."""

from functools import partial

from game.base.language import sentence, spoken_language
from game.parts.actions import fullscreen_switch, sound_switch
from game.parts.dialog import Dialog, ListDialog, described
from game.parts.host import Host
from game.profile.profile import TEXT_SIZES
from game.ui.actions import Action
from game.ui.languages import language_codes, language_for
from game.ui.tree import Column, Control, Scroll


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
        size = sentence("Text size: {size}%", size=settings.text_size)
        actions = [
            Action(size, ("T",), self._enlarge, sentence("100%, 150% or 200%")),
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
        return Scroll(Column(rows, 12), "settings", head=self.advice() if self.refusal else None)

    def _enlarge(self) -> None:
        following = (TEXT_SIZES.index(self._settings.text_size) + 1) % len(TEXT_SIZES)
        self._settings.text_size = TEXT_SIZES[following]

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

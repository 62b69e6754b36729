"""Choosing a language. Each is shown by its own name."""

from functools import partial

from game.base.language import sentence
from game.parts.dialog import ListDialog
from game.parts.host import Host
from game.ui.actions import Action
from game.ui.languages import language_codes, language_for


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
        super().__init__(host, sentence("Language"), actions, caveat)

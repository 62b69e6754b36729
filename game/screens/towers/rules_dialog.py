"""Choosing a house rule for Towers."""

from collections.abc import Callable, Iterable
from functools import partial

from game.base.events import Event
from game.base.language import sentence
from game.hanoi.house import HouseRule
from game.parts.dialog import ListDialog
from game.parts.host import Host
from game.ui.actions import Action
from game.words.house import NO_RULE, RULES


class RulesDialog(ListDialog):
    def __init__(self, host: Host, announce: Callable[[Iterable[Event]], None]) -> None:
        """`announce` belongs to the screen under it."""
        self._tell_screen = announce
        actions = [
            Action(sentence("No house rule"), ("0",), partial(self._choose, None), NO_RULE())
        ]
        for number, (rule, (name, _, about)) in enumerate(RULES.items(), 1):
            actions.append(Action(name(), (str(number),), partial(self._choose, rule), about()))
        super().__init__(host, sentence("House rules"), actions)

    def _choose(self, rule: HouseRule | None) -> None:
        self.host.dismiss()
        self._tell_screen(self.host.profile.towers.choose_rule(rule))

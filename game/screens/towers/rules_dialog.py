"""Choosing a house rule for Towers."""

from functools import partial

from game.base.language import sentence
from game.hanoi.house import HouseRule
from game.parts.dialog import ListDialog
from game.parts.host import Host
from game.ui.actions import Action
from game.words.house import NO_RULE, RULES


class RulesDialog(ListDialog):
    def __init__(self, host: Host) -> None:
        actions = [
            Action(sentence("No house rule"), ("0",), partial(self._choose, None), NO_RULE())
        ]
        for number, (rule, words) in enumerate(RULES.items(), 1):
            choose = partial(self._choose, rule)
            actions.append(Action(words.name(), (str(number),), choose, words.about()))
        in_force = host.profile.towers.game.rules.house_rules
        keys = [str(number) for number, rule in enumerate(RULES, 1) if rule in in_force]
        super().__init__(host, sentence("House rules"), actions, chosen=keys or ["0"])

    def _choose(self, rule: HouseRule | None) -> None:
        self.host.dismiss()
        self.host.screen.announce(self.host.profile.towers.choose_rule(rule))

"""Asking for a player's name."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.base.language import Phrase, sentence
from game.parts.host import Host
from game.parts.keypad import Form, Keypad
from game.profile.names import is_same_name
from game.profile.version_4 import LONGEST_NAME
from game.ui.actions import Action
from game.ui.tree import Node, Wrap, controls
from game.words import players as words

T = TypeVar("T")


class NamePad(Keypad[T]):
    takes_words = True

    def __init__(
        self,
        host: Host,
        heading: str,
        take: Callable[[str], T],
        then: Callable[[T], None],
        advice: Phrase | str = words.NAME_ADVICE,
    ) -> None:
        """`take` puts the name to use, or raises InputError. `then` is given what it returns."""
        super().__init__(
            host, Form(heading, advice, sentence("OK"), LONGEST_NAME, words.alphabet()), take, then
        )
        taken = [player.name for player in host.players.here]
        free = [
            name
            for name in map(str, words.NICKNAMES)
            if not any(is_same_name(name, t) for t in taken)
        ]
        self._suggestion = host.profile.rng.choice(free) if free else None

    def other_keys(self) -> Node:
        actions = [Action(sentence("Add a space"), (), partial(self.type, " "))]
        if self._suggestion:
            label = words.use_nickname(self._suggestion)
            actions.insert(0, Action(label, (), partial(self._use_nickname, self._suggestion)))
        return Wrap(controls(actions))

    def _use_nickname(self, nickname: str) -> None:
        self.typed = nickname
        self.submit()

    def press_sign(self, sign: str) -> None:
        """These keys have no Shift, so each word begins with a capital."""
        super().press_sign(sign.lower() if self.typed[-1:].strip() else sign)

"""What a player can do. One record feeds the button, its key and the help screen."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from game.base.events import Event
from game.ui.rect import Rect


class Action(NamedTuple):
    label: str
    keys: tuple[str, ...]  # the first is the one that is shown
    run: Callable[[], Iterable[Event] | None]  # its scene announces any events
    about: str = ""  # for the help screen
    refusal: str = ""  # why it cannot be done now
    cost: str = ""  # what pressing it gives up, in small print on the button
    primary: bool = False  # the next thing to do: gold, and Enter does it
    repeats: bool = False  # while its key is held
    deliberate: bool = False  # the second half of a double click does not do it
    id: str = ""  # for one that has neither a key nor a label of its own to go by
    other_forms: tuple["Action", ...] = ()  # its button is wide enough for each of them

    @property
    def name(self) -> str:
        """What stays the same when the label changes, so that the focus can stay too."""
        return self.id or (self.keys[0] if self.keys else self.label)

    def keeping_room(self, *labels: str) -> "Action":
        """For each label that it may come to have, so that no button slides."""
        forms = [Action(label, self.keys, self.run) for label in labels]
        return self._replace(other_forms=tuple(forms))

    def costing(self, cost: str, *, is_due: bool) -> "Action":
        """It keeps room for the cost even while none is due."""
        forms = self.other_forms or self.keeping_room(self.label).other_forms
        with_cost = tuple(form._replace(cost=cost) for form in forms)
        return self._replace(cost=cost if is_due else "", other_forms=with_cost)

    def __eq__(self, other: object) -> bool:
        """Each tree has new functions to run, which make no difference to its layout."""
        return isinstance(other, Action) and self[:2] == other[:2] and self[3:] == other[3:]

    def __hash__(self) -> int:
        return hash(self.label)


class Style(Enum):
    PLAIN = auto()
    TOKEN = auto()  # a number to answer with
    CHOICE = auto()  # a longer answer
    CARD = auto()
    CHOSEN = auto()  # one card of several
    BARE = auto()  # it shows only while it is pointed at


class Button(Struct, frozen=True):
    action: Action
    rect: Rect
    scrolls_in: Rect | None = None
    is_round: bool = False
    is_chosen: bool = False  # of several

    @property
    def shown(self) -> Rect:
        return self.rect.between(self.scrolls_in) if self.scrolls_in else self.rect


def two_way(
    labels: tuple[str, str],
    key: str,
    run: Callable[[], Iterable[Event] | None],
    about: str,
    *,
    is_on: bool,
) -> Action:
    """A switch. It has the second label while it is on, and keeps room for both."""
    while_off, while_on = labels
    return Action(while_on if is_on else while_off, (key,), run, about).keeping_room(*labels)


def unless(possible: object, reason: str) -> str:
    """A refusal, or none."""
    return "" if possible else reason

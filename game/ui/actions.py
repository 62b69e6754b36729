"""What a player can do. One record feeds the button, its key and the help screen."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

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

    @property
    def name(self) -> str:
        """What stays the same when the label changes, so that the focus can stay too."""
        return self.keys[0] if self.keys else self.label


class Stepper(NamedTuple):
    """A value between a minus and a plus."""

    label: str
    less: Action
    more: Action
    width: float


class Style(Enum):
    PLAIN = auto()
    LESS = auto()  # the left end of a stepper, which draws its body too
    MORE = auto()
    TOKEN = auto()  # a number to answer with
    CHOICE = auto()  # a longer answer
    CUSTOM = auto()  # its scene draws it


class Button(NamedTuple):
    action: Action
    rect: Rect
    style: Style = Style.PLAIN
    stepper: Stepper | None = None


def unless(possible: object, reason: str) -> str:
    """A refusal, or none."""
    return "" if possible else reason

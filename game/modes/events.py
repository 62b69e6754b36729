"""What can happen in a game."""

from game.base.events import Event, Refused
from game.hanoi.rules import Move, Position
from game.rings.rules import Turn


class Replaced(Event):
    """The board is now another one, and no move led there."""


class Solved(Event):
    """The player has won."""


class HintGiven(Event): ...


class Answered(Event):
    """The player has replied to a coach's question."""

    is_right: bool


# Towers


class DiskMoved(Event):
    """By the player's hand."""

    move: Move


class DiskRefused(Refused): ...


class MoveTakenBack(Event):
    """It was allowed by the rules, but a lesson does not let it stand."""


class DiskCarried(Event):
    """By the solver, or by Undo or Redo."""

    disk: int
    before: Position
    interval: int | None = None  # ticks until the solver's next move


class Stepped(Event):
    """A step of the recursion that moves no disk."""


class PlaybackEnded(Event): ...


# Races


class CountedDown(Event):
    seconds_left: int


class RivalMoved(Event): ...


class RaceLost(Event): ...


# Rings


class NumbersMoved(Event):
    turn: Turn


class PageTurned(Event):
    """A hint has gone on, gone back or closed."""


class ClueRefused(Refused):
    clue: int


class UndoWouldChangeRules(Event):
    """There is no move to undo, and the game before this one has other rules."""

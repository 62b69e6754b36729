"""Where a player can be: a screen, and what names its game.

Opening a place goes on with that game if it is under way, and otherwise begins it. A place that
names no game opens its screen as it was left.
"""

from enum import StrEnum

from msgspec import Struct

from game.hanoi.house import USUAL, Rules
from game.hanoi.rules import Move, Position
from game.modes.rivals import Rival
from game.rings.codes import Dealt
from game.rings.rules import Puzzle


class _At(Struct, frozen=True, kw_only=True):
    # What the screen last showed. With it, Back or a reload finds the very same game, even one
    # that has ended or that shares its name with another. It is in no link.
    mark: str = ""


class AtMenu(_At, frozen=True): ...


class RecordsPage(StrEnum):
    OWN = ""
    TOP_TEN = "top-ten"
    CLASS = "class"


class AtRecords(_At, frozen=True):
    page: RecordsPage = RecordsPage.OWN


class AtLegend(_At, frozen=True): ...


class AtClimb(_At, frozen=True):
    code: str | None = None
    today: bool = False
    high: bool | None = None  # which temple, if there is no code; None stays in the same one
    own_pace: bool = False  # with no code or day, False leaves the pace as it is


class AtResult(_At, frozen=True):
    code: str
    climb_id: str
    came_from: AtClimb | None = None


class AtDuel(_At, frozen=True):
    disks: int


class AtRace(_At, frozen=True):
    start: Position | None = None  # of a scrambled race, only its size counts
    rival: Rival | None = None
    scrambled: bool = False


Origin = AtClimb | AtResult | AtRace  # where a detour began, and leads back to


class AtTowers(_At, frozen=True):
    start: Position | None = None
    rules: Rules = USUAL
    auto: bool = False  # the auto-solver is at work
    is_practice: bool = False
    slip: Move | None = None  # the wasted move that a practice is about
    came_from: Origin | None = None


class AtLesson(_At, frozen=True):
    lesson: int | None = None  # or else the map of them all, or the first to do in the range
    came_from: Origin | None = None
    range: tuple[int, int] | None = None  # the first and the last of those that a teacher set


class AtRings(_At, frozen=True):
    puzzle: Puzzle | Dealt | None = None


class AtWatch(_At, frozen=True):
    disks: int | None = None
    move: int = 0
    by_call: bool = False
    step: int | None = None  # if it is between two moves
    hides_next: bool = False
    wants_map: bool = False


Place = (
    AtMenu
    | AtRecords
    | AtLegend
    | AtClimb
    | AtResult
    | AtRace
    | AtDuel
    | AtTowers
    | AtLesson
    | AtRings
    | AtWatch
)

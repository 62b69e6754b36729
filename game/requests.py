"""How the command line, or one screen, asks for another. With no details, it is as it was left."""

from msgspec import Struct

from game.hanoi.house import USUAL, Rules
from game.hanoi.rules import Position
from game.modes.practice import Practice
from game.modes.rivals import Rival
from game.rings.codes import Dealt
from game.rings.rules import Puzzle


class OpenMenu(Struct, frozen=True): ...


class OpenClimb(Struct, frozen=True):
    code: str | None = None
    today: bool = False
    high: bool | None = None  # which temple, if there is no code; None stays in the same one
    starts: bool = False  # with no need to press Start


class OpenClimbResult(Struct, frozen=True):
    """Of the last climb to end."""

    has_just_ended: bool = False


class OpenRecords(Struct, frozen=True):
    kept_as: str | None = None  # the old save's name, just after starting afresh


class OpenTowers(Struct, frozen=True):
    start: Position | None = None
    auto: bool = False  # the auto-solver sets off at once
    helped: bool = False  # the solver has led to this start
    rules: Rules = USUAL


class OpenPractice(Struct, frozen=True):
    """Towers, at the first of some positions where a race or a climb went wrong."""

    tries: tuple[Practice, ...]


class OpenLearn(Struct, frozen=True):
    lesson: int | None = None  # or else the map of them all
    is_warm_up: bool = False  # for a climb, which it returns to


class OpenRace(Struct, frozen=True):
    start: Position | None = None
    rival: Rival | None = None


class OpenRings(Struct, frozen=True):
    puzzle: Puzzle | Dealt | None = None
    with_hint: bool = False


class OpenWatch(Struct, frozen=True):
    disks: int | None = None
    move: int = 0
    by_call: bool = False


class OpenLegend(Struct, frozen=True): ...


Destination = (
    OpenMenu
    | OpenClimb
    | OpenClimbResult
    | OpenRecords
    | OpenTowers
    | OpenPractice
    | OpenLearn
    | OpenRace
    | OpenRings
    | OpenWatch
    | OpenLegend
)

"""How the command line, or one screen, asks for another. With no details, it is as it was left."""

from msgspec import Struct

from game.hanoi.rules import Position
from game.modes.rivals import Rival
from game.rings.codes import Dealt
from game.rings.rules import Puzzle


class OpenMenu(Struct, frozen=True): ...


class OpenClimb(Struct, frozen=True):
    code: str | None = None
    today: bool = False
    starts: bool = False  # with no need to press Start


class OpenClimbResult(Struct, frozen=True):
    """Of the last climb to end."""

    has_just_ended: bool = False


class OpenRecords(Struct, frozen=True):
    kept_as: str | None = None  # the old save's name, just after starting afresh


class OpenTowers(Struct, frozen=True):
    start: Position | None = None
    auto: bool = False  # the auto-solver sets off at once


class OpenPractice(Struct, frozen=True):
    """Towers, at a position that the solver led to or explains."""

    start: Position
    hint: bool = False


class OpenRace(Struct, frozen=True):
    start: Position | None = None
    rival: Rival | None = None


class OpenRings(Struct, frozen=True):
    puzzle: Puzzle | Dealt | None = None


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
    | OpenRace
    | OpenRings
    | OpenWatch
    | OpenLegend
)

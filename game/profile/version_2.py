"""The format of save.json. A game is stored as its moves, and opened by playing them again."""

from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct, field

from game import LARGEST_WINDOW, SMALLEST_WINDOW
from game.modes.climb.mode import FIRST_INITIALS
from game.modes.climb.run import Standing
from game.modes.race import RACE_DISKS
from game.modes.records import Count, Initials, Records
from game.modes.towers import AUTO_TICKS, USUAL_AUTO_SPEED
from game.rings.rules import Grade

VERSION = 2
MOST_BYTES = 1_000_000
MOST_GAMES = 100  # of each puzzle
MOST_TOWERS_MOVES = 10_000
MOST_RINGS_MOVES = 1_000

_Width = Annotated[int, Meta(ge=SMALLEST_WINDOW[0], le=LARGEST_WINDOW[0])]
_Height = Annotated[int, Meta(ge=SMALLEST_WINDOW[1], le=LARGEST_WINDOW[1])]


class SavedSettings(Struct, forbid_unknown_fields=True):
    muted: bool = False
    reduce_motion: bool = False
    auto_speed: Annotated[int, Meta(ge=0, lt=len(AUTO_TICKS))] = USUAL_AUTO_SPEED
    race_disks: Annotated[int, Meta(ge=RACE_DISKS[0], le=RACE_DISKS[-1])] = RACE_DISKS[0]
    race_scrambled: bool = False
    grade: Grade = Grade.EASY
    mixed: bool = True
    window: tuple[_Width, _Height] | None = None
    fullscreen: bool = False
    initials: Initials = FIRST_INITIALS


class SavedGame(Struct, frozen=True, forbid_unknown_fields=True):
    start: str
    moves: str
    played: Count
    ticks: Count
    helped: bool


class SavedTowers(SavedGame, frozen=True):
    wrong_undone: Count = 0
    shortened: bool = False
    times: str = ""  # the tick of each move, while the game may yet become a ghost


class SavedRings(SavedGame, frozen=True):
    grade: Grade | None
    plan: Annotated[int, Meta(ge=1, le=99)] | None
    counted: bool
    only_nudged: bool = False
    numbers: str = ""  # if they are mixed
    code: str = ""  # if it was dealt


SavedT = TypeVar("SavedT", bound=SavedGame)


class SavedHistory(Struct, Generic[SavedT], forbid_unknown_fields=True):
    current: Count
    games: Annotated[list[SavedT], Meta(min_length=1, max_length=MOST_GAMES)]


class SavedClimb(Struct, forbid_unknown_fields=True):
    standing: Standing
    moves: str  # on the floor or the gate in hand
    ticks: Count


class SavedClimbs(Struct, forbid_unknown_fields=True):
    current: SavedClimb | None = None
    shelved: SavedClimb | None = None


class Save(Struct, forbid_unknown_fields=True):
    """Any section may be missing."""

    version: int = VERSION
    settings: SavedSettings = field(default_factory=SavedSettings)
    records: Records = field(default_factory=Records)
    towers: SavedHistory[SavedTowers] | None = None
    rings: SavedHistory[SavedRings] | None = None
    climb: SavedClimbs = field(default_factory=SavedClimbs)
    first_visit: Count | None = None

"""The format of a save. It is frozen: a field may be added, with a default, but never changed.

So nothing here comes from the running game, whose names and limits are free to move.
"""

from datetime import date
from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, Struct, field

VERSION = 4
MOST_BYTES = 1_000_000
MOST_GAMES = 100  # of each puzzle
MOST_TOWERS_MOVES = 10_000
MOST_RINGS_MOVES = 1_000
LARGEST_COUNT = 10**12
LONGEST_NAME = 20

Count = Annotated[int, Meta(ge=0, le=LARGEST_COUNT)]
_Grade = Literal["easy", "medium", "hard"]
_Initials = Annotated[str, Meta(pattern=r"\A[A-Z0-9]{1,3}\Z")]
_ClimbCode = Annotated[str, Meta(pattern=r"\A[A-Z0-9]{4,6}(-HIGH)?\Z")]
_ClimbId = Annotated[str, Meta(max_length=16)]
_PuzzleCode = Annotated[str, Meta(min_length=9, max_length=11)]
_Floor = Annotated[int, Meta(ge=1, le=18)]
_FloorsWon = Annotated[int, Meta(ge=0, le=18)]
_Width = Annotated[int, Meta(ge=320, le=7680)]
_Height = Annotated[int, Meta(ge=320, le=4320)]


class _Saved(Struct, frozen=True, forbid_unknown_fields=True): ...


class SavedPlayer(_Saved, frozen=True):
    id: Annotated[str, Meta(pattern=r"\A([0-9a-f]{16})?\Z")] = ""
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    # Among the players on one device, the highest of each was the latest. 0 is never.
    chosen: Count = 0
    removed: Count = 0


class SavedSettings(_Saved, frozen=True):
    muted: bool = False
    reduce_motion: bool = False
    auto_speed: Annotated[int, Meta(ge=0, le=6)] = 2
    race_disks: Annotated[int, Meta(ge=3, le=7)] = 3
    race_scrambled: bool = False
    grade: _Grade = "easy"
    mixed: bool = True
    window: tuple[_Width, _Height] | None = None
    fullscreen: bool = False
    initials: _Initials = "AAA"
    keeps_motion: bool = False  # though the system asks for less
    hides_clocks: bool = False
    text_size: Literal[100, 150, 200] = 100
    reads_aloud: bool = False
    language: Annotated[str, Meta(max_length=16)] = ""
    own_pace: bool = False


# Records


class _Tower(_Saved, frozen=True):
    moves: Count
    ticks: Count


class _Ghost(_Saved, frozen=True):
    moves: str


class _Race(_Saved, frozen=True):
    stars: Annotated[int, Meta(ge=1, le=3)]
    ticks: Count


class _TopClimb(_Saved, frozen=True):
    initials: _Initials
    points: Count
    floors_won: _FloorsWon
    code: _ClimbCode
    is_repeat: bool
    day: date | None = None
    falls: Annotated[list[_Floor], Meta(max_length=8)] = []
    own_pace: bool = False


class _Finding(_Saved, frozen=True):
    helped: bool
    is_mirrored: bool


class _Tally(_Saved, frozen=True):
    unaided: Count = 0
    nudged: Count = 0
    helped: Count = 0
    earlier: Count = 0


class _Hinted(_Saved, frozen=True):
    search: Count  # on an empty board, which search for a solution had the help
    aid: Literal[0, 1, 2]


class SavedRecords(_Saved, frozen=True):
    towers: dict[int, _Tower] = {}
    ghosts: dict[int, _Ghost] = {}
    races: dict[str, _Race] = {}
    scrambled_races: dict[str, _Race] = {}
    top_ten: dict[_ClimbId, _TopClimb] = {}  # ten of each temple at each pace
    climbed: dict[_ClimbCode, Count] = {}  # the best score against the clock
    days: dict[date, _FloorsWon] = {}
    solutions: dict[str, _Finding] = {}
    shown: dict[str, bool] = {}  # solutions that help gave away
    puzzles: dict[_PuzzleCode, Literal[0, 1, 2, 3]] = {}  # the help when each was first solved
    unnamed_puzzles: dict[str, _Tally] = {}  # from older saves, which kept no codes
    hinted: dict[str, _Hinted] = {}
    firsts: dict[Annotated[str, Meta(max_length=32)], bool] = {}


# Games. Each is stored as its moves, and opened by playing them again.


class SavedGame(_Saved, frozen=True):
    start: str
    moves: str
    played: Count  # the other moves wait for Redo
    ticks: Count
    helped: bool


class SavedTowers(SavedGame, frozen=True):
    wrong_undone: Count = 0
    shortened: bool = False  # by the bound on moves
    times: str = ""  # the tick of each move, while the game may yet become a ghost
    is_practice: bool = False  # its only help was to be shown a wasted move
    goal: Annotated[str, Meta(pattern=r"\A[ABC]{1,6}\Z")] = "C"
    roads: Literal["all", "steps", "wheel"] = "all"
    no_slips: bool = False


class SavedRings(SavedGame, frozen=True):
    grade: _Grade | None
    plan: Annotated[int, Meta(ge=1, le=99)] | None  # the sum that is being tried
    only_nudged: bool = False
    numbers: str = ""  # if they are mixed
    code: str = ""  # if it was dealt


SavedT = TypeVar("SavedT", bound=SavedGame)


class SavedHistory(_Saved, Generic[SavedT], frozen=True):
    current: Count
    games: Annotated[list[SavedT], Meta(min_length=1, max_length=MOST_GAMES)]


# Lessons


class SavedQuestion(_Saved, frozen=True):
    solution: str
    ring: Count | None
    least: Annotated[int, Meta(ge=1, le=99)]  # of the sums to choose from
    answers: Annotated[tuple[Count, ...], Meta(max_length=9)]
    had_hint: bool


class SavedLesson(_Saved, frozen=True):
    attempt: Count
    step: Count  # among the lesson's kinds of board
    boards_played: Annotated[int, Meta(ge=0, le=99)]
    setbacks: Count
    mistakes: Count  # how many of the setbacks
    # The board on show.
    had_mistake: bool
    tower: SavedTowers | None = None
    rings: SavedRings | None = None
    question: SavedQuestion | None = None


# Climbs


class _Fall(_Saved, frozen=True):
    floor: _Floor
    start: str
    to_go: Count
    first_wasted: Count | None
    slip: Annotated[str, Meta(pattern=r"\A([ABC]{2,10} [ABC]{2})?\Z")] = ""
    moves: Annotated[str, Meta(pattern=r"\A([ABC]{2}( [ABC]{2}){0,199})?\Z")] = ""


class _Score(_Saved, frozen=True):
    points: Count = 0
    streak: Count = 0
    paid_moves: Count = 0
    best_streak: Count = 0
    moves: Count = 0
    wasted: Count = 0
    floor_ticks: Count = 0
    gates_opened: Count = 0


class _Standing(_Saved, frozen=True):
    code: _ClimbCode
    id: _ClimbId
    initials: _Initials = "AAA"
    is_repeat: bool = False
    stage: Literal["countdown", "floor", "gate", "between", "over", "top"] = "countdown"
    wait: Annotated[int, Meta(ge=0, le=400)] = 0
    floor: _Floor = 1
    lamps: Annotated[int, Meta(ge=0, le=3)] = 3
    gates_reached: Annotated[int, Meta(ge=0, le=5)] = 0
    starts: list[str] = []
    falls: list[_Fall] = []
    score: _Score = field(default_factory=_Score)
    day: date | None = None
    awaits_initials: bool = False
    own_pace: bool = False
    wrong_numbers: Annotated[int, Meta(ge=0, le=3)] = 0


class _Climb(_Saved, frozen=True):
    standing: _Standing
    moves: str  # on the floor or the gate in hand
    ticks: Count


class SaveFile(_Saved, frozen=True):
    """Any section may be missing."""

    version: int = VERSION
    player: SavedPlayer = field(default_factory=SavedPlayer)
    last_played: date | None = None
    files_undone: Count = 0
    settings: SavedSettings = field(default_factory=SavedSettings)
    records: SavedRecords = field(default_factory=SavedRecords)
    towers: SavedHistory[SavedTowers] | None = None
    rings: SavedHistory[SavedRings] | None = None
    lessons: dict[int, SavedLesson] = {}
    climbs: dict[_ClimbId, _Climb] = {}
    climb_in_hand: _ClimbId | None = None
    first_visit: Count | None = None

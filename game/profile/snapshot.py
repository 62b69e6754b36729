"""A profile at one moment. It shares nothing with the running game, so a thread may hold it."""

from datetime import date

import msgspec
from msgspec import Struct, field

from game.base.errors import InputError
from game.modes.climb.standing import ClimbState
from game.modes.race import RaceMode
from game.modes.records import Records
from game.profile.climbs import climb_state, take_up_climbs
from game.profile.games import rings_history, saved_rings, saved_towers, towers_history
from game.profile.lessons import saved_lesson, take_up_lessons
from game.profile.profile import Profile, Settings
from game.profile.version_4 import (
    SavedHistory,
    SavedLesson,
    SavedPlayer,
    SavedRings,
    SavedSettings,
    SavedTowers,
    SaveFile,
)
from game.rings.rules import Grade


class Snapshot(Struct):
    player: SavedPlayer = field(default_factory=SavedPlayer)
    last_played: date | None = None
    files_undone: int = 0
    settings: SavedSettings = field(default_factory=SavedSettings)
    records: Records = field(default_factory=Records)
    towers: SavedHistory[SavedTowers] | None = None
    rings: SavedHistory[SavedRings] | None = None
    lessons: dict[int, SavedLesson] = {}
    climbs: dict[str, ClimbState] = {}
    climb_in_hand: str | None = None  # its id, if it is under way
    first_visit: int | None = None


def snapshot(profile: Profile) -> Snapshot:
    settings = SavedSettings(
        **msgspec.structs.asdict(profile.settings),
        auto_speed=profile.towers.speed,
        race_disks=profile.race.race.disks,
        race_scrambled=profile.race.scrambled,
        grade=profile.rings.grade.value,
        mixed=profile.rings.mixed,
        initials=profile.climb.initials,
        own_pace=profile.climb.standing.own_pace,
    )
    in_hand = profile.climb.standing
    return Snapshot(
        player=profile.player,
        last_played=profile.last_played,
        files_undone=profile.files_undone,
        settings=settings,
        records=profile.records.copy(),
        towers=saved_towers(profile.towers.history),
        rings=saved_rings(profile.rings.history),
        lessons={
            number: saved_lesson(mode) for number, mode in sorted(profile.course.begun.items())
        },
        climbs={name: climb_state(climb) for name, climb in profile.climb.begun.items()},
        climb_in_hand=in_hand.id if in_hand.is_under_way else None,
        first_visit=profile.first_visit,
    )


def take_up_results(profile: Profile, state: Snapshot) -> None:
    """The part that every window shows alike becomes the profile's."""
    profile.player, profile.last_played = state.player, state.last_played
    profile.files_undone = state.files_undone
    profile.records.become(state.records)
    take_up_climbs(profile.climb, state.climbs)
    take_up_lessons(profile.course, state.lessons)


def take_up_settings(profile: Profile, saved: SavedSettings) -> None:
    """For a profile that no screen shows yet."""
    profile.settings = msgspec.convert(saved, Settings, from_attributes=True)
    profile.race = RaceMode(profile.records, profile.rng, saved.race_disks, saved.race_scrambled)
    profile.towers.speed = saved.auto_speed
    profile.rings.grade, profile.rings.mixed = Grade(saved.grade), saved.mixed
    profile.climb.initials = saved.initials
    if saved.own_pace != profile.climb.standing.own_pace:
        profile.climb.switch_pace()


def take_up_games(profile: Profile, state: Snapshot) -> list[str]:
    """The same for its games. Any that break the rules leave it, and their sections are named."""
    broken = []
    try:
        if state.towers:
            profile.towers.settle()
            profile.towers.history = towers_history(state.towers)
    except InputError:
        broken.append("towers")
        state.towers = None
    try:
        if state.rings:
            profile.rings.settle()
            profile.rings.history = rings_history(state.rings)
    except InputError:
        broken.append("rings")
        state.rings = None
    return broken


def encode(state: Snapshot) -> bytes:
    """It goes through the format, which refuses anything that could not be read back."""
    file = msgspec.convert(msgspec.to_builtins(state), SaveFile)
    return msgspec.json.format(msgspec.json.encode(file), indent=2) + b"\n"


def from_file(file: SaveFile) -> Snapshot:
    return msgspec.convert(msgspec.to_builtins(file), Snapshot)

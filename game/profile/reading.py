"""From the bytes of a save to a profile. Damage costs only the section that it is in."""

import re
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from game.base.errors import InputError
from game.hanoi.solver import tower_moves
from game.modes.climb.mode import ClimbMode
from game.modes.ghost import GHOST_DISKS, MOST_GHOST_MOVES, Ghost
from game.modes.race import RACE_DISKS, RaceMode
from game.modes.records import LARGEST_COUNT, RaceRecords, Records, best_climbs
from game.modes.rivals import LADDER
from game.modes.towers import PLAYED_DISKS
from game.profile import version_1
from game.profile.climbs import resumed_climb
from game.profile.games import rings_history, saved_rings, saved_towers, towers_history
from game.profile.profile import Profile, Settings
from game.profile.version_1 import Sections
from game.profile.version_2 import MOST_BYTES, VERSION, Save, SavedClimbs, SavedSettings
from game.rings.notation import parse_puzzle
from game.rings.rules import RING_COUNTS, is_solved

MIGRATIONS: dict[int, Callable[[Sections], Sections]] = {1: version_1.migrate}

EVERYTHING, BROKEN_OFF = "everything", "broken off"  # damage that is not in one named section

StructT = TypeVar("StructT", bound=Struct)


class NewerVersionError(Exception):
    """The file is from a later release, which may still want it."""


class Reading(NamedTuple):
    profile: Profile
    save: Save  # what was sound
    version: int
    damaged: list[str]  # like "towers" or "records.races"


def read(data: bytes, rng: Random) -> Reading:
    damaged: list[str] = []
    sections = _sections(data, damaged)
    version = sections.pop("version", None)
    if type(version) is not int or version < 1:
        version = VERSION
        damaged.append("version" if sections else EVERYTHING)
    if version > VERSION:
        raise NewerVersionError
    for older in range(version, VERSION):
        sections = MIGRATIONS[older](sections)

    settings = _fields(sections.pop("settings", {}), SavedSettings, "settings", damaged)
    records = _fields(sections.pop("records", {}), Records, "records", damaged)
    _drop_impossible_records(records, damaged)
    records.top_ten = best_climbs(records.top_ten)
    save = _fields(sections, Save, "", damaged)
    save.settings, save.records = settings, records
    profile = _profile(save, rng, damaged)
    if version < VERSION:  # or else a merge would take these for other games than the profile's
        save.towers = save.towers and saved_towers(profile.towers.history)
        save.rings = save.rings and saved_rings(profile.rings.history)
    return Reading(profile, save, version, damaged)


def _sections(data: bytes, damaged: list[str]) -> Sections:
    if len(data) > MOST_BYTES:
        return {}
    text = data.decode("utf-8-sig", errors="replace")
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError):
        return _salvaged(text, damaged)


def _salvaged(text: str, damaged: list[str]) -> Sections:
    """The sections that are whole in themselves, in a file that is not."""
    _, *found = re.split(r'^  "(\w+)":', text, flags=re.MULTILINE)
    sections: Sections = {}
    for name, body in zip(found[::2], found[1::2], strict=True):
        value = re.sub(r"(,|\n\})?\s*\Z", "", body.rstrip(), count=1)
        try:
            sections[name] = msgspec.json.decode(value)
        except (msgspec.DecodeError, RecursionError):
            damaged.append(name)
    if not text.rstrip().endswith("\n}") or not damaged:
        damaged.append(BROKEN_OFF)
    return sections


def _fields(given: object, kind: type[StructT], section: str, damaged: list[str]) -> StructT:
    """Each field is taken by itself, and one that is damaged keeps its default."""
    result = kind()
    if not isinstance(given, dict):
        damaged.append(section)
        return result
    for name, value in given.items():
        try:
            alone = msgspec.convert({name: value}, kind, str_keys=True)
        except msgspec.ValidationError:
            damaged.append(f"{section}.{name}" if section else name)
        else:
            setattr(result, name, getattr(alone, name))
    return result


def _drop_impossible_records(records: Records, damaged: list[str]) -> None:
    is_possible = {
        "towers": all(
            disks in PLAYED_DISKS and best.moves >= tower_moves(disks)
            for disks, best in records.towers.items()
        ),
        "races": _are_on_the_ladder(records.races),
        "scrambled_races": _are_on_the_ladder(records.scrambled_races),
        "ghosts": all(_is_a_win(ghost, disks) for disks, ghost in records.ghosts.items()),
        "solutions": all(map(_is_a_solution, records.solutions)),
        "puzzles": all(rings in RING_COUNTS for rings in records.puzzles),
    }
    for kind, is_sound in is_possible.items():
        if not is_sound:
            damaged.append(f"records.{kind}")
            getattr(records, kind).clear()


def _are_on_the_ladder(races: RaceRecords) -> bool:
    rivals = {rival.name for rival in LADDER}
    return all(disks in RACE_DISKS and set(beaten) <= rivals for disks, beaten in races.items())


def _is_a_win(ghost: Ghost, disks: int) -> bool:
    if disks not in GHOST_DISKS or ghost.length > MOST_GHOST_MOVES:
        return False
    try:
        return ghost.run(disks)[-1].tick <= LARGEST_COUNT
    except ValueError:
        return False


def _is_a_solution(text: str) -> bool:
    with suppress(InputError):
        return is_solved(*parse_puzzle(text))
    return False


def _profile(save: Save, rng: Random, damaged: list[str]) -> Profile:
    saved = save.settings
    profile = Profile(save.records.copy(), rng)
    profile.settings = msgspec.convert(saved, Settings, from_attributes=True)
    profile.first_visit = save.first_visit
    profile.race = RaceMode(profile.records, rng, saved.race_disks, saved.race_scrambled)
    profile.towers.speed = saved.auto_speed
    profile.rings.grade, profile.rings.mixed = saved.grade, saved.mixed
    profile.climb.initials = saved.initials
    try:
        if save.towers:
            profile.towers.history = towers_history(save.towers)
    except InputError:
        damaged.append("towers")
        save.towers = None
    try:
        if save.rings:
            profile.rings.history = rings_history(save.rings)
    except InputError:
        damaged.append("rings")
        save.rings = None
    try:
        _resume_climbs(profile.climb, save.climb)
    except InputError:
        damaged.append("climb")
        save.climb = SavedClimbs()
    return profile


def _resume_climbs(mode: ClimbMode, saved: SavedClimbs) -> None:
    shelved = resumed_climb(saved.shelved) if saved.shelved else None
    if saved.current:
        mode.climb = resumed_climb(saved.current)
        mode.pause()
    mode.shelved = shelved

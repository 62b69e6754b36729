"""From the bytes of a save to a profile. Damage costs only the section that it is in."""

from contextlib import suppress
from random import Random
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.base.errors import InputError
from game.base.language import sentence
from game.hanoi.counting import tower_moves
from game.modes.climb.standing import ClimbState
from game.modes.ghost import GHOST_DISKS, MOST_GHOST_MOVES, Ghost
from game.modes.race import RACE_DISKS
from game.modes.records import Records, race_name, solution_name, tally_name
from game.modes.rivals import LADDER
from game.modes.towers import PLAYED_DISKS
from game.profile.climbs import resumed_climb
from game.profile.games import saved_rings, saved_towers
from game.profile.lessons import lesson_progress
from game.profile.names import is_tidy
from game.profile.profile import Profile
from game.profile.snapshot import (
    Snapshot,
    from_file,
    take_up_games,
    take_up_results,
    take_up_settings,
)
from game.profile.troubles import EVERYTHING, NewerVersionError
from game.profile.version_4 import (
    LARGEST_COUNT,
    MOST_BYTES,
    VERSION,
    SavedLesson,
    SavedPlayer,
    SavedRecords,
    SavedSettings,
    SaveFile,
)
from game.rings.notation import parse_puzzle
from game.rings.rules import RING_COUNTS, Grade, is_solved

Sections = dict[str, Any]  # a save as plain JSON, before anything in it is trusted
StructT = TypeVar("StructT", bound=Struct)


class Reading(Struct, frozen=True):
    profile: Profile
    save: Snapshot  # what was sound
    version: int
    damaged: list[str]  # like "towers" or "records.races"


def read(data: bytes, rng: Random) -> Reading:
    save, version, damaged = _unplayed(data)
    save.climbs = _possible_climbs(save.climbs, damaged)
    save.lessons = _possible_lessons(save.lessons, damaged)
    profile = _profile(save, rng, damaged)
    if version < VERSION:  # or else a merge would take these for other games than the profile's
        save.towers = save.towers and saved_towers(profile.towers.history)
        save.rings = save.rings and saved_rings(profile.rings.history)
    return Reading(profile, save, version, damaged)


def glance_at(data: bytes) -> Snapshot | None:
    """Quick enough for a whole class, for no game is played again. None if it is no save."""
    save, _, damaged = _unplayed(data)
    return None if EVERYTHING in damaged else save


def _unplayed(data: bytes) -> tuple[Snapshot, int, list[str]]:
    """With its version, and the sections that are damaged."""
    damaged: list[str] = []
    sections = _sections(data)
    version = sections.pop("version", None)
    if type(version) is not int or version < 1:
        version = VERSION
        damaged.append("version" if sections else EVERYTHING)
    if version > VERSION:
        raise NewerVersionError
    if version < 3:
        from game.profile import version_1, version_2

        for migrate in (version_1.migrate, version_2.migrate)[version - 1 :]:
            migrate(sections)
    if version < 4:  # all else in the third format is in the fourth
        sections.pop("fresh_starts", None)

    player = _fields(sections.pop("player", {}), SavedPlayer, "player", damaged)
    if not is_tidy(player.name):
        damaged.append("player.name")
        player = replace(player, name="")
    settings = _fields(sections.pop("settings", {}), SavedSettings, "settings", damaged)
    records = _fields(sections.pop("records", {}), SavedRecords, "records", damaged)
    file = _fields(sections, SaveFile, "", damaged)
    save = from_file(replace(file, player=player, settings=settings, records=records))
    save.records = _possible_records(save.records, damaged)
    return save, version, damaged


def read_whole(data: bytes | None) -> Snapshot:
    """For a file that the player has chosen. Raises InputError unless all of it is sound."""
    if data is None:
        raise InputError(sentence("it is not a file that can be read"))
    if len(data) > MOST_BYTES:
        raise InputError(
            sentence("it is too large, for a save has at most {most} bytes", most=MOST_BYTES)
        )
    try:
        reading = read(data, Random())
    except NewerVersionError:
        raise InputError(sentence("it is from a newer version of the game")) from None
    if EVERYTHING in reading.damaged or "version" in reading.damaged:
        raise InputError(sentence("it is not a save of this game"))
    if reading.damaged:
        raise InputError(sentence("it is damaged, or it is not a save of this game"))
    return reading.save


def _sections(data: bytes) -> Sections:
    if len(data) > MOST_BYTES:
        return {}
    try:
        return msgspec.json.decode(data.decode("utf-8-sig", errors="replace"), type=Sections)
    except (msgspec.DecodeError, RecursionError):
        return {}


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
            result = replace(result, **{name: getattr(alone, name)})
    return result


def _possible_records(records: Records, damaged: list[str]) -> Records:
    races = {race_name(disks, rival) for disks in RACE_DISKS for rival in LADDER}
    tallies = {tally_name(rings, grade) for rings in RING_COUNTS for grade in Grade}
    is_possible = {
        "towers": all(
            disks in PLAYED_DISKS and best.moves >= tower_moves(disks)
            for disks, best in records.towers.items()
        ),
        "races": races.issuperset(records.races),
        "scrambled_races": races.issuperset(records.scrambled_races),
        "ghosts": all(_is_a_win(ghost, disks) for disks, ghost in records.ghosts.items()),
        "solutions": all(map(_names_a_solution, records.solutions)),
        "unnamed_puzzles": tallies.issuperset(records.unnamed_puzzles),
    }
    for kind, is_sound in is_possible.items():
        if not is_sound:
            damaged.append(f"records.{kind}")
            getattr(records, kind).clear()
    in_order = Records()
    in_order.add(records)
    return in_order


def _possible_climbs(climbs: dict[str, ClimbState], damaged: list[str]) -> dict[str, ClimbState]:
    possible = {}
    for state in climbs.values():
        try:
            resumed_climb(state)
        except InputError:
            damaged.append("climbs")
        else:
            possible[state.standing.id] = state
    return possible


def _possible_lessons(
    lessons: dict[int, SavedLesson], damaged: list[str]
) -> dict[int, SavedLesson]:
    possible = {}
    for number, lesson in lessons.items():
        try:
            lesson_progress(number, lesson)
        except InputError:
            damaged.append("lessons")
        else:
            possible[number] = lesson
    return possible


def _is_a_win(ghost: Ghost, disks: int) -> bool:
    if disks not in GHOST_DISKS or ghost.length > MOST_GHOST_MOVES:
        return False
    try:
        return ghost.run(disks)[-1].tick <= LARGEST_COUNT
    except ValueError:
        return False


def _names_a_solution(text: str) -> bool:
    with suppress(InputError):
        puzzle = parse_puzzle(text)
        return is_solved(*puzzle) and text == solution_name(puzzle.board)
    return False


def _profile(save: Snapshot, rng: Random, damaged: list[str]) -> Profile:
    profile = Profile(Records(), rng)
    profile.first_visit = save.first_visit
    take_up_results(profile, save)
    take_up_settings(profile, save.settings)
    in_hand = profile.climb.begun.get(save.climb_in_hand or "")
    if in_hand and in_hand.standing.is_under_way:
        profile.climb.take_in_hand(in_hand)
    damaged += take_up_games(profile, save)
    return profile

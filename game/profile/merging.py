"""Two windows share one save, so each writes only what it has changed.

Every merge has three sides: what this window had `before`, what is `ours` now, and what is
`theirs` on disk. Where ours is as before, theirs stands.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar

from msgspec.structs import asdict, astuple, replace

from game.modes.ghost import Ghost
from game.modes.records import (
    MOST_CLIMBED_CODES,
    MOST_HINTED_PUZZLES,
    RaceRecord,
    RaceRecords,
    Records,
    Tally,
    TowerRecord,
    best_climbs,
    latest,
)
from game.profile.games import games_to_keep
from game.profile.version_2 import (
    MOST_RINGS_MOVES,
    MOST_TOWERS_MOVES,
    Save,
    SavedClimbs,
    SavedHistory,
    SavedSettings,
    SavedT,
)
from game.rings.notation import parse_board
from game.rings.rules import Grade

KeyT = TypeVar("KeyT")
ValueT = TypeVar("ValueT")


def merged(before: Save, ours: Save, theirs: Save) -> Save:
    settings = _entries(asdict(before.settings), asdict(ours.settings), asdict(theirs.settings))
    visits = [save.first_visit for save in (ours, theirs) if save.first_visit is not None]
    return Save(
        settings=SavedSettings(**settings),
        records=_records(before.records, ours.records, theirs.records),
        towers=_games(before.towers, ours.towers, theirs.towers, MOST_TOWERS_MOVES),
        rings=_games(before.rings, ours.rings, theirs.rings, MOST_RINGS_MOVES),
        climb=_climbs(before.climb, ours.climb, theirs.climb),
        first_visit=min(visits, default=None),
    )


def _entries(
    before: Mapping[KeyT, ValueT],
    ours: Mapping[KeyT, ValueT],
    theirs: Mapping[KeyT, ValueT],
    better: Callable[[ValueT, ValueT], ValueT] | None = None,
) -> dict[KeyT, ValueT]:
    """Where both have an entry and we changed ours, it is the `better` one, or else ours."""
    result = {key: value for key, value in theirs.items() if key in ours or key not in before}
    for key, value in ours.items():
        if key not in before or value != before[key]:
            result[key] = better(value, result[key]) if better and key in result else value
    return result


def _members(before: list[str], ours: list[str], theirs: list[str]) -> list[str]:
    return list(_entries(dict.fromkeys(before), dict.fromkeys(ours), dict.fromkeys(theirs)))


def _records(before: Records, ours: Records, theirs: Records) -> Records:
    def named_as_theirs(records: Records) -> dict[str, bool]:
        found = records.solutions.items()
        return {theirs.name_of(parse_board(text)): helped for text, helped in found}

    climbed = _entries(before.climbed, ours.climbed, theirs.climbed, max)
    hinted = _entries(before.hinted, ours.hinted, theirs.hinted, max)
    return Records(
        towers=_entries(before.towers, ours.towers, theirs.towers, TowerRecord.best),
        races=_races(before.races, ours.races, theirs.races),
        scrambled_races=_races(
            before.scrambled_races, ours.scrambled_races, theirs.scrambled_races
        ),
        ghosts=_entries(before.ghosts, ours.ghosts, theirs.ghosts, Ghost.best),
        top_ten=best_climbs(_entries(before.top_ten, ours.top_ten, theirs.top_ten)),
        climbed=latest(climbed, MOST_CLIMBED_CODES),
        solutions=_entries(
            named_as_theirs(before), named_as_theirs(ours), theirs.solutions, better=min
        ),
        puzzles=_puzzles(before, ours, theirs),
        shown=_members(before.shown, ours.shown, theirs.shown),
        hinted=latest(hinted, MOST_HINTED_PUZZLES),
    )


def _races(before: RaceRecords, ours: RaceRecords, theirs: RaceRecords) -> RaceRecords:
    races: RaceRecords = {}
    for disks in theirs | ours:
        sides = before.get(disks, {}), ours.get(disks, {}), theirs.get(disks, {})
        if beaten := _entries(*sides, RaceRecord.best):
            races[disks] = beaten
    return races


def _climbs(before: SavedClimbs, ours: SavedClimbs, theirs: SavedClimbs) -> SavedClimbs:
    """If both windows have climbed, ours is in hand and theirs can be brought back."""
    if ours == before:
        return theirs
    known = {climb.standing.stamp for climb in (*astuple(before), *astuple(ours)) if climb}
    if not theirs.current or theirs.current.standing.stamp in known:
        return ours
    if not ours.current:
        return theirs
    return SavedClimbs(ours.current, ours.shelved or theirs.current)


def _puzzles(before: Records, ours: Records, theirs: Records) -> dict[int, dict[Grade, Tally]]:
    """Theirs, and those that we have solved since."""
    puzzles: dict[int, dict[Grade, Tally]] = {}
    for rings in theirs.puzzles | ours.puzzles:
        for grade in Grade:
            sides = (astuple(side.tally(rings, grade)) for side in (before, ours, theirs))
            counts = [max(0, other + now - then) for then, now, other in zip(*sides, strict=True)]
            if any(counts):
                puzzles.setdefault(rings, {})[grade] = Tally(*counts)
    return puzzles


def _games(
    before: SavedHistory[SavedT] | None,
    ours: SavedHistory[SavedT] | None,
    theirs: SavedHistory[SavedT] | None,
    most_moves: int,
) -> SavedHistory[SavedT] | None:
    """If both windows have played, ours is the current game and Undo leads back to theirs."""
    if not before or not ours or not theirs:
        return ours
    if ours.current == before.current and _timeless(ours) == _timeless(before):
        return _with_longer_times(theirs, ours)
    known = {*_timeless(before), *_timeless(ours)}
    new = [game for game in theirs.games if replace(game, ticks=0) not in known]
    games = ours.games[: ours.current] + new + ours.games[ours.current :]
    current = ours.current + len(new)
    kept = games_to_keep([len(game.moves.split()) for game in games], current, most_moves)
    return SavedHistory(current - kept.start, [games[index] for index in kept])


def _timeless(history: SavedHistory[SavedT]) -> list[SavedT]:
    """A clock that runs in an idle window is not play."""
    return [replace(game, ticks=0) for game in history.games]


def _with_longer_times(
    theirs: SavedHistory[SavedT], ours: SavedHistory[SavedT]
) -> SavedHistory[SavedT]:
    games = list(theirs.games)
    for index, (their_game, our_game) in enumerate(zip(theirs.games, ours.games, strict=False)):
        is_the_same_game = replace(their_game, ticks=our_game.ticks) == our_game
        if is_the_same_game and our_game.ticks > their_game.ticks:
            games[index] = our_game
    return SavedHistory(theirs.current, games)

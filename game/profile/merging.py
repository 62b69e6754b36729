"""Two windows share one save, so each writes only what it has changed.

Every merge has three sides: what this window had `before`, what is `ours` now, and what is
`theirs` on disk. Where ours is as before, theirs stands.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar

from msgspec.structs import asdict, astuple, replace

from game.modes.records import MOST_HINTED_PUZZLES, RaceRecord, Records, Tally, TowerRecord
from game.profile.games import games_to_keep
from game.profile.version_2 import (
    MOST_RINGS_MOVES,
    MOST_TOWERS_MOVES,
    Save,
    SavedHistory,
    SavedSettings,
    SavedT,
)
from game.rings.notation import parse_puzzle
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
    races = {
        disks: _entries(
            before.races.get(disks, {}),
            ours.races.get(disks, {}),
            theirs.races.get(disks, {}),
            RaceRecord.best,
        )
        for disks in theirs.races | ours.races
    }

    def named_as_theirs(records: Records) -> dict[str, bool]:
        found = records.solutions.items()
        return {theirs.name_of(parse_puzzle(text)): helped for text, helped in found}

    return Records(
        towers=_entries(before.towers, ours.towers, theirs.towers, TowerRecord.best),
        races={disks: beaten for disks, beaten in races.items() if beaten},
        solutions=_entries(
            named_as_theirs(before), named_as_theirs(ours), theirs.solutions, better=min
        ),
        puzzles=_puzzles(before, ours, theirs),
        shown=_members(before.shown, ours.shown, theirs.shown),
        hinted=_members(before.hinted, ours.hinted, theirs.hinted)[-MOST_HINTED_PUZZLES:],
    )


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

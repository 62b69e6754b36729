"""Putting together what two windows know.

Records, climbs and lessons follow one rule: all are kept, and of two with the same name the better
stands. Names, settings and games have no better, so there a window's own changes stand.
"""

from typing import TypeVar

from msgspec.structs import asdict, replace

from game.base.ledger import changed
from game.modes.climb.standing import CLIMBS_RULE
from game.modes.records import Records
from game.profile.games import games_to_keep
from game.profile.lessons import LESSONS_RULE
from game.profile.snapshot import Snapshot
from game.profile.version_4 import (
    MOST_RINGS_MOVES,
    MOST_TOWERS_MOVES,
    SavedHistory,
    SavedPlayer,
    SavedSettings,
    SavedT,
)

FieldsT = TypeVar("FieldsT", SavedPlayer, SavedSettings)


def merged(before: Snapshot, ours: Snapshot, theirs: Snapshot) -> Snapshot:
    """`before` is what this window had when it last looked at the save, which is now `theirs`.

    If one side has undone a file, the other adds only what it has played since `before`.
    """
    if ours.files_undone > theirs.files_undone:
        ours, theirs = theirs, ours
    is_undone = theirs.files_undone > before.files_undone
    older, games = (Snapshot(), _new_games) if is_undone else (before, _games)
    records = Records()
    for side in (older.records, theirs.records, ours.records.changed_since(before.records)):
        records.add(side)
    our_climbs = changed(before.climbs, ours.climbs)
    our_lessons = changed(before.lessons, ours.lessons)
    have_climbed = our_climbs or ours.climb_in_hand != before.climb_in_hand
    have_played = ours.last_played != before.last_played
    return Snapshot(
        player=_with_our_changes(before.player, ours.player, theirs.player),
        last_played=ours.last_played if have_played else theirs.last_played,
        files_undone=theirs.files_undone,
        settings=_with_our_changes(before.settings, ours.settings, theirs.settings),
        records=records,
        towers=games(before.towers, ours.towers, theirs.towers, MOST_TOWERS_MOVES),
        rings=games(before.rings, ours.rings, theirs.rings, MOST_RINGS_MOVES),
        lessons=LESSONS_RULE.joined(older.lessons, theirs.lessons, our_lessons),
        climbs=CLIMBS_RULE.joined(older.climbs, theirs.climbs, our_climbs),
        climb_in_hand=ours.climb_in_hand if have_climbed else theirs.climb_in_hand,
        first_visit=_first_visit(ours, theirs),
    )


def _with_our_changes(before: FieldsT, ours: FieldsT, theirs: FieldsT) -> FieldsT:
    return replace(theirs, **changed(asdict(before), asdict(ours)))


def with_file(ours: Snapshot, file: Snapshot) -> Snapshot:
    """The file counts as the older side, so that opening it again changes nothing."""
    records = Records()
    records.add(file.records)
    records.add(ours.records)
    climbs = CLIMBS_RULE.joined(file.climbs, ours.climbs)
    in_hand = [name for name in (ours.climb_in_hand, file.climb_in_hand) if name in climbs]
    return replace(
        ours,
        last_played=max(filter(None, (ours.last_played, file.last_played)), default=None),
        records=records,
        towers=_after_games_of(file.towers, ours.towers, MOST_TOWERS_MOVES),
        rings=_after_games_of(file.rings, ours.rings, MOST_RINGS_MOVES),
        lessons=LESSONS_RULE.joined(file.lessons, ours.lessons),
        climbs=climbs,
        climb_in_hand=next((n for n in in_hand if n and climbs[n].standing.is_under_way), None),
        first_visit=_first_visit(ours, file),
    )


def _first_visit(*sides: Snapshot) -> int | None:
    return min((side.first_visit for side in sides if side.first_visit is not None), default=None)


def _after_games_of(
    file: SavedHistory[SavedT] | None, ours: SavedHistory[SavedT] | None, most_moves: int
) -> SavedHistory[SavedT] | None:
    """Undo leads back to the file's games. If nothing has been played here, they take over."""
    if not file or not ours:
        return ours or file
    if len(ours.games) == 1 and not ours.games[0].moves and any(g.moves for g in file.games):
        return file
    return _inserted(ours, 0, _not_among(_timeless(ours), file), most_moves)


def _not_among(known: list[SavedT], history: SavedHistory[SavedT]) -> list[SavedT]:
    return [game for game in history.games if replace(game, ticks=0) not in known]


def _inserted(
    history: SavedHistory[SavedT], at: int, new: list[SavedT], most_moves: int
) -> SavedHistory[SavedT]:
    """Somewhere before the current game."""
    games, current = history.games[:at] + new + history.games[at:], history.current + len(new)
    kept = games_to_keep([len(game.moves.split()) for game in games], current, most_moves)
    return SavedHistory(current - kept.start, [games[index] for index in kept])


def _games(
    before: SavedHistory[SavedT] | None,
    ours: SavedHistory[SavedT] | None,
    theirs: SavedHistory[SavedT] | None,
    most_moves: int,
) -> SavedHistory[SavedT] | None:
    """If both windows have played, ours is the current game and Undo leads back to theirs."""
    if not before or not ours or not theirs or theirs == before:
        return ours
    if ours.current == before.current and _timeless(ours) == _timeless(before):
        return _with_longer_times(theirs, ours)
    new = _not_among(_timeless(before) + _timeless(ours), theirs)
    return _inserted(ours, ours.current, new, most_moves)


def _new_games(
    before: SavedHistory[SavedT] | None,
    ours: SavedHistory[SavedT] | None,
    theirs: SavedHistory[SavedT] | None,
    most_moves: int,
) -> SavedHistory[SavedT] | None:
    """Theirs, and then only those of ours that have been played since `before`."""
    if not before or not ours or not theirs:
        return theirs
    new = _not_among(_timeless(before) + _timeless(theirs), ours)
    return (
        _inserted(SavedHistory(len(new) - 1, new), 0, theirs.games, most_moves) if new else theirs
    )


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

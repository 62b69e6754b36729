"""The format of save.json. Games are stored as moves, and loaded by playing them again."""

import re
from collections.abc import Callable
from copy import copy
from typing import Annotated, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.errors import InputError, escaped, quoted
from game.hanoi.play import MOST_PLAYED_DISKS, TowersGame
from game.hanoi.race import RACE_DISKS, RIVALS
from game.hanoi.rules import parse_tower, top_move
from game.hanoi.solver import tower_moves
from game.history import GameT, History
from game.numerals import in_range
from game.rings.play import DEALT_RINGS, Grade, RingsGame, Turn
from game.rings.rules import LETTERS, Put, format_board, is_solved, parse_puzzle
from game.rings.solver import solvable
from game.saving.progress import Progress, Settings
from game.saving.records import Count, Records

VERSION = 1
MOST_GAMES = 100  # of each puzzle
MOST_TOWERS_MOVES = 10_000
MOST_RINGS_MOVES = 1_000


class NewerVersionError(InputError):
    """The file is from a later release, which may still want it."""


class SavedGame(Struct, forbid_unknown_fields=True):
    start: str
    moves: str
    played: Count
    ticks: Count
    helped: bool


class SavedRings(SavedGame):
    grade: Grade | None
    plan: Annotated[int, Meta(ge=1, le=99)] | None
    counted: bool


SavedT = TypeVar("SavedT", bound=SavedGame)


class SavedHistory(Struct, Generic[SavedT], forbid_unknown_fields=True):
    current: Count
    games: Annotated[list[SavedT], Meta(min_length=1, max_length=MOST_GAMES)]


class Save(Struct, forbid_unknown_fields=True):
    version: int
    settings: Settings
    records: Records
    towers: SavedHistory[SavedGame]
    rings: SavedHistory[SavedRings]


class _Version(Struct):
    version: Annotated[int, Meta(ge=1)]


def snapshot(progress: Progress) -> Save:
    """A copy that shares nothing with the running game."""
    towers, current_tower = _bounded(progress.towers, MOST_TOWERS_MOVES)
    rings, current_rings = _bounded(progress.rings, MOST_RINGS_MOVES)
    return Save(
        VERSION,
        copy(progress.settings),
        Records().merge(progress.records),
        SavedHistory(current_tower, [_saved_towers(game) for game in towers]),
        SavedHistory(current_rings, [_saved_rings(game) for game in rings]),
    )


def encode(save: Save) -> bytes:
    return msgspec.json.format(msgspec.json.encode(save), indent=2) + b"\n"


def decode(data: bytes) -> Progress:
    """Raises InputError, with the cause, unless the whole file is sound."""
    try:
        text = data.decode("utf-8-sig")
        if msgspec.json.decode(text, type=_Version).version > VERSION:
            raise NewerVersionError("it is from a newer version of the game")
        save = msgspec.json.decode(text, type=Save)
    except (UnicodeDecodeError, msgspec.DecodeError, RecursionError) as error:
        raise InputError(escaped(str(error))) from error
    progress = Progress()
    progress.settings = save.settings
    progress.records.merge(_checked(save.records))
    progress.towers = _history(save.towers, _towers_game)
    progress.rings = _history(save.rings, _rings_game)
    return progress


def _bounded(history: History[GameT], most_moves: int) -> tuple[list[GameT], int]:
    """Drop whole games, oldest first, but never the current one."""
    first = max(0, min(history.current, len(history.games) - MOST_GAMES))
    games, current = history.games[first : first + MOST_GAMES], history.current - first
    moves = sum(len(game.moves) for game in games)
    while moves > most_moves and games[1:]:
        moves -= len(games.pop(0 if current else -1).moves)
        current = max(0, current - 1)
    return games, current


def _kept(game: GameT, most_moves: int) -> slice:
    """All of a game's moves, unless it is over the bound by itself."""
    first = max(0, game.played - most_moves)
    return slice(first, first + most_moves)


def _saved_towers(game: TowersGame) -> SavedGame:
    kept = _kept(game, MOST_TOWERS_MOVES)
    moves = " ".join([move.source + move.target for move in game.moves[kept]])
    # With its first moves gone, a game's count is too low to set a record.
    helped, played = game.helped or kept.start > 0, game.played - kept.start
    return SavedGame(game.positions[kept.start], moves, played, game.ticks, helped)


def _saved_rings(game: RingsGame) -> SavedRings:
    kept = _kept(game, MOST_RINGS_MOVES)
    turns = game.moves[kept]
    if kept.start:
        board = game.positions[kept.start + 1]
        turns[0] = tuple(Put(area, board[area]) for area, clue in enumerate(game.start) if not clue)
    words = (",".join([f"{LETTERS[area]}{number}" for area, number in turn]) for turn in turns)
    common = format_board(game.start), " ".join(words), game.played - kept.start
    return SavedRings(*common, game.ticks, game.helped, game.grade, game.plan, game.counted)


def _towers_game(saved: SavedGame) -> TowersGame:
    game = TowersGame(parse_tower(saved.start, most=MOST_PLAYED_DISKS))
    for word in _words(saved, "[ABC]{2}", MOST_TOWERS_MOVES):
        game.play(top_move(game.position, word[0], word[1]))
    return _resumed(game, saved)


def _rings_game(saved: SavedRings) -> RingsGame:
    game = RingsGame(solvable(parse_puzzle(saved.start)), saved.grade)
    if game.grade and game.rings not in DEALT_RINGS:
        raise InputError(f"a puzzle of {game.rings} rings has no grade")
    game.plan, game.counted = saved.plan, saved.counted
    for word in _words(saved, r"[A-M]\d\d?(,[A-M]\d\d?){0,12}", MOST_RINGS_MOVES):
        turn: Turn = tuple(Put(LETTERS.index(part[0]), int(part[1:])) for part in word.split(","))
        game.play(turn)
    return _resumed(game, saved)


def _words(saved: SavedGame, pattern: str, most: int) -> list[str]:
    words = saved.moves.upper().split()
    in_range(len(words), "the number of moves in a game", 0, most)
    for word in set(words):
        if not re.fullmatch(pattern, word):
            raise InputError(f"{quoted(word)} is not a move")
    return words


def _resumed(game: GameT, saved: SavedGame) -> GameT:
    game.played = in_range(saved.played, "the number of moves played", 0, len(game.moves))
    game.ticks, game.helped = saved.ticks, saved.helped
    return game


def _history(saved: SavedHistory[SavedT], replay: Callable[[SavedT], GameT]) -> History[GameT]:
    games = [replay(game) for game in saved.games]
    return History(games, in_range(saved.current, "the current game", 0, len(games) - 1))


def _checked(records: Records) -> Records:
    for disks, tower in records.towers.items():
        in_range(disks, "the disks of a record", 1, MOST_PLAYED_DISKS)
        in_range(tower.moves, f"the record for {disks} disks", tower_moves(disks))
    for disks, races in records.races.items():
        if disks not in RACE_DISKS or not set(races) <= {rival.name for rival in RIVALS}:
            raise InputError("a race record names a size or a rival that does not exist")
    for text in records.solutions:
        if not is_solved(parse_puzzle(text)):
            raise InputError(f"{quoted(text)} is not a solution")
    for rings, counts in records.puzzles.items():
        if rings not in DEALT_RINGS or not set(counts) <= set(Grade):
            raise InputError(
                "a count of solved puzzles names a size or a grade that does not exist"
            )
    return records

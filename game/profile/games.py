"""Games to text and back. Opening one plays its moves again, so no edit can break the rules."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from game.base.errors import InputError, quoted
from game.base.numerals import in_range
from game.hanoi.house import Rules, as_goal
from game.hanoi.rules import Move, Position, Roads, apply, parse_tower, top_move
from game.modes.history import GameT, History
from game.modes.results import Aid
from game.modes.rings_game import RingsGame
from game.modes.towers import PLAYED_DISKS
from game.modes.towers_game import TowersGame
from game.profile.version_4 import (
    LARGEST_COUNT,
    MOST_GAMES,
    MOST_RINGS_MOVES,
    MOST_TOWERS_MOVES,
    SavedGame,
    SavedHistory,
    SavedRings,
    SavedT,
    SavedTowers,
)
from game.rings.codes import Dealt, decode
from game.rings.notation import format_board, format_numbers, parse_numbers, parse_puzzle
from game.rings.rules import LETTERS, Pencil, Put, Puzzle, Turn
from game.rings.solver import solvable

_TOWERS_MOVE = "[ABC]{2}"
_RINGS_TURN = r"[A-M]\??\d\d?(,[A-M]\??\d\d?){0,99}"


def saved_towers(history: History[TowersGame]) -> SavedHistory[SavedTowers]:
    return _saved(history, saved_towers_game, MOST_TOWERS_MOVES)


def saved_rings(history: History[RingsGame]) -> SavedHistory[SavedRings]:
    return _saved(history, saved_rings_game, MOST_RINGS_MOVES)


def towers_history(saved: SavedHistory[SavedTowers]) -> History[TowersGame]:
    """Raises InputError if a game breaks the rules."""
    return _history(saved, towers_game)


def rings_history(saved: SavedHistory[SavedRings]) -> History[RingsGame]:
    """Raises InputError if a game breaks the rules."""
    return _history(saved, rings_game)


def games_to_keep(lengths: list[int], current: int, most_moves: int) -> range:
    """Whole games are dropped, oldest first, but never the current one."""
    first, stop, moves = 0, len(lengths), sum(lengths)
    while (stop - first > MOST_GAMES or moves > most_moves) and stop - first > 1:
        if first < current:
            moves -= lengths[first]
            first += 1
        else:
            stop -= 1
            moves -= lengths[stop]
    return range(first, stop)


def _saved(
    history: History[GameT], write: Callable[[GameT], SavedT], most_moves: int
) -> SavedHistory[SavedT]:
    kept = games_to_keep([len(game.moves) for game in history.games], history.current, most_moves)
    return SavedHistory(history.current - kept.start, [write(history.games[n]) for n in kept])


def saved_towers_game(game: TowersGame) -> SavedTowers:
    """A game that is over the bound by itself loses its first moves."""
    lost = max(0, game.played - MOST_TOWERS_MOVES)
    moves = game.moves[lost : lost + MOST_TOWERS_MOVES]
    return SavedTowers(
        start=game.positions[lost],
        moves=towers_text(moves),
        played=game.played - lost,
        ticks=game.ticks,
        helped=game.helped,
        wrong_undone=min(game.wrong_undone, LARGEST_COUNT),
        shortened=game.shortened or lost > 0,
        times=" ".join(map(str, game.move_ticks)) if game.can_become_ghost else "",
        is_practice=game.is_practice,
        goal=game.rules.goal,
        roads=game.rules.roads.value,
        no_slips=game.rules.no_slips,
    )


def saved_rings_game(game: RingsGame) -> SavedRings:
    """A game that is over the bound by itself has its first turns joined into one."""
    lost = max(0, game.played - MOST_RINGS_MOVES)
    turns = game.moves[lost : lost + MOST_RINGS_MOVES]
    if lost > 0:
        turns[0] = game.as_one_turn(lost + 1)
    return SavedRings(
        start=format_board(game.start),
        moves=" ".join([turn_text(turn) for turn in turns]),
        played=game.played - lost,
        ticks=game.ticks,
        helped=game.aid > Aid.NONE,
        grade=game.grade.value if game.grade else None,
        plan=game.plan,
        only_nudged=game.aid is Aid.NUDGE,
        numbers=format_numbers(game.puzzle.numbers) if game.puzzle.is_mixed else "",
        code=game.dealt.code if game.dealt else "",
    )


def towers_text(moves: list[Move]) -> str:
    return _towers_text(tuple(moves))


@lru_cache(maxsize=MOST_GAMES)  # from one save to the next, only one game changes
def _towers_text(moves: tuple[Move, ...]) -> str:
    return " ".join([move.source + move.target for move in moves])


def turn_text(turn: Turn) -> str:
    return ",".join([_move_text(move) for move in turn])


@lru_cache(maxsize=None, typed=True)  # as tuples, a Put and a Pencil can be equal
def _move_text(move: Put | Pencil) -> str:
    return f"{LETTERS[move.area]}{'?' if isinstance(move, Pencil) else ''}{move.number}"


@cache
def _rings_move(text: str) -> Put | Pencil:
    area = LETTERS.index(text[0])
    return Pencil(area, int(text[2:])) if text[1] == "?" else Put(area, int(text[1:]))


def _history(saved: SavedHistory[SavedT], replay: Callable[[SavedT], GameT]) -> History[GameT]:
    games = [replay(game) for game in saved.games]
    return History(games, in_range(saved.current, "the current game", 0, len(games) - 1))


def towers_game(saved: SavedTowers) -> TowersGame:
    rules = Rules(as_goal(saved.goal), Roads(saved.roads), saved.no_slips)
    game = TowersGame(parse_tower(saved.start, most=PLAYED_DISKS[-1]), rules, helped=saved.helped)
    if not rules.allow(game.disks):
        raise InputError("a tower does not fit its rules")
    position = game.start
    for word in towers_words(saved.moves):
        smaller, peg, larger = position.partition(word[0])
        move, moved = _played(smaller + peg, word, rules.roads)
        position = moved + larger
        game.moves.append(move)
        game.positions.append(position)
    game.move_ticks = _move_ticks(saved, len(game.moves))
    game.wrong_undone, game.shortened = saved.wrong_undone, saved.shortened
    game.is_practice = saved.is_practice
    return _resumed(game, saved)


@lru_cache(maxsize=1024)
def _played(disks: Position, word: str, roads: Roads) -> tuple[Move, Position]:
    """A move depends on no disk larger than its own, so a long game has few different ones."""
    move = top_move(disks, word[0], word[1])
    return move, apply(disks, move, roads)


def rings_game(saved: SavedRings) -> RingsGame:
    game = RingsGame(_rings_start(saved))
    if saved.helped:
        game.aid = Aid.NUDGE if saved.only_nudged else Aid.FULL
    game.plan = saved.plan
    for turn in rings_turns(saved.moves):
        game.play(turn)
    return _resumed(game, saved)


def _rings_start(saved: SavedRings) -> Puzzle | Dealt:
    """A code holds its solution, which spares solving a hundred puzzles at the launch."""
    puzzle = parse_puzzle(saved.start, parse_numbers(saved.numbers) if saved.numbers else None)
    if not saved.grade:
        return puzzle if puzzle.is_open else solvable(puzzle)
    dealt = decode(saved.code)
    if (dealt.puzzle, dealt.grade) != (puzzle, saved.grade):
        raise InputError("a puzzle does not fit its code")
    return dealt


def towers_words(text: str) -> list[str]:
    return _words(text, _TOWERS_MOVE, MOST_TOWERS_MOVES)


def rings_turns(text: str) -> list[Turn]:
    return [
        tuple(_rings_move(part) for part in word.split(","))
        for word in _words(text, _RINGS_TURN, MOST_RINGS_MOVES)
    ]


def _move_ticks(saved: SavedTowers, moves: int) -> list[int]:
    """Where the save has no times, the moves are taken to have been evenly spread."""
    if not saved.times:
        return [saved.ticks * number // moves for number in range(1, moves + 1)]
    ticks = [int(word) for word in _words(saved.times, "[0-9]{1,13}", MOST_TOWERS_MOVES)]
    if len(ticks) != moves or ticks != sorted(ticks) or max(ticks, default=0) > saved.ticks:
        raise InputError("a game's times do not fit its moves")
    return ticks


def _words(text: str, pattern: str, most: int) -> list[str]:
    words = text.upper().split()
    in_range(len(words), "the number of moves in a game", 0, most)
    for word in set(words):
        if not re.fullmatch(pattern, word):
            raise InputError(f"{quoted(word)} is not a move")
    return words


def _resumed(game: GameT, saved: SavedGame) -> GameT:
    game.played = in_range(saved.played, "the number of moves played", 0, len(game.moves))
    game.ticks = saved.ticks
    return game

"""Who there is to race. To a race, an opponent is only a list of moves with their times."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from msgspec import Struct

from game.base.errors import InputError, quoted
from game.base.language import either, sentence
from game.hanoi.house import USUAL, Rules
from game.hanoi.rules import Move, Position
from game.hanoi.solver import solve

# How long a move takes compared with the others, from its index, the count of all, and its disk.
Rhythm = Callable[[int, int, int], int]


class TimedMove(NamedTuple):
    tick: int
    move: Move


def _nods_off(index: int, moves: int, disk: int) -> int:
    return 7 if index % 4 == 2 else 4


def _tires(index: int, moves: int, disk: int) -> int:
    return moves + 3 * index


def _dithers(index: int, moves: int, disk: int) -> int:
    return 2 if disk <= 2 else 2 * disk


def _breathes(index: int, moves: int, disk: int) -> int:
    return 6 if index % 3 == 0 else 4


def _surges(index: int, moves: int, disk: int) -> int:
    return 4 * moves if index == 0 else 5 * moves // 2 - 2 * index


def _never_varies(index: int, moves: int, disk: int) -> int:
    return 1


class Rival(Struct, frozen=True):
    name: str
    pace: int  # ticks a move, over a whole race
    rhythm: Rhythm = _never_varies

    def run(self, start: Position, looks_for: int = 0, rules: Rules = USUAL) -> list[TimedMove]:
        """The solver's moves. Whatever the rhythm, the last lands when a steady pace's would."""
        moves = list(solve(start, rules))
        lengths = [self.rhythm(index, len(moves), move.disk) for index, move in enumerate(moves)]
        ticks, whole = self.pace * len(moves), sum(lengths)
        return [
            TimedMove(looks_for + ticks * so_far // whole, move)
            for so_far, move in zip(accumulate(lengths), moves, strict=True)
        ]


LADDER = (
    Rival("tortoise", 500, _nods_off),
    Rival("pilgrim", 250, _tires),
    Rival("novice", 150, _dithers),
    Rival("monk", 100, _breathes),
    Rival("abbot", 70, _surges),
    Rival("machine", 40),
)
MONK = LADDER[3]  # who leads the lessons
GHOST = Rival("ghost", 0)  # its moves and their times are the player's own
RIVALS = (*LADDER, GHOST)


def next_faster(rival: Rival) -> Rival | None:
    return next((other for other in LADDER if other.pace < rival.pace), None)


def parse_rival(text: str) -> Rival:
    name = text.strip().lower().removeprefix("the").removeprefix("your").removeprefix("my").strip()
    for rival in RIVALS:
        if rival.name == name:
            return rival
    names = either(rival.name for rival in RIVALS)
    raise InputError(
        sentence("there is no rival {typed}: choose {choices}", typed=quoted(text), choices=names)
    )

"""Who there is to race. To a race, an opponent is only a list of moves with their times."""

from typing import NamedTuple

from game.base.english import listed
from game.base.errors import InputError, quoted
from game.hanoi.rules import Move, Position
from game.hanoi.solver import solve


class TimedMove(NamedTuple):
    tick: int
    move: Move


class Rival(NamedTuple):
    name: str
    pace: int  # ticks a move

    def run(self, start: Position) -> list[TimedMove]:
        return [TimedMove(n * self.pace, move) for n, move in enumerate(solve(start), 1)]


RIVALS = (
    Rival("tortoise", 500),
    Rival("pilgrim", 250),
    Rival("novice", 150),
    Rival("monk", 100),
    Rival("abbot", 70),
    Rival("machine", 40),
)


def next_faster(rival: Rival) -> Rival | None:
    return next((other for other in RIVALS if other.pace < rival.pace), None)


def parse_rival(text: str) -> Rival:
    name = text.strip().lower().removeprefix("the").strip()
    for rival in RIVALS:
        if rival.name == name:
            return rival
    names = listed((rival.name for rival in RIVALS), "or")
    raise InputError(f"there is no rival {quoted(text)}: choose {names}")

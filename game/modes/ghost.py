"""A win, recorded so that it can be raced."""

from collections.abc import Sequence

from msgspec import Struct

from game.base.errors import InputError
from game.hanoi.rules import Move, apply, classic, is_solved, top_move
from game.modes.rivals import TimedMove

GHOST_DISKS = range(3, 8)
MOST_GHOST_MOVES = 2_000


class Ghost(Struct, frozen=True):
    moves: str  # pegs and ticks, like "AC0 AB85"

    @property
    def ticks(self) -> int:
        return int(self.moves.rpartition(" ")[2][2:])

    @property
    def length(self) -> int:
        return self.moves.count(" ") + 1

    def best(self, other: "Ghost") -> "Ghost":
        return self if self.ticks < other.ticks else other

    def run(self, disks: int) -> list[TimedMove]:
        """Raises ValueError unless it is a win from the full stack."""
        position, last_tick, run = classic(disks), 0, []
        for word in self.moves.split(" "):
            tick, move = int(word[2:]), top_move(position, word[:1], word[1:2])
            if tick < last_tick or is_solved(position):
                raise InputError("a ghost's moves are out of order")
            position, last_tick = apply(position, move), tick
            run.append(TimedMove(tick, move))
        if not is_solved(position):
            raise InputError("a ghost does not finish its tower")
        return run


def recorded(moves: Sequence[Move], ticks: Sequence[int]) -> Ghost:
    timed = zip(moves, ticks, strict=True)
    return Ghost(" ".join(f"{move.source}{move.target}{tick}" for move, tick in timed))

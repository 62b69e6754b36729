"""A solution as text, at the speed of a pipe.

A large tower repeats the same six small towers over and over, so their text is made once.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.hanoi.counting import milestones, tower_moves
from game.hanoi.rules import Move, Peg, Position, third_peg

REUSED_DISKS = 14


class Lines(NamedTuple):
    text: bytes
    moves: int

    def part(self, start: int, stop: int) -> "Lines":
        if start <= 0 and stop >= self.moves:
            return self
        lines = self.text.splitlines(keepends=True)[max(start, 0) : stop]
        return Lines(b"".join(lines), len(lines))


def _line(move: Move) -> bytes:
    return f"{move}\n".encode()


@cache
def _tower_text(disks: int, start: Peg, goal: Peg) -> bytes:
    if disks == 0:
        return b""
    spare = third_peg(start, goal)
    carry = _line(Move(disks, start, goal))
    return _tower_text(disks - 1, start, spare) + carry + _tower_text(disks - 1, spare, goal)


def _tower(disks: int, start: Peg, goal: Peg, skip: int, stop: int) -> Iterator[Lines]:
    """The moves of a whole tower, leaving out the first `skip` and those after `stop`."""
    if skip >= tower_moves(disks) or stop <= 0:
        return
    if disks <= REUSED_DISKS:
        yield Lines(_tower_text(disks, start, goal), tower_moves(disks)).part(skip, stop)
    else:
        cleared = tower_moves(disks - 1)
        yield from _tower(disks - 1, start, third_peg(start, goal), skip, stop)
        yield from _carry(Move(disks, start, goal), skip - cleared, stop - cleared)


def _carry(move: Move, skip: int, stop: int) -> Iterator[Lines]:
    """One move, and then the tower of smaller disks that follows it."""
    if skip <= 0 < stop:
        yield Lines(_line(move), 1)
    spare = third_peg(move.source, move.target)
    yield from _tower(move.disk - 1, spare, move.target, skip - 1, stop - 1)


def listing(position: Position, first: int, last: int) -> Iterator[Lines]:
    """Moves `first` to `last` of the shortest way, a line each, many lines at a time."""
    done = 0
    for move in milestones(position):
        yield from _carry(move, first - 1 - done, last - done)
        done += 1 + tower_moves(move.disk - 1)

"""What scripts may call. These check what they are given; the functions behind them trust it."""

from collections.abc import Iterator

from game.base.errors import InputError, quoted
from game.base.numerals import checked_int
from game.hanoi import counting, rules, solver, timeline
from game.hanoi.rules import GOAL, Move, Position

MOST_COUNTED_DISKS = 900  # in a tower that is given as a number
DEEPEST_RECURSION = 200  # the solver makes a call for each disk, and Python allows about a thousand


def parse_tower(text: str | int) -> Position:
    """Read a number of disks, such as "3", or a position, such as "CAA" or "c, a, a"."""
    if not isinstance(text, str):
        text = str(checked_int(text, "a tower that is not text"))
    is_spelt_out = text.lstrip()[:1].isalpha()
    return rules.parse_tower(text, most=len(text) if is_spelt_out else MOST_COUNTED_DISKS)


def apply(position: str | int, move: Move) -> Position:
    """The position after a legal move."""
    if not isinstance(move, tuple) or len(move) != len(Move._fields):
        raise InputError(f"a move is a disk, a source and a target, not {quoted(repr(move))}")
    disk, source, target = move
    return rules.apply(_position(position), Move(checked_int(disk, "the disk"), source, target))


def solve(position: str | int) -> Iterator[Move]:
    """The moves of the shortest way from any position, one at a time."""
    start = _position(position)
    return solver.solve(start) if len(start) <= DEEPEST_RECURSION else _solve_tall(start)


def _solve_tall(position: Position) -> Iterator[Move]:
    """Slower for each move, but with no recursion."""
    while moves := counting.milestones(position, GOAL):
        yield moves[0]
        position = rules.apply(position, moves[0])


def distance(position: str | int) -> int:
    """How many moves the shortest way takes."""
    return counting.moves_left(_position(position))


def position_at(start: str | int, number: int) -> Position:
    """The position after that many moves of the shortest way, without playing them."""
    return timeline.position_at(_position(start), checked_int(number, "the move"))


def _position(tower: str | int) -> Position:
    """It may have no disks at all, which is where a script's own recursion ends."""
    return "" if tower == "" else parse_tower(tower)

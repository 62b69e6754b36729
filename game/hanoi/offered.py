"""What scripts may call. These check what they are given; the functions behind them trust it."""

from collections.abc import Iterator, Sequence

from game.base.errors import InputError, quoted
from game.base.numerals import as_whole
from game.hanoi import counting, rules, solver, timeline
from game.hanoi.house import Rules
from game.hanoi.rules import GOAL, MOST_DISKS, PEGS, Move, Peg, Position

MOST_COUNTED_DISKS = 900  # in a tower that is given as a number
DEEPEST_RECURSION = 200  # the solver makes a call for each disk, and Python allows about a thousand

TowerLike = str | int | Sequence[Peg]


def parse_tower(text: str | int, least: int = 1, most: int = MOST_DISKS) -> Position:
    """Read a number of disks, such as "3", or a position, such as "CAA" or "c, a, a"."""
    if not isinstance(text, str):
        text = str(as_whole(text, "a tower that is not text"))
    return rules.parse_tower(text, least, most)


def apply(position: TowerLike, move: Move) -> Position:
    """The position after a legal move."""
    if not isinstance(move, Sequence) or len(move) != len(Move._fields):
        raise InputError(f"a move is a disk, a source and a target, not {quoted(repr(move))}")
    disk, source, target = move
    checked = Move(as_whole(disk, "the disk"), _peg(source), _peg(target))
    return rules.apply(_position(position), checked)


def solve(position: TowerLike, goal: Peg = GOAL) -> Iterator[Move]:
    """The moves of the shortest way from any position, one at a time."""
    start, peg = _position(position), _peg(goal)
    return (
        solver.solve(start, Rules(peg))
        if len(start) <= DEEPEST_RECURSION
        else _solve_tall(start, peg)
    )


def _solve_tall(position: Position, goal: Peg) -> Iterator[Move]:
    """Slower for each move, but with no recursion."""
    while moves := counting.milestones(position, goal):
        yield moves[0]
        position = rules.apply(position, moves[0])


def distance(position: TowerLike) -> int:
    """How many moves the shortest way takes."""
    return counting.moves_left(_position(position))


def position_at(start: TowerLike, number: int) -> Position:
    """The position after that many moves of the shortest way, without playing them."""
    return timeline.position_at(_position(start), as_whole(number, "the move"))


def _position(tower: TowerLike) -> Position:
    if not isinstance(tower, str) and isinstance(tower, Sequence):
        tower = "".join(_peg(peg) for peg in tower)
    if tower == "":  # where a script's own recursion ends
        return ""
    is_spelt_out = isinstance(tower, str) and tower.lstrip()[:1].isalpha()
    return parse_tower(tower, most=len(str(tower)) if is_spelt_out else MOST_COUNTED_DISKS)


def _peg(peg: object) -> Peg:
    letter = str(peg).strip().upper()
    if letter not in PEGS:
        raise InputError(f"there is no peg {quoted(str(peg))}: the pegs are A, B and C")
    return letter

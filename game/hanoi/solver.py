"""The shortest way to the goal, under any rules. It may be too long to store, so it is yielded."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from game.hanoi.house import USUAL, Rules
from game.hanoi.rules import Move, Position, Roads, third_peg

Route = str  # the pegs that one disk visits, like "ABC"


def solve(position: Position, rules: Rules = USUAL) -> Iterator[Move]:
    return _moves(position, rules.goal_for(len(position)), rules.roads)


def _moves(position: Position, goal: Position, roads: Roads) -> Iterator[Move]:
    """If n - 1 disks can be moved, so can n."""
    if position == goal:
        return
    smaller = position[:-1]
    for source, target in pairwise(best_route(position, goal, roads)):
        out_of_the_way = third_peg(source, target) * len(smaller)
        yield from _moves(smaller, out_of_the_way, roads)
        yield Move(len(position), source, target)
        smaller = out_of_the_way
    yield from _moves(smaller, goal[:-1], roads)


@lru_cache(maxsize=4096)
def best_route(position: Position, goal: Position, roads: Roads) -> Route:
    """For the largest disk."""
    start, end = position[-1], goal[-1]
    if start == end:
        return start
    direct, round_about = start + end, start + third_peg(start, end) + end
    if not roads.lead(start, end):
        return round_about
    if roads is not Roads.ALL or len(set(goal)) == 1:
        return direct
    # On the way to a picture, going round can save the smaller disks more than it costs.
    return min(direct, round_about, key=lambda route: _length_by(route, position, goal, roads))


@lru_cache(maxsize=8)  # a contest asks at every tick
def distance(position: Position, rules: Rules = USUAL) -> int:
    """How many moves the shortest way takes."""
    return _length(position, rules.goal_for(len(position)), rules.roads)


@lru_cache(maxsize=4096)
def _length(position: Position, goal: Position, roads: Roads) -> int:
    if position == goal:
        return 0
    return _length_by(best_route(position, goal, roads), position, goal, roads)


def _length_by(route: Route, position: Position, goal: Position, roads: Roads) -> int:
    """The moves that `_moves` would make, counted."""
    smaller, length = position[:-1], 0
    for source, target in pairwise(route):
        out_of_the_way = third_peg(source, target) * len(smaller)
        length += _length(smaller, out_of_the_way, roads) + 1
        smaller = out_of_the_way
    return length + _length(smaller, goal[:-1], roads)


def is_wasted(before: Position, after: Position, rules: Rules = USUAL) -> bool:
    """Whether the move between two positions brought the goal no nearer."""
    return distance(after, rules) >= distance(before, rules)

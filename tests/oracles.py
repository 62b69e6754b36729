"""Right answers, found the slow and obvious way. Nothing here comes from the game."""

from collections import deque
from functools import cache
from itertools import combinations, permutations

ROADS = {"all": "AB AC BA BC CA CB", "steps": "AB BA BC CB", "wheel": "AB BC CA"}


def neighbours(position, roads="all"):
    for source, target in ROADS[roads].split():
        if source in position and target not in position[: position.index(source)]:
            disk = position.index(source)
            yield (disk + 1, source, target), position[:disk] + target + position[disk + 1 :]


@cache
def distances(disks):
    """Breadth-first search from the goal."""
    found = {"C" * disks: 0}
    queue = deque(found)
    while queue:
        position = queue.popleft()
        for _, other in neighbours(position):
            if other not in found:
                found[other] = found[position] + 1
                queue.append(other)
    return found


@cache
def distances_from(start, roads):
    """Breadth-first search, forwards, because the wheel's roads go only one way."""
    found = {start: 0}
    queue = deque(found)
    while queue:
        position = queue.popleft()
        for _, other in neighbours(position, roads):
            if other not in found:
                found[other] = found[position] + 1
                queue.append(other)
    return found


def true_distance(position, rules):
    goal = rules.goal * len(position) if len(rules.goal) == 1 else rules.goal
    return distances_from(position, rules.roads)[goal]


def shortest_way(position):
    far = distances(len(position))
    while far[position]:
        ((move, position),) = [
            step for step in neighbours(position) if far[step[1]] < far[position]
        ]
        yield move


def sums(board):
    return [sum(board[max(0, own - 1) : own + 2]) for own in range(0, len(board), 2)]


@cache
def brute_force(rings):
    """Every permutation."""
    return [board for board in permutations(range(1, 2 * rings)) if len(set(sums(board))) == 1]


@cache
def backtracking(rings, numbers=None):
    """Left to right, giving up on a board as soon as a full ring is wrong."""

    def extend(board):
        is_whole = len(board) == 2 * rings - 1
        has_closed_a_ring = len(board) > 2 and (is_whole or len(board) % 2 == 0)
        if has_closed_a_ring and sum(board[-2 if is_whole else -3 :]) != board[0] + board[1]:
            return
        if is_whole:
            yield board
        for number in numbers or range(1, 2 * rings):
            if number not in board:
                yield from extend((*board, number))

    return list(extend(()))


def completions(board, numbers=None):
    is_usual = numbers in (None, tuple(range(1, len(board) + 1)))
    rings = (len(board) + 1) // 2
    return [
        solution
        for solution in (backtracking(rings) if is_usual else backtracking(rings, numbers))
        if all(number in (0, other) for number, other in zip(board, solution, strict=True))
    ]


def without(board, areas):
    return tuple(0 if area in areas else number for area, number in enumerate(board))


def subsets(items):
    return (chosen for size in range(len(items) + 1) for chosen in combinations(items, size))

"""Right answers, found the slow and obvious way. Nothing here comes from the game."""

from collections import deque
from functools import cache
from itertools import combinations, pairwise, permutations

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


def areas_of(ring, board):
    return [area for area in range(len(board)) if abs(area - 2 * ring) <= 1]


def full_rings(board):
    """With the sum of each."""
    made = enumerate(sums(board))
    return {ring: total for ring, total in made if all(board[a] for a in areas_of(ring, board))}


def sides_of(rings, board):
    """The areas of one ring, or of two neighbours without the one that they share."""
    one, other = areas_of(rings[0], board), areas_of(rings[1], board) if rings[1:] else []
    return [area for area in one if area not in other], [a for a in other if a not in one]


def fillings(rings, board, numbers, total=None):
    """Each board that fills the gaps of those rings from the tray, so that their sums hold."""
    left, right = sides_of(rings, board)
    gaps = [area for area in left + right if not board[area]]
    found = []
    for chosen in permutations([number for number in numbers if number not in board], len(gaps)):
        after = list(board)
        for gap, number in zip(gaps, chosen, strict=True):
            after[gap] = number
        if sum(after[area] for area in left) == (sum(after[a] for a in right) if right else total):
            found.append(tuple(after))
    return found


def with_numbers(board, puts):
    numbers = dict(puts)
    return tuple(numbers.get(area, number) for area, number in enumerate(board))


def short_sums(board, numbers):
    """Each equation of one or two gaps, as the lesson that it belongs to and its fillings."""
    count, total = len(sums(board)), next(iter(full_rings(board).values()), None)
    singles = [(ring,) for ring in range(count)] if total else []
    for rings in [*singles, *pairwise(range(count))]:
        gaps = sum(not board[area] for side in sides_of(rings, board) for area in side)
        if gaps <= 2:
            lesson = {0: None, 1: 7 + len(rings), 2: 10}[gaps]
            yield lesson, fillings(rings, board, numbers, total)


def comes_to_a_dead_end(board, numbers, steps=2):
    found = list(short_sums(board, numbers))
    onward = [ways[0] for lesson, ways in found if lesson and len(ways) == 1]
    return any(not ways for _, ways in found) or any(
        steps and comes_to_a_dead_end(after, numbers, steps - 1) for after in onward
    )


def sure_step(board, numbers, last_lesson=11):
    """The earliest of lessons 8 to 11 whose idea settles a number, and the board after that."""
    found = [(lesson, ways) for lesson, ways in short_sums(board, numbers) if lesson]
    plain = [(lesson, ways[0]) for lesson, ways in found if len(ways) == 1]
    if plain:
        return min(plain) if min(plain)[0] <= last_lesson else None
    for _, ways in found if last_lesson >= 11 else ():
        if len(ways) <= 3:
            left = [after for after in ways if not comes_to_a_dead_end(after, numbers)]
            if len(left) == 1:
                return 11, left[0]
    return None


def lessons_needed(board, numbers):
    """For each step in turn, or None if those ideas do not finish the board."""
    needed = []
    while 0 in board:
        if not (step := sure_step(board, numbers)):
            return None
        needed.append(step[0])
        board = step[1]
    return needed

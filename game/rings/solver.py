"""Every solution, found by building the chain from both ends and meeting in a middle ring."""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache

from game.base.errors import InputError
from game.rings.notation import format_board
from game.rings.rules import Board, mirror, ring_count, ring_sums, unmirrored

End = tuple[int, ...]  # the areas of some whole rings, from the end of the chain inwards


def solve(board: Board) -> list[Board]:
    """Every solution that keeps the numbers on this board, in order of sum."""
    found = list(all_solutions(ring_count(board)))
    for area, number in enumerate(board):
        if number:
            found = [solution for solution in found if solution[area] == number]
    return found


def solvable(clues: Board) -> Board:
    if not solve(clues):
        raise InputError(f"the clues {format_board(clues)} have no solution")
    return clues


def common_sum(solution: Board) -> int:
    return ring_sums(solution)[0]


def different_solutions(rings: int) -> int:
    """How many an empty board has, when a mirror image counts as the same."""
    return len(all_solutions(rings)) // 2


def is_among(solution: Board, found: Container[Board]) -> bool:
    """Itself, or as its mirror image."""
    return solution in found or mirror(solution) in found


def is_worth_following(plan: int, board: Board, found: Container[Board]) -> bool:
    """Whether a sum can finish the board, and with a new solution if any other sum can."""
    solutions = solve(board)
    new = [solution for solution in solutions if not is_among(solution, found)]
    return any(common_sum(solution) == plan for solution in new or solutions)


def in_mirror_pairs(solutions: list[Board]) -> list[Board]:
    """The same solutions, with each one's mirror image next to it."""
    return sorted(solutions, key=lambda board: (common_sum(board), unmirrored(board), board))


@cache
def all_solutions(rings: int) -> tuple[Board, ...]:
    numbers = frozenset(range(1, 2 * rings))
    # Adding all the rings counts each overlap twice, which bounds the sum.
    least = (sum(numbers) + sum(range(1, rings))) // rings
    most = (sum(numbers) + sum(range(rings + 1, 2 * rings))) // rings
    return tuple(
        solution
        for total in range(least, most + 1)
        for solution in sorted(_solutions_with_sum(rings, total, numbers))
    )


def _solutions_with_sum(rings: int, total: int, numbers: frozenset[int]) -> Iterator[Board]:
    ends = _ends(rings // 2, total, numbers)
    right_ends = defaultdict(list)
    for end in ends[(rings - 1) // 2]:
        right_ends[frozenset(end), end[-1]].append(end)
    for left in ends[rings // 2]:
        free = numbers.difference(left)
        for own, shared in _pairs(free, total - left[-1]):
            for right in right_ends.get((free - {own}, shared), ()):
                yield (*left, own, *reversed(right))


def _ends(rings: int, total: int, numbers: frozenset[int]) -> dict[int, list[End]]:
    """For each length up to `rings`, the ways to fill that many rings at an end."""
    ends: dict[int, list[End]] = {1: list(_pairs(numbers, total))}
    for length in range(2, rings + 1):
        ends[length] = [
            end + pair
            for end in ends[length - 1]
            for pair in _pairs(numbers.difference(end), total - end[-1])
        ]
    return ends


def _pairs(free: frozenset[int], total: int) -> list[tuple[int, int]]:
    return [(one, total - one) for one in free if total - one in free and total != 2 * one]

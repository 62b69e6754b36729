"""Every solution, found by building the chain from both ends and meeting in a middle ring."""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import lru_cache

from game.base.errors import InputError
from game.base.language import Phrase
from game.rings.notation import format_board, format_numbers
from game.rings.rules import (
    Board,
    NumberSet,
    Puzzle,
    empty_board,
    mirror,
    ring_count,
    ring_sums,
    unmirrored,
    usual_numbers,
)

ChainEnd = tuple[int, ...]  # the areas of some whole rings, from the end of the chain inwards


def solve(puzzle: Puzzle) -> list[Board]:
    """Every solution that keeps the numbers on its board, in order of sum."""
    found = all_solutions(puzzle.numbers)
    for area, number in enumerate(puzzle.board):
        if number:
            found = [solution for solution in found if solution[area] == number]
    return found


def solvable(puzzle: Puzzle) -> Puzzle:
    if not solve(puzzle):
        whole = Phrase("there is no solution")
        if any(puzzle.board):
            whole = Phrase("the clues {board} have no solution")
        if puzzle.is_mixed and any(puzzle.board):
            whole = Phrase("the clues {board} have no solution with the numbers {numbers}")
        elif puzzle.is_mixed:
            whole = Phrase("there is no solution with the numbers {numbers}")
        raise InputError(
            whole(board=format_board(puzzle.board), numbers=format_numbers(puzzle.numbers))
        )
    return puzzle


def common_sum(solution: Board) -> int:
    return ring_sums(solution)[0]


def different_solutions(rings: int) -> int:
    """How many an empty board has, when a mirror image counts as the same."""
    return len(all_solutions(usual_numbers(empty_board(rings)))) // 2


def is_among(solution: Board, found: Container[Board]) -> bool:
    """Itself, or as its mirror image."""
    return solution in found or mirror(solution) in found


def is_worth_following(plan: int, puzzle: Puzzle, found: Container[Board]) -> bool:
    """Whether a sum can finish the board, and with a new solution if any other sum can."""
    solutions = solve(puzzle)
    new = [solution for solution in solutions if not is_among(solution, found)]
    return any(common_sum(solution) == plan for solution in new or solutions)


def in_mirror_pairs(solutions: list[Board]) -> list[Board]:
    """The same solutions, with each one's mirror image next to it."""
    return sorted(solutions, key=lambda board: (common_sum(board), unmirrored(board), board))


def all_solutions(numbers: NumberSet) -> list[Board]:
    return [each for total in possible_sums(numbers) for each in solutions_with_sum(numbers, total)]


@lru_cache(maxsize=512)
def solutions_with_sum(numbers: NumberSet, total: int) -> list[Board]:
    return sorted(_chains(ring_count(numbers), total, frozenset(numbers)))


def possible_sums(numbers: NumberSet) -> range:
    """Adding all the rings counts each overlap twice, which bounds the sum."""
    rings = ring_count(numbers)
    least = (sum(numbers) + sum(numbers[: rings - 1])) // rings
    most = (sum(numbers) + sum(numbers[rings:])) // rings
    return range(least, most + 1)


def _chains(rings: int, total: int, numbers: frozenset[int]) -> Iterator[Board]:
    ends = _ends(rings // 2, total, numbers)
    right_ends = defaultdict(list)
    for end in ends[(rings - 1) // 2]:
        right_ends[frozenset(end), end[-1]].append(end)
    for left in ends[rings // 2]:
        free = numbers.difference(left)
        for own, shared in _pairs(free, total - left[-1]):
            for right in right_ends.get((free - {own}, shared), ()):
                yield (*left, own, *reversed(right))


def _ends(rings: int, total: int, numbers: frozenset[int]) -> dict[int, list[ChainEnd]]:
    """For each length up to `rings`, the ways to fill that many rings at an end."""
    ends: dict[int, list[ChainEnd]] = {1: list(_pairs(numbers, total))}
    for length in range(2, rings + 1):
        ends[length] = [
            end + pair
            for end in ends[length - 1]
            for pair in _pairs(numbers.difference(end), total - end[-1])
        ]
    return ends


def _pairs(free: frozenset[int], total: int) -> list[tuple[int, int]]:
    return [(one, total - one) for one in free if total - one in free and total != 2 * one]

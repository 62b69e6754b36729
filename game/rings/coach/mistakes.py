"""Why a board cannot be finished, and which of the player's numbers is to blame for that."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct

from game.rings.equations import Equation, Working
from game.rings.method import Failures, dead_ends, effort, tries
from game.rings.rules import EMPTY, Area, Board, Put, Puzzle, ring_areas, ring_count, without
from game.rings.solver import solve

EFFORT_OF_LOOKING_BACK = 5  # to a number that is not in the last sum


class Blame(Enum):
    """How a wrong number led to a dead end."""

    IN_THE_SUM = auto()
    NEEDED = auto()  # in one of its gaps
    SHOWS_THE_SUM = auto()
    EARLIER = auto()  # in one of those ways, but in a sum before the last


class Mistake(Struct, frozen=True):
    area: Area
    blame: Blame | None = None  # unless there is no short reason
    equation: Equation | None = None  # whose every way fails, unless it fails with no way tried
    failures: Failures = ()


def wrong_areas(board: Board, solution: Board) -> list[Area]:
    return [area for area, number in enumerate(board) if number not in (EMPTY, solution[area])]


def nearest_solution(puzzle: Puzzle, placed: Sequence[Area]) -> Board:
    """It takes back the fewest of the player's numbers, and of those the latest."""
    latest_first = list(reversed(placed))

    def cost(solution: Board) -> tuple[int, list[int]]:
        wrong = wrong_areas(puzzle.board, solution)
        return len(wrong), sorted(map(latest_first.index, wrong))

    return min(solve(puzzle._replace(board=without(puzzle.board, placed))), key=cost)


def easiest_mistake(working: Working, placed: Sequence[Area]) -> Mistake:
    solution = nearest_solution(Puzzle(working.board, working.numbers), placed)
    wrong = [area for area in reversed(placed) if working.board[area] != solution[area]]
    efforts: dict[Mistake, int] = {}
    for equation, failures in _reasons(working):
        sums = [equation] if equation else []
        sums += [each for _, dead_end in failures for each in dead_end]
        for area, blame in _suspects(sums, solution):
            if area in wrong:
                looking_back = EFFORT_OF_LOOKING_BACK * (blame is Blame.EARLIER)
                efforts[Mistake(area, blame, equation, failures)] = effort(sums) + looking_back
    return min(efforts, key=efforts.__getitem__, default=Mistake(wrong[0]))


def _reasons(working: Working) -> list[tuple[Equation | None, Failures]]:
    """Dead ends straight from the board, or else equations whose every way comes to one."""
    if direct := dead_ends(working):
        return [(None, (((), dead_end),)) for dead_end in direct]
    return [(each.equation, each.failures) for each in tries(working) if not each.ways_left]


def _suspects(sums: list[Equation], solution: Board) -> Iterator[tuple[Area, Blame]]:
    *earlier, last = sums
    yield from _areas_behind(last, solution)
    for equation in earlier:
        yield from ((area, Blame.EARLIER) for area, _ in _areas_behind(equation, solution))


def _areas_behind(equation: Equation, solution: Board) -> Iterator[tuple[Area, Blame]]:
    """An area that is both in a ring and in the one that shows its sum makes no difference."""
    board, ring = equation.working.board, equation.ring_with_the_sum
    showing = () if ring is None else ring_areas(ring_count(board))[ring]
    right_way = tuple(Put(gap, solution[gap]) for gap in equation.gaps)
    if right_way and equation.with_numbers(right_way).ways:
        yield from ((board.index(n), Blame.NEEDED) for _, n in right_way if n in board)
    yield from ((area, Blame.IN_THE_SUM) for area in equation.areas if area not in showing)
    yield from ((area, Blame.SHOWS_THE_SUM) for area in showing if area not in equation.areas)

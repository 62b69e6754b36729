"""What is true of a board, with its proof: a mistake, a forced number or a choice."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from game.base.work import Work
from game.rings.reasons.deduction import Level
from game.rings.reasons.notes import fresh_notes, notes_with_sum, sum_is
from game.rings.reasons.proofs import Proof, prove, proved
from game.rings.rules import (
    Area,
    Board,
    Put,
    Puzzle,
    empty_areas,
    full_sums,
    unused,
    without,
)
from game.rings.solver import common_sum, is_among, is_worth_following, solve, solving


class Mistake(NamedTuple):
    """The board cannot be completed."""

    puzzle: Puzzle
    take_back: tuple[Area, ...]
    proof: Proof | None  # None where no short one was found


class Forced(NamedTuple):
    """Every completion has this number here; or with a plan, every one that has that sum."""

    puzzle: Puzzle
    put: Put
    proof: Proof | None
    plan: int | None


class Choice(NamedTuple):
    """No area is forced, and this number is one that works."""

    puzzle: Puzzle
    put: Put
    total: int  # the sum that it works with
    proof: Proof | None = None  # if the sum alone settles the number


RingsHint = Mistake | Forced | Choice


def rings_hint(
    puzzle: Puzzle, placed: Sequence[Area], plan: int | None = None, found: Container[Board] = ()
) -> Work[RingsHint]:
    """A hint for an unsolved board, where `placed` lists the player's areas, oldest first.

    All other numbers are clues, which must have a solution. A choice steers away from the
    solutions in `found`.
    """
    board = puzzle.board
    solutions = yield from solving(puzzle)
    if not solutions:
        proof = yield from prove(fresh_notes(puzzle), [])
        return Mistake(puzzle, fewest_to_take_back(puzzle, placed), proof)
    notes = fresh_notes(puzzle)
    if plan and is_worth_following(plan, puzzle, found) and not full_sums(board):
        notes = notes.adding(sum_is(plan))
        solutions = [solution for solution in solutions if common_sum(solution) == plan]
    else:
        plan = None
    forced = forced_areas(board, solutions)
    if not forced:
        return (yield from _choice(puzzle, solutions, found))
    proof = yield from prove(notes, solutions)
    put = proved(proof) if proof else Put(forced[0], solutions[0][forced[0]])
    return Forced(puzzle, put, proof, plan)


def fewest_to_take_back(puzzle: Puzzle, placed: Sequence[Area]) -> tuple[Area, ...]:
    """Of the smallest sets that would mend the board, the one with the latest numbers."""
    board, clues = puzzle.board, without(puzzle.board, placed)
    latest_first = list(reversed(placed))

    def wrong_areas(solution: Board) -> list[Area]:
        return [area for area in latest_first if board[area] != solution[area]]

    def cost(areas: list[Area]) -> tuple[int, list[int]]:
        return len(areas), [latest_first.index(area) for area in areas]

    fewest = min(map(wrong_areas, solve(puzzle._replace(board=clues))), key=cost)
    return tuple(sorted(fewest))


def most_promising(puzzle: Puzzle, solutions: list[Board], found: Container[Board]) -> Board:
    """The largest number has the fewest places, and the smallest sum leaves it fewer still."""
    largest = max(unused(*puzzle), default=puzzle.numbers[-1])
    return min(solutions, key=lambda s: (is_among(s, found), common_sum(s), s.index(largest)))


def _choice(puzzle: Puzzle, solutions: list[Board], found: Container[Board]) -> Work[Choice]:
    number, aim = max(unused(*puzzle)), most_promising(puzzle, solutions, found)
    total = common_sum(aim)
    agreeing = [solution for solution in solutions if common_sum(solution) == total]
    if forced_areas(puzzle.board, agreeing):
        proof = yield from prove(notes_with_sum(puzzle, total), agreeing, Level.TOTALS)
        if proof:
            return Choice(puzzle, proved(proof), total, proof)
    return Choice(puzzle, Put(aim.index(number), number), total)


def forced_areas(board: Board, solutions: list[Board]) -> list[Area]:
    return [area for area in empty_areas(board) if len({s[area] for s in solutions}) == 1]

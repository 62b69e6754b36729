"""Deciding what to tell a player. A hint is a record of the reasoning; `pages` sets it out."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from game.base.work import Work
from game.rings.reasons.deduction import Level, Placing, limits_of, placing
from game.rings.reasons.notes import Notes, fresh_notes, sum_is
from game.rings.reasons.proofs import Proof, prove, proved
from game.rings.rules import EMPTY, Area, Board, Put, empty_areas, full_sums, unused
from game.rings.solver import common_sum, is_among, is_worth_following, solve


class Mistake(NamedTuple):
    """The board cannot be completed."""

    board: Board
    take_back: tuple[Area, ...]
    proof: Proof | None  # None where no short one was found


class Forced(NamedTuple):
    """Every completion has this number here; or with a plan, every one that has that sum."""

    board: Board
    put: Put
    proof: Proof | None
    plan: int | None


class Choice(NamedTuple):
    """No area is forced, and this number is one that works."""

    board: Board
    put: Put
    total: int  # the sum that it works with
    plan: int | None  # one that was being followed already
    placing: Placing
    working: tuple[Area, ...]  # all the places where the number works, with that sum
    notes: Notes
    proof: Proof | None = None  # if the sum alone settles the number

    @property
    def proposes_plan(self) -> bool:
        return self.plan is None and not full_sums(self.board)


RingsHint = Mistake | Forced | Choice


def given_away(hint: RingsHint) -> list[Board]:
    """The solutions that a hint leads to."""
    board = list(hint.board)
    if isinstance(hint, Mistake):
        for area in hint.take_back:
            board[area] = EMPTY
        solutions = solve(tuple(board))
        # Taking numbers back points to a solution only if no other is left.
        return solutions if len(solutions) == 1 else []
    board[hint.put.area] = hint.put.number
    total = hint.total if isinstance(hint, Choice) else hint.plan
    return [solution for solution in solve(tuple(board)) if total in (None, common_sum(solution))]


def rings_hint(
    board: Board, placed: Sequence[Area], plan: int | None = None, found: Container[Board] = ()
) -> Work[RingsHint]:
    """A hint for an unsolved board, where `placed` lists the player's areas, oldest first.

    All other numbers are clues, which must have a solution. A choice steers away from the
    solutions in `found`.
    """
    solutions = solve(board)
    yield
    if not solutions:
        proof = yield from prove(fresh_notes(board), [])
        return Mistake(board, fewest_to_take_back(board, placed), proof)
    notes = fresh_notes(board)
    if plan and is_worth_following(plan, board, found) and not full_sums(board):
        notes = notes.adding(sum_is(plan))
        solutions = [solution for solution in solutions if common_sum(solution) == plan]
    else:
        plan = None
    forced = _forced(board, solutions)
    if not forced:
        return (yield from _choice(board, solutions, plan, found))
    proof = yield from prove(notes, solutions)
    put = proved(proof) if proof else Put(forced[0], solutions[0][forced[0]])
    return Forced(board, put, proof, plan)


def fewest_to_take_back(board: Board, placed: Sequence[Area]) -> tuple[Area, ...]:
    """Of the smallest sets that would mend the board, the one with the latest numbers."""
    clues = tuple(EMPTY if area in placed else number for area, number in enumerate(board))
    latest_first = list(reversed(placed))

    def wrong_areas(solution: Board) -> list[Area]:
        return [area for area in latest_first if board[area] != solution[area]]

    def cost(areas: list[Area]) -> tuple[int, list[int]]:
        return len(areas), [latest_first.index(area) for area in areas]

    fewest = min(map(wrong_areas, solve(clues)), key=cost)
    return tuple(sorted(fewest))


def _choice(
    board: Board, solutions: list[Board], plan: int | None, found: Container[Board]
) -> Work[Choice]:
    # The largest number has the fewest places, and the smallest sum leaves it fewer still.
    number = max(unused(board))
    aim = min(solutions, key=lambda s: (is_among(s, found), common_sum(s), s.index(number)))
    total = common_sum(aim)
    notes = fresh_notes(board).adding(sum_is(total))
    agreeing = [solution for solution in solutions if common_sum(solution) == total]
    working = tuple(sorted({solution.index(number) for solution in agreeing}))
    where = placing(number, notes, limits_of(notes))
    choice = Choice(board, Put(aim.index(number), number), total, plan, where, working, notes)
    if _forced(board, agreeing):
        proof = yield from prove(notes, agreeing, Level.TOTALS)
        if proof:
            return choice._replace(put=proved(proof), proof=proof)
    return choice


def _forced(board: Board, solutions: list[Board]) -> list[Area]:
    return [area for area in empty_areas(board) if len({s[area] for s in solutions}) == 1]

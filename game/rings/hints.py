"""Deciding what to tell a player. A hint is a record of the reasoning; `wording` says it."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from game.rings.arguments import Argument, argue, proved
from game.rings.deduction import Level, Placing, limits_of, placing
from game.rings.notes import Notes, fresh_notes, sum_is
from game.rings.rules import EMPTY, Area, Board, Put, empty_areas, full_sums, unused
from game.rings.solver import common_sum, is_among, solve
from game.work import Work


class Mistake(NamedTuple):
    """The board cannot be completed."""

    board: Board
    take_back: tuple[Area, ...]
    argument: Argument | None  # None where no short one was found


class Forced(NamedTuple):
    """Every completion has this number here; or with a plan, every one that has that sum."""

    board: Board
    put: Put
    argument: Argument | None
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
    argument: Argument | None = None  # if the sum alone settles the number

    @property
    def proposes_plan(self) -> bool:
        return self.plan is None and not full_sums(self.board)


Hint = Mistake | Forced | Choice


def agrees(board: Board, plan: int | None) -> bool:
    """Whether the board can still be completed with this sum."""
    return plan is not None and plan in map(common_sum, solve(board))


def hint(
    board: Board, placed: Sequence[Area], plan: int | None = None, found: Container[Board] = ()
) -> Work[Hint]:
    """A hint for an unsolved board, where `placed` lists the player's areas, oldest first.

    All other numbers are clues, which must have a solution. A choice steers away from the
    solutions in `found`.
    """
    solutions = solve(board)
    yield
    if not solutions:
        argument = yield from argue(fresh_notes(board), [])
        return Mistake(board, fewest_to_take_back(board, placed), argument)
    notes = fresh_notes(board)
    if plan and agrees(board, plan) and not full_sums(board):
        notes = notes.adding(sum_is(plan))
        solutions = [solution for solution in solutions if common_sum(solution) == plan]
    else:
        plan = None
    forced = _forced(board, solutions)
    if not forced:
        return (yield from _choice(board, solutions, plan, found))
    argument = yield from argue(notes, solutions)
    put = proved(argument) if argument else Put(forced[0], solutions[0][forced[0]])
    return Forced(board, put, argument, plan)


def fewest_to_take_back(board: Board, placed: Sequence[Area]) -> tuple[Area, ...]:
    """Of the smallest sets that would mend the board, the one with the latest numbers."""
    clues = tuple(EMPTY if area in placed else number for area, number in enumerate(board))
    latest_first = list(enumerate(reversed(placed)))
    ages = min(
        ([age for age, area in latest_first if board[area] != s[area]] for s in solve(clues)),
        key=lambda ages: (len(ages), ages),
    )
    return tuple(sorted(latest_first[age][1] for age in ages))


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
    if _forced(board, agreeing) and (argument := (yield from argue(notes, agreeing, Level.TOTALS))):
        return choice._replace(put=proved(argument), argument=argument)
    return choice


def _forced(board: Board, solutions: list[Board]) -> list[Area]:
    return [area for area in empty_areas(board) if len({s[area] for s in solutions}) == 1]

"""What the player's move says in answer to the coach's question."""

from typing import NamedTuple

from game.rings.coach.advice import Advice, Aim
from game.rings.coach.mends import numbers_to_take_back
from game.rings.coach.trials import Failure, try_number, try_sum
from game.rings.reasons.equations import Equation, Law, equations
from game.rings.reasons.notes import Notes, notes_with_sum
from game.rings.rules import Area, Board, Put, differences
from game.rings.solver import common_sum, solve

OFFERED = 3  # sums to choose from


class Right(NamedTuple):
    board: Board


class WrongNumber(NamedTuple):
    tried: Put
    failure: Failure | None  # none if no one sum shows it


class WrongSum(NamedTuple):
    total: int
    failure: Failure


class WrongMend(NamedTuple):
    area: Area  # its number could have stayed


class AlsoWrong(NamedTuple):
    area: Area  # its number did have to go, but the question is about another


class Elsewhere(NamedTuple):
    """A number was put where the question did not ask, and it does not belong there."""

    put: Put


class AlsoRight(NamedTuple):
    """A number was put where the question did not ask, and it may stay."""

    put: Put


Answer = Right | WrongNumber | WrongSum | WrongMend | AlsoWrong | Elsewhere | AlsoRight


def answer_in(board: Board, advice: Advice) -> Answer | None:
    """None if the board is unchanged, or has changed so much that the question is gone."""
    before = advice.puzzle.board
    changed = differences(before, board)
    if not changed:
        return None
    if advice.aim is Aim.FIND_THE_SUM:
        is_one_new_number = len(changed) == 1 and not before[changed[0]]
        return _aside(Put(changed[0], board[changed[0]]), advice) if is_one_new_number else None
    if advice.aim is Aim.MEND:
        return _mending(board, advice, changed)
    if any(before[area] for area in changed) or len(changed) > 2:
        return None
    tries = [Put(area, board[area]) for area in changed]
    to_the_point = [tried for tried in tries if is_an_answer(tried, advice)]
    if advice.put in tries:
        return Right(board)
    for tried in to_the_point:
        if not _works(tried, advice, before):
            return WrongNumber(tried, _failure(tried, advice))
    if to_the_point:
        return Right(board)
    if len(tries) > 1:
        return None
    failure = None if tries[0].number == advice.put.number else _failure(tries[0], advice)
    return WrongNumber(tries[0], failure) if failure else _aside(tries[0], advice)


def _aside(put: Put, advice: Advice) -> Answer:
    return AlsoRight(put) if _works(put, advice, advice.board_after) else Elsewhere(put)


def answer_with_sum(total: int, advice: Advice) -> Answer:
    assert advice.sum_test
    failure = try_sum(*advice.sum_test, total)
    return WrongSum(total, failure) if failure else Right(advice.puzzle.board)


def sums_offered(advice: Advice) -> list[int]:
    """A few in a row, with the right one not always in the same place."""
    if not advice.sum_test or not advice.sum:
        return []
    allowed = advice.sum_test.notes.sums
    first = max(allowed.start, min(advice.sum - advice.sum % OFFERED, allowed.stop - OFFERED))
    return [total for total in range(first, first + OFFERED) if total in allowed]


def is_an_answer(tried: Put, advice: Advice) -> bool:
    """Whether it is in the area or the sum that was asked about, or is the number that was."""
    if advice.aim not in (Aim.PLACE, Aim.CHOOSE):
        return False
    if advice.asks_where:
        return tried.number == advice.put.number or tried.area == advice.put.area
    equation = advice.steps[-1].equation if advice.steps else None
    return tried.area in (equation.areas if equation else [advice.put.area])


def _works(tried: Put, advice: Advice, board: Board) -> bool:
    return any(
        solution[tried.area] == tried.number and advice.sum in (None, common_sum(solution))
        for solution in solve(advice.puzzle._replace(board=board))
    )


def _failure(tried: Put, advice: Advice) -> Failure | None:
    """In the question's own sum if it shows there, or else in an earlier one, or in a ring."""
    plain = notes_with_sum(advice.puzzle, advice.sum)
    sums: list[tuple[Equation, Notes]] = [
        (small.equation, small.step.before) for small in reversed(advice.steps) if small.equation
    ]
    latest = advice.steps[-1].step.before if advice.steps else plain
    if advice.sum:
        rings = (equation for equation in equations(plain.numbers) if equation.law is Law.RING)
        sums += [(ring, latest) for ring in rings]
    failures = [
        failure
        for equation, notes in sums
        if tried.area in notes.gaps(equation.areas) and tried.number in notes.unused
        if (failure := try_number(equation, notes, tried))
    ]
    return failures[0] if failures else None


def _mending(board: Board, advice: Advice, changed: list[Area]) -> Answer | None:
    before = advice.puzzle.board

    def mends(areas: list[Area]) -> bool:
        """Whether the player's changes to these areas leave fewer numbers to take back."""
        partly = tuple((board if area in areas else before)[area] for area in range(len(board)))
        was, now = (
            numbers_to_take_back(advice.puzzle._replace(board=b), advice.clues)
            for b in (before, partly)
        )
        return now < was

    if len(changed) > max(3, len(advice.suspects)):
        return None
    if mends([area for area in changed if area in (*advice.suspects, *advice.changed)]):
        return Right(board)
    for area in changed:
        if before[area] and mends([area]):
            return AlsoWrong(area)
        if before[area]:
            return WrongNumber(Put(area, board[area]), None) if board[area] else WrongMend(area)
    return Elsewhere(Put(changed[0], board[changed[0]])) if len(changed) == 1 else None

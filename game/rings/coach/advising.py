"""Choosing the advice for a board: the easiest reason if there is a short one, or else the fact."""

from collections.abc import Container, Sequence

from game.base.work import Work
from game.rings.coach.advice import MOST_REASONS, Advice, Aim, Source, Total
from game.rings.coach.mends import mend
from game.rings.coach.sums import shown_total, way_to_the_sum
from game.rings.coach.trials import difficulty, filled_with, is_easy, places_crossed_out
from game.rings.reasons.deduction import limits_of, places_for
from game.rings.reasons.hints import Mistake, RingsHint, forced_areas, most_promising, rings_hint
from game.rings.reasons.notes import notes_with_sum
from game.rings.reasons.small_steps import SmallStep, SmallSteps, fewest_small_steps, total_effort
from game.rings.rules import Area, Board, Put, Puzzle, unused, without
from game.rings.solver import common_sum, is_worth_following, solve, solving

MOST_PLACES_OFFERED = 4


def advise(
    puzzle: Puzzle,
    placed: Sequence[Area],
    plan: int | None = None,
    found: Container[Board] = (),
    hint: RingsHint | None = None,
) -> Work[Advice]:
    """The arguments are those of `rings_hint`. Given its `hint`, this comes to the same move."""
    solutions = yield from solving(puzzle)
    if not solutions:
        return (yield from mend(puzzle, placed, plan, may_swap_others=hint is None))
    blank = Advice(puzzle, without(puzzle.board, placed), Aim.PLACE, puzzle.board)
    known = shown_total(puzzle.board, blank.clues)
    if not known and plan and is_worth_following(plan, puzzle, found):
        known = Total(plan, Source.KNOWN)
    total = known or Total(common_sum(most_promising(puzzle, solutions, found)), Source.TOLD)
    wanted = None if hint is None or isinstance(hint, Mistake) else hint.put
    if advice := (yield from _reasoned(blank, total, wanted)):
        return advice
    agreeing = [solution for solution in solutions if common_sum(solution) == total.value]
    if forced_areas(puzzle.board, agreeing if known else solutions):
        hint = hint or (yield from rings_hint(puzzle, placed, plan, found))
        assert not isinstance(hint, Mistake)
        return _placing(blank, hint.put, known)
    largest = max(unused(*puzzle))
    area = most_promising(puzzle, agreeing, found).index(largest)
    return _choice(blank, wanted or Put(area, largest), total)


def _reasoned(blank: Advice, total: Total, wanted: Put | None) -> Work[Advice | None]:
    """Working the sum out, or doing without it, comes before being told it."""
    attempts: list[tuple[Total | None, int]] = [(total, MOST_REASONS)]
    if total.source is Source.TOLD:
        if advice := (
            yield from _by_steps(blank, None, MOST_REASONS - 1, wanted, must_be_easy=True)
        ):
            return advice
        if not wanted and (way := (yield from way_to_the_sum(blank.puzzle))):
            bounds, test = way
            worked_out = total._replace(source=Source.WORKED_OUT)
            return blank._replace(
                aim=Aim.FIND_THE_SUM, total=worked_out, steps=bounds, sum_test=test
            )
        attempts = [(None, MOST_REASONS - 1), (total, MOST_REASONS - 1), (None, MOST_REASONS)]
    for must_be_easy in (True, False):
        for start, most in attempts:
            if advice := (yield from _by_steps(blank, start, most, wanted, must_be_easy)):
                return advice
    return None


def _by_steps(
    blank: Advice, total: Total | None, most: int, wanted: Put | None, must_be_easy: bool
) -> Work[Advice | None]:
    def places_it(small: SmallStep) -> bool:
        is_wanted = small.put is not None and wanted in (None, small.put)
        return is_wanted and (not must_be_easy or is_easy(small.step))

    def cost(steps: SmallSteps) -> int:
        return total_effort(steps) + difficulty(steps[-1].step) + 2 * _needs_subtraction(steps[-1])

    notes = notes_with_sum(blank.puzzle, total.value if total else None)
    steps = yield from fewest_small_steps(notes, most, places_it, cost)
    if not steps or not steps[-1].put:
        return None
    return _placing(blank, steps[-1].put, total)._replace(steps=steps)


def _needs_subtraction(small: SmallStep) -> bool:
    """In F + 7 = I, it is easier to try numbers in F and add than to try them in I."""
    equation, move = small.equation, small.put
    return bool(equation and move and (move.area,) in (equation.left, equation.right))


def _placing(blank: Advice, move: Put, total: Total | None) -> Advice:
    after = filled_with(blank.puzzle.board, (move.area,), [move.number])
    return blank._replace(board_after=after, total=total)


def _choice(blank: Advice, move: Put, total: Total) -> Advice:
    notes = notes_with_sum(blank.puzzle, total.value)
    where = places_for(move.number, notes, limits_of(notes))
    rows = len(places_crossed_out(where, notes))
    is_narrowed = 0 < rows <= MOST_PLACES_OFFERED and len(where.places) <= MOST_PLACES_OFFERED
    return _placing(blank, move, total)._replace(
        aim=Aim.CHOOSE, places=where if is_narrowed else None
    )


def given_away(advice: Advice) -> list[Board]:
    """The solutions that it leads to."""
    solutions = solve(advice.puzzle._replace(board=advice.board_after))
    if advice.aim is Aim.FIND_THE_SUM:
        return []
    if advice.aim is Aim.MEND:  # a mend points to a solution only if no other is left
        return solutions if len(solutions) == 1 else []
    return [solution for solution in solutions if advice.sum in (None, common_sum(solution))]

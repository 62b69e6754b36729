"""Advice for a board that cannot be finished: show one thing that is wrong, and mend only that."""

from collections.abc import Sequence

from game.base.work import Work
from game.rings.coach.advice import MOST_REASONS, Advice, Aim, Source, Total
from game.rings.coach.sums import shown_total
from game.rings.coach.trials import Fault, difficulty, failure_of, filled_with, is_easy
from game.rings.reasons.hints import fewest_to_take_back
from game.rings.reasons.notes import notes_with_sum
from game.rings.reasons.small_steps import SmallStep, SmallSteps, fewest_small_steps, total_effort
from game.rings.rules import Area, Board, Puzzle, full_sums, ring_areas, ring_count, without
from game.rings.solver import common_sum, solve

MOST_EXAMPLES = 3  # of sums to try, for one that fails in a few steps


def mend(
    puzzle: Puzzle, placed: Sequence[Area], plan: int | None, *, may_swap_others: bool
) -> Work[Advice]:
    """Unless it `may_swap_others`, it moves only numbers that `fewest_to_take_back` names."""
    board, clues = puzzle.board, without(puzzle.board, placed)
    wrong = fewest_to_take_back(puzzle, placed)

    def cost(steps: SmallSteps) -> int:
        """A reason is clearer if it has a wrong number in it, and few of the player's others."""
        own = _areas_in(steps) & set(placed)
        unclear = 2 * len(own - set(wrong)) + (0 if own & set(wrong) else 8)
        return total_effort(steps) + difficulty(steps[-1].step) + unclear

    total, steps = None, SmallSteps()
    for start, most in _starts(puzzle, clues, plan):
        notes = notes_with_sum(puzzle, start.value if start else None)
        if found := (yield from fewest_small_steps(notes, most, _is_an_easy_dead_end, cost)):
            total, steps = start, found
            break
    suspects = _suspects(placed, wrong, steps, total, board)
    culprit = next(area for area in reversed(placed) if area in wrong and area in suspects)
    partners = placed if may_swap_others else wrong
    if steps and total and total.ring is not None:  # the sum that the reason used must stay
        full_ring = ring_areas(ring_count(board))[total.ring]
        partners = [area for area in partners if area in suspects or area not in full_ring]
    swapped = _mending_swap(puzzle, culprit, partners) if len(wrong) == 2 else None
    after = swapped or without(board, [culprit])
    return Advice(
        puzzle, clues, Aim.MEND, after, total, steps, suspects=suspects if steps else (culprit,)
    )


def _is_an_easy_dead_end(small: SmallStep) -> bool:
    return small.step.refutes and is_easy(small.step)


def _starts(puzzle: Puzzle, clues: Board, plan: int | None) -> list[tuple[Total | None, int]]:
    """The sums to reason from, best first, each with the most steps that it leaves room for."""
    shown = shown_total(puzzle.board, clues)
    sums = sorted({common_sum(solution) for solution in solve(puzzle._replace(board=clues))})
    if plan and sums == [plan] and (not shown or shown.value != plan):
        return [(Total(plan, Source.KNOWN), MOST_REASONS), (shown, MOST_REASONS)]
    if shown:
        return [(shown, MOST_REASONS)]
    source = Source.TOLD if len(sums) == 1 else Source.EXAMPLE
    examples = sorted(sums, key=lambda total: total != plan)[:MOST_EXAMPLES]
    tried = [(Total(total, source), MOST_REASONS - 1) for total in examples]
    return [(None, MOST_REASONS - 1), *tried, (None, MOST_REASONS)]


def _areas_in(steps: SmallSteps) -> set[Area]:
    """Those of its sums, and the one that has a number which is needed."""
    areas = {area for small in steps if small.equation for area in small.equation.areas}
    last = steps[-1]
    failure = failure_of(last.equation, last.step.before) if last.equation else None
    if failure and failure.fault is Fault.IN_USE:
        areas.add(failure.notes.board.index(failure.filled[failure.gaps[0]]))
    return areas


def _suspects(
    placed: Sequence[Area],
    wrong: Sequence[Area],
    steps: SmallSteps,
    total: Total | None,
    board: Board,
) -> tuple[Area, ...]:
    """The player's numbers that are nearest to the reason. At least one of them is wrong."""
    in_the_reason = _areas_in(steps) if steps else set()
    in_the_full_ring: set[Area] = set()
    if total and total.ring is not None:
        in_the_full_ring = set(ring_areas(ring_count(board))[total.ring])
        if list(full_sums(board).values()).count(total.value) == 1:  # it may be the wrong one
            in_the_reason |= in_the_full_ring
    for areas in (in_the_reason, in_the_reason | in_the_full_ring):
        if areas & set(wrong):
            return tuple(sorted(areas & set(placed)))
    return tuple(sorted(placed))


def _mending_swap(puzzle: Puzzle, culprit: Area, partners: Sequence[Area]) -> Board | None:
    board = puzzle.board
    for other in partners:
        swapped = filled_with(board, (culprit, other), [board[other], board[culprit]])
        if solve(puzzle._replace(board=swapped)):
            return swapped
    return None


def numbers_to_take_back(puzzle: Puzzle, clues: Board) -> int:
    """How far a board is from one that can be finished."""
    return min(
        sum(number not in (0, right) for number, right in zip(puzzle.board, solution, strict=True))
        for solution in solve(puzzle._replace(board=clues))
    )

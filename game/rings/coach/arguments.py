"""The kinds of argument in the order that the lessons teach them, and advice that keeps to them."""

from enum import IntEnum, auto

from game.base.work import Work
from game.rings.coach.advice import Advice, Aim, Source, Total
from game.rings.coach.sums import shown_total, way_to_the_sum
from game.rings.coach.trials import difficulty, is_easy
from game.rings.reasons.deduction import FewCombinations, OnlyPlace
from game.rings.reasons.equations import Law
from game.rings.reasons.notes import notes_with_sum
from game.rings.reasons.small_steps import SmallStep, SmallSteps, fewest_small_steps
from game.rings.rules import Board, Puzzle
from game.rings.solver import common_sum, solve


class Argument(IntEnum):
    ONE_GAP = auto()
    NEIGHBOURS = auto()
    WHAT_FITS = auto()
    ONLY_PLACE = auto()
    TOTALS = auto()  # finding the sum, or a number, from many rings at once


def argument_of(small: SmallStep) -> Argument:
    match small.step.reason:
        case OnlyPlace():
            return Argument.ONLY_PLACE
        case FewCombinations(equation, gaps) if not equation.is_total:
            if len(gaps) > 1:
                return Argument.WHAT_FITS
            return Argument.ONE_GAP if equation.law is Law.RING else Argument.NEIGHBOURS
    return Argument.TOTALS


def simplest_step(puzzle: Puzzle, total: int | None) -> Work[SmallStep | None]:
    """Of the single steps that place a number."""

    def cost(steps: SmallSteps) -> int:
        return 100 * argument_of(steps[0]) + steps[0].effort + difficulty(steps[0].step)

    notes = notes_with_sum(puzzle, total)
    steps = yield from fewest_small_steps(notes, 1, lambda small: bool(small.put), cost)
    return steps[0] if steps else None


def advise_within(
    puzzle: Puzzle, clues: Board, plan: int | None, hardest: Argument
) -> Work[Advice | None]:
    """One easy step, for a board that has one solution. None if it would take more than that."""
    total = shown_total(puzzle.board, clues) or (Total(plan, Source.KNOWN) if plan else None)
    small = yield from simplest_step(puzzle, total.value if total else None)
    if small:
        is_allowed = argument_of(small) <= hardest and is_easy(small.step)
        advice = Advice(puzzle, clues, Aim.PLACE, small.step.after.board, total, (small,))
        return advice if is_allowed else None
    way = None if total or hardest < Argument.TOTALS else (yield from way_to_the_sum(puzzle))
    if not way:
        return None
    found = Total(common_sum(solve(puzzle)[0]), Source.WORKED_OUT)
    return Advice(puzzle, clues, Aim.FIND_THE_SUM, puzzle.board, found, *way)


def argument_in(advice: Advice) -> Argument:
    return Argument.TOTALS if advice.aim is Aim.FIND_THE_SUM else argument_of(advice.steps[0])

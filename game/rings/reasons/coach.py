"""What a coach would do next: reason if that is short, then give the sum, and only then tell."""

from collections.abc import Container, Sequence
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from game.base.work import Work
from game.rings.reasons.deduction import FewCombinations, limits_of, places_for
from game.rings.reasons.hints import (
    Mistake,
    RingsHint,
    fewest_to_take_back,
    forced_areas,
    most_promising,
    rings_hint,
)
from game.rings.reasons.notes import fresh_notes, sum_is
from game.rings.reasons.small_steps import SmallStep, SmallSteps, fewest_small_steps, total_effort
from game.rings.rules import (
    EMPTY,
    Area,
    Board,
    Put,
    Puzzle,
    Ring,
    agreement,
    full_sums,
    put,
    unused,
)
from game.rings.solver import common_sum, is_worth_following, solve, solving

MOST_REASONS = 3  # presses between Look and Do; giving the sum takes one of them
MOST_PLACES_OFFERED = 4


class Way(Enum):
    """What the advice comes to."""

    PLACE = auto()
    CHOOSE = auto()  # one of several places that work
    TAKE_BACK = auto()
    SWAP = auto()


class Total(NamedTuple):
    """The sum that the reasoning starts from."""

    value: int
    ring: Ring | None = None  # the full one that shows it
    is_new: bool = False  # it is told now, and not earlier


class Advice(NamedTuple):
    puzzle: Puzzle
    way: Way
    puts: tuple[Put, ...]
    total: Total | None = None
    small_steps: SmallSteps = ()
    places: tuple[Area, ...] = ()  # for a choice: those that no ring rules out, if they are few
    is_wrong_alone: bool = False  # for a mistake: the number would be wrong with only the clues

    @property
    def is_mistake(self) -> bool:
        return self.way in (Way.TAKE_BACK, Way.SWAP)

    @property
    def is_told(self) -> bool:
        """There is no short reason, so the fact is only stated."""
        return not self.small_steps and self.way is not Way.CHOOSE

    @property
    def board_after(self) -> Board:
        board = self.puzzle.board
        free = self.puzzle._replace(board=(EMPTY,) * len(board))
        for move in self.puts:
            board = put(board, move, free)
        return board


def advise(
    puzzle: Puzzle,
    placed: Sequence[Area],
    plan: int | None = None,
    found: Container[Board] = (),
    aim: RingsHint | None = None,
) -> Work[Advice]:
    """The arguments are those of `rings_hint`. With an `aim`, it comes to the same move as that."""
    solutions = yield from solving(puzzle)
    if not solutions:
        return (yield from _mend(puzzle, placed, keeps_to_fewest=aim is not None))
    total = _shown_total(puzzle.board)
    if not total and plan and is_worth_following(plan, puzzle, found):
        total = Total(plan)
    given = total or Total(common_sum(most_promising(puzzle, solutions, found)), is_new=True)
    wanted = None if aim is None or isinstance(aim, Mistake) else aim.put
    attempts = [(total, MOST_REASONS)]
    if not total:
        attempts = [(None, MOST_REASONS - 1), (given, MOST_REASONS - 1), (None, MOST_REASONS)]
    for start, most in attempts:
        if advice := (yield from _reasoned(puzzle, start, most, wanted)):
            return advice
    agreeing = [solution for solution in solutions if common_sum(solution) == given.value]
    if forced_areas(puzzle.board, agreeing if total else solutions):
        aim = aim or (yield from rings_hint(puzzle, placed, plan, found))
        assert not isinstance(aim, Mistake)
        return Advice(puzzle, Way.PLACE, (aim.put,), total)
    largest = max(unused(*puzzle))
    area = most_promising(puzzle, agreeing, found).index(largest)
    return _choice(puzzle, given, wanted or Put(area, largest))


def _shown_total(board: Board) -> Total | None:
    """If the full rings disagree, it is the one that most of them have."""
    sums = full_sums(board)
    agreeing = [ring for ring, agrees in agreement(board).items() if agrees] or list(sums)
    return Total(sums[agreeing[0]], agreeing[0]) if sums else None


def _reasoned(
    puzzle: Puzzle, total: Total | None, most: int, wanted: Put | None
) -> Work[Advice | None]:
    def places_it(small: SmallStep) -> bool:
        return small.put is not None and wanted in (None, small.put)

    notes = fresh_notes(puzzle).adding(sum_is(total.value)) if total else fresh_notes(puzzle)
    small_steps = yield from fewest_small_steps(notes, most, places_it, total_effort)
    if not small_steps or not small_steps[-1].put:
        return None
    return Advice(puzzle, Way.PLACE, (small_steps[-1].put,), total, small_steps)


def _choice(puzzle: Puzzle, total: Total, move: Put) -> Advice:
    notes = fresh_notes(puzzle).adding(sum_is(total.value))
    where = places_for(move.number, notes, limits_of(notes))
    is_narrowed = len(where.bars) > 0 and len(where.places) <= MOST_PLACES_OFFERED
    return Advice(puzzle, Way.CHOOSE, (move,), total, places=where.places if is_narrowed else ())


def _mend(puzzle: Puzzle, placed: Sequence[Area], *, keeps_to_fewest: bool) -> Work[Advice]:
    board, fewest = puzzle.board, fewest_to_take_back(puzzle, placed)
    advice = Advice(puzzle, Way.TAKE_BACK, tuple(Put(area, EMPTY) for area in fewest))
    culprits = set(fewest)
    if len(fewest) == 2:
        for one, other in [fewest] if keeps_to_fewest else [fewest, *combinations(placed, 2)]:
            swap = Advice(puzzle, Way.SWAP, (Put(other, board[one]),))
            if solve(puzzle._replace(board=swap.board_after)):
                advice, culprits = swap, {one, other}
                break

    def cost(small_steps: SmallSteps) -> int:
        """A reason is clearer if it has the wrong number in it."""
        equations = [
            x.step.reason.equation
            for x in small_steps
            if isinstance(x.step.reason, FewCombinations)
        ]
        areas = {area for equation in equations for area in equation.left + equation.right}
        return total_effort(small_steps) + (0 if areas & culprits else 4)

    total = _shown_total(board)
    notes = fresh_notes(puzzle).adding(sum_is(total.value)) if total else fresh_notes(puzzle)
    small_steps = yield from fewest_small_steps(
        notes, MOST_REASONS, lambda small: small.step.refutes, cost
    )
    others = set(placed) - culprits
    alone = tuple(EMPTY if area in others else number for area, number in enumerate(board))
    is_wrong_alone = not solve(puzzle._replace(board=alone))
    return advice._replace(
        total=total, small_steps=small_steps or (), is_wrong_alone=is_wrong_alone
    )


def given_away(advice: Advice) -> list[Board]:
    """The solutions that it leads to."""
    solutions = solve(advice.puzzle._replace(board=advice.board_after))
    if advice.is_mistake:  # a mend points to a solution only if no other is left
        return solutions if len(solutions) == 1 else []
    total = advice.total
    return [solution for solution in solutions if not total or common_sum(solution) == total.value]

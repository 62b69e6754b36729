"""Choosing the hint for a board: a step of the method if there is one, and otherwise the truth."""

from collections.abc import Container, Sequence
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from game.rings.coach.mistakes import Blame, easiest_mistake
from game.rings.equations import Equation, Way, Working
from game.rings.method import Failures, Step, next_step, plain_steps, steps_from, working_for
from game.rings.rules import CLASSIC, EMPTY, Area, Board, Put, Puzzle, empty_areas, filled, without
from game.rings.solver import common_sum, is_among, is_worth_following, solve


class Aim(Enum):
    STEP = auto()
    FACT = auto()  # every solution has this number here, but the method is stuck
    CHOICE = auto()  # the method is stuck, and this is one of the numbers that work here
    MEND = auto()


class Hint(Struct, frozen=True):
    aim: Aim
    working: Working
    clues: Board
    puts: Way  # what it comes to: numbers to place, or one area to clear
    equation: Equation | None = None  # the one whose ways it is about
    failures: Failures = ()  # a mistake may fail with no way tried at all
    gives_sum: bool = False
    blame: Blame | None = None

    @property
    def board_after(self) -> Board:
        return filled(self.working.board, self.puts)

    @property
    def is_classic_opening(self) -> bool:
        """The classic is empty, and its smallest sum is being tried."""
        return self.working == Working(*CLASSIC, common_sum(solve(CLASSIC)[0]))

    def puzzle_with(self, board: Board) -> Puzzle:
        return Puzzle(board, self.working.numbers)


def hint_for(
    puzzle: Puzzle,
    placed: Sequence[Area],
    plan: int | None = None,
    found: Container[Board] = (),
    begun: Way = (),
) -> Hint:
    """For an unsolved board, where `placed` lists the player's areas, oldest first.

    `plan` is a sum that was given earlier. Where there is a choice, the hint leads away from the
    solutions that are `found`. If the player has `begun` a way, it goes on with that.
    """
    clues, solutions = without(puzzle.board, placed), solve(puzzle)
    working = working_for(puzzle, clues)
    if not solutions:
        return _mend(working, clues, placed, plan)
    if not working.total and plan and is_worth_following(plan, puzzle, found):
        working = replace(working, total=plan)
    step = _step_within(begun, working) or next_step(working)
    gives_sum = not step and not working.total
    if gives_sum:
        working = replace(working, total=common_sum(_most_promising(working, solutions, found)))
        step = next_step(working)
    if step:
        return Hint(Aim.STEP, working, clues, step.way, step.equation, step.failures, gives_sum)
    hint = fact_about(working, clues) or _choice(working, clues, solutions, found)
    return replace(hint, gives_sum=gives_sum)


def _step_within(way: Way, working: Working) -> Step | None:
    return next((step for step in plain_steps(working) if set(step.way) <= set(way)), None)


def forced_numbers(puzzle: Puzzle) -> list[Put]:
    """Those that every solution has in the same place."""
    first, *others = solve(puzzle)
    areas = empty_areas(puzzle.board)
    return [Put(area, first[area]) for area in areas if all(s[area] == first[area] for s in others)]


def fact_about(working: Working, clues: Board) -> Hint | None:
    """The one after which the method gets furthest."""
    leads_to: dict[Put, list[Put]] = {}
    for fact in forced_numbers(Puzzle(working.board, working.numbers)):
        # One that follows from another can get no further than that other.
        if not any(fact in found for found in leads_to.values()):
            leads_to[fact] = [
                put for step in steps_from(working.after((fact,))) for put in step.way
            ]
    best = max(leads_to, key=lambda fact: len(leads_to[fact]), default=None)
    return Hint(Aim.FACT, working, clues, (best,)) if best else None


def _choice(
    working: Working, clues: Board, solutions: list[Board], found: Container[Board]
) -> Hint:
    agreeing = [solution for solution in solutions if common_sum(solution) == working.total]
    largest = working.tray[-1]
    area = _most_promising(working, agreeing, found).index(largest)
    return Hint(Aim.CHOICE, working, clues, (Put(area, largest),))


def _most_promising(working: Working, solutions: list[Board], found: Container[Board]) -> Board:
    """The largest number has the fewest places, and the smallest sum leaves it fewer still."""
    largest = working.tray[-1]
    return min(solutions, key=lambda s: (is_among(s, found), common_sum(s), s.index(largest)))


def _mend(working: Working, clues: Board, placed: Sequence[Area], plan: int | None) -> Hint:
    """A sum that was given counts only if the puzzle has no other."""
    possible_sums = {common_sum(solution) for solution in solve(Puzzle(clues, working.numbers))}
    if possible_sums == {plan} and working.total != plan:
        working = Working(working.board, working.numbers, plan)
    mistake = easiest_mistake(working, placed)
    take_back = (Put(mistake.area, EMPTY),)
    return Hint(
        Aim.MEND, working, clues, take_back, mistake.equation, mistake.failures, blame=mistake.blame
    )

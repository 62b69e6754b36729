"""The recursion as a computer runs it: every call, base case, move and return is one step.

Steps are numbered from 1, and step 0 is before the first call. Any step is found by one descent.
"""

from enum import Enum, auto

from msgspec import Struct

from game.hanoi.counting import tower_moves
from game.hanoi.rules import GOAL, START, Peg, third_peg


class StepKind(Enum):
    NONE_YET = auto()
    CALL = auto()
    BASE_CASE = auto()
    MOVE = auto()
    RETURN = auto()


class Line(Enum):
    """The program, in order. Its blanks are its own names, and the number of disks."""

    DEFINITION = "def {move}(n, {source}, {target}, {spare}):"
    BASE_CASE = "    if n == 0: return"
    CLEAR = "    {move}(n - 1, {source}, {spare}, {target})"
    PRINT = "    print(n, {source}, {target})"
    BRING_BACK = "    {move}(n - 1, {spare}, {target}, {source})"
    FIRST_CALL = '{move}({disks}, "A", "C", "B")'


def steps_in(disks: int) -> int:
    """A call, its move or its base case, and its return: three steps for each of its calls."""
    return 3 * tower_moves(disks + 1)


class Call(Struct, frozen=True):
    n: int
    source: Peg
    target: Peg
    first_step: int = 1
    moves_before: int = 0

    @property
    def spare(self) -> Peg:
        return third_peg(self.source, self.target)

    @property
    def last_step(self) -> int:
        """Its return."""
        return self.first_step + steps_in(self.n) - 1

    @property
    def inner_calls(self) -> tuple["Call", "Call"]:
        """One clears the way for its move, and the other brings the smaller disks back."""
        clear = Call(self.n - 1, self.source, self.spare, self.first_step + 1, self.moves_before)
        moves = self.moves_before + tower_moves(self.n - 1) + 1
        return clear, Call(self.n - 1, self.spare, self.target, clear.last_step + 2, moves)


def first_call(disks: int) -> Call:
    return Call(disks, START, GOAL)


class Moment(Struct, frozen=True):
    """Just after a step."""

    step: int
    kind: StepKind
    line: Line | None  # the one that has just run, in the innermost open call
    stack: tuple[Call, ...]  # the open calls, outermost first
    moves: int  # made so far

    @property
    def calling_line(self) -> Line | None:
        """The one that made the innermost open call, and waits for it to return."""
        match self.stack:
            case [*_, caller, call]:
                return Line.CLEAR if call == caller.inner_calls[0] else Line.BRING_BACK
        return Line.FIRST_CALL if self.stack else None


def moment_at(disks: int, step: int) -> Moment:
    if step == 0:
        return Moment(step, StepKind.NONE_YET, None, (), 0)
    stack: tuple[Call, ...] = ()
    call, called_from = first_call(disks), Line.FIRST_CALL
    while step < call.last_step:
        stack = (*stack, call)
        if step == call.first_step:
            return Moment(step, StepKind.CALL, Line.DEFINITION, stack, call.moves_before)
        if call.n == 0:
            return Moment(step, StepKind.BASE_CASE, Line.BASE_CASE, stack, call.moves_before)
        clear, bring_back = call.inner_calls
        if step <= clear.last_step:
            call, called_from = clear, Line.CLEAR
        elif step >= bring_back.first_step:
            call, called_from = bring_back, Line.BRING_BACK
        else:
            return Moment(step, StepKind.MOVE, Line.PRINT, stack, bring_back.moves_before)
    moves = call.moves_before + tower_moves(call.n)
    return Moment(step, StepKind.RETURN, called_from, stack, moves)


def step_of_move(disks: int, number: int) -> int:
    """The step that makes a move. Moves are numbered from 1."""
    clear, bring_back = first_call(disks).inner_calls
    while number != bring_back.moves_before:
        call = clear if number < bring_back.moves_before else bring_back
        clear, bring_back = call.inner_calls
    return clear.last_step + 1

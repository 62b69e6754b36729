"""The program that Watch shows is run by Python itself, and our steps are held to its trace."""

import sys

import pytest
from msgspec.structs import astuple

from game.hanoi.calls import Line, StepKind, moment_at, step_of_move, steps_in
from game.words.watch import program_line
from tests.oracles import shortest_way

SHOWN = "the shown program"


def traced(disks):
    """Each step's kind, line, open calls and count of moves; and what the program printed."""
    steps, printed, lines = [], [], list(Line)

    def note(kind, frame):
        line, calls = lines[frame.f_lineno - 1], []
        while frame.f_code.co_name == "move":
            calls.insert(
                0, tuple(frame.f_locals[name] for name in ("n", "source", "target", "spare"))
            )
            frame = frame.f_back
        steps.append((kind, line, calls, len(printed)))

    def trace(frame, event, _):
        if (frame.f_code.co_filename, frame.f_code.co_name) != (SHOWN, "move"):
            return None
        if event == "call":
            note(StepKind.CALL, frame)
        elif event == "line" and frame.f_locals["n"] == 0:
            note(StepKind.BASE_CASE, frame)
        elif event == "return":
            note(StepKind.RETURN, frame.f_back)
        return trace

    def overhear(*move):
        printed.append(move)
        note(StepKind.MOVE, sys._getframe(1))

    program = compile("\n".join(program_line(line, disks) for line in Line), SHOWN, "exec")
    tracer_before = sys.gettrace()
    sys.settrace(trace)
    try:
        exec(program, {"print": overhear})
    finally:
        sys.settrace(tracer_before)
    return steps, printed


@pytest.mark.parametrize("disks", range(1, 9))
def test_every_step_is_the_one_that_python_takes(disks):
    steps, printed = traced(disks)
    assert printed == list(shortest_way("A" * disks))
    assert len(steps) == steps_in(disks)
    for step, theirs in enumerate(steps, 1):
        _, kind, line, stack, moves = astuple(moment_at(disks, step))
        calls = [(call.n, call.source, call.target, call.spare) for call in stack]
        assert (kind, line, calls, moves) == theirs
        assert kind is not StepKind.MOVE or step_of_move(disks, moves) == step


@pytest.mark.parametrize("disks", [1, 3, 64])
def test_it_starts_and_ends_with_no_call_open(disks):
    assert astuple(moment_at(disks, 0))[2:] == (None, (), 0)
    assert astuple(moment_at(disks, steps_in(disks)))[2:] == (Line.FIRST_CALL, (), 2**disks - 1)


def test_the_calling_line_is_the_one_that_is_lit_when_the_call_returns():
    for step in range(1, steps_in(3)):
        moment = moment_at(3, step)
        assert moment.calling_line is moment_at(3, moment.stack[-1].last_step).line

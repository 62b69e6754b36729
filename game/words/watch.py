"""What is said about the recursion, one step at a time."""

from game.base.language import Wording, in_context, numeral, plural, sentence
from game.hanoi.calls import Call, Line, Moment, StepKind
from game.hanoi.counting import tower_moves
from game.words.instructions import NO_CALL_YET

HIDDEN = "?"
MOST_DISKS_COUNTED_OUT = 19  # with more, the number of moves is too long for a fold
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def program_names() -> dict[str, str]:
    """Python allows names in any alphabet. Only its own few words must stay English."""
    return {
        "move": in_context("a name in a Python program: one word", "move"),
        "source": in_context("a name in a Python program: one word", "source"),
        "target": in_context("a name in a Python program: one word", "target"),
        "spare": in_context("a name in a Python program: one word", "spare"),
    }


def program_line(line: Line, disks: int) -> str:
    return line.value.format(disks=disks, **program_names())


def call_name(call: Call) -> str:
    name = program_names()["move"]
    return f"{name}({call.n}, {call.source}, {call.target}, {call.spare})"


def fold_name(call: Call) -> tuple[str, str]:
    """How many moves are folded in it, in two parts for two lines."""
    count = tower_moves(call.n)
    noun = plural("move", "moves", count)
    if call.n > MOST_DISKS_COUNTED_OUT:
        return f"2{str(call.n).translate(_RAISED)} − 1", noun
    return numeral(count), noun


def narration(moment: Moment) -> Wording:
    if moment.kind is StepKind.NONE_YET:
        return NO_CALL_YET
    if not moment.stack:
        return sentence("The first call has returned. No call is open, and the tower is on C.")
    call = moment.stack[-1]
    match moment.kind:
        case StepKind.CALL if call.n == 0:
            return sentence("A new call, with n = 0. It has no disks to move.")
        case StepKind.CALL:
            return plural(
                "A new call: take {number} disk from {source} to {target}, with {spare} as the "
                "spare.",
                "A new call: take {number} disks from {source} to {target}, with {spare} as the "
                "spare.",
                call.n,
                source=call.source,
                target=call.target,
                spare=call.spare,
            )
        case StepKind.BASE_CASE:
            return sentence("The base case: n is 0, so there is nothing to do but return.")
        case StepKind.MOVE:
            return sentence(
                "A move: the way is clear, so disk {disk} goes from {source} to {target}.",
                disk=call.n,
                source=call.source,
                target=call.target,
            )
    return sentence("A return: that call is done, and {call} carries on.", call=call_name(call))

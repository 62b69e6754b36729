"""What is said about the recursion, one step at a time."""

from game.base.english import Instruction, count
from game.hanoi.calls import Call, Moment, StepKind
from game.hanoi.counting import tower_moves
from game.words.instructions import NO_CALL_YET

HIDDEN = "?"
MOST_DISKS_COUNTED_OUT = 19  # with more, the number of moves is too long for a fold
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def call_name(call: Call) -> str:
    return f"move({call.n}, {call.source}, {call.target}, {call.spare})"


def fold_name(call: Call) -> tuple[str, str]:
    """How many moves are folded in it, in two parts for two lines."""
    if call.n > MOST_DISKS_COUNTED_OUT:
        return f"2{str(call.n).translate(_RAISED)} − 1", "moves"
    number, noun = count(tower_moves(call.n), "move").split()
    return number, noun


def narration(moment: Moment) -> str | Instruction:
    if moment.kind is StepKind.NONE_YET:
        return NO_CALL_YET
    if not moment.stack:
        return "The first call has returned. No call is open, and the tower is on C."
    call = moment.stack[-1]
    way = f"from {call.source} to {call.target}"
    match moment.kind:
        case StepKind.CALL if call.n == 0:
            return "A new call, with n = 0. It has no disks to move."
        case StepKind.CALL:
            return (
                f"A new call: take {count(call.n, 'disk')} {way}, with {call.spare} as the spare."
            )
        case StepKind.BASE_CASE:
            return "The base case: n is 0, so there is nothing to do but return."
        case StepKind.MOVE:
            return f"A move: the way is clear, so disk {call.n} goes {way}."
    return f"A return: that call is done, and {call_name(call)} carries on."

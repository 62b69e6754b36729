"""The towers coach's cards."""

from game.base.english import count, sentence
from game.hanoi.house import USUAL
from game.hanoi.plan import Need, first_move
from game.hanoi.rules import GOAL, Move, Peg, Roads, third_peg
from game.hanoi.solver import distance
from game.modes.planning import Planning, PlanStage, TowerArgument
from game.words.cards import Ask, Block, Box, Card, DiskLine, Say, Stage
from game.words.house import task_under
from game.words.tone import Tone

LINES_WITH_A_QUESTION, LINES_WITH_THE_MOVE = 3, 5  # the flags on the board show the others
HOW_FLAGS_WORK = "Move the smallest disk that has a gold flag."


def plan_card(planning: Planning) -> Card:
    match planning.stage:
        case PlanStage.LOOK:
            return Card(Stage.LOOK, tuple(_look(planning)))
        case PlanStage.WHY:
            return Card(Stage.WHY, tuple(_why(planning)))
        case PlanStage.DO:
            return Card(
                Stage.DO if planning.keeps_flags else "Where it went wrong", tuple(_do(planning))
            )
    return Card("The plan" if planning.flagged else "Your turn", tuple(_while_playing(planning)))


def next_plan_press(planning: Planning) -> str:
    if planning.stage is PlanStage.DO:
        return "Explain again"
    if planning.stage is PlanStage.PLAY:
        return "Hint"
    return "Why?" if planning.stage is PlanStage.LOOK and planning.has_questions else "Show me"


def _look(planning: Planning) -> list[Block]:
    largest, blocks = planning.plan[0].disk, list[Block]()
    if slip := planning.slip:
        blocks.append(Box(f"Disk {slip.disk} to {slip.target} does not help. Let's work it out."))
    if planning.argument is TowerArgument.ODD_OR_EVEN:
        return [*blocks, Say(f"The whole stack needs {GOAL}. Count its disks.")]
    if largest < len(planning.position):
        blocks.append(Say("The larger disks are home, so leave them alone."))
    need = planning.plan[0]
    blocks.append(Say(f"Disk {largest} is the largest that is not home. It needs {need.peg}."))
    if need.next_peg == need.peg:
        return blocks
    if planning.rules.roads is Roads.ALL:
        return [*blocks, Say(f"Going by {need.next_peg} saves the smaller disks some moves.")]
    return [*blocks, Say(f"No road goes straight there, so it goes to {need.next_peg} first.")]


def _lines(planning: Planning, most: int) -> list[Block]:
    return [_line(need) for need in planning.flagged[-most:]]


def _line(need: Need) -> DiskLine:
    if need.next_peg != need.peg:
        return DiskLine(need.disk, f"needs {need.peg}, by way of {need.next_peg}.")
    if not need.makes_way_for:
        return DiskLine(need.disk, f"needs {need.peg}.")
    if need.is_met:
        return DiskLine(need.disk, f"waits on {need.peg}. It is there.", Tone.GOOD)
    return DiskLine(need.disk, f"must wait on {need.peg}.")


def _why(planning: Planning) -> list[Block]:
    need, answer = planning.question, planning.last_answer
    assert need and need.makes_way_for
    wrong = answer if answer and not planning.was_right else None
    if planning.argument is TowerArgument.ODD_OR_EVEN:
        return _odd_or_even(planning, wrong)
    disk, source, target = need.makes_way_for
    if wrong:
        box = Box(_in_the_way(need.disk, wrong, need.makes_way_for))
        if wrong == need.next_peg != need.peg:
            passes = "Disk {disk} does pass {peg} on its way. But it cannot wait there."
            box = Box(sentence(passes, disk=need.disk, peg=wrong))
        return [
            *_lines(planning, LINES_WITH_A_QUESTION - 1),
            box,
            Ask(f"Try again: where must disk {need.disk} wait?"),
        ]
    reason = (
        f"Disk {disk} will go from {source} to {target}, so disk {need.disk} must keep off both."
    )
    return [
        *_praise(planning),
        *_lines(planning, LINES_WITH_A_QUESTION),
        Say(reason),
        Ask(f"Where must disk {need.disk} wait?"),
    ]


def _praise(planning: Planning) -> list[Block]:
    """If the last question has just been answered rightly."""
    if not planning.last_answer:
        return []
    need = planning.flagged[-1]
    if need.next_peg == need.peg:
        return [Say("Yes!", Tone.GOOD)]
    return [Say(f"Yes! First to {need.next_peg}, and on to {need.peg}.", Tone.GOOD)]


def _in_the_way(disk: int, peg: Peg, mover: Move) -> str:
    if peg == mover.source:
        return (
            f"On {peg}, disk {disk} would be above disk {mover.disk}, which then could not leave."
        )
    return f"On {peg}, disk {disk} would be in the way: disk {mover.disk} cannot go on top of it."


def _odd_or_even(planning: Planning, wrong: Peg | None) -> list[Block]:
    disks, start = len(planning.plan), planning.plan[0].is_on
    spare = third_peg(start, GOAL)
    rule = Say(
        f"An odd stack sends disk 1 to the goal, {GOAL}. "
        f"An even one sends it to the spare, {spare}."
    )
    if not wrong:
        return [rule, Say(f"This stack has {disks} disks."), Ask("Where does disk 1 go first?")]
    why = f"Disk 1 is on {start} now, and it has to leave."
    if wrong != start:
        why = f"{disks} is {_parity(disks)}. That way would build the stack on {spare}."
    return [rule, Box(why), Ask("Try again: where does disk 1 go first?")]


def _parity(number: int) -> str:
    return "odd" if number % 2 else "even"


def _do(planning: Planning) -> list[Block]:
    move, disks = first_move(planning.plan), len(planning.plan)
    blocks = _praise(planning)
    if (slip := planning.slip) and not planning.keeps_flags:
        blocks.append(Box(f"You moved disk {slip.disk} to {slip.target}. That was wasted."))
    match planning.argument:
        case TowerArgument.THE_PLAN:
            blocks += _lines(planning, LINES_WITH_THE_MOVE)
            blocks.append(Say(f"Disk {move.disk} is the smallest that is not in its place."))
        case TowerArgument.ODD_OR_EVEN:
            peg = "goal" if disks % 2 else "spare"
            blocks.append(Say(f"{disks} is {_parity(disks)}, so disk 1 goes to the {peg}."))
        case TowerArgument.LARGEST_FIRST if move.disk == disks:
            blocks.append(Say(f"Nothing is on disk {disks}, and nothing smaller is on {GOAL}."))
        case TowerArgument.LARGEST_FIRST:
            blocks.append(Say(f"Disk {move.disk} is in the way of a larger disk."))
    return [*blocks, Ask(f"Move disk {move.disk} from {move.source} to {move.target}.")]


def _while_playing(planning: Planning) -> list[Block]:
    if not planning.flagged:
        task = [] if planning.rules == USUAL else [Say(task_under(planning.rules))]
        return [*task, Say("Find the largest disk that is not home, and clear its way.")]
    blocks = _lines(planning, LINES_WITH_THE_MOVE)
    if len(planning.flagged) == len(planning.plan):
        blocks += [
            Say(HOW_FLAGS_WORK),
            Say(f"{count(distance(planning.position, planning.rules), 'move')} to go."),
        ]
    else:
        blocks.append(Say(f"Clear the way for disk {planning.plan[0].disk}, and move it."))
    return blocks

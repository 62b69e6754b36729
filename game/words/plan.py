"""The towers coach's cards."""

from game.base.language import Phrase, plural, sentence
from game.hanoi.house import USUAL
from game.hanoi.plan import Need, first_move
from game.hanoi.rules import GOAL, Move, Peg, Roads, third_peg
from game.hanoi.solver import distance
from game.modes.planning import Planning, PlanStage, TowerArgument
from game.words.cards import DISK_SIGN, Ask, Block, Box, Card, DiskLine, Say, Stage, Tone
from game.words.house import task_under
from game.words.towers import moves_to_go

LINES_WITH_A_QUESTION, LINES_WITH_THE_MOVE = 3, 5  # the flags on the board show the others
HOW_FLAGS_WORK = Phrase("Move the smallest disk that has a gold flag.")


def plan_card(planning: Planning) -> Card:
    match planning.stage:
        case PlanStage.LOOK:
            return Card(Stage.LOOK, tuple(_look(planning)))
        case PlanStage.WHY:
            return Card(Stage.WHY, tuple(_why(planning)))
        case PlanStage.DO:
            return Card(
                Stage.DO if planning.keeps_flags else sentence("Where it went wrong"),
                tuple(_do(planning)),
            )
    return Card(
        sentence("The plan") if planning.flagged else sentence("Your turn"),
        tuple(_while_playing(planning)),
    )


def next_plan_press(planning: Planning) -> str:
    if planning.stage is PlanStage.DO:
        return sentence("Explain again")
    if planning.stage is PlanStage.PLAY:
        return sentence("Hint")
    return (
        sentence("Why?")
        if planning.stage is PlanStage.LOOK and planning.has_questions
        else sentence("Show me")
    )


def _look(planning: Planning) -> list[Block]:
    largest, blocks = planning.plan[0].disk, list[Block]()
    if slip := planning.slip:
        blocks.append(
            Box(
                sentence(
                    "Disk {disk} to {target} does not help. Let's work it out.",
                    disk=slip.disk,
                    target=slip.target,
                )
            )
        )
    if planning.argument is TowerArgument.ODD_OR_EVEN:
        return [*blocks, Say(sentence("The whole stack needs {goal}. Count its disks.", goal=GOAL))]
    if largest < len(planning.position):
        blocks.append(Say(sentence("The larger disks are home, so leave them alone.")))
    need = planning.plan[0]
    blocks.append(
        Say(
            sentence(
                "Disk {disk} is the largest that is not home. It needs {peg}.",
                disk=largest,
                peg=need.peg,
            )
        )
    )
    if need.next_peg == need.peg:
        return blocks
    if planning.rules.roads is Roads.ALL:
        return [
            *blocks,
            Say(
                sentence(
                    "Going by {next_peg} saves the smaller disks some moves.",
                    next_peg=need.next_peg,
                )
            ),
        ]
    return [
        *blocks,
        Say(
            sentence(
                "No road goes straight there, so it goes to {next_peg} first.",
                next_peg=need.next_peg,
            )
        ),
    ]


def _lines(planning: Planning, most: int) -> list[Block]:
    return [_line(need) for need in planning.flagged[-most:]]


def _line(need: Need) -> DiskLine:
    whole, tone = Phrase("{disk_picture} must wait on {peg}."), Tone.PLAIN
    if need.next_peg != need.peg:
        whole = Phrase("{disk_picture} needs {peg}, by way of {next_peg}.")
    elif not need.makes_way_for:
        whole = Phrase("{disk_picture} needs {peg}.")
    elif need.is_met:
        whole, tone = Phrase("{disk_picture} waits on {peg}. It is there."), Tone.GOOD
    return DiskLine(
        need.disk, whole(disk_picture=DISK_SIGN, peg=need.peg, next_peg=need.next_peg), tone
    )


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
            passes = Phrase("Disk {disk} does pass {peg} on its way. But it cannot wait there.")
            box = Box(passes(disk=need.disk, peg=wrong))
        return [
            *_lines(planning, LINES_WITH_A_QUESTION - 1),
            box,
            Ask(sentence("Try again: where must disk {disk} wait?", disk=need.disk)),
        ]
    reason = sentence(
        "Disk {disk} will go from {source} to {target}, so disk {other_disk} must keep off both.",
        disk=disk,
        source=source,
        target=target,
        other_disk=need.disk,
    )
    return [
        *praise(planning),
        *_lines(planning, LINES_WITH_A_QUESTION),
        Say(reason),
        Ask(sentence("Where must disk {disk} wait?", disk=need.disk)),
    ]


def praise(planning: Planning) -> list[Say]:
    """If the last question has just been answered rightly."""
    if not planning.last_answer:
        return []
    need = planning.flagged[-1]
    if need.next_peg == need.peg:
        return [Say(sentence("Yes!"), Tone.GOOD)]
    return [
        Say(
            sentence(
                "Yes! First to {next_peg}, and on to {peg}.", next_peg=need.next_peg, peg=need.peg
            ),
            Tone.GOOD,
        )
    ]


def _in_the_way(disk: int, peg: Peg, mover: Move) -> str:
    if peg == mover.source:
        return sentence(
            "On {peg}, disk {disk} would be above disk {other_disk}, which then could not leave.",
            peg=peg,
            disk=disk,
            other_disk=mover.disk,
        )
    return sentence(
        "On {peg}, disk {disk} would be in the way: disk {other_disk} cannot go on top of it.",
        peg=peg,
        disk=disk,
        other_disk=mover.disk,
    )


def _odd_or_even(planning: Planning, wrong: Peg | None) -> list[Block]:
    disks, start = len(planning.plan), planning.plan[0].is_on
    spare = third_peg(start, GOAL)
    rule = Say(
        sentence(
            "An odd stack sends disk 1 to the goal, {goal}. An even one sends it to the "
            "spare, {spare}.",
            goal=GOAL,
            spare=spare,
        )
    )
    if not wrong:
        return [
            rule,
            Say(plural("This stack has {number} disk.", "This stack has {number} disks.", disks)),
            Ask(sentence("Where does disk 1 go first?")),
        ]
    why = sentence("Disk 1 is on {peg} now, and it has to leave.", peg=start)
    if wrong != start:
        whole = Phrase("{number} is even. That way would build the stack on {spare}.")
        if disks % 2:
            whole = Phrase("{number} is odd. That way would build the stack on {spare}.")
        why = whole(number=disks, spare=spare)
    return [rule, Box(why), Ask(sentence("Try again: where does disk 1 go first?"))]


def _do(planning: Planning) -> list[Block]:
    move, disks = first_move(planning.plan), len(planning.plan)
    blocks: list[Block] = [*praise(planning)]
    if (slip := planning.slip) and not planning.keeps_flags:
        blocks.append(
            Box(
                sentence(
                    "You moved disk {disk} to {target}. That was wasted.",
                    disk=slip.disk,
                    target=slip.target,
                )
            )
        )
    match planning.argument:
        case TowerArgument.THE_PLAN:
            blocks += _lines(planning, LINES_WITH_THE_MOVE)
            blocks.append(
                Say(
                    sentence(
                        "Disk {disk} is the smallest that is not in its place.", disk=move.disk
                    )
                )
            )
        case TowerArgument.ODD_OR_EVEN:
            odd = Phrase("{number} is odd, so disk 1 goes to the goal.")
            even = Phrase("{number} is even, so disk 1 goes to the spare.")
            blocks.append(Say(odd(number=disks) if disks % 2 else even(number=disks)))
        case TowerArgument.LARGEST_FIRST if move.disk == disks:
            blocks.append(
                Say(
                    sentence(
                        "Nothing is on disk {disk}, and nothing smaller is on {goal}.",
                        disk=move.disk,
                        goal=GOAL,
                    )
                )
            )
        case TowerArgument.LARGEST_FIRST:
            blocks.append(
                Say(sentence("Disk {disk} is in the way of a larger disk.", disk=move.disk))
            )
    return [
        *blocks,
        Ask(
            sentence(
                "Move disk {disk} from {source} to {target}.",
                disk=move.disk,
                source=move.source,
                target=move.target,
            )
        ),
    ]


def _while_playing(planning: Planning) -> list[Block]:
    if not planning.flagged:
        task = [] if planning.rules == USUAL else [Say(task_under(planning.rules))]
        return [*task, Say(sentence("Find the largest disk that is not home, and clear its way."))]
    blocks = _lines(planning, LINES_WITH_THE_MOVE)
    if len(planning.flagged) == len(planning.plan):
        blocks += [
            Say(HOW_FLAGS_WORK()),
            Say(moves_to_go(distance(planning.position, planning.rules))),
        ]
    else:
        blocks.append(
            Say(sentence("Clear the way for disk {disk}, and move it.", disk=planning.plan[0].disk))
        )
    return blocks

"""What is said about the house rules."""

from msgspec import Struct

from game.base.language import Phrase, sentence
from game.hanoi.house import HouseRule, Rules

NO_RULE = Phrase("The usual puzzle: get every disk onto C.")
UNDO_CHANGES_RULES = Phrase(
    "There is no move to undo. Undo again to leave this rule, and go back to an earlier game."
)
RULES_CHANGE_THAT = Phrase("A house rule changes the goal, or the ways that a disk may go.")
RULES_SET_NO_RECORDS = Phrase("A house rule sets no record.")
SLIPPED = Phrase("A move was wasted, and under No slips that loses a race. Undo takes it back.")
ROAD_REFUSED, SIZE_REFUSED = Phrase("No road"), Phrase("Too large")
SLIP_MADE, RULE_KEPT = Phrase("That move was wasted, so the floor is lost"), Phrase("Done!")


class RuleWords(Struct, frozen=True):
    name: Phrase
    line: Phrase  # over the board
    about: Phrase


RULES = {
    HouseRule.ANOTHER_PEG: RuleWords(
        Phrase("Another peg"),
        Phrase("Another peg: the goal is {goal}"),
        Phrase("The goal is not C. Get every disk onto the flag's peg."),
    ),
    HouseRule.PICTURE: RuleWords(
        Phrase("The picture"),
        Phrase("The picture: copy the outlines"),
        Phrase("Put each disk on the peg where its outline hangs."),
    ),
    HouseRule.STEPS: RuleWords(
        Phrase("Steps"),
        Phrase("Steps: only to the next peg"),
        Phrase("A disk goes only to the next peg. It cannot jump between A and C."),
    ),
    HouseRule.WHEEL: RuleWords(
        Phrase("The wheel"),
        Phrase("The wheel: one way round"),
        Phrase("A disk goes only from A to B, from B to C, or from C to A."),
    ),
    HouseRule.NO_SLIPS: RuleWords(
        Phrase("No slips"),
        Phrase("No slips: waste no move"),
        Phrase("One wasted move loses. Look first, and take the shortest way."),
    ),
}
MORE_ON_THE_CARD = {
    HouseRule.ANOTHER_PEG: Phrase("The flag moves at every floor."),
    HouseRule.PICTURE: Phrase("Begin with the largest disk, as always."),
    HouseRule.STEPS: Phrase("Choose your first move with care. Then keep going, and be quick."),
    HouseRule.WHEEL: Phrase("To go back one peg, a disk must go on by two."),
    HouseRule.NO_SLIPS: Phrase("You have time: the Abbot looks for twice as long."),
}


def rule_line(rule: HouseRule, rules: Rules) -> str:
    return RULES[rule].line(goal=rules.goal)


def rule_card(rule: HouseRule) -> list[str]:
    return [RULES[rule].about(), MORE_ON_THE_CARD[rule]()]


def task_under(rules: Rules) -> str:
    """What to do in Towers."""
    goal = sentence("Get every disk onto {goal}.", goal=rules.goal)
    if rules.is_picture:
        goal = RULES[HouseRule.PICTURE].about()
    about_goals = HouseRule.ANOTHER_PEG, HouseRule.PICTURE
    return " ".join([goal, *(RULES[r].about() for r in rules.house_rules if r not in about_goals)])


def goal_reached(rules: Rules) -> str:
    return (
        sentence("The picture is finished.")
        if rules.is_picture
        else sentence("Every disk is on {goal}.", goal=rules.goal)
    )

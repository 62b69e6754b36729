"""What is said about the house rules."""

from typing import NamedTuple

from game.hanoi.house import HouseRule, Rules

NO_RULE = "The usual puzzle: get every disk onto C."
UNDO_CHANGES_RULES = (
    "There is no move to undo. Undo again to leave this rule, and go back to an earlier game."
)
RULES_CHANGE_THAT = "A house rule changes the goal, or the ways that a disk may go."
RULES_SET_NO_RECORDS = "A house rule sets no record."
SLIPPED = "A move was wasted, and under No slips that loses a race. Undo takes it back."
ROAD_REFUSED, SIZE_REFUSED = "No road", "Too large"
SLIP_MADE, RULE_KEPT = "That move was wasted, so the floor is lost", "Done!"


class RuleWords(NamedTuple):
    name: str
    gist: str  # it follows the name on one line
    about: str


RULES = {
    HouseRule.ANOTHER_PEG: RuleWords(
        "Another peg", "follow the flag", "The goal is not C. Get every disk onto the flag's peg."
    ),
    HouseRule.PICTURE: RuleWords(
        "The picture", "copy the outlines", "Put each disk on the peg where its outline hangs."
    ),
    HouseRule.STEPS: RuleWords(
        "Steps",
        "only to the next peg",
        "A disk goes only to the next peg. It cannot jump between A and C.",
    ),
    HouseRule.WHEEL: RuleWords(
        "The wheel", "one way round", "A disk goes only from A to B, from B to C, or from C to A."
    ),
    HouseRule.NO_SLIPS: RuleWords(
        "No slips", "waste no move", "One wasted move loses. Look first, and take the shortest way."
    ),
}
MORE_ON_THE_CARD = {
    HouseRule.ANOTHER_PEG: "The flag moves at every floor.",
    HouseRule.PICTURE: "Begin with the largest disk, as always.",
    HouseRule.STEPS: "Choose your first move with care. Then keep going, and be quick.",
    HouseRule.WHEEL: "To go back one peg, a disk must go on by two.",
    HouseRule.NO_SLIPS: "You have time: the Abbot looks for twice as long.",
}


def rule_line(rule: HouseRule, rules: Rules) -> str:
    name, gist, _ = RULES[rule]
    return (
        f"{name}: the goal is {rules.goal}" if rule is HouseRule.ANOTHER_PEG else f"{name}: {gist}"
    )


def rule_card(rule: HouseRule) -> list[str]:
    return [RULES[rule].about, MORE_ON_THE_CARD[rule]]


def task_under(rules: Rules) -> str:
    """What to do in Towers."""
    goal = f"Get every disk onto {rules.goal}."
    if rules.is_picture:
        goal = RULES[HouseRule.PICTURE].about
    about_goals = HouseRule.ANOTHER_PEG, HouseRule.PICTURE
    return " ".join([goal, *(RULES[r].about for r in rules.house_rules if r not in about_goals)])


def goal_reached(rules: Rules) -> str:
    return "The picture is finished." if rules.is_picture else f"Every disk is on {rules.goal}."

"""Starts and goals that are chosen by chance."""

from random import Random

from game.hanoi.counting import tower_moves
from game.hanoi.house import USUAL, HouseRule, Rules, as_goal
from game.hanoi.rules import PEGS, START, Position, Roads
from game.hanoi.solver import distance

FEWEST_PICTURE_DISKS = 2


def scramble(disks: int, rng: Random, rules: Rules = USUAL) -> Position:
    """Not the full stack, and at least half as far from the goal, under these rules or none."""
    full_stack = rules.full_stack(disks)
    whole_way = max(distance(full_stack, rules), tower_moves(disks))
    while True:
        position = "".join(rng.choices(PEGS, k=disks))
        is_far = 2 * distance(position, rules) >= whole_way
        if is_far and position != full_stack:
            return position


def picture(disks: int, rng: Random) -> Position:
    """Not one stack, and with the largest disk away from A."""
    while True:
        goal = as_goal("".join(rng.choices(PEGS, k=disks)))
        if len(goal) == disks and goal[-1] != START:
            return goal


def rules_with(rule: HouseRule | None, disks: int, rng: Random) -> Rules:
    match rule:
        case HouseRule.ANOTHER_PEG:
            return Rules("B")
        case HouseRule.PICTURE:
            return Rules(picture(disks, rng))
        case HouseRule.STEPS | HouseRule.WHEEL:
            return Rules(roads=Roads(rule))
    return Rules(no_slips=rule is HouseRule.NO_SLIPS)

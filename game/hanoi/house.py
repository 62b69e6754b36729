"""House rules: another goal, fewer roads, or no slips."""

from enum import StrEnum
from typing import NamedTuple

from game.base.errors import InputError, quoted
from game.base.language import sentence
from game.hanoi.rules import GOAL, START, Peg, Position, Roads

MOST_HOUSE_DISKS = 6  # under steps, they take 728 moves


class HouseRule(StrEnum):
    """One way to differ from the usual puzzle. A save knows them by these names."""

    ANOTHER_PEG = "another peg"
    PICTURE = "picture"
    STEPS = "steps"
    WHEEL = "wheel"
    NO_SLIPS = "no slips"


class Rules(NamedTuple):
    """What a game, the solver, a hint and a contest are all handed."""

    goal: Peg | Position = GOAL  # one letter for a stack of any size, or else a picture
    roads: Roads = Roads.ALL
    no_slips: bool = False  # one wasted move loses a race

    @property
    def is_picture(self) -> bool:
        return len(self.goal) > 1

    def goal_for(self, disks: int) -> Position:
        return self.goal if self.is_picture else self.goal * disks

    def is_reached(self, position: Position) -> bool:
        return position == self.goal_for(len(position))

    def full_stack(self, disks: int) -> Position:
        """Where a game begins: on A, unless that is the goal."""
        return (GOAL if self.goal == START else START) * disks

    def allow(self, disks: int) -> bool:
        """Whether a tower of this size can be played under them."""
        return self == USUAL or (disks <= MOST_HOUSE_DISKS and len(self.goal) in (1, disks))

    @property
    def house_rules(self) -> list[HouseRule]:
        holds = {
            HouseRule.ANOTHER_PEG: not self.is_picture and self.goal != GOAL,
            HouseRule.PICTURE: self.is_picture,
            HouseRule.STEPS: self.roads is Roads.STEPS,
            HouseRule.WHEEL: self.roads is Roads.WHEEL,
            HouseRule.NO_SLIPS: self.no_slips,
        }
        return [rule for rule in HouseRule if holds[rule]]


USUAL = Rules()


def as_goal(position: Position) -> Peg | Position:
    """One stack is named by its peg alone."""
    return position[0] if len(set(position)) == 1 else position


def parse_roads(text: str) -> Roads:
    name = text.strip().lower().removeprefix("the").strip()
    if name not in (Roads.STEPS, Roads.WHEEL):
        raise InputError(
            sentence("there is no rule {typed}: choose steps or wheel", typed=quoted(text))
        )
    return Roads(name)

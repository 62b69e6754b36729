"""A towers hint being followed: look at the largest disk, work down from it, and then move."""

from enum import Enum, auto

from game.base.events import Event
from game.hanoi.house import USUAL, Rules
from game.hanoi.plan import Need, Plan, plan_for
from game.hanoi.rules import PEGS, Move, Peg, Position
from game.modes.events import Answered

NO_FLAGS = 99  # larger than any disk


class PlanStage(Enum):
    LOOK = auto()
    WHY = auto()
    DO = auto()
    PLAY = auto()  # the player has gone back to the board, and the flags follow


class TowerArgument(Enum):
    """How the coach explains a move. A lesson may call for a simpler way than the whole plan."""

    LARGEST_FIRST = auto()
    THE_PLAN = auto()
    ODD_OR_EVEN = auto()


class Planning:
    def __init__(
        self,
        position: Position,
        argument: TowerArgument,
        slip: Move | None = None,
        rules: Rules = USUAL,
    ) -> None:
        """The position must not be solved. A `slip` is a wasted move that was made from it."""
        self.position, self.argument, self.slip = position, argument, slip
        self.rules = rules
        self.stage = PlanStage.LOOK
        self.smallest_flagged = self.plan[0].disk
        self.last_answer: Peg | None = None  # to the question that is open, or the one before
        self.was_right = False
        self.keeps_flags = True  # once the player has moved

    @property
    def plan(self) -> Plan:
        return plan_for(self.position, self.rules)

    @property
    def flagged(self) -> list[Need]:
        """The part of the plan that has been worked out."""
        return [need for need in self.plan if need.disk >= self.smallest_flagged]

    @property
    def question(self) -> Need | None:
        if self.stage is not PlanStage.WHY:
            return None
        if self.argument is TowerArgument.ODD_OR_EVEN:
            return self.plan[-1]
        return self.plan[len(self.flagged)]

    @property
    def has_questions(self) -> bool:
        return len(self.plan) > 1 and self.argument is not TowerArgument.LARGEST_FIRST

    def go_on(self) -> None:
        """From Look to the questions, and from them to the move."""
        if self.stage is PlanStage.LOOK and self.has_questions:
            self.stage, self.last_answer = PlanStage.WHY, None
        else:
            self.show_move()

    def show_move(self) -> None:
        self.stage, self.last_answer = PlanStage.DO, None
        if self.argument is TowerArgument.THE_PLAN:
            self.smallest_flagged = 1

    def answer(self, peg: Peg) -> list[Event]:
        question = self.question
        if not question or peg not in PEGS:
            return []
        self.was_right = peg == question.peg
        if self.was_right and question.disk == 1:
            self.show_move()
        elif self.was_right:
            self.smallest_flagged = question.disk
        self.last_answer = peg
        return [Answered(self.was_right)]

    def go_back(self) -> bool:
        """By one question. Returns whether there was anything to go back to."""
        largest = self.plan[0].disk
        if self.stage in (PlanStage.LOOK, PlanStage.PLAY):
            return False
        self.last_answer = None
        if self.smallest_flagged < largest:
            self.stage, self.smallest_flagged = PlanStage.WHY, self.smallest_flagged + 1
        else:
            self.stage = PlanStage.LOOK
        return True

    def turn_to_board(self) -> None:
        """A question, or the move that has been shown, stays until a move is made."""
        if self.stage is PlanStage.LOOK:
            self.stage = PlanStage.PLAY

    def follow(self, position: Position) -> None:
        self.position, self.stage, self.slip = position, PlanStage.PLAY, None
        if not self.keeps_flags:
            self.smallest_flagged = NO_FLAGS

"""The plan for any tower: the peg that each disk needs, worked out from the largest down.

It follows the solver's recursion down to its first move, so it holds under every house rule.
"""

from msgspec import Struct

from game.hanoi.house import USUAL, Rules
from game.hanoi.rules import Move, Peg, Position, Roads, third_peg
from game.hanoi.solver import Route, best_route


class Need(Struct, frozen=True):
    disk: int
    route: Route  # from where it is to where it is needed
    makes_way_for: Move | None  # the nearest larger disk that must move

    @property
    def is_on(self) -> Peg:
        return self.route[0]

    @property
    def peg(self) -> Peg:
        return self.route[-1]

    @property
    def next_peg(self) -> Peg:
        return self.peg if self.is_met else self.route[1]

    @property
    def is_met(self) -> bool:
        return self.is_on == self.peg

    @property
    def move(self) -> Move:
        return Move(self.disk, self.is_on, self.next_peg)


Plan = list[Need]


def plan_for(position: Position, rules: Rules = USUAL) -> Plan:
    """From the largest disk that is not home."""
    goal = rules.goal_for(len(position))
    while position[-1] == goal[-1]:
        position, goal = position[:-1], goal[:-1]
    largest = Need(len(position), best_route(position, goal, rules.roads), None)
    return _down_from(largest, position, rules.roads)


def _down_from(largest: Need, position: Position, roads: Roads) -> Plan:
    """The smaller disks keep off both pegs of any that moves."""
    plan, mover = [largest], largest.move
    for disk in range(largest.disk - 1, 0, -1):
        out_of_the_way = third_peg(mover.source, mover.target) * disk
        route = best_route(position[:disk], out_of_the_way, roads)
        plan.append(need := Need(disk, route, mover))
        if not need.is_met:
            mover = need.move
    return plan


def first_move(plan: Plan) -> Move:
    """That of the smallest disk which is not where it is needed."""
    return next(need.move for need in reversed(plan) if not need.is_met)


def travelling_stack(plan: Plan) -> Plan:
    """The smallest disks, as far down as they lie on one peg and must all leave it."""
    stack: Plan = []
    for need in reversed(plan):
        if need.is_met or need.is_on != plan[-1].is_on:
            break
        stack.insert(0, need)
    return stack

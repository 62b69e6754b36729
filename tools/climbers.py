"""Modelled players, run against the real Climb: python -m tools.climbers [CLIMBS]"""

import sys
from itertools import permutations, product
from random import Random
from statistics import mean, median, quantiles
from typing import NamedTuple

from game.base.ticks import SECOND
from game.hanoi.house import HouseRule, Rules
from game.hanoi.rules import PEGS, Move, Position, apply, objection, top_move
from game.hanoi.solver import is_wasted, solve
from game.modes.climb.mode import ClimbMode
from game.modes.climb.standing import ClimbStage
from game.modes.climb.temple import FLOORS, FLOORS_A_STOREY, INCENSE
from game.modes.records import A_GATE, Records, rule_name
from game.rings import solver
from game.rings.rules import Put, empty_areas

UNSTEADINESS = 0.3  # of the logarithm of each time; people are far late more often than far early


# How many times as long a player looks under a house rule: on its first floor, and after that.
LONGER_AT_A_NEW_RULE, LONGER_AT_A_KNOWN_RULE = 2, 1.5
CARE_UNDER_NO_SLIPS = 2  # times fewer wrong moves
DANGER_BY_FLOOR = 4


class Model(NamedTuple):
    name: str
    looks_for: float  # seconds, at each new position
    pace: float  # seconds a move
    wrong_moves: float
    gates_passed: float


MODELS = (
    Model("newcomer", 4, 2.0, 0.15, 0.30),
    Model("practised", 2.5, 0.95, 0.05, 0.75),
    Model("expert", 1.5, 0.55, 0.015, 0.95),
)


class Climber:
    def __init__(self, model: Model, rng: Random, *, high: bool, own_pace: bool) -> None:
        self._model, self._rng = model, rng
        cards_seen = dict.fromkeys([A_GATE, *map(rule_name, HouseRule)], True)
        self.mode = ClimbMode(Records(firsts=cards_seen), rng)
        self.mode.enter(high=high, own_pace=own_pace)
        self.ticks = 0

    def climb(self) -> None:
        self.mode.start()
        while not self.mode.standing.has_ended:
            if self.mode.takes_moves:
                self._play_floor()
            elif self.mode.takes_numbers:
                self._play_gate()
            else:
                self._wait(1 / SECOND)

    def _wait(self, seconds: float) -> bool:
        """Returns whether the same board is still in hand."""
        stage = self.mode.climb.stage
        for _ in range(round(seconds * SECOND)):
            self.mode.tick()
            self.ticks += 1
            if self.mode.climb.stage is not stage:
                return False
        return True

    def _about(self, seconds: float) -> float:
        """On average, just that."""
        return seconds * self._rng.lognormvariate(-(UNSTEADINESS**2) / 2, UNSTEADINESS)

    def _play_floor(self) -> None:
        model, mode, rng = self._model, self.mode, self._rng
        looks_for, wrong_moves = model.looks_for, model.wrong_moves
        if mode.standing.is_high:
            is_new = mode.standing.floor % FLOORS_A_STOREY == 1
            looks_for *= LONGER_AT_A_NEW_RULE if is_new else LONGER_AT_A_KNOWN_RULE
        if mode.rules.no_slips:
            wrong_moves /= CARE_UNDER_NO_SLIPS
        self._wait(self._about(looks_for))
        while mode.takes_moves:
            if self._wait(self._about(model.pace)):
                wasted = _wasted_moves(mode.position, mode.rules)
                best = next(solve(mode.position, mode.rules))
                mode.play(rng.choice(wasted) if wasted and rng.random() < wrong_moves else best)

    def _play_gate(self) -> None:
        gate = self.mode.climb.gate
        if not gate or self._rng.random() >= self._model.gates_passed:
            self._wait(INCENSE / SECOND)
            self.mode.walk_on()
            return
        self._wait(INCENSE / SECOND / 2)
        (solution,) = solver.solve(gate.puzzle)
        for area in empty_areas(gate.start):
            self.mode.place((Put(area, solution[area]),))


def _wasted_moves(position: Position, rules: Rules) -> list[Move]:
    moves = (top_move(position, source, target) for source, target in permutations(PEGS, 2))
    legal = (move for move in moves if not objection(position, move, rules.roads))
    return [move for move in legal if is_wasted(position, apply(position, move), rules)]


def climbers(
    model: Model, climbs: int, *, high: bool = False, own_pace: bool = False
) -> list[Climber]:
    rng = Random(model.name)
    finished = [Climber(model, rng, high=high, own_pace=own_pace) for _ in range(climbs)]
    for climber in finished:
        climber.climb()
    return finished


def _row(finished: list[Climber]) -> str:
    standings = [climber.mode.standing for climber in finished]
    tenths = quantiles([standing.floors_won for standing in standings], n=10)
    floors = ", ".join(f"{tenths[index]:.0f}" for index in (0, 4, 8))
    early = mean(any(fall.floor <= DANGER_BY_FLOOR for fall in each.falls) for each in standings)
    tops = mean(standing.stage is ClimbStage.TOP for standing in standings)
    score = median(standing.score.points for standing in standings)
    minutes = median(climber.ticks for climber in finished) / SECOND / 60
    return f"{floors} | {early:.0%} | {tops:.0%} | {score:,.0f} | {minutes:.1f} min"


def main(climbs: int = 200) -> None:
    print(
        f"| Temple | Model | Floors won of {len(FLOORS)} | Lose a lamp by floor {DANGER_BY_FLOOR} "
        "| Reach the top | Median score | Median length |"
    )
    print("|---" * 7 + "|")
    for own_pace, high, model in product((False, True), (False, True), MODELS):
        temple = ("High" if high else "first") + (", own pace" if own_pace else "")
        finished = climbers(model, climbs, high=high, own_pace=own_pace)
        print(f"| {temple} | {model.name} | {_row(finished)} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""Modelled players, run against the real Climb: python -m tools.climbers [CLIMBS]"""

import sys
from itertools import permutations
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from game.base.ticks import SECOND
from game.hanoi.rules import PEGS, Move, Position, objection, top_move
from game.hanoi.solver import solve
from game.modes.climb.mode import ClimbMode
from game.modes.climb.standing import ClimbStage
from game.modes.climb.temple import FLOORS, INCENSE
from game.modes.records import A_GATE, Records
from game.rings import solver
from game.rings.rules import Put, empty_areas

UNSTEADINESS = 0.3  # of the logarithm of each time; people are far late more often than far early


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
    def __init__(self, model: Model, rng: Random) -> None:
        self._model, self._rng = model, rng
        self.mode = ClimbMode(Records(firsts={A_GATE: True}), rng)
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
        self._wait(self._about(model.looks_for))
        while mode.takes_moves:
            if self._wait(self._about(model.pace)):
                best = next(solve(mode.position))
                wrong = [move for move in _legal_moves(mode.position) if move != best]
                mode.play(rng.choice(wrong) if rng.random() < model.wrong_moves else best)

    def _play_gate(self) -> None:
        gate = self.mode.climb.gate
        if not gate or self._rng.random() >= self._model.gates_passed:
            self._wait(INCENSE / SECOND + 1)
            return
        self._wait(INCENSE / SECOND / 2)
        (solution,) = solver.solve(gate.puzzle)
        for area in empty_areas(gate.start):
            self.mode.place((Put(area, solution[area]),))


def _legal_moves(position: Position) -> list[Move]:
    moves = (top_move(position, source, target) for source, target in permutations(PEGS, 2))
    return [move for move in moves if not objection(position, move)]


def climbers(model: Model, climbs: int) -> list[Climber]:
    rng = Random(model.name)
    finished = [Climber(model, rng) for _ in range(climbs)]
    for climber in finished:
        climber.climb()
    return finished


def main(climbs: int = 1000) -> None:
    print(f"| Model | Floors won of {len(FLOORS)} | Reach the top | Median score | Median length |")
    print("|---|---|---|---|---|")
    for model in MODELS:
        finished = climbers(model, climbs)
        tenths = quantiles([climber.mode.standing.floors_won for climber in finished], n=10)
        floors = ", ".join(f"{tenths[index]:.0f}" for index in (0, 4, 8))
        tops = sum(climber.mode.climb.stage is ClimbStage.TOP for climber in finished) / climbs
        score = median(climber.mode.standing.score.points for climber in finished)
        minutes = median(climber.ticks for climber in finished) / SECOND / 60
        print(f"| {model.name} | {floors} | {tops:.0%} | {score:,.0f} | {minutes:.1f} min |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

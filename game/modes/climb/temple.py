"""The first temple's floors, and the gates of both. A code gives the same in every release."""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from game.base.dice import Dice
from game.base.ticks import SECOND
from game.hanoi.house import USUAL, Rules
from game.hanoi.rules import PEGS, Position, is_classic
from game.hanoi.solver import distance
from game.modes.rivals import LADDER, Rival
from game.rings.rules import EMPTY, LARGEST_NUMBER, Puzzle, empty_board, full_sums
from game.rings.solver import solve

LAMPS = 3
RIVAL_LOOKS_FOR = 4 * SECOND
INCENSE = 30 * SECOND
# At the player's own pace: the moves that each rival lets them start ahead, and a gate's tries.
HEAD_STARTS, TRIES_AT_A_GATE = (6, 4, 3, 1, 1, 0), 3


class Floor(Struct, frozen=True):
    disks: int
    distance: int
    leeway: int = 2  # in moves, either way

    @property
    def distances(self) -> range:
        return range(self.distance - self.leeway, self.distance + self.leeway + 1)


class Gate(NamedTuple):
    rings: int
    gaps: int


STOREYS = (  # one for each rival
    (Floor(3, 2, leeway=1), Floor(3, 4, leeway=1), Floor(3, 7)),
    (Floor(3, 6), Floor(4, 8), Floor(4, 11)),
    (Floor(4, 9), Floor(4, 12), Floor(4, 15)),
    (Floor(4, 12), Floor(5, 16), Floor(5, 21)),
    (Floor(4, 8), Floor(4, 14), Floor(5, 22)),
    (Floor(4, 9), Floor(4, 13), Floor(5, 16)),
)
FLOORS = tuple(floor for storey in STOREYS for floor in storey)
FLOORS_A_STOREY = len(STOREYS[0])
GATES = (Gate(3, 2), Gate(4, 3), Gate(4, 4), Gate(5, 4), Gate(5, 5))


def storey_of(floor: int) -> int:
    """Floors count from 1, and storeys from 0. It is also the number of gates below the floor."""
    return (floor - 1) // FLOORS_A_STOREY


def rival_on(floor: int) -> Rival:
    return LADDER[storey_of(floor)]


def floor_start(code: str, floor: int, seen: Container[Position]) -> Position:
    """Everyone's first try is from the same position, however the floors below have gone."""
    first_tries: list[Position] = []
    for number in range(1, len(FLOORS) + 1):
        first_tries.append(
            next(p for p in in_turn(code, number, FLOORS[number - 1]) if p not in first_tries)
        )
    if first_tries[floor - 1] not in seen:
        return first_tries[floor - 1]
    others = in_turn(code, floor, FLOORS[floor - 1])
    return next(p for p in others if p not in seen and p not in first_tries)


def can_start_floor(position: Position, floor: int) -> bool:
    plan = FLOORS[floor - 1]
    return any(position in _positions(plan.disks, USUAL)[far] for far in plan.distances)


def gate_puzzle(code: str, number: int) -> Puzzle:
    """With one solution, and a full ring to read the sum from. Gates count from 1."""
    rings, gaps = GATES[number - 1]
    dice, blank = Dice(f"{code} gate {number}"), empty_board(rings)
    while True:
        numbers = tuple(sorted(dice.shuffled(range(1, LARGEST_NUMBER + 1))[: len(blank)]))
        if solutions := solve(Puzzle(blank, numbers)):
            solution, empty = dice.pick(solutions), dice.shuffled(range(len(blank)))[:gaps]
            clues = tuple(EMPTY if area in empty else held for area, held in enumerate(solution))
            if full_sums(clues) and len(solve(Puzzle(clues, numbers))) == 1:
                return Puzzle(clues, numbers)


def in_turn(code: str, floor: int, plan: Floor, rules: Rules = USUAL) -> Iterator[Position]:
    """A floor's starts. Each distance is as likely as any other, however many positions it has."""
    dice = Dice(f"{code} floor {floor}")
    piles = [list(_positions(plan.disks, rules)[far]) for far in plan.distances]
    while piles := [pile for pile in piles if pile]:
        pile = dice.pick(piles)
        yield pile.pop(dice.below(len(pile)))


@lru_cache(maxsize=64)
def _positions(disks: int, rules: Rules) -> dict[int, list[Position]]:
    """By distance. The full stack is no scramble."""
    found: dict[int, list[Position]] = defaultdict(list)
    for pegs in product(PEGS, repeat=disks):
        position = "".join(pegs)
        if not is_classic(position):
            found[distance(position, rules)].append(position)
    return found

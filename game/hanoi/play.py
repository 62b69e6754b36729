"""A game of Towers."""

from random import Random

from game.hanoi.rules import PEGS, Move, Position, apply, is_classic, is_solved
from game.hanoi.solver import distance, tower_moves
from game.history import Game

FIRST_DISKS = 3
MOST_PLAYED_DISKS = 10
AUTO_TICKS = (200, 100, 50, 25, 10, 4, 1)  # between the auto-solver's moves, at each speed


class TowersGame(Game[Position, Move]):
    def after(self, move: Move) -> Position:
        return apply(self.position, move)

    @property
    def solved(self) -> bool:
        return is_solved(self.position)

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def fewest(self) -> int:
        return distance(self.start)

    @property
    def sets_records(self) -> bool:
        return is_classic(self.start) and not self.helped


def scramble(disks: int, rng: Random) -> Position:
    """A random start that is not the classic one, and is at least half as far from the goal."""
    while True:
        position = "".join(rng.choices(PEGS, k=disks))
        if not is_classic(position) and 2 * distance(position) > tower_moves(disks):
            return position

"""A race against the solver, tick by tick."""

from enum import Enum, auto
from typing import NamedTuple

from game.errors import InputError, quoted
from game.hanoi.play import TowersGame
from game.hanoi.rules import Move, Position, apply, is_solved, parse_tower
from game.hanoi.solver import solve
from game.ticks import SECOND
from game.words import listed

RACE_DISKS = range(3, 8)
COUNTDOWN = 3 * SECOND


class Rival(NamedTuple):
    name: str
    pace: int  # ticks a move

    @property
    def title(self) -> str:
        return f"the {self.name.capitalize()}"


RIVALS = (
    Rival("tortoise", 500),
    Rival("pilgrim", 250),
    Rival("novice", 150),
    Rival("monk", 100),
    Rival("abbot", 70),
    Rival("machine", 40),
)


class Phase(Enum):
    COUNTDOWN = auto()
    RUNNING = auto()
    WON = auto()
    LOST = auto()


class Race:
    def __init__(self, start: Position, rival: Rival) -> None:
        self.start = start
        self.rival = rival
        self.countdown = COUNTDOWN
        self.game = TowersGame(start)
        self.move_ticks: list[int] = []  # when each of the player's moves was made
        self.time_to_beat = self.game.fewest * rival.pace
        self.rival_position = start
        self.rival_played = 0
        self._rival_moves = solve(start)
        self.rival_next = next(self._rival_moves, None)

    @property
    def phase(self) -> Phase:
        if self.countdown:
            return Phase.COUNTDOWN
        # The rival's last move and the player's may fall on the same tick: the player wins that.
        if self.game.ticks > self.time_to_beat:
            return Phase.LOST
        return Phase.WON if self.game.solved else Phase.RUNNING

    @property
    def decided(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def stars(self) -> int:
        if self.phase is not Phase.WON:
            return 0
        played, fewest = self.game.played, self.game.fewest
        return 3 if played == fewest else 2 if played <= self.two_star_moves else 1

    @property
    def two_star_moves(self) -> int:
        return self.game.fewest * 5 // 4

    def tick(self) -> None:
        if self.countdown:
            self.countdown -= 1
        elif not self.game.solved:
            self.game.ticks += 1
            if self.rival_next and self.game.ticks % self.rival.pace == 0:
                self.rival_position = apply(self.rival_position, self.rival_next)
                self.rival_played += 1
                self.rival_next = next(self._rival_moves, None)

    def play(self, move: Move) -> None:
        self.game.play(move)
        self.move_ticks.append(self.game.ticks)


def parse_rival(text: str) -> Rival:
    name = text.strip().lower().removeprefix("the").strip()
    for rival in RIVALS:
        if rival.name == name:
            return rival
    names = listed((rival.name for rival in RIVALS), "or")
    raise InputError(f"there is no rival {quoted(text)}: choose {names}")


def parse_race_start(text: str) -> Position:
    start = parse_tower(text, RACE_DISKS[0], RACE_DISKS[-1])
    if is_solved(start):
        raise InputError(f"{start} is solved already, so there is nothing to race for")
    return start

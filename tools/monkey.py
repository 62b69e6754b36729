"""A seeded random player, let loose on the whole game: python -m tools.monkey [EVENTS [SEED]]"""

import sys
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial, reduce
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame
from msgspec.structs import replace

from game.desktop.inputs import NAMED_KEYS
from game.hanoi.rules import Position, apply
from game.hanoi.solver import solve
from game.modes.towers_game import TowersGame
from game.profile.snapshot import snapshot
from game.screens.climb.screen import ClimbScreen
from game.ui.rect import Point
from tools.player import Player

KEYS = [
    *"ABCABCABC1234567890DEFGHHHHIJKLMNOPRSTUVWXYZ^",
    *(name for name in NAMED_KEYS.values() if name not in ("Esc", "F11")),
    *("Space", "Ctrl+Z", "Ctrl+V", "Ctrl+Shift+Z", "Shift+Tab", "Alt+Tab"),
]
SIZES = [(800, 500), (320, 568), (568, 320), (801, 900), (1280, 720), (1500, 503), (960, 180)]
COMMANDS = [
    "climb",
    "climb --today",
    "climb --high",
    "climb TEST --high",
    "hanoi 4 --rule steps",
    "hanoi 3 --rule wheel --goal BCA",
    "race --rival ghost",
    "hanoi 2",
    "hanoi 10 --auto",
    "race CBA",
    "duel 3",
    "climb --own-pace",
    "climb TEST --high --own-pace",
    "rings 8371645..",
    "rings 7",
    "rings HW2G-BGVA",
    "watch 64 --at 2^63",
    "watch 3 --by-call",
    "legend",
    "learn",
    "learn 6-7",
    *(f"learn {lesson}" for lesson in range(1, 13)),
]


def _replayed(game: TowersGame) -> Position:
    return reduce(partial(apply, roads=game.rules.roads), game.moves[: game.played], game.start)


class Monkey(Player):
    def __init__(self, home: Path, seed: int) -> None:
        self.rng = Random(seed)
        self.events = 0
        self.visits: Counter[str] = Counter()
        super().__init__(home, SIZES[0], fps=5)

    def frame(self, events: Iterable[pygame.Event] = ()) -> None:
        events = list(events)
        super().frame(events)
        if events:
            self.events += len(events)
            self.visits[type(self.scene).__name__] += len(events)
            self.check()

    def check(self) -> None:
        """No piece is lost or doubled, and no game is in a state that its moves do not lead to."""
        tower, rings, race = (
            self.profile.towers.game,
            self.profile.rings.game,
            self.profile.race.race,
        )
        assert tower.position == _replayed(tower)
        placed = [number for number in rings.position if number]
        assert len(set(placed)) == len(placed) and set(placed) <= set(rings.puzzle.numbers)
        assert not set(placed) & set().union(*rings.marks)
        assert all(
            clue in (0, number) for clue, number in zip(rings.start, rings.position, strict=True)
        )
        assert race.game.position == _replayed(race.game)
        if self.tower and self.tower.hold:
            assert self.tower.hold.source in self.tower.position
        if floor := self.profile.climb.climb.contest:
            assert floor.game.position == _replayed(floor.game)
        assert not self.keeper.troubles

    def roam(self, events: int) -> None:
        rng = self.rng
        antics: dict[Callable[[], object], float] = {
            lambda: self.keys(rng.choice(KEYS)): 30,
            lambda: self.send(
                rng.choice((pygame.KEYDOWN, pygame.KEYUP)), **self.key_details(rng.choice(KEYS))
            ): 3,
            lambda: self.keys("Esc"): 1.5,
            lambda: self.click(rng.choice(self.scene.buttons()).shown.centre): 10,
            lambda: self.click(*[self.anywhere()] * rng.randint(1, 3)): 8,
            lambda: self.drag(self.anywhere(), self.anywhere()): 8,
            lambda: self.press(self.anywhere(), rng.choice((1, 1, 1, 2, 3))): 6,
            lambda: self.release(self.anywhere(), rng.choice((1, 1, 2, 3))): 4,
            lambda: self.send(pygame.MOUSEWHEEL, y=rng.randint(-3, 3)): 1,
            lambda: self.wait(rng.choice((0.01, 0.05, 0.3, 3.1))): 10,
            lambda: self.send(rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED))): 0.7,
            lambda: self.send(rng.choice((pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE))): 1.5,
            lambda: self.resize(*rng.choice(SIZES)): 0.3,
            lambda: self.open(*rng.choice(COMMANDS).split()): 1,
            self.stall: 0.3,
            self.play_well: 3,
            self.climb_on: 0.5,
            self.run_out_of_lamps: 0.1,
            self.see_records: 0.1,
            self.change_players: 0.2,
            self.drop_a_file: 0.1,
            self.restart: 0.2,
        }
        while self.events < events:
            rng.choices(list(antics), list(antics.values()))[0]()

    def anywhere(self) -> Point:
        canvas = self.app.canvas
        return self.rng.uniform(-40, canvas.width + 40), self.rng.uniform(-40, canvas.height + 40)

    def play_well(self) -> None:
        """Chance alone would seldom reach a win."""
        for _ in range(8):
            if self.profile.climb.takes_numbers and self.rings:
                numbers = self.gate_numbers() or [self.rings.paper.numbers[0]]  # it may be full
                self.drag(self.rng.choice(numbers), self.rng.choice("ABCDE"))
            elif self.rings:
                self.keys("H")
            elif self.tower and (move := next(solve(self.tower.position, self.tower.rules), None)):
                self.drag(move.source, move.target)

    def climb_on(self) -> None:
        """Or else the pauses would keep it from ever seeing a gate, or the end."""
        mode = self.profile.climb
        if not isinstance(self.scene, ClimbScreen):
            return
        if not mode.is_running or mode.new_rule:
            self.keys("Space")
        if self.rng.random() < 0.3:
            self.wait(60)
        for _ in range(6):
            self.wait(1.3)
            self.play_well()

    def run_out_of_lamps(self) -> None:
        self.open("climb", *self.rng.choice([[], ["--high"]]))
        self.climb_on()
        while self.profile.climb.is_running and not self.profile.climb.shows_result:
            self.wait(5)
            self.keys("Space" if self.profile.climb.new_rule else "N")
            if self.profile.climb.standing.own_pace:  # where waiting loses nothing
                self.keys(*self.rng.choices("ABC", k=20))

    def see_records(self) -> None:
        self.open()
        self.keys("R")

    def change_players(self) -> None:
        self.open()
        self.keys("P")

    def drop_a_file(self) -> None:
        if files := sorted(self.desk.folder.glob("*.json")):
            self.drop(self.rng.choice(files))

    def restart(self) -> None:
        """As a named player, for with several the game would ask."""
        self.relaunch("--player", "Monkey")
        before = snapshot(self.profile)
        self.relaunch("--player", "Monkey")
        # The race may have moved up a size.
        before.settings = replace(before.settings, race_disks=self.profile.race.race.disks)
        assert snapshot(self.profile) == before
        for file in self.desk.folder.glob("*.p??"):
            file.unlink()


def main(events: int = 1_000_000, seed: int = 0) -> None:
    with TemporaryDirectory() as home:
        monkey = Monkey(Path(home), seed)
        monkey.roam(events)
        monkey.leave()
    print(f"{monkey.events:,} events, and nothing broke. By scene: {dict(monkey.visits)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""Single frames of the real game, played by a script."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import pygame

from game.desktop.loop import Collector, has_time_to_think
from game.desktop.worker import Worker
from game.hanoi.solver import solve
from game.modes.climb.temple import FLOORS
from game.rings import solver
from game.rings.notation import format_board
from game.rings.rules import LETTERS, empty_board, usual
from tools.benchmark.fullest import write_fullest_save
from tools.benchmark.rows import Row, timed
from tools.player import Player

FRAME = 1 / 60
HD, FULL_HD, QHD, UHD = (1280, 720), (1920, 1080), (2560, 1440), (3840, 2160)


class _Unflipped(pygame.Window):
    def flip(self) -> None:
        """Neither side counts it."""


def _frame(player: Player, *events: pygame.Event) -> float:
    player.nanoseconds += round(FRAME * 1e9)
    return timed(lambda: player.frame(events))


def _frames_and_blits(player: Player, *, dragging: bool) -> tuple[float, float]:
    """The median of each, taken in turns so that a busy moment slows both alike."""
    width, height = player.window.surface.get_size()
    source, target = player.window.surface.copy(), player.window.surface.copy()
    times: list[float] = []
    blits: list[float] = []
    if dragging:
        player.press("A")
    for _ in range(12):
        for n in range(len(times), len(times) + 50):
            point = (n * 13 % 900 + 100) * width // 1280, height // 3 + n % 40
            events = [pygame.Event(pygame.MOUSEMOTION, pos=point)] if dragging else []
            times.append(_frame(player, *events))
        blits += [timed(lambda: target.blit(source, (0, 0))) for _ in range(50)]
    return median(times), median(blits)


def frames(home: Path) -> Iterator[Row]:
    for size, name, limit in ((HD, "720p", 5), (UHD, "4K", 3)):
        player = Player(home, size)
        player.window.native.destroy()
        player.window.native = _Unflipped(size=size)
        for what, command in (
            ("while dragging", "hanoi 10"),
            ("while racing and dragging", "race 7 --rival machine"),
            ("in the legend", "legend"),
        ):
            player.open(*command.split())
            if command.startswith("race"):
                player.keys("Space")
                player.wait(3.1)
            medians = _frames_and_blits(player, dragging="dragging" in what)
            yield Row(f"Frame {what}, {name}", *medians, "ms", limit)
        player.leave()


def mapped(home: Path) -> Iterator[Row]:
    """The same drag in two windows, late in a game of six disks."""
    players = [Player(home / name) for name in ("map", "plain")]
    for player in players:
        player.window.native.destroy()
        player.window.native = _Unflipped(size=HD)
        player.open("hanoi", "6")
        player.finish_tower(moves=50)
    players[0].keys("P")
    turns = [[_frames_and_blits(each, dragging=True)[0] for each in players] for _ in range(5)]
    with_map, without = (median(times) for times in zip(*turns, strict=True))
    yield Row("Frame while dragging, with the map against without", with_map, without, "ms", 1.1)


class TimedPlayer(Player):
    """Plays at 60 frames a second, and notes how long each one takes."""

    def __init__(self, home: Path, size: tuple[int, int]) -> None:
        self.times: list[float] = []
        self._collector = Collector()
        super().__init__(home, size, 1 / FRAME, Worker())

    def frame(self, events: Iterable[pygame.Event] = ()) -> None:
        pygame.event.pump()
        began = time.perf_counter()
        super().frame(events)
        self._collector.after_a_frame(self.app)
        self.times.append(1000 * (time.perf_counter() - began))
        time.sleep(0.001)  # other threads, and the display, work between the frames

    def time_to_think(self) -> Callable[[], bool]:
        return partial(has_time_to_think, time.perf_counter_ns())

    def worst_until_still(self, *keys: str) -> float:
        self.times = []
        self.keys(*keys)
        while self.scene.is_moving:
            self.wait(FRAME)
        self.wait(2 * FRAME)  # the picture may follow the answer
        return max(self.times)

    def drag_in_frames(self, source: str, target: str) -> None:
        """Five drags a second."""
        (x, y), (to_x, _) = self.where(source), self.where(target)
        self.press(source)
        for step in range(1, 13):
            self.nanoseconds += round(FRAME * 1e9)
            self.point_at((x + (to_x - x) * step / 12, y - 5 * step))
        self.release(target)

    def climb_by_mouse(self) -> list[float]:
        """To the top, losing one lamp on the way. Returns the frames of the last three floors."""
        mode, busiest = self.profile.climb, []
        self.open("climb", "7KQ2")
        self.times = []
        self.keys("Space")
        while not mode.shows_result:
            first = len(self.times)
            if mode.shows_gate_example:
                self.keys("Space")
            elif mode.takes_numbers:
                self.wait(0.5)
                self.finish_gate(1)
            elif mode.takes_moves and (mode.standing.floor != 13 or mode.standing.falls):
                move = next(solve(mode.position))
                self.drag_in_frames(move.source, move.target)
                busiest += self.times[first:] if mode.standing.floor > len(FLOORS) - 3 else []
            else:
                self.wait(FRAME)
        self.times.pop()  # it has left the climb, for the screen of its result
        return busiest


def climb(home: Path) -> Iterator[Row]:
    pygame.display.init()  # on the real display, before a Player chooses the dummy one
    for size in (HD, FULL_HD, QHD):
        player = TimedPlayer(home / str(size[1]), size)
        busiest = player.climb_by_mouse()
        if size == FULL_HD:
            worst = max(player.times)
            yield Row("Worst frame of a whole climb, 1080p", worst, 1000 * FRAME, "ms", 1)
        else:
            what = f"Frame in the Climb at its busiest, {size[1]}p"
            yield Row(what, median(busiest), _blit_and_flip(player), "ms", 2)
        player.leave()


def _blit_and_flip(player: Player) -> float:
    window, picture, times = player.window, player.window.surface.copy(), []
    for _ in range(300):
        times.append(
            timed(lambda: window.surface.blit(picture, (0, 0))) + timed(window.native.flip)
        )
        time.sleep(0.001)
    return median(times)


def stalls(home: Path) -> Iterator[Row]:
    write_fullest_save(home)
    solutions = solver.solve(usual(empty_board(7)))
    solver.solutions_with_sum.cache_clear()
    player, rng = TimedPlayer(home, HD), Random(1)

    def save() -> float:
        worst = player.worst_until_still(rng.choice("ZZY"))
        player.wait(0.6)
        return max(worst, *player.times)

    def hint() -> float:
        board, solution = [0] * 13, rng.choice(solutions)
        for area in rng.sample(range(13), rng.randint(1, 3)):
            board[area] = solution[area]
        player.open("rings", format_board(tuple(board)))
        player.drag(
            rng.choice([n for n in range(1, 14) if n not in board]), LETTERS[board.index(0)]
        )
        return max(player.worst_until_still("H"), player.worst_until_still("H"))

    def deal() -> float:
        player.keys("N")
        return player.worst_until_still("3")

    player.open("hanoi")
    for what, trial, times in (
        ("a save, the fullest", save, 20),
        ("a hint, 7 rings", hint, 100),
        ("a hard deal, 7 rings", deal, 30),
    ):
        worst = max(trial() for _ in range(times))
        yield Row(f"Worst frame on {what}", worst, 1000 * FRAME, "ms", 1)
    player.leave()

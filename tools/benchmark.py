"""Measure each promise of speed beside its baseline, in one run: python -m tools.benchmark [ROW...]

The still screen and the launch use whatever display there is, as a player's game would.
It reads /proc, so it runs on Linux.
"""

import compileall
import ctypes
import gc
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame

from game.desktop.worker import Worker
from game.hanoi.solver import solve
from game.modes.records import Records
from game.profile.profile import Profile
from game.profile.version_2 import MOST_RINGS_MOVES, MOST_TOWERS_MOVES
from game.profile.writing import encode, snapshot
from game.rings import solver
from game.rings.notation import format_board
from game.rings.rules import Put, empty_board, usual
from tools.monkey import Monkey
from tools.player import Player

ROOT = Path(__file__).parent.parent
FRAME = 1 / 60
HD, UHD = (1280, 720), (3840, 2160)

BARE_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window(size=(1280, 720))
window.get_surface()
window.flip()
"""
BARE_LOOP = f"""{BARE_WINDOW}
import time
while True:
    pygame.event.get()
    time.sleep(1 / 30)
"""
LEAVE_AT_FIRST_FLIP = """
import os, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
"""
GAME = "import game.cli; game.cli.main([])"
TEXTBOOK = """
def move(n, start, goal, spare):
    if n:
        move(n - 1, start, spare, goal)
        print(f"disk {n}: {start} -> {goal}")
        move(n - 1, spare, goal, start)
move(24, "A", "C", "B")
"""


class Row(NamedTuple):
    what: str
    measured: float
    baseline: float
    unit: str
    limit: float  # on measured / baseline

    def __str__(self) -> str:
        ratio = self.measured / self.baseline
        result, target = f"{ratio:.2f}×", f"≤ {self.limit:g}×"
        if self.limit < 1:
            result, target = f"{1 / ratio:,.0f}× as fast", f"≥ {1 / self.limit:g}×"
        figures = " | ".join(
            f"{value:,.{2 if value < 100 else 0}f} {self.unit}" for value in self[1:3]
        )
        missed = "" if ratio <= self.limit else ", missed"
        return f"| {self.what} | {figures} | {result} | {target}{missed} |"


def timed(work: Callable[[], object]) -> float:
    """In milliseconds."""
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def _environment(home: Path) -> dict[str, str]:
    return {**ENVIRONMENT, "TOWERS_AND_RINGS_HOME": str(home), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


# Taken before a Player chooses the dummy driver for this process.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
if not ENVIRONMENT.get("DISPLAY") and not ENVIRONMENT.get("WAYLAND_DISPLAY"):
    ENVIRONMENT["SDL_VIDEODRIVER"] = "dummy"


def _fullest_save(home: Path) -> None:
    profile = Profile(Records(), Random(1))
    for _ in range(MOST_TOWERS_MOVES // 1000):
        profile.towers.begin_stack(10)
        for move in list(solve("A" * 10))[:1000]:
            profile.towers.play(move)
    profile.rings.begin_empty(7)
    for turn in range(MOST_RINGS_MOVES):
        profile.rings.history.play((Put(turn % 13, 1 + turn % 12),))
    (home / "save.json").write_bytes(encode(snapshot(profile)))


def still(home: Path) -> Iterator[Row]:
    def share_of_a_core(*arguments: str) -> float:
        with subprocess.Popen(
            [sys.executable, *arguments], env=_environment(home), cwd=ROOT
        ) as child:

            def used() -> int:
                threads = Path(f"/proc/{child.pid}/task").glob("*/schedstat")
                return sum(int(thread.read_text().split()[0]) for thread in threads)

            time.sleep(3)
            before = used()
            time.sleep(10)
            nanoseconds = used() - before
            child.kill()  # SDL would turn a gentler signal into an event
        return nanoseconds / 1e8

    bare = share_of_a_core("-c", BARE_LOOP)
    yield Row("CPU on a still screen (Towers)", share_of_a_core("main.py", "hanoi"), bare, "%", 2)
    yield Row("CPU on the menu, where the monks count", share_of_a_core("main.py"), bare, "%", 2)


def launch(home: Path) -> Iterator[Row]:
    compileall.compile_dir(ROOT / "game", quiet=1)

    def start(script: str) -> float:
        command = [sys.executable, "-c", LEAVE_AT_FIRST_FLIP + script]
        return timed(lambda: subprocess.run(command, env=_environment(home), cwd=ROOT, check=True))

    for what in ("no save", "the fullest save"):
        pairs = [(start(GAME), start(BARE_WINDOW)) for _ in range(25)]
        game, bare = (median(times) for times in zip(*pairs, strict=True))
        yield Row(f"Launch to the menu, {what}", game, bare, "ms", 2)
        _fullest_save(home)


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


def reuse(home: Path) -> Iterator[Row]:
    """What `@reusable` buys, in turns with and without the last frame to take from."""
    player = Player(home)
    player.open("legend")
    reusing, afresh = [], []
    for _ in range(600):
        reusing.append(_frame(player))
        player.app.canvas.clear()
        afresh.append(_frame(player))
    player.leave()
    yield Row("Frame in the legend, against no reuse", median(reusing), median(afresh), "ms", 1)


def stalls(home: Path) -> Iterator[Row]:
    _fullest_save(home)
    solver.forget()
    player, rng = Player(home, background=Worker()), Random(1)

    def worst_after(key: str) -> float:
        events = (
            pygame.Event(kind, **player.key_details(key)) for kind in (pygame.KEYDOWN, pygame.KEYUP)
        )
        times = [_frame(player, *events)]
        while player.scene.is_moving:
            times.append(_frame(player))
        return max(times)

    def hint() -> float:
        board, solution = [0] * 13, rng.choice(solver.solve(usual(empty_board(7))))
        for area in rng.sample(range(13), rng.randint(1, 3)):
            board[area] = solution[area]
        player.open("rings", format_board(tuple(board)))
        player.drag(
            rng.choice([n for n in range(1, 14) if n not in board]), "ABCDEFGHIJKLM"[board.index(0)]
        )
        return worst_after("H")

    def deal() -> float:
        player.keys("N")
        return worst_after("3")

    def save() -> float:
        player.keys(rng.choice("ZZY"))
        times = []
        for _ in range(45):
            times.append(_frame(player))
            time.sleep(0.002)  # the writer's thread runs beside the frames
        return max(times)

    player.open("hanoi")
    yield Row(
        "Worst frame on a save, the fullest", max(save() for _ in range(20)), 1000 * FRAME, "ms", 3
    )
    yield Row(
        "Worst frame on a hint, 7 rings", max(hint() for _ in range(100)), 1000 * FRAME, "ms", 3
    )
    yield Row(
        "Worst frame on a hard deal, 7 rings", max(deal() for _ in range(30)), 1000 * FRAME, "ms", 3
    )
    player.leave()


def pipe(home: Path) -> Iterator[Row]:
    def through_a_pipe(*arguments: str) -> float:
        command = ["sh", "-c", '"$@" | cat > /dev/null', "sh", sys.executable, *arguments]
        return timed(lambda: subprocess.run(command, env=_environment(home), cwd=ROOT, check=True))

    ours = median(through_a_pipe("main.py", "moves", "24") for _ in range(5))
    yield Row("`moves 24` through a pipe", ours, through_a_pipe("-c", TEXTBOOK), "ms", 1 / 50)


def rings(_: Path) -> Iterator[Row]:
    def brute_force() -> list[tuple[int, ...]]:
        return [
            (a, b, c, d, e, f, g, h, i)
            for a, b, c, d, e, f, g, h, i in permutations(range(1, 10))
            if a + b == b + c + d == d + e + f == f + g + h == h + i
        ]

    def afresh() -> None:
        solver.forget()
        solver.solve(usual(empty_board(5)))

    ours, theirs = (median(timed(work) for _ in range(15)) for work in (afresh, brute_force))
    yield Row("Solving the five rings", ours, theirs, "ms", 1 / 50)


class _StayingMonkey(Monkey):
    def restart(self) -> None:
        """A restart would hide a leak."""


def _resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def _memory_after(home: Path, events: int) -> tuple[float, float]:
    """On the menu at 720p: all that is resident, and the same without the allocator's spare."""
    monkey = _StayingMonkey(home, seed=1)
    monkey.roam(events)
    if monkey.profile.settings.fullscreen:
        monkey.keys("F11")
    monkey.resize(*HD)
    monkey.open()
    gc.collect()
    resident = _resident_megabytes()
    ctypes.CDLL(None).malloc_trim(0)
    return _resident_megabytes(), resident


def memory(home: Path) -> Iterator[Row]:
    # Each in a new process, so that the other rows leave it nothing to grow into.
    with ProcessPoolExecutor(2, get_context("spawn"), max_tasks_per_child=1) as pool:
        after, before = pool.map(_memory_after, (home / "long", home / "short"), (100_000, 10_000))
    yield Row("Memory in use after ten times the play", after[0], before[0], "MB", 1.1)
    yield Row("The same, with the allocator's spare pages", after[1], before[1], "MB", 1.1)


ROWS = {
    measure.__name__: measure
    for measure in (still, launch, frames, reuse, stalls, pipe, rings, memory)
}

if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    print("| What | Measured | Baseline | Result | Target |\n|---|---|---|---|---|")
    for chosen in sys.argv[1:] or ROWS:
        with TemporaryDirectory() as folder:
            for row in ROWS[chosen](Path(folder)):
                print(row, flush=True)

"""Whole programs, on whatever display there is: their start, their rest and their output."""

import compileall
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from statistics import median

from game import COMMAND
from game.rings import solver
from game.rings.rules import empty_board, usual
from tools.benchmark.fullest import write_fullest_save
from tools.benchmark.rows import Row, timed

ROOT = Path(__file__).parent.parent.parent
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


def _environment(home: Path) -> dict[str, str]:
    """The game finds its folder as it does for a player."""
    unwanted = ("PYTHONUNBUFFERED", "TOWERS_AND_RINGS_HOME")
    environment = {name: value for name, value in os.environ.items() if name not in unwanted}
    return environment | {"XDG_DATA_HOME": str(home)}


def _fill_save(home: Path) -> None:
    (home / COMMAND).mkdir(exist_ok=True)
    write_fullest_save(home / COMMAND)


def still(home: Path) -> Iterator[Row]:
    def share_of_a_core(*arguments: str) -> float:
        command = [sys.executable, *arguments]
        with subprocess.Popen(command, env=_environment(home), cwd=ROOT) as child:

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
    yield Row("CPU on a still screen (Towers)", share_of_a_core("main.py", "hanoi"), bare, "%", 1.5)
    yield Row("CPU on the menu", share_of_a_core("main.py"), bare, "%", 1.5)
    _fill_save(home)
    yield Row("CPU on a paused climb", share_of_a_core("main.py", "climb"), bare, "%", 1.5)


def launch(home: Path) -> Iterator[Row]:
    compileall.compile_dir(ROOT / "game", quiet=1)

    def start(script: str) -> float:
        command = [sys.executable, "-c", LEAVE_AT_FIRST_FLIP + script]
        return timed(lambda: subprocess.run(command, env=_environment(home), cwd=ROOT, check=True))

    for what in ("no save", "the fullest save"):
        pairs = [(start(GAME), start(BARE_WINDOW)) for _ in range(25)]
        game, bare = (median(times) for times in zip(*pairs, strict=True))
        yield Row(f"Launch to the menu, {what}", game, bare, "ms", 1.4)
        _fill_save(home)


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
        solver.solutions_with_sum.cache_clear()
        solver.solve(usual(empty_board(5)))

    ours, theirs = (median(timed(work) for _ in range(15)) for work in (afresh, brute_force))
    yield Row("Solving the five rings", ours, theirs, "ms", 1 / 50)

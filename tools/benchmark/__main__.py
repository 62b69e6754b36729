"""Measure every promise of speed in one run: python -m tools.benchmark [GROUP...]"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tools.benchmark.frames import climb, frames, mapped, stalls
from tools.benchmark.memory import memory
from tools.benchmark.page import page, site
from tools.benchmark.programs import launch, pipe, rings, still
from tools.benchmark.rows import rows_of

GROUPS = {
    group.__name__: group
    for group in (still, launch, frames, mapped, climb, stalls, pipe, rings, memory, page, site)
}

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
if not os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
print("| What | Measured | Baseline | Result | Target |\n|---|---|---|---|---|")
for name in sys.argv[1:] or GROUPS:
    # Each in a new process, with nothing cached and no video driver chosen yet.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        print(*process.submit(rows_of, GROUPS[name]).result(), sep="\n", flush=True)

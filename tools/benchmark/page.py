"""The page in Chromium: its start, its frames, its rest and its memory."""

import json
import subprocess
import sys
from bisect import bisect
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from game import USUAL_WINDOW
from game.hanoi.solver import solve
from game.rings import solver
from game.rings.rules import LETTERS, Puzzle, empty_areas
from tools.benchmark.rows import Row
from tools.package.needs import chromium_path
from tools.package.page import fetch_pyodide
from tools.visitor import PAGE, Visitor, chromium, device, serving

FRAME = 1000 / 60
STOCK = """<script type="module">
    import { loadPyodide } from "./node_modules/pyodide/pyodide.mjs";
    await loadPyodide();
    window.readyAt = performance.now();
</script>"""
NOTE_THE_MENU = """new MutationObserver(() => {
    if (document.querySelector("#cover")?.hidden) window.readyAt ??= performance.now();
}).observe(document, { attributes: true, subtree: true });"""
COUNT_FRAMES = """
    window.framesSent = 0;
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...all) { framesSent++; send.apply(this, all); };
"""
TIMELINE = ["devtools.timeline", "disabled-by-default-devtools.timeline"]

Trace = list[dict[str, Any]]


@cache
def _build() -> None:
    subprocess.run([sys.executable, "-m", "tools.package", "--web"], check=True, stdout=sys.stderr)


def page(home: Path) -> Iterator[Row]:
    _build()
    yield _start(home)
    with chromium() as browser:
        yield from _climb(browser, slowed=1, limit=1)
        yield from _climb(browser, slowed=4, limit=1.5)
        yield _still(browser)
    yield _memory()


def _time_to_menu(context: BrowserContext, address: str) -> float:
    tab = context.new_page()
    tab.add_init_script(NOTE_THE_MENU)
    tab.wait_for_timeout(1500)  # for the browser's own start to end
    tab.goto(address)
    return float(tab.wait_for_function("window.readyAt", polling=250).json_value())


def _start(home: Path) -> Row:
    def time_to_open(address: str) -> float:
        with chromium() as browser:  # a new one each time, so that nothing is cached
            return _time_to_menu(device(browser, USUAL_WINDOW, touch=False), address)

    fetch_pyodide(home)
    (home / "stock.html").write_text(STOCK)
    with serving(home) as host:
        pairs = [(time_to_open(PAGE.as_uri()), time_to_open(f"{host}stock.html")) for _ in range(7)]
    ours, stock = (median(times) for times in zip(*pairs, strict=True))
    return Row("Page: from opening the file to the menu", ours, stock, "ms", 1)


def site(home: Path) -> Iterator[Row]:
    """Each visit is in a browser that has just started, with a profile on disk."""
    _build()
    sent: list[Path] = []

    def visit(address: str, profile: str) -> tuple[float, list[Path]]:
        sent.clear()
        with sync_playwright() as playwright:
            context = playwright.chromium.launch_persistent_context(
                home / profile, executable_path=chromium_path()
            )
            time = _time_to_menu(context, address)
            context.pages[-1].wait_for_timeout(2000)  # for the site to keep its parts
            context.close()
        return time, list(sent)

    with serving(PAGE.parent, sent) as host:
        _, first = visit(f"{host}site/", "site")
        visits = [(visit(f"{host}site/", "site"), visit(PAGE.as_uri(), "file")) for _ in range(7)]
    fetched = sum(file.stat().st_size for file in first) / 1e6
    yield Row("Site: fetched on a first visit", fetched, 8.5, "MB", 1)
    again = sum(file.suffix == ".bin" for (_, files), _ in visits for file in files)
    parts = sum(file.suffix == ".bin" for file in first)
    yield Row("Site: parts fetched on later visits, against the first", again, parts, "", 0)
    later, one_file = (median(time for time, _ in each) for each in zip(*visits, strict=True))
    yield Row("Site: a later visit, to the menu", later, one_file, "ms", 0.8)


def _climb(browser: Browser, slowed: int, limit: float) -> Iterator[Row]:
    """To the top. It raises if a press is lost or the climb pauses by itself."""
    visitor = Visitor(device(browser, USUAL_WINDOW, touch=False), PAGE.as_uri())
    visitor.tools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
    visitor.follow("climb/7KQ2")
    visitor.press("Start the climb")
    browser.start_tracing(page=visitor.page, categories=TIMELINE)
    pegs = {peg: visitor.where(peg) for peg in "ABC"}
    moves = 0
    steps = 10 if slowed == 1 else 4  # each waits for a frame, and the Machine must still be beaten
    while not (title := visitor.await_title("(tower \\w+|gate|top|over|paused)$")).endswith("top"):
        if title.endswith(("over", "paused")):
            raise RuntimeError(f"the climb stopped: {title}")
        if title.endswith("gate"):
            _open_gate(visitor)
        else:
            for move in solve(title.split()[-1]):
                visitor.hold(pegs[move.source], pegs[move.target], steps)
                visitor.let_go()
                moves += 1
        visitor.await_title("(ready|top|over|paused)$")
    trace = json.loads(browser.stop_tracing())["traceEvents"]
    if visitor.ask("profile.climb.standing.score.moves") != moves:
        lost = visitor.ask("[fall.floor for fall in profile.climb.standing.falls]")
        raise RuntimeError(f"a press was lost, or came too late; the lost floors are {lost}")
    visitor.page.context.close()
    pace = ", slowed 4 times" * (slowed > 1)
    game, painter = _p95(_game_frames(trace)), _p95(_painter_frames(trace))
    yield Row(f"Page: 95th-percentile frame of a whole climb{pace}", game, FRAME, "ms", limit)
    # Chromium slows no worker, so the painter's time is multiplied instead.
    yield Row(f"Page: the same for its painter{pace}", slowed * painter, FRAME, "ms", limit)


def _p95(microseconds: list[float]) -> float:
    return quantiles(microseconds, n=20)[-1] / 1000


def _game_frames(trace: Trace) -> list[float]:
    """A frame is the browser's whole task around our callback.

    The page cannot time this itself. After a press, Chromium holds back the page's other tasks
    until the next frame is over, so a timer there would count two frames and the wait between.
    """
    tasks, frames = _tasks_of(trace, "CrRendererMain")
    return [tasks[frame]["dur"] for frame in frames]


def _painter_frames(trace: Trace) -> list[float]:
    """The processor time of all that the worker does from one picture to the next."""
    tasks, frames = _tasks_of(trace, "DedicatedWorker thread")
    return [
        sum(task.get("tdur", 0) for task in tasks[last + 1 : this + 1])
        for last, this in pairwise(frames)
    ]


def _tasks_of(trace: Trace, thread_name: str) -> tuple[Trace, list[int]]:
    """In order of time, and the indexes of those that are animation frames."""
    threads = {each["tid"] for each in trace if each.get("args", {}).get("name") == thread_name}
    events = [each for each in trace if each["tid"] in threads and "dur" in each]
    events.sort(key=lambda each: each["ts"])
    callbacks = [each for each in events if each["name"] == "FireAnimationFrame"]
    thread = callbacks[0]["tid"]
    tasks = [each for each in events if each["name"] == "RunTask" and each["tid"] == thread]
    starts = [task["ts"] for task in tasks]
    return tasks, [bisect(starts, callback["ts"]) - 1 for callback in callbacks]


def _open_gate(visitor: Visitor) -> None:
    if "Try the gate" in visitor.labels:
        visitor.press("Try the gate")
    board, numbers = map(tuple, visitor.ask("profile.climb.climb.gate.puzzle"))
    (solution,) = solver.solve(Puzzle(board, numbers))
    for area in empty_areas(board):
        visitor.drag(solution[area], LETTERS[area])


def _still(browser: Browser) -> Row:
    context = device(browser, USUAL_WINDOW, touch=False)
    context.add_init_script(COUNT_FRAMES)
    visitor = Visitor(context, f"{PAGE.as_uri()}#hanoi")
    visitor.wait(3)
    before = visitor.page.evaluate("framesSent")
    visitor.wait(10)
    painted = visitor.page.evaluate("framesSent") - before
    return Row(
        "Page: frames painted on a still screen, against its opening", painted, before, "", 0
    )


def _memory() -> Row:
    with chromium() as browser:
        visitor, rng = Visitor(device(browser, USUAL_WINDOW, touch=False), PAGE.as_uri()), Random(1)

        def megabytes_after(rounds: int) -> float:
            for _ in range(rounds):
                _play_a_round(visitor, rng)
            visitor.follow("hanoi/3")
            for _ in range(3):
                visitor.tools.send("HeapProfiler.collectGarbage")
                visitor.wait(2)
            return _megabytes_of(browser)

        before, after = megabytes_after(2), megabytes_after(18)
    return Row("Page: memory after ten times the play", after, before, "MB", 1.1)


def _play_a_round(visitor: Visitor, rng: Random) -> None:
    """Every screen, with random keys and drags, at one new size."""
    links = "climb", "hanoi/6?auto", "race/4", "rings/7", "rings/HW2G-BGVA", "watch/9", "legend"
    visitor.page.set_viewport_size({"width": rng.randint(900, 1280), "height": 720})
    for link in links:
        visitor.follow(link)
        visitor.page.keyboard.press("Space")
        for _ in range(12):
            visitor.page.keyboard.press(rng.choice("abch123456z"))
            start, end = ((rng.randint(250, 850), rng.randint(200, 450)) for _ in range(2))
            visitor.hold(start, end)
            visitor.let_go()
    visitor.page.set_viewport_size({"width": USUAL_WINDOW[0], "height": USUAL_WINDOW[1]})


def _megabytes_of(browser: Browser) -> float:
    """Of the processes that run the page and hold its pictures. Smaller ones are Chromium's own."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]

    def largest(kind: str) -> float:
        return max(_megabytes(process["id"]) for process in found if process["type"] == kind)

    return largest("renderer") + largest("GPU")


def _megabytes(process: int) -> float:
    usage = Path(f"/proc/{process}/smaps_rollup").read_text().split()
    return int(usage[usage.index("Pss:") + 1]) / 1000

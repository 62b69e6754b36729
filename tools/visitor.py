"""A scripted player for the page: a real mouse or finger in Chromium, on the real clock.

The page's trial, its tests and its benchmark all play through this.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from game.hanoi.house import Rules
from game.hanoi.rules import Roads
from game.hanoi.solver import solve
from tools import targets
from tools.package.needs import chromium_path
from tools.targets import Target

ROOT = Path(__file__).parent.parent
PAGE, SITE = ROOT / "dist" / "towers-and-rings.html", ROOT / "dist" / "site"
PATIENCE = 60_000  # milliseconds
_ASK = """(source) => {
    const names = python.globals.get("dict")();
    names.set("game", game);
    return python.runPython(source, { globals: names });
}"""
_AWAIT_OFFLINE = """async () => {
    await navigator.serviceWorker.ready;
    const { page } = JSON.parse(document.getElementById("release").textContent);
    while (!(await (await caches.match("."))?.text())?.includes(page)) {
        await new Promise((resume) => setTimeout(resume, 100));
    }
}"""
_PREAMBLE = """
import json, targets
from game.ui.stamps import Text
app = game.app
scene, profile = app.scene, app.profile
text = " ".join(s.image.text for s in app.stamps if isinstance(s.image, Text))
"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        yield browser
        browser.close()


@contextmanager
def serving(folder: Path, sent: list[Path] | None = None) -> Iterator[str]:
    """A plain web host on this machine. Yields its address, and lists each file that it sends."""

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_: Any) -> None: ...

        def copyfile(self, source: Any, target: Any) -> None:
            if sent is not None:
                sent.append(Path(source.name))
            super().copyfile(source, target)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def device(browser: Browser, size: tuple[int, int], *, touch: bool, **more: Any) -> BrowserContext:
    """Its tabs share one storage."""
    return browser.new_context(
        viewport={"width": size[0], "height": size[1]}, has_touch=touch, is_mobile=touch, **more
    )


class Visitor:
    def __init__(self, context: BrowserContext, address: str) -> None:
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.errors: list[str] = []
        self.requests: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on(
            "console", lambda said: self.errors.extend([said.text] * (said.type == "error"))
        )
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.tools = context.new_cdp_session(self.page)
        self.page.goto(address)
        self._await_game()
        self._by_touch = self.page.evaluate("navigator.maxTouchPoints > 0")

    def reload(self) -> None:
        self.page.reload()
        self._await_game()

    def _await_game(self) -> None:
        self.page.wait_for_function("document.querySelector('progress').hidden")
        if sentence := self.page.text_content("#sentence"):
            raise RuntimeError(f"{sentence} {self.errors}")
        source = Path(targets.__file__).read_text("utf-8")
        self.page.evaluate("(text) => python.FS.writeFile('/game/targets.py', text)", source)
        self.page.evaluate("python.runPython('import importlib; importlib.invalidate_caches()')")

    def await_offline(self) -> None:
        """Until the site has kept all of this release."""
        self.page.evaluate(_AWAIT_OFFLINE)

    def follow(self, link: str) -> None:
        self.page.evaluate("(link) => { location.hash = link }", link)
        self.wait(0.3)

    # What there is to see

    def run(self, source: str) -> Any:
        """In the running game, which it may call `app`, `scene` and `profile`."""
        return self.page.evaluate(_ASK, _PREAMBLE + source)

    def ask(self, expression: str) -> Any:
        return json.loads(self.run(f"json.dumps({expression})"))

    @property
    def text(self) -> str:
        return str(self.ask("text"))

    @property
    def labels(self) -> list[str]:
        return list(self.ask("targets.labels(app)"))

    def wait(self, seconds: float) -> None:
        self.page.wait_for_timeout(1000 * seconds)

    def await_title(self, pattern: str) -> str:
        matches = "(pattern) => new RegExp(pattern).test(document.title)"
        self.page.wait_for_function(matches, arg=pattern, polling=100)
        return self.page.title()

    def await_text(self, words: str) -> None:
        for _ in range(PATIENCE // 100):
            if words in self.text:
                return
            self.wait(0.1)
        raise TimeoutError(f"{words!r} never showed in {self.text!r}")

    # The hand

    def where(self, target: Target) -> tuple[int, int]:
        x, y = self.ask(f"targets.in_window(app, {target!r})")
        return x, y

    def touch(self, kind: str, *points: tuple[int, int], radius: int = 12) -> None:
        """`points` are all the fingers that are down, in the order that they came."""
        fingers = [
            {"x": x, "y": y, "id": index, "radiusX": radius, "radiusY": radius}
            for index, (x, y) in enumerate(points)
        ]
        self.tools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers}
        )

    def hold(self, start: tuple[int, int], end: tuple[int, int], steps: int = 4) -> None:
        if self._by_touch:
            self.touch("Start", start)
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
        for step in range(1, steps + 1 if start != end else 0):
            x, y = (a + (b - a) * step // steps for a, b in zip(start, end, strict=True))
            self.touch("Move", (x, y)) if self._by_touch else self.page.mouse.move(x, y)

    def let_go(self) -> None:
        self.touch("End") if self._by_touch else self.page.mouse.up()

    def drag(self, source: Target, target: Target) -> None:
        self.hold(self.where(source), self.where(target))
        self.let_go()

    def press(self, *all_targets: Target) -> None:
        for target in all_targets:
            if target in self.ask("targets.folded_labels(app)"):
                self.press("…")
            self.drag(target, target)
            self.wait(0.55)  # or two on one spot would be a double click

    def finish_floor(self) -> None:
        position = re.findall(r"tower (\w+)", self.await_title("tower"))[0]
        goal, roads, _ = self.ask("scene.mode.rules")
        pegs = {peg: self.where(peg) for peg in "ABC"}
        for move in solve(position, Rules(goal, Roads(roads))):
            self.hold(pegs[move.source], pegs[move.target], steps=10)
            self.let_go()
        self.await_title("(ready|top)$")

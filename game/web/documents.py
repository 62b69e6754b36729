"""Printed sheets and pictures, as downloads, and a file that the player chooses."""

from collections.abc import Callable

from game.profile.version_4 import MOST_BYTES
from game.ui.lettering import Ruler
from game.ui.stamps import Size, Stamp
from game.web.browser import Browser
from game.web.painter import FrameWriter


class Downloads:
    def __init__(self, browser: Browser, ruler: Ruler) -> None:
        self._browser, self._ruler = browser, ruler
        self.receive: Callable[[bytes], None] | None = None

    def keep(self, name: str, data: bytes) -> str:
        self._browser.download(name, data)
        return name

    def keep_picture(self, name: str, size: Size, stamps: list[Stamp]) -> str:
        self._browser.download_picture(name, FrameWriter(self._ruler).write(size, stamps, []))
        return name

    def show(self, path: str) -> None:
        """The browser itself offers to open a download."""

    def choose_file(self, receive: Callable[[bytes], None]) -> None:
        self.receive = receive
        self._browser.ask_for_file(MOST_BYTES + 1)  # enough to tell that one is too large

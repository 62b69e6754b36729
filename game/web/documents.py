"""Printed sheets and pictures, as downloads."""

from game.ui.lettering import Ruler
from game.ui.stamps import Size, Stamp
from game.web.browser import Browser
from game.web.painter import FrameWriter


class Downloads:
    def __init__(self, browser: Browser, ruler: Ruler) -> None:
        self._browser, self._ruler = browser, ruler

    def keep(self, name: str, data: bytes) -> str:
        self._browser.download(name, data)
        return name

    def keep_picture(self, name: str, size: Size, stamps: list[Stamp]) -> str:
        self._browser.download_picture(name, FrameWriter(self._ruler).write(size, stamps))
        return name

    def show(self, path: str) -> None:
        """The browser itself offers to open a download."""

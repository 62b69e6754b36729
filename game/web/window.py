"""The page as a window, and its clipboard."""

from collections.abc import Callable
from typing import Any

from game.base.errors import OutputError
from game.base.typeface import Weight
from game.ui.stamps import Size, Stamp
from game.web.browser import Browser
from game.web.painter import FrameWriter
from game.words import machine


class PageWindow:
    prepare = None  # its painter holds up no frame

    def __init__(self, browser: Browser, measures: list[Any]) -> None:
        self._browser = browser
        self.resize(measures)
        self.wants_less_motion = browser.wants_less_motion()
        self.takes_text = self._hand = False
        self._writer = FrameWriter(self.text_width)
        self._painted: list[Stamp] = []

    def resize(self, measures: list[Any]) -> None:
        """As `page/inputs.js` gives them. A frame inside another page may have no size at all."""
        across, down, width, height, self.zoom = measures
        self.pixels: Size = max(1, across), max(1, down)
        self.size: Size = max(1, width), max(1, height)

    def text_width(self, text: str, size: int, weight: Weight) -> float:
        return self._browser.text_width(text, size, weight.value)

    def paint(self, stamps: list[Stamp]) -> None:
        if stamps != self._painted:
            self._painted = stamps
            self._browser.paint(self._writer.write(self.pixels, stamps))

    def take_text(self, takes_text: bool) -> None:
        self.takes_text = takes_text

    def set_title(self, title: str) -> None:
        self._browser.set_title(title)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if not self._browser.set_fullscreen(fullscreen):
            raise OutputError(machine.NO_FULL_SCREEN())

    def show_hand(self, hand: bool) -> None:
        if hand != self._hand:
            self._hand = hand
            self._browser.show_hand(hand)


class PageClipboard:
    """After Ctrl+V a browser hands the text over. For a button, it first asks the player."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self.handed_over: str | None = None
        self.receive: Callable[[str], None] | None = None

    def copy(self, text: str) -> None:
        if not self._browser.copy(text):
            raise OutputError(machine.CANNOT_COPY())

    def paste(self, receive: Callable[[str], None]) -> None:
        if self.handed_over is None:
            self.receive = receive
            self._browser.ask_for_clipboard()
        else:
            receive(self.handed_over)

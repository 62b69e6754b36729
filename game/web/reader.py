"""The spoken tree as text for `page/mirror.js`, and the device's voice."""

import msgspec

from game.ui.speech import Description
from game.web.browser import Browser


class PageReader:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self.has_voice = False  # the page reports one when it has found it
        self._described = ""

    def describe(self, description: Description) -> None:
        text = msgspec.json.encode(description).decode()
        if text != self._described:
            self._described = text
            self._browser.describe(text)

    def announce(self, text: str) -> None:
        self._browser.announce(text)

    def speak(self, text: str) -> None:
        self._browser.speak(text)

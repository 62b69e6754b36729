"""Playing the sounds."""

from game.web.browser import Browser


class PageSpeaker:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._is_on = False

    def wake(self) -> None:
        self._switch(is_on=True)

    def rest(self) -> None:
        self._switch(is_on=False)

    def forgive(self) -> None:
        """A browser finds a new device by itself."""

    def play(self, name: str) -> None:
        self.wake()
        self._browser.play(str(name))

    def _switch(self, *, is_on: bool) -> None:
        if is_on != self._is_on:
            self._is_on = is_on
            self._browser.set_speaker(is_on)

"""Starting the game in a page. The real clock, the storage and chance come in here."""

from base64 import b64decode
from collections.abc import Iterator
from random import Random
from time import perf_counter, time

import msgspec

from game.app.app import App
from game.app.platform import AtOnce, Platform
from game.base.errors import InputError
from game.parts.host import Offers
from game.profile.keeper import Keeper
from game.requests import Destination, OpenMenu
from game.ui.inputs import Input, KeyPressed, Resized
from game.ui.keys import Key
from game.web.browser import Browser
from game.web.documents import Downloads
from game.web.inputs import Report, ReportReader
from game.web.reloading import link_to_resume
from game.web.speaker import PageSpeaker
from game.web.storage import PageStorage
from game.web.window import PageClipboard, PageWindow
from game.words import machine

THINKING = 0.010  # seconds of each frame
LONGEST_FRAME, SHORTEST_STALL = 250, 5000  # milliseconds


class GameInPage:
    """`page/loop.js` calls this, and closes it whenever the page might never be seen again."""

    def __init__(self, browser: Browser, link: str, measures: str) -> None:
        self._browser, self._reader = browser, ReportReader()
        self._window = window = PageWindow(browser, *_sizes(msgspec.json.decode(measures)))
        self._clipboard = PageClipboard(browser)
        self._downloads = Downloads(browser, window.text_width)
        keeper = Keeper(PageStorage(browser), Random())
        keeper.profile.settings.fullscreen = False  # a browser grants it only after a press
        offers = Offers(
            can_quit=False,
            can_show_documents=False,
            address=browser.address or None,
            choose_file=self._downloads.choose_file,
        )
        speaker = PageSpeaker(browser)
        platform = Platform(
            window, speaker, self._downloads, self._clipboard, AtOnce(), time, offers
        )
        request, complaint = _request(link)
        self.app = App(platform, keeper, request, by_touch=browser.is_mostly_touched)
        if complaint:
            self.app.notify(complaint)
        self._remembered: str | None = None
        self._last_call = self._time_left_out = 0.0

    def take_input(self, milliseconds: float, reports: str) -> None:
        """Between two frames."""
        self.app.take_input(self._nanoseconds(milliseconds), self._inputs(reports))
        self._remember_screen()

    def frame(self, milliseconds: float, reports: str) -> bool:
        """Returns whether the next frame is wanted at once."""
        deadline, now = perf_counter() + THINKING, self._nanoseconds(milliseconds)
        self.app.frame(now, self._inputs(reports), lambda: perf_counter() < deadline)
        self._remember_screen()
        return self.app.is_busy

    def _remember_screen(self) -> None:
        app = self.app
        link = link_to_resume(app.request, app.profile)
        if link != self._remembered:
            self._remembered = link
            self._browser.remember_link(link)

    def close(self) -> None:
        self.app.close()

    def _nanoseconds(self, milliseconds: float) -> int:
        """A slow machine may be busy for a second over one picture. Nobody is charged for that.

        Only a much longer gap is a stall, as when the machine has been asleep.
        """
        gap, self._last_call = milliseconds - self._last_call, milliseconds
        if LONGEST_FRAME < gap < SHORTEST_STALL:
            self._time_left_out += gap - LONGEST_FRAME
        return round(1e6 * (milliseconds - self._time_left_out))

    def _inputs(self, reports: str) -> Iterator[Input]:
        for report in msgspec.json.decode(reports):
            match report:
                case ["size", *measures]:
                    self._window.pixels, self._window.size = _sizes(measures)
                    yield Resized(is_by_player=False)
                case ["paste", text]:
                    self._clipboard.handed_over = text
                    yield KeyPressed(Key("V").with_control())
                    self._clipboard.handed_over = None
                case _:
                    if given := self._reader.input_from(report, takes_text=self._window.takes_text):
                        yield given
                    else:
                        self._take_news(report)

    def _take_news(self, report: Report) -> None:
        """What the browser has to say that is not the player's input."""
        match report:
            case ["clipboard", None]:
                self.app.notify(machine.CANNOT_PASTE)
            case ["clipboard", text] if self._clipboard.receive:
                self._clipboard.receive(text)
            case ["file", data] if self._downloads.receive:
                self._downloads.receive(b64decode(data))
            case ["fullscreen", is_on]:
                self.app.profile.settings.fullscreen = is_on
            case ["motion", wants_less]:
                self._window.wants_less_motion = wants_less
            case ["link", link]:
                request, complaint = _request(link)
                self.app.open(request)
                self._remembered = None
                if complaint:
                    self.app.notify(complaint)
        self.app.refresh()


def _sizes(measures: list[int]) -> tuple[tuple[int, int], tuple[int, int]]:
    """In pixels, and in points. A frame inside another page may have no size at all."""
    across, down, width, height = (max(1, measure) for measure in measures)
    return (across, down), (width, height)


def _request(link: str) -> tuple[Destination, str]:
    """With a sentence for the player, if the link makes no sense."""
    if not link:
        return OpenMenu(), ""
    from game.commands.links import request_from_link  # the parser is slow to import

    try:
        return request_from_link(link), ""
    except InputError as error:
        return OpenMenu(), machine.bad_link(str(error))

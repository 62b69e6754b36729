"""Starting the game in a page. The real clock, the storage and chance come in here."""

from collections.abc import Iterator
from random import Random
from time import perf_counter, time

import msgspec

from game.app.app import App
from game.app.autosave import AFTER_TIME
from game.app.narrator import Narrator
from game.app.platform import AtOnce, Platform
from game.commands.links import link_to
from game.parts.host import Offers
from game.places import Place
from game.profile.players import Players
from game.ui.inputs import Input, KeyPressed, Resized
from game.ui.keys import Key
from game.web.address import AddressBar, Entry, language_in, place_in
from game.web.browser import Browser
from game.web.documents import Downloads
from game.web.inputs import Report, ReportReader
from game.web.reader import PageReader
from game.web.speaker import PageSpeaker
from game.web.storage import PageShelf
from game.web.window import PageClipboard, PageWindow
from game.words import machine

THINKING = 0.010  # seconds of each frame


class GameInPage:
    """`page/loop.js` calls this, and closes it whenever the page might never be seen again."""

    def __init__(self, browser: Browser, link: str, mark: str, measures: str) -> None:
        self._browser, self._reader = browser, ReportReader()
        self._window = window = PageWindow(browser, msgspec.json.decode(measures))
        self._clipboard = PageClipboard(browser)
        players, self._kept_slot = Players(PageShelf(browser), Random()), browser.tab_player() or ""
        if players.must_ask and self._kept_slot in [player.slot for player in players.here]:
            players.choose(self._kept_slot)
        players.profile.settings.fullscreen = False  # a browser grants it only after a press
        offers = Offers(
            can_quit=False,
            can_show_documents=False,
            link_to=self._whole_link if browser.address else None,
            choose_files=browser.ask_for_files,
            may_forget=browser.may_forget,
        )
        speaker, self._screen_reader = PageSpeaker(browser), PageReader(browser)
        platform = Platform(
            window,
            speaker,
            Downloads(browser, window.text_width),
            self._clipboard,
            AtOnce(),
            time,
            offers,
            AFTER_TIME,
            Narrator(self._screen_reader),
            tuple(browser.languages.split(",")),
        )
        entry, by_touch = Entry(link, mark), browser.is_mostly_touched
        place, _ = place_in(entry)
        self.app = App(platform, players, place, by_touch=by_touch, language=language_in(entry))
        self._address = AddressBar(browser, self.app, entry)
        self._told_languages: tuple[str, str] | None = None

    def take_input(self, milliseconds: float, reports: str) -> None:
        """Between two frames."""
        self.app.take_input(round(1e6 * milliseconds), self._inputs(reports))
        self._follow(milliseconds)

    def frame(self, milliseconds: float, reports: str) -> bool:
        """Returns whether the next frame is wanted at once."""
        deadline, now = perf_counter() + THINKING, round(1e6 * milliseconds)
        self.app.frame(now, self._inputs(reports), lambda: perf_counter() < deadline)
        self._follow(milliseconds)
        return self.app.is_busy

    def _follow(self, milliseconds: float) -> None:
        """What a reload must find: the place, the language, and the tab's player."""
        self._address.follow(milliseconds)
        languages = self.app.language.code, self.app.profile.settings.language
        if languages != self._told_languages:
            self._told_languages = languages
            self._browser.set_language(*languages)
        players = self.app.players
        if players.slot != self._kept_slot and not players.must_ask:
            self._kept_slot = players.slot
            self._browser.keep_tab_player(players.slot)

    def close(self) -> None:
        self._address.catch_up()
        self.app.close()

    def _whole_link(self, place: Place) -> str:
        return f"{self._browser.address}#{link_to(place)}"

    def _inputs(self, reports: str) -> Iterator[Input]:
        for report in msgspec.json.decode(reports):
            match report:
                case ["size", *measures]:
                    self._window.resize(measures)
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
                self.app.notify(machine.CANNOT_PASTE())
            case ["clipboard", text] if self._clipboard.receive:
                self._clipboard.receive(text)
            case ["fullscreen", is_on]:
                self.app.profile.settings.fullscreen = is_on
            case ["voice", has_voice]:
                self._screen_reader.has_voice = has_voice
            case ["motion", wants_less]:
                self._window.wants_less_motion = wants_less
            case ["address", link, mark]:
                self._address.arrive(link, mark)
        self.app.refresh()

"""The page's address and its history, kept in step with the screen that is showing.

A new screen or an overlay is a step in the history. Any other change only rewrites the address.
"""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from game.app.app import App
from game.base.errors import InputError
from game.base.language import Language
from game.commands.links import link_to, read_link, with_language, without_language
from game.places import AtMenu, Place
from game.ui.languages import language_codes, parse_language
from game.web.browser import Browser
from game.words import machine

# Safari lets a page change its address only 100 times in 30 seconds.
CHANGES_AT_ONCE = 20
CHANGE_EVERY = 400  # milliseconds, after those
LONGEST_WAIT = 1000  # milliseconds, for the browser to go back


class Entry(NamedTuple):
    """One step of the browser's history."""

    link: str
    mark: str = ""
    has_overlay: bool = False


def language_in(entry: Entry) -> Language | None:
    _, name = without_language(entry.link)
    with suppress(InputError):
        return None if name is None else parse_language(name)
    return None


def place_in(entry: Entry) -> tuple[Place, str]:
    """With a sentence for the player, if the link or some of it makes no sense."""
    link, language = without_language(entry.link)
    try:
        place, ignored = read_link(link)
    except InputError as error:
        return AtMenu(), machine.bad_link(str(error))
    if language is not None and not language_in(entry):
        ignored += (f"language={language}",)
    return replace(place, mark=entry.mark), machine.ignored_in_link(ignored) if ignored else ""


class AddressBar:
    def __init__(self, browser: Browser, app: App, entry: Entry) -> None:
        self._browser, self._app = browser, app
        self._goes_back_until: float | None = None
        self._changes_left, self._counted_at = float(CHANGES_AT_ONCE), 0.0
        self._languages_met = {app.visit_language}
        self._arrive_at(entry)

    def _arrive_at(self, entry: Entry) -> None:
        """Only now is it known which language to complain in."""
        if complaint := place_in(entry)[1]:
            self._app.notify(complaint)
        self._begin_visit(entry)

    def _begin_visit(self, entry: Entry) -> None:
        """An overlay is not opened again, so its step counts as a plain one."""
        self._visit = self._app.visits
        self._held = entry._replace(has_overlay=False)  # the step that the browser is at
        self._latest = self._showing()  # as this visit last stood, which may not be written yet

    def _showing(self) -> Entry:
        place, language = self._app.screen.place, self._app.visit_language
        if language and language.code in language_codes():
            return Entry(with_language(link_to(place), language.code), place.mark)
        return Entry(link_to(place), place.mark)

    def arrive(self, link: str, mark: str) -> None:
        """The browser has come to this step: by Back, by Forward, or by a link."""
        was_asked_for, self._goes_back_until = self._goes_back_until is not None, None
        if self._held.has_overlay and link == self._held.link:
            self._held = Entry(link, mark)
            if not was_asked_for:
                self._app.dismiss_all()
            return
        entry = Entry(link, mark)
        self._take_up(language_in(entry))
        self._app.visit(place_in(entry)[0])
        self._arrive_at(entry)

    def _take_up(self, language: Language | None) -> None:
        """Earlier steps still name their language, but the player may since have chosen another."""
        spoken = self._app.visit_language
        is_overruled = spoken is None and language in self._languages_met
        if language and language != spoken and not is_overruled:
            self._languages_met.add(language)
            self._app.visit_in(language)

    def follow(self, now: float) -> None:
        """After the game has had some input or some time."""
        self._count_time(now)
        is_new_visit, has_overlay = self._app.visits != self._visit, len(self._app.scenes) > 1
        if not is_new_visit:
            self._latest = self._showing()
        if self._goes_back_until is not None:
            if now > self._goes_back_until:  # it has not gone back, so carry on from here
                self._goes_back_until, self._held = None, self._held._replace(has_overlay=False)
        elif is_new_visit:
            if self._step_to(self._showing()):
                self._begin_visit(self._held)
        elif has_overlay and not self._held.has_overlay:
            self._step_to(self._latest._replace(has_overlay=True))
        elif self._held.has_overlay and not has_overlay:
            self._leave_overlay(now)
        elif not has_overlay and self._changes_left >= 1:
            self._rewrite(self._latest)

    def catch_up(self) -> None:
        """The page may be about to reload, so this change cannot wait its turn."""
        if self._app.visits == self._visit and not self._held.has_overlay:
            self._rewrite(self._showing())

    def _count_time(self, now: float) -> None:
        earned, self._counted_at = (now - self._counted_at) / CHANGE_EVERY, now
        self._changes_left = min(self._changes_left + earned, CHANGES_AT_ONCE)

    def _step_to(self, entry: Entry) -> bool:
        """A screen that was opened from an overlay takes that overlay's step."""
        if self._changes_left < -CHANGES_AT_ONCE:  # a step may borrow, unless it keeps failing
            return False
        if self._held.has_overlay:
            return self._write(entry, is_step=False)
        self._rewrite(self._latest)
        return self._write(entry, is_step=True)

    def _leave_overlay(self, now: float) -> None:
        """Its step stays ahead of us, so it must name any game that was chosen there."""
        held = self._held
        if self._latest != held._replace(has_overlay=False):
            self._write(self._latest, is_step=False)
        self._held, self._goes_back_until = held, now + LONGEST_WAIT
        self._browser.go_back()

    def _rewrite(self, entry: Entry) -> None:
        if entry != self._held:
            self._write(entry, is_step=False)

    def _write(self, entry: Entry, *, is_step: bool) -> bool:
        self._changes_left -= 1
        is_written = self._browser.set_address(entry.link, entry.mark, is_step)
        if is_written:
            self._held = entry
        return is_written

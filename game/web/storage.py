"""The saves in the browser's own storage, which all of the game's tabs share."""

import errno
from contextlib import AbstractContextManager, nullcontext

import msgspec

from game import COMMAND
from game.base.language import Phrase
from game.web.browser import Browser
from game.words import machine


class PageStorage:
    def __init__(self, browser: Browser, slot: str) -> None:
        self._browser, self._slot = browser, slot
        self._save, self._last_good = f"{slot}.json", f"{slot}-last-good.json"

    @property
    def place(self) -> Phrase:
        return machine.THIS_BROWSER

    def read(self, most_bytes: int) -> bytes | None:
        return self._read(self._save, most_bytes)

    def write(self, data: bytes) -> None:
        self._store(self._save, data.decode())

    def read_last_good(self, most_bytes: int) -> bytes | None:
        return self._read(self._last_good, most_bytes)

    def write_last_good(self, data: bytes) -> None:
        self._store(self._last_good, data.decode(errors="replace"))

    def keep_copy(self, label: str, *, is_for_player: bool = True) -> str:
        """A player cannot look inside a browser's storage, so their copy is a download as well."""
        name, text = (
            f"{self._slot}-{label}.json",
            self._browser.read(f"{COMMAND}/{self._save}") or "",
        )
        if text != self._browser.read(f"{COMMAND}/{name}"):
            self._store(name, text)
            if is_for_player:
                self._browser.download(name, text.encode(errors="replace"))
        return name

    def locked(self) -> AbstractContextManager[None]:
        """Storage has no lock. If two tabs do write at once, the next exchange makes it good."""
        return nullcontext()

    def _read(self, name: str, most_bytes: int) -> bytes | None:
        """Blocked storage has no save. The player hears of it when one cannot be written."""
        text = self._browser.read(f"{COMMAND}/{name}")
        return None if text is None else text.encode(errors="replace")[:most_bytes]

    def _store(self, name: str, text: str) -> None:
        if refusal := self._browser.write(f"{COMMAND}/{name}", text):
            raise OSError(
                errno.ENOSPC if refusal == "QuotaExceededError" else errno.EACCES, refusal
            )


class PageShelf:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def names(self) -> list[str]:
        names, ours = msgspec.json.decode(self._browser.stored_names()), f"{COMMAND}/"
        return [name.removeprefix(ours) for name in names if name.startswith(ours)]

    def storage(self, slot: str) -> PageStorage:
        return PageStorage(self._browser, slot)

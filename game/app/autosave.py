"""When to write the save, and when to look at what other windows have written."""

from functools import partial

from game.app.platform import Background
from game.base.errors import OutputError
from game.base.ticks import SECOND
from game.profile.keeper import Keeper
from game.profile.snapshot import encode, snapshot
from game.profile.troubles import NewerVersionError
from game.words.saving import NOTHING_CLEARED

AFTER_PLAY = SECOND // 2
AFTER_TIME = 5 * SECOND  # when only a clock has changed, or the last try failed


class Autosave:
    def __init__(self, keeper: Keeper, background: Background) -> None:
        self._keeper, self._background = keeper, background
        self._due_in: int | None = None

    def save_within(self, ticks: int) -> None:
        if self._due_in is None or ticks < self._due_in:
            self._due_in = ticks

    def tick(self) -> bool:
        """Returns whether another window's records or climbs have just come in."""
        if self._due_in is not None:
            self._due_in -= 1
        if self._background.is_busy:
            return False
        has_news = self._keeper.take_up()
        if self._due_in is not None and self._due_in <= 0:
            self._due_in = None
            self._background.start(partial(self._keeper.exchange, snapshot(self._keeper.profile)))
        elif self._keeper.is_behind:
            self.save_within(AFTER_TIME)
        return has_news

    def save_now(self) -> None:
        self._background.wait()
        self._keeper.save_now()

    def take_up_other_games(self) -> None:
        self._background.wait()
        self._keeper.take_up_other_games()

    def start_afresh(self) -> str:
        self._background.wait()
        try:
            return self._keeper.start_afresh()
        except (OSError, NewerVersionError) as error:
            raise OutputError(NOTHING_CLEARED) from error

    def as_file(self) -> bytes:
        self.save_now()
        return encode(snapshot(self._keeper.profile))

    def add_file(self, data: bytes) -> bool:
        self.save_now()
        has_news = self._keeper.add_file(data)
        self.save_now()
        return has_news

    @property
    def can_undo_afresh(self) -> bool:
        return self._keeper.can_undo_afresh

    def undo_afresh(self) -> None:
        self._background.wait()
        self._keeper.undo_afresh()

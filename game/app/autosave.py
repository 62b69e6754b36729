"""When to write the save, and when to look at what other windows have written."""

from functools import partial

from game.app.platform import Background
from game.base.ticks import SECOND
from game.profile.players import Players
from game.profile.snapshot import snapshot

AFTER_PLAY = SECOND // 2
AFTER_TIME = 5 * SECOND  # when only a clock has changed, or the last try failed


class Autosave:
    def __init__(self, players: Players, background: Background) -> None:
        self._players, self._background = players, background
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
        keeper = self._players.keeper
        has_news = keeper.take_up()
        if self._due_in is not None and self._due_in <= 0:
            self._due_in = None
            self._background.start(partial(keeper.exchange, snapshot(keeper.profile)))
        elif keeper.is_behind:
            self.save_within(AFTER_TIME)
        return has_news

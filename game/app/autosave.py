"""When to write the save, and when to show what went wrong with it."""

from functools import partial

from game.app.platform import Background
from game.base.ticks import SECOND
from game.profile.keeper import Keeper
from game.words.saving import notice

AFTER_PLAY = SECOND // 2
AFTER_TIME = 5 * SECOND  # when only a clock has changed, or the last try failed
NOTICE_TICKS = 12 * SECOND


class Autosave:
    def __init__(self, keeper: Keeper, background: Background) -> None:
        self._keeper, self._background = keeper, background
        self._due_in: int | None = None
        self._notice_shown = 0

    @property
    def notice(self) -> str | None:
        troubles = self._keeper.troubles
        return notice(troubles[0]) if troubles else None

    def save_within(self, ticks: int) -> None:
        if self._due_in is None or ticks < self._due_in:
            self._due_in = ticks

    def tick(self) -> None:
        if self._keeper.troubles:
            self._age_notice()
        if self._keeper.is_behind:
            self.save_within(AFTER_TIME)
        if self._due_in is None:
            return
        self._due_in -= 1
        if self._due_in <= 0 and not self._background.is_busy:
            self._due_in = None
            if save := self._keeper.changes():
                self._background.start(partial(self._keeper.write, save))

    def save_now(self) -> None:
        self._background.wait()
        if save := self._keeper.changes():
            self._keeper.write(save)

    def start_afresh(self) -> str:
        self._background.wait()
        return self._keeper.start_afresh()

    @property
    def can_undo_afresh(self) -> bool:
        return self._keeper.can_undo_afresh

    def undo_afresh(self) -> None:
        self._keeper.undo_afresh()

    def _age_notice(self) -> None:
        self._notice_shown += 1
        if self._notice_shown >= NOTICE_TICKS:
            self._notice_shown = 0
            self._keeper.troubles.popleft()

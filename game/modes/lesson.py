"""A rings hint being read, a page at a press."""

from game.rings.reasons.hints import Choice, Mistake, RingsHint
from game.rings.reasons.pages import Page, pages_of
from game.rings.rules import Turn, clearing


class Lesson:
    def __init__(self, hint: RingsHint) -> None:
        self.hint = hint
        self.pages = pages_of(hint)
        self.index = 0

    @property
    def page(self) -> Page:
        return self.pages[self.index]

    @property
    def is_told(self) -> bool:
        return self.index == len(self.pages) - 1

    @property
    def can_skip(self) -> bool:
        return 0 < self.index < len(self.pages) - 2

    def skip(self) -> None:
        self.index = len(self.pages) - 1

    @property
    def plan(self) -> int | None:
        """The sum that it proposes."""
        if isinstance(self.hint, Choice) and self.hint.proposes_plan:
            return self.hint.total
        return None

    @property
    def turn(self) -> Turn:
        if isinstance(self.hint, Mistake):
            return clearing(self.hint.take_back)
        return (self.hint.put,)

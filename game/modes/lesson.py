"""A rings hint being read, a page at a press."""

from collections.abc import Container

from game.base.work import Work
from game.modes.rings_game import RingsGame
from game.rings.reasons.hints import Choice, Mistake, RingsHint, given_away, rings_hint
from game.rings.reasons.pages import Page, pages_of
from game.rings.rules import Board, Turn, clearing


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
    def solutions_shown(self) -> list[Board]:
        return given_away(self.hint)

    @property
    def turn(self) -> Turn:
        if isinstance(self.hint, Mistake):
            return clearing(self.hint.take_back)
        return (self.hint.put,)


def prepare_lesson(game: RingsGame, found: Container[Board]) -> Work[Lesson]:
    hint = yield from rings_hint(game.position, game.placed(), game.plan, found)
    return Lesson(hint)

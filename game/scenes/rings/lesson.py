"""A hint being read, a page at a press."""

from game.rings.hints import Choice, Hint, Mistake
from game.rings.play import Turn, clearing
from game.rings.wording import Page, pages


class Lesson:
    def __init__(self, hint: Hint) -> None:
        self.hint = hint
        self.pages = pages(hint)
        self.index = 0

    @property
    def page(self) -> Page:
        return self.pages[self.index]

    @property
    def heading(self) -> str:
        """The last press, which acts, is counted too."""
        return f"Hint {self.index + 1} of {len(self.pages) + 1}"

    @property
    def is_told(self) -> bool:
        return self.index == len(self.pages) - 1

    @property
    def can_skip(self) -> bool:
        return 0 < self.index < len(self.pages) - 2

    def skip(self) -> None:
        self.index = len(self.pages) - 1

    @property
    def next_label(self) -> str:
        if self.index == 0:
            return "Show me how" if isinstance(self.hint, Choice) else "Tell me why"
        if not self.is_told:
            return "Next"
        if isinstance(self.hint, Mistake):
            return "Take them back" if self.hint.take_back[1:] else "Take it back"
        return "Place it for me"

    @property
    def plan(self) -> int | None:
        return (
            self.hint.total if isinstance(self.hint, Choice) and self.hint.proposes_plan else None
        )

    @property
    def turn(self) -> Turn:
        return clearing(self.hint.take_back) if isinstance(self.hint, Mistake) else (self.hint.put,)

"""Sentences that belong to no screen. They are shown one at a time, under whatever is there."""

from collections import deque

from game.base.ticks import SECOND
from game.profile.troubles import Trouble
from game.ui import theme
from game.ui.canvas import LINE_HEIGHT, SMALLEST_TEXT, Align, Canvas
from game.ui.rect import Rect

TICKS_A_LETTER, SHORTEST, LONGEST = 10, 4 * SECOND, 12 * SECOND


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._shown_for = 0
        self._told: list[Trouble] = []

    @property
    def showing(self) -> str | None:
        return self._waiting[0] if self._waiting else None

    def add(self, sentence: str) -> None:
        if sentence not in self._waiting:
            self._waiting.append(sentence)

    def is_new(self, trouble: Trouble) -> bool:
        """It is so only once."""
        if is_new := trouble not in self._told:
            self._told.append(trouble)
        return is_new

    def tick(self) -> None:
        if sentence := self.showing:
            self._shown_for += 1
            if self._shown_for >= max(SHORTEST, min(TICKS_A_LETTER * len(sentence), LONGEST)):
                self._shown_for = 0
                self._waiting.popleft()


SIZE, PAD, MOST_SHARE = 17, 12, 0.3  # the share is of the window's height


def draw_notice(canvas: Canvas, text: str) -> float:
    """On a canvas for the whole window. Returns the height that it took."""
    for size in range(round(SIZE * canvas.text_scale), SMALLEST_TEXT - 1, -1):
        lines, pitch = canvas.lines(text, canvas.width - 2 * PAD, size), LINE_HEIGHT * size
        if (height := len(lines) * pitch + 2 * PAD) <= MOST_SHARE * canvas.height:
            break
    strip = Rect(0, canvas.height - height, canvas.width, height)
    canvas.panel(strip, theme.SKY_TOP, radius=0)
    canvas.panel(strip.grown(-8, -6), theme.BUTTON, theme.ACCENT, 12)
    for index, each in enumerate(lines):
        canvas.text(
            each,
            (strip.centre_x, strip.top + PAD + (index + 0.5) * pitch),
            size,
            align=Align.CENTRE,
        )
    return height

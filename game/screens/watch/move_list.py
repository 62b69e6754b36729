"""The moves around the present one."""

from pygame import FRect

from game.base.typeface import Weight
from game.modes.watch import Playback
from game.ui import theme
from game.ui.canvas import Align, Canvas, Point

HEADING, ROW = 48, 31


class MoveList:
    def __init__(self, rect: FRect, playback: Playback, first: int | None) -> None:
        """With no `first`, the present move is in the middle."""
        self.rect, self._playback = rect, playback
        self._rows = min(playback.total, int((rect.height - HEADING - 8) / ROW))
        wanted = playback.number - self._rows // 2 if first is None else first
        self.first = max(1, min(wanted, playback.total - self._rows + 1))

    def _row(self, index: int) -> FRect:
        return FRect(
            self.rect.left + 8, self.rect.top + HEADING + index * ROW, self.rect.width - 16, ROW
        )

    def number_at(self, point: Point) -> int | None:
        return next(
            (self.first + i for i in range(self._rows) if self._row(i).collidepoint(point)), None
        )

    def draw(self, canvas: Canvas, pointer: Point | None) -> None:
        canvas.panel(self.rect, theme.PANEL, theme.EDGE)
        canvas.text("Moves", (self.rect.left + 18, self.rect.top + 27), 19, weight=Weight.BOLD)
        present, pointed = self._playback.number, pointer and self.number_at(pointer)
        edge = self.rect.left + 18 + canvas.measure(_short(self.first + self._rows - 1), 16)
        for index, move in enumerate(self._playback.moves_from(self.first, self._rows)):
            number, rect = self.first + index, self._row(index)
            if number in (present, pointed):
                canvas.panel(rect, theme.ACCENT if number == present else theme.HOVERED, radius=8)
            colour = theme.TEXT if number < present or number == pointed else theme.MUTED
            if number == present:
                colour = theme.INK
            canvas.text(_short(number), (edge, rect.centery), 16, colour, align=Align.RIGHT)
            text = f"disk {move.disk}  {move.source} → {move.target}"
            canvas.text(text, (edge + 12, rect.centery), 16, colour, Weight.SEMIBOLD)


def _short(number: int) -> str:
    """The whole of the present number is in the header. Here its last digits are enough."""
    return f"{number:,}" if number < 100_000 else f"…{number % 1000:03}"

"""The moves around the present one."""

from game.base.typeface import Weight
from game.modes.watch import Playback
from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import Point, Rect, grid
from game.words.watch import HIDDEN

ROW, SIZE, PAD = 30, 20, 8


class MoveList:
    def __init__(self, rect: Rect, row: float, playback: Playback, first: int | None) -> None:
        """With no `first`, the present move is in the middle."""
        self.rect, self._playback = rect, playback
        space = rect.grown(-2 * PAD, -2 * PAD)
        self._rows = grid(space, 1, max(1, int(space.height / row)), 0)[: playback.total_moves]
        wanted = playback.moves_made - len(self._rows) // 2 if first is None else first
        self.first = max(1, min(wanted, playback.total_moves - len(self._rows) + 1))

    def number_at(self, point: Point) -> int | None:
        numbered = enumerate(self._rows, self.first)
        return next((number for number, row in numbered if row.holds(point)), None)

    def draw(self, canvas: Canvas, pointer: Point | None) -> None:
        playback, rows = self._playback, self._rows
        present, pointed = playback.moves_made, pointer and self.number_at(pointer)
        moves = playback.moves_from(self.first, len(rows))
        canvas.panel(self.rect, theme.PANEL, theme.EDGE)
        for number, (move, row) in enumerate(zip(moves, rows, strict=True), self.first):
            colour = theme.TEXT if number < present or number == pointed else theme.MUTED
            if number == present:
                colour = theme.INK
                canvas.panel(row, theme.ACCENT, radius=8)
            elif number == pointed:
                canvas.panel(row, theme.HOVERED, radius=8)
            text = f"disk {move.disk}  {move.source} → {move.target}"
            if playback.hides_next and number > present:
                text = HIDDEN
            canvas.text(_short(number), (row.left + 8, row.centre_y), SIZE, colour)
            right = row.right - 8, row.centre_y
            canvas.text(text, right, SIZE, colour, Weight.SEMIBOLD, Align.RIGHT)


def _short(number: int) -> str:
    """The whole of the present number is in the header. Here its last digits are enough."""
    return f"{number:,}" if number < 10_000 else f"…{number % 1000:03}"

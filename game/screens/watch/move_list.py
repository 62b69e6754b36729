"""The moves around the present one."""

from collections.abc import Callable
from functools import partial

from game.base.events import Event
from game.base.language import numeral, sentence
from game.base.typeface import Weight
from game.modes.watch import Playback
from game.parts.message import PieceTouched
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Align, Canvas
from game.ui.painting import Looks
from game.ui.part import Part
from game.ui.rect import Rect, grid
from game.ui.scene import ActionTaken
from game.ui.tree import Live
from game.words.figures import captioned
from game.words.watch import HIDDEN

ROW, SIZE, PAD = 30, 20, 8
ROWS_A_STEP = 3  # of the wheel


class MoveList(Part):
    def __init__(self, playback: Playback, looks: Callable[[], Looks]) -> None:
        self._playback, self._looks = playback, looks
        self._scrolled_to: int | None = None  # it follows the solver until it is scrolled

    def node(self) -> Live:
        return Live(self._draw, (190, 3 * ROW + 2 * PAD), part=self, grow=1)

    def react(self, event: Event) -> None:
        if isinstance(event, ActionTaken | PieceTouched):
            self._scrolled_to = None

    @property
    def _rows(self) -> list[Rect]:
        space = self.rect.grown(-2 * PAD, -2 * PAD)
        return grid(space, 1, max(1, int(space.height / ROW)), 0)[: self._playback.total_moves]

    @property
    def first(self) -> int:
        playback, rows = self._playback, len(self._rows)
        wanted = playback.moves_made - rows // 2 if self._scrolled_to is None else self._scrolled_to
        return max(1, min(wanted, playback.total_moves - rows + 1))

    def scroll(self, steps: int) -> None:
        self._scrolled_to = self.first + ROWS_A_STEP * steps

    def _listed(self) -> list[tuple[int, str, Rect]]:
        """Each move's number, its words and its row."""
        playback, rows, first, listed = self._playback, self._rows, self.first, []
        moves = zip(playback.moves_from(first, len(rows)), rows, strict=True)
        for number, (move, row) in enumerate(moves, first):
            is_hidden = playback.hides_next and number > playback.moves_made
            text = sentence("disk {disk}  {source} → {target}", **move._asdict())
            listed.append((number, HIDDEN if is_hidden else text, row))
        return listed

    def buttons(self) -> list[Button]:
        first, buttons = self.first, []
        for number, text, row in self._listed():
            label = captioned(sentence("Move {number}", number=number), text)
            go = partial(self._go_to, number, first)
            action = Action(label, (), go, id=f"row {number - first}")
            buttons.append(Button(action, row, is_chosen=number == self._playback.moves_made))
        return buttons

    def _go_to(self, number: int, first: int) -> list[Event]:
        self._scrolled_to = first  # so that the list stays under the pointer
        return self._playback.stop_at_move(number)

    def _draw(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        first, present, hovered = self.first, self._playback.moves_made, self._looks().hovered
        canvas.panel(rect, theme.PANEL, theme.EDGE)
        for number, text, row in self._listed():
            is_pointed_at = hovered == f"row {number - first}"
            colour = theme.TEXT if number < present or is_pointed_at else theme.MUTED
            if number == present:
                colour = theme.INK
                canvas.panel(row, theme.ACCENT, radius=8)
            elif is_pointed_at:
                canvas.panel(row, theme.HOVERED, radius=8)
            size = canvas.fitted(
                f"{_short(number)}  {text}",
                row.width - 16,
                min(SIZE, rect.width / 10.8),
                Weight.SEMIBOLD,
            )
            canvas.text(_short(number), (row.left + 8, row.centre_y), size, colour)
            canvas.text(
                text, (row.right - 8, row.centre_y), size, colour, Weight.SEMIBOLD, Align.RIGHT
            )


def _short(number: int) -> str:
    """The whole of the present number is in the header. Here its last digits are enough."""
    return numeral(number) if number < 10_000 else f"…{number % 1000:03}"

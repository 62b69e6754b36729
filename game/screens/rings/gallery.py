"""Every solution of the present puzzle, as small pictures."""

from collections.abc import Sequence
from functools import partial
from math import ceil, prod

from game.base.english import count
from game.base.typeface import Weight
from game.parts.effects import Sounds
from game.parts.frame import Frame, Readout
from game.parts.host import Host
from game.parts.message import Message, draw_message
from game.parts.rings.art import draw_picture
from game.rings.rules import Board
from game.rings.solver import common_sum, is_among
from game.screens.rings.printing import print_solutions
from game.ui import theme
from game.ui.actions import Action, unless
from game.ui.canvas import Align, Canvas
from game.ui.rect import Point, Rect, grid, spanning
from game.ui.scene import Guide, Scene

MESSAGE_HEIGHT = 48
COLUMNS = {3: 4, 4: 4, 5: 4, 6: 3, 7: 2}  # by rings


class GalleryScreen(Scene):
    guide = Guide(
        "Solutions",
        (
            "These are all the ways to solve the present puzzle. With no clues they come in pairs: "
            "the lower picture is the upper one in a mirror, and the two count as one solution.",
        ),
    )

    def __init__(self, host: Host, solutions: list[Board]) -> None:
        self._host, self._mode = host, host.profile.rings
        self.solutions = solutions
        self._page = 0
        back = Action("← Rings", ("Esc", "S"), host.dismiss, "Go back to the puzzle")
        self.frame = Frame(host, self.guide.heading, self._actions, back=back)
        super().__init__(self.frame, Sounds(host))

    @property
    def message(self) -> str:
        return self.frame.said or f"{count(len(self.solutions), 'solution')}."

    @property
    def _grid(self) -> tuple[int, int]:
        """Columns and rows. The rows are even, so that each mirror pair stands in one column."""
        columns, rows = COLUMNS[self._mode.game.rings], 2
        if self._host.canvas.is_upright:
            columns, rows = columns // 2, 4
        rows = min(rows, len(self.solutions))
        return min(columns, ceil(len(self.solutions) / rows)), rows

    @property
    def _pages(self) -> int:
        return ceil(len(self.solutions) / prod(self._grid))

    def _actions(self) -> Sequence[Action]:
        write = partial(print_solutions, self._host, self._mode.game)
        printing = Action("Print", ("P", "Ctrl+P"), write, "Write the solutions to a PDF")
        if self._pages == 1:
            return [printing]
        first = unless(self._page > 0, "This is the first page.")
        last = unless(self._page + 1 < self._pages, "This is the last page.")
        back, on = partial(self._turn, -1), partial(self._turn, 1)
        return [
            Action("Previous", ("←", "PgUp"), back, "The page before", first, repeats=True),
            Action("Next", ("→", "PgDn"), on, "The next page", last, repeats=True),
            printing,
        ]

    def _turn(self, pages: int) -> None:
        self._page = max(0, min(self._page + pages, self._pages - 1))
        self.frame.message = None

    def scroll(self, point: Point, steps: int) -> None:
        self._turn(steps)

    def draw(self, canvas: Canvas, blend: float) -> None:
        body, (columns, rows) = self.frame.body, self._grid
        per_page, self._page = columns * rows, min(self._page, self._pages - 1)
        page = Readout("PAGE", f"{self._page + 1} of {self._pages}")
        self.frame.draw(canvas, [Readout("SOLUTIONS", str(len(self.solutions))), page])
        sheet = spanning(*body.top_left, body.right, body.bottom - MESSAGE_HEIGHT - 10)
        canvas.panel(sheet, theme.PAPER, radius=20)
        cells = grid(sheet.grown(-32, -32), columns, rows, 14)
        first = self._page * per_page
        for index, solution in enumerate(self.solutions[first : first + per_page]):
            column, row = divmod(index, rows)
            self._draw_solution(canvas, cells[row * columns + column], solution)
        text = "Each lower picture is the mirror image of the one above it."
        if self._mode.game.has_clues:
            text = f"The clues allow {count(len(self.solutions), 'solution')}."
        bar = spanning(body.left, body.bottom - MESSAGE_HEIGHT, *body.bottom_right)
        draw_message(canvas, self.frame.message or Message("Solutions", text), bar)
        super().draw(canvas, blend)

    def _draw_solution(self, canvas: Canvas, cell: Rect, solution: Board) -> None:
        picture = spanning(*cell.top_left, cell.right, cell.bottom - 30)
        picture = picture.grown(0, min(0, 0.56 * picture.width - picture.height))
        draw_picture(canvas, picture, solution)
        caption, colour = f"Sum {common_sum(solution)}", theme.INK
        if self._mode.game.is_open and is_among(solution, self._mode.found):
            caption, colour = f"{caption} · found ✓", theme.INK_GOOD
        below = cell.centre_x, picture.bottom + 17
        canvas.text(caption, below, 18, colour, Weight.SEMIBOLD, Align.CENTRE)

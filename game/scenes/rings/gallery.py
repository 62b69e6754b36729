"""Every solution of the present puzzle, as small pictures."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rings.play import RingsGame
from game.rings.rules import Board
from game.rings.solver import common_sum, in_mirror_pairs, is_among, solve
from game.scenes.rings.export import print_solutions
from game.scenes.shared.chain_art import draw_picture
from game.scenes.shared.context import Context
from game.scenes.shared.lettering import Message, draw_message
from game.scenes.shared.screen import Screen
from game.typeface import Weight
from game.ui import theme
from game.ui.actions import Action, unless
from game.ui.canvas import Align, Point, grid, spanning
from game.words import count

MESSAGE_HEIGHT = 48
COLUMNS = {3: 4, 4: 4, 5: 4, 6: 3, 7: 2}  # by rings


class Gallery(Screen):
    heading = "Solutions"
    rules = (
        "These are all the ways to solve the present puzzle. With no clues they come in pairs: "
        "the lower picture is the upper one in a mirror, and the two count as one solution.",
    )

    def __init__(self, context: Context, game: RingsGame) -> None:
        super().__init__(context)
        self._game = game
        self.solutions = in_mirror_pairs(solve(game.start))
        self.page = 0
        self._columns = min(COLUMNS[game.rings], (len(self.solutions) + 1) // 2)
        self._rows = min(2, len(self.solutions))
        self._pages = -(-len(self.solutions) // (self._columns * self._rows))

    def back(self) -> Action:
        return Action("← Rings", ("Esc", "S"), self.host.dismiss, "Go back to the puzzle")

    def figures(self) -> list[tuple[str, str]]:
        return [
            ("SOLUTIONS", str(len(self.solutions))),
            ("PAGE", f"{self.page + 1} of {self._pages}"),
        ]

    def actions(self) -> Sequence[Action]:
        printing = Action("Print", ("P", "Ctrl+P"), self._print, "Write the solutions to a PDF")
        if self._pages == 1:
            return [printing]
        first = unless(self.page, "This is the first page.")
        last = unless(self.page + 1 < self._pages, "This is the last page.")
        back, on = partial(self._turn, -1), partial(self._turn, 1)
        return [
            Action("Previous", ("←", "PgUp"), back, "The page before", first, repeats=True),
            Action("Next", ("→", "PgDn"), on, "The next page", last, repeats=True),
            printing,
        ]

    def _turn(self, pages: int) -> None:
        self.page, self.message = max(0, min(self.page + pages, self._pages - 1)), None

    def scroll(self, point: Point, steps: int) -> None:
        self._turn(steps)

    def _print(self) -> None:
        self.message = print_solutions(self.context.documents, self._game)

    def draw_board(self, blend: float) -> None:
        body, per_page = self.body, self._columns * self._rows
        sheet = spanning(*body.topleft, body.right, body.bottom - MESSAGE_HEIGHT - 10)
        self.canvas.panel(sheet, theme.PAPER, radius=20)
        cells = grid(sheet.inflate(-32, -32), self._columns, self._rows, 14)
        for index, solution in enumerate(self.solutions[self.page * per_page :][:per_page]):
            column, row = divmod(index, self._rows)
            self._draw_solution(cells[row * self._columns + column], solution)
        text = "Each lower picture is the mirror image of the one above it."
        if self._game.has_clues:
            text = f"The clues allow {count(len(self.solutions), 'solution')}."
        bar = spanning(body.left, body.bottom - MESSAGE_HEIGHT, *body.bottomright)
        draw_message(self.canvas, self.message or Message("Solutions", text), bar)

    def _draw_solution(self, cell: FRect, solution: Board) -> None:
        picture = spanning(*cell.topleft, cell.right, cell.bottom - 30)
        picture = picture.inflate(0, min(0, 0.56 * picture.width - picture.height))
        draw_picture(self.canvas, picture, solution)
        found = self.records.found(len(solution))
        mine = not self._game.has_clues and is_among(solution, found)
        caption = f"Sum {common_sum(solution)}" + (" · found ✓" if mine else "")
        colour = theme.INK_GOOD if mine else theme.INK
        self.canvas.text(
            caption, (cell.centerx, picture.bottom + 17), 18, colour, Weight.SEMIBOLD, Align.CENTRE
        )

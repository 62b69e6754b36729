"""Every solution of the present puzzle, as small pictures."""

from functools import partial

from game.base.language import Phrase, plural, sentence
from game.base.typeface import Weight
from game.parts.effects import Sounds
from game.parts.frame import Frame, Readout
from game.parts.host import Host
from game.parts.message import Message, message_bar
from game.parts.rings.art import draw_picture
from game.rings import geometry
from game.rings.rules import Board
from game.rings.solver import common_sum, is_among
from game.screens.rings.printing import print_solutions
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Align
from game.ui.scene import Guide, Scene
from game.ui.tree import Column, Drawing, Grid, Node, Pane, Scroll, Words

RADIUS_SHOWN = 42  # of a ring in a picture, at least


class GalleryScreen(Scene):
    guide = Guide(
        Phrase("Solutions"),
        (
            Phrase(
                "These are all the ways to solve the present puzzle. With no clues they come in "
                "pairs: the lower picture is the upper one in a mirror, and the two count as one "
                "solution."
            ),
        ),
    )

    def __init__(self, host: Host, solutions: list[Board]) -> None:
        self._host, self._mode = host, host.profile.rings
        self.solutions = solutions
        back = Action(
            sentence("Rings"), ("Esc", "S"), host.dismiss, sentence("Go back to the puzzle")
        )
        self.frame = Frame(host, back)
        super().__init__(self.frame, Sounds(host))

    def tree(self) -> Node:
        game, canvas, solutions = self._mode.game, self._host.canvas, self.solutions
        text = sentence("Each lower picture is the mirror image of the one above it.")
        if game.has_clues:
            text = plural(
                "The clues allow {number} solution.",
                "The clues allow {number} solutions.",
                len(solutions),
            )
        pairs = [
            Column([self._picture(each) for each in solutions[at : at + 2]], 12)
            for at in range(0, len(solutions), 2)
        ]
        cell = RADIUS_SHOWN * geometry.width(game.rings) / canvas.text_scale
        sheet = Pane(
            Scroll(Grid(pairs, cell, 18), "solutions"), theme.PAPER, None, (10, 10), 20, grow=1
        )
        bar = message_bar(canvas, self.frame.message or Message(sentence("Solutions"), text))
        write = partial(print_solutions, self._host, game)
        printing = Action(
            sentence("Print"), ("P", "Ctrl+P"), write, sentence("Write the solutions to a PDF")
        )
        figures = [Readout(sentence("Solutions"), str(len(solutions)))]
        return self.frame.around(
            sentence("Solutions"), Column([sheet, bar]), [printing], figures=figures
        )

    def _picture(self, solution: Board) -> Node:
        caption, colour = sentence("Sum {total}", total=common_sum(solution)), theme.INK
        if self._mode.game.is_open and is_among(solution, self._mode.found):
            caption, colour = (
                sentence("Sum {total} · found ✓", total=common_sum(solution)),
                theme.INK_GOOD,
            )
        least, said = (0, RADIUS_SHOWN * geometry.HEIGHT + 12), ", ".join(map(str, solution))
        picture = Drawing(draw_picture, (solution,), least, said, grow=1)
        return Column(
            [picture, Words(caption, 18, colour, Weight.SEMIBOLD, Align.CENTRE)], 0, grow=1
        )

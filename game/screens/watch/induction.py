"""Why the recursion works, and why it takes 2ⁿ − 1 moves: induction, told on the board."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.base.language import Phrase, plural, sentence
from game.base.ticks import SECOND
from game.hanoi.counting import tower_moves
from game.hanoi.rules import Position
from game.parts.effects import Sounds
from game.parts.frame import Frame, Readout, beside, table
from game.parts.host import Host
from game.parts.tower.art import draw_disks, draw_pegs
from game.parts.tower.layout import Spot, TowerLayout, resting_spots
from game.ui import theme
from game.ui.actions import Action, unless
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.scene import Guide, Scene
from game.ui.sound import note
from game.ui.tree import Announced, Column, Live, Node, Pane, Scroll, Words, heading
from game.ui.tween import Timer
from game.words import figures

FEWEST_DISKS = 3  # with fewer, there is no block to see


class Slide(NamedTuple):
    heading: str
    paragraphs: tuple[str, ...]
    position: Position


def slides(disks: int) -> tuple[Slide, ...]:
    smaller = disks - 1
    block, whole = tower_moves(smaller), tower_moves(disks)
    return (
        Slide(
            sentence("Think of a block"),
            (
                sentence("One disk can always be moved: just carry it."),
                plural(
                    "Now suppose that we know how to move {number} disk from any peg to any other. "
                    "Then we can treat it as one block.",
                    "Now suppose that we know how to move {number} disks from any peg to any "
                    "other. Then we can treat them as one block.",
                    smaller,
                ),
                sentence("Can we move {number}?", number=disks),
            ),
            "A" * disks,
        ),
        Slide(
            sentence("Clear the way"),
            (
                sentence(
                    "Move the block to B. Disk {disk} is larger than all of its disks, "
                    "so it is never in their way.",
                    disk=disks,
                ),
                plural("That takes {number} move.", "That takes {number} moves.", block),
            ),
            "B" * smaller + "A",
        ),
        Slide(
            sentence("Carry the largest"),
            (
                sentence("Disk {disk} is free, and C is empty. Carry it over: 1 move.", disk=disks),
                sentence(
                    "It can get there only when all the others are out of its way, "
                    "so nothing is quicker."
                ),
            ),
            "B" * smaller + "C",
        ),
        Slide(
            sentence("Bring the block back"),
            (
                sentence(
                    "If {disks} can be moved, so can {number}. "
                    "One can, so two can, so three can, and so on for ever.",
                    disks=figures.disks(smaller),
                    number=disks,
                ),
                plural(
                    "It took {part} + 1 + {part} = {number} move.",
                    "It took {part} + 1 + {part} = {number} moves.",
                    whole,
                    part=block,
                ),
                sentence(
                    "Each new disk doubles the count and adds one: 1, 3, 7, 15… Each is one short "
                    "of 2, 4, 8, 16…, because twice one short, plus one, is one short again."
                ),
                sentence("So n disks take 2ⁿ − 1 moves."),
            ),
            "C" * disks,
        ),
    )


class InductionScreen(Scene):
    guide = Guide(
        Phrase("Why it works"),
        (
            Phrase(
                "This is a proof by induction. It shows that one disk can be moved, and that if "
                "some number of disks can be moved, so can one more. Together, those cover every "
                "tower."
            ),
        ),
    )

    def __init__(self, host: Host, disks: int) -> None:
        self._host = host
        self._disks = max(disks, FEWEST_DISKS)
        self.slides = slides(self._disks)
        self.index = self._came_from = 0
        self._flight = Timer()
        back = Action(
            sentence("Watch"), ("Esc", "W"), host.dismiss, sentence("Go back to the solver")
        )
        self.frame = Frame(host, back)
        super().__init__(self.frame, Sounds(host))

    def _actions(self) -> Sequence[Action]:
        first = unless(self.index > 0, sentence("This is the first step."))
        back = Action(
            sentence("Back"), ("←",), partial(self._turn, -1), sentence("The step before"), first
        )
        on = Action(
            sentence("Next"),
            ("→", "Space"),
            partial(self._turn, 1),
            sentence("The next step"),
            primary=True,
        )
        if self.index == len(self.slides) - 1:
            on = on._replace(label=sentence("Done"), run=self._host.dismiss)
        return [back, on]

    def _turn(self, step: int) -> None:
        self._came_from = self.index
        self.index += step
        self._flight.start(self._host.motion(SECOND))
        self._host.play(note(self._moving()[-1]))

    def _moving(self) -> list[int]:
        pairs = zip(
            self.slides[self._came_from].position, self.slides[self.index].position, strict=True
        )
        return [disk for disk, (before, now) in enumerate(pairs, 1) if before != now]

    def tick(self) -> None:
        self._flight.tick()

    @property
    def is_moving(self) -> bool:
        return self._flight.running

    def _spots(self, layout: TowerLayout, blend: float) -> dict[int, Spot]:
        spots = resting_spots(self.slides[self.index].position)
        if self._flight.running:
            moving = self._moving()
            start = resting_spots(self.slides[self._came_from].position)[moving[-1]]
            end = spots[moving[-1]]
            across, height = layout.along(start, end, self._flight.progress(blend))
            spots |= {disk: (across, height + moving[-1] - disk) for disk in moving}
        return spots

    def tree(self) -> Node:
        slide, canvas = self.slides[self.index], self._host.canvas
        words = Announced(
            Column(
                [
                    heading(slide.heading, 30, theme.ACCENT),
                    *(Words(text, 28) for text in slide.paragraphs),
                ],
                12,
            ),
            aloud=True,
        )
        panel = Pane(Scroll(words, self.index, squeezes=True), pad=(18, 14))
        body = self.frame.with_message(
            beside(canvas, table(Live(self._draw_tower, (0, 130))), panel, under=1)
        )
        readouts = [Readout(sentence("Step"), figures.out_of(self.index + 1, len(self.slides)))]
        return self.frame.around(sentence("Why it works"), body, self._actions(), figures=readouts)

    def _draw_tower(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        smaller = self._disks - 1
        layout = TowerLayout(rect, self._disks, carried=smaller)
        spots = self._spots(layout, blend)
        block = layout.disk_rect(smaller, spots[smaller]).union(layout.disk_rect(1, spots[1]))
        canvas.panel(block.grown(14, 6), theme.HOVERED, theme.TEXT, 12, line=2)
        draw_pegs(canvas, layout)
        draw_disks(canvas, layout, spots)

"""Why the recursion works, and why it takes 2ⁿ − 1 moves: induction, told on the board."""

from collections.abc import Sequence
from typing import NamedTuple

from game.hanoi.rules import Position
from game.hanoi.solver import tower_moves
from game.scenes.shared.context import Context
from game.scenes.shared.screen import Screen
from game.scenes.shared.tower_art import draw_disks, draw_pegs
from game.scenes.shared.tower_layout import Spot, TowerLayout, resting_spots
from game.ticks import SECOND
from game.typeface import Weight
from game.ui import theme
from game.ui.actions import Action, unless
from game.ui.canvas import spanning
from game.ui.sound import note
from game.ui.tween import Timer

PANEL_WIDTH, PAD = 400, 24
FEWEST_DISKS = 3  # with fewer, there is no block to see


class Stage(NamedTuple):
    heading: str
    paragraphs: tuple[str, ...]
    position: Position


def stages(disks: int) -> tuple[Stage, ...]:
    smaller = disks - 1
    block, whole = f"{tower_moves(smaller):,}", f"{tower_moves(disks):,}"
    return (
        Stage(
            "Think of a block",
            (
                "One disk can always be moved: just carry it.",
                f"Now suppose that we know how to move {smaller} disks from any peg to any other. "
                "Then we can treat them as one block.",
                f"Can we move {disks}?",
            ),
            "A" * disks,
        ),
        Stage(
            "Clear the way",
            (
                f"Move the block to B. Disk {disks} is larger than all of its disks, "
                "so it is never in their way.",
                f"That takes {block} moves.",
            ),
            "B" * smaller + "A",
        ),
        Stage(
            "Carry the largest",
            (
                f"Disk {disks} is free, and C is empty. Carry it over: 1 move.",
                "It can get there only when all the others are out of its way, "
                "so nothing is quicker.",
            ),
            "B" * smaller + "C",
        ),
        Stage(
            "Bring the block back",
            (
                f"If {smaller} disks can be moved, so can {disks}. "
                "One can, so two can, so three can, and so on for ever.",
                f"It took {block} + 1 + {block} = {whole} moves.",
                "Each new disk doubles the count and adds one: 1, 3, 7, 15… Each is one short of "
                "2, 4, 8, 16…, because twice one short, plus one, is one short again.",
                "So n disks take 2ⁿ − 1 moves.",
            ),
            "C" * disks,
        ),
    )


class Proof(Screen):
    heading = "Why it works"
    rules = (
        "This is a proof by induction. It shows that one disk can be moved, and that if some "
        "number of disks can be moved, so can one more. Together, those cover every tower.",
    )

    def __init__(self, context: Context, disks: int) -> None:
        super().__init__(context)
        self._disks = max(disks, FEWEST_DISKS)
        self.stages = stages(self._disks)
        self.index = self._came_from = 0
        self._flight = Timer()

    def back(self) -> Action:
        return Action("← Watch", ("Esc", "W"), self.host.dismiss, "Go back to the solver")

    def figures(self) -> list[tuple[str, str]]:
        return [("STEP", f"{self.index + 1} of {len(self.stages)}")]

    def actions(self) -> Sequence[Action]:
        last = self.index == len(self.stages) - 1
        onwards = self.host.dismiss if last else lambda: self._turn(1)
        return [
            Action(
                "Back",
                ("←",),
                lambda: self._turn(-1),
                "The step before",
                unless(self.index, "This is the first step."),
            ),
            Action(
                "Done" if last else "Next", ("→", "Space"), onwards, "The next step", primary=True
            ),
        ]

    def _turn(self, step: int) -> None:
        self._came_from, self.index, self.message = self.index, self.index + step, None
        self._flight.start(self.context.motion(SECOND))
        self.host.play(note(self._moving()[-1]))

    def _moving(self) -> list[int]:
        pairs = zip(
            self.stages[self._came_from].position, self.stages[self.index].position, strict=True
        )
        return [disk for disk, (before, now) in enumerate(pairs, 1) if before != now]

    def tick(self) -> None:
        self._flight.tick()

    @property
    def is_moving(self) -> bool:
        return self._flight.running

    def _spots(self, layout: TowerLayout, blend: float) -> dict[int, Spot]:
        spots = resting_spots(self.stages[self.index].position)
        if self._flight.running:
            moving = self._moving()
            start = resting_spots(self.stages[self._came_from].position)[moving[-1]]
            end = spots[moving[-1]]
            across, height = layout.along(start, end, self._flight.progress(blend))
            spots |= {disk: (across, height + moving[-1] - disk) for disk in moving}
        return spots

    def draw_board(self, blend: float) -> None:
        canvas, body = self.canvas, self.body
        stage, smaller = self.stages[self.index], self._disks - 1
        panel = spanning(body.right - PANEL_WIDTH, body.top, *body.bottomright)
        board = spanning(body.left, body.top + 8, panel.left - PAD, body.bottom)
        layout = TowerLayout(board, self._disks, carried=smaller)
        spots = self._spots(layout, blend)
        block = layout.disk_rect(smaller, spots[smaller]).union(layout.disk_rect(1, spots[1]))
        canvas.panel(block.inflate(14, 6), theme.HOVERED, theme.TEXT, 12, line=2)
        draw_pegs(canvas, layout)
        draw_disks(canvas, layout, spots)
        canvas.panel(panel, theme.PANEL, theme.EDGE)
        canvas.text(
            stage.heading, (panel.left + PAD, panel.top + 36), 25, theme.ACCENT, Weight.BOLD
        )
        space = spanning(panel.left + PAD, panel.top + 66, panel.right - PAD, panel.bottom - 44)
        canvas.paragraphs(stage.paragraphs, space, 22)
        if self.message:
            canvas.text(
                self.message.text, (panel.left + PAD, panel.bottom - 26), 18, self.message.colour
            )

"""The Rings screen: its board, its hints and its buttons."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import FRect

from game.base.events import Event
from game.base.ticks import SECOND, clock
from game.modes.rings import Onward
from game.parts.actions import sizes, undo_and_redo
from game.parts.effects import Confetti, Sounds
from game.parts.frame import Figure, Frame
from game.parts.host import Host
from game.parts.message import Message
from game.parts.rings.board import RINGS_KEYS, RingsBoard, TypedOne
from game.parts.veil import draw_veil
from game.rings.rules import CLASSIC_RINGS, RING_COUNTS, filled_areas
from game.rings.solver import different_solutions
from game.screens.rings.chooser import Chooser
from game.screens.rings.gallery import GalleryScreen
from game.screens.rings.printing import print_puzzle, save_picture
from game.screens.rings.side import TONES, Side
from game.ui import theme
from game.ui.actions import Action, Button, Stepper, unless
from game.ui.canvas import Canvas, spanning
from game.ui.scene import Guide, Scene
from game.words.rings import Remark, Tone, next_press, remark

SIDE_WIDTH, GAP = 318, 14
SPOILER = Message("Careful", "This gives every solution away. Press Solutions again to see them.")
NO_HINT_LEFT = Message("Solved!", "Every ring agrees, so no hint is left.", theme.GOOD)


class RingsScreen(Scene):
    guide = Guide(
        "Rings",
        (
            "Place each number once, so that the numbers inside every ring add up to the same sum. "
            "A number in an overlap counts in both of its rings. Square clues stay where they are.",
            "Drag a number to an area, or click an area and then a number, or just type. "
            "Dropping one number on another swaps them.",
            "A hint comes in steps: where to look, why, and then the move. The first step also "
            "tells you whether you are right so far, and does not count as help.",
            "Five empty rings have four solutions, not counting mirror images. "
            "Can you find them all?",
        ),
        RINGS_KEYS,
    )

    def __init__(self, host: Host) -> None:
        self._host = host
        self.mode = host.profile.rings
        self.frame = Frame(host, self.guide.heading, self._actions, size=self._size)
        self.board = RingsBoard(
            host, lambda: self.mode.game, self.mode.play, self._paper_rect, self.announce
        )
        super().__init__(self.board, self.frame, Sounds(host), Confetti(host))

    @property
    def status(self) -> str:
        game = self.mode.game
        placed = f"{len(filled_areas(game.position))} of {len(game.position)} placed"
        return f"Rings, {placed}{', solved' if game.solved else ''}"

    # Actions

    def _size(self) -> Stepper:
        return sizes(self.mode.game.rings, RING_COUNTS, "ring", self.mode.begin_empty)

    def _actions(self) -> Sequence[Action]:
        mode, game = self.mode, self.mode.game
        nothing_placed = unless(game.position != game.start, "There is nothing of yours to clear.")
        solutions = self._show_solutions if self.frame.message is SPOILER else lambda: [SPOILER]
        pdf = partial(print_puzzle, self._host.documents, game)
        png = partial(save_picture, self._host.documents, game)
        return [
            *undo_and_redo(mode),
            Action("Clear", ("R",), mode.clear, "Take back all of your numbers", nothing_placed),
            Action("New puzzle", ("N",), self._choose, "Deal a puzzle, or go back to the classic"),
            Action("Solutions", ("S",), solutions, "Show them all", deliberate=True),
            Action("Print", ("P", "Ctrl+P"), pdf, "Write the puzzle to a PDF", deliberate=True),
            Action("Picture", ("I",), png, "Save the rings as a PNG image", deliberate=True),
        ]

    def _side_actions(self) -> list[Action]:
        mode = self.mode
        if mode.game.solved:
            label, run = self._onward()
            return [Action(label, ("Space",), run, label, primary=True, deliberate=True)]
        about = "A hint, one step at a press"
        hint = Action("Hint", ("H",), mode.press_hint, about, primary=True, deliberate=True)
        if mode.lesson and self.frame.message:
            return [hint._replace(label="Back to the hint", run=lambda: None)]
        if mode.lesson:
            return [hint._replace(label=next_press(mode.lesson))]
        if mode.offers_warm_up:
            warm_up = partial(mode.begin_empty, RING_COUNTS[0])
            return [Action("Warm up with 3 rings", ("W",), warm_up, "Start small"), hint]
        return [hint]

    def _onward(self) -> tuple[str, Callable[[], list[Event] | None]]:
        mode, game = self.mode, self.mode.game
        match mode.onward:
            case Onward.ANOTHER_DEAL if game.grade:
                return f"Another {game.grade} one", partial(mode.deal, game.rings, game.grade)
            case Onward.THE_CLASSIC:
                return "On to five rings", partial(mode.begin_empty, CLASSIC_RINGS)
            case Onward.ANOTHER_SOLUTION:
                return "Find another", mode.clear
        return "New puzzle", self._choose

    def buttons(self) -> list[Button]:
        side, lesson = self._side(), self.mode.lesson
        own = list(side.buttons)
        if lesson and lesson.can_skip and not self.frame.message:
            skip = Action("Skip", ("K",), lesson.skip, "Go to the end of a long hint")
            own.append(side.beside_heading(skip))
        return own + super().buttons()

    def shortcuts(self) -> list[Action]:
        """H comes here only when it has no button."""
        return [Action("Hint", ("H",), lambda: [NO_HINT_LEFT])]

    def _choose(self) -> None:
        self._host.show(Chooser(self._host, self.announce))

    def _show_solutions(self) -> None:
        self._host.show(GalleryScreen(self._host, self.mode.show_solutions()))

    # Time

    def tick(self) -> None:
        super().tick()
        self.announce(self.mode.tick())

    @property
    def is_moving(self) -> bool:
        return self.mode.is_searching or super().is_moving

    @property
    def pulse(self) -> Hashable:
        return self.mode.game.ticks // SECOND

    def stall(self, ticks: int) -> None:
        self.mode.stall(ticks)

    def suspend(self) -> None:
        super().suspend()
        self.mode.step_away()

    def resume(self) -> None:
        self.mode.come_back()

    # Drawing

    def _paper_rect(self) -> FRect:
        body = self.frame.body
        return spanning(*body.topleft, body.right - SIDE_WIDTH - GAP, body.bottom)

    def _side(self) -> Side:
        body, mode = self.frame.body, self.mode
        rect = FRect(body.right - SIDE_WIDTH, body.top, SIDE_WIDTH, body.height)
        is_counted = mode.game.grade is not None or not mode.game.has_clues
        with_tally = is_counted and not mode.lesson
        actions = self._side_actions()
        return Side(self._host.canvas, rect, self._remark(), actions, with_tally=with_tally)

    def _remark(self) -> Remark:
        if message := self.frame.message:
            tone = next(tone for tone in Tone if TONES[tone] == message.colour)
            return Remark(message.tag, [message.text], tone)
        if isinstance(self.board.gesture, TypedOne):
            more = f"Type another digit for 10 to {len(self.mode.game.start)}."
            return Remark("1, or more?", [more, "For 1, press Enter or an arrow."])
        return remark(self.mode)

    def _figures(self) -> list[Figure]:
        mode, game = self.mode, self.mode.game
        figures = []
        if plan := mode.plan:
            figures.append(Figure("PLAN", f"Trying {plan}"))
        if not game.has_clues:
            found = f"{len(mode.found)} of {different_solutions(game.rings)}"
            figures.append(Figure("FOUND", found))
        return [*figures, Figure("TIME", clock(game.ticks))]

    def draw(self, canvas: Canvas, blend: float) -> None:
        mode = self.mode
        self.frame.draw(canvas, self._figures())
        if mode.hides_board:
            draw_veil(canvas, self._paper_rect())
        else:
            self.board.draw(canvas, blend, mode.lesson.page if mode.lesson else None)
        self._side().draw(canvas, mode)
        super().draw(canvas, blend)

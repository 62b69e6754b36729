"""The Rings screen: its games, its hints and its buttons."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.request import Request
from game.rings.generator import deal
from game.rings.hints import Hint, hint
from game.rings.play import Grade, RingsGame, Turn, clearing
from game.rings.rules import CLASSIC_RINGS, RING_COUNTS, Board, empty_board, filled_areas
from game.rings.solver import different_solutions
from game.saving.documents import Documents
from game.scenes.rings import export
from game.scenes.rings.chooser import Chooser
from game.scenes.rings.gallery import Gallery
from game.scenes.rings.hand import RingsHand, TypedOne
from game.scenes.rings.lesson import Lesson
from game.scenes.rings.paper import Paper
from game.scenes.rings.remarks import plan_in_force, remark
from game.scenes.rings.side import Note, Side
from game.scenes.shared.context import Context
from game.scenes.shared.lettering import Message
from game.scenes.shared.screen import sizes, undo_and_redo
from game.ticks import SECOND, clock
from game.ui import theme
from game.ui.actions import Action, Button, Stepper, unless
from game.ui.canvas import spanning
from game.ui.sound import Sound, note
from game.work import Task

SIDE_WIDTH = 318
SLICES_AT_ONCE, SLICES_A_TICK = 16, 8  # of a search; a slice takes a fraction of a millisecond
SPOILER = Message("Careful", "This gives every solution away. Press Solutions again to see them.")


class Thinking(NamedTuple):
    task: Task[Hint]


class Dealing(NamedTuple):
    task: Task[Board]
    grade: Grade


class Rings(RingsHand):
    heading = "Rings"
    rules = (
        "Place each number once, so that the numbers inside every ring add up to the same sum. "
        "A number in an overlap counts in both of its rings. Square clues stay where they are.",
        "Drag a number to an area, or click an area and then a number, or just type. "
        "Dropping one number on another swaps them.",
        "A hint comes in steps: where to look, why, and then the move. The first step also tells "
        "you whether you are right so far, and does not count as help.",
        "Five empty rings have four solutions, not counting mirror images. Can you find them all?",
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.activity: Thinking | Lesson | Dealing | None = None
        self._found_new = False
        self.select_empty(self.game.position)

    def enter(self, request: Request) -> None:
        if request.clues:
            self._begin(RingsGame(request.clues))

    @property
    def status(self) -> str:
        board = self.game.position
        solved = ", solved" if self.game.solved else ""
        return f"Rings, {len(filled_areas(board))} of {len(board)} placed{solved}"

    # Actions

    def size_stepper(self) -> Stepper:
        return sizes(self.game.rings, RING_COUNTS, "ring", self._begin_empty)

    def actions(self) -> Sequence[Action]:
        placed = unless(
            self.game.position != self.game.start, "There is nothing of yours to clear."
        )
        pdf = partial(self._export, export.print_puzzle)
        png = partial(self._export, export.save_picture)
        return [
            *undo_and_redo(self.history, self._travel),
            Action("Clear", ("R",), self._clear, "Take back all of your numbers", placed),
            Action("New puzzle", ("N",), self._choose, "Deal a puzzle, or go back to the classic"),
            Action("Solutions", ("S",), self._show_solutions, "Show them all", deliberate=True),
            Action("Print", ("P", "Ctrl+P"), pdf, "Write the puzzle to a PDF", deliberate=True),
            Action("Picture", ("I",), png, "Save the rings as a PNG image", deliberate=True),
        ]

    def _side_actions(self) -> list[Action]:
        game = self.game
        if game.solved:
            return [self._onwards()]
        label = "Hint"
        if isinstance(self.activity, Lesson):
            label = "Back to the hint" if self.message else self.activity.next_label
        about = "A hint, one step at a press"
        actions = [Action(label, ("H",), self._next_hint, about, primary=True, deliberate=True)]
        newcomer = not self.records.solutions and not self.records.puzzles
        if newcomer and not self.activity and game.position == empty_board(CLASSIC_RINGS):
            warm_up = partial(self._begin_empty, RING_COUNTS[0])
            actions.insert(0, Action("Warm up with 3 rings", ("W",), warm_up, "Start small"))
        return actions

    def shortcuts(self) -> list[Action]:
        """H comes here only when it has no button."""
        return [*super().shortcuts(), Action("Hint", ("H",), self._say_solved)]

    def _say_solved(self) -> None:
        self.message = Message("Solved!", "Every ring agrees, so no hint is left.", theme.GOOD)

    def _onwards(self) -> Action:
        game = self.game

        def action(label: str, run: Callable[[], None]) -> Action:
            return Action(label, ("Space",), run, label, primary=True, deliberate=True)

        if grade := game.grade:
            return action(f"Another {grade} one", lambda: self._deal(game.rings, grade))
        if game.rings < CLASSIC_RINGS:
            return action("On to five rings", lambda: self._begin_empty(CLASSIC_RINGS))
        if not game.has_clues and len(self._found) < different_solutions(game.rings):
            return action("Find another", self._clear)
        return action("New puzzle", self._choose)

    def board_buttons(self) -> list[Button]:
        side, lesson = self.side, self.activity
        if isinstance(lesson, Lesson) and lesson.can_skip and not self.message:
            skip = Action("Skip", ("K",), lesson.skip, "Go to the end of a long hint")
            return [*side.buttons, side.beside_heading(skip)]
        return side.buttons

    def _export(self, write: Callable[[Documents, RingsGame], Message]) -> None:
        self.message = write(self.context.documents, self.game)

    def _settle(self) -> None:
        """Throw away all that was about the board before."""
        self.activity, self.message, self._found_new = None, None, False
        self.celebration.stop()

    def _begin(self, game: RingsGame) -> None:
        self.gesture = None
        self._travel(lambda: self.history.begin(game))

    def _begin_empty(self, rings: int) -> None:
        self._begin(RingsGame(empty_board(rings)))

    def _travel(self, step: Callable[[], None]) -> None:
        self._settle()
        self.glide_after(step)
        self.select_empty(self.game.position)

    def _clear(self) -> None:
        """Clearing an unsolved board is one more move, so its time and its help carry on."""
        game = self.game
        if game.solved:
            again = RingsGame(game.start, game.grade)
            again.counted = game.counted
            self._begin(again)
        else:
            self.play(clearing(sorted(game.placed())))

    def _choose(self) -> None:
        self.message = None
        self.host.show(Chooser(self.context, self.game.rings, self._deal, self._begin_empty))

    def _deal(self, rings: int, grade: Grade) -> None:
        self.settings.grade, self.message = grade, None
        recent = [game.start for game in self.history.games[-5:]]
        self.activity = Dealing(Task(deal(rings, grade, self.context.rng, recent)), grade)
        self._work(SLICES_AT_ONCE)

    def _show_solutions(self) -> None:
        if self.message is not SPOILER:
            self.message = SPOILER
            return
        self.message = None
        self.game.helped |= not self.game.solved
        self.host.show(Gallery(self.context, self.game))

    def _next_hint(self) -> None:
        game, lesson, was_covered = self.game, self.activity, self.message is not None
        self.message = None
        if lesson is None:
            thoughts = hint(game.position, game.placed(), game.plan, self._found)
            self.activity = Thinking(Task(thoughts))
            self.host.play(Sound.HINT)
            self._work(SLICES_AT_ONCE)
        elif isinstance(lesson, Lesson) and not was_covered:
            if lesson.is_told:
                self.play(lesson.turn)
            else:
                lesson.index += 1
                game.helped, game.plan = True, lesson.plan or game.plan

    def _work(self, slices: int) -> None:
        match self.activity:
            case Thinking(thoughts) if found := thoughts.advance(slices):
                self.activity = Lesson(found)
            case Dealing(cards, grade) if clues := cards.advance(slices):
                self._begin(RingsGame(clues, grade))

    # Play

    @property
    def _found(self) -> dict[Board, bool]:
        return self.records.found(len(self.game.start))

    def board_changed(self, turn: Turn) -> None:
        game = self.game
        self._settle()
        self.host.play(note(turn[0].number) if turn[0].number else Sound.LIFT)
        if not game.solved:
            return
        self.celebrate()
        if not game.has_clues:
            known = len(self._found)
            self.records.add_solution(game.position, helped=game.helped)
            self._found_new = len(self._found) > known
        elif game.grade and not game.counted:
            game.counted = True
            self.records.set_solved(
                game.rings, game.grade, self.records.solved(game.rings, game.grade) + 1
            )

    def tick(self) -> None:
        super().tick()
        if self.game.clock_runs and self.context.attended:
            self.game.ticks += 1
        self._work(SLICES_A_TICK)

    @property
    def is_moving(self) -> bool:
        return super().is_moving or isinstance(self.activity, Thinking | Dealing)

    @property
    def pulse(self) -> Hashable:
        return self.game.ticks // SECOND

    # Drawing

    @property
    def paper(self) -> Paper:
        body = self.body
        return Paper(
            spanning(*body.topleft, body.right - SIDE_WIDTH - 14, body.bottom), self.game.rings
        )

    @property
    def side(self) -> Side:
        body = self.body
        rect = FRect(body.right - SIDE_WIDTH, body.top, SIDE_WIDTH, body.height)
        counts = bool(self.game.grade) or not self.game.has_clues
        tally = counts and not isinstance(self.activity, Lesson)
        return Side(self.canvas, rect, self._note(), self._side_actions(), with_tally=tally)

    def _note(self) -> Note:
        if self.message:
            return Note(self.message.tag, [self.message.text], self.message.colour)
        if isinstance(self.gesture, TypedOne):
            more = f"Type another digit for 10 to {len(self.game.start)}."
            return Note("1, or more?", [more, "For 1, press Enter or an arrow."])
        match self.activity:
            case Lesson() as lesson:
                return Note(lesson.heading, lesson.page.paragraphs)
            case Thinking():
                return Note("Hint", ["Thinking…"])
            case Dealing(_, grade):
                return Note("New puzzle", [f"Looking for a good {grade} one…"])
        return remark(self.game, self._found, is_new=self._found_new)

    def figures(self) -> list[tuple[str, str]]:
        game, figures = self.game, []
        if plan := plan_in_force(game):
            figures.append(("PLAN", f"Trying {plan}"))
        if not game.has_clues:
            figures.append(("FOUND", f"{len(self._found)} of {different_solutions(game.rings)}"))
        return [*figures, ("TIME", clock(game.ticks))]

    def draw_board(self, blend: float) -> None:
        page = self.activity.page if isinstance(self.activity, Lesson) else None
        self.paper.draw(self.canvas, self.game.position, page)
        self.draw_tokens(blend)
        self.side.draw(self.game, self.records)

"""Any lesson: the Monk with its idea, one board, and the coach's panel."""

from collections.abc import Iterable
from functools import partial

from game.base.events import Event
from game.modes.contest import Mood
from game.modes.events import Replaced
from game.modes.learn import LESSON_COUNT, LESSONS_A_PATH
from game.modes.learn.exercises import RingsExercise, SumQuestion
from game.modes.learn.mode import LessonMode
from game.modes.rivals import MONK
from game.parts.actions import way_back
from game.parts.coach.panel import BOARD_GAP, CoachPanel, CoachView, board_and_side
from game.parts.effects import Confetti, Sounds
from game.parts.faces import draw_cameo
from game.parts.frame import Frame, Readout
from game.parts.host import Host
from game.parts.message import as_box
from game.parts.screen import Screen
from game.places import AtClimb, AtLesson, AtMenu, AtRings, Origin
from game.rings.rules import CLASSIC
from game.screens.learn.boards import board_for
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Canvas
from game.ui.rect import Rect, around, spanning
from game.ui.scene import Guide
from game.ui.widgets import HEIGHT
from game.words import instructions
from game.words.exercises import ending_card, lesson_status
from game.words.lessons import ABOUT_LEARN, TEACHINGS, back_to, next_lesson_label

IDEA_HEIGHT, UPRIGHT_IDEA_HEIGHT, BOTTOM_MARGIN, RESTART_WIDTH = 68, 100, 20, 124


class LessonScreen(Screen):
    guide = Guide("Learn", (*ABOUT_LEARN[:2], instructions.HOW_TO_MOVE, instructions.HOW_TO_PLACE))

    def __init__(self, host: Host, mode: LessonMode, came_from: Origin | None) -> None:
        super().__init__()
        self._host, self.mode, self._came_from = host, mode, came_from
        back = Action("← Lessons", ("Esc",), partial(host.open, AtLesson()), "See all the lessons")
        if came_from:
            back = way_back(host, came_from)
        self.frame = Frame(host, TEACHINGS[mode.number].name, list, back=back)
        self.coach = CoachPanel(host.canvas, lambda: self._places()[1], self._view)
        self._effects = Sounds(host), Confetti(host)
        self._take_up_board()

    def _take_up_board(self) -> None:
        self._board = board_for(self._host, self.mode, lambda: self._places()[0], self.announce)
        self.parts = self._board.part, self.coach, self.frame, *self._effects
        self.announce([])

    def announce(self, events: Iterable[Event]) -> None:
        for event in [*events, *self.mode.note_progress()]:
            super().announce([event])
            if isinstance(event, Replaced):
                self._take_up_board()

    def catch_up(self) -> None:
        if self.mode is not self._host.profile.course.begun.get(self.mode.number):
            self._host.open_instead(self.place)

    @property
    def place(self) -> AtLesson:
        return AtLesson(self.mode.number, self._came_from, mark=str(self.mode.progress.attempt))

    @property
    def status(self) -> str:
        return lesson_status(self.mode)

    @property
    def message(self) -> str:
        idea = TEACHINGS[self.mode.number].idea if self.mode.is_guided else ""
        return f"{self._view().card.spoken} {idea}".rstrip()

    def _view(self) -> CoachView:
        news = as_box(self.frame.message)
        if not self.mode.exercise.is_done:
            return self._board.view(news)
        card = ending_card(self.mode)
        *others, onward = self._ways_to_rest() if self.mode.needs_a_rest else [self._onward()]
        rows = [[action] for action in (*others, onward._replace(primary=True, deliberate=True))]
        return CoachView(card.interrupted_by(news) if news else card, rows)

    def _ways_to_rest(self) -> list[Action]:
        go_to, lesson = self._host.open, self.mode.earlier_lesson
        away = self._came_from or AtMenu()
        if lesson is None:
            return [Action("Have a rest", ("Space",), partial(go_to, away), "Leave the lesson")]
        earlier = AtLesson(lesson, self._came_from)
        return [
            Action("Have a rest", ("R",), partial(go_to, away), "Leave the lesson"),
            Action(back_to(lesson), ("Space",), partial(go_to, earlier), "Go back"),
        ]

    def _onward(self) -> Action:
        mode, go_to = self.mode, self._host.open
        if not mode.is_done:
            return Action("Next board", ("Space",), mode.next_board, "Go on")
        if self._came_from:
            back = way_back(self._host, self._came_from)
            return Action(back.about, ("Space",), back.run, "Go on")
        if mode.number == LESSONS_A_PATH:
            return Action("On to the Climb", ("Space",), partial(go_to, AtClimb()), "Go on")
        if mode.number == LESSON_COUNT:
            return Action("On to the classic", ("Space",), self._begin_the_classic, "Go on")
        lesson = mode.number + 1
        return Action(
            next_lesson_label(lesson), ("Space",), partial(go_to, AtLesson(lesson)), "Go on"
        )

    def _begin_the_classic(self) -> None:
        self._host.profile.rings.begin_with_coach(CLASSIC)
        self._host.open(AtRings())

    def _restart_button(self) -> Button | None:
        """Beside the idea. Just after a restart, it takes that back."""
        mode, idea = self.mode, self._idea_rect
        if mode.can_restart:
            action = Action("Restart", ("R",), mode.restart, "Begin this lesson again")
        elif mode.can_undo_restart:
            action = Action("Undo", ("Z", "Ctrl+Z"), mode.undo_restart, "Take the restart back")
        else:
            return None
        rect = around((idea.right - RESTART_WIDTH / 2, idea.centre_y), RESTART_WIDTH, HEIGHT)
        return Button(action._replace(deliberate=True), rect)

    def buttons(self) -> list[Button]:
        restart = self._restart_button()
        return super().buttons() + ([restart] if restart else [])

    @property
    def _idea_rect(self) -> Rect:
        is_upright = self._host.canvas.is_upright
        return self.frame.body.with_height(UPRIGHT_IDEA_HEIGHT if is_upright else IDEA_HEIGHT)

    def _places(self) -> tuple[Rect, Rect]:
        """For the board and the coach. There is no row of buttons, so they go down to the edge."""
        canvas, idea = self._host.canvas, self._idea_rect
        below = spanning(
            idea.left, idea.bottom + BOARD_GAP, idea.right, canvas.height - BOTTOM_MARGIN
        )
        return board_and_side(canvas, below)

    def draw(self, canvas: Canvas, blend: float) -> None:
        mode = self.mode
        board = Readout("BOARD", f"{mode.boards_played + 1} of {mode.board_count}")
        readouts = [Readout("LESSON", str(mode.number)), board]
        match mode.exercise:
            case RingsExercise(open_question=None, question=SumQuestion(total=total)):
                readouts.insert(0, Readout("SUM", str(total)))
        self.frame.draw(canvas, readouts)
        self._draw_idea(canvas, self._idea_rect)
        self._board.draw(canvas, blend)
        self.coach.draw(canvas)
        super().draw(canvas, blend)

    def _draw_idea(self, canvas: Canvas, rect: Rect) -> None:
        mood = Mood.AHEAD if self.mode.exercise.is_done else Mood.CALM
        draw_cameo(
            canvas,
            (rect.left + IDEA_HEIGHT / 2, rect.centre_y),
            IDEA_HEIGHT,
            MONK,
            mood,
            theme.ACCENT,
        )
        restart = self._restart_button()
        right = restart.rect.left - 10 if restart else rect.right
        bubble = spanning(rect.left + IDEA_HEIGHT + 10, rect.top, right, rect.bottom)
        canvas.panel(bubble, theme.PAPER)
        idea = TEACHINGS[self.mode.number].idea
        canvas.paragraphs([idea], bubble.grown(-36, -6), 23, theme.INK, middle=True)

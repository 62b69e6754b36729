"""Any lesson: the Monk with its idea, one board, and the coach's panel."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from game.base.events import Event
from game.base.language import Phrase, sentence
from game.modes.contest import Mood
from game.modes.events import Replaced
from game.modes.learn import LESSON_COUNT, LESSONS_A_PATH
from game.modes.learn.exercises import RingsExercise, SumQuestion
from game.modes.learn.mode import LessonMode
from game.modes.rivals import MONK
from game.parts.actions import way_back
from game.parts.coach.panel import CoachView, coach_panel
from game.parts.effects import Confetti, Sounds
from game.parts.faces import cameo
from game.parts.frame import Frame, Readout, beside, gutter
from game.parts.host import Host, Screen
from game.parts.message import as_box
from game.places import AtClimb, AtLesson, AtMenu, AtRecords, AtRings, Place
from game.rings.rules import CLASSIC
from game.screens.learn.boards import board_for
from game.ui import theme
from game.ui.actions import Action
from game.ui.scene import Guide
from game.ui.tree import Announced, Column, Node, Pane, Row, Words
from game.words import instructions
from game.words.cards import Say, Stage
from game.words.exercises import ending_card, lesson_status
from game.words.figures import out_of
from game.words.lessons import ABOUT_LEARN, TEACHINGS, back_to, next_lesson_label

MONK_SIZE = 68


class LessonScreen(Screen):
    guide = Guide(
        Phrase("Learn"), (*ABOUT_LEARN[:2], instructions.HOW_TO_MOVE, instructions.HOW_TO_PLACE)
    )

    def __init__(self, host: Host, mode: LessonMode, place: AtLesson) -> None:
        super().__init__()
        self._host, self.mode, self._came_from, self._range = (
            host,
            mode,
            place.came_from,
            place.range,
        )
        back = Action(
            sentence("Lessons"),
            ("Esc",),
            partial(host.open, AtLesson()),
            sentence("See all the lessons"),
        )
        if place.came_from:
            back = way_back(host, place.came_from)
        self.frame = Frame(host, back)
        self._effects = Sounds(host), Confetti(host)
        self._take_up_board()

    def _take_up_board(self) -> None:
        self._board = board_for(self._host, self.mode, self.announce)
        self.parts = self._board.part, self.frame, *self._effects
        self.announce([])

    def announce(self, events: Iterable[Event]) -> None:
        events = list(events)
        for event in [*events, *self.mode.note_progress(events)]:
            super().announce([event])
            if isinstance(event, Replaced):
                self._take_up_board()

    def catch_up(self) -> None:
        if self.mode is not self._host.profile.course.begun.get(self.mode.number):
            self._host.open_instead(self.place)

    @property
    def place(self) -> AtLesson:
        mark = str(self.mode.progress.attempt)
        return AtLesson(self.mode.number, self._came_from, self._range, mark=mark)

    @property
    def status(self) -> str:
        return lesson_status(self.mode)

    def _view(self) -> CoachView:
        news = as_box(self.frame.message)
        if not self.mode.exercise.is_done:
            return self._board.view(news)
        card = ending_card(self.mode, is_in_a_range=self._range is not None)
        *others, onward = self._ways_to_rest() if self.mode.needs_a_rest else [self._onward()]
        rows = [[action] for action in (*others, onward._replace(primary=True, deliberate=True))]
        return CoachView(card.interrupted_by(news) if news else card, rows)

    def _ways_to_rest(self) -> list[Action]:
        go_to, lesson = self._host.open, self.mode.earlier_lesson
        if self._range:
            again = Action(
                sentence("Try again"),
                ("R",),
                self.mode.restart,
                sentence("Begin this lesson again"),
            )
            return [again, self._on_in_range(self._range)]
        rest = Action(
            sentence("Have a rest"),
            ("Space",) if lesson is None else ("R",),
            partial(go_to, self._came_from or AtMenu()),
            sentence("Leave the lesson"),
        )
        if lesson is None:
            return [rest]
        earlier = AtLesson(lesson, self._came_from)
        return [
            rest,
            Action(back_to(lesson), ("Space",), partial(go_to, earlier), sentence("Go back")),
        ]

    def _onward(self) -> Action:
        mode = self.mode
        if not mode.is_done:
            return _going_on(sentence("Next board"), mode.next_board)
        if self._range:
            return self._on_in_range(self._range)
        if self._came_from:
            back = way_back(self._host, self._came_from)
            return _going_on(back.about, back.run)
        if mode.number == LESSONS_A_PATH:
            return self._on_to(sentence("On to the Climb"), AtClimb())
        if mode.number == LESSON_COUNT:
            return _going_on(sentence("On to the classic"), self._begin_the_classic)
        return self._on_to(next_lesson_label(mode.number + 1), AtLesson(mode.number + 1))

    def _on_in_range(self, lessons: tuple[int, int]) -> Action:
        lesson = self.mode.number + 1
        if lesson > lessons[1]:
            return self._on_to(sentence("See my progress"), AtRecords())
        return self._on_to(next_lesson_label(lesson), AtLesson(lesson, range=lessons))

    def _on_to(self, label: str, place: Place) -> Action:
        return _going_on(label, partial(self._host.open, place))

    def _begin_the_classic(self) -> None:
        self._host.profile.rings.begin_with_coach(CLASSIC)
        self._host.open(AtRings())

    def _restart_actions(self) -> list[Action]:
        """Just after a restart, it can be taken back."""
        mode = self.mode
        if mode.can_restart:
            return [
                Action(
                    sentence("Restart"), ("R",), mode.restart, sentence("Begin this lesson again")
                )
            ]
        if mode.can_undo_restart:
            return [
                Action(
                    sentence("Undo"),
                    ("Z", "Ctrl+Z"),
                    mode.undo_restart,
                    sentence("Take the restart back"),
                )
            ]
        return []

    def tree(self) -> Node:
        mode, canvas, view = self.mode, self._host.canvas, self._view()
        teaching = TEACHINGS[mode.number]
        figures = [
            Readout(sentence("Board"), out_of(mode.boards_played + 1, mode.board_count)),
            Readout(sentence("Lesson"), str(mode.number)),
        ]
        match mode.exercise:
            case RingsExercise(open_question=None, question=SumQuestion(total=total)):
                figures.insert(0, Readout(sentence("Sum"), str(total)))
        if canvas.is_small and view.card.heading is not Stage.WHY and not mode.exercise.is_done:
            view = view._replace(
                card=replace(view.card, blocks=(Say(teaching.idea()), *view.card.blocks))
            )
        under = 1.2 if canvas.is_small and not self._board.is_played_on else 0.9
        work = beside(canvas, self._board.node(), coach_panel(self._host, view), under=under)
        body = (
            work if canvas.is_small else Column([self._idea(teaching.idea()), work], gutter(canvas))
        )
        return self.frame.around(
            teaching.name(), body, figures=figures, extras=self._restart_actions()
        )

    def _idea(self, idea: str) -> Node:
        mood = Mood.AHEAD if self.mode.exercise.is_done else Mood.CALM
        words = Announced(Column([Words(idea, 23, theme.INK, leading=1.15)], align=0.5), aloud=True)
        return Row(
            [cameo(MONK, mood, MONK_SIZE), Pane(words, theme.PAPER, None, (18, 5), grow=1)], 10
        )


def _going_on(label: str, run: Callable[[], Iterable[Event] | None]) -> Action:
    return Action(label, ("Space",), run, sentence("Go on"))

"""For each kind of exercise: its board, and what the coach's panel shows while it is played."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol

from game.base.events import Event, Refused
from game.base.language import sentence
from game.modes.learn.exercises import RingsExercise, SumQuestion, TowerExercise
from game.modes.learn.mode import LessonMode
from game.parts.coach.panel import CoachView
from game.parts.frame import table
from game.parts.host import Host
from game.parts.rings.board import RingsBoard
from game.parts.rings.coaching import coach_view, hint_action, pencil_action, typing_news
from game.parts.rings.paper import Paper, draw_still_board
from game.parts.tower.coaching import ABOUT_HINT, CoachedTowerBoard, plan_view
from game.rings.coach.sketches import Sketch, sketch_of
from game.rings.rules import overlaps, ring_areas, ring_count
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.keys import Key
from game.ui.part import Part
from game.ui.rect import Point, Rect
from game.ui.scene import ActionTaken
from game.ui.tree import Live, Node
from game.words import spoken
from game.words.cards import Box, Say
from game.words.exercises import (
    ANSWER_ON_THE_CARD,
    BOARD_IS_DONE,
    TRY_IN_PENCIL,
    cost_of_a_hint,
    not_offered,
    task_card,
)
from game.words.instructions import FIRST_MOVE, HOW_TO_MOVE, HOW_TO_PENCIL, HOW_TO_PLACE

Announce = Callable[[Iterable[Event]], None]


class LessonBoard(Protocol):
    is_played_on: bool  # or else it is only looked at, and can do with less room

    @property
    def part(self) -> Part: ...
    def view(self, news: Box | None) -> CoachView: ...
    def node(self) -> Node: ...


def board_for(host: Host, mode: LessonMode, announce: Announce) -> LessonBoard:
    match exercise := mode.exercise:
        case TowerExercise():
            return _Tower(host, mode, exercise, announce)
        case RingsExercise(open_question=SumQuestion() as question):
            return _Question(mode, question, announce)
        case RingsExercise():
            return _Rings(host, mode, exercise, announce)
        case SumQuestion():
            return _Question(mode, exercise, announce)


def _task_view(mode: LessonMode, how: str, news: Box | None, rows: list[list[Action]]) -> CoachView:
    card = task_card(mode, how)
    return CoachView(card.interrupted_by(news) if news else card, rows)


class _Tower:
    is_played_on = True

    def __init__(
        self,
        host: Host,
        mode: LessonMode,
        exercise: TowerExercise,
        announce: Announce,
    ) -> None:
        self._host, self._mode, self._exercise = host, mode, exercise
        self.part = CoachedTowerBoard(
            host, exercise, exercise.mode, announce, lambda: [Refused(BOARD_IS_DONE())]
        )

    def view(self, news: Box | None) -> CoachView:
        towers = self._exercise.mode
        if towers.planning:
            view = plan_view(towers, towers.planning, news)
            how = Say(self._host.canvas.worded(FIRST_MOVE))
            is_first_move_ever = (
                self._mode.number == 1 and self._mode.is_guided and not towers.game.played
            )
            return view._replace(card=view.card.with_last(how)) if is_first_move_ever else view
        cost = cost_of_a_hint(self._mode)
        hint = Action(
            sentence("Hint"), ("H",), towers.press_hint, ABOUT_HINT(), cost=cost, deliberate=True
        )
        return _task_view(self._mode, self._host.canvas.worded(HOW_TO_MOVE), news, [[hint]])

    def node(self) -> Node:
        return table(self.part.node())


class _Rings:
    is_played_on = True

    def __init__(
        self,
        host: Host,
        mode: LessonMode,
        exercise: RingsExercise,
        announce: Announce,
    ) -> None:
        self._host, self._mode, self._rings = host, mode, exercise.mode
        self.part = RingsBoard(
            host, lambda: exercise.mode.game, exercise.play, announce, self._sketch
        )

    def _sketch(self) -> Sketch | None:
        return sketch_of(self._rings.page) if self._rings.page else None

    def view(self, news: Box | None) -> CoachView:
        mode, rings = self._mode, self._rings
        news = news or typing_news(self.part, rings)
        if rings.page:
            view = coach_view(
                rings, self.part, rings.page, news, has_tokens=not self._host.canvas.is_small
            )
            free = [[action._replace(cost="") for action in row] for row in view.rows]
            return view._replace(rows=free)
        hint = hint_action(rings)._replace(cost=cost_of_a_hint(mode))
        if not mode.lesson.offers_pencil:
            return _task_view(mode, self._host.canvas.worded(HOW_TO_PLACE), news, [[hint]])
        how = (
            self._host.canvas.worded(HOW_TO_PENCIL) if self.part.is_pencilling else TRY_IN_PENCIL()
        )
        return _task_view(mode, how, news, [[pencil_action(self.part), hint]])

    def node(self) -> Node:
        return self.part.node()


class _Question(Part):
    is_played_on = False

    def __init__(self, mode: LessonMode, question: SumQuestion, announce: Announce) -> None:
        self._mode, self._question, self._announce = mode, question, announce
        self._typed = ""

    @property
    def part(self) -> Part:
        return self

    def press(self, point: Point) -> None:
        if self.rect.holds(point):
            is_done = self._question.is_done
            self._announce([Refused(BOARD_IS_DONE() if is_done else ANSWER_ON_THE_CARD())])

    def key(self, key: Key) -> bool:
        """An answer can be typed. Its first digit waits for a second if one could follow."""
        if not key.name.isdigit() or self._question.is_done:
            return False
        typed, self._typed = self._typed + key.name, ""
        names = [str(total) for total in self._question.choices]
        if any(name.startswith(typed) and name != typed for name in names):
            self._typed = typed
        elif typed in names:
            self._announce([ActionTaken(), *self._question.choose(int(typed))])
        else:
            self._announce([Refused(not_offered(typed))])
        return True

    def view(self, news: Box | None) -> CoachView:
        question, cost = self._question, cost_of_a_hint(self._mode)
        about = sentence("Show what to add")
        hint = Action(sentence("Hint"), ("H",), question.give_hint, about, cost=cost)
        # When the hint has been given its row stays, or the answers would slide into its place.
        row = [] if question.had_hint or question.had_mistake else [hint]
        rows = [] if self._mode.is_guided else [row]
        answers = {
            str(total): Action(str(total), (), partial(question.choose, total), deliberate=True)
            for total in question.choices
        }
        return _task_view(self._mode, "", news, rows)._replace(answers=answers)

    def node(self) -> Node:
        return Live(self._draw, (0, 170), self._described, self)

    def _described(self) -> str:
        return spoken.rings(self._question.board, with_sums=self._question.is_done)

    def _draw(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        question, rings = self._question, ring_count(self._question.board)
        lit, marked = tuple[int, ...](), overlaps(rings)
        if question.ring is not None:
            lit, marked = (question.ring,), ring_areas(rings)[question.ring]
        is_helped = question.had_hint or question.had_mistake
        hides_sums = question.ring is not None and not question.is_done
        paper = Paper(rect, tuple(sorted(question.solution)), has_tray=not lit)
        sketch = Sketch(lit, marked if is_helped else (), hides_sums=hides_sums)
        draw_still_board(canvas, paper, question.board, sketch)

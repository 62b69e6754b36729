"""For each kind of exercise: its board, and what the coach's panel shows while it is played."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol

from game.base.events import Event, Refused
from game.modes.learn.exercises import AddingExercise, RingsExercise, TowerExercise
from game.modes.learn.mode import LessonMode
from game.parts.coach.panel import CHOICE_KEYS, CoachView
from game.parts.host import Host
from game.parts.rings.board import RingsBoard
from game.parts.rings.coaching import coach_view, hint_action, typing_news
from game.parts.rings.paper import draw_full_board
from game.parts.tower.art import draw_table
from game.parts.tower.coaching import ABOUT_HINT, CoachedTowerBoard, plan_view
from game.parts.tower.layout import TowerLayout
from game.rings.sketch import Sketch
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.part import Part
from game.ui.rect import Point, Rect
from game.words.cards import Box, Say
from game.words.exercises import ANSWER_WITH_A_BUTTON, BOARD_IS_DONE, HINT_ENDS_THE_RUN, task_card
from game.words.instructions import FIRST_MOVE, HOW_TO_MOVE, HOW_TO_PLACE

Announce = Callable[[Iterable[Event]], None]
ROOM_FOR_ARROWS = 96


class LessonBoard(Protocol):
    @property
    def part(self) -> Part: ...
    def view(self, news: Box | None) -> CoachView: ...
    def draw(self, canvas: Canvas, blend: float) -> None: ...


def board_for(
    host: Host, mode: LessonMode, place: Callable[[], Rect], announce: Announce
) -> LessonBoard:
    match exercise := mode.exercise:
        case TowerExercise():
            return _Tower(host, mode, exercise, place, announce)
        case RingsExercise():
            return _Rings(host, mode, exercise, place, announce)
        case AddingExercise():
            return _Adding(mode, exercise, place, announce)


def _task_view(mode: LessonMode, how: str, news: Box | None, rows: list[list[Action]]) -> CoachView:
    card = task_card(mode, how)
    return CoachView(card.interrupted_by(news) if news else card, rows)


class _Tower:
    def __init__(
        self,
        host: Host,
        mode: LessonMode,
        exercise: TowerExercise,
        place: Callable[[], Rect],
        announce: Announce,
    ) -> None:
        self._host, self._mode, self._exercise, self._place = host, mode, exercise, place
        self.part = CoachedTowerBoard(
            host, exercise, exercise.mode, self._layout, announce, lambda: [Refused(BOARD_IS_DONE)]
        )

    def _layout(self) -> TowerLayout:
        return TowerLayout(self._place(), len(self._exercise.position), headroom=ROOM_FOR_ARROWS)

    def view(self, news: Box | None) -> CoachView:
        towers = self._exercise.mode
        if towers.planning:
            view = plan_view(towers, towers.planning, news)
            how = Say(self._host.canvas.worded(FIRST_MOVE))
            is_first_move_ever = (
                self._mode.number == 1 and self._mode.is_guided and not towers.game.played
            )
            return view._replace(card=view.card.with_last(how)) if is_first_move_ever else view
        cost = HINT_ENDS_THE_RUN if self._mode.lesson.needs_a_run else ""
        hint = Action("Hint", ("H",), towers.press_hint, ABOUT_HINT, cost=cost, deliberate=True)
        return _task_view(self._mode, self._host.canvas.worded(HOW_TO_MOVE), news, [[hint]])

    def draw(self, canvas: Canvas, blend: float) -> None:
        draw_table(canvas, self._place())
        self.part.draw(canvas, blend)


class _Rings:
    def __init__(
        self,
        host: Host,
        mode: LessonMode,
        exercise: RingsExercise,
        place: Callable[[], Rect],
        announce: Announce,
    ) -> None:
        self._host, self._mode, self._rings = host, mode, exercise.mode
        self.part = RingsBoard(host, lambda: exercise.mode.game, exercise.play, place, announce)

    def view(self, news: Box | None) -> CoachView:
        rings, news = self._rings, news or typing_news(self.part, self._rings)
        if rings.coaching:
            view = coach_view(rings, self.part, rings.coaching, news)
        else:
            hint = hint_action(rings)._replace(primary=False)
            view = _task_view(self._mode, self._host.canvas.worded(HOW_TO_PLACE), news, [[hint]])
        return view._replace(
            rows=[[action._replace(cost="") for action in row] for row in view.rows]
        )

    def draw(self, canvas: Canvas, blend: float) -> None:
        coaching = self._rings.coaching
        self.part.draw(canvas, blend, coaching.sketch if coaching else None)


class _Adding(Part):
    def __init__(
        self,
        mode: LessonMode,
        exercise: AddingExercise,
        place: Callable[[], Rect],
        announce: Announce,
    ) -> None:
        self._mode, self._exercise, self._place, self._announce = mode, exercise, place, announce

    @property
    def part(self) -> Part:
        return self

    def press(self, point: Point) -> None:
        if self._place().holds(point):
            self._announce(
                [Refused(BOARD_IS_DONE if self._exercise.is_done else ANSWER_WITH_A_BUTTON)]
            )

    def view(self, news: Box | None) -> CoachView:
        exercise = self._exercise
        choices = zip(exercise.choices, CHOICE_KEYS, strict=True)
        rows = [
            [
                Action(str(total), (key,), partial(exercise.choose, total), deliberate=True)
                for total, key in choices
            ]
        ]
        if not exercise.had_hint and not exercise.had_mistake:
            rows.insert(0, [Action("Hint", ("H",), exercise.give_hint, "Show what to add")])
        return _task_view(self._mode, "", news, rows)

    def draw(self, canvas: Canvas, blend: float) -> None:
        exercise = self._exercise
        marked = exercise.areas if exercise.had_hint or exercise.had_mistake else ()
        sketch = Sketch((exercise.ring,), marked, hides_sums=not exercise.is_done)
        draw_full_board(canvas, self._place(), exercise.board, sketch)

"""A lesson under way: which board is on show, how many are left, and when it is done."""

from random import Random

from game.base.events import Event
from game.modes.events import Replaced, Solved
from game.modes.learn.exercises import AddingExercise, Exercise, RingsExercise, TowerExercise
from game.modes.learn.lessons import LESSONS, Boards
from game.modes.learn.rings_boards import RingsBoards, RingsToAdd
from game.modes.learn.tower_boards import TowerBoards
from game.modes.records import A_TOWER, Records, lesson_name


class LessonMode:
    def __init__(self, number: int, records: Records, rng: Random) -> None:
        self.number, self.lesson = number, LESSONS[number]
        self._records, self._rng = records, rng
        self._seen: set[object] = set()
        self._is_recorded = False
        self.boards_played = 0  # before the one on show
        self._kind, *self._coming = self.lesson.boards
        self.exercise = self._deal(self._kind)

    @property
    def is_guided(self) -> bool:
        return self.boards_played == 0

    @property
    def must_repeat(self) -> bool:
        """A mistake brings another board. So does a hint, where the player should manage alone."""
        exercise = self.exercise
        is_a_test = self.lesson.needs_a_run or not self._coming
        return not self.is_guided and (exercise.had_mistake or (is_a_test and exercise.had_hint))

    @property
    def boards_to_come(self) -> list[Boards]:
        if self.lesson.needs_a_run and (self.must_repeat or self.is_guided):
            return list(self.lesson.boards)
        return [self._kind, *self._coming] if self.must_repeat else self._coming

    @property
    def board_count(self) -> int:
        return self.boards_played + 1 + len(self.boards_to_come)

    @property
    def board_number(self) -> int:
        """Between two boards, it is that of the next."""
        return self.boards_played + 1 + self.is_between_boards

    @property
    def is_between_boards(self) -> bool:
        return self.exercise.is_done and not self.is_done

    @property
    def is_done(self) -> bool:
        return self.exercise.is_done and not self.boards_to_come

    def next_board(self) -> list[Event]:
        if not self.is_between_boards:
            return []
        self._kind, *self._coming = self.boards_to_come
        self.boards_played += 1
        self.exercise = self._deal(self._kind)
        return [Replaced()]

    def search_on(self) -> list[Event]:
        """A hint for so small a board takes no time to find."""
        events: list[Event] = []
        while isinstance(self.exercise, RingsExercise) and self.exercise.mode.is_searching:
            events += self.exercise.mode.search_on()
        return events

    def note_progress(self) -> list[Event]:
        """After anything has happened on the board. It celebrates the end of the lesson once."""
        if not self.is_done or self._is_recorded:
            return []
        self._is_recorded = True
        has_a_tower = isinstance(self.exercise, TowerExercise)
        self._records.add_first(lesson_name(self.number), *([A_TOWER] if has_a_tower else []))
        return [Solved()]

    def _deal(self, kind: Boards) -> Exercise:
        match kind:
            case TowerBoards(errand=errand):
                self._seen.add(start := kind.deal(self._rng, self._seen))
                return TowerExercise(start, errand, self.lesson, is_guided=self.is_guided)
            case RingsBoards(argument=argument):
                self._seen.add(puzzle := kind.deal(self._rng, self._seen))
                return RingsExercise(puzzle, argument, is_guided=self.is_guided)
            case RingsToAdd():
                return AddingExercise(kind.deal(self._rng), is_guided=self.is_guided)

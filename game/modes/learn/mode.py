"""A lesson under way: which board is on show, how many are left, and when it is done."""

from random import Random

from game.base.events import Event
from game.modes.events import Replaced, Solved
from game.modes.learn import LESSONS_A_PATH
from game.modes.learn.exercises import Exercise, RingsExercise, SumQuestion, TowerExercise
from game.modes.learn.lessons import LESSONS, Boards
from game.modes.learn.rings_boards import HiddenSums, RingsBoards, RingsToAdd
from game.modes.learn.tower_boards import TowerBoards
from game.modes.records import A_TOWER, Records, lesson_name
from game.rings.rules import Puzzle

MOST_SETBACKS = 3  # that add boards; one more ends the lesson


class LessonMode:
    def __init__(self, number: int, records: Records, rng: Random) -> None:
        self.number, self.lesson = number, LESSONS[number]
        self._records, self._rng = records, rng
        self._seen: set[object] = set()
        self._is_recorded = False
        self.boards_played = 0  # before the one on show
        self._setbacks = 0
        self._kind, *self._coming = self.lesson.boards
        self.exercise = self._deal(self._kind)

    @property
    def is_guided(self) -> bool:
        return self.boards_played == 0

    @property
    def is_setback(self) -> bool:
        """Whether the board on show will not count."""
        return not self.is_guided and (self.exercise.had_mistake or self.exercise.had_hint)

    @property
    def can_add_a_board(self) -> bool:
        return self._setbacks < MOST_SETBACKS

    @property
    def boards_to_come(self) -> list[Boards]:
        if not self.is_setback or not self.can_add_a_board:
            return self._coming
        if self.lesson.needs_a_run:
            return list(self.lesson.boards[1:])
        return [self._kind, *self._coming]

    @property
    def board_count(self) -> int:
        return self.boards_played + 1 + len(self.boards_to_come)

    @property
    def board_number(self) -> int:
        """Between two boards, it is that of the next."""
        return self.boards_played + 1 + self.is_between_boards

    @property
    def is_between_boards(self) -> bool:
        return self.exercise.is_done and not self.is_done and not self.needs_a_rest

    @property
    def is_done(self) -> bool:
        return self.exercise.is_done and not self.is_setback and not self._coming

    @property
    def needs_a_rest(self) -> bool:
        """It has ended, but earns no tick."""
        return self.exercise.is_done and self.is_setback and not self.can_add_a_board

    @property
    def earlier_lesson(self) -> int | None:
        """The one before it on its path."""
        return None if self.number % LESSONS_A_PATH == 1 else self.number - 1

    def next_board(self) -> list[Event]:
        if not self.is_between_boards:
            return []
        self._kind, *self._coming = self.boards_to_come
        self._setbacks += self.is_setback
        self.boards_played += 1
        self.exercise = self._deal(self._kind)
        return [Replaced()]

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
            case RingsBoards():
                self._seen.add(puzzle := kind.deal(self._rng, self._seen))
                return RingsExercise(puzzle, is_guided=self.is_guided)
            case RingsToAdd():
                return SumQuestion(*kind.deal(self._rng), self._rng, is_guided=self.is_guided)
            case HiddenSums():
                solution = kind.deal(self._rng)
                question = SumQuestion(solution, None, self._rng, is_guided=self.is_guided)
                puzzle = Puzzle(question.board, tuple(sorted(solution)))
                return RingsExercise(puzzle, is_guided=self.is_guided, question=question)

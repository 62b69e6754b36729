"""A lesson under way: which board is on show, how many are left, and when it is done."""

from collections.abc import Iterable
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.base.events import Event
from game.modes.events import Answered, DiskMoved, NumbersMoved, PageTurned, Replaced, Solved
from game.modes.learn import LESSONS_A_PATH
from game.modes.learn.exercises import Exercise, RingsExercise, TowerExercise, question_about
from game.modes.learn.lessons import LESSONS, Boards
from game.modes.learn.rings_boards import HiddenSums, RingsBoards, RingsToAdd
from game.modes.learn.tower_boards import TowerBoards
from game.modes.records import A_TOWER, Records, lesson_name
from game.modes.results import LessonResult
from game.modes.rings_game import RingsGame
from game.modes.towers_game import TowersGame
from game.rings.rules import Puzzle

MOST_SETBACKS = 3  # that add boards; one more ends the lesson
SEVERAL_MISTAKES = 2
_SIGNS_OF_WORK = Answered | DiskMoved | NumbersMoved | PageTurned


class LessonState(Struct, frozen=True):
    attempt: int  # one more for each fresh start, so that another window can tell the latest
    step: int  # which of the lesson's kinds of board is on show
    boards_played: int  # before that one
    setbacks: int
    mistakes: int  # the setbacks that were more than a hint
    exercise: Exercise


class LessonMode:
    def __init__(
        self, number: int, records: Records, rng: Random, progress: LessonState | None = None
    ) -> None:
        self.number, self.lesson = number, LESSONS[number]
        self._records, self._rng = records, rng
        self._seen: set[object] = set()
        self.progress = progress or self._first_board(attempt=0)
        self._before_restart: LessonState | None = None
        self._is_recorded = self.is_done

    @property
    def exercise(self) -> Exercise:
        return self.progress.exercise

    @property
    def boards_played(self) -> int:
        return self.progress.boards_played

    @property
    def is_guided(self) -> bool:
        return self.boards_played == 0

    @property
    def is_setback(self) -> bool:
        """Whether the board on show will not count."""
        return not self.is_guided and (self.exercise.had_mistake or self.exercise.had_hint)

    @property
    def can_add_a_board(self) -> bool:
        return self.progress.setbacks < MOST_SETBACKS

    @property
    def _next_step(self) -> int:
        if not self.is_setback or not self.can_add_a_board:
            return self.progress.step + 1
        return 1 if self.lesson.needs_a_run else self.progress.step

    @property
    def boards_to_come(self) -> tuple[Boards, ...]:
        return self.lesson.boards[self._next_step :]

    @property
    def board_count(self) -> int:
        return self.boards_played + 1 + len(self.boards_to_come)

    @property
    def board_number(self) -> int:
        """Between two boards, it is that of the next."""
        return self.boards_played + 1 + self.is_between_boards

    @property
    def is_between_boards(self) -> bool:
        return self.exercise.is_done and not self.has_ended

    @property
    def is_done(self) -> bool:
        return self.exercise.is_done and not self.is_setback and not self.boards_to_come

    @property
    def needs_a_rest(self) -> bool:
        """It has ended, but earns no tick."""
        return self.exercise.is_done and self.is_setback and not self.can_add_a_board

    @property
    def has_ended(self) -> bool:
        return self.is_done or self.needs_a_rest

    @property
    def earlier_lesson(self) -> int | None:
        """The one before it on its path."""
        return None if self.number % LESSONS_A_PATH == 1 else self.number - 1

    @property
    def can_restart(self) -> bool:
        return not self.is_guided and not self.has_ended

    @property
    def can_undo_restart(self) -> bool:
        return self._before_restart is not None

    def restart(self) -> list[Event]:
        self._before_restart = None if self.has_ended else self.progress
        self.progress = self._first_board(self.progress.attempt + 1)
        self._is_recorded = False
        return [Replaced()]

    def undo_restart(self) -> list[Event]:
        if not self._before_restart:
            return []
        self.progress = replace(self._before_restart, attempt=self.progress.attempt + 1)
        self._before_restart = None
        return [Replaced()]

    def next_board(self) -> list[Event]:
        if not self.is_between_boards:
            return []
        step, setbacks = self._next_step, self.progress.setbacks + self.is_setback
        exercise = self._deal(self.lesson.boards[step], is_guided=False)
        attempt, played = self.progress.attempt, self.boards_played + 1
        mistakes = self.progress.mistakes + (self.is_setback and self.exercise.had_mistake)
        self.progress = LessonState(attempt, step, played, setbacks, mistakes, exercise)
        self._before_restart = None
        return [Replaced()]

    def note_progress(self, events: Iterable[Event]) -> list[Event]:
        """After anything has happened on the board. It celebrates the end of the lesson once."""
        if any(isinstance(event, _SIGNS_OF_WORK) for event in events):
            self._records.add_first(lesson_name(self.number, LessonResult.TRIED))
        if not self.is_done or self._is_recorded:
            return []
        self._is_recorded = True
        had_several = self.progress.mistakes >= SEVERAL_MISTAKES
        result = LessonResult.DONE_WITH_MISTAKES if had_several else LessonResult.DONE
        self._records.add_first(lesson_name(self.number, result))
        if isinstance(self.exercise, TowerExercise):
            self._records.add_first(A_TOWER)
        return [Solved()]

    def _first_board(self, attempt: int) -> LessonState:
        return LessonState(attempt, 0, 0, 0, 0, self._deal(self.lesson.boards[0], is_guided=True))

    def _deal(self, kind: Boards, *, is_guided: bool) -> Exercise:
        match kind:
            case TowerBoards(errand=errand):
                self._seen.add(start := kind.deal(self._rng, self._seen))
                return TowerExercise(TowersGame(start), errand, self.lesson, is_guided=is_guided)
            case RingsBoards():
                self._seen.add(puzzle := kind.deal(self._rng, self._seen))
                return RingsExercise(RingsGame(puzzle), is_guided=is_guided)
            case RingsToAdd():
                dealt = kind.deal(self._rng)
                return question_about(dealt.solution, dealt.ring, self._rng, is_guided=is_guided)
            case HiddenSums():
                solution = kind.deal(self._rng)
                question = question_about(solution, None, self._rng, is_guided=is_guided)
                game = RingsGame(Puzzle(question.board, tuple(sorted(solution))))
                return RingsExercise(game, is_guided=is_guided, question=question)


class Course:
    """The lessons that a player has begun."""

    def __init__(self, records: Records, rng: Random) -> None:
        self._records, self._rng = records, rng
        self.begun: dict[int, LessonMode] = {}

    def enter(self, number: int, *, is_coming_back: bool) -> LessonMode:
        """One that has ended begins again, unless the player is only coming back to it."""
        if number not in self.begun:
            self.take_up(number, None)
        elif self.begun[number].has_ended and not is_coming_back:
            self.begun[number].restart()
        return self.begun[number]

    def first_to_do(self, first: int, last: int) -> int:
        """Of a range of lessons. If all are done, it begins again."""
        done = self._records.lessons_done
        return next((number for number in range(first, last + 1) if number not in done), first)

    def take_up(self, number: int, progress: LessonState | None) -> None:
        self.begun[number] = LessonMode(number, self._records, self._rng, progress)

"""A lesson to its saved form and back."""

from game.base.errors import InputError
from game.base.ledger import Rule
from game.hanoi.house import USUAL
from game.hanoi.rules import is_solved as is_tower_solved
from game.modes.learn.exercises import Exercise, RingsExercise, SumQuestion, TowerExercise
from game.modes.learn.lessons import LESSONS, Boards
from game.modes.learn.mode import MOST_SETBACKS, Course, LessonMode, LessonState
from game.modes.learn.rings_boards import HiddenSums, RingsBoards, RingsToAdd
from game.modes.learn.tower_boards import TowerBoards
from game.profile.games import rings_game, saved_rings_game, saved_towers_game, towers_game
from game.profile.version_4 import LARGEST_COUNT, SavedLesson, SavedQuestion
from game.rings.notation import format_board, parse_board
from game.rings.rules import is_solved, ring_count
from game.rings.solver import solve

_NO_FIT = "a lesson's board does not fit the lesson"


def _how_far(lesson: SavedLesson) -> tuple[int, int, bool, int]:
    """On one board, the side with a hint or a mistake is ahead, so that neither is forgotten."""
    game, question = lesson.tower or lesson.rings, lesson.question
    had_hint = bool((game and game.helped) or (question and question.had_hint))
    moves = (game.played if game else 0) + (len(question.answers) if question else 0)
    return lesson.attempt, lesson.boards_played, lesson.had_mistake or had_hint, moves


LESSONS_RULE = Rule(lambda older, newer: max(newer, older, key=_how_far))


def take_up_lessons(course: Course, lessons: dict[int, SavedLesson]) -> None:
    """Only a lesson that differs from its saved form is replaced."""
    course.begun = {
        number: mode
        for number, mode in course.begun.items()
        if saved_lesson(mode) == lessons.get(number)
    }
    for number in lessons.keys() - course.begun.keys():
        course.take_up(number, lesson_progress(number, lessons[number]))


def saved_lesson(mode: LessonMode) -> SavedLesson:
    progress, exercise = mode.progress, mode.progress.exercise
    tower = rings = question = None
    match exercise:
        case TowerExercise():
            tower = saved_towers_game(exercise.mode.game)
        case RingsExercise():
            rings = saved_rings_game(exercise.mode.game)
            question = _saved_question(exercise.question) if exercise.question else None
        case SumQuestion():
            question = _saved_question(exercise)
    return SavedLesson(
        min(progress.attempt, LARGEST_COUNT),
        progress.step,
        progress.boards_played,
        progress.setbacks,
        progress.mistakes,
        exercise.had_mistake,
        tower,
        rings,
        question,
    )


def _saved_question(question: SumQuestion) -> SavedQuestion:
    return SavedQuestion(
        solution=format_board(question.solution),
        ring=question.ring,
        least=question.choices[0],
        answers=tuple(question.answers),
        had_hint=question.had_hint,
    )


def lesson_progress(number: int, saved: SavedLesson) -> LessonState:
    """Raises InputError if that lesson could not have come to this."""
    boards = LESSONS[number].boards if number in LESSONS else ()
    if saved.step >= len(boards) or not saved.mistakes <= saved.setbacks <= MOST_SETBACKS:
        raise InputError(_NO_FIT)
    exercise = _exercise(number, boards[saved.step], saved)
    return LessonState(
        saved.attempt, saved.step, saved.boards_played, saved.setbacks, saved.mistakes, exercise
    )


def _exercise(number: int, kind: Boards, saved: SavedLesson) -> Exercise:
    is_guided = saved.boards_played == 0
    question = _question(saved.question) if saved.question else None
    match kind:
        case TowerBoards(errand=errand) if saved.tower:
            tower = towers_game(saved.tower)
            if tower.rules == USUAL and not is_tower_solved(tower.start):
                exercise = TowerExercise(tower, errand, LESSONS[number], is_guided=is_guided)
                exercise.had_mistake = saved.had_mistake
                return exercise
        case RingsBoards() | HiddenSums() if saved.rings:
            game = rings_game(saved.rings)
            if len(solve(game.puzzle)) == 1:
                rings = RingsExercise(game, is_guided=is_guided, question=question)
                rings.placed_wrongly = saved.had_mistake
                return rings
        case RingsToAdd() if question and question.ring is not None:
            return question
    raise InputError(_NO_FIT)


def _question(saved: SavedQuestion) -> SumQuestion:
    solution = parse_board(saved.solution, is_mixed=True)
    question = SumQuestion(solution, saved.ring, saved.least, is_guided=saved.had_hint)
    question.answers = list(saved.answers)
    is_full = all(solution) and is_solved(solution, tuple(sorted(solution)))
    has_its_ring = saved.ring is None or saved.ring < ring_count(solution)
    if not (is_full and has_its_ring and question.total in question.choices):
        raise InputError(_NO_FIT)
    return question

"""The cards of a lesson: what to do on a board, and what comes after it."""

from game.hanoi.rules import GOAL
from game.modes.learn import LESSON_COUNT, LESSONS_A_PATH
from game.modes.learn.exercises import AddingExercise, Exercise, RingsExercise, TowerExercise
from game.modes.learn.mode import LessonMode
from game.modes.learn.tower_boards import Errand
from game.words.cards import Ask, Block, Box, Card, Say, Sum
from game.words.ring_names import ring_names
from game.words.sums import terms
from game.words.tone import Tone

BOARD_IS_DONE = "This board is done."
HINT_ENDS_THE_RUN = "your five in a row start again"
ANSWER_WITH_A_BUTTON = "Nothing moves here. Answer with one of the three buttons."


def lesson_status(mode: LessonMode) -> str:
    """For the window's title."""
    doing = "rings"
    if mode.exercise.is_done:
        doing = "done" if mode.is_done else "ready"
    elif isinstance(mode.exercise, TowerExercise):
        doing = f"tower {mode.exercise.position}"
    return f"Learn, lesson {mode.number}, board {mode.board_number} of {mode.board_count}, {doing}"


def task_card(mode: LessonMode, how: str) -> Card:
    """`how` says how to move a piece."""
    exercise, blocks = mode.exercise, list[Block]()
    match exercise:
        case TowerExercise():
            blocks = [Ask(_errand(exercise)), *([Say(how)] if mode.number == 1 else [])]
        case RingsExercise():
            blocks = [Ask("Fill the gaps, so that every ring has the same sum."), Say(how)]
        case AddingExercise():
            blocks = _adding(exercise)
    is_last = not mode.boards_to_come and not exercise.had_mistake
    return Card("The last one: on your own" if is_last else "Your turn", tuple(blocks))


def _errand(exercise: TowerExercise) -> str:
    match exercise.errand:
        case Errand.FINISH:
            return f"Get every disk onto {GOAL}."
        case Errand.LARGEST_HOME:
            return f"Find the largest disk that is not home, and get it onto {GOAL}."
        case Errand.FIRST_MOVE:
            return f"Every disk needs {GOAL}. Make only the first move of the shortest way."


def _adding(exercise: AddingExercise) -> list[Block]:
    ring, answer = ring_names([exercise.ring]), exercise.answer
    drawn = Sum(f"{terms(exercise.areas, exercise.board)} = ?")
    if answer is None:
        question = Ask(f"What does {ring} add up to?")
        if not exercise.had_hint:
            return [question]
        return [Say("Add all the numbers inside the lit ring."), drawn, question]
    why = f"{answer} takes in the {answer - exercise.total}, which is outside this ring."
    if answer < exercise.total:
        missed = exercise.total - answer
        why = f"{answer} leaves out the {missed}. An overlap is inside this ring too."
    return [drawn, Box(why), Ask(f"Try again: what does {ring} add up to?")]


def ending_card(mode: LessonMode) -> Card:
    exercise = mode.exercise
    blocks: list[Block] = [
        Say("That's it." if exercise.had_mistake else "Yes! Well done.", Tone.GOOD)
    ]
    blocks += _outcome(exercise)
    if mode.is_done:
        return Card("Lesson done!", (*blocks, Say(_send_off(mode.number))))
    if mode.lesson.needs_a_run:
        run = len(mode.lesson.boards) - len(mode.boards_to_come)
        blocks.append(Say(f"That is {run} in a row." if run else "Now try for five in a row."))
    elif mode.must_repeat:
        blocks.append(Say("Let's try another one like that."))
    return Card("Board done", tuple(blocks))


def _outcome(exercise: Exercise) -> list[Block]:
    match exercise:
        case AddingExercise():
            drawn = Sum(f"{terms(exercise.areas, exercise.board)} = {exercise.total}", Tone.GOOD)
            return [drawn, Say(f"Look: the other rings make {exercise.total} too.")]
        case TowerExercise(errand=Errand.LARGEST_HOME):
            return [Say(f"Disk {exercise.largest} is home, and never has to move again.")]
        case TowerExercise(errand=Errand.FIRST_MOVE):
            return [Say("The shortest way begins with that move.")]
    return []


def _send_off(lesson: int) -> str:
    if lesson == LESSONS_A_PATH:
        return "You can read any tower now. The Climb is waiting."
    if lesson == LESSON_COUNT:
        return "Now for the classic: five empty rings. The coach comes with you."
    return "You did the last board by yourself."

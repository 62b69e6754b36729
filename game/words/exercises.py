"""The cards of a lesson: what to do on a board, and what comes after it."""

from game.base.english import sentence
from game.hanoi.rules import GOAL
from game.modes.learn import LESSON_COUNT, LESSONS_A_PATH
from game.modes.learn.exercises import Exercise, RingsExercise, SumQuestion, TowerExercise
from game.modes.learn.mode import LessonMode
from game.modes.learn.tower_boards import Errand
from game.rings.rules import Ring, overlaps, ring_areas, ring_count
from game.words.cards import Aside, Ask, Block, Box, Card, Say, Sum, Tokens
from game.words.ring_names import emblem
from game.words.sums import OVERLAPS_COUNT_TWICE, added_up, shared_out, terms
from game.words.tone import Tone

BY_YOURSELF = "You did those by yourself."
BOARD_IS_DONE = "This board is done."
ANSWER_ON_THE_CARD = "Nothing moves yet. First choose one of the answers on this card."
TRY_IN_PENCIL = "Try a way in your head, or with the Pencil. Place a number only when it is sure."


def lesson_status(mode: LessonMode) -> str:
    """For the window's title."""
    doing = "rings"
    if mode.needs_a_rest:
        doing = "rest"
    elif mode.exercise.is_done:
        doing = "done" if mode.is_done else "ready"
    elif isinstance(mode.exercise, TowerExercise):
        doing = f"tower {mode.exercise.position}"
    return f"Learn, lesson {mode.number}, board {mode.board_number} of {mode.board_count}, {doing}"


def not_offered(typed: str) -> str:
    return sentence("{typed} is not one of the answers on this card.", typed=typed)


def cost_of_a_hint(mode: LessonMode) -> str:
    """For the small print on its button."""
    if mode.is_guided or mode.is_setback:
        return ""
    if not mode.can_add_a_board:
        return "ends the lesson, with no tick"
    return "your run starts again" if mode.lesson.needs_a_run else "adds a board"


def task_card(mode: LessonMode, how: str) -> Card:
    """`how` says how to move a piece."""
    exercise, blocks = mode.exercise, list[Block]()
    match exercise:
        case TowerExercise():
            blocks = [Ask(_errand(exercise)), *([Say(how)] if mode.number == 1 else [])]
        case SumQuestion() as question:
            blocks = _asking_for_a_sum(question)
        case RingsExercise(open_question=SumQuestion() as question):
            blocks = _asking_for_a_sum(question)
        case RingsExercise(question=SumQuestion(total=total)):
            found = Say(sentence("Yes! Every ring makes {total}.", total=total), Tone.GOOD)
            blocks = [found, Ask("Now fill the gaps."), Say(how)]
        case RingsExercise():
            blocks = [Ask("Fill the gaps, so that every ring has the same sum."), Say(how)]
    is_last = not mode.boards_to_come and not mode.is_setback
    return Card("The last one" if is_last else "Your turn", tuple(blocks))


def _errand(exercise: TowerExercise) -> str:
    match exercise.errand:
        case Errand.FINISH:
            return f"Get every disk onto {GOAL}."
        case Errand.LARGEST_HOME:
            return f"Find the largest disk that is not home, and get it onto {GOAL}."
        case Errand.FIRST_MOVE:
            return f"Every disk needs {GOAL}. Make only the first move of the shortest way."


def _asking_for_a_sum(question: SumQuestion) -> list[Block]:
    ring = question.ring
    blocks = _finding_the_sum(question) if ring is None else _adding_a_ring(question, ring)
    return [*blocks, Tokens(tuple(map(str, question.choices)), tuple(map(str, question.answers)))]


def _adding_a_ring(question: SumQuestion, ring: Ring) -> list[Block]:
    rings = ring_count(question.board)
    areas = ring_areas(rings)[ring]
    drawn = Sum(f"{terms(areas, question.board)} = ?", (ring,))
    ask = Ask(sentence("What does the {ring} ring add up to?", ring=emblem(ring)))
    if not question.answers:
        how = Say("Add all the numbers inside the lit ring.")
        return [how, drawn, ask] if question.had_hint else [ask]
    answer, why = question.answers[-1], "That is not {answer}. Add them again, one at a time."
    missed = question.total - answer
    if missed in [question.board[area] for area in areas if area in overlaps(rings)]:
        why = "{answer} leaves out the {missed}. An overlap is inside this ring too."
    return [drawn, Box(sentence(why, answer=answer, missed=missed)), ask]


def _finding_the_sum(question: SumQuestion) -> list[Block]:
    rings, everything = ring_count(question.board), sum(question.solution)
    parts = [everything, *(question.board[area] for area in overlaps(rings))]
    given = "All {count} numbers add up to {everything}, with the hidden ones."
    blocks: list[Block] = [Say(sentence(given, count=len(question.board), everything=everything))]
    if question.had_hint and not question.answers:
        blocks.append(OVERLAPS_COUNT_TWICE)
    if question.had_hint or question.answers:
        blocks.append(Aside("With the overlaps again", added_up(parts)))
        blocks.append(shared_out(sum(parts), rings, "?"))
    if question.answers:
        answer = question.answers[-1]
        wrong = "{rings} rings of {answer} make {made}, not {wanted}."
        made, wanted = rings * answer, sum(parts)
        blocks.append(Box(sentence(wrong, rings=rings, answer=answer, made=made, wanted=wanted)))
    return [*blocks, Ask("What must each ring make?")]


def ending_card(mode: LessonMode, *, is_in_a_range: bool = False) -> Card:
    exercise = mode.exercise
    blocks: list[Block] = [
        Say("That's it." if exercise.had_mistake else "Yes! Well done.", Tone.GOOD)
    ]
    blocks += _outcome(exercise)
    if mode.is_done:
        send_off = BY_YOURSELF if is_in_a_range else _send_off(mode.number)
        return Card("Lesson done!", (*blocks, Say(send_off)))
    if mode.needs_a_rest:
        rest = "This one is tricky, so there is no tick yet. Have a rest, and come back to it."
        if is_in_a_range:
            rest = "This one is tricky, so there is no tick yet. Try it again, or go on."
        elif mode.earlier_lesson:
            rest = "This one is tricky, so there is no tick yet. Try the lesson before, or rest."
        return Card("Enough for now", (*blocks, Say(rest)))
    return Card("Board done", (*blocks, *map(Say, _what_comes_next(mode))))


def _what_comes_next(mode: LessonMode) -> list[str]:
    wanted, had_mistake = len(mode.lesson.boards) - 1, mode.exercise.had_mistake
    if mode.is_setback and mode.lesson.needs_a_run:
        again = "You had a hint, so the run starts again. Try for {wanted} in a row."
        if had_mistake:
            again = "That had a mistake, so the run starts again. Try for {wanted} in a row."
        return [sentence(again, wanted=wanted)]
    if mode.is_setback and had_mistake:
        return ["That had a mistake, so here is one more like it."]
    if mode.is_setback:
        return ["You had a hint, so here is one more like it to do by yourself."]
    if not mode.lesson.needs_a_run:
        return ["Now do the rest by yourself."] if mode.is_guided else []
    run = "That is {run} of {wanted} in a row."
    if mode.is_guided:
        run = "Now get {wanted} in a row, by yourself."
    return [sentence(run, run=wanted - len(mode.boards_to_come), wanted=wanted)]


def _outcome(exercise: Exercise) -> list[Block]:
    match exercise:
        case SumQuestion(ring=int(ring), board=board, total=total):
            held = [board[area] for area in ring_areas(ring_count(board))[ring]]
            others = sentence("Look: the other rings make {total} too.", total=total)
            return [Sum(added_up(held), (ring,), Tone.GOOD), Say(others)]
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
    return BY_YOURSELF

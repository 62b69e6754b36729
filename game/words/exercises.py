"""The cards of a lesson: what to do on a board, and what comes after it."""

from game.base.language import Phrase, in_context, plural, sentence
from game.hanoi.rules import GOAL
from game.modes.learn import LESSON_COUNT, LESSONS_A_PATH
from game.modes.learn.exercises import Exercise, RingsExercise, SumQuestion, TowerExercise
from game.modes.learn.mode import LessonMode
from game.modes.learn.tower_boards import Errand
from game.rings.rules import Ring, overlaps, ring_areas, ring_count
from game.words.cards import Aside, Ask, Block, Box, Card, Say, Sum, Tokens, Tone
from game.words.ring_names import emblem
from game.words.sums import added_up, overlaps_count_twice, shared_out, terms

BY_YOURSELF = Phrase("You did those by yourself.")
BOARD_IS_DONE = Phrase("This board is done.")
ANSWER_ON_THE_CARD = Phrase("Nothing moves yet. First choose one of the answers on this card.")
TRY_IN_PENCIL = Phrase(
    "Try a way in your head, or with the Pencil. Place a number only when it is sure."
)


def lesson_status(mode: LessonMode) -> str:
    """For the window's title."""
    doing = in_context("in the title", "rings")
    if mode.needs_a_rest:
        doing = in_context("in the title", "rest")
    elif mode.is_done:
        doing = in_context("in the title", "done")
    elif mode.exercise.is_done:
        doing = in_context("in the title", "ready")
    elif isinstance(mode.exercise, TowerExercise):
        doing = sentence("tower {position}", position=mode.exercise.position)
    whole = Phrase("Learn, lesson {lesson}, board {part} of {whole}, {doing}")
    return whole(lesson=mode.number, part=mode.board_number, whole=mode.board_count, doing=doing)


def not_offered(typed: str) -> str:
    return sentence("{typed} is not one of the answers on this card.", typed=typed)


def cost_of_a_hint(mode: LessonMode) -> str:
    """For the small print on its button."""
    if mode.is_guided or mode.is_setback:
        return ""
    if not mode.can_add_a_board:
        return sentence("ends the lesson, with no tick")
    return (
        sentence("your run starts again") if mode.lesson.needs_a_run else sentence("adds a board")
    )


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
            blocks = [found, Ask(sentence("Now fill the gaps.")), Say(how)]
        case RingsExercise():
            blocks = [
                Ask(sentence("Fill the gaps, so that every ring has the same sum.")),
                Say(how),
            ]
    is_last = not mode.boards_to_come and not mode.is_setback
    return Card(sentence("The last one") if is_last else sentence("Your turn"), tuple(blocks))


def _errand(exercise: TowerExercise) -> str:
    match exercise.errand:
        case Errand.FINISH:
            return sentence("Get every disk onto {goal}.", goal=GOAL)
        case Errand.LARGEST_HOME:
            return sentence(
                "Find the largest disk that is not home, and get it onto {goal}.", goal=GOAL
            )
        case Errand.FIRST_MOVE:
            return sentence(
                "Every disk needs {goal}. Make only the first move of the shortest way.", goal=GOAL
            )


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
        how = Say(sentence("Add all the numbers inside the lit ring."))
        return [how, drawn, ask] if question.had_hint else [ask]
    answer, why = (
        question.answers[-1],
        Phrase("That is not {answer}. Add them again, one at a time."),
    )
    missed = question.total - answer
    if missed in [question.board[area] for area in areas if area in overlaps(rings)]:
        why = Phrase("{answer} leaves out the {missed}. An overlap is inside this ring too.")
    return [drawn, Box(why(answer=answer, missed=missed)), ask]


def _finding_the_sum(question: SumQuestion) -> list[Block]:
    rings, everything = ring_count(question.board), sum(question.solution)
    parts = [everything, *(question.board[area] for area in overlaps(rings))]
    given = plural(
        "The {number} number adds up to {everything}, with the hidden ones.",
        "All {number} numbers add up to {everything}, with the hidden ones.",
        len(question.board),
        everything=everything,
    )
    blocks: list[Block] = [Say(given)]
    if question.had_hint and not question.answers:
        blocks.append(overlaps_count_twice())
    if question.had_hint or question.answers:
        blocks.append(Aside(sentence("With the overlaps again"), added_up(parts)))
        blocks.append(shared_out(sum(parts), rings, "?"))
    if question.answers:
        answer = question.answers[-1]
        wrong = plural(
            "{number} ring of {answer} makes {made}, not {total}.",
            "{number} rings of {answer} make {made}, not {total}.",
            rings,
            answer=answer,
            made=rings * answer,
            total=sum(parts),
        )
        blocks.append(Box(wrong))
    return [*blocks, Ask(sentence("What must each ring make?"))]


def ending_card(mode: LessonMode, *, is_in_a_range: bool = False) -> Card:
    exercise = mode.exercise
    blocks: list[Block] = [
        Say(
            sentence("That's it.") if exercise.had_mistake else sentence("Yes! Well done."),
            Tone.GOOD,
        )
    ]
    blocks += _outcome(exercise)
    if mode.is_done:
        send_off = BY_YOURSELF() if is_in_a_range else _send_off(mode.number)
        return Card(sentence("Lesson done!"), (*blocks, Say(send_off)))
    if mode.needs_a_rest:
        rest = sentence(
            "This one is tricky, so there is no tick yet. Have a rest, and come back to it."
        )
        if is_in_a_range:
            rest = sentence("This one is tricky, so there is no tick yet. Try it again, or go on.")
        elif mode.earlier_lesson:
            rest = sentence(
                "This one is tricky, so there is no tick yet. Try the lesson before, or rest."
            )
        return Card(sentence("Enough for now"), (*blocks, Say(rest)))
    return Card(sentence("Board done"), (*blocks, *map(Say, _what_comes_next(mode))))


def _what_comes_next(mode: LessonMode) -> list[str]:
    wanted, had_mistake = len(mode.lesson.boards) - 1, mode.exercise.had_mistake
    if mode.is_setback and mode.lesson.needs_a_run:
        again = Phrase("You had a hint, so the run starts again. Try for {wanted} in a row.")
        if had_mistake:
            again = Phrase(
                "That had a mistake, so the run starts again. Try for {wanted} in a row."
            )
        return [again(wanted=wanted)]
    if mode.is_setback and had_mistake:
        return [sentence("That had a mistake, so here is one more like it.")]
    if mode.is_setback:
        return [sentence("You had a hint, so here is one more like it to do by yourself.")]
    if not mode.lesson.needs_a_run:
        return [sentence("Now do the other boards by yourself.")] if mode.is_guided else []
    run = Phrase("That is {part} of {wanted} in a row.")
    if mode.is_guided:
        run = Phrase("Now get {wanted} in a row, by yourself.")
    return [run(part=wanted - len(mode.boards_to_come), wanted=wanted)]


def _outcome(exercise: Exercise) -> list[Block]:
    match exercise:
        case SumQuestion(ring=int(ring), board=board, total=total):
            held = [board[area] for area in ring_areas(ring_count(board))[ring]]
            others = sentence("Look: the other rings make {total} too.", total=total)
            return [Sum(added_up(held), (ring,), Tone.GOOD), Say(others)]
        case TowerExercise(errand=Errand.LARGEST_HOME):
            return [
                Say(
                    sentence(
                        "Disk {disk} is home, and never has to move again.", disk=exercise.largest
                    )
                )
            ]
        case TowerExercise(errand=Errand.FIRST_MOVE):
            return [Say(sentence("The shortest way begins with that move."))]
    return []


def _send_off(lesson: int) -> str:
    if lesson == LESSONS_A_PATH:
        return sentence("You can read any tower now. The Climb is waiting.")
    if lesson == LESSON_COUNT:
        return sentence("Now for the classic: five empty rings. The coach comes with you.")
    return BY_YOURSELF()

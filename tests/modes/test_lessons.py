"""What each lesson's boards need is judged here by search, and not by the game's own reasoning."""

from collections import Counter
from functools import cache
from itertools import permutations
from random import Random

import pytest

from game.hanoi import Move, apply, solve
from game.hanoi.rules import objection, top_move
from game.modes.learn import LESSON_COUNT
from game.modes.learn.exercises import RingsExercise, SumQuestion, TowerExercise
from game.modes.learn.lessons import LESSONS
from game.modes.learn.mode import LessonMode
from game.modes.learn.rings_boards import RingsBoards
from game.modes.learn.tower_boards import Errand, TowerBoards
from game.modes.records import Records
from game.modes.results import LessonResult
from game.rings.method import Idea, Step
from game.rings.rules import Put, empty_areas, unused
from game.rings.solver import solve as solve_rings
from game.words.exercises import ending_card
from game.words.lessons import TEACHINGS
from tests.oracles import completions, distances, lessons_needed, short_sums, sure_step


def dealt(lesson, seeds=8):
    for seed in range(seeds):
        rng = Random(seed)
        yield from (kind.deal(rng, ()) for kind in LESSONS[lesson].boards)


def test_each_lesson_is_one_short_idea_and_a_few_boards():
    assert list(LESSONS) == list(TEACHINGS) == list(range(1, LESSON_COUNT + 1))
    assert all(len(teaching.idea().split()) <= 25 for teaching in TEACHINGS.values())
    assert all(3 <= len(lesson.boards) <= 8 for lesson in LESSONS.values())


# Towers


def legal_moves(position):
    moves = (top_move(position, *pegs) for pegs in permutations("ABC", 2))
    return [move for move in moves if not objection(position, move)]


def way_to_the_largest(position):
    """By breadth-first search, up to the move of the largest disk that is not home."""
    far, largest, way = distances(len(position)), len(position.rstrip("C")), []
    while position[largest - 1] != "C":
        way.append(min(legal_moves(position), key=lambda move: far[apply(position, move)]))
        position = apply(position, way[-1])
    return way


def waits_on_the_spare_alone(way):
    return all(move.target not in way[-1][1:] for move in way[:-1])


@pytest.mark.parametrize(
    ("lesson", "needs"),
    [
        (1, lambda start, way: len(start.rstrip("C")) == 2),
        (2, lambda start, way: len(way) == 1 and way[0].disk > 1),
        (3, lambda start, way: len(way) > 1 and waits_on_the_spare_alone(way)),
        (4, lambda start, way: not waits_on_the_spare_alone(way) and len(start) <= 5),
        (5, lambda start, way: len(set(start)) == 1 and len(start) > 1),
        (6, lambda start, way: len(set(start)) > 1 and len(way) > 2),
    ],
)
def test_a_towers_lesson_needs_its_idea_and_nothing_later(lesson, needs):
    starts = list(dealt(lesson))
    assert all(needs(start, way_to_the_largest(start)) for start in starts)
    assert len(set(starts)) > len(LESSONS[lesson].boards)


# Rings


@pytest.mark.parametrize("lesson", range(8, 12))
def test_a_rings_lesson_needs_its_idea_and_nothing_later(lesson):
    for puzzle in dealt(lesson, seeds=3):
        needed = lessons_needed(*puzzle)
        assert needed[0] == lesson == max(needed)


@pytest.mark.parametrize("lesson", range(8, 12))
def test_the_coach_uses_the_lessons_own_idea(lesson):
    hint = LessonMode(lesson, Records(), Random(1)).exercise.mode.page.hint
    idea = Step(hint.equation, hint.puts, hint.failures).idea
    assert idea is list(Idea)[lesson - 8]


def test_no_number_can_be_placed_until_the_sum_is_found():
    exercise = LessonMode(12, Records(), Random(1)).exercise
    question = exercise.question
    assert exercise.play((Put(0, question.solution[0]),)) == []
    question.choose(question.total)
    assert exercise.play((Put(0, question.solution[0]),)) and exercise.mode.plan == question.total


def test_the_right_sum_is_as_often_in_one_place_as_in_another():
    questions = (LessonMode(7, Records(), Random(seed)).exercise for seed in range(270))
    places = Counter(question.choices.index(question.total) for question in questions)
    assert len(places) == 9 and max(places.values()) < 50


# Taking a lesson


def make_a_mistake(exercise):
    match exercise:
        case TowerExercise():
            right = next(solve(exercise.position))
            exercise.play(next(move for move in legal_moves(exercise.position) if move != right))
        case SumQuestion() as question:
            question.choose(next(total for total in question.choices if total != question.total))
        case RingsExercise(open_question=SumQuestion() as question):
            make_a_mistake(question)
        case RingsExercise():
            game = exercise.mode.game
            (solution,), area = completions(*game.puzzle), empty_areas(game.position)[0]
            exercise.play((Put(area, next(n for n in unused(*game.now) if n != solution[area])),))


def play_rightly(exercise):
    match exercise:
        case TowerExercise():
            exercise.play(next(solve(exercise.position)))
        case (SumQuestion() as question) | RingsExercise(open_question=SumQuestion() as question):
            question.choose(question.total)
        case RingsExercise():
            game = exercise.mode.game
            area = empty_areas(game.position)[0]
            exercise.play((Put(area, solve_rings(game.puzzle)[0][area]),))


def finish_board(mode):
    while not mode.exercise.is_done:
        play_rightly(mode.exercise)
    mode.note_progress([])


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_mistake_brings_the_coach_and_another_board(lesson):
    records = Records()
    mode = LessonMode(lesson, records, Random(lesson))
    finish_board(mode)
    mode.next_board()
    planned = mode.board_count
    make_a_mistake(mode.exercise)
    match mode.exercise:
        case TowerExercise(mode=towers) if lesson > 1:
            assert towers.planning.slip and towers.game.played == 0
        case RingsExercise(mode=rings, question=None):
            assert not rings.page.reply.is_welcome and rings.game.played == 0
    assert mode.board_count == planned + (lesson > 1)
    while not mode.is_done:
        assert records.lessons_done == []
        mode.next_board()
        finish_board(mode)
    assert records.lessons_done == [lesson] and mode.board_number == mode.board_count


@pytest.mark.parametrize(
    ("slips", "result"),
    [
        ([make_a_mistake, "hint", "hint"], LessonResult.DONE),
        ([make_a_mistake, make_a_mistake], LessonResult.DONE_WITH_MISTAKES),
    ],
)
def test_a_lesson_keeps_its_best_result(slips, result):
    records = Records()
    mode = LessonMode(8, records, Random(1))
    for slips_now, expected in (
        (slips, result),
        ([], LessonResult.DONE),
        (slips, LessonResult.DONE),
    ):
        mode.restart()
        finish_board(mode)
        for slip in slips_now:
            mode.next_board()
            (ask_for_a_hint if slip == "hint" else slip)(mode.exercise)
            finish_board(mode)
        while mode.next_board():
            finish_board(mode)
        assert records.lesson_result(8) is expected


def test_first_moves_goes_on_until_five_in_a_row_are_right():
    mode = LessonMode(6, Records(), Random(1))
    for is_right in [True] * 5 + [False] + [True] * 5:
        mode.next_board()
        assert not mode.is_done
        if not is_right:
            make_a_mistake(mode.exercise)
        finish_board(mode)
        assert mode.exercise.errand is Errand.FIRST_MOVE and mode.exercise.mode.game.played == 1
    assert mode.is_done and mode.exercise.play(Move(1, "A", "B")) == []


def ask_for_a_hint(exercise):
    match exercise:
        case (SumQuestion() as question) | RingsExercise(open_question=SumQuestion() as question):
            question.give_hint()
        case _:
            exercise.mode.press_hint()


@pytest.mark.parametrize("lesson", range(2, 13))
@pytest.mark.parametrize(("slip", "why"), [(make_a_mistake, "mistake"), (ask_for_a_hint, "hint")])
def test_a_lesson_says_why_it_adds_a_board_and_after_three_it_ends_with_no_tick(lesson, slip, why):
    records = Records()
    mode = LessonMode(lesson, records, Random(lesson))
    planned = mode.board_count
    finish_board(mode)
    for added in range(1, 4):
        mode.next_board()
        slip(mode.exercise)
        finish_board(mode)
        assert why in ending_card(mode).spoken and mode.board_count == planned + added
    mode.next_board()
    slip(mode.exercise)
    finish_board(mode)
    assert mode.needs_a_rest and mode.next_board() == [] and mode.board_count == planned + 3
    assert records.lessons_done == [] and "no tick" in ending_card(mode).spoken


@pytest.mark.parametrize("lesson", [2, 5, 6])
def test_a_hint_ends_a_run(lesson):
    mode = LessonMode(lesson, Records(), Random(1))
    for _ in range(3):
        finish_board(mode)
        mode.next_board()
    ask_for_a_hint(mode.exercise)
    assert mode.boards_to_come == mode.lesson.boards[1:]


# Guessing


def at_random(exercise, rng):
    match exercise:
        case TowerExercise():
            exercise.play(rng.choice(legal_moves(exercise.position)))
        case (SumQuestion() as question) | RingsExercise(open_question=SumQuestion() as question):
            question.choose(rng.choice(question.choices))
        case RingsExercise():
            now = exercise.mode.game.now
            exercise.play((Put(rng.choice(empty_areas(now.board)), rng.choice(unused(*now))),))


def by_earlier_lessons(lesson):
    """A player who is sure of all that came before this lesson, and guesses the rest."""

    def tower_move(position, rng):
        largest = len(position.rstrip("C"))
        moves = [move for move in legal_moves(position) if move.disk <= largest]
        (spare,) = set("AB") - {position[largest - 1]}
        going_home = [move for move in moves if (move.disk, move.target) == (largest, "C")]
        smaller = [move for move in moves if move.disk < largest]
        to_wait = [move for move in smaller if move.target == spare and lesson > 3]
        return rng.choice(going_home or to_wait or smaller)

    def rings_move(board, numbers, rng):
        step = sure_step(board, numbers, last_lesson=min(lesson - 1, 10))
        after = step[1] if step else None
        if not after and lesson == 11:  # such a player can list the ways that fit
            after = rng.choice(
                min((ways for idea, ways in short_sums(board, numbers) if idea), key=len)
            )
        if not after:
            return Put(rng.choice(empty_areas(board)), rng.choice(unused(board, numbers)))
        return next(Put(area, after[area]) for area in empty_areas(board) if after[area])

    def play(exercise, rng):
        match exercise:
            case TowerExercise():
                exercise.play(tower_move(exercise.position, rng))
            case RingsExercise(open_question=None):
                exercise.play((rings_move(*exercise.mode.game.now, rng),))
            case _:
                at_random(exercise, rng)

    return play


@pytest.fixture
def quick_deals(monkeypatch):
    """Each kind of board is dealt a few times, and then those boards come again."""
    for kind in (TowerBoards, RingsBoards):
        deal = cache(lambda boards, seed, deal=kind.deal: deal(boards, Random(seed), ()))
        monkeypatch.setattr(
            kind, "deal", lambda boards, rng, _, d=deal: d(boards, rng.randrange(8))
        )


def share_who_finish(lesson, play, players=50):
    """After a mistake the coach leads them to the end of that board."""
    finished = 0
    for seed in range(players):
        rng = Random(seed)
        mode = LessonMode(lesson, Records(), rng)
        finish_board(mode)
        while mode.next_board():
            while not mode.exercise.is_done and not mode.exercise.had_mistake:
                play(mode.exercise, rng)
            finish_board(mode)
        finished += mode.is_done
    return finished / players


@pytest.mark.parametrize("lesson", range(2, 13))
def test_a_random_player_rarely_finishes_a_lesson(quick_deals, lesson):
    assert share_who_finish(lesson, at_random) <= 0.06


@pytest.mark.parametrize("lesson", [3, 4, 8, 9, 10, 11, 12])
def test_one_who_knows_only_the_earlier_lessons_rarely_finishes_either(quick_deals, lesson):
    assert share_who_finish(lesson, by_earlier_lessons(lesson)) <= 0.1

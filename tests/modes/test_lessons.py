"""What each lesson's boards need is judged here by search, and not by the game's own reasoning."""

from itertools import pairwise, permutations
from random import Random

import pytest

from game.hanoi import Move, apply, solve
from game.hanoi.rules import objection, top_move
from game.modes.learn import LESSON_COUNT
from game.modes.learn.exercises import AddingExercise, RingsExercise, TowerExercise
from game.modes.learn.lessons import LESSONS
from game.modes.learn.mode import LessonMode
from game.modes.learn.tower_boards import Errand
from game.modes.records import Records
from game.rings.coach.arguments import Argument, argument_in
from game.rings.rules import Put, empty_areas, unused
from game.words.lessons import TEACHINGS
from tests.oracles import completions, distances, sums


def dealt(lesson, seeds=8):
    for seed in range(seeds):
        rng = Random(seed)
        yield from (kind.deal(rng, ()) for kind in LESSONS[lesson].boards)


def test_each_lesson_is_one_short_idea_and_a_few_boards():
    assert list(LESSONS) == list(TEACHINGS) == list(range(1, LESSON_COUNT + 1))
    assert all(len(teaching.idea.split()) <= 25 for teaching in TEACHINGS.values())
    assert all(3 <= len(lesson.boards) <= 6 for lesson in LESSONS.values())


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


def equations_in(board):
    """Each as the areas on its left, those on its right, and what the left makes beyond them."""
    rings = [
        set(range(max(0, own - 1), min(len(board), own + 2))) for own in range(0, len(board), 2)
    ]
    full = [
        total for total, ring in zip(sums(board), rings, strict=True) if all(board[a] for a in ring)
    ]
    by_ring = [(ring, set(), full[0]) for ring in rings] if full else []
    return by_ring, [(one - other, other - one, 0) for one, other in pairwise(rings)]


def fillings(board, numbers, left, right, total):
    gaps = [area for area in sorted(left | right) if not board[area]]
    for chosen in permutations(unused(board, numbers), len(gaps)):
        filling = dict(zip(gaps, chosen, strict=True))
        held = [filling.get(area, number) for area, number in enumerate(board)]
        if sum(held[area] for area in left) - sum(held[area] for area in right) == total:
            yield filling


def next_number(board, numbers):
    """The earliest lesson whose idea settles a number, and that area."""
    by_ring, by_neighbours = equations_in(board)
    for lesson, equations, most_gaps in (
        (8, by_ring, 1),
        (9, by_neighbours, 1),
        (10, by_ring + by_neighbours, 3),
    ):
        for left, right, total in equations:
            gaps = [area for area in left | right if not board[area]]
            for gap in gaps if len(gaps) <= most_gaps else ():
                if len({way[gap] for way in fillings(board, numbers, left, right, total)}) == 1:
                    return lesson, gap
    for number in unused(board, numbers) if by_ring else ():
        places = [
            area
            for area in empty_areas(board)
            if all(
                any(way[area] == number for way in fillings(board, numbers, *ring))
                for ring in by_ring
                if area in ring[0]
            )
        ]
        if len(places) == 1:
            return 11, places[0]
    return 12, None


@pytest.mark.parametrize("lesson", range(8, 13))
def test_a_rings_lesson_needs_its_idea_and_nothing_later(lesson):
    for board, numbers in dealt(lesson, seeds=4):
        (solution,), board, needed = completions(board, numbers), list(board), []
        while 0 in board and 12 not in needed:
            idea, area = next_number(board, numbers)
            needed.append(idea)
            if area is not None:
                board[area] = solution[area]
        assert needed[0] == lesson == max(needed)


@pytest.mark.parametrize("lesson", range(8, 13))
def test_the_coach_uses_the_lessons_own_argument(lesson):
    mode = LessonMode(lesson, Records(), Random(1))
    mode.search_on()
    assert argument_in(mode.exercise.mode.coaching.advice) is list(Argument)[lesson - 8]


# Taking a lesson


def make_a_mistake(exercise):
    match exercise:
        case TowerExercise():
            right = next(solve(exercise.position))
            exercise.play(next(move for move in legal_moves(exercise.position) if move != right))
        case RingsExercise():
            game = exercise.mode.game
            (solution,), area = completions(*game.puzzle), empty_areas(game.position)[0]
            exercise.play((Put(area, next(n for n in unused(*game.now) if n != solution[area])),))
        case AddingExercise():
            exercise.choose(min(exercise.choices))


def finish_board(mode):
    exercise = mode.exercise
    while not exercise.is_done:
        match exercise:
            case TowerExercise():
                exercise.play(next(solve(exercise.position)))
            case RingsExercise():
                game = exercise.mode.game
                (solution,) = completions(*game.puzzle)
                area = next(a for a, number in enumerate(solution) if game.position[a] != number)
                wrong = [a for a, n in enumerate(game.position) if n not in (0, solution[a])]
                exercise.play((Put(wrong[0], 0),) if wrong else (Put(area, solution[area]),))
            case AddingExercise():
                exercise.choose(exercise.total)
    mode.search_on()
    mode.note_progress()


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
        case RingsExercise(mode=rings):
            assert rings.coaching.was_answered_wrongly
    assert mode.board_count == planned + (lesson > 1)
    while not mode.is_done:
        assert records.lessons_done == []
        mode.next_board()
        finish_board(mode)
    assert records.lessons_done == [lesson] and mode.board_number == mode.board_count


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


def test_the_last_board_must_be_done_with_no_hint():
    mode = LessonMode(2, Records(), Random(1))
    while mode.boards_to_come:
        finish_board(mode)
        mode.next_board()
    mode.exercise.mode.press_hint()
    finish_board(mode)
    assert not mode.is_done

"""Every lesson, as the kinds of board that it deals. Its name and its idea are in `words`."""

from msgspec import Struct

from game.modes.learn import tower_boards as towers
from game.modes.learn.rings_boards import HiddenSums, RingsBoards, RingsToAdd
from game.modes.learn.tower_boards import Errand, TowerBoards
from game.modes.planning import TowerArgument
from game.rings.method import Idea

Boards = TowerBoards | RingsBoards | RingsToAdd | HiddenSums


class Lesson(Struct, frozen=True):
    """Its first board is guided. Each of the others counts only with no hint and no mistake."""

    boards: tuple[Boards, ...]
    argument: TowerArgument = TowerArgument.THE_PLAN  # for towers
    minds_wasted_moves: bool = True
    needs_a_run: bool = False  # they count only in a row, for one alone is too easy to guess
    offers_pencil: bool = False


def _towers(errand: Errand, *kinds: tuple[tuple[int, ...], towers.Suits]) -> tuple[Boards, ...]:
    return tuple(TowerBoards(sizes, suits, errand) for sizes, suits in kinds)


def _first_moves(suits: towers.Suits, *sizes: tuple[int, ...]) -> tuple[Boards, ...]:
    return tuple(TowerBoards(each, suits, Errand.FIRST_MOVE) for each in sizes)


def _rings(idea: Idea, *kinds: tuple[int, int, int]) -> Lesson:
    """Each kind is so many rings and gaps, and how often the idea is needed."""
    boards = tuple(RingsBoards(rings, gaps, idea, times) for rings, gaps, times in kinds)
    return Lesson(boards, offers_pencil=idea is Idea.TRY_IT)


LESSONS = {
    1: Lesson(
        _towers(
            Errand.FINISH,
            ((2,), towers.is_one_stack),
            ((2,), towers.goes_straight_home),
            ((3,), towers.goes_straight_home),
        ),
        TowerArgument.LARGEST_FIRST,
        minds_wasted_moves=False,
    ),
    2: Lesson(
        _towers(
            Errand.LARGEST_HOME,
            ((3,), towers.largest_is_free),
            ((3, 4), towers.largest_is_free),
            ((4, 5), towers.largest_is_free),
            ((4, 5), towers.some_are_home),
            ((5, 6), towers.some_are_home),
            ((5, 6), towers.some_are_home),
        ),
        TowerArgument.LARGEST_FIRST,
        needs_a_run=True,
    ),
    3: Lesson(
        _towers(
            Errand.LARGEST_HOME,
            ((2,), towers.one_must_wait),
            ((3,), towers.one_must_wait),
            ((4,), towers.one_must_wait),
            ((3,), towers.two_must_wait),
            ((4,), towers.two_must_wait),
            ((4, 5), towers.two_must_wait),
        )
    ),
    4: Lesson(
        _towers(Errand.FINISH, ((3,), towers.needs_a_plan), ((3,), towers.needs_a_plan))
        + _towers(Errand.LARGEST_HOME, ((4,), towers.needs_a_plan), ((5,), towers.needs_a_plan))
    ),
    5: Lesson(
        _first_moves(towers.is_one_stack, (3,), *[(2, 3, 4, 5)] * 4, *[(4, 5, 6, 7)] * 3),
        TowerArgument.ODD_OR_EVEN,
        needs_a_run=True,
    ),
    6: Lesson(
        _first_moves(towers.is_scrambled, (3,), (3,), (4,), (4,), (5,), (5,)), needs_a_run=True
    ),
    7: Lesson(
        (
            RingsToAdd(3, is_end_ring=True),
            RingsToAdd(3, is_end_ring=False),
            RingsToAdd(4, is_end_ring=True),
            RingsToAdd(5, is_end_ring=False),
        )
    ),
    8: _rings(Idea.ONE_GAP, (3, 2, 1), (3, 2, 1), (4, 3, 1), (5, 4, 1)),
    9: _rings(Idea.NEIGHBOURS, (3, 2, 1), (4, 3, 1), (5, 4, 2), (5, 4, 2), (5, 4, 2)),
    10: _rings(Idea.WHAT_FITS, (3, 3, 1), (3, 3, 1), (4, 4, 1), (4, 5, 2), (5, 6, 2)),
    11: _rings(Idea.TRY_IT, (3, 3, 1), (3, 3, 1), (4, 4, 1), (4, 5, 2), (4, 6, 2), (5, 7, 2)),
    12: Lesson(tuple(map(HiddenSums, (3, 3, 4, 5)))),
}

"""Every lesson, as the kinds of board that it deals. Its name and its idea are in `words`."""

from typing import NamedTuple

from game.modes.learn import tower_boards as towers
from game.modes.learn.rings_boards import RingsBoards, RingsToAdd
from game.modes.learn.tower_boards import Errand, TowerBoards
from game.modes.planning import TowerArgument
from game.rings.coach.arguments import Argument

Boards = TowerBoards | RingsBoards | RingsToAdd


class Lesson(NamedTuple):
    """Its first board is guided, and its last must be done with no hint."""

    boards: tuple[Boards, ...]
    argument: TowerArgument = TowerArgument.THE_PLAN  # for towers
    minds_wasted_moves: bool = True
    needs_a_run: bool = False  # after a mistake, all of its boards are still to do


def _towers(errand: Errand, *kinds: tuple[tuple[int, ...], towers.Suits]) -> tuple[Boards, ...]:
    return tuple(TowerBoards(sizes, suits, errand) for sizes, suits in kinds)


def _rings(argument: Argument, *rings_and_gaps: tuple[int, int]) -> Lesson:
    return Lesson(tuple(RingsBoards(rings, gaps, argument) for rings, gaps in rings_and_gaps))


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
            ((4, 5), towers.some_are_home),
            ((5, 6), towers.some_are_home),
        ),
        TowerArgument.LARGEST_FIRST,
    ),
    3: Lesson(
        _towers(
            Errand.LARGEST_HOME,
            ((2,), towers.one_must_wait),
            ((3,), towers.one_must_wait),
            ((4,), towers.one_must_wait),
            ((3,), towers.two_must_wait),
            ((4,), towers.two_must_wait),
        )
    ),
    4: Lesson(
        _towers(Errand.FINISH, ((3,), towers.needs_a_plan), ((3,), towers.needs_a_plan))
        + _towers(Errand.LARGEST_HOME, ((4,), towers.needs_a_plan), ((5,), towers.needs_a_plan))
    ),
    5: Lesson(
        _towers(
            Errand.FIRST_MOVE,
            *((sizes, towers.is_one_stack) for sizes in ((3,), (2, 4), (4, 5), (5, 6), (6, 7))),
        ),
        TowerArgument.ODD_OR_EVEN,
    ),
    6: Lesson(
        _towers(Errand.FIRST_MOVE, *(((disks,), towers.is_scrambled) for disks in (3, 4, 4, 5, 5))),
        needs_a_run=True,
    ),
    7: Lesson(
        (
            RingsToAdd(3, is_end_ring=True),
            RingsToAdd(3, is_end_ring=False),
            RingsToAdd(4, is_end_ring=True),
            RingsToAdd(5, is_end_ring=False),
        )
    ),
    8: _rings(Argument.ONE_GAP, (3, 2), (3, 2), (4, 3), (5, 4)),
    9: _rings(Argument.NEIGHBOURS, (3, 2), (3, 2), (4, 3), (4, 3)),
    10: _rings(Argument.WHAT_FITS, (3, 3), (3, 3), (4, 4)),
    11: _rings(Argument.ONLY_PLACE, (4, 5), (4, 5), (5, 6)),
    12: _rings(Argument.TOTALS, (4, 4), (4, 4), (4, 4)),
}

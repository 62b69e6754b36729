from itertools import product

import pytest

from game.hanoi.plan import first_move, plan_for
from game.hanoi.rules import apply, top_move
from game.modes.practice import Practice, lesson_for
from tests.oracles import distances


def unsolved(disks):
    return [position for position, far in distances(disks).items() if far > 0]


@pytest.mark.parametrize("disks", range(1, 7))
def test_the_plan_ends_in_a_move_that_breadth_first_search_agrees_with(disks):
    far = distances(disks)
    for position in unsolved(disks):
        assert far[apply(position, first_move(plan_for(position)))] == far[position] - 1


def test_a_plan_works_down_from_the_largest_disk_that_is_not_home():
    plan = plan_for("ACCBAC")
    assert [(need.disk, need.peg, need.is_met) for need in plan] == [
        (5, "C", False),
        (4, "B", True),
        (3, "B", False),
        (2, "A", False),
        (1, "B", False),
    ]


@pytest.mark.parametrize(("disks", "start"), list(product(range(2, 8), "AB")))
def test_an_odd_stack_sends_its_first_disk_to_the_goal(disks, start):
    assert (first_move(plan_for(start * disks)).target == "C") == (disks % 2 == 1)


@pytest.mark.parametrize(
    ("position", "pegs", "was_first", "lesson"),
    [
        ("BBA", "BC", False, 2),
        ("CBA", "CA", False, 3),
        ("CCA", "CB", False, 4),
        ("AAAA", "AC", True, 5),
        ("ACCBA", "AC", True, 6),
    ],
)
def test_a_slip_leads_to_the_lesson_that_fits_it(position, pegs, was_first, lesson):
    slip = Practice(position, top_move(position, *pegs), was_first)
    assert lesson_for([Practice("AAA"), slip]) == lesson
    assert lesson_for([Practice("AAA")]) is None

from itertools import product
from random import Random

import pytest

from game.base.errors import InputError
from game.hanoi.house import Rules, as_goal
from game.hanoi.plan import first_move, plan_for
from game.hanoi.rules import Move, Roads, apply, objection
from game.hanoi.solver import distance, is_wasted, solve
from tests.oracles import distances, distances_from, neighbours, true_distance


def assert_is_solved_by_a_shortest_way(start, goal, roads):
    rules, position = Rules(as_goal(goal), roads), start
    moves = list(solve(start, rules))
    for move in moves:
        position = dict(neighbours(position, roads))[move]
    assert position == goal
    assert len(moves) == distance(start, rules) == distances_from(start, roads)[goal]
    assert not moves or first_move(plan_for(start, rules)) == moves[0]


@pytest.mark.parametrize(("disks", "roads"), list(product(range(1, 5), Roads)))
def test_the_solver_equals_breadth_first_search_for_every_start_and_goal(disks, roads):
    for start, goal in product(distances(disks), repeat=2):
        assert_is_solved_by_a_shortest_way(start, goal, roads)


@pytest.mark.parametrize("roads", Roads)
def test_it_does_for_some_of_six_disks_too(roads):
    rng, positions = Random(1), list(distances(6))
    for start, goal in product(rng.sample(positions, 6), rng.sample(positions, 12)):
        assert_is_solved_by_a_shortest_way(start, goal, roads)


@pytest.mark.parametrize(
    ("rules", "fewest"),
    [
        (Rules("C", Roads.STEPS), [2, 8, 26, 80, 242]),
        (Rules("B", Roads.STEPS), [1, 4, 13, 40, 121]),
        (Rules("C", Roads.WHEEL), [2, 7, 21, 59, 163]),
        (Rules("B", Roads.WHEEL), [1, 5, 15, 43, 119]),
    ],
)
def test_known_lengths(rules, fewest):
    assert [distance("A" * disks, rules) for disks in range(1, 6)] == fewest


def test_the_largest_disk_goes_round_where_that_is_quicker():
    moves = " ".join("".join(map(str, move)) for move in solve("BBA", Rules("AAB")))
    assert moves == "3AC 1BC 2BA 1CA 3CB"


@pytest.mark.parametrize("roads", Roads)
def test_only_the_roads_are_open_and_wasted_is_by_the_true_distance(roads):
    for position, goal in product(distances(3), ("C", "A", "ABC")):
        rules, allowed = Rules(goal, roads), dict(neighbours(position, roads))
        for move, after in neighbours(position):
            assert (objection(position, Move(*move), roads) is None) == (move in allowed)
            is_nearer = true_distance(after, rules) < true_distance(position, rules)
            assert is_wasted(position, after, rules) != is_nearer


def test_a_move_against_a_rule_is_refused_with_the_reason():
    with pytest.raises(InputError, match="cannot jump from C to A"):
        apply("C", Move(1, "C", "A"), Roads.STEPS)
    with pytest.raises(InputError, match="From B, a disk goes only to C"):
        apply("B", Move(1, "B", "A"), Roads.WHEEL)

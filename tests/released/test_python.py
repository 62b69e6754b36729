"""Each offered name gives the right answer, or a ValueError that names the cause."""

import pytest

from game import hanoi, rings
from game.hanoi import Move

SOLUTION = (8, 3, 7, 1, 6, 4, 5, 2, 9)


@pytest.mark.parametrize("tower", ["caa", " c, a, a "])
def test_a_tower_is_read_as_people_type_it(tower):
    assert hanoi.distance(tower) == 6 == len(list(hanoi.solve(tower)))
    assert hanoi.position_at(tower, 1) == hanoi.apply(tower, Move(2, "A", "B")) == "CBA"


@pytest.mark.parametrize("three", ["3", 3])
def test_a_number_is_a_full_stack(three):
    assert list(hanoi.solve(three)) == list(hanoi.solve("AAA"))
    assert (hanoi.distance(three), hanoi.parse_tower(three)) == (7, "AAA")


@pytest.mark.parametrize("board", ["837......", "8 3 7 . . . . . .", (8, 3, 7, *[0] * 6)])
def test_a_board_is_read_as_people_type_it(board):
    assert rings.solve(board) == [SOLUTION]
    assert rings.ring_sums(board) == [11, 10, 0, 0, 0]
    assert not rings.is_solved(board) and rings.is_solved("837164529")


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (hanoi.distance, ["ABD"], "no peg 'D'"),
        (hanoi.distance, [None], "whole number"),
        (hanoi.distance, [2.5], "whole number"),
        (hanoi.solve, ["AXA"], "no peg 'X'"),
        (hanoi.apply, ["AAA", Move(1, "A", "D")], "one of the pegs"),
        (hanoi.solve, [5000], "from 1 to 900"),
        (hanoi.apply, ["AAA", Move(2, "A", "B")], "not on top"),
        (hanoi.apply, ["AAA", "AC"], "a disk, a source and a target"),
        (hanoi.position_at, ["AAA", 1.5], "whole number"),
        (hanoi.position_at, ["AAA", float("nan")], "whole number"),
        (hanoi.position_at, ["AAA", 8], "from 0 to 7"),
        (hanoi.parse_tower, ["A,,C"], "empty cell"),
        (rings.solve, [(8, 3, 7)], "from 3 to 12, not 2"),
        (rings.solve, [(0,) * 8], "this one has 8"),
        (rings.solve, [(0,) * 99], "from 3 to 12"),
        (rings.solve, ["83x......"], "'x' is not a number"),
        (rings.is_solved, [()], "this one has 0"),
        (rings.ring_sums, [(1, 2, 3, 4, -5)], "0 or more"),
        (rings.parse_puzzle, [None], "whole number"),
    ],
)
def test_anything_else_is_refused_at_once(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)


@pytest.mark.parametrize("disks", [201, 1000, 3000])
def test_a_position_may_be_of_any_height(disks):
    stack = "A" * disks
    assert hanoi.distance(stack) == 2**disks - 1
    assert hanoi.position_at(stack, 2 ** (disks - 1)) == "B" * (disks - 1) + "C"
    assert hanoi.apply(stack, Move(1, "A", "B")) == "B" + stack[1:]
    nearly = "ACCBA" + "C" * disks
    assert list(hanoi.solve(nearly)) == list(hanoi.solve("ACCBA"))


def test_a_chain_of_any_length_can_be_added_up():
    assert (rings.ring_sums((1, 2, 3)), rings.ring_sums([7])) == ([3, 5], [7])
    assert rings.is_solved((1,)) and not rings.is_solved((1, 2, 3))
    assert rings.ring_sums((10, 20, 30, 40, 50)) == [30, 90, 90]


def test_a_1_and_a_5_are_two_numbers_where_there_can_be_no_15():
    assert rings.parse_puzzle("15.........") == (1, 5, *[0] * 9)
    with pytest.raises(ValueError, match="needs a comma"):
        rings.solve("15.........", [*range(1, 11), 15])

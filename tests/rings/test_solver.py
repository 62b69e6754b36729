from math import cos, dist, sin, tau

import pytest

from game.rings import geometry, is_solved, parse_puzzle, ring_sums, solve
from game.rings.notation import format_board
from game.rings.rules import empty_board
from tests.oracles import backtracking, brute_force


@pytest.mark.parametrize("rings", [3, 4, 5])
def test_the_solver_equals_brute_force(rings):
    assert sorted(solve(empty_board(rings))) == brute_force(rings) == backtracking(rings)


@pytest.mark.parametrize("rings", [6, 7])
def test_the_solver_equals_backtracking_on_longer_chains(rings):
    assert sorted(solve(empty_board(rings))) == backtracking(rings)


def test_the_eight_solutions():
    assert {format_board(board): ring_sums(board)[0] for board in solve(empty_board(5))} == {
        "837164529": 11,
        "925461738": 11,
        "765238149": 13,
        "941832567": 13,
        "765283194": 13,
        "491382567": 13,
        "592347168": 14,
        "861743295": 14,
    }


def test_equal_sums_are_not_enough_while_an_area_is_empty():
    assert not is_solved(empty_board(5))
    assert not is_solved(parse_puzzle("123456789"))
    assert is_solved(parse_puzzle("837164529"))


@pytest.mark.parametrize(
    "text", ["837......", "8 3 7 . . . . . .", "8,3,7,_,?,0,.,.,.", " 837 000 ??? ", "837……"]
)
def test_a_board_is_read_as_people_type_it(text):
    assert parse_puzzle(text) == (8, 3, 7, 0, 0, 0, 0, 0, 0)


@pytest.mark.parametrize("rings", range(3, 8))
def test_a_board_is_read_back_as_it_is_written(rings):
    for board in (empty_board(rings), *solve(empty_board(rings))):
        assert parse_puzzle(format_board(board)) == board


@pytest.mark.parametrize("rings", range(3, 8))
def test_a_token_lies_wholly_inside_its_area(rings):
    reach = geometry.TOKEN + geometry.STROKE / 2
    for area in range(2 * rings - 1):
        x, y = geometry.area_centre(rings, area)
        rim = [(x + reach * cos(n * tau / 24), y + reach * sin(n * tau / 24)) for n in range(24)]
        assert {geometry.area_at(rings, point) for point in rim} == {area}


@pytest.mark.parametrize("rings", range(3, 8))
def test_along_every_ring_the_crossings_go_over_and_under_in_turn(rings):
    angles = [n * tau / 720 for n in range(721)]
    for ring in range(rings):
        x, y = geometry.ring_centre(rings, ring)
        areas = [geometry.area_at(rings, (x + 0.999 * cos(a), y + 0.999 * sin(a))) for a in angles]
        crossings = [angles[n] for n in range(720) if areas[n] != areas[n + 1]]
        arcs = geometry.arcs(rings, ring)
        over = [any((at - start) % tau < end - start for start, end in arcs) for at in crossings]
        assert len(over) == (2 if ring in (0, rings - 1) else 4)
        assert all(over[n] != over[n - 1] for n in range(len(over)))


def test_where_one_ring_goes_under_its_neighbour_goes_over():
    def underpasses(ring):
        x, y = geometry.ring_centre(5, ring)
        angles = (start - geometry.GAP for start, _ in geometry.arcs(5, ring))
        return [(x + cos(angle), y + sin(angle)) for angle in angles]

    for ring in range(4):
        assert all(dist(a, b) > 0.1 for a in underpasses(ring) for b in underpasses(ring + 1))


@pytest.mark.parametrize(
    ("text", "board"),
    [
        (",3,7,1,6,4,5,2,", ".3716452."),
        (";3;7;;;;5;2;", ".37...52."),
        ("8\t3\t7\t\t\t\t\t\t", "837......"),
        (",,,,", "....."),
        ("8,3,7,1,6,4,5,2,9,", "837164529"),
        ("8, 3, 7, ., ., ., ., ., .,", "837......"),
        ("837,164,529", "837164529"),
    ],
)
def test_an_empty_cell_of_a_spreadsheet_row_is_an_empty_area(text, board):
    assert format_board(parse_puzzle(text)) == board

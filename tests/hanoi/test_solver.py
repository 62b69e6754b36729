from random import Random

import pytest

from game.hanoi import distance, solve
from game.modes.scrambles import scramble
from tests.oracles import distances, shortest_way


@pytest.mark.parametrize("disks", range(1, 8))
def test_the_solver_equals_breadth_first_search_from_every_position(disks):
    assert len(distances(disks)) == 3**disks
    for position, far in distances(disks).items():
        assert list(solve(position)) == list(shortest_way(position))
        assert distance(position) == far


def test_three_disks():
    moves = " ".join("".join(map(str, move)) for move in solve("AAA"))
    assert moves == "1AC 2AB 1CB 3AC 1BA 2BC 1AC"


def test_known_distances():
    assert [distance(position) for position in ("CAA", "BBC", "CCA", "CCC")] == [6, 3, 7, 0]
    assert distance("A" * 64) == 18_446_744_073_709_551_615


@pytest.mark.parametrize("disks", range(1, 8))
def test_a_scramble_is_neither_the_classic_start_nor_nearly_solved(disks):
    for seed in range(20):
        position = scramble(disks, Random(seed))
        assert position != "A" * disks
        assert distances(disks)[position] >= 2 ** (disks - 1)

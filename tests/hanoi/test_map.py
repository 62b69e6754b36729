from math import dist, isclose, sqrt

import pytest

from game.hanoi.map import MAPPED_DISKS, dots, open_roads
from game.hanoi.rules import Roads


def in_roads(position):
    """In a triangle whose roads have the length 1."""
    across, down = dots(len(position))[position]
    side = 2 ** len(position) - 1
    return across * side, down * side * sqrt(3) / 2


@pytest.mark.parametrize("disks", MAPPED_DISKS)
def test_every_position_has_its_own_dot_and_every_move_is_as_long(disks):
    roads = open_roads(disks, Roads.ALL)
    assert len(set(dots(disks).values())) == 3**disks and len(roads) == 3 * (3**disks - 1)
    assert all(isclose(dist(in_roads(start), in_roads(end)), 1) for start, end in roads)
    assert [dots(disks)[peg * disks] for peg in "ABC"] == [(0, 1), (0.5, 0), (1, 1)]


@pytest.mark.parametrize("disks", MAPPED_DISKS)
def test_a_house_rule_leaves_only_its_own_roads(disks):
    assert len(open_roads(disks, Roads.STEPS)) == 2 * (3**disks - 1)
    wheel = set(open_roads(disks, Roads.WHEEL))
    assert wheel | {(end, start) for start, end in wheel} == set(open_roads(disks, Roads.ALL))
    assert not any((end, start) in wheel for start, end in wheel)

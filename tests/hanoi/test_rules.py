from itertools import permutations

import pytest

from game.base.errors import InputError
from game.hanoi import Move, apply, parse_tower
from tests.oracles import distances, neighbours


def test_the_legal_moves_are_allowed_and_no_others():
    for position in distances(4):
        legal = dict(neighbours(position))
        for disk in range(6):
            for source, target in [*permutations("ABCD", 2), "AA"]:
                move = Move(disk, source, target)
                if move in legal:
                    assert apply(position, move) == legal[move]
                else:
                    with pytest.raises(InputError):
                        apply(position, move)


@pytest.mark.parametrize("text", ["CAA", "caa", " c a a ", "C,A,A", "c, a; A"])
def test_a_position_is_read_as_people_type_it(text):
    assert parse_tower(text) == "CAA"


def test_a_number_is_a_full_stack():
    assert parse_tower(" 64 ") == "A" * 64

from functools import cache
from random import Random

import pytest

from game import rings
from game.base.work import finish
from game.rings.codes import decode, parse_code, parse_puzzle_or_code
from game.rings.dealer import deal
from game.rings.orders import Order
from game.rings.rules import RING_COUNTS, Grade


@cache
def dealt(size):
    return finish(deal(Order(size, Grade.EASY), Random(size)))


@pytest.mark.parametrize("size", RING_COUNTS)
def test_a_code_holds_its_puzzle_however_it_is_typed(size):
    code = dealt(size).code
    assert len(code.replace("-", "")) <= 10 and not set(code) & set("ILOSZ01")
    for typed in (code, code.lower(), code.replace("-", ""), f" {' '.join(code)} "):
        assert parse_code(typed) == dealt(size)


@pytest.mark.parametrize("size", RING_COUNTS)
def test_one_wrong_character_is_refused_and_never_read_as_a_board(size):
    code = dealt(size).code.replace("-", "")
    for place, right in enumerate(code):
        for wrong in set("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.") - {right}:
            with pytest.raises(ValueError):
                parse_puzzle_or_code(code[:place] + wrong + code[place + 1 :])


def test_a_character_too_few_is_refused():
    with pytest.raises(ValueError, match="8 or 10"):
        decode(dealt(5).code[:-1])


def test_scripts_read_a_code_with_its_own_function():
    code, (board, numbers) = dealt(5).code, dealt(5).puzzle
    assert rings.parse_code(code) == (board, numbers)
    assert rings.solve(board, numbers) == rings.solve(code) == [dealt(5).solution]
    with pytest.raises(ValueError, match="parse_code"):
        rings.parse_puzzle(code)


def test_scripts_may_give_their_own_numbers():
    numbers, solution = (1, 2, 3, 4, 5, 7, 8, 9, 12), (4, 12, 1, 3, 8, 5, 2, 9, 7)
    assert rings.solve(5, numbers) == rings.solve("5", numbers[::-1]) == [solution, solution[::-1]]
    assert rings.is_solved(solution, numbers) and not rings.is_solved(solution)


@pytest.mark.parametrize(
    ("numbers", "cause"),
    [
        ((1, 2, 3, 4), "has 4"),
        ((1, 2, 3, 4, 5), "need 9"),
        ((1, 2, 3, 3, 5), "repeated"),
        ((1, 2, 3, 4, 16), "15"),
    ],
)
def test_a_bad_set_is_refused(numbers, cause):
    with pytest.raises(ValueError, match=cause):
        rings.solve("837......", numbers)

from fractions import Fraction
from itertools import accumulate, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.errors import InputError
from game.hanoi import Move, apply, distance, position_at, solve
from game.hanoi.calls import moment_at, step_of_move
from game.hanoi.legend import after_years, monks_today
from game.hanoi.listing import listing
from tests.oracles import distances

TALLEST, LAST = "A" * 64, 2**64 - 1


def test_seeking_works_from_every_start():
    for start in distances(5):
        for number, position in enumerate(accumulate(solve(start), apply, initial=start)):
            assert position_at(start, number) == position


@given(st.integers(1, LAST))
def test_at_64_disks_each_move_is_legal_and_one_nearer(number):
    moment, position = moment_at(64, step_of_move(64, number)), position_at(TALLEST, number)
    innermost = moment.stack[-1]
    move = Move(innermost.n, innermost.source, innermost.target)
    assert apply(position_at(TALLEST, number - 1), move) == position
    assert distance(position) == LAST - number and moment.moves == number
    assert move.disk == (number & -number).bit_length()
    assert [call.n for call in moment.stack] == list(range(64, move.disk - 1, -1))


def test_disk_64_moves_half_way():
    assert position_at(TALLEST, 2**63) == "B" * 63 + "C"
    assert position_at(TALLEST, LAST) == "C" * 64


@pytest.mark.parametrize("number", [-1, 8])
def test_there_is_no_move_outside_the_solution(number):
    with pytest.raises(InputError, match="from 0 to 7"):
        position_at("AAA", number)


def assert_listed(start, first, last, moves):
    parts = list(listing(start, first, last))
    assert b"".join(part.text for part in parts).decode() == "".join(f"{m}\n" for m in moves)
    assert sum(part.moves for part in parts) == last - first + 1


@pytest.mark.parametrize("start", ["A", "CCC", "CAB", "A" * 16, "BCABCABACBBACABA"])
def test_the_fast_listing_is_the_generator_in_print(start):
    assert_listed(start, 1, distance(start), solve(start))


@given(st.text("ABC", min_size=1, max_size=64), st.data())
def test_a_listing_starts_and_stops_anywhere(start, data):
    skipped = data.draw(st.integers(0, distance(start)))
    length = data.draw(st.integers(0, min(40, distance(start) - skipped)))
    rest = solve(position_at(start, skipped))
    assert_listed(start, skipped + 1, skipped + length, islice(rest, length))


def test_the_figures_of_the_legend():
    monks = after_years(64, Fraction(1500), Fraction(1))
    assert monks == monks_today(0)
    assert (monks.made, monks.disks_touched, monks.universe_ages_left) == (47_336_400_000, 36, 42)
    assert len(position_at(TALLEST, monks.made).rstrip("A")) == 36

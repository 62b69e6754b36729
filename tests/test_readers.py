"""Any input gives a value or a clear error."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.errors import InputError
from game.base.numerals import parse_number, parse_whole
from game.base.ticks import clock, stopwatch
from game.hanoi import parse_tower
from game.rings import parse_puzzle

typed = st.text() | st.text("0123456789") | st.text("ABCabc0123456789 ,._?;^e*+-²٣ß\n", max_size=30)
many = settings(max_examples=200)


def value_or_none(read, text):
    try:
        return read(text)
    except InputError as error:
        assert str(error).isprintable() and str(error).isascii()
        return None


@many
@given(typed)
def test_towers(text):
    if position := value_or_none(parse_tower, text):
        assert set(position) <= set("ABC") and len(position) <= 900


@many
@given(
    typed | st.lists(st.sampled_from([*"....0?", *map(str, range(15))]), max_size=14).map(" ".join)
)
def test_boards(text):
    if board := value_or_none(parse_puzzle, text):
        placed = [number for number in board if number]
        assert len(board) in (5, 7, 9, 11, 13)
        assert len(set(placed)) == len(placed) and all(n <= len(board) for n in placed)


separators = st.sampled_from(["", " ", ",", ", ", ";"])


@given(st.text("ABCabc", min_size=1, max_size=12), separators)
def test_every_tower_is_read(pegs, separator):
    assert parse_tower(f" {separator.join(pegs)} ") == pegs.upper()


@given(
    st.permutations(range(1, 10)), st.sets(st.integers(0, 8)), st.sampled_from("._?0"), separators
)
def test_every_board_is_read(numbers, gaps, sign, separator):
    board = tuple(0 if area in gaps else number for area, number in enumerate(numbers))
    assert parse_puzzle(separator.join(str(number or sign) for number in board)) == board


@many
@given(typed)
def test_numbers(text):
    assert abs(value_or_none(parse_number, text) or 0) < 10**30


@given(st.integers(0, 2**64))
def test_whole_numbers_stay_exact_however_they_are_written(number):
    for text in (f"{number}", f" {number:,} ", f"{number:_}", f"{number}0E-1"):
        assert parse_whole(text, "it") == number


def test_other_ways_to_write_a_number():
    texts = ["1e6", "2^63", "2**64 - 1", "0.1"]
    assert list(map(parse_number, texts)) == [10**6, 2**63, 2**64 - 1, Fraction(1, 10)]


@pytest.mark.parametrize("text", ["1,5", "nan", "inf", "1e999999999", "9^9^9", "9" * 5000, ""])
def test_what_is_no_number_or_could_be_misread_is_refused(text):
    with pytest.raises(InputError):
        parse_number(text)


def test_times_are_never_rounded_up():
    assert [stopwatch(ticks) for ticks in (9, 128, 5999)] == ["0:00.0", "0:01.2", "0:59.9"]
    assert clock(726_799) == "2:01:07"

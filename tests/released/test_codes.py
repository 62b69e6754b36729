"""What a code stands for must never change: people have written them down."""

import json
from datetime import date
from pathlib import Path

import pytest

from game.modes.climb.codes import code_of_the_day
from game.modes.climb.high_temple import rules_on, starts_on
from game.modes.climb.temple import floor_start, gate_puzzle
from game.rings.codes import parse_code
from game.rings.notation import format_board, format_numbers

CODES = json.loads((Path(__file__).parent / "codes.json").read_text("utf-8"))


def written(puzzle):
    return f"{format_board(puzzle.board)} of {format_numbers(puzzle.numbers)}"


@pytest.mark.parametrize("code", CODES["climbs"])
def test_a_climb_keeps_its_floors_and_gates(code):
    floors = [floor_start(code, floor, []) for floor in range(1, 19)]
    assert CODES["climbs"][code] == {
        "floors": " ".join(floors),
        "second tries": " ".join(floor_start(code, n, floors[:n]) for n in range(1, 19)),
        "gates": [written(gate_puzzle(code, gate)) for gate in range(1, 6)],
    }


def high_floor(code, floor):
    goal, roads, no_slips = rules_on(code, floor)
    return f"{' '.join(starts_on(code, floor))} to {goal} by {roads}{', no slips' * no_slips}"


def high_climb(code):
    return {
        "floors": [high_floor(code, floor) for floor in range(1, 19)],
        "gates": [written(gate_puzzle(code, gate)) for gate in range(1, 6)],
    }


@pytest.mark.parametrize("code", CODES["high climbs"])
def test_a_high_climb_keeps_its_rules_its_three_tries_and_its_gates(code):
    assert CODES["high climbs"][code] == high_climb(code)


def test_a_day_keeps_its_climb():
    assert {day: code_of_the_day(date.fromisoformat(day)) for day in CODES["days"]} == CODES["days"]


@pytest.mark.parametrize("code", CODES["puzzles"])
def test_a_code_keeps_its_puzzle(code):
    dealt = parse_code(code)
    assert f"{dealt.grade} {written(dealt.puzzle)}" == CODES["puzzles"][code]

"""What was released keeps working. The files beside this one hold what release 1.0.0 printed."""

import json
from pathlib import Path

import pytest

from game import hanoi, rings
from game.cli import main
from game.rings.rules import LETTERS
from tests.oracles import completions

COMMANDS, HINTS = (
    json.loads((Path(__file__).parent / name).read_text("utf-8"))
    for name in ("commands.json", "hints.json")
)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_prints_what_it_printed(run, home, monkeypatch, command):
    monkeypatch.chdir(home)
    status, out, _ = run(*command.split())
    assert {"status": status, "lines": out.splitlines()} == COMMANDS[command]


def test_the_first_line_of_a_hint_keeps_its_form_and_is_true(capsys):
    """It may name another area than it did."""
    for typed, released in HINTS.items():
        assert main(arguments=["hint", typed]) == 0
        first_line = capsys.readouterr().out.splitlines()[0]
        kind, *details = first_line.split()
        if kind in ("forced", "choice"):
            ends = completions(rings.parse_puzzle(typed))
            held = {end[LETTERS.index(details[0])] for end in ends}
            assert kind == released.split()[0] and int(details[1]) in held, typed
            assert (len(held) == 1) == (kind == "forced"), typed
        else:
            assert first_line == released


@pytest.mark.parametrize(
    "command",
    ["", "hanoi CAA --auto", "race 4 --rival monk", "rings 8.7......", "watch 6 --at 9", "legend"],
)
def test_a_window_command_takes_its_flags(run, home, command):
    picture = home / "a.png"
    assert run(*command.split(), "--size", "800x500", "--screenshot", picture) == (0, "", "")
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_the_offered_names():
    assert {"Move", "apply", "distance", "parse_tower", "position_at", "solve"} <= {*hanoi.__all__}
    assert {"is_solved", "parse_puzzle", "ring_sums", "solve"} <= {*rings.__all__}


def test_the_towers_functions_keep_their_arguments():
    move = hanoi.Move(disk=1, source="A", target="C")
    assert move == (1, "A", "C") and str(move) == "disk 1: A -> C"
    assert hanoi.apply(position="AAA", move=move) == "CAA"
    assert hanoi.parse_tower(text="70") == "A" * 70
    assert next(hanoi.solve(position="AAA")) == (1, "A", "C")
    assert hanoi.position_at(start="AAAAA", number=10) == "BACBA"
    assert hanoi.distance(position="A" * 100) == 2**100 - 1
    assert hanoi.distance("") == 0 and list(hanoi.solve("")) == []


def test_the_rings_functions_keep_their_arguments():
    solution = (8, 3, 7, 1, 6, 4, 5, 2, 9)
    assert rings.parse_puzzle(text="837......") == (8, 3, 7, 0, 0, 0, 0, 0, 0)
    assert rings.solve(board=(8, 3, 7, *[0] * 6)) == [solution]
    assert rings.solve((8, 8, 0, 0, 0, 0, 0, 0, 0)) == []
    assert rings.is_solved(board=solution) is True
    assert rings.is_solved((1,) * 9) is False
    assert rings.ring_sums(board=(4, 12, 1, 3, 8, 5, 2, 9, 7)) == [16] * 5
    assert len(rings.ring_sums(tuple(range(1, 18)))) == 9

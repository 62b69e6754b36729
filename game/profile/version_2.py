"""From the second format to the third. Only what differs between them is described here."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

import msgspec
from msgspec import Struct

from game.base.errors import InputError
from game.rings.codes import Dealt
from game.rings.notation import format_board, parse_board, parse_puzzle
from game.rings.rules import Grade, ring_count, unmirrored
from game.rings.solver import solvable, solve

_Count = Literal["unaided", "nudged", "helped", "earlier"]
_COUNTS: tuple[_Count, ...] = "unaided", "nudged", "helped", "earlier"  # the third numbers them


class _RingsGame(Struct):
    start: str
    helped: bool
    grade: Grade | None
    counted: bool
    only_nudged: bool = False
    code: str = ""  # the first format had none


class _Rings(Struct):
    games: list[_RingsGame]


class _Climb(Struct, forbid_unknown_fields=True):
    standing: dict[str, Any]
    moves: Any
    ticks: Any


class _Climbs(Struct, forbid_unknown_fields=True):
    current: _Climb | None = None
    shelved: _Climb | None = None


def migrate(sections: dict[str, Any]) -> None:
    """A damaged section is left as it is, to be refused by the newest format."""
    counted = _migrate_rings(sections)
    _migrate_climbs(sections)
    records = sections.get("records")
    if not isinstance(records, dict):
        return
    for kind in ("races", "scrambled_races"):
        _change(records, kind, dict[str, dict[str, Any]], _flattened)
    _change(records, "solutions", dict[str, bool], _findings)
    _change(records, "shown", list[str], lambda shown: dict.fromkeys(shown, True))
    _change(records, "hinted", dict[str, int], _first_searches)
    with suppress(msgspec.ValidationError):
        nested = msgspec.convert(
            records.get("puzzles", {}), dict[str, dict[str, dict[_Count, int]]]
        )
        records["unnamed_puzzles"] = tallies = _flattened(nested)
        records["puzzles"] = _named_out_of(tallies, counted)


def _change(
    records: dict[str, Any], kind: str, old_type: Any, change: Callable[[Any], Any]
) -> None:
    if kind in records:
        with suppress(msgspec.ValidationError, InputError):
            records[kind] = change(msgspec.convert(records[kind], old_type))


def _flattened(nested: dict[str, dict[str, Any]]) -> dict[str, Any]:
    return {f"{size} {name}": entry for size in nested for name, entry in nested[size].items()}


def _findings(solutions: dict[str, bool]) -> dict[str, Any]:
    findings = {}
    for text, helped in solutions.items():
        solution = parse_board(text)
        is_mirrored = solution != unmirrored(solution)
        findings[format_board(unmirrored(solution))] = {
            "helped": helped,
            "is_mirrored": is_mirrored,
        }
    return findings


def _first_searches(hinted: dict[str, int]) -> dict[str, Any]:
    return {name: {"search": 0, "aid": aid} for name, aid in hinted.items()}


def _migrate_rings(sections: dict[str, Any]) -> list[tuple[str, _RingsGame]]:
    """Returns the dealt games that had been counted as solved, each with the name of its tally."""
    counted = []
    with suppress(msgspec.ValidationError, InputError):
        games = msgspec.convert(sections.get("rings"), _Rings).games
        for game, saved in zip(games, sections["rings"]["games"], strict=True):
            if game.grade and not game.code:
                puzzle = solvable(parse_puzzle(game.start))
                saved["code"] = game.code = Dealt(puzzle, game.grade, solve(puzzle)[0]).code
            if game.grade and game.counted:
                counted.append((f"{ring_count(parse_board(game.start))} {game.grade}", game))
            del saved["counted"]
    return counted


def _named_out_of(
    tallies: dict[str, dict[_Count, int]], counted: list[tuple[str, _RingsGame]]
) -> dict[str, int]:
    """A puzzle that is still among the games gets its name, so that it cannot count again."""
    named: dict[str, int] = {}
    for tally_name, game in counted:
        tally = tallies.get(tally_name, {})
        likeliest: _Count = "unaided"
        if game.helped:
            likeliest = "nudged" if game.only_nudged else "helped"
        holding = [count for count in (likeliest, *reversed(_COUNTS)) if tally.get(count, 0) > 0]
        if holding and game.code not in named:
            tally[holding[0]] -= 1
            named[game.code] = _COUNTS.index(holding[0])
    return named


def _migrate_climbs(sections: dict[str, Any]) -> None:
    sections["climbs"] = old = sections.pop("climb", {})
    with suppress(msgspec.ValidationError):
        both, climbs = msgspec.convert(old, _Climbs), {}
        for climb in filter(None, (both.shelved, both.current)):
            climb.standing["id"] = climb_id = msgspec.convert(
                climb.standing.pop("stamp", None), str
            )
            climbs[climb_id] = msgspec.to_builtins(climb)
        sections["climbs"] = climbs
        sections["climb_in_hand"] = both.current.standing["id"] if both.current else None

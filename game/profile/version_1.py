"""Where the first format differs from the second, and the migration between them."""

from typing import Any

import msgspec
from msgspec import Struct

from game.modes.records import Count, Tally

Sections = dict[str, Any]  # a save as plain JSON, before anything in it is trusted


class _RecordsVersion1(Struct):
    puzzles: dict[str, dict[str, Count]] = {}  # one count, with help or without


def migrate(sections: Sections) -> Sections:
    """A damaged section is passed on as it is, to be refused by the newest format."""
    try:
        counts = msgspec.convert(sections.get("records"), _RecordsVersion1).puzzles
    except msgspec.ValidationError:
        return sections
    tallies = {
        rings: {grade: Tally(earlier=count) for grade, count in by_grade.items()}
        for rings, by_grade in counts.items()
    }
    return sections | {"records": sections["records"] | {"puzzles": msgspec.to_builtins(tallies)}}

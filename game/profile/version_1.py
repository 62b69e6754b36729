"""From the first format to the second."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

Sections = dict[str, Any]  # a save as plain JSON, before anything in it is trusted


class _Records(Struct):
    puzzles: dict[str, dict[str, int]] = {}  # one count, with help or without


def migrate(sections: Sections) -> None:
    """A damaged section is left as it is, to be refused by the newest format."""
    with suppress(msgspec.ValidationError):
        counts = msgspec.convert(sections.get("records"), _Records).puzzles
        sections["records"]["puzzles"] = {
            rings: {grade: {"earlier": count} for grade, count in by_grade.items()}
            for rings, by_grade in counts.items()
        }

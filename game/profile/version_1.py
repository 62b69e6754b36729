"""From the first format to the second."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct


class _Records(Struct):
    puzzles: dict[str, dict[str, int]] = {}  # one count, with help or without


def migrate(sections: dict[str, Any]) -> None:
    """A damaged section is left as it is, to be refused by the newest format."""
    with suppress(msgspec.ValidationError):
        counts = msgspec.convert(sections.get("records"), _Records).puzzles
        sections["records"]["puzzles"] = {
            rings: {grade: {"earlier": count} for grade, count in by_grade.items()}
            for rings, by_grade in counts.items()
        }

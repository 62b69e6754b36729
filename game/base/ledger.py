"""Named entries that only ever get better, however often two lists of them are put together."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec import Struct

NameT = TypeVar("NameT")
EntryT = TypeVar("EntryT")


class Rule(Struct, frozen=True):
    """For one kind of entry."""

    better: Callable[[Any, Any], Any]  # of an older and a newer entry with the same name
    trimmed: Callable[[dict[Any, Any]], dict[Any, Any]] = dict  # to those that there is room for

    def joined(self, *sides: Mapping[NameT, EntryT]) -> dict[NameT, EntryT]:
        """The sides go from the oldest to the newest, and so do the entries in the result."""
        entries: dict[NameT, EntryT] = {}
        for side in sides:
            for name, entry in side.items():
                entries[name] = self.better(entries.pop(name), entry) if name in entries else entry
        return self.trimmed(entries)


def changed(before: Mapping[NameT, EntryT], now: Mapping[NameT, EntryT]) -> dict[NameT, EntryT]:
    return {
        name: entry for name, entry in now.items() if name not in before or before[name] != entry
    }


def latest(most: int) -> Callable[[dict[NameT, EntryT]], dict[NameT, EntryT]]:
    return lambda entries: dict(list(entries.items())[-most:])

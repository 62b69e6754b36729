"""Who has a save on this device. Each names its own player, so no list can go stale."""

import re
from contextlib import suppress
from functools import cached_property
from typing import Protocol

from msgspec import Struct

from game.modes.records import Records
from game.profile.keeper import Storage
from game.profile.progress import Progress, progress_in
from game.profile.reading import glance_at
from game.profile.snapshot import Snapshot
from game.profile.troubles import NewerVersionError
from game.profile.version_4 import MOST_BYTES

FIRST_SLOT = "save"  # a slot is the name of a save, without its .json


class Shelf(Protocol):
    """Where all of the saves lie."""

    def names(self) -> list[str]:
        """Of all that is there, saves or not."""

    def storage(self, slot: str) -> Storage: ...


class Player(Struct, frozen=True, dict=True):
    slot: str
    save: Snapshot
    is_readable: bool = True

    @property
    def name(self) -> str:
        return self.save.player.name

    @cached_property
    def progress(self) -> Progress:
        return progress_in(self.save)

    @property
    def is_removed(self) -> bool:
        return self.save.player.removed > 0

    @property
    def is_vacant(self) -> bool:
        """Nobody has named it, or played as it."""
        save = self.save
        has_moves = any(g.moves for each in (save.towers, save.rings) if each for g in each.games)
        has_played = has_moves or save.last_played or save.records != Records()
        return self.is_readable and not self.name and not has_played


def slot_for(player_id: str) -> str:
    return f"player-{player_id}"


class Roster:
    """It reads a save again only when that has changed."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._seen: dict[str, tuple[bytes | None, Player]] = {}

    def slots(self) -> list[str]:
        names = (re.fullmatch(r"(player-[0-9a-f]{16})\.json", name) for name in self._shelf.names())
        return [FIRST_SLOT, *sorted(name[1] for name in names if name)]

    def player(self, slot: str) -> Player:
        storage = self._shelf.storage(slot)
        with suppress(OSError, NewerVersionError):
            data = storage.read(MOST_BYTES + 1)
            if slot not in self._seen or self._seen[slot][0] != data:
                self._seen[slot] = data, _player_in(slot, data, storage)
            return self._seen[slot][1]
        return Player(slot, Snapshot(), is_readable=False)


def _player_in(slot: str, data: bytes | None, storage: Storage) -> Player:
    if data is None:
        return Player(slot, Snapshot())
    save = glance_at(data) or glance_at(storage.read_last_good(MOST_BYTES + 1) or b"")
    return Player(slot, save or Snapshot(), is_readable=save is not None)

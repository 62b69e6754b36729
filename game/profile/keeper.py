"""Keeping the save: what to write and when to leave it alone. Where it lies is `Storage`'s job."""

from collections import deque
from contextlib import AbstractContextManager
from random import Random
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from game.base.errors import OutputError
from game.modes.records import Records
from game.profile.merging import merged
from game.profile.profile import Profile
from game.profile.reading import NewerVersionError, Reading, read
from game.profile.version_2 import MOST_BYTES, VERSION, Save
from game.profile.writing import encode, snapshot


class Storage(Protocol):
    """It only moves bytes. Anything here may raise OSError."""

    @property
    def place(self) -> str:
        """Where the player would look for the save."""

    def read(self, most_bytes: int) -> bytes | None:
        """None if there is no save."""

    def write(self, data: bytes) -> None:
        """All of it or, after an error, none."""

    def keep_copy(self, label: str) -> str:
        """Copy the save, under a name with the label in it. Returns that name."""

    def locked(self) -> AbstractContextManager[None]:
        """Meanwhile no other window writes."""


class SaveDamaged(NamedTuple):
    sections: tuple[str, ...]
    copy: str


class SaveTooNew(NamedTuple):
    place: str


class SaveUnreadable(NamedTuple):
    place: str
    cause: str


class SaveUnwritable(NamedTuple):
    place: str
    cause: str


Trouble = SaveDamaged | SaveTooNew | SaveUnreadable | SaveUnwritable


class Keeper:
    def __init__(self, storage: Storage, rng: Random) -> None:
        self.troubles: deque[Trouble] = deque()  # for the player, each kind once
        self.is_behind = False  # the file needs writing, even if nothing more changes
        self._storage, self._rng = storage, rng
        self._before_afresh: Profile | None = None
        self._told: set[type[Trouble]] = set()
        self._on_disk: tuple[bytes, Save] | None = None  # as we last saw or left it
        self.profile = self._open(rng) or Profile(Records(), rng)
        self._written = snapshot(self.profile)  # our own side of the last write

    def changes(self) -> Save | None:
        """The profile as it is now, if that needs writing."""
        save = snapshot(self.profile)
        return save if save != self._written or self.is_behind else None

    def write(self, ours: Save) -> None:
        """This does not touch the profile, so it may run beside the game."""
        try:
            with self._storage.locked():
                save = merged(self._written, ours, self._theirs())
                data = encode(save)
                self._storage.write(data)
        except NewerVersionError:
            self._tell(SaveTooNew(self._storage.place))
        except OSError as error:
            self._tell(SaveUnwritable(self._storage.place, error.strerror or str(error)))
            self.is_behind = True
        else:
            self._on_disk, self._written, self.is_behind = (data, save), ours, False

    def start_afresh(self) -> str:
        """Forget all but the settings of the window. Returns the name of the old save's copy."""
        fresh = Profile(Records(), self._rng)
        fresh.settings, fresh.first_visit = self.profile.settings, self.profile.first_visit
        save = snapshot(fresh)
        data = encode(save)
        try:
            with self._storage.locked():
                old = merged(self._written, snapshot(self.profile), self._theirs())
                self._storage.write(encode(old))
                copy = self._storage.keep_copy("earlier")
                self._storage.write(data)
        except (OSError, NewerVersionError) as error:
            raise OutputError(
                f"Nothing was cleared, because no copy could be kept in {self._storage.place}."
            ) from error
        self._before_afresh, self.profile = self.profile, fresh
        self._on_disk, self._written, self.is_behind = (data, save), save, False
        return copy

    @property
    def can_undo_afresh(self) -> bool:
        """Until the next player has something to lose."""
        return self._before_afresh is not None and self.profile.records == Records()

    def undo_afresh(self) -> None:
        if self._before_afresh:
            self.profile, self._before_afresh = self._before_afresh, None

    def _open(self, rng: Random) -> Profile | None:
        try:
            data = self._storage.read(MOST_BYTES + 1)
            if data is None:
                return None
            reading = read(data, rng)
        except NewerVersionError:
            self._tell(SaveTooNew(self._storage.place))
            return None
        except OSError as error:
            self._tell(SaveUnreadable(self._storage.place, error.strerror or str(error)))
            return None
        try:
            self._keep_original(reading)
        except OSError as error:
            self._tell(SaveUnwritable(self._storage.place, error.strerror or str(error)))
        else:
            self._on_disk = data, reading.save
            self.is_behind = bool(reading.damaged)
        return reading.profile

    def _theirs(self) -> Save:
        """What is on disk. Where that is missing or damaged, it is what we last knew."""
        data = self._storage.read(MOST_BYTES + 1)
        last_known = self._on_disk[1] if self._on_disk else self._written
        if data is None or (self._on_disk and data == self._on_disk[0]):
            return last_known
        reading = read(data, Random())
        self._keep_original(reading)
        if not reading.damaged:
            return reading.save
        # Whatever the damage has left out is put back, as if we had just added it.
        blank = replace(Save(), towers=last_known.towers, rings=last_known.rings)
        mended = merged(blank, last_known, reading.save)
        mended.records.puzzles = reading.save.records.puzzles or last_known.records.puzzles
        return mended

    def _keep_original(self, reading: Reading) -> None:
        """Before a file that we cannot write back as it is gets replaced."""
        if reading.damaged:
            copy = self._storage.keep_copy("unreadable")
            self._tell(SaveDamaged(tuple(reading.damaged), copy))
        elif reading.version < VERSION:
            self._storage.keep_copy(f"version-{reading.version}")

    def _tell(self, trouble: Trouble) -> None:
        if type(trouble) not in self._told:
            self._told.add(type(trouble))
            self.troubles.append(trouble)

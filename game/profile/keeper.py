"""Keeping one save: what to write and when to leave it alone. Where it lies is `Storage`'s job."""

from contextlib import AbstractContextManager, nullcontext, suppress
from random import Random
from typing import Protocol

from msgspec.structs import replace

from game.base.language import Phrase
from game.modes.records import Records
from game.profile.merging import merged, with_file
from game.profile.names import new_id
from game.profile.profile import Profile
from game.profile.reading import Reading, read
from game.profile.snapshot import Snapshot, encode, snapshot, take_up_games, take_up_results
from game.profile.troubles import (
    EVERYTHING,
    NewerVersionError,
    SaveDamaged,
    SaveRestored,
    SaveTooNew,
    SaveUnreadable,
    SaveUnwritable,
    Trouble,
)
from game.profile.version_4 import LARGEST_COUNT, MOST_BYTES, VERSION


class Storage(Protocol):
    """It only moves bytes. Anything here may raise OSError."""

    @property
    def place(self) -> Phrase | str:
        """Where the player would look for the save."""

    def read(self, most_bytes: int) -> bytes | None:
        """None if there is no save."""

    def write(self, data: bytes) -> None:
        """All of it or, after an error, none."""

    def read_last_good(self, most_bytes: int) -> bytes | None: ...
    def write_last_good(self, data: bytes) -> None: ...

    def keep_copy(self, label: str, *, is_for_player: bool = True) -> str:
        """Copy the save, under a name with the label in it. Returns that name."""

    def locked(self) -> AbstractContextManager[None]:
        """Meanwhile no other window writes."""


class Keeper:
    def __init__(self, storage: Storage, rng: Random) -> None:
        self.troubles: list[Trouble] = []  # for the player, each kind once
        self.is_behind = False  # the file needs writing, even if nothing more changes
        self._storage = storage
        self._on_disk: tuple[bytes, Snapshot] | None = None  # as we last saw or left it
        self._exchanged: tuple[Snapshot, Snapshot] | None = None  # ours, and what it merged into
        self.profile = self._open(rng) or Profile(Records(), rng)
        self._before = snapshot(self.profile)  # our own side, as of the last exchange

    def exchange(self, ours: Snapshot) -> None:
        """Write what this window has changed, and fetch what others have, for `take_up`.

        This does not touch the profile, so it may run beside the game.
        """
        must_write = ours != self._before or self.is_behind
        try:
            with self._storage.locked() if must_write else nullcontext():
                theirs = self._theirs()
                together = merged(self._before, ours, theirs)
                if must_write:
                    together.player = replace(together.player, id=together.player.id or new_id())
                    self._write(together)
                elif _results(together) != _results(theirs):
                    self.is_behind = True
        except NewerVersionError:
            self._tell(SaveTooNew(self._storage.place))
        except OSError as error:
            trouble = SaveUnwritable if must_write else SaveUnreadable
            self._tell(trouble(self._storage.place, error))
            self.is_behind = must_write
        else:
            self._exchanged = ours, together

    def take_up(self) -> bool:
        """After an exchange. Returns whether other windows had changed what all share."""
        if not self._exchanged:
            return False
        (ours, together), self._exchanged = self._exchanged, None
        self._before = replace(ours, **_results(together))
        if _results(together) == _results(ours):
            return False
        only_the_player = _results(together) == _results(replace(ours, player=together.player))
        if only_the_player and self.profile.player == ours.player:
            self.profile.player = together.player  # as after a first save, which gives an id
            return True
        now = merged(ours, snapshot(self.profile), together)  # play went on meanwhile
        take_up_results(self.profile, now)
        if together.files_undone > ours.files_undone:
            take_up_games(self.profile, now)
            self._before = replace(self._before, **_games(together))
        return True

    def save_now(self) -> None:
        self.take_up()
        self.exchange(snapshot(self.profile))
        self.take_up()

    def take_up_other_games(self) -> None:
        """Their Towers and Rings too, so that an address finds its game as it was last played."""
        self.take_up()
        self.exchange(snapshot(self.profile))
        exchanged = self._exchanged
        self.take_up()
        if exchanged and _games(exchanged[0]) != _games(together := exchanged[1]):
            take_up_games(self.profile, together)
            self._before = replace(self._before, **_games(together))

    def add_file(self, file: Snapshot) -> None:
        self._become(with_file(snapshot(self.profile), file))

    def go_back(self, earlier: Snapshot, later: Snapshot) -> None:
        """Undo all that happened between the two. What has been played since then stays."""
        now = snapshot(self.profile)
        earlier = replace(earlier, files_undone=min(now.files_undone + 1, LARGEST_COUNT))
        self._become(merged(replace(later, files_undone=now.files_undone), now, earlier))

    def _become(self, save: Snapshot) -> None:
        take_up_results(self.profile, save)
        take_up_games(self.profile, save)
        self.profile.first_visit = save.first_visit
        if in_hand := self.profile.climb.begun.get(save.climb_in_hand or ""):
            self.profile.climb.take_in_hand(in_hand)

    def _write(self, save: Snapshot) -> None:
        data = encode(save)
        self._storage.write(data)
        self._on_disk, self.is_behind = (data, save), False
        self._keep_as_last_good(data)

    def _keep_as_last_good(self, data: bytes) -> None:
        with suppress(OSError):  # the save itself is sound, so nothing is lost
            self._storage.write_last_good(data)

    def _last_good(self, rng: Random) -> Reading | None:
        data = self._storage.read_last_good(MOST_BYTES + 1)
        reading = read(data, rng) if data else None
        return reading if reading and not reading.damaged else None

    def _open(self, rng: Random) -> Profile | None:
        try:
            data = self._storage.read(MOST_BYTES + 1)
            if data is None:
                return None
            reading = read(data, rng)
            last_good = self._last_good(rng) if EVERYTHING in reading.damaged else None
        except NewerVersionError:
            self._tell(SaveTooNew(self._storage.place))
            return None
        except OSError as error:
            self._tell(SaveUnreadable(self._storage.place, error))
            return None
        if not reading.damaged:
            self._keep_as_last_good(data)
        try:
            self._keep_original(reading, is_restored=last_good is not None)
        except OSError as error:
            self._tell(SaveUnwritable(self._storage.place, error))
        else:
            self._on_disk = data, (last_good or reading).save
        return (last_good or reading).profile

    def _theirs(self) -> Snapshot:
        """What is on disk. Where that is missing or damaged, it is what we last knew."""
        data = self._storage.read(MOST_BYTES + 1)
        known = self._on_disk[1] if self._on_disk else self._before
        if data is None or (self._on_disk and data == self._on_disk[0]):
            return known
        reading = read(data, Random())
        last_good = self._last_good(Random()) if EVERYTHING in reading.damaged else None
        self._keep_original(reading, is_restored=last_good is not None)
        save = (last_good or reading).save
        if reading.damaged and not last_good:
            save.player, save.settings = known.player, known.settings
            save.climb_in_hand = known.climb_in_hand
            save.towers, save.rings = save.towers or known.towers, save.rings or known.rings
        self._on_disk = data, save
        return save

    def _keep_original(self, reading: Reading, *, is_restored: bool) -> None:
        """Before a file that we cannot write back as it is gets replaced."""
        if reading.damaged:
            copy = self._storage.keep_copy("unreadable")
            sections = tuple(reading.damaged)
            self._tell(SaveRestored(copy) if is_restored else SaveDamaged(sections, copy))
            self.is_behind = True
        elif reading.version < VERSION:
            self._storage.keep_copy(f"version-{reading.version}", is_for_player=False)

    def _tell(self, trouble: Trouble) -> None:
        if type(trouble) not in map(type, self.troubles):
            self.troubles.append(trouble)


def _results(save: Snapshot) -> dict[str, object]:
    """The part of a save that every window shows alike."""
    sections = "player", "last_played", "files_undone", "records", "climbs", "lessons"
    return {section: getattr(save, section) for section in sections}


def _games(save: Snapshot) -> dict[str, object]:
    """The part that each window has for itself."""
    return {"towers": save.towers, "rings": save.rings}

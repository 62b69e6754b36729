"""Saves that go to another device, or come from one."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.base.errors import InputError
from game.base.language import sentence
from game.profile.names import new_id
from game.profile.players import Players
from game.profile.progress import Progress, progress_in
from game.profile.reading import read_whole
from game.profile.roster import Player, slot_for
from game.profile.snapshot import Snapshot, encode, snapshot, take_up_settings

MOST_HANDED_IN = 200


class Opening(Struct, frozen=True):
    """What a file did."""

    slot: str
    name: str
    before: Snapshot
    after: Snapshot

    @property
    def added_a_player(self) -> bool:
        return self.before.player.removed > 0

    @property
    def has_news(self) -> bool:
        return replace(self.before, first_visit=self.after.first_visit) != self.after

    @property
    def scores_pushed_out(self) -> int:
        return len(self.before.records.top_ten.keys() - self.after.records.top_ten.keys())


class ClassRow(NamedTuple):
    file_name: str  # empty for a player on this device
    progress: Progress


class Files:
    def __init__(self, players: Players) -> None:
        self._players = players
        self.last_opening: Opening | None = None  # until it is undone
        self.handed_in: dict[bytes | None, ClassRow] = {}  # by the file, so that each has one row

    def of_this_player(self) -> bytes:
        return encode(snapshot(self._players.keeper_of(self._players.slot).profile))

    def owner_of(self, file: Snapshot) -> Player | None:
        """They may have been removed."""
        self._players.save_now()
        owners = [each for each in self._players.everyone if each.save.player.id == file.player.id]
        return min(owners, key=lambda each: each.is_removed) if owners and file.player.id else None

    def merge(self, file: Snapshot, slot: str) -> Opening:
        keeper = self._players.keeper_of(slot)
        before = snapshot(keeper.profile)
        keeper.add_file(file)
        return self._opened(slot, before)

    def add_player(self, file: Snapshot, text: str) -> Opening:
        """Raises InputError if the name will not do, or if there is no room."""
        players, player_id = self._players, file.player.id or new_id()
        with players.changing():
            name, removed = players.free_name(text), self.owner_of(file)
            players.check_room()
            slot = removed.slot if removed else slot_for(player_id)
            keeper = players.keeper_of(slot)
            keeper.profile.player = replace(keeper.profile.player, id=player_id)
            before = snapshot(keeper.profile) if removed else players.emptied(keeper.profile.player)
            if not removed or removed.is_vacant:
                take_up_settings(keeper.profile, file.settings)
            keeper.add_file(file)
            keeper.profile.player = replace(keeper.profile.player, name=name, removed=0)
            return self._opened(slot, before)

    def _opened(self, slot: str, before: Snapshot) -> Opening:
        self._players.save_now()
        after = snapshot(self._players.keeper_of(slot).profile)
        opening = Opening(slot, after.player.name, before, after)
        if opening.has_news:
            self.last_opening = opening
        return opening

    def undo(self) -> None:
        if opening := self.last_opening:
            self._players.go_back(opening.slot, opening.before, opening.after)
            self.last_opening = None

    def hand_in(self, file_name: str, data: bytes | None) -> None:
        """For the class table alone. Raises InputError unless it is a sound save."""
        if data not in self.handed_in and len(self.handed_in) >= MOST_HANDED_IN:
            raise InputError(sentence("the table has room for {most} files", most=MOST_HANDED_IN))
        self.handed_in[data] = ClassRow(file_name, progress_in(read_whole(data)))

    def class_table(self) -> list[ClassRow]:
        here = [ClassRow("", each.progress) for each in self._players.here if not each.is_vacant]
        return sorted(
            [*here, *self.handed_in.values()], key=lambda row: row.progress.name.casefold()
        )

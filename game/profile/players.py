"""The players on this device, and which of them is at this window."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from random import Random

from msgspec.structs import replace

from game.base.errors import InputError
from game.base.language import sentence
from game.modes.climb.standing import FIRST_INITIALS
from game.modes.records import Records
from game.modes.results import ClimbRecord
from game.profile.keeper import Keeper
from game.profile.names import initials_of, is_same_name, new_id, parse_name
from game.profile.profile import Profile
from game.profile.roster import FIRST_SLOT, Player, Roster, Shelf, slot_for
from game.profile.snapshot import Snapshot, snapshot
from game.profile.troubles import Trouble
from game.profile.version_4 import LARGEST_COUNT, SavedPlayer

MOST_PLAYERS = 60  # and so many of those who were removed can be brought back


class Players:
    def __init__(
        self, shelf: Shelf, rng: Random, settle: Callable[[], None] = lambda: None
    ) -> None:
        """`settle` waits until no save is being written beside the game."""
        self._shelf, self._roster, self._rng, self._settle = shelf, Roster(shelf), rng, settle
        self._keepers: dict[str, Keeper] = {}  # of those that this window has opened
        self._others: list[Player] = []
        self.slot, self._is_chosen = FIRST_SLOT, True
        if len(slots := self._roster.slots()) > 1:
            everyone = [self._roster.player(slot) for slot in slots]
            here = _here(everyone)
            last = max(here or everyone, key=lambda player: player.save.player.chosen)
            self.slot, self._is_chosen = last.slot, len(here) == 1
        self.keeper = self.keeper_of(self.slot)
        self.look()

    # Who there is

    @property
    def profile(self) -> Profile:
        """Until one is chosen, that of the last to play."""
        return self.keeper.profile

    @property
    def must_ask(self) -> bool:
        return not self._is_chosen or self.profile.player.removed > 0

    @property
    def current(self) -> Player:
        return Player(self.slot, snapshot(self.profile))

    @property
    def everyone(self) -> list[Player]:
        return [self.current, *self._others]

    @property
    def here(self) -> list[Player]:
        return _here(self.everyone)

    @property
    def removed(self) -> list[Player]:
        """Those who can be brought back, the latest first."""
        gone = [player for player in self.everyone if player.is_removed and not player.is_vacant]
        return sorted(gone, key=lambda player: -player.save.player.removed)

    @property
    def troubles(self) -> list[Trouble]:
        return [trouble for keeper in self._keepers.values() for trouble in keeper.troubles]

    def top_ten(self, *, high: bool, own_pace: bool = False) -> dict[str, ClimbRecord]:
        together = Records(top_ten=self.profile.records.top_ten)
        for other in self._others:
            if not other.is_removed:
                together.add(Records(top_ten=other.save.records.top_ten))
        return together.top_ten_of(high=high, own_pace=own_pace)

    def look(self) -> None:
        """At what other windows have done. A save that could not be written is in its keeper."""
        unwritten = {slot: keeper for slot, keeper in self._keepers.items() if keeper.is_behind}
        self._others = [
            Player(slot, snapshot(unwritten[slot].profile))
            if slot in unwritten
            else self._roster.player(slot)
            for slot in dict.fromkeys([*self._roster.slots(), *unwritten])
            if slot != self.slot
        ]

    def named(self, name: str) -> Player | None:
        return next((player for player in self.here if is_same_name(player.name, name)), None)

    def free_name(self, text: str, slot: str | None = None) -> str:
        """Raises InputError if it is no name, or if it is taken by anyone but that slot."""
        name = parse_name(text)
        self.look()
        if (holder := self.named(name)) and holder.slot != slot:
            raise InputError(
                sentence("the name {name} is taken, so choose another name", name=holder.name)
            )
        return name

    def check_room(self) -> None:
        if len(self.here) >= MOST_PLAYERS:
            raise InputError(
                sentence("there is room for {most} players, so remove one first", most=MOST_PLAYERS)
            )

    # Changes. Each may raise InputError, and then changes nothing.

    def choose(self, slot: str) -> None:
        self.save_now()
        self.keeper, self.slot, self._is_chosen = self.keeper_of(slot), slot, True
        self.look()
        latest = max((other.save.player.chosen for other in self._others), default=-1)
        if self.profile.player.chosen <= latest:
            self.mark(slot, chosen=min(latest + 1, LARGEST_COUNT))

    def add(self, text: str) -> str:
        """Returns their slot."""
        with self.changing():
            return self._add(self.free_name(text))

    def choose_by_name(self, name: str) -> None:
        """A name that is new adds a player."""
        with self.changing():
            slot = player.slot if (player := self.named(name)) else self._add(name)
        self.choose(slot)

    def choose_without_asking(self) -> None:
        """The last to play or, if all have been removed, a newcomer."""
        if self.profile.player.removed:
            self.choose(slot_for(new_id()))
        self._is_chosen = True

    def _add(self, name: str) -> str:
        self.check_room()
        slot = slot_for(player_id := new_id())
        profile = self.keeper_of(slot).profile
        if self.current.is_vacant:  # they may have enlarged the text before giving a name
            profile.settings = replace(self.profile.settings)
        profile.settings.language = self.profile.settings.language  # which they have just read
        profile.climb.initials = initials_of(name) or profile.climb.initials
        self.mark(slot, id=player_id, name=name)
        return slot

    def rename(self, slot: str, text: str) -> None:
        with self.changing():
            name, profile = self.free_name(text, slot), self.keeper_of(slot).profile
            known, climb = profile.player, profile.climb
            if climb.initials in (initials_of(known.name), FIRST_INITIALS):  # they chose no others
                climb.initials = initials_of(name) or FIRST_INITIALS
            self.mark(slot, name=name, id=known.id or new_id())

    def remove(self, slot: str) -> None:
        """The save stays, with a mark that every window will see."""
        with self.changing():
            latest = max(player.save.player.removed for player in self.everyone)
            self.mark(slot, removed=min(latest + 1, LARGEST_COUNT))
            for player in self.removed[MOST_PLAYERS:]:
                self.go_back(player.slot, self.emptied(player.save.player), player.save)

    def bring_back(self, slot: str, name: str) -> None:
        with self.changing():
            self.check_room()
            self.mark(slot, removed=0, name=name and self.free_name(name, slot))

    # What changes are made of

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Meanwhile no other window takes a name."""
        self.save_now()
        with ExitStack() as held:
            with suppress(OSError):  # the keeper tells the player
                held.enter_context(self._shelf.storage("players").locked())
            self.look()
            yield

    def keeper_of(self, slot: str) -> Keeper:
        """With all that any window has played."""
        self._settle()
        if slot in self._keepers:
            self._keepers[slot].take_up_other_games()
        else:
            self._keepers[slot] = Keeper(self._shelf.storage(slot), self._rng)
        return self._keepers[slot]

    def mark(self, slot: str, **changes: str | int) -> None:
        keeper = self.keeper_of(slot)
        keeper.profile.player = replace(keeper.profile.player, **changes)
        self.save_now()

    def go_back(self, slot: str, earlier: Snapshot, later: Snapshot) -> None:
        self.keeper_of(slot).go_back(earlier, later)
        self.save_now()

    def emptied(self, player: SavedPlayer) -> Snapshot:
        """Only the mark of a removed player, which an old window may yet need to see."""
        nothing = snapshot(Profile(Records(), self._rng))
        return replace(nothing, player=SavedPlayer(player.id, removed=max(1, player.removed)))

    def save_now(self) -> None:
        self._settle()
        for keeper in self._keepers.values():
            keeper.save_now()
        self.look()


def _here(everyone: list[Player]) -> list[Player]:
    """By name. The first save is nobody's if it is vacant and there are others."""
    here = [player for player in everyone if not player.is_removed]
    listed = [player for player in here if player.slot != FIRST_SLOT or not player.is_vacant]
    return sorted(listed or here, key=lambda player: player.name.casefold())

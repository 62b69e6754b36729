"""The one owner of all that belongs to the player."""

from datetime import date
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from msgspec import Struct

from game import LARGEST_WINDOW, SMALLEST_WINDOW
from game.modes.climb.mode import ClimbMode
from game.modes.learn.mode import Course
from game.modes.race import RaceMode
from game.modes.records import Records
from game.modes.rings import RingsMode
from game.modes.towers import FIRST_DISKS, TowersMode
from game.profile.version_4 import SavedPlayer

if TYPE_CHECKING:  # no save holds these, so they are imported when wanted, as their screens are
    from game.modes.duel import DuelMode
    from game.modes.watch import Playback

TEXT_SIZES = (100, 150, 200)  # per cent


class Settings(Struct):
    """Those that are not a mode's own."""

    muted: bool = False
    reduce_motion: bool = False
    keeps_motion: bool = False  # by the player's choice, though the system asks for less
    hides_clocks: bool = False  # in Towers and Rings
    text_size: int = TEXT_SIZES[0]
    reads_aloud: bool = False
    language: str = ""  # until the player chooses, the system's
    window: tuple[int, int] | None = None  # as the player last sized it
    fullscreen: bool = False

    def remember_window(self, size: tuple[int, int]) -> None:
        if not self.fullscreen:
            width = max(SMALLEST_WINDOW[0], min(size[0], LARGEST_WINDOW[0]))
            height = max(SMALLEST_WINDOW[1], min(size[1], LARGEST_WINDOW[1]))
            self.window = width, height


class Profile:
    """A newcomer's, until a save fills it in."""

    def __init__(self, records: Records, rng: Random) -> None:
        self.rng = rng
        self.player = SavedPlayer()
        self.settings = Settings()
        self.records = records
        self.climb = ClimbMode(records, rng)
        self.towers = TowersMode(records, rng)
        self.race = RaceMode(records, rng)
        self.rings = RingsMode(records, rng)
        self.course = Course(records, rng)
        self.files_undone = 0  # so that no other window brings one back
        self.last_played: date | None = None
        self.first_visit: int | None = None  # in seconds since 1970

    @cached_property
    def duel(self) -> "DuelMode":
        from game.modes.duel import DuelMode

        return DuelMode(self.rng)

    @cached_property
    def watch(self) -> "Playback":
        from game.modes.watch import Playback

        return Playback(FIRST_DISKS, playing=True)

    def seconds_since_first_visit(self, time: int) -> int:
        """The monks have worked on all that while, whether the game was open or not."""
        if self.first_visit is None:
            self.first_visit = max(0, time)  # a clock with a flat battery may be before 1970
        return max(0, time - self.first_visit)

"""The one owner of all that belongs to the player."""

from datetime import date
from random import Random

from msgspec import Struct

from game import LARGEST_WINDOW, SMALLEST_WINDOW
from game.hanoi.legend import Doomsday, today
from game.modes.climb.mode import ClimbMode
from game.modes.duel import DuelMode
from game.modes.learn.mode import Course
from game.modes.race import RaceMode
from game.modes.records import Records
from game.modes.rings import RingsMode
from game.modes.towers import FIRST_DISKS, TowersMode
from game.modes.watch import Playback
from game.profile.version_4 import SavedPlayer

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
        self.duel = DuelMode(rng)
        self.rings = RingsMode(records, rng)
        self.course = Course(records, rng)
        self.watch = Playback(FIRST_DISKS, playing=True)
        self.files_undone = 0  # so that no other window brings one back
        self.last_played: date | None = None
        self.first_visit: int | None = None  # in seconds since 1970

    def monks_at(self, time: int) -> Doomsday:
        """They have worked on since the player first came, whether the game was open or not."""
        if self.first_visit is None:
            self.first_visit = max(0, time)  # a clock with a flat battery may be before 1970
        return today(max(0, time - self.first_visit))

"""Everything that survives a restart."""

from typing import Annotated

from msgspec import Meta, Struct

from game.hanoi.play import AUTO_TICKS, FIRST_DISKS, TowersGame
from game.hanoi.race import RACE_DISKS
from game.hanoi.rules import classic
from game.history import History
from game.rings.play import Grade, RingsGame
from game.rings.rules import CLASSIC_RINGS, empty_board
from game.saving.records import Records


class Settings(Struct, forbid_unknown_fields=True):
    muted: bool = False
    reduce_motion: bool = False
    auto_speed: Annotated[int, Meta(ge=0, lt=len(AUTO_TICKS))] = 2
    race_disks: Annotated[int, Meta(ge=RACE_DISKS[0], le=RACE_DISKS[-1])] = RACE_DISKS[0]
    race_scrambled: bool = False
    grade: Grade = Grade.EASY


class Progress:
    """A newcomer's, until a save fills it in."""

    def __init__(self) -> None:
        self.settings = Settings()
        self.records = Records()
        self.towers = History([TowersGame(classic(FIRST_DISKS))])
        self.rings = History([RingsGame(empty_board(CLASSIC_RINGS))])

"""How far one player has come, as a teacher would ask it."""

from datetime import date

from msgspec import Struct

from game.modes.climb.codes import is_high
from game.modes.learn import LESSON_COUNT
from game.modes.race import RACE_DISKS
from game.modes.results import LessonResult, TowerRecord
from game.modes.rivals import LADDER
from game.profile.snapshot import Snapshot
from game.rings.rules import RING_COUNTS, Grade


class Progress(Struct, frozen=True):
    name: str
    lessons: tuple[LessonResult, ...]
    floors_won: int | None  # in the best climb, if there has been any
    high_floors_won: int | None
    ring_stars: int
    race_stars: int
    towers: dict[int, TowerRecord]
    last_played: date | None


def progress_in(save: Snapshot) -> Progress:
    records = save.records
    races = (
        records.race(disks, rival, scrambled=is_scrambled)
        for disks in RACE_DISKS
        for rival in LADDER
        for is_scrambled in (False, True)
    )
    return Progress(
        name=save.player.name,
        lessons=tuple(records.lesson_result(number) for number in range(1, LESSON_COUNT + 1)),
        floors_won=_most_floors_won(save, high=False),
        high_floors_won=_most_floors_won(save, high=True),
        ring_stars=sum(
            records.tally(rings, grade).stars for rings in RING_COUNTS for grade in Grade
        ),
        race_stars=sum(race.stars for race in races if race),
        towers=dict(sorted(records.towers.items())),
        last_played=save.last_played or max(records.days, default=None),
    )


def _most_floors_won(save: Snapshot, *, high: bool) -> int | None:
    """A climb that is still under way counts too."""
    climbs = [
        *save.records.top_ten.values(),
        *(each.standing.result for each in save.climbs.values()),
    ]
    return max((climb.floors_won for climb in climbs if is_high(climb.code) == high), default=None)

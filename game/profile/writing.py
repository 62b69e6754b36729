"""From a profile to the bytes of a save."""

import msgspec

from game.modes.records import LARGEST_COUNT, Records, Tally
from game.profile.climbs import saved_climb
from game.profile.games import saved_rings, saved_towers
from game.profile.profile import Profile
from game.profile.version_2 import Save, SavedClimbs, SavedSettings


def snapshot(profile: Profile) -> Save:
    """A copy that shares nothing with the running game."""
    settings = SavedSettings(
        **msgspec.structs.asdict(profile.settings),
        auto_speed=profile.towers.speed,
        race_disks=profile.race.race.disks,
        race_scrambled=profile.race.scrambled,
        grade=profile.rings.grade,
        mixed=profile.rings.mixed,
        initials=profile.climb.initials,
    )
    return Save(
        settings=settings,
        records=profile.records.copy(),
        towers=saved_towers(profile.towers.history),
        rings=saved_rings(profile.rings.history),
        climb=SavedClimbs(saved_climb(profile.climb.climb), saved_climb(profile.climb.shelved)),
        first_visit=profile.first_visit,
    )


def encode(save: Save) -> bytes:
    """Each section starts a line of its own, which is how `reading` finds it in a broken file."""
    save = msgspec.structs.replace(save, records=_within_bounds(save.records))
    return msgspec.json.format(msgspec.json.encode(save), indent=2) + b"\n"


def _within_bounds(records: Records) -> Records:
    """A count stops at the largest that the format allows."""

    def capped(tally: Tally) -> Tally:
        return Tally(*(min(count, LARGEST_COUNT) for count in msgspec.structs.astuple(tally)))

    puzzles = {
        rings: {grade: capped(tally) for grade, tally in tallies.items()}
        for rings, tallies in records.puzzles.items()
    }
    return msgspec.structs.replace(records, puzzles=puzzles)

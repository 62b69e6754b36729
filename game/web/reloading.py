"""What a reload opens: the same screen, with nothing begun again."""

from game.profile.profile import Profile
from game.requests import (
    Destination,
    OpenClimb,
    OpenClimbResult,
    OpenLearn,
    OpenLegend,
    OpenPractice,
    OpenRace,
    OpenRings,
    OpenTowers,
    OpenWatch,
)


def link_to_resume(request: Destination | None, profile: Profile) -> str:
    """The save holds the games. What it does not hold is named in the link."""
    match request:
        case OpenClimb() if not profile.climb.standing.has_ended:
            return f"climb/{profile.climb.standing.code}"
        case OpenClimb() | OpenClimbResult():
            return "climb"
        case OpenTowers() | OpenPractice():
            return "hanoi"
        case OpenRace():
            return f"race?rival={profile.race.race.rival.name}"
        case OpenRings():
            return "rings"
        case OpenWatch():
            return f"watch/{profile.watch.disks}"
        case OpenLearn(lesson):
            return f"learn/{lesson}" if lesson else "learn"
        case OpenLegend():
            return "legend"
    return ""

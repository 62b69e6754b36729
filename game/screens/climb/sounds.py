"""How a climb sounds."""

from game.base.events import Event
from game.modes.climb.events import (
    FloorWon,
    GateOpened,
    GatePassedBy,
    GateReached,
    LampLost,
    MultiplierRose,
    StreakBroken,
    StreakGrew,
    TopReached,
)
from game.modes.climb.score import STREAK_A_STEP, multiplier_for
from game.modes.events import DiskMoved
from game.parts.effects import sound_of
from game.ui.sound import Sound, rising_note

_SOUNDS: dict[type[Event], Sound] = {
    DiskMoved: Sound.PLACE,
    MultiplierRose: Sound.FLARE,
    StreakBroken: Sound.DRAIN,
    FloorWon: Sound.FLOOR,
    LampLost: Sound.LAMP,
    GateReached: Sound.GATE,
    GateOpened: Sound.WIN,
    GatePassedBy: Sound.PLACE,
    TopReached: Sound.BELL,
}


def climb_sound(event: Event) -> str | None:
    if isinstance(event, StreakGrew):
        # Up the scale for each step of the multiplier, and each time from one note higher.
        before = event.streak - 1
        return rising_note(before % STREAK_A_STEP + multiplier_for(before))
    return _SOUNDS.get(type(event)) or sound_of(event)

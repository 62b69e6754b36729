"""The sound device is open only while someone is playing."""

from game.app.platform import Speaker
from game.base.ticks import SECOND

RESTS_AFTER, RETRIES_AFTER = 5 * SECOND, 2 * SECOND


class Sounding:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._wanted_until = self._retry_at = 0

    def expect_sound(self, now: int) -> None:
        self._wanted_until = now + RESTS_AFTER

    def play(self, sound: str, now: int) -> None:
        self.expect_sound(now)
        self._speaker.play(sound)

    def tend(self, now: int, *, is_muted: bool, is_moving: bool) -> None:
        if now < self._wanted_until and not is_muted:
            self._speaker.wake()  # before the first sound, so that it is not late
        elif not is_moving:
            self._speaker.rest()
        # A try may hold up every thread for a moment, so it waits until nothing is moving.
        if not is_moving and now >= self._retry_at:
            self._retry_at = now + RETRIES_AFTER
            self._speaker.forgive()

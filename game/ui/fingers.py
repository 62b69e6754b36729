"""Which touches are meant. Each finger is followed by itself, and one plays at a time."""

from math import dist

from msgspec import Struct
from msgspec.structs import replace

from game.base.ticks import SECOND
from game.ui.canvas import Canvas
from game.ui.inputs import Finger, PointerDown, PointerMoved, PointerUp, TouchCancelled
from game.ui.rect import Point
from game.ui.scene import Scene

Pointing = PointerDown | PointerMoved | PointerUp | TouchCancelled

EDGE, WOBBLE = 28, 24  # points: where a thumb holds the device, and how far a still finger strays
RESTS_AFTER, RESTS_AFTER_MOVING = SECOND, 3 * SECOND
WIDEST_EDGE = 0.04  # of the window
BOUNCE, BOUNCE_ON_A_BUTTON = SECOND * 15 // 100, SECOND * 6 // 100  # a button may be tapped fast


class _Touch(Struct, frozen=True):
    finger: Finger
    point: Point  # where it landed, or last came to
    time: int
    has_moved: bool = False

    def is_resting(self, now: int) -> bool:
        return now - self.time >= (RESTS_AFTER_MOVING if self.has_moved else RESTS_AFTER)


class Fingers:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._playing: _Touch | None = None
        self._last_tap: _Touch | None = None  # with the time at which it lifted

    def meant(self, scene: Scene, given: Pointing, now: int) -> list[Pointing]:
        """A finger that holds nothing blocks nothing, and nor does one that is only resting."""
        playing = self._playing
        is_holding = scene.is_dragging or scene.pressed is not None
        if playing and given.finger == playing.finger and not isinstance(given, PointerDown):
            self._follow(playing, given, now)
            return [given]
        if not isinstance(given, PointerDown):
            is_the_mouse = given.finger is None and not (playing and is_holding)
            return [given] if is_the_mouse else []
        if given.finger is not None and self._is_stray(scene, given.point, now):
            return []
        other = playing if playing and is_holding and playing.finger != given.finger else None
        if other and not other.is_resting(now):
            return []
        self._playing = _Touch(given.finger, given.point, now)
        return [TouchCancelled(other.finger), given] if other else [given]

    def _follow(self, touch: _Touch, given: Pointing, now: int) -> None:
        if not isinstance(given, TouchCancelled) and dist(given.point, touch.point) > WOBBLE:
            touch = _Touch(touch.finger, given.point, now, has_moved=True)
        self._playing = touch if isinstance(given, PointerMoved) else None
        if isinstance(given, PointerUp):
            self._last_tap = None if touch.has_moved else replace(touch, time=now)

    def _is_stray(self, scene: Scene, point: Point, now: int) -> bool:
        """A thumb on the edge, or a tap that has bounced."""
        canvas, tap = self._canvas, self._last_tap
        is_on_a_button = scene.button_at(canvas.from_window(point)) is not None
        width = canvas.pixels[0] / canvas.density
        edge = min(EDGE, WIDEST_EDGE * width)
        if not is_on_a_button and not edge <= point[0] <= width - edge:
            return True
        bounce = BOUNCE_ON_A_BUTTON if is_on_a_button else BOUNCE
        return tap is not None and now - tap.time < bounce and dist(tap.point, point) < WOBBLE

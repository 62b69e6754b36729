"""Turns the pointer, the keyboard and a screen reader into a scene's actions and hooks."""

from collections.abc import Callable
from math import dist
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.structs import replace

from game.base.ticks import SECOND
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.fingers import Fingers, Pointing
from game.ui.inputs import (
    Activated,
    Finger,
    Focused,
    Input,
    KeyPressed,
    PointerDown,
    PointerLeft,
    PointerMoved,
    PointerUp,
    RightClicked,
    Scrolled,
    TextTyped,
    TouchCancelled,
)
from game.ui.keys import Key
from game.ui.layout import Viewport
from game.ui.rect import Point
from game.ui.scene import Scene

DOUBLE_CLICK = SECOND * 3 // 10
SLOW_DOUBLE_CLICK = SECOND // 2  # allowed for where a stray press would cost a star or a record
DOUBLE_CLICK_REACH = 24
SCROLL_STARTS, WHEEL_STEP = 10, 60
SCROLL_KEYS = {"↑": -1, "↓": 1, "PgUp": -4, "PgDn": 4}  # in steps of the wheel


class _Click(Struct, frozen=True):
    point: Point
    time: int
    action: Action | None

    def goes_with(self, point: Point, time: int, within: int = DOUBLE_CLICK) -> bool:
        """As the two halves of a double click."""
        return time - self.time < within and dist(self.point, point) < DOUBLE_CLICK_REACH


class _Swipe(Struct, frozen=True):
    """A press in something that scrolls."""

    viewport: Viewport
    pressed_at: Point
    has_begun: bool = False


class Controls:
    def __init__(self, canvas: Canvas, everywhere: Callable[[], list[Action]]) -> None:
        """`everywhere` has the shortcuts that every scene shares."""
        self._canvas, self._everywhere = canvas, everywhere
        self.pointer: Point | None = None
        self._fingers: WeakKeyDictionary[Scene, Fingers] = WeakKeyDictionary()
        self._hands: dict[Finger, Scene | None] = {}  # where each pointer that is down has landed
        self._own_fingers = Fingers(canvas)
        self._last_click = _Click((0, 0), -SLOW_DOUBLE_CLICK, None)
        self._swipe: _Swipe | None = None

    def handle(self, scene: Scene, given: Input, now: int) -> None:
        if not isinstance(given, PointerMoved):
            scene.arrange(self._canvas)
        if not isinstance(given, Pointing):
            self._pass_on(scene, given, now)
            return
        hand = self._hand_of(scene, given)
        fingers = (
            self._fingers.setdefault(hand, Fingers(self._canvas)) if hand else self._own_fingers
        )
        for each in fingers.meant(hand or scene, given, now):
            self._pass_on(hand or scene, each, now)

    def _hand_of(self, scene: Scene, given: Pointing) -> Scene | None:
        if isinstance(given, PointerDown):
            point = self._canvas.from_window(given.point)
            self._hands[given.finger] = None if scene.button_at(point) else scene.hand_at(point)
        if isinstance(given, PointerUp | TouchCancelled):
            return self._hands.pop(given.finger, None)
        return self._hands.get(given.finger)

    def _pass_on(self, scene: Scene, given: Input, now: int) -> None:
        match given:
            case KeyPressed(key):
                self._canvas.set_hand(by_touch=False)
                _key(scene, key, self._everywhere())
            case TextTyped(text, written):
                scene.type(written if written and scene.takes_words else text)
            case Activated(name):
                self._canvas.is_tabbed = True
                scene.activate(name)
            case Focused(name):
                self._canvas.is_tabbed |= name is not None
                scene.focus(name)
            case PointerMoved(point):
                self._move(scene, self._point_at(scene, point))
            case PointerDown(point):
                self._canvas.is_under_finger = given.finger is not None
                self._canvas.is_tabbed = False
                self._press(scene, self._point_at(scene, point), now)
            case PointerUp(point, finger):
                self._release(scene, self._point_at(scene, point), now)
                # Only now, for the buttons change their widths as their keys come and go.
                self._canvas.set_hand(by_touch=finger is not None)
                if finger is not None:  # a finger does not hover
                    scene.pointer = self.pointer = None
            case TouchCancelled():
                scene.pressed = scene.pointer = self.pointer = self._swipe = None
                scene.let_go()
            case RightClicked(point):
                scene.right_press(self._point_at(scene, point))
            case Scrolled(steps) if self.pointer:
                is_used = scene.scroll(self.pointer, steps)
                if not is_used and (viewport := scene.viewport_at(self.pointer)):
                    scene.scroll_by(viewport, steps * WHEEL_STEP)
            case PointerLeft() if not scene.is_dragging:
                scene.pointer = self.pointer = None

    def wants_hand(self, scene: Scene) -> bool:
        if self.pointer is None or scene.is_dragging:
            return scene.is_dragging
        button = scene.button_at(self.pointer)
        return not button.action.refusal if button else scene.can_take(self.pointer)

    def _point_at(self, scene: Scene, in_window: Point) -> Point:
        scene.pointer = self.pointer = self._canvas.from_window(in_window)
        return self.pointer

    def _press(self, scene: Scene, point: Point, now: int) -> None:
        if scene.is_dragging:  # its release never reached us
            scene.let_go()
        button, viewport = scene.button_at(point), scene.viewport_at(point)
        scene.focused, scene.pressed = None, button.action.name if button else None
        self._swipe = _Swipe(viewport, point) if viewport else None
        if not button and not viewport and not self._last_click.goes_with(point, now):
            scene.press(point)

    def _move(self, scene: Scene, point: Point) -> None:
        if not (swipe := self._swipe):
            scene.move(point)
        elif swipe.has_begun or abs(point[1] - swipe.pressed_at[1]) > SCROLL_STARTS:
            self._swipe, scene.pressed = replace(swipe, has_begun=True), None
            scene.scroll_by(swipe.viewport, swipe.pressed_at[1] - point[1])

    def _release(self, scene: Scene, point: Point, now: int) -> None:
        pressed, scene.pressed, self._swipe = scene.pressed, None, None
        if pressed is None:
            scene.release(point)
        elif (button := scene.button_at(point)) and button.action.name == pressed:
            last, self._last_click = self._last_click, _Click(point, now, button.action)
            if not _is_stray_second_click(last, self._last_click, button.action):
                scene.activate(pressed)


def _is_stray_second_click(last: _Click, click: _Click, action: Action) -> bool:
    """The second half of a double click never presses a button that has just taken that place."""
    within = SLOW_DOUBLE_CLICK if action.cost else DOUBLE_CLICK
    is_double = last.goes_with(click.point, click.time, within)
    is_the_same = last.action is not None and last.action[:2] == action[:2]
    return is_double and (action.deliberate or not is_the_same)


def _key(scene: Scene, key: Key, everywhere: list[Action]) -> None:
    if key.name == "Esc" and (key.repeated or scene.let_go()):
        return
    actions = scene.actions()
    focused = [action for action in actions if action.name == scene.focused]
    presses_focused = key.name == "Enter" and len(focused) > 0
    if not presses_focused and scene.key(key):
        return
    if key.name == "Tab":
        _move_focus(scene, -1 if key.shift else 1)
        return
    chosen = [each for each in actions + scene.shortcuts() + everywhere if key.name in each.keys]
    if key.name == "Enter":
        chosen = focused or chosen or [action for action in actions if action.primary]
    if chosen:
        goes_on_while_held = chosen[0].repeats and not chosen[0].refusal
        if goes_on_while_held or not key.repeated:
            scene.perform(chosen[0])
    elif key.name in SCROLL_KEYS:
        for viewport in scene.layout.viewports:
            scene.scroll_by(viewport, SCROLL_KEYS[key.name] * WHEEL_STEP)


def _move_focus(scene: Scene, step: int) -> None:
    names = [button.action.name for button in scene.buttons()]
    if scene.focused in names:
        scene.focus(names[(names.index(scene.focused) + step) % len(names)])
    else:
        scene.focus(names[0] if step > 0 else names[-1])

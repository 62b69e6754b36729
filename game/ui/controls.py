"""Turns the pointer and the keyboard into a scene's actions and hooks."""

from math import dist

from game.base.ticks import SECOND
from game.ui.actions import Action, Button
from game.ui.canvas import Canvas
from game.ui.fingers import Fingers, Pointing
from game.ui.inputs import (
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
from game.ui.rect import Point
from game.ui.scene import Scene
from game.ui.widgets import HEIGHT

DOUBLE_CLICK = SECOND * 3 // 10
DOUBLE_CLICK_REACH = 24
FINGERTIP = 44  # points


class Controls:
    def __init__(self, canvas: Canvas, everywhere: list[Action]) -> None:
        """`everywhere` has the shortcuts that every scene shares."""
        self._canvas, self._everywhere = canvas, everywhere
        self.pointer: Point | None = None
        self._fingers = Fingers(canvas)
        self._last_click: tuple[Point, int] = ((0, 0), -DOUBLE_CLICK)

    def handle(self, scene: Scene, given: Input, now: int) -> None:
        meant = self._fingers.meant(scene, given, now) if isinstance(given, Pointing) else [given]
        for each in meant:
            self._pass_on(scene, each, now)

    def _pass_on(self, scene: Scene, given: Input, now: int) -> None:
        match given:
            case KeyPressed(key):
                self._canvas.set_hand(by_touch=False)
                _key(scene, key, self._everywhere)
            case TextTyped(text):
                scene.type(text)
            case PointerMoved(point):
                scene.move(self._point_at(scene, point))
            case PointerDown(point):
                self._canvas.is_under_finger = given.finger is not None
                _press(self._canvas, scene, self._point_at(scene, point))
            case PointerUp(point, finger):
                self._release(scene, self._point_at(scene, point), now)
                # Only now, for the buttons change their widths as their keys come and go.
                self._canvas.set_hand(by_touch=finger is not None)
                if finger is not None:  # a finger does not hover
                    scene.pointer = self.pointer = None
            case TouchCancelled():
                scene.pressed = scene.pointer = self.pointer = None
                scene.let_go()
            case RightClicked(point):
                scene.right_press(self._point_at(scene, point))
            case Scrolled(steps) if self.pointer:
                scene.scroll(self.pointer, steps)
            case PointerLeft() if not scene.is_dragging:
                scene.pointer = self.pointer = None

    def wants_hand(self, scene: Scene) -> bool:
        if self.pointer is None or scene.is_dragging:
            return scene.is_dragging
        button = _button_at(self._canvas, scene, self.pointer)
        return not button.action.refusal if button else scene.can_take(self.pointer)

    def _point_at(self, scene: Scene, in_window: Point) -> Point:
        scene.pointer = self.pointer = self._canvas.from_window(in_window)
        return self.pointer

    def _release(self, scene: Scene, point: Point, now: int) -> None:
        pressed, scene.pressed = scene.pressed, None
        if pressed is None:
            scene.release(point)
        elif (button := _button_at(self._canvas, scene, point)) and button.action.name == pressed:
            (where, when), self._last_click = self._last_click, (point, now)
            doubled = now - when < DOUBLE_CLICK and dist(where, point) < DOUBLE_CLICK_REACH
            if not (doubled and button.action.deliberate):
                scene.perform(button.action)


def _button_at(canvas: Canvas, scene: Scene, point: Point) -> Button | None:
    """On a phone the buttons are smaller than a fingertip, so a near miss counts."""
    buttons = scene.buttons()
    hits = [button for button in buttons if button.rect.holds(point)]
    if not hits and canvas.is_under_finger and not scene.can_take(point):
        reach = max(0, canvas.in_units(FINGERTIP) - HEIGHT)
        hits = [button for button in buttons if button.rect.grown(reach, reach).holds(point)]
    return min(hits, key=lambda button: dist(button.rect.centre, point), default=None)


def _press(canvas: Canvas, scene: Scene, point: Point) -> None:
    if scene.is_dragging:  # its release never reached us
        scene.let_go()
    button = _button_at(canvas, scene, point)
    scene.focused, scene.pressed = None, button.action.name if button else None
    if not button:
        scene.press(point)


def _key(scene: Scene, key: Key, everywhere: list[Action]) -> None:
    if key.name == "Esc" and (key.repeated or scene.let_go()):
        return
    actions = [button.action for button in scene.buttons()]
    focused = [action for action in actions if action.name == scene.focused]
    presses_focused = key.name == "Enter" and len(focused) > 0
    if not presses_focused and scene.key(key):
        return
    if key.name == "Tab":
        _move_focus(scene, [action.name for action in actions], -1 if key.shift else 1)
        return
    with_shortcuts = actions + scene.shortcuts() + everywhere
    chosen = [action for action in with_shortcuts if key.name in action.keys]
    if key.name == "Enter":
        chosen = focused or chosen or [action for action in actions if action.primary]
    if not chosen:
        return
    action = chosen[0]
    goes_on_while_held = action.repeats and not action.refusal
    if goes_on_while_held or not key.repeated:
        scene.perform(action)


def _move_focus(scene: Scene, names: list[str], step: int) -> None:
    if scene.focused in names:
        scene.focused = names[(names.index(scene.focused) + step) % len(names)]
    else:
        scene.focused = names[0] if step > 0 else names[-1]

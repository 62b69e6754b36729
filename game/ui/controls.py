"""Turns the mouse and the keyboard into a scene's actions and hooks."""

from math import dist

import pygame

from game.ticks import SECOND
from game.ui.actions import Action, Button
from game.ui.canvas import Point
from game.ui.keys import Key, read_key
from game.ui.scene import Scene

DOUBLE_CLICK = SECOND * 3 // 10
DOUBLE_CLICK_REACH = 8


class Controls:
    def __init__(self) -> None:
        self.pointer: Point | None = None
        self._held_keys: set[int] = set()
        self._was_digit = False
        self._last_click: tuple[Point, int] = ((0, 0), -DOUBLE_CLICK)

    def forget_keys(self) -> None:
        """Keys that are let go in another window never say so."""
        self._held_keys.clear()

    def handle(self, scene: Scene, event: pygame.Event, now: int) -> None:
        match event.type:
            case pygame.KEYDOWN:
                repeated = event.scancode in self._held_keys
                self._held_keys.add(event.scancode)
                key = read_key(event, repeated=repeated)
                self._was_digit = key.name.isdigit() and not key.shift
                if self._was_digit:
                    scene.type(key.name)
                _key(scene, key)
            case pygame.TEXTINPUT if not self._was_digit:  # on a French keyboard, 6 also types -
                scene.type(event.text)
            case pygame.KEYUP:
                self._held_keys.discard(event.scancode)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                scene.pointer = self.pointer = scene.canvas.from_window(event.pos)
                self._mouse(scene, event, self.pointer, now)
            case pygame.MOUSEWHEEL if self.pointer:
                scene.scroll(self.pointer, -event.y)
            case pygame.WINDOWLEAVE if not scene.is_dragging:
                scene.pointer = self.pointer = None

    def wants_hand(self, scene: Scene) -> bool:
        if self.pointer is None or scene.is_dragging:
            return scene.is_dragging
        button = _button_at(scene, self.pointer)
        return not button.action.refusal if button else scene.can_take(self.pointer)

    def _mouse(self, scene: Scene, event: pygame.Event, point: Point, now: int) -> None:
        if event.type == pygame.MOUSEMOTION:
            scene.move(point)
        elif event.button == pygame.BUTTON_LEFT:
            if event.type == pygame.MOUSEBUTTONDOWN:
                _press(scene, point)
            else:
                self._release(scene, point, now)
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            scene.right_press(point)

    def _release(self, scene: Scene, point: Point, now: int) -> None:
        pressed, scene.pressed = scene.pressed, None
        if pressed is None:
            scene.release(point)
        elif (button := _button_at(scene, point)) and button.action.name == pressed:
            (where, when), self._last_click = self._last_click, (point, now)
            doubled = now - when < DOUBLE_CLICK and dist(where, point) < DOUBLE_CLICK_REACH
            if not (doubled and button.action.deliberate):
                _perform(scene, button.action)


def _button_at(scene: Scene, point: Point) -> Button | None:
    return next((button for button in scene.buttons() if button.rect.collidepoint(point)), None)


def _press(scene: Scene, point: Point) -> None:
    if scene.is_dragging:  # its release never reached us
        scene.let_go()
    button = _button_at(scene, point)
    scene.focused, scene.pressed = None, button.action.name if button else None
    if not button:
        scene.press(point)


def _key(scene: Scene, key: Key) -> None:
    if key.name == "Esc" and (key.repeated or scene.let_go()):
        return
    if scene.key(key):
        return
    actions = [button.action for button in scene.buttons()]
    if key.name == "Tab":
        _move_focus(scene, [action.name for action in actions], -1 if key.shift else 1)
        return
    chosen = [action for action in actions + scene.shortcuts() if key.name in action.keys]
    if key.name == "Enter":
        focused = [action for action in actions if action.name == scene.focused]
        chosen = focused or chosen or [action for action in actions if action.primary]
    if chosen and not (key.repeated and (chosen[0].refusal or not chosen[0].repeats)):
        _perform(scene, chosen[0])


def _move_focus(scene: Scene, names: list[str], step: int) -> None:
    at = names.index(scene.focused) if scene.focused in names else -1 if step > 0 else 0
    scene.focused = names[(at + step) % len(names)]


def _perform(scene: Scene, action: Action) -> None:
    scene.let_go()
    if action.refusal:
        scene.refuse(action.refusal)
    else:
        action.run()

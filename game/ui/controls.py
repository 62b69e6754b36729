"""Turns the mouse and the keyboard into a scene's actions and hooks."""

from math import dist

import pygame

from game.base.ticks import SECOND
from game.ui.actions import Action, Button
from game.ui.canvas import Canvas, Point
from game.ui.keys import Key, read_key
from game.ui.scene import Scene

DOUBLE_CLICK = SECOND * 3 // 10
DOUBLE_CLICK_REACH = 8


class Controls:
    def __init__(self, canvas: Canvas, everywhere: list[Action]) -> None:
        """`everywhere` has the shortcuts that every scene shares."""
        self._canvas, self._everywhere = canvas, everywhere
        self.pointer: Point | None = None
        self._held_keys: set[int] = set()
        self._key_is_spent = False  # so the text that follows it is not typed as well
        self._last_click: tuple[Point, int] = ((0, 0), -DOUBLE_CLICK)

    def forget_keys(self) -> None:
        """Keys that are let go in another window never say so."""
        self._held_keys.clear()

    def handle(self, scene: Scene, event: pygame.Event, now: int) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._key_down(scene, event)
            case pygame.TEXTINPUT if scene.takes_text and not self._key_is_spent:
                scene.type(event.text)
            case pygame.KEYUP:
                self._held_keys.discard(event.scancode)
                self._key_is_spent = False
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                scene.pointer = self.pointer = self._canvas.from_window(event.pos)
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

    def _key_down(self, scene: Scene, event: pygame.Event) -> None:
        key = read_key(event, repeated=event.scancode in self._held_keys)
        self._held_keys.add(event.scancode)
        if scene.takes_text and key.is_letter_or_digit:
            self._key_is_spent = True
            if not key.repeated:
                scene.type(key.name)
        else:
            self._key_is_spent = not scene.takes_text  # it may open a scene that does
            _key(scene, key, self._everywhere)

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
                scene.perform(button.action)


def _button_at(scene: Scene, point: Point) -> Button | None:
    return next((button for button in scene.buttons() if button.rect.collidepoint(point)), None)


def _press(scene: Scene, point: Point) -> None:
    if scene.is_dragging:  # its release never reached us
        scene.let_go()
    button = _button_at(scene, point)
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

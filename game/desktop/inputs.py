"""From pygame's events to the game's own."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.desktop.window import Window
from game.profile.version_4 import MOST_BYTES
from game.ui.inputs import (
    FilesGiven,
    FocusChanged,
    GivenFile,
    Input,
    KeyPressed,
    PointerDown,
    PointerLeft,
    PointerMoved,
    PointerUp,
    QuitAsked,
    Resized,
    RightClicked,
    Scrolled,
    TextTyped,
)
from game.ui.keys import LETTERS_AND_DIGITS, Key, letter_or_digit, text_meant

NAMED_KEYS = {
    pygame.K_ESCAPE: "Esc",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: "Space",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Backspace",
    pygame.K_LEFT: "←",
    pygame.K_RIGHT: "→",
    pygame.K_UP: "↑",
    pygame.K_DOWN: "↓",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_F1: "F1",
    pygame.K_F2: "F2",
    pygame.K_F11: "F11",
}
# What an American keyboard has in each place.
_PLACES = {
    **{getattr(pygame, f"KSCAN_{sign}"): sign for sign in LETTERS_AND_DIGITS},
    **{getattr(pygame, f"KSCAN_KP_{digit}"): digit for digit in "0123456789"},
}
_NOT_A_SYMBOL = 1 << 30  # set in the code of a key that types nothing


class InputReader:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._held_keys: set[int] = set()
        self._key_is_spent = False  # so the text that follows it is not typed as well

    def read(self, events: Iterable[pygame.Event]) -> Iterator[Input]:
        """One at a time, because a key may open a text field for the keys that follow it."""
        dropped = []
        for event in events:
            if event.type == pygame.DROPFILE:
                dropped.append(_dropped(Path(event.file)))
            elif found := self._input_from(event):
                yield found
        if dropped:
            yield FilesGiven(dropped)

    def _input_from(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return PointerMoved(event.pos)
            # A tick of the wheel comes as a button too, so each button is asked for by name.
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return PointerDown(event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return PointerUp(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return RightClicked(event.pos)
            case pygame.MOUSEWHEEL:
                return Scrolled(-event.y)
            case pygame.WINDOWLEAVE:
                return PointerLeft()
            case pygame.KEYDOWN:
                return self._key_down(event)
            case pygame.KEYUP:
                self._held_keys.discard(event.scancode)
                self._key_is_spent = False
            case pygame.TEXTINPUT if self._window.takes_text and not self._key_is_spent:
                return TextTyped(event.text)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._held_keys.clear()  # keys that are let go in another window never say so
                return FocusChanged(has_focus=False)
            case pygame.WINDOWFOCUSGAINED:
                return FocusChanged(has_focus=True)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED | pygame.WINDOWRESIZED:
                self._window.forget_picture()
                return Resized(is_by_player=event.type == pygame.WINDOWRESIZED)
            case pygame.QUIT | pygame.WINDOWCLOSE | pygame.APP_TERMINATING:
                return QuitAsked()
        return None

    def _key_down(self, event: pygame.Event) -> Input | None:
        key = _read_key(event, repeated=event.scancode in self._held_keys)
        self._held_keys.add(event.scancode)
        self._key_is_spent = True
        if not self._window.takes_text:
            return KeyPressed(key)
        if key.is_letter_or_digit and text_meant(key, event.unicode) == key.name:
            return None if key.repeated else TextTyped(key.name, event.unicode)
        self._key_is_spent = False  # whatever it types comes next, as text
        return None if key.is_letter_or_digit or key.name == "Space" else KeyPressed(key)


def _dropped(file: Path) -> GivenFile:
    with suppress(OSError):
        if file.is_file():  # to read a pipe might never end
            with file.open("rb") as stream:
                return GivenFile(file.name, stream.read(MOST_BYTES + 1))
    return GivenFile(file.name, None)


def _read_key(event: pygame.Event, *, repeated: bool) -> Key:
    symbol = "" if event.key & _NOT_A_SYMBOL else chr(event.key)
    place = _PLACES.get(event.scancode, "")
    name = NAMED_KEYS.get(event.key) or letter_or_digit(symbol, place)
    key = Key(name, bool(event.mod & pygame.KMOD_SHIFT), repeated, place)
    if event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):
        # These belong to the desktop, or type something else.
        return replace(key, name="", place="")
    return key.with_control() if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else key

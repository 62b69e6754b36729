"""From what `page/inputs.js` reports to the game's own inputs."""

from base64 import b64decode
from typing import Any

from game.ui.inputs import (
    Activated,
    FilesGiven,
    FocusChanged,
    Focused,
    GivenFile,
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
from game.ui.keys import Key, letter_or_digit, text_meant

Report = list[Any]  # its kind, and then its details

PALM = 200  # points across, as it lands; a flat finger is up to 130
WHEEL_STEP = 100  # pixels
NAMED_KEYS = {
    **{name: name for name in ("Enter", "Backspace", "Home", "End", "F1", "F2")},
    "Escape": "Esc",
    " ": "Space",
    "Delete": "Backspace",
    "ArrowLeft": "←",
    "ArrowRight": "→",
    "ArrowUp": "↑",
    "ArrowDown": "↓",
    "PageUp": "PgUp",
    "PageDown": "PgDn",
}


class ReportReader:
    def __init__(self) -> None:
        self._wheel = 0.0  # a touchpad scrolls by a few pixels at a time

    def input_from(self, report: Report, *, takes_text: bool) -> Input | None:
        match report:
            case ["down", _, _, int(), across] if across >= PALM:
                return None
            case ["down", x, y, finger, _]:
                return PointerDown((x, y), finger)
            case ["move", x, y, finger, _]:
                return PointerMoved((x, y), finger)
            case ["up", x, y, finger, _]:
                return PointerUp((x, y), finger)
            case ["cancel", _, _, finger, _]:
                return TouchCancelled(finger)
            case ["right", x, y]:
                return RightClicked((x, y))
            case ["leave"]:
                return PointerLeft()
            case ["wheel", pixels]:
                steps = int((self._wheel + pixels) / WHEEL_STEP)
                self._wheel += pixels - steps * WHEEL_STEP
                return Scrolled(steps) if steps else None
            case ["files", files]:
                return FilesGiven(
                    [
                        GivenFile(name, None if data is None else b64decode(data))
                        for name, data in files
                    ]
                )
            case ["activate", name]:
                return Activated(name)
            case ["focused", name]:
                return Focused(name)
            case ["focus", has_focus]:
                return FocusChanged(has_focus)
            case ["key", symbol, code, shift, control, repeated]:
                key = Key(_name(symbol, _place(code)), shift, repeated, _place(code))
                if control:
                    return KeyPressed(key.with_control())
                return _typing(key, symbol) if takes_text else KeyPressed(key)
        return None


def _place(code: str) -> str:
    """A code is like KeyA, Digit1 or Numpad1, for what an American keyboard has in that place."""
    return code[-1] if code[:-1] in ("Key", "Digit", "Numpad") else ""


def _name(symbol: str, place: str) -> str:
    if symbol in NAMED_KEYS and not place.isdigit():
        return NAMED_KEYS[symbol]
    return letter_or_digit(symbol.lower() if len(symbol) == 1 else "", place)


def _typing(key: Key, symbol: str) -> Input | None:
    written = symbol if len(symbol) == 1 else ""
    if text := text_meant(key, written):
        return None if key.repeated else TextTyped(text, written)
    return KeyPressed(key)

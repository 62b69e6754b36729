"""Names for keys, the same on every keyboard layout."""

from typing import NamedTuple

import pygame

# By where the key is: a French top row gives & é " without Shift, and Num Lock may be off.
_DIGITS = {
    getattr(pygame, f"KSCAN_{keypad}{digit}"): digit
    for digit in "0123456789"
    for keypad in ("", "KP_")
}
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
    pygame.K_F11: "F11",
}
ARROWS = {"←": -1, "↑": -1, "→": 1, "↓": 1}  # as steps along a row


class Key(NamedTuple):
    name: str  # like "7", "Z", "Ctrl+Z" or "Space"; empty for a key that the game has no use for
    shift: bool
    repeated: bool  # because it is being held down

    @property
    def is_letter_or_digit(self) -> bool:
        """With Shift, a digit's key types a sign."""
        if self.name.isdigit():
            return not self.shift
        return len(self.name) == 1 and self.name.isalpha()


def read_key(event: pygame.Event, *, repeated: bool) -> Key:
    name = _DIGITS.get(event.scancode) or NAMED_KEYS.get(event.key) or _letter(event)
    shift = bool(event.mod & pygame.KMOD_SHIFT)
    if event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):
        name = ""  # these belong to the desktop, or type something else
    elif event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        name = f"Ctrl+{'Shift+' if shift else ''}{name}"
    return Key(name, shift, repeated)


def _letter(event: pygame.Event) -> str:
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key).upper()
    # A Greek or Russian keyboard has no Latin letters, so go by where they would be.
    if event.key > 0xFF and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return chr(ord("A") + event.scancode - pygame.KSCAN_A)
    return ""

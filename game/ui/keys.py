"""Names for keys, the same on every keyboard layout and every platform."""

from msgspec import Struct
from msgspec.structs import replace

from game.base.language import in_context

LETTERS_AND_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890"
ARROWS = {"←": -1, "↑": -1, "→": 1, "↓": 1}  # as steps along a row

# Beside letters and digits, these are what codes, boards and numbers are written with.
_SIGNS = " -_.,+*^?"
# These keys lie where an American keyboard has a letter, and type a sign on a Greek or Hebrew one.
_SIGNS_FOR_LETTERS = {("Q", ";"), ("Q", ":"), ("Q", "/"), ("W", "'")}


class Key(Struct, frozen=True):
    name: str  # like "7", "Z", "Ctrl+Z" or "Space"; empty for a key that the game has no use for
    shift: bool = False
    repeated: bool = False  # because it is being held down
    place: str = ""  # the letter or digit that an American keyboard has there

    def with_control(self) -> "Key":
        return replace(self, name=f"Ctrl+{'Shift+' if self.shift else ''}{self.name}", place="")

    @property
    def is_letter_or_digit(self) -> bool:
        return len(self.name) == 1 and self.name.isalnum()


def key_name(name: str) -> str:
    """As the player knows it."""
    if len(name) == 1:
        return name
    names = {
        "Space": in_context("a key", "Space"),
        "Enter": in_context("a key", "Enter"),
        "Esc": in_context("a key", "Esc"),
        "Tab": in_context("a key", "Tab"),
        "Backspace": in_context("a key", "Backspace"),
        "Home": in_context("a key", "Home"),
        "End": in_context("a key", "End"),
        "PgUp": in_context("a key", "PgUp"),
        "PgDn": in_context("a key", "PgDn"),
    }
    return names.get(name, name)


def letter_or_digit(symbol: str, place: str) -> str:
    """The name of a key that bears this symbol, and lies where an American one has `place`.

    Digits go by place, because a French top row bears & é " and a keypad may have Num Lock off.
    So do letters, on a keyboard that has no Latin ones.
    """
    if place.isdigit():
        return place
    if symbol.isascii() and symbol.isalpha():
        return symbol.upper()
    is_not_latin = symbol > "\xff" or (place, symbol) in _SIGNS_FOR_LETTERS
    return place if is_not_latin else ""


def text_meant(key: Key, typed: str) -> str:
    """What a key stands for in a text field, when the keyboard's layout makes it type this.

    The field takes a sign that the game can read as it is typed, like the French - on the 6 key.
    Any other key with a letter or a digit for its name stands for that.
    """
    is_a_sign = (typed != "" and typed in _SIGNS) or (key.shift and key.name.isdigit())
    return key.name if key.is_letter_or_digit and not is_a_sign else typed

"""Reading numbers as people type them, exactly."""

import re
from numbers import Integral
from typing import TYPE_CHECKING

from game.base.errors import InputError, quoted
from game.base.language import Phrase, sentence

if TYPE_CHECKING:  # it is slow to import, and the menu reads no number
    from fractions import Fraction

MOST_DIGITS = 30
_LONGEST_TEXT = 2 * MOST_DIGITS

# A separator counts only before a group of three, so that "1,5" is never taken for 15.
_WHOLE = r"(?:[1-9]\d{0,2}(?:[,_\s]\d{3})+|\d+)"
_DECIMAL = rf"(?P<digits>[+-]?(?:{_WHOLE}(?:\.\d*)?|\.\d+))(?:e(?P<power>[+-]?\d+))?"
_POWER = r"(?P<base>\d+)\s*(?:\^|\*\*)\s*(?P<power>\d+)\s*(?P<extra>[+-]\s*\d+)?"

_NO_NUMBER = Phrase("{typed} is not a number like 12 or 0.5 or 1e6 or 2**63")
_NO_WHOLE_NUMBER = Phrase("{typed} is not a number like 12 or 1e6 or 2**63")


def parse_number(text: str, refusal: Phrase = _NO_NUMBER) -> "Fraction":
    """Read 1500, 1,500, 1_500, 0.25, 1.5e3, 2**63 or 2^64-1."""
    from fractions import Fraction

    clean = text.strip().lower()
    too_long = InputError(
        sentence("{typed} has more than {most} digits", typed=quoted(text), most=MOST_DIGITS)
    )
    if len(clean) > _LONGEST_TEXT:
        raise too_long
    match = re.fullmatch(_DECIMAL, clean) or re.fullmatch(_POWER, clean)
    if not match:
        raise InputError(refusal(typed=quoted(text)))
    parts = {name: re.sub(r"[,_\s]", "", part) for name, part in match.groupdict("0").items()}
    power = int(parts["power"])
    if abs(power) > 4 * MOST_DIGITS:  # refused before it is worked out, which could take for ever
        raise too_long
    if "base" in parts:
        number = Fraction(int(parts["base"]) ** power + int(parts["extra"]))
    else:
        number = Fraction(parts["digits"]) * Fraction(10) ** power
    if max(abs(number), number.denominator) >= 10**MOST_DIGITS:
        raise too_long
    return number


def parse_whole(text: str, what: str, least: int = 0, most: int | None = None) -> int:
    """Read a whole number in a range. `what` names it in a refusal."""
    number = parse_number(text, _NO_WHOLE_NUMBER)
    if number.denominator != 1:
        raise InputError(
            sentence("{what} must be a whole number, not {typed}", what=what, typed=quoted(text))
        )
    return in_range(int(number), what, least, most)


def in_range(number: int, what: str, least: int, most: int | None = None) -> int:
    if number < least or (most is not None and number > most):
        limits = Phrase("{what} must be {least} or more, not {number}")
        if most is not None:
            limits = Phrase("{what} must be from {least} to {most}, not {number}")
        raise InputError(limits(what=what, least=least, most=most, number=number))
    return number


def checked_int(value: object, what: str) -> int:
    """From a script."""
    if not isinstance(value, Integral):
        raise InputError(
            sentence(
                "{what} must be a whole number, not {typed}", what=what, typed=quoted(repr(value))
            )
        )
    return int(value)

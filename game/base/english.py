"""Numbers and lists in plain English."""

from collections.abc import Iterable
from typing import NamedTuple

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
YEAR = 365 * DAY + 6 * HOUR

_LARGE = (
    (10**18, "quintillion"),
    (10**15, "quadrillion"),
    (10**12, "trillion"),
    (10**9, "billion"),
    (10**6, "million"),
)
_UNITS = ((YEAR, "year"), (DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"))


class Instruction(NamedTuple):
    """A sentence in two forms. The one for a finger names no keys."""

    for_mouse: str
    for_finger: str


def worded(sentence: str | Instruction, *, by_touch: bool) -> str:
    if isinstance(sentence, str):
        return sentence
    return sentence.for_finger if by_touch else sentence.for_mouse


def count(number: int, noun: str) -> str:
    """Like "1 move" or "1,023 moves"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def rough_count(number: int, noun: str) -> str:
    """Like `count`, but "585 billion years" from a million up."""
    for size, name in _LARGE:
        if number >= size:
            tenths = (10 * number + size // 2) // size
            amount = f"{tenths / 10:g}" if tenths < 100 else f"{(number + size // 2) // size:,}"
            return f"{amount} {name} {noun}s"
    return count(number, noun)


def duration(seconds: int) -> str:
    """A time in the largest unit of which there are at least two."""
    for size, unit in _UNITS:
        if seconds >= 2 * size:
            return rough_count((seconds + size // 2) // size, unit)
    return count(seconds, "second")


def exact_duration(seconds: int) -> str:
    """Whole years, days, hours, minutes or seconds, never rounded up."""
    for size, unit in _UNITS:
        if seconds >= size:
            return count(seconds // size, unit)
    return count(seconds, "second")


def listed(items: Iterable[object], last: str = "and") -> str:
    """Like "A, B and C"."""
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def sentence(whole: str, **blanks: object) -> str:
    """With its named blanks filled in."""
    return whole.format(**blanks)


def plural(one: str, many: str, number: int, **blanks: object) -> str:
    """The same, for a sentence whose blank `number` is a count."""
    return sentence(one if number == 1 else many, number=f"{number:,}", **blanks)

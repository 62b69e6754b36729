"""Counts, times and dates, as they stand by themselves or in a list."""

from collections.abc import Callable
from datetime import date
from math import ceil

from msgspec import Struct

from game.base.language import Phrase, decimal, plural, sentence
from game.base.ticks import DAY, HOUR, MINUTE, YEAR

MILLION = 10**6
NOTHING = "–"


def moves(count: int) -> str:
    return plural("{number} move", "{number} moves", count)


def disks(count: int) -> str:
    return plural("{number} disk", "{number} disks", count)


def rings(count: int) -> str:
    return plural("{number} ring", "{number} rings", count)


def stars(count: int) -> str:
    return plural("{number} star", "{number} stars", count)


def lamps(count: int) -> str:
    return plural("{number} lamp", "{number} lamps", count)


def points(count: int) -> str:
    return plural("{number} point", "{number} points", count)


def puzzles(count: int) -> str:
    return plural("{number} puzzle", "{number} puzzles", count)


def out_of(part: int, whole: int) -> str:
    return sentence("{part} of {whole}", part=part, whole=whole)


def captioned(caption: object, figure: object) -> str:
    return sentence("{caption}: {figure}", caption=caption, figure=figure)


def in_quotes(speech: str) -> str:
    return sentence("“{speech}”", speech=speech)


class SizeWords(Struct, frozen=True):
    """What a stepper says about the size of a puzzle."""

    counted: Callable[[int], str]
    fewer: Phrase
    more: Phrase
    limits: Phrase


DISKS = SizeWords(
    disks,
    Phrase("One disk fewer"),
    Phrase("One disk more"),
    Phrase("There can be {least} to {most} disks here."),
)
RINGS = SizeWords(
    rings,
    Phrase("One ring fewer"),
    Phrase("One ring more"),
    Phrase("There can be {least} to {most} rings here."),
)


def roughly(count: int) -> str:
    """Like "585 billion", from a million up."""
    size = max(MILLION * 1000**power for power in range(5) if MILLION * 1000**power <= count)
    tenths = (10 * count + size // 2) // size
    amount = tenths / 10 if tenths < 100 else (count + size // 2) // size
    shown, whole = decimal(amount) if isinstance(amount, float) else amount, ceil(amount)
    names = {
        10**6: plural("{number} million", "{number} million", whole, number=shown),
        10**9: plural("{number} billion", "{number} billion", whole, number=shown),
        10**12: plural("{number} trillion", "{number} trillion", whole, number=shown),
        10**15: plural("{number} quadrillion", "{number} quadrillion", whole, number=shown),
        10**18: plural("{number} quintillion", "{number} quintillion", whole, number=shown),
    }
    return names[size]


def duration(seconds: int) -> str:
    """In the largest unit of which there are at least two."""
    unit = next((unit for unit in (YEAR, DAY, HOUR, MINUTE) if seconds >= 2 * unit), 1)
    count = (seconds + unit // 2) // unit
    if count >= MILLION:
        return sentence("{millions} years", millions=roughly(count))
    return _in_unit(count, unit)


def exact_duration(seconds: int) -> str:
    """Never rounded up."""
    unit = next((unit for unit in (YEAR, DAY, HOUR, MINUTE) if seconds >= unit), 1)
    return _in_unit(seconds // unit, unit)


def _in_unit(count: int, unit: int) -> str:
    return {
        YEAR: plural("{number} year", "{number} years", count),
        DAY: plural("{number} day", "{number} days", count),
        HOUR: plural("{number} hour", "{number} hours", count),
        MINUTE: plural("{number} minute", "{number} minutes", count),
        1: plural("{number} second", "{number} seconds", count),
    }[unit]


_MONTHS = (
    *(Phrase("Jan"), Phrase("Feb"), Phrase("Mar"), Phrase("Apr"), Phrase("May"), Phrase("Jun")),
    *(Phrase("Jul"), Phrase("Aug"), Phrase("Sep"), Phrase("Oct"), Phrase("Nov"), Phrase("Dec")),
)


def short_date(day: date) -> str:
    month = _MONTHS[day.month - 1]
    return sentence("{day} {month} {year}", day=day.day, month=month, year=str(day.year))

"""The language that is being spoken, and the one way from an English sentence into it.

A sentence is always whole, with named blanks. `tools/languages` finds them by the names here.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from gettext import NullTranslations
from typing import NamedTuple

_BLANK = re.compile(r"\{(\w+)\}")


class Language(NamedTuple):
    code: str
    catalogue: NullTranslations

    @property
    def name(self) -> str:
        return self.catalogue.pgettext("the name of your language, in itself", "English")


ENGLISH = Language("en", NullTranslations())
_spoken = ENGLISH


def speak(language: Language) -> None:
    global _spoken
    _spoken = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """For the command line, whose own output is always in English."""
    speak(language)
    try:
        yield
    finally:
        speak(ENGLISH)


def spoken_language() -> Language:
    return _spoken


def sentence(english: str, /, **blanks: object) -> str:
    return _filled(_wording(_spoken.catalogue.gettext(english), english), blanks)


def in_context(context: str, english: str, /, **blanks: object) -> str:
    """For English words that have two meanings."""
    return _filled(_wording(_spoken.catalogue.pgettext(context, english), english), blanks)


def plural(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The blank `number` holds the count."""
    english, translated = one if count == 1 else many, _spoken.catalogue.ngettext(one, many, count)
    return _filled(_wording(translated, english), {"number": count} | blanks)


class Phrase:
    """A sentence as a value. It is put into words only when it is called, or shown."""

    def __init__(self, english: str, /, **blanks: object) -> None:
        self._english, self._blanks = english, blanks

    def about(self, **blanks: object) -> "Phrase":
        return Phrase(self._english, **self._blanks, **blanks)

    def __call__(self, **blanks: object) -> str:
        return sentence(self._english, **self._blanks, **blanks)

    def __str__(self) -> str:
        return self()


class Instruction(NamedTuple):
    """A sentence in two forms. The one for a finger names no keys."""

    for_mouse: Phrase
    for_finger: Phrase

    def about(self, **blanks: object) -> "Instruction":
        return Instruction(self.for_mouse.about(**blanks), self.for_finger.about(**blanks))


Wording = str | Phrase | Instruction


def worded(wording: Wording, *, by_touch: bool) -> str:
    if isinstance(wording, Instruction):
        return wording.for_finger() if by_touch else wording.for_mouse()
    return str(wording)


def blanks_in(wording: str) -> set[str]:
    return set(_BLANK.findall(wording))


@lru_cache(maxsize=4096)
def _wording(translated: str, english: str) -> str:
    """A translation with the wrong blanks is not used."""
    has_stray_braces = re.search("[{}]", _BLANK.sub("", translated))
    is_sound = blanks_in(translated) == blanks_in(english) and not has_stray_braces
    return translated if translated and is_sound else english


def _filled(wording: str, blanks: dict[str, object]) -> str:
    if not blanks:
        return wording
    return wording.format_map(
        {name: numeral(value) if type(value) is int else value for name, value in blanks.items()}
    )


# Numbers and lists


def numeral(number: int) -> str:
    """Like 1,023."""
    if -1000 < number < 1000:
        return str(number)
    return f"{number:,}".replace(",", in_context("between thousands, as in 1,023", ","))


def decimal(number: float) -> str:
    """Like 1.25, or 3."""
    return f"{number:g}".replace(".", decimal_mark())


def decimal_mark() -> str:
    return in_context("before tenths, as in 1.5", ".")


def listed(items: Iterable[object]) -> str:
    """Like "A, B and C"."""
    return _joined(items, Phrase("{others} and {last}"))


def either(items: Iterable[object]) -> str:
    return _joined(items, Phrase("{others} or {last}"))


def _joined(items: Iterable[object], whole: Phrase) -> str:
    *others, last = map(str, items)
    return whole(others=", ".join(others), last=last) if others else last

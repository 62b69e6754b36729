"""A language for tests. It is 40% longer than English, and has no English letters."""

import re
from functools import cache
from gettext import NullTranslations
from math import ceil
from string import ascii_letters

from game.base.language import Language

GROWTH = 0.4
_GREEK = str.maketrans(ascii_letters, "αβςδεζγηιϊκίωήορθτξΐυνψχύέ" + "ΑΒΞΔΕΓΘΗΙΪΚΛΜΝΟΡΩΠΣΤΎΥΨΧΫΖ")


@cache
def made_up(english: str) -> str:
    """Its blanks stay as they are."""
    pieces = re.split(r"(\{\w+\})", english)
    return "".join(piece if piece.startswith("{") else _longer(piece) for piece in pieces)


def _longer(text: str) -> str:
    def lengthen(word: re.Match[str]) -> str:
        more = ceil(GROWTH * (len(word[0]) + 0.75))  # spaces and marks do not grow
        return word[0] + word[0][-more:].lower()

    return re.sub("[A-Za-z]{2,}", lengthen, text).translate(_GREEK)


class _Catalogue(NullTranslations):
    def gettext(self, message: str) -> str:
        return made_up(message)

    def pgettext(self, context: str, message: str) -> str:
        return made_up(message)

    def ngettext(self, one: str, many: str, count: int) -> str:
        return made_up(one if count == 1 else many)


MADE_UP = Language("made-up", _Catalogue())

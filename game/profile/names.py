"""A player's name, which is only ever text, and their id."""

import re
import unicodedata
from random import Random

from game import COMMAND
from game.base.errors import InputError
from game.base.language import sentence
from game.base.pasted import as_typed
from game.modes.climb.codes import MOST_INITIALS
from game.profile.version_4 import LONGEST_NAME


def _tidied(text: str) -> str:
    return " ".join(as_typed(text).split())


def is_tidy(name: str) -> bool:
    return name.isprintable() and name == name.strip()


def parse_name(text: str) -> str:
    name = _tidied(text)
    if not name:
        raise InputError(sentence("a name needs at least one character"))
    if len(name) > LONGEST_NAME:
        raise InputError(
            sentence(
                "a name has at most {most} characters, not {number}",
                most=LONGEST_NAME,
                number=len(name),
            )
        )
    if not name.isprintable():
        raise InputError(sentence("that name has a character that cannot be shown"))
    return name


def is_same_name(name: str, other: str) -> bool:
    return _tidied(name).casefold() == _tidied(other).casefold()


def initials_of(name: str) -> str:
    """To offer for a first score. A name in another alphabet has none."""
    return re.sub("[^A-Z0-9]", "", unicodedata.normalize("NFD", name).upper())[:MOST_INITIALS]


def file_name(name: str) -> str:
    return "-".join([COMMAND, *re.findall(r"\w+", name)]) + ".json"


def new_id() -> str:
    """Not from the game's own dice, which two devices might share."""
    return Random().randbytes(8).hex()

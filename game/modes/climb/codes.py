"""The few characters that name a temple. A code of the High Temple ends in -HIGH."""

import re
from datetime import date
from random import Random

from game.base.dice import Dice
from game.base.errors import InputError, quoted
from game.base.language import sentence
from game.base.pasted import out_of_its_sentence

SHORTEST_CODE, LONGEST_CODE = 4, 6
MOST_INITIALS = 3
HIGH = "-HIGH"

_SEPARATORS = re.compile(r"[\s_-]")
_SIGNS = "23456789BCDFGHJKMNPQRTVWX"  # no look-alikes, and no vowels to spell words with


def is_high(code: str) -> bool:
    return code.endswith(HIGH)


def in_temple(code: str, *, high: bool) -> str:
    """The same letters, for the High Temple or for the first."""
    return code.removesuffix(HIGH) + (HIGH if high else "")


def random_code(rng: Random) -> str:
    return "".join(rng.choices(_SIGNS, k=SHORTEST_CODE))


def code_of_the_day(day: date) -> str:
    dice = Dice(day.isoformat())
    return "".join(dice.pick(_SIGNS) for _ in range(LONGEST_CODE))


def parse_climb_code(text: str) -> str:
    """A short code may itself end in HIGH, so there the ending counts only if it stands apart."""
    typed = out_of_its_sentence(text)
    signs = _SEPARATORS.sub("", typed)
    stands_apart = re.search(r"\w[\s_-]+HIGH$", typed, re.IGNORECASE) is not None
    high = stands_apart or (len(signs) > LONGEST_CODE and signs.upper().endswith("HIGH"))
    letters = signs[: -len("HIGH")] if high else signs
    return in_temple(
        _signs(letters, sentence("a climb's code"), SHORTEST_CODE, LONGEST_CODE), high=high
    )


def parse_initials(text: str) -> str:
    return _signs(text.replace(".", ""), sentence("a set of initials"), 1, MOST_INITIALS)


def _signs(text: str, what: str, fewest: int, most: int) -> str:
    signs = _SEPARATORS.sub("", text)
    if stranger := re.search("[^A-Za-z0-9]", signs):
        raise InputError(
            sentence(
                "{what} has only the letters A to Z and digits, not {typed}",
                what=what,
                typed=quoted(stranger[0]),
            )
        )
    if not fewest <= len(signs) <= most:
        raise InputError(
            sentence(
                "{what} has {least} to {most} letters or digits, not {number}",
                what=what,
                least=fewest,
                most=most,
                number=len(signs),
            )
        )
    return signs.upper()

"""What rings are called. A ring goes by its emblem, for colour never speaks alone.

In a sentence, a ring's blank holds one private sign. Whatever shows the sentence spells it out.
"""

from collections.abc import Callable

from game.base.language import Phrase
from game.rings.rules import LETTERS, Ring, ring_areas

EMBLEMS = ("moon", "triangle", "heart", "star", "diamond", "drop", "cross")
_NAMES = (
    *(Phrase("moon"), Phrase("triangle"), Phrase("heart"), Phrase("star"), Phrase("diamond")),
    *(Phrase("drop"), Phrase("cross")),
)
_RINGS = {chr(0xE000 + ring): ring for ring in range(len(EMBLEMS))}


def emblem(ring: Ring) -> str:
    """For a blank."""
    return list(_RINGS)[ring]


def ring_name(ring: Ring) -> str:
    return _NAMES[ring]()


def emblems_in(text: str) -> list[Ring]:
    return [_RINGS[sign] for sign in text if sign in _RINGS]


def spelled_out(text: str, name: Callable[[Ring], str] = ring_name) -> str:
    return "".join(name(_RINGS[sign]) if sign in _RINGS else sign for sign in text)


def name_with_letters(ring: Ring, rings: int) -> str:
    """For where there is no picture: "star (FGH)"."""
    letters = "".join(LETTERS[area] for area in ring_areas(rings)[ring])
    return f"{ring_name(ring)} ({letters})"

"""What rings and areas are called. A ring goes by its emblem, for colour never speaks alone."""

import re
from collections.abc import Iterable

from game.base.english import listed
from game.rings.rules import LETTERS, Area, Ring, area_name, ring_areas

EMBLEMS = ("moon", "triangle", "heart", "star", "diamond", "drop", "cross")
EMBLEM_WORD = re.compile(rf"\b({'|'.join(EMBLEMS)})\b(?=[\w, ]* rings?\b)")


def ring_names(rings: Iterable[Ring]) -> str:
    """Like "the star and diamond rings"."""
    emblems = [EMBLEMS[ring] for ring in rings]
    return f"the {listed(emblems)} {'ring' if len(emblems) == 1 else 'rings'}"


def area_names(areas: Iterable[Area], last: str = "and") -> str:
    return listed(map(area_name, areas), last)


def with_letters(text: str, rings: int) -> str:
    """For where there is no picture: "the star (FGH) ring"."""

    def lettered(emblem: re.Match[str]) -> str:
        areas = ring_areas(rings)[EMBLEMS.index(emblem[0])]
        return f"{emblem[0]} ({''.join(LETTERS[area] for area in areas)})"

    return EMBLEM_WORD.sub(lettered, text)

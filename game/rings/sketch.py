"""What a hint draws on the board."""

from typing import NamedTuple

from game.rings.rules import Area, Board, Ring


class Candidates(NamedTuple):
    area: Area
    numbers: frozenset[int]
    crossed_out: frozenset[int] = frozenset()


class Sketch(NamedTuple):
    rings: tuple[Ring, ...] = ()  # shaded and outlined
    areas: tuple[Area, ...] = ()  # pointed at
    struck: Area | None = None  # shared by both rings, so it cancels
    candidates: tuple[Candidates, ...] = ()
    supposed: Board | None = None  # with the numbers that have been worked out on the way
    wrong: Area | None = None  # where the player's answer fails
    hides_sums: bool = False  # for they are the answer

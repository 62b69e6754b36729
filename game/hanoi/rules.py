"""Pegs, positions and moves.

A position is one peg letter for each disk, smallest first: in "CAA" disk 1 is on C.
Every such word is legal, because the disks on a peg can lie in only one order.
"""

import re
from enum import StrEnum
from typing import NamedTuple

from game.base import reasons
from game.base.errors import InputError, quoted
from game.base.language import Phrase, sentence
from game.base.numerals import in_range, parse_whole

Peg = str
Position = str

PEGS = ("A", "B", "C")
START, GOAL = PEGS[0], PEGS[-1]
MOST_DISKS = 64


class Move(NamedTuple):
    disk: int
    source: Peg
    target: Peg

    def __str__(self) -> str:
        return f"disk {self.disk}: {self.source} -> {self.target}"


class Roads(StrEnum):
    """Which pegs a disk may go between."""

    ALL = "all"
    STEPS = "steps"  # only to the next peg, and so never between A and C
    WHEEL = "wheel"  # only from A to B, from B to C, and from C to A

    def lead(self, source: Peg, target: Peg) -> bool:
        if self is Roads.STEPS:
            return "B" in (source, target)
        return self is Roads.ALL or source + target in ("AB", "BC", "CA")


def classic(disks: int) -> Position:
    return START * disks


def is_position(text: str, sizes: range) -> bool:
    return len(text) in sizes and set(text) <= set(PEGS)


def is_classic(position: Position) -> bool:
    return position == classic(len(position))


def is_solved(position: Position) -> bool:
    return position == GOAL * len(position)


def third_peg(one: Peg, other: Peg) -> Peg:
    return "ABC".replace(one, "").replace(other, "")


def top_disk(position: Position, peg: Peg) -> int:
    """The smallest disk on a peg, or 0 if it is empty."""
    return position.find(peg) + 1


def top_move(position: Position, source: Peg, target: Peg) -> Move:
    return Move(top_disk(position, source), source, target)


def objection(position: Position, move: Move, roads: Roads = Roads.ALL) -> Phrase | None:
    """Why a move is not allowed, or None if it is."""
    disk, source, target = move
    if source not in PEGS or target not in PEGS or source == target:
        return reasons.NO_SUCH_PEGS
    on_top, below = top_disk(position, source), top_disk(position, target)
    if on_top == 0:
        return reasons.NOTHING_TO_LIFT.about(peg=source)
    if disk != on_top:
        return reasons.NOT_ON_TOP.about(disk=disk, peg=source)
    if not roads.lead(source, target) and roads is Roads.STEPS:
        return reasons.NO_JUMPING.about(source=source, target=target)
    if not roads.lead(source, target):
        return reasons.AGAINST_THE_WHEEL.about(source=source, target=third_peg(source, target))
    if 0 < below < disk:
        return reasons.TOO_LARGE.about(disk=disk, other_disk=below)
    return None


def apply(position: Position, move: Move, roads: Roads = Roads.ALL) -> Position:
    """The position after a move. Raises InputError, a ValueError, if it is not allowed."""
    if reason := objection(position, move, roads):
        raise InputError(reason)
    return position[: move.disk - 1] + move.target + position[move.disk :]


def parse_tower(text: str, least: int = 1, most: int = MOST_DISKS) -> Position:
    """Read a number of disks, such as "3", or a position, such as "CAA" or "c, a, a"."""
    letters = re.sub(r"[\s,;]", "", text)
    if not letters:
        raise InputError(sentence("a tower is a number of disks, like 3, or a position, like CAA"))
    if not letters[0].isalpha():
        return classic(parse_whole(text, sentence("the number of disks"), least, most))
    if stranger := re.search("[^ABCabc]", letters):
        peg = quoted(stranger[0].upper())
        raise InputError(
            sentence("there is no peg {peg}: a tower is a number, or letters A, B and C", peg=peg)
        )
    if re.search(r"\w\s*[,;]\s*[,;][\s,;]*\w", text):
        raise InputError(
            sentence("{typed} has an empty cell, but every disk needs a peg", typed=quoted(text))
        )
    in_range(len(letters), sentence("the number of disks"), least, most)
    return letters.upper()

"""What is said on the map of a tower, and about it."""

from itertools import pairwise

from game.base.language import Instruction, Phrase, sentence
from game.hanoi.house import Rules
from game.hanoi.map import MAPPED_DISKS, Trail
from game.hanoi.rules import Peg
from game.hanoi.solver import distance, is_wasted

YOU, RIVAL = Phrase("you"), Phrase("rival")
KEY = (
    Phrase("Each dot is a position."),
    Phrase("Each line is a move."),
    Phrase("× is a wasted move."),
)
ABOUT_THE_MAP = Instruction(
    Phrase(
        "The map has a dot for every position, and a line for every move. It shows the way, so it "
        "counts as help. Point at a dot to see its tower."
    ),
    Phrase(
        "The map has a dot for every position, and a line for every move. It shows the way, so it "
        "counts as help. Tap a dot to see its tower."
    ),
)


def too_many_disks() -> str:
    return sentence("The map is for up to {most} disks.", most=MAPPED_DISKS[-1])


def all_on(peg: Peg) -> str:
    return sentence("all on {peg}", peg=peg)


def described(trail: Trail, rules: Rules) -> str:
    return sentence(
        "A map of every position. Moves made: {made}. Wasted: {wasted}. Still to go: {to_go}.",
        made=len(trail) - 1,
        wasted=sum(is_wasted(before, after, rules) for before, after in pairwise(trail)),
        to_go=distance(trail[-1], rules),
    )

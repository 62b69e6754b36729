"""Why a move is refused. Rules and modes answer with one of these, and never with words."""

from game.base.language import Phrase

NO_SUCH_PEGS = Phrase("A disk moves from one of the pegs A, B and C to another.")
NOTHING_TO_LIFT = Phrase("Peg {peg} has no disk to move.")
NOT_ON_TOP = Phrase("Disk {disk} is not on top of peg {peg}.")
TOO_LARGE = Phrase("Disk {disk} is larger than disk {other_disk}, so it cannot go on top of it.")
NO_JUMPING = Phrase(
    "A disk goes only to the next peg, so it cannot jump from {source} to {target}."
)
AGAINST_THE_WHEEL = Phrase("The wheel turns one way. From {source}, a disk goes only to {target}.")

NO_SUCH_AREA = Phrase("This board has areas A to {area}.")
NO_SUCH_NUMBER = Phrase("There is no {number} in this puzzle.")
IS_A_CLUE = Phrase("The {number} in {area} is a clue, so it stays there.")
IN_USE = Phrase("The {number} is already in {area}.")
HAS_A_NUMBER = Phrase("Area {area} has a number, so it takes no pencil marks.")
TOO_MANY_MARKS = Phrase("An area has room for {most} pencil marks.")
WRONG_AT_THE_GATE = Phrase("That number is wrong there. Tries left: {left}.")

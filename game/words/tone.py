"""What kind of news a sentence brings. Its colour follows from that."""

from enum import Enum, auto


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()

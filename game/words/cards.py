"""What a coach shows at one press: a heading, and a column of sentences and drawn sums."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from game.words.tone import Tone


class Stage(StrEnum):
    LOOK = "Look"
    WHY = "Why"
    DO = "Do"


class Say(Struct, frozen=True):
    text: str
    tone: Tone = Tone.PLAIN


class Ask(Struct, frozen=True):
    text: str


class Sum(Struct, frozen=True):
    """The one that the card is about."""

    text: str
    tone: Tone = Tone.PLAIN


class Aside(Struct, frozen=True):
    """A smaller sum, which works out a number that is needed."""

    caption: str
    text: str


class Tokens(Struct, frozen=True):
    """The candidates for an answer."""

    names: tuple[str, ...]
    crossed_out: tuple[str, ...] = ()


class Row(Struct, frozen=True):
    """One candidate, or a range of them, tried in the sum."""

    label: str
    sums: tuple[str, ...]
    verdict: str
    fits: bool = False


class Box(Struct, frozen=True):
    """What an answer leads to, or news that interrupts the card."""

    text: str
    sums: tuple[str, ...] = ()
    tone: Tone = Tone.BAD


class DiskLine(Struct, frozen=True):
    """A picture of a disk, and the rest of a sentence about it."""

    disk: int
    text: str
    tone: Tone = Tone.PLAIN


Block = DiskLine | Say | Ask | Sum | Aside | Tokens | Row | Box


class Card(NamedTuple):
    heading: Stage | str
    blocks: tuple[Block, ...]

    def interrupted_by(self, box: Box) -> "Card":
        """The sum and the question stay."""
        sums = [block for block in self.blocks if isinstance(block, Sum)]
        questions = [block for block in self.blocks if isinstance(block, Ask)]
        opening = [block for block in self.blocks[:1] if isinstance(block, Say)]
        return Card(self.heading, (*opening, *sums[:1], box, *questions))

    def with_last(self, block: Block) -> "Card":
        return Card(self.heading, (*self.blocks, block))

    @property
    def sentences(self) -> list[str]:
        """Its words, without the drawn sums."""
        return [block.text for block in self.blocks if isinstance(block, Say | Ask | Box)]

    @property
    def lines(self) -> list[str]:
        """All of it, for a terminal. The sums are indented."""
        return [line for block in self.blocks for line in _lines(block)]

    @property
    def spoken(self) -> str:
        return " ".join(line.strip() for line in self.lines)


def _lines(block: Block) -> list[str]:
    match block:
        case Say(text) | Ask(text):
            return [text]
        case DiskLine(disk, text):
            return [f"Disk {disk} {text}"]
        case Sum(text):
            return [f"  {text}"]
        case Aside(caption, text):
            return [f"  {caption}: {text}"]
        case Tokens(names, crossed_out):
            return [] if crossed_out else [f"  {', '.join(names)}?"]
        case Row(label, sums, verdict):
            parts = ", ".join(filter(None, [*sums, verdict]))
            return [f"  {label}: {parts}" if label else f"  {parts}"]
        case Box(text, sums):
            return [*(f"  {each}" for each in sums), text]

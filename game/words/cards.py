"""What a coach shows at one press: a heading, and a column of sentences and drawn sums."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from game.base.language import Phrase, sentence
from game.rings.rules import Ring
from game.words.ring_names import spelled_out


class Tone(Enum):
    """What kind of news a sentence brings. Its colour follows from that."""

    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


DISK_SIGN = "\ue100"  # fills the blank of a disk that is to be drawn


class Stage(Enum):
    LOOK = Phrase("Look")
    WHY = Phrase("Why")
    DO = Phrase("Do")


class Say(Struct, frozen=True):
    text: str
    tone: Tone = Tone.PLAIN


class Ask(Struct, frozen=True):
    text: str


class Sum(Struct, frozen=True):
    """The emblem of its ring is drawn before it, and that of a second ring after it."""

    text: str
    rings: tuple[Ring, ...] = ()
    tone: Tone = Tone.PLAIN
    comes_from: str = ""  # a longer sum, which stands above it


class Aside(Struct, frozen=True):
    """A smaller sum, which works out a number that is needed."""

    caption: str
    text: str


class Tokens(Struct, frozen=True):
    """Numbers to answer with."""

    names: tuple[str, ...]
    crossed_out: tuple[str, ...] = ()


class Ways(Struct, frozen=True):
    """Sums to choose from."""

    names: tuple[str, ...]
    crossed_out: tuple[str, ...] = ()


class Box(Struct, frozen=True):
    """What an answer leads to, or news that interrupts the card."""

    text: str
    sum: Sum | None = None
    tone: Tone = Tone.BAD


class DiskLine(Struct, frozen=True):
    """A sentence that begins with a picture of its disk."""

    disk: int
    text: str
    tone: Tone = Tone.PLAIN

    @property
    def spoken(self) -> str:
        return self.text.replace(DISK_SIGN, sentence("Disk {disk}", disk=self.disk))


Block = DiskLine | Say | Ask | Sum | Aside | Tokens | Ways | Box


class Card(Struct, frozen=True):
    heading: Stage | str
    blocks: tuple[Block, ...]

    def interrupted_by(self, box: Box) -> "Card":
        """The sum, why it fails, the question and what answers it all stay."""
        opening = [block for block in self.blocks[:1] if isinstance(block, Say)]
        sums = [replace(each, comes_from="") for each in self.blocks if isinstance(each, Sum)]
        reasons = [each for each in self.blocks if isinstance(each, Say) and each.tone is Tone.BAD]
        asking = [block for block in self.blocks if isinstance(block, Ask | Tokens | Ways)]
        return Card(self.heading, (*opening, *sums[:1], *reasons, box, *asking))

    def with_last(self, block: Block) -> "Card":
        return Card(self.heading, (*self.blocks, block))

    @property
    def lines(self) -> list[str]:
        """All of it, for a terminal. The sums are indented."""
        return [line for block in self.blocks for line in _lines(block)]

    @property
    def spoken(self) -> str:
        return spelled_out(" ".join(line.strip() for line in self.lines))


def _lines(block: Block) -> list[str]:
    match block:
        case Say(text) | Ask(text):
            return [text]
        case DiskLine():
            return [block.spoken]
        case Sum(text, comes_from=longer):
            return [f"  {each}" for each in (longer, text) if each]
        case Aside(caption, text):
            return [f"  {caption}: {text}"]
        case Tokens():
            return []
        case Ways(names, crossed_out):
            return [f"  {name}" for name in names if name not in crossed_out]
        case Box(text, drawn):
            return [*(_lines(drawn) if drawn else []), text]

"""A sentence for the player, and the bar that shows it."""

from collections.abc import Hashable

from game.base.events import Event
from game.base.typeface import Weight
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import Colour
from game.ui.tree import Column, Node, Pane, Row, Scroll, Words
from game.words.cards import Box, Tone

TONES = {Tone.PLAIN: theme.ACCENT, Tone.GOOD: theme.GOOD, Tone.BAD: theme.BAD}


class Message(Event):
    """Announce it, and the frame keeps it until the player does something else."""

    tag: str
    text: str
    tone: Tone = Tone.PLAIN

    @property
    def colour(self) -> Colour:
        return TONES[self.tone]


def as_box(message: Message | None) -> Box | None:
    """For a coach's card."""
    return Box(message.text, tone=message.tone) if message else None


class PieceTouched(Event):
    """The player has turned to the board."""

    is_lifted: bool = True


def slot(
    canvas: Canvas, *content: Node | None, name: Hashable = "slot", tall: bool = False
) -> Scroll:
    """Room for a few lines. It is the same whatever they say, so that a board by it stays put."""
    height: float = 46
    if not canvas.is_short:
        height = (66 if canvas.is_small or canvas.is_upright else 52) + 18 * tall
    height *= canvas.text_scale
    lines = Column(content, 0, 0.5)
    return Scroll(lines, (name, len(content)), squeezes=True, height=min(height, canvas.height / 5))


def message_bar(canvas: Canvas, message: Message) -> Pane:
    tag = Words(message.tag, 19, message.colour, Weight.BOLD, fits=True, spoken="")
    has_room = not canvas.is_small and canvas.text_scale == 1
    colour = theme.TEXT if has_room or message.tone is Tone.PLAIN else message.colour
    row = Row([tag if has_room else None, Words(message.text, 19, colour, leading=1.2, grow=1)], 14)
    edge = theme.BAD if message.tone is Tone.BAD else theme.EDGE
    content = slot(canvas, row, name=message.text)
    return Pane(content, edge=edge, pad=(12 if canvas.is_small else 20, 2))

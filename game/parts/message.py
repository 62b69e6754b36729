"""A sentence for the player, and the bar that shows it."""

from game.base.events import Event
from game.base.typeface import Weight
from game.ui import theme
from game.ui.canvas import Canvas, reusable
from game.ui.rect import Rect, spanning
from game.ui.theme import Colour
from game.words.cards import Box
from game.words.tone import Tone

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


@reusable
def draw_message(canvas: Canvas, message: Message, rect: Rect) -> None:
    canvas.panel(rect, theme.PANEL, theme.BAD if message.tone is Tone.BAD else theme.EDGE)
    x = rect.left + 20
    x += canvas.text(message.tag, (x, rect.centre_y), 19, message.colour, Weight.BOLD) + 14
    space = spanning(x, rect.top + 3, rect.right - 16, rect.bottom - 3)
    canvas.paragraphs([message.text], space, middle=True)

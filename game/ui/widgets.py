"""What buttons look like."""

from collections.abc import Callable

from msgspec import Struct

from game.base.typeface import Weight
from game.ui import shapes, theme
from game.ui.actions import Action, Style
from game.ui.canvas import Align, Canvas
from game.ui.keys import key_name
from game.ui.rect import Rect
from game.ui.theme import Colour
from game.ui.tree import Announced, Column, Control, Gap, Pane, Row, Stepper, Words

HEIGHT, RADIUS = 46, 12
LABEL_SIZE, KEY_SIZE, CHOICE_SIZE, TOKEN_SIZE = 19, 14, 22, 26
PAD, ROOMIER = 12, 20  # beside a label, and how much wider a button likes to be


class ButtonLook(Struct, frozen=True):
    hovered: bool = False
    pressed: bool = False
    focused: bool = False

    def fill(self, usual: Colour = theme.BUTTON) -> Colour:
        if self.pressed:
            return theme.PRESSED
        return theme.HOVERED if self.hovered else usual

    def gold(self) -> Colour:
        if self.pressed:
            return theme.ACCENT_PRESSED
        return theme.ACCENT_HOVERED if self.hovered else theme.ACCENT


def face_of(node: Control | Stepper, canvas: Canvas, size_of: Callable[[Words], float]) -> Pane:
    """What is on it, and the room around that."""
    if isinstance(node, Stepper):
        return _stepper(node, canvas, size_of)
    if node.content:
        return Pane(node.content, pad=(0, 0))
    action = node.action
    if node.style is Style.TOKEN:
        return Pane(_centred(action.label, TOKEN_SIZE, theme.INK), pad=(2, 0))
    if node.style is Style.CHOICE:
        return Pane(
            Words(action.label, CHOICE_SIZE, weight=Weight.BOLD, align=Align.CENTRE, leading=1.05),
            pad=(6, 3),
        )
    ink, faint = _inks(action)
    if node.sign:
        return Pane(_centred(node.sign, 24, ink), pad=(2, 0))
    key = key_words(canvas, action, faint)
    align = Align.LEFT if key else Align.CENTRE
    label = Words(action.label, LABEL_SIZE, ink, Weight.SEMIBOLD, align, leading=1.15)
    cost = Words(action.cost, KEY_SIZE, faint, align=align, leading=1.1) if action.cost else None
    return Pane(Row([Column([label, cost], 0, 0.5, grow=1), key]), pad=(PAD, 3))


def key_words(canvas: Canvas, action: Action, colour: Colour = theme.MUTED) -> Words | None:
    """The key that presses it, for a player who may use one."""
    if not canvas.shows_keys or not action.keys or key_name(action.keys[0]) == action.label:
        return None
    return Words(
        key_name(action.keys[0]), KEY_SIZE, colour, Weight.SEMIBOLD, Align.RIGHT, spoken=""
    )


def _centred(text: str, size: float, colour: Colour) -> Words:
    return Words(text, size, colour, Weight.BOLD, Align.CENTRE, leading=1, fits=True)


def _inks(action: Action) -> tuple[Colour, Colour]:
    if action.refusal:
        return theme.DISABLED, theme.DISABLED
    return (theme.INK, theme.INK) if action.primary else (theme.TEXT, theme.MUTED)


def _stepper(stepper: Stepper, canvas: Canvas, size_of: Callable[[Words], float]) -> Pane:
    label = Words(stepper.label, LABEL_SIZE, weight=Weight.SEMIBOLD, align=Align.CENTRE, fits=True)
    longest = canvas.measure(stepper.longest or stepper.label, size_of(label), label.weight)
    less = Control(stepper.less, Style.BARE, "−", spoken=stepper.less.about, width=HEIGHT)
    more = Control(stepper.more, Style.BARE, "+", spoken=stepper.more.about, width=HEIGHT)
    room = min(longest, canvas.width - 4 * HEIGHT)
    middle = Column([Gap(width=room), Announced(label)], 0, 0.5, grow=1)
    return Pane(Row([less, middle, more], 0), theme.BUTTON, pad=(0, 0), radius=RADIUS)


def draw_control(canvas: Canvas, control: Control, rect: Rect, look: ButtonLook) -> None:
    """Without what is on it."""
    match control.style:
        case Style.PLAIN if control.action.refusal:
            canvas.panel(rect, theme.PANEL, theme.BUTTON, RADIUS)
        case Style.PLAIN if control.action.primary:
            canvas.panel(rect, look.gold(), theme.ACCENT, RADIUS)
        case Style.PLAIN:
            canvas.panel(rect, look.fill(), theme.EDGE, RADIUS)
        case Style.TOKEN:  # not gold under the pointer, which would look like the answer
            canvas.figure(rect, shapes.spot, theme.WHITE if look.hovered else theme.PAPER_SHADE)
        case Style.CHOICE:
            canvas.panel(rect, look.fill(), theme.MUTED, RADIUS)
        case Style.CARD:
            canvas.panel(rect, look.fill(theme.PANEL), theme.EDGE, 16)
        case Style.CHOSEN:
            canvas.panel(rect, theme.HOVERED, theme.ACCENT, 16, line=3)
        case Style.BARE if look.hovered and not control.action.refusal:
            canvas.panel(rect.grown(-6, -6), look.fill(), radius=RADIUS - 2)


def draw_focus(canvas: Canvas, rect: Rect, *, is_round: bool) -> None:
    """It is light and dark, so that it shows on the sky and on paper."""
    if is_round:  # a square would look like a clue
        canvas.figure(rect.grown(10, 10), shapes.outline, theme.SKY_TOP, 3)
    else:
        canvas.panel(rect.grown(3, 3), None, theme.SKY_TOP, RADIUS + 1, line=2)
        canvas.panel(rect.grown(7, 7), None, theme.TEXT, RADIUS + 3, line=2)

"""Laying out and drawing buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.typeface import Weight
from game.ui import shapes, theme
from game.ui.actions import Action, Button, Stepper, Style
from game.ui.canvas import Align, Canvas, Point, around

HEIGHT, GAP, RADIUS = 46, 8, 12
LABEL_SIZE, KEY_SIZE = 19, 14
ROOMY, TIGHT = 52, 28  # the space in a button that is not text
STEP_WIDTH = 42


class Look(NamedTuple):
    hovered: bool = False
    pressed: bool = False
    focused: bool = False

    def fill(self, resting: str = theme.BUTTON) -> str:
        if resting == theme.ACCENT:
            return (
                theme.ACCENT_PRESSED
                if self.pressed
                else theme.ACCENT_HOVERED
                if self.hovered
                else resting
            )
        return theme.PRESSED if self.pressed else theme.HOVERED if self.hovered else resting


def row(
    canvas: Canvas,
    items: Sequence[Action | Stepper],
    space: FRect,
    align: Align = Align.CENTRE,
    padding: float = ROOMY,
) -> list[Button]:
    """Side by side along the top of the space, with less padding if there is little room."""
    bare = [
        item.width if isinstance(item, Stepper) else _text_width(canvas, item) for item in items
    ]
    padded = [isinstance(item, Action) for item in items]
    spare = space.width - sum(bare) - GAP * (len(items) - 1)
    padding = max(TIGHT, min(padding, spare / max(1, sum(padded))))
    x = space.left + (spare - padding * sum(padded)) * align
    buttons = []
    for item, width in zip(items, bare, strict=True):
        if isinstance(item, Stepper):
            less = FRect(x, space.top, STEP_WIDTH, HEIGHT)
            buttons.append(Button(item.less, less, Style.LESS, item))
            buttons.append(Button(item.more, less.move(width - STEP_WIDTH, 0), Style.MORE))
        else:
            width += padding
            buttons.append(Button(item, FRect(x, space.top, width, HEIGHT)))
        x += width + GAP
    return buttons


def _shown_key(action: Action) -> str:
    return action.name if action.keys and action.name != action.label else ""


def _text_width(canvas: Canvas, action: Action) -> float:
    label = canvas.measure(action.label, LABEL_SIZE, Weight.SEMIBOLD)
    return label + canvas.measure(_shown_key(action), KEY_SIZE, Weight.SEMIBOLD)


def draw_button(canvas: Canvas, button: Button, look: Look) -> None:
    action, rect, style, stepper = button
    if stepper:
        body = FRect(rect.topleft, (stepper.width, rect.height))
        canvas.panel(body, theme.BUTTON, theme.EDGE, RADIUS)
        size = canvas.fitted(
            stepper.label, stepper.width - 2 * STEP_WIDTH + 8, LABEL_SIZE, Weight.SEMIBOLD
        )
        canvas.text(stepper.label, body.center, size, theme.TEXT, Weight.SEMIBOLD, Align.CENTRE)
    if style is Style.PLAIN:
        _draw_plain(canvas, action, rect, look)
    elif style is not Style.CUSTOM:
        if look.hovered and not action.refusal:
            canvas.panel(rect.inflate(-10, -10), look.fill(), radius=RADIUS - 4)
        sign = "−" if style is Style.LESS else "+"
        canvas.label(sign, rect.center, 24, theme.FLOOR if action.refusal else theme.TEXT)
    if look.focused and style is not Style.CUSTOM:
        draw_focus(canvas, rect)


def _draw_plain(canvas: Canvas, action: Action, rect: FRect, look: Look) -> None:
    if action.refusal:
        fill, edge, ink, key_ink = theme.PANEL, theme.BUTTON, theme.DISABLED, theme.DISABLED
    elif action.primary:
        fill, edge, ink, key_ink = look.fill(theme.ACCENT), theme.ACCENT, theme.INK, theme.INK
    else:
        fill, edge, ink, key_ink = look.fill(), theme.EDGE, theme.TEXT, theme.MUTED
    canvas.panel(rect, fill, edge, RADIUS)
    y = rect.centery + look.pressed
    if key := _shown_key(action):
        margin = min(16, (rect.width - _text_width(canvas, action)) * 0.36)
        canvas.text(action.label, (rect.left + margin, y), LABEL_SIZE, ink, Weight.SEMIBOLD)
        canvas.text(
            key, (rect.right - margin, y + 1), KEY_SIZE, key_ink, Weight.SEMIBOLD, Align.RIGHT
        )
    else:
        canvas.text(action.label, (rect.centerx, y), LABEL_SIZE, ink, Weight.SEMIBOLD, Align.CENTRE)


def draw_focus(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect.inflate(7, 7), None, theme.TEXT, RADIUS + 3, line=2)


def draw_stars(canvas: Canvas, earned: int, right: Point, size: float) -> None:
    """Three of them, ending at the point."""
    for star in range(3):
        rect = around((right[0] - (2.5 - star) * size, right[1]), size)
        lit = theme.ACCENT if star < earned else None
        canvas.figure(rect, shapes.star, lit, lit or theme.DISABLED)

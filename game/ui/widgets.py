"""Laying out and drawing buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from game.base.typeface import Weight
from game.ui import shapes, theme
from game.ui.actions import Action, Button, Stepper, Style
from game.ui.canvas import Align, Canvas, reusable
from game.ui.rect import Point, Rect, around

HEIGHT, GAP, RADIUS = 46, 8, 12
LABEL_SIZE, KEY_SIZE, COST_SIZE = 19, 14, 14
CHOICE_SIZE, TOKEN_TEXT = 22, 0.58
ROOMY, TIGHT = 52, 28  # the space in a button that is not text
STEP_WIDTH = HEIGHT


class ButtonLook(NamedTuple):
    hovered: bool = False
    pressed: bool = False
    focused: bool = False

    def fill(self) -> str:
        if self.pressed:
            return theme.PRESSED
        return theme.HOVERED if self.hovered else theme.BUTTON

    def gold(self) -> str:
        if self.pressed:
            return theme.ACCENT_PRESSED
        return theme.ACCENT_HOVERED if self.hovered else theme.ACCENT


class _Face(NamedTuple):
    """All of an action that shows on its button."""

    label: str
    key: str
    enabled: bool
    primary: bool
    cost: str


def row(
    canvas: Canvas,
    items: Sequence[Action | Stepper],
    space: Rect,
    align: Align = Align.CENTRE,
    padding: float = ROOMY,
) -> list[Button]:
    """Side by side along the top of the space, with less padding if there is little room."""
    bare = [_bare_width(canvas, item) for item in items]
    padded = [isinstance(item, Action) for item in items]
    spare = space.width - sum(bare) - GAP * (len(items) - 1)
    padding = max(TIGHT, min(padding, spare / max(1, sum(padded))))
    x = space.left + (spare - padding * sum(padded)) * align
    buttons = []
    for item, width in zip(items, bare, strict=True):
        if isinstance(item, Stepper):
            less = Rect(x, space.top, STEP_WIDTH, HEIGHT)
            buttons.append(Button(item.less, less, Style.LESS, item))
            buttons.append(Button(item.more, less.moved(width - STEP_WIDTH, 0), Style.MORE))
        else:
            width += padding
            buttons.append(Button(item, Rect(x, space.top, width, HEIGHT)))
        x += width + GAP
    return buttons


def rows(
    canvas: Canvas, items: Sequence[Action | Stepper], space: Rect, align: Align = Align.CENTRE
) -> list[Button]:
    """In one row at the top of the space or, if they do not fit in one, in two."""
    widths = [_bare_width(canvas, item) + TIGHT + GAP for item in items]
    if sum(widths) <= space.width:
        return row(canvas, items, space, align)
    split = min(range(len(items)), key=lambda at: max(sum(widths[:at]), sum(widths[at:])))
    lower = space.moved(0, HEIGHT + GAP)
    return row(canvas, items[:split], space, align) + row(canvas, items[split:], lower, align)


def fingertip(rect: Rect) -> Rect:
    """Around something small, the place that a press on it may land in."""
    return rect.union(around(rect.centre, HEIGHT))


def _bare_width(canvas: Canvas, item: Action | Stepper) -> float:
    if isinstance(item, Stepper):
        return item.width
    width = _text_width(canvas, item.label, _shown_key(canvas, item))
    return max(width, canvas.measure(item.cost, COST_SIZE) - 8) if item.cost else width


def _shown_key(canvas: Canvas, action: Action) -> str:
    is_worth_showing = action.keys and action.keys[0] != action.label and not canvas.by_touch
    return action.keys[0] if is_worth_showing else ""


def _text_width(canvas: Canvas, label: str, key: str) -> float:
    width = canvas.measure(label, LABEL_SIZE, Weight.SEMIBOLD)
    return width + canvas.measure(key, KEY_SIZE, Weight.SEMIBOLD)


def draw_button(canvas: Canvas, button: Button, look: ButtonLook) -> None:
    action, rect, style, stepper = button
    if stepper:
        _draw_stepper(canvas, stepper.label, rect.with_width(stepper.width))
    if style is not Style.CUSTOM:
        face = _Face(
            action.label,
            _shown_key(canvas, action),
            not action.refusal,
            action.primary,
            action.cost,
        )
        _draw_face(canvas, face, rect, style, look)


@reusable
def _draw_stepper(canvas: Canvas, label: str, body: Rect) -> None:
    canvas.panel(body, theme.BUTTON, theme.EDGE, RADIUS)
    size = canvas.fitted(label, body.width - 2 * STEP_WIDTH + 16, LABEL_SIZE, Weight.SEMIBOLD)
    canvas.text(label, body.centre, size, theme.TEXT, Weight.SEMIBOLD, Align.CENTRE)


@reusable
def _draw_face(canvas: Canvas, face: _Face, rect: Rect, style: Style, look: ButtonLook) -> None:
    if style is Style.PLAIN:
        _draw_plain(canvas, face, rect, look)
    elif style is Style.TOKEN:
        # Not gold under the pointer, which would look like the answer.
        canvas.figure(rect, shapes.spot, theme.WHITE if look.hovered else theme.PAPER_SHADE)
        canvas.label(face.label, rect.centre, TOKEN_TEXT * rect.height, theme.INK)
    elif style is Style.CHOICE:
        canvas.panel(rect, look.fill(), theme.MUTED, RADIUS)
        canvas.label(face.label, rect.centre, CHOICE_SIZE)
        draw_key(canvas, face.key, (rect.right - 14, rect.centre_y + 1))
    else:
        if look.hovered and face.enabled:
            canvas.panel(rect.grown(-10, -10), look.fill(), radius=RADIUS - 4)
        sign = "−" if style is Style.LESS else "+"
        canvas.label(sign, rect.centre, 24, theme.TEXT if face.enabled else theme.FLOOR)
    if look.focused:
        draw_focus(canvas, rect)


def _draw_plain(canvas: Canvas, face: _Face, rect: Rect, look: ButtonLook) -> None:
    label, key, enabled, primary, cost = face
    if not enabled:
        fill, edge, ink, key_ink = theme.PANEL, theme.BUTTON, theme.DISABLED, theme.DISABLED
    elif primary:
        fill, edge, ink, key_ink = look.gold(), theme.ACCENT, theme.INK, theme.INK
    else:
        fill, edge, ink, key_ink = look.fill(), theme.EDGE, theme.TEXT, theme.MUTED
    canvas.panel(rect, fill, edge, RADIUS)
    y = rect.centre_y + (1 if look.pressed else 0)
    margin = min(16, (rect.width - _text_width(canvas, label, key)) * 0.36)
    if cost:
        y -= 8
        centred = (rect.width - canvas.measure(cost, COST_SIZE)) / 2
        left = rect.left + (min(margin, centred) if key else centred)
        canvas.text(cost, (left, y + 19), COST_SIZE, key_ink)
    if key:
        canvas.text(label, (rect.left + margin, y), LABEL_SIZE, ink, Weight.SEMIBOLD)
        draw_key(canvas, key, (rect.right - margin, y + 1), key_ink)
    else:
        canvas.text(label, (rect.centre_x, y), LABEL_SIZE, ink, Weight.SEMIBOLD, Align.CENTRE)


def draw_key(canvas: Canvas, key: str, right: Point, colour: str = theme.MUTED) -> float:
    """The key that presses a button. Returns its width."""
    if canvas.by_touch:
        return 0
    return canvas.text(key, right, KEY_SIZE, colour, Weight.SEMIBOLD, Align.RIGHT)


def draw_focus(canvas: Canvas, rect: Rect) -> None:
    canvas.panel(rect.grown(7, 7), None, theme.TEXT, RADIUS + 3, line=2)


def draw_stars(canvas: Canvas, earned: int, right: Point, size: float) -> None:
    """Three of them, ending at the point."""
    for star in range(3):
        rect = around((right[0] - (2.5 - star) * size, right[1]), size)
        lit = theme.ACCENT if star < earned else None
        canvas.figure(rect, shapes.star, lit, lit or theme.DISABLED)

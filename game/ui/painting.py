"""Drawing a layout. Between two live pictures, what stands still is drawn only when it changes."""

from msgspec import Struct

from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas, reusable
from game.ui.layout import Layout, Placed, Viewport
from game.ui.rect import Rect, around
from game.ui.tree import BLANK, Control, Drawing, Live, Pane, Words
from game.ui.widgets import ButtonLook, draw_control

SCROLL_BAR, MORE_SIGN = 4, (20, 6)


class Looks(Struct, frozen=True):
    """The names of the actions that are pointed at, held down, and in focus."""

    hovered: str | None = None
    pressed: str | None = None
    focused: str | None = None

    def of(self, action: Action) -> ButtonLook:
        is_hovered = self.hovered == action.name
        return ButtonLook(
            is_hovered, is_hovered and self.pressed == action.name, self.focused == action.name
        )


def runs_of(layout: Layout) -> list[tuple[Placed, ...]]:
    """What can be seen, with each live picture in a run of its own."""
    runs: list[list[Placed]] = [[]]
    for placed in layout.placed:
        if placed.shown.height <= 0:
            continue
        if isinstance(placed.node, Live):
            runs += [[placed], []]
        else:
            runs[-1].append(placed)
    return [tuple(run) for run in runs if run]


def draw_runs(canvas: Canvas, runs: list[tuple[Placed, ...]], looks: Looks, blend: float) -> None:
    for run in runs:
        if isinstance(node := run[0].node, Live):
            first = len(canvas.stamps)
            node.draw(canvas, run[0].rect, blend)
            _cut(canvas, first, run[0])
        else:
            _draw_still(canvas, run, looks)


@reusable
def _draw_still(canvas: Canvas, run: tuple[Placed, ...], looks: Looks) -> None:
    for placed in run:
        first, rect = len(canvas.stamps), placed.rect
        match node := placed.node:
            case Words():
                _draw_words(canvas, node, placed)
            case Control(action):
                draw_control(canvas, node, rect, looks.of(action))
            case Pane(fill=fill, edge=edge) if fill or edge:
                canvas.panel(
                    rect, fill, edge, min(node.radius, rect.height / 2), opacity=node.opacity
                )
            case Drawing(draw, details):
                draw(canvas, rect, *details)
        _cut(canvas, first, placed)


def _cut(canvas: Canvas, first: int, placed: Placed) -> None:
    if viewport := placed.within.viewport:
        canvas.cut_to(viewport.rect, first)


def _draw_words(canvas: Canvas, words: Words, placed: Placed) -> None:
    rect, size, icons = placed.rect, placed.size, iter(words.icons)
    pitch, blank = words.leading * size, canvas.measure(BLANK, size, words.weight)
    y = rect.centre_y - (len(placed.lines) - 1) * pitch / 2
    for text in placed.lines:
        x = rect.left + words.align * (rect.width - canvas.measure(text, size, words.weight))
        for index, run in enumerate(
            text.split(BLANK) if words.text.count(BLANK) == len(words.icons) else [text]
        ):
            if index > 0:
                icon = next(icons)
                icon.draw(
                    canvas, around((x + 0.45 * blank, y), min(0.8 * blank, pitch)), *icon.details
                )
                x += blank
            canvas.text(run.rstrip(), (x, y), size, words.colour, words.weight)
            x += canvas.measure(run, size, words.weight)
        y += pitch


def draw_scroll_bar(canvas: Canvas, viewport: Viewport) -> None:
    rect = viewport.rect
    length = max(24, rect.height * rect.height / (rect.height + viewport.most))
    top = rect.top + (rect.height - length) * viewport.offset / viewport.most
    bar = Rect(rect.right + 2, rect.top, SCROLL_BAR, rect.height)
    canvas.panel(bar, theme.EDGE, radius=SCROLL_BAR / 2)
    canvas.panel(Rect(bar.left, top, SCROLL_BAR, length), theme.MUTED, radius=SCROLL_BAR / 2)
    if viewport.can_go_up:
        canvas.figure(around((rect.centre_x, rect.top - 3), *MORE_SIGN), _more_sign, True)
    if viewport.can_go_down:
        canvas.figure(around((rect.centre_x, rect.bottom + 3), *MORE_SIGN), _more_sign, False)


def _more_sign(width: float, height: float, points_up: bool) -> str:
    """A bar alone is easy to miss, where the words happen to end at a full stop."""
    base, tip = (height, 0) if points_up else (0, height)
    return f'<path d="M0 {base}H{width}L{width / 2} {tip}Z" fill="{theme.TEXT}"/>'

"""The call tree: what is done, what is open, and what is still to come."""

from collections.abc import Callable
from functools import partial

from game.base.language import plural, sentence
from game.base.typeface import Weight
from game.hanoi.calls import Call, Moment
from game.modes.watch import Playback
from game.parts.tower.art import disk_colour
from game.screens.watch.tree_layout import CallBox, Tree, lay_out_calls
from game.ui import shapes, theme
from game.ui.actions import Action, Button
from game.ui.canvas import Align, Canvas, reusable
from game.ui.painting import Looks
from game.ui.part import Part
from game.ui.rect import Point, Rect, around
from game.ui.theme import Colour
from game.ui.tree import Live
from game.ui.widgets import HEIGHT, ButtonLook
from game.words.watch import HIDDEN, call_name, fold_name

PAD, SMALLEST_TEXT, LARGEST_TEXT = 10, 20, 26
ONE_LINE = 176  # the width of a box that has room to spare for any call


class CallTree(Part):
    def __init__(self, canvas: Canvas, playback: Playback, looks: Callable[[], Looks]) -> None:
        self._canvas, self._playback, self._looks = canvas, playback, looks

    def node(self) -> Live:
        return Live(self._draw, (0, 3 * HEIGHT + 2 * PAD + 8), part=self)

    @property
    def tree(self) -> Tree:
        space = self.rect.grown(-2 * PAD, -2 * PAD)
        return lay_out_calls(
            space,
            self._playback.disks,
            self._playback.moment,
            HEIGHT if self._canvas.by_touch else 30,
        )

    def _button(self, node: CallBox) -> Button:
        call = node.call
        name = HIDDEN if self._is_hidden(call) else call_name(call)
        go = partial(self._playback.stop_at_step, call.first_step)
        action = Action(
            sentence("{call} at step {number}", call=name, number=call.first_step), (), go
        )
        # For a finger, a low box takes some of the gap between the rows as well.
        extra = max(0, min(HEIGHT - node.rect.height, 0.38 * node.rect.height))
        return Button(action, node.rect.grown(0, extra))

    def buttons(self) -> list[Button]:
        return [self._button(node) for node in self.tree.nodes if node.call.n > 0]

    def _is_hidden(self, call: Call) -> bool:
        return self._playback.hides_next and _is_to_come(call, self._playback.moment)

    @property
    def pointed_at(self) -> Call | None:
        """Unless it is hidden."""
        looks = self._looks()
        for node in self.tree.nodes if looks.hovered or looks.focused else ():
            look = looks.of(self._button(node).action)
            if (
                (look.hovered or look.focused)
                and node.call.n > 0
                and not self._is_hidden(node.call)
            ):
                return node.call
        return None

    def _draw(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        playback, tree, looks = self._playback, self.tree, self._looks()
        each_look = [looks.of(self._button(node).action) for node in tree.nodes]
        _draw_tree(canvas, rect, tree, each_look, playback.moment, playback.hides_next)


def _is_to_come(call: Call, moment: Moment) -> bool:
    return moment.step < call.first_step


@reusable
def _draw_tree(
    canvas: Canvas, panel: Rect, tree: Tree, looks: list[ButtonLook], moment: Moment, hides: bool
) -> None:
    canvas.panel(panel, theme.PANEL, theme.EDGE)
    for node in sorted(tree.nodes, key=lambda node: node.call in moment.stack):
        if node.hangs_from:
            end = node.rect.mid_top if tree.hangs_down else node.rect.mid_left
            _draw_branch(canvas, node.hangs_from, end, tree.hangs_down, node.call in moment.stack)
    for node, look in zip(tree.nodes, looks, strict=True):
        if node.call.n == 0:
            _draw_dot(canvas, node, moment)
        else:
            _draw_call(canvas, node, look, moment, hides)
    if tree.gap:
        rect, calls = tree.gap
        _draw_branch(
            canvas,
            (max(panel.left + 4, rect.left - 14), rect.centre_y),
            rect.mid_left,
            False,
            is_open=True,
        )
        canvas.panel(rect, None, theme.ACCENT, 10)
        _draw_words(canvas, rect, (f"+{calls}", plural("call", "calls", calls)), theme.ACCENT)


def _branch(
    width: float, height: float, falls_right: bool, hangs_down: bool, colour: Colour, line: float
) -> str:
    """Between two opposite corners, inside a margin of 2."""
    left, right, top, bottom = 2, width - 2, 2, height - 2
    start, end = (left, right) if falls_right else (right, left)
    bends = f"{start} {bottom} {end} {top}" if hangs_down else f"{end} {top} {start} {bottom}"
    return shapes.path(f"M{start} {top}C{bends} {end} {bottom}", colour, line)


def _draw_branch(canvas: Canvas, start: Point, end: Point, hangs_down: bool, is_open: bool) -> None:
    across, down = end[0] - start[0], end[1] - start[1]
    rect = around((start[0] + across / 2, start[1] + down / 2), abs(across) + 4, abs(down) + 4)
    colour, line = (theme.ACCENT, 3.5) if is_open else (theme.FLOOR, 1.8)
    canvas.figure(rect, _branch, (across > 0) == (down > 0), hangs_down, colour, line)


def _draw_dot(canvas: Canvas, node: CallBox, moment: Moment) -> None:
    if node.call in moment.stack:
        halo = node.rect.grown(7, 7)
        canvas.figure(halo, shapes.box, halo.width, theme.ACCENT, theme.WHITE, 2.5)
    elif _is_to_come(node.call, moment):
        canvas.figure(node.rect, shapes.box, node.rect.width, theme.PANEL, theme.MUTED)
    else:
        canvas.figure(node.rect, shapes.spot, theme.GOOD)


def _draw_call(
    canvas: Canvas, node: CallBox, look: ButtonLook, moment: Moment, hides: bool
) -> None:
    call, rect = node.call, node.rect
    head, _, pegs = call_name(call).partition(" ")  # it is Python, and the same in any language
    words: tuple[str, ...] = fold_name(call) if node.is_fold else (head, pegs)
    if call in moment.stack:
        is_running = call == moment.stack[-1]
        canvas.panel(rect, disk_colour(call.n), theme.WHITE if is_running else None, 10, line=3)
        _draw_words(canvas, rect, words, theme.INK)
    elif _is_to_come(call, moment):
        fill = theme.HOVERED if look.hovered else theme.PANEL
        canvas.figure(rect, shapes.box, 10, fill, theme.DISABLED, 1.5, 1, True)
        _draw_words(canvas, rect, (HIDDEN,) if hides else words, theme.MUTED)
    else:
        canvas.panel(rect, look.fill(), theme.GOOD, 10)
        _draw_words(canvas, rect, words, theme.TEXT)
        canvas.figure(around((rect.right - 5, rect.top - 2), 16), _tick)


def _tick(width: float, height: float) -> str:
    tick = shapes.path(f"M{0.27 * width} {0.52 * height}l2.8 3l5.2 -6", theme.INK, 2)
    return shapes.spot(width, height, theme.GOOD) + tick


def _draw_words(canvas: Canvas, rect: Rect, words: tuple[str, ...], colour: Colour) -> None:
    """On two lines, if the box is narrow and has the height for it."""
    if len(words) == 2 and rect.width < ONE_LINE and rect.height >= 2 * SMALLEST_TEXT:
        for word, down in zip(words, (-12, 10), strict=True):
            centre = rect.moved(0, down).centre
            size = canvas.fitted(word, rect.width - 6, SMALLEST_TEXT, Weight.SEMIBOLD)
            canvas.text(word, centre, size, colour, Weight.SEMIBOLD, Align.CENTRE)
        return
    text, room = " ".join(words), rect.width - (24 if rect.width > ONE_LINE else 8)
    largest = min(LARGEST_TEXT, max(SMALLEST_TEXT, rect.height // 1.6))
    size = canvas.fitted(text, room, largest, Weight.SEMIBOLD)
    canvas.text(text, rect.moved(0, -1).centre, size, colour, Weight.SEMIBOLD, Align.CENTRE)

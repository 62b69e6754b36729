"""How much room each node needs, and which rows and columns the flexible ones become."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil, inf
from typing import ParamSpec, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from game.ui.actions import Style
from game.ui.canvas import Canvas, Measures
from game.ui.tree import (
    GAP,
    Announced,
    Bar,
    Beside,
    Column,
    Control,
    Drawing,
    Gap,
    Grid,
    Live,
    Node,
    Over,
    Pane,
    Row,
    Scroll,
    Stepper,
    Words,
    Wrap,
    present,
)
from game.ui.widgets import HEIGHT, PAD, ROOMIER, face_of

SMALLEST_WORDS = 14
USUAL_WORDS, LARGEST_ENLARGED = 16, 20  # squeezing stops at the one, and enlarging at the other
ENOUGH_TO_SCROLL = 44

P = ParamSpec("P")
T = TypeVar("T")
_forgetters: list[Callable[[], None]] = []


class Span(Struct, frozen=True, gc=False):
    least: float
    natural: float

    def plus(self, extra: float) -> "Span":
        return Span(self.least + extra, self.natural + extra)


def shares(room: float, spans: list[Span], grows: list[float]) -> list[float]:
    """What grows shares the room that the rest leaves. The rest gives way only when it must."""
    sizes = [span.least if grow else span.natural for span, grow in zip(spans, grows, strict=True)]
    if (excess := sum(sizes) - room) > 0:
        slack = [size - span.least for size, span in zip(sizes, spans, strict=True)]
        given = min(1, excess / sum(slack)) if any(slack) else 0
        return [size - given * spare for size, spare in zip(sizes, slack, strict=True)]
    growing = [index for index, grow in enumerate(grows) if grow]
    left, weight = sum(sizes[index] for index in growing) - excess, sum(grows)
    for index in sorted(growing, key=lambda index: -sizes[index] / grows[index]):
        sizes[index] = max(sizes[index], left * grows[index] / weight)
        left, weight = left - sizes[index], weight - grows[index]
    return sizes


def _in_line(spans: list[Span], gap: float) -> Span:
    total = Span(sum(span.least for span in spans), sum(span.natural for span in spans))
    return total.plus(gap * max(0, len(spans) - 1))


def _largest(spans: list[Span]) -> Span:
    least = natural = 0.0
    for span in spans:
        least, natural = max(least, span.least), max(natural, span.natural)
    return Span(least, natural)


def remembered(method: Callable[P, T]) -> Callable[P, T]:
    """Each node is asked about several times, and most were in an earlier layout too."""
    remembering = lru_cache(maxsize=512)(method)
    _forgetters.append(remembering.cache_clear)
    return cast(Callable[P, T], remembering)


def forget_sizes() -> None:
    """They keep their screen alive, and are only right for their language."""
    for forget in _forgetters:
        forget()


class Sizer(Struct, frozen=True, cache_hash=True):
    canvas: Canvas
    state: tuple[Measures, bool]  # the canvas's measures and hand, which the answers depend on
    squeeze: float

    # Words

    def size_of(self, words: Words, width: float = inf) -> float:
        squeezed_to = LARGEST_ENLARGED if self.canvas.is_enlarged else USUAL_WORDS
        size = max(words.size * self.squeeze, min(words.size, squeezed_to), SMALLEST_WORDS)
        size = round(max(size, min(size, LARGEST_ENLARGED) * self.canvas.text_scale))
        if self.canvas.measure(words.text, size, words.weight) <= width:
            return size
        unbroken = words.text if words.fits else self._widest_word(words, size)
        while (
            size > SMALLEST_WORDS
            and self.canvas.measure(unbroken, size, words.weight) > width + 0.5
        ):
            size -= 1
        return size

    def _widest_word(self, words: Words, size: float) -> str:
        measure = partial(self.canvas.measure, size=size, weight=words.weight)
        return max(words.text.split(" "), key=measure)

    @remembered
    def lines_of(self, words: Words, width: float) -> tuple[float, tuple[str, ...]]:
        """With their size."""
        size = self.size_of(words, width)
        if self.canvas.measure(words.text, size, words.weight) <= width + 0.5:
            return size, (words.text,) if words.text else ()
        return size, self.canvas.lines(words.text, width + 1, size, words.weight)

    # Widths

    @remembered
    def face(self, node: Control | Stepper) -> Pane:
        return face_of(node, self.canvas, self.size_of)

    @remembered
    def widths(self, node: Node) -> Span:
        if node.width:
            return Span(node.width, node.width)
        match node:
            case Words(text, weight=weight):
                size, measure = self.size_of(node), self.canvas.measure
                least = measure(self._widest_word(node, size), size, weight)
                if node.fits:  # with a size to spare, for letters do not shrink evenly
                    least *= min(1, (SMALLEST_WORDS + 1) / size)
                return Span(least, measure(text, size, weight))
            case Control(style=style):
                span = self.widths(self.face(node))
                if node.content:
                    return span
                forms = [self.face(Control(form)) for form in node.action.other_forms]
                unwrapped = max(HEIGHT, span.natural, *(self.widths(f).natural for f in forms))
                is_roomy = style is Style.PLAIN and not node.sign and not self.canvas.is_small
                return Span(unwrapped, unwrapped + ROOMIER * is_roomy)
            case Stepper():
                return self.widths(self.face(node))
            case Row(children, gap):
                return _in_line([self.widths(child) for child in present(children)], gap)
            case Column(children):
                return _largest([self.widths(child) for child in present(children)])
            case Bar(children, more):
                spans = [self.widths(child) for child in present([*children, more])]
                return Span(spans[-1].least if more else 0, _in_line(spans, GAP).natural)
            case Beside(children) | Grid(children) | Wrap(children):
                spans = [self.widths(child) for child in present(children)]
                return Span(_largest(spans).least, _in_line(spans, node.gap).natural)
            case Pane(child, pad=(across, _)):
                return self.widths(child).plus(2 * across)
            case Announced(child) | Over(child):
                return self.widths(child)
            case Scroll(child):
                return Span(0, self.widths(child).natural)
            case Drawing(least=(width, _)) | Live(least=(width, _)):
                return Span(width, width)
        return Span(0, 0)

    @remembered
    def across(self, row: Row, width: float) -> list[float]:
        """As a last resort, all that has no fixed width gets narrower, and its words wrap."""
        children = present(row.children)
        room = width - row.gap * (len(children) - 1)
        spans = [self.widths(child) for child in children]
        sizes = shares(room, spans, [child.grow for child in children])
        slack = [
            max(0, size - _narrowest(each)) for each, size in zip(children, sizes, strict=True)
        ]
        given = min(1, max(0, sum(sizes) - room) / sum(slack)) if any(slack) else 0
        return [size - given * spare for size, spare in zip(sizes, slack, strict=True)]

    # Heights

    @remembered
    def heights(self, node: Node, width: float) -> Span:
        if node.height:
            return Span(node.height, node.height)
        width = node.width or width
        match node:
            case Words(leading=leading):
                size, lines = self.lines_of(node, width)
                return Span(0, 0).plus(len(lines) * leading * size)
            case Control() | Stepper():
                return _largest([self.heights(self.face(node), width), Span(HEIGHT, HEIGHT)])
            case Row(children):
                sized = zip(present(children), self.across(node, width), strict=True)
                return _largest([self.heights(child, size) for child, size in sized])
            case Column(children, gap):
                return _in_line([self.heights(child, width) for child in present(children)], gap)
            case Beside() | Grid() | Wrap() | Bar():
                return self.heights(self.plainer(node, width), width)
            case Pane(child, pad=(across, down)):
                return self.heights(child, width - 2 * across).plus(2 * down)
            case Announced(child) | Over(child):
                return self.heights(child, width)
            case Scroll(child, _, head, foot):
                spans = [self.heights(each, width) for each in present([head, child, foot])]
                natural = _in_line(spans, GAP).natural
                return Span(min(natural, ENOUGH_TO_SCROLL), natural)
            case Drawing(least=(_, height)) | Live(least=(_, height)):
                return Span(height, height)
        return Span(0, 0)

    # Flexible nodes

    @remembered
    def plainer(self, node: Beside | Grid | Wrap | Bar, width: float) -> Node:
        """The rows and columns that it comes to, at this width."""
        children, enlarged = present(node.children), self.canvas.text_scale
        match node:
            case Beside(room=room, gap=gap):
                return Row(children, gap) if width >= room * enlarged else Column(children, gap)
            case Grid(cell=cell, gap=gap):
                most = max(1, int((width + gap) // (cell * enlarged + gap)))
                columns = ceil(len(children) / ceil(len(children) / most))
                cells = [replace(each, width=(width + gap) / columns - gap) for each in children]
                starts = range(0, len(cells), columns)
                return Column(
                    [Row(cells[at : at + columns], gap, 0.5, grow=1) for at in starts], gap
                )
            case Wrap(gap=gap, align=align):
                rows: list[list[Node]] = []
                for child in children:
                    if rows and self._fit([*rows[-1], child], gap, width):
                        rows[-1].append(child)
                    else:
                        rows.append([child])
                return Column([Row(row, gap, align) for row in rows], gap)
        shown, folded = self.fold(node, width)
        shown = [  # only a button gives up any of its width
            each
            if isinstance(each, Control | Gap)
            else replace(each, width=self.widths(each).natural)
            for each in shown
        ]
        return Row([*shown, node.more if folded else None], GAP, node.align)

    @remembered
    def fold(self, bar: Bar, width: float) -> tuple[list[Node], list[Node]]:
        """What shows, and what does not. The next thing to do is the last to go."""
        children, tallest = present(bar.children), (bar.height or inf) + 0.5
        shown = [
            each
            for each in children
            if self.heights(each, self.widths(each).natural).least <= tallest
        ]
        while True:
            folded = [each for each in children if not any(each is other for other in shown)]
            folded += present(bar.folded)
            foldable = [each for each in shown if not isinstance(each, Gap)]
            if not foldable:
                return [], folded
            if self._fit(present([*shown, bar.more if folded else None]), GAP, width):
                return shown, folded
            last = min(reversed(foldable), key=_is_primary)
            shown = [each for each in shown if each is not last]

    def _fit(self, nodes: list[Node], gap: float, width: float) -> bool:
        spans = [self.widths(node) for node in nodes]
        needs = [
            span.least if isinstance(node, Control) else span.natural
            for node, span in zip(nodes, spans, strict=True)
        ]
        return sum(needs) + gap * (len(nodes) - 1) <= width + 0.5


def _narrowest(node: Node) -> float:
    """A button has a margin on each side of its words."""
    margins = 2 * PAD if isinstance(node, Control) else 0
    return node.width or HEIGHT + margins


def _is_primary(node: Node) -> bool:
    return isinstance(node, Control) and node.action.primary

"""From a tree and a size to rectangles."""

from collections.abc import Hashable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.ui.canvas import Canvas
from game.ui.rect import Rect, around
from game.ui.sizing import Sizer, shares
from game.ui.tree import (
    GAP,
    Announced,
    Bar,
    Beside,
    Column,
    Control,
    Drawing,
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

SQUEEZES = (1, 0.92, 0.85, 0.77, 0.69, 0.62)
ON_A_SMALL_SCREEN = 0.85  # the squeeze that all words begin with
LEAST_SCROLLED_SHARE = 0.4  # of a scroll with a head or a foot
CARD_MARGIN = 6


class Viewport(Struct, frozen=True):
    """A scroll whose content is too long for it."""

    name: Hashable
    rect: Rect
    offset: float
    most: float


class Surroundings(Struct, frozen=True):
    """What a node takes from those that it is in."""

    viewport: Viewport | None = None
    announced: Announced | None = None
    control: Control | None = None


class Placed(Struct, frozen=True):
    node: Node
    rect: Rect
    within: Surroundings
    size: float = 0  # of words
    lines: tuple[str, ...] = ()

    @property
    def shown(self) -> Rect:
        """What has not scrolled out of sight."""
        viewport = self.within.viewport
        return self.rect.between(viewport.rect) if viewport else self.rect


class Layout(Struct, frozen=True):
    placed: list[Placed]  # from back to front, which is also the order for reading
    viewports: list[Viewport]
    folded: list[Node]
    cards: list[Rect]
    crowded: list[Node]  # these did not get the room that they need


def lay_out(tree: Node, canvas: Canvas, offsets: Mapping[Hashable, float]) -> Layout:
    """`offsets` says how far each scroll has been moved."""
    earlier, canvas.sizes = canvas.sizes, {}
    squeeze = ON_A_SMALL_SCREEN if canvas.is_small and not canvas.is_enlarged else 1
    placer = _Placer(Sizer(canvas, squeeze, earlier), offsets)
    placer.place(tree, canvas.rect, Surroundings())
    return placer.layout


class _Placer:
    def __init__(self, sizer: Sizer, offsets: Mapping[Hashable, float]) -> None:
        self._sizer, self._offsets = sizer, offsets
        self.layout = Layout([], [], [], [], [])

    def place(self, node: Node, rect: Rect, within: Surroundings) -> None:
        sizer, placed = self._sizer, self.layout.placed
        if node.width or node.height:
            rect = around(rect.centre, node.width or rect.width, node.height or rect.height)
        match node:
            case Words():
                placed.append(Placed(node, rect, within, *sizer.lines_of(node, rect.width)))
            case Drawing() | Live():
                placed.append(Placed(node, rect, within))
            case Control(content=content):
                if not content:
                    rect = around(rect.centre, rect.width, sizer.heights(node, rect.width).natural)
                placed.append(Placed(node, rect, within))
                face = sizer.face(node)
                self.place(face.child, _inside(face, rect), replace(within, control=node))
            case Stepper():
                height = sizer.heights(node, rect.width).natural
                self.place(sizer.face(node), around(rect.centre, rect.width, height), within)
            case Row():
                self._row(node, rect, within)
            case Column():
                self._column(node, rect, within)
            case Beside() | Grid() | Wrap() | Bar():
                if isinstance(node, Bar):
                    self.layout.folded[:0] = sizer.fold(node, rect.width)[1]  # a header's come last
                self.place(sizer.plainer(node, rect.width), rect, within)
            case Pane(child):
                placed.append(Placed(node, rect, within))
                self.place(child, _inside(node, rect), within)
            case Announced(child):
                self.place(child, rect, replace(within, announced=node))
            case Scroll():
                self._scroll(node, rect, within)
            case Over():
                self._over(node, rect, within)

    def _row(self, row: Row, rect: Rect, within: Surroundings) -> None:
        widths = self._sizer.across(row, rect.width)
        left = rect.left + self._start(row, widths, rect.width)
        for child, width in zip(present(row.children), widths, strict=True):
            self.place(child, Rect(left, rect.top, width, rect.height), within)
            left += width + row.gap

    def _column(self, column: Column, rect: Rect, within: Surroundings) -> None:
        children = present(column.children)
        spans = [self._sizer.heights(child, rect.width) for child in children]
        room = rect.height - column.gap * (len(children) - 1)
        heights = shares(room, spans, [child.grow for child in children])
        top = rect.top + self._start(column, heights, rect.height)
        for child, height in zip(children, heights, strict=True):
            self.place(child, Rect(rect.left, top, rect.width, height), within)
            top += height + column.gap

    def _start(self, line: Row | Column, sizes: list[float], room: float) -> float:
        spare = room - sum(sizes) - line.gap * max(0, len(sizes) - 1)
        if spare < -1:
            self.layout.crowded.append(line)
        return spare * line.align

    def _over(self, over: Over, rect: Rect, within: Surroundings) -> None:
        self.place(over.under, rect, within)
        if over.card:
            room = rect.grown(-2 * CARD_MARGIN, -2 * CARD_MARGIN)
            width = min(over.widest * self._sizer.canvas.text_scale, room.width)
            height = min(self._sizer.heights(over.card, width).natural, room.height)
            top = room.top + over.at * (room.height - height)
            self.layout.cards.append(Rect(room.centre_x - width / 2, top, width, height))
            self.place(over.card, self.layout.cards[-1], within)

    def _scroll(self, scroll: Scroll, rect: Rect, within: Surroundings) -> None:
        if scroll.head or scroll.foot:
            self.place(_with_ends(scroll, rect, self._sizer), rect, within)
            return
        sizer = self._sizer
        for squeeze in SQUEEZES if scroll.squeezes else ():
            if (
                squeeze < sizer.squeeze
                and sizer.heights(scroll.child, rect.width).least > rect.height
            ):
                sizer = replace(sizer, squeeze=squeeze)
        heights = sizer.heights(scroll.child, rect.width)
        if heights.least > rect.height + 1:
            most = heights.natural - rect.height
            offset = max(0, min(self._offsets.get(scroll.name, most * scroll.from_end), most))
            self.layout.viewports.append(Viewport(scroll.name, rect, offset, most))
            within = replace(within, viewport=self.layout.viewports[-1])
            rect = Rect(rect.left, rect.top - offset, rect.width, heights.natural)
        outside, self._sizer = self._sizer, sizer
        self.place(scroll.child, rect, within)
        self._sizer = outside


def _inside(pane: Pane, rect: Rect) -> Rect:
    return rect.grown(-2 * pane.pad[0], -2 * pane.pad[1])


def _with_ends(scroll: Scroll, rect: Rect, sizer: Sizer) -> Node:
    head, foot = scroll.head, scroll.foot
    bare = replace(scroll, head=None, foot=None, grow=1, height=0)
    ends = sum(sizer.heights(end, rect.width).natural + GAP for end in present([head, foot]))
    needed = min(
        sizer.heights(scroll.child, rect.width).natural, LEAST_SCROLLED_SHARE * rect.height
    )
    if ends + needed <= rect.height + 0.5:
        return Column([head, bare, foot])
    return replace(bare, child=Column([head, replace(scroll.child, grow=1), foot]))

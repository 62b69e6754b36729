"""From a tree and a size to rectangles."""

from collections.abc import Hashable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.ui.canvas import Canvas
from game.ui.rect import Rect, around
from game.ui.sizing import Sizer, remembered, shares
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

    @property
    def can_go_up(self) -> bool:
        return self.offset > 1

    @property
    def can_go_down(self) -> bool:
        return self.offset < self.most - 1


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
    placed: list[Placed] = []  # from back to front, which is also the order for reading
    viewports: list[Viewport] = []
    folded: list[Node] = []
    cards: list[Rect] = []
    crowded: list[Node] = []  # these did not get the room that they need


def lay_out(tree: Node, canvas: Canvas, offsets: Mapping[Hashable, float]) -> Layout:
    """`offsets` says how far each scroll has been moved."""
    squeeze = ON_A_SMALL_SCREEN if canvas.is_small and not canvas.is_enlarged else 1
    sizer = Sizer(canvas, (canvas.measures, canvas.by_touch), squeeze)
    return _Placer(sizer, tuple(offsets.items())).place(tree, canvas.rect, Surroundings())


def _joined(*layouts: Layout) -> Layout:
    whole = Layout()
    for each in layouts:
        whole.placed.extend(each.placed)
        whole.viewports.extend(each.viewports)
        whole.folded[:0] = each.folded  # a header's come last
        whole.cards.extend(each.cards)
        whole.crowded.extend(each.crowded)
    return whole


class _Placer(Struct, frozen=True, cache_hash=True):
    sizer: Sizer
    offsets: tuple[tuple[Hashable, float], ...]

    @remembered
    def place(self, node: Node, rect: Rect, within: Surroundings) -> Layout:
        sizer = self.sizer
        if node.width or node.height:
            rect = around(rect.centre, node.width or rect.width, node.height or rect.height)
        match node:
            case Words():
                return Layout([Placed(node, rect, within, *sizer.lines_of(node, rect.width))])
            case Row():
                return self._row(node, rect, within)
            case Column():
                return self._column(node, rect, within)
            case Pane(child):
                inside = self.place(child, _inside(node, rect), within)
                return _joined(Layout([Placed(node, rect, within)]), inside)
            case Control():
                return self._control(node, rect, within)
            case Drawing() | Live():
                return Layout([Placed(node, rect, within)])
            case Stepper():
                height = sizer.heights(node, rect.width).natural
                return self.place(sizer.face(node), around(rect.centre, rect.width, height), within)
            case Beside() | Grid() | Wrap():
                return self.place(sizer.plainer(node, rect.width), rect, within)
            case Bar():
                shown = self.place(sizer.plainer(node, rect.width), rect, within)
                return _joined(Layout(folded=sizer.fold(node, rect.width)[1]), shown)
            case Announced(child):
                return self.place(child, rect, replace(within, announced=node))
            case Scroll():
                return self._scroll(node, rect, within)
            case Over():
                return self._over(node, rect, within)
        return Layout()

    def _control(self, control: Control, rect: Rect, within: Surroundings) -> Layout:
        if not control.content:
            rect = around(rect.centre, rect.width, self.sizer.heights(control, rect.width).natural)
        face = self.sizer.face(control)
        on_it = self.place(face.child, _inside(face, rect), replace(within, control=control))
        return _joined(Layout([Placed(control, rect, within)]), on_it)

    def _row(self, row: Row, rect: Rect, within: Surroundings) -> Layout:
        widths = self.sizer.across(row, rect.width)
        spare = _spare(row, widths, rect.width)
        left, pieces = rect.left + spare * row.align, []
        for child, width in zip(present(row.children), widths, strict=True):
            pieces.append(self.place(child, Rect(left, rect.top, width, rect.height), within))
            left += width + row.gap
        return _joined(Layout(crowded=[row] if spare < -1 else []), *pieces)

    def _column(self, column: Column, rect: Rect, within: Surroundings) -> Layout:
        children = present(column.children)
        spans = [self.sizer.heights(child, rect.width) for child in children]
        room = rect.height - column.gap * (len(children) - 1)
        heights = shares(room, spans, [child.grow for child in children])
        spare = _spare(column, heights, rect.height)
        top, pieces = rect.top + spare * column.align, []
        for child, height in zip(children, heights, strict=True):
            pieces.append(self.place(child, Rect(rect.left, top, rect.width, height), within))
            top += height + column.gap
        return _joined(Layout(crowded=[column] if spare < -1 else []), *pieces)

    def _over(self, over: Over, rect: Rect, within: Surroundings) -> Layout:
        under = self.place(over.under, rect, within)
        if not over.card:
            return under
        room = rect.grown(-2 * CARD_MARGIN, -2 * CARD_MARGIN)
        width = min(over.widest * self.sizer.canvas.text_scale, room.width)
        height = min(self.sizer.heights(over.card, width).natural, room.height)
        top = room.top + over.at * (room.height - height)
        card = Rect(room.centre_x - width / 2, top, width, height)
        return _joined(under, Layout(cards=[card]), self.place(over.card, card, within))

    def _scroll(self, scroll: Scroll, rect: Rect, within: Surroundings) -> Layout:
        sizer, viewports = self.sizer, []
        if scroll.head or scroll.foot:
            return self.place(_with_ends(scroll, rect, sizer), rect, within)
        for squeeze in SQUEEZES if scroll.squeezes else ():
            is_too_long = sizer.heights(scroll.child, rect.width).least > rect.height
            if is_too_long and squeeze < sizer.squeeze:
                sizer = replace(sizer, squeeze=squeeze)
        heights = sizer.heights(scroll.child, rect.width)
        if heights.least > rect.height + 1:
            most = heights.natural - rect.height
            opening = sizer.heights(scroll.lead, rect.width).natural if scroll.lead else 0
            offset = max(0, min(dict(self.offsets).get(scroll.name, opening), most))
            viewports = [Viewport(scroll.name, rect, offset, most)]
            within = replace(within, viewport=viewports[0])
            rect = Rect(rect.left, rect.top - offset, rect.width, heights.natural)
        content = replace(self, sizer=sizer).place(scroll.child, rect, within)
        return _joined(Layout(viewports=viewports), content)


def _spare(line: Row | Column, sizes: list[float], room: float) -> float:
    return room - sum(sizes) - line.gap * max(0, len(sizes) - 1)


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
    lead = scroll.lead and Column([head, scroll.lead])
    return replace(bare, child=Column([head, replace(scroll.child, grow=1), foot]), lead=lead)

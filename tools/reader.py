"""Reads a frame as a player would, and notices text that is clipped or on top of other text."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product
from typing import Any, NamedTuple

from game.desktop.sprites import sprite_of
from game.profile.profile import TEXT_SIZES
from game.ui import shapes
from game.ui.canvas import Canvas, Measures
from game.ui.layout import Placed
from game.ui.part import Part
from game.ui.rect import Rect, spanning
from game.ui.stamps import Figure, Panel, Stamp, Text
from game.ui.tree import BLANK, Control, Live, Node, Words
from tools.player import Player

ROUNDING = 0.001
FINGERTIP = 44
WINDOWS = {  # and whether each is played by finger
    (320, 568): True,
    (360, 640): True,
    (568, 320): True,
    (844, 340): True,
    (820, 1100): True,
    (800, 500): False,
    (1280, 720): False,
    (3840, 2160): False,
}


class Line(NamedTuple):
    text: str
    ink: Rect  # in pixels
    size: float  # of its letters, in pixels


@cache
def _ink_of(text: Text) -> Rect:
    return Rect(*sprite_of(text).get_bounding_rect(100))


class Drawing(NamedTuple):
    shape: str
    rect: Rect  # in units
    details: tuple[Any, ...]


class Seen(NamedTuple):
    stamps: list[Stamp]

    @property
    def lines(self) -> list[Line]:
        lines = []
        for stamp in self.stamps:
            if isinstance(text := stamp.image, Text) and text.text.strip():
                ink = _ink_of(text).moved(stamp.left, stamp.top)
                if rows := stamp.shown_rows:
                    ink = ink.between(spanning(0, rows[0], 0, rows[1]))
                if ink.height > 0:
                    lines.append(Line(text.text, ink, text.size))
        return lines

    @property
    def panels(self) -> list[Rect]:
        """In pixels."""
        panels = []
        for stamp in self.stamps:
            if isinstance(stamp.image, Panel) and stamp.image.fill:
                rect, rows = Rect(stamp.left, stamp.top, *stamp.image.size), stamp.shown_rows
                panels.append(rect.between(spanning(0, rows[0], 0, rows[1])) if rows else rect)
        return panels

    @property
    def drawings(self) -> list[Drawing]:
        drawings = []
        for stamp in self.stamps:
            if isinstance(figure := stamp.image, Figure):
                in_units = (
                    pixels / figure.scale for pixels in (stamp.left, stamp.top, *figure.size)
                )
                name = figure.shape.__name__.lstrip("_")
                drawings.append(Drawing(name, Rect(*in_units), figure.details))
        return drawings


def read(player: Player) -> Seen:
    """The top scene alone, without what it has dimmed."""
    shown = player.app.canvas
    canvas = Canvas(shown.ruler, shown.measures)
    canvas.set_hand(by_touch=shown.by_touch)
    player.scene.arrange(canvas)
    player.scene.draw(canvas, 0)
    return Seen(canvas.stamps)


def screen_text(player: Player) -> str:
    """With any words that it would take a scroll to see."""
    images = (stamp.image for stamp in read(player).stamps)
    texts = [image.text.strip() for image in images if isinstance(image, Text)]
    for placed in player.scene.layout.placed:
        if isinstance(placed.node, Words) and placed.shown.height <= 0:
            texts.append(placed.node.text.replace(BLANK, ""))
    return " ".join(filter(None, texts))


def is_inside(inner: Rect, outer: Rect) -> bool:
    room = outer.grown(ROUNDING, ROUNDING)
    return room.holds(inner.top_left) and room.holds(inner.bottom_right)


def overlap(one: Rect, other: Rect) -> bool:
    if one.top >= other.top + other.height or other.top >= one.top + one.height:
        return False  # as most pairs are, and quickly told
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return across > ROUNDING and down > ROUNDING


def _crosses_a_side(line: Line, panel: Rect) -> bool:
    """By more than a letter may lean out. What is narrower than a letter is the serif of an I."""
    ink, lean = line.ink, 0.2 * line.size
    if panel.width < line.size:
        return False
    return panel.top < ink.centre_y < panel.bottom and any(
        ink.left + lean < side < ink.right - lean for side in (panel.left, panel.right)
    )


def _is_on_a_token(line: Line, seen: Seen) -> bool:
    """Which may lie across a track."""
    return any(
        is_inside(line.ink, Rect(stamp.left, stamp.top, *stamp.image.size))
        for stamp in seen.stamps
        if isinstance(stamp.image, Figure) and stamp.image.shape is shapes.box
    )


def layout_faults(player: Player) -> list[str]:
    """For a screen at rest: a moving piece may pass over anything."""
    seen, canvas, scene = read(player), player.app.canvas, player.scene
    lines = seen.lines
    window, buttons = Rect(0, 0, *canvas.pixels).grown(2, 2), scene.buttons()
    shown = [button for button in buttons if button.shown.height > 0]
    names = [button.action.name for button in buttons]
    return [
        *(f"crowded: {_words_in(node)}" for node in scene.layout.crowded),
        *(f"off the window: {line.text}" for line in lines if not is_inside(line.ink, window)),
        *(
            f"{a.text!r} is on {b.text!r}"
            for a, b in combinations(lines, 2)
            if overlap(a.ink, b.ink)
        ),
        *(
            f"over the side of a panel: {line.text}"
            for line, panel in product(lines, seen.panels)
            if _crosses_a_side(line, panel) and not _is_on_a_token(line, seen)
        ),
        *(
            f"button outside: {b.action.label}"
            for b in shown
            if not is_inside(b.shown, canvas.rect)
        ),
        *(
            f"button {a.action.label} is on {b.action.label}"
            for a, b in combinations(shown, 2)
            if overlap(a.shown, b.shown)
        ),
        *(f"two buttons are named {name}" for name in set(names) if names.count(name) > 1),
        *(fault for placed in scene.layout.placed for fault in _faults_of(placed, canvas)),
    ]


def faults_at_every_size(player: Player, text_sizes: Iterable[int] = TEXT_SIZES) -> list[str]:
    """The window itself stays as it is, which spares painting each picture."""
    canvas, faults = player.app.canvas, []
    before = canvas.measures, canvas.by_touch
    for (size, by_touch), per_cent in product(WINDOWS.items(), text_sizes):
        canvas.resize(Measures(size, text_size=per_cent / 100))
        canvas.set_hand(by_touch=by_touch)
        faults += [f"{size} at {per_cent}%: {fault}" for fault in layout_faults(player)]
    canvas.resize(before[0])
    canvas.set_hand(by_touch=before[1])
    player.scene.arrange(canvas)
    return faults


def _words_in(node: Node) -> str:
    return " ".join(re.findall(r"(?:text|label)='([^']+)", repr(node)))[:80]


def _faults_of(placed: Placed, canvas: Canvas) -> Iterator[str]:
    node, rect = placed.node, placed.rect
    if isinstance(node, Words):
        widest = max(
            (canvas.measure(each, placed.size, node.weight) for each in placed.lines), default=0
        )
        if (
            widest > rect.width + 3
            or len(placed.lines) * placed.size * node.leading > rect.height + 2
        ):
            yield f"does not fit: {node.text}"
        if (
            not set(" ".join(placed.lines).split()) <= set(node.text.split())
            and " " in node.text
            and "/" not in node.text
        ):
            yield f"a word is broken: {node.text}"
    elif isinstance(node, Control) and min(rect.size) < FINGERTIP - 0.5:
        yield f"too small to press: {node.action.label}"
    elif isinstance(node, Live) and node.part:
        yield from _board_faults(node.part, placed, by_touch=canvas.by_touch)


def _board_faults(board: Part, placed: Placed, *, by_touch: bool) -> Iterator[str]:
    targets = board.targets()
    if targets and placed.within.viewport:
        yield "a board that is played on scrolls"
    areas = sum(target.action.name.startswith("area") for target in targets)
    for button in targets + board.buttons():
        action, rect, least = button.action, button.rect, FINGERTIP
        if action.name.startswith("area"):
            least = 32 if areas <= 9 else 24
        elif action.name.startswith("row") or not by_touch:
            least = 24
        if min(rect.size) < least - 0.5 or not is_inside(rect, placed.rect.grown(2, 2)):
            yield f"too small to press, or off its board: {action.label}"

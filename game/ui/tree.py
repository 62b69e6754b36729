"""What a scene is made of. Its layout, picture, presses and spoken words all come from this.

Nodes are plain values, so what is the same as before need not be measured again.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import force_setattr

from game.base.typeface import Weight
from game.ui import theme
from game.ui.actions import Action, Style
from game.ui.canvas import LINE_HEIGHT, Align, Canvas
from game.ui.part import Part
from game.ui.rect import Rect
from game.ui.theme import Colour

GAP = 8
BLANK = "___"  # keeps room in a line of words for an icon


class _Node(Struct, frozen=True, kw_only=True, cache_hash=True):
    grow: float = 0  # its share of the room that is left in a row or a column
    width: float = 0  # 0 leaves it to the layout
    height: float = 0


Children = Sequence["Node | None"]


# Leaves


class Gap(_Node, frozen=True): ...


class Drawing(_Node, frozen=True):
    """A picture that depends on its details alone: `draw(canvas, rect, *details)`."""

    draw: Callable[..., object]
    details: tuple[object, ...] = ()
    least: tuple[float, float] = (0, 0)
    spoken: str = ""

    def __hash__(self) -> int:
        """Its details may be lists."""
        return hash(self.draw)


class Live(_Node, frozen=True):
    """A picture that is drawn in every frame. If it is a board, its `part` takes the presses."""

    draw: Callable[[Canvas, Rect, float], object]
    least: tuple[float, float] = (0, 0)
    describe: Callable[[], str] | None = None
    part: Part | None = None


class Words(_Node, frozen=True):
    text: str
    size: float = 19
    colour: Colour = theme.TEXT
    weight: Weight = Weight.REGULAR
    align: Align = Align.LEFT
    leading: float = LINE_HEIGHT
    fits: bool = False  # it gets smaller rather than take a second line
    icons: tuple[Drawing, ...] = ()  # one for each BLANK
    is_heading: bool = False
    spoken: str | None = None  # if that is not its text


class Control(_Node, frozen=True):
    """A button. It shows its action's label, unless it has a `sign` or a `content`."""

    action: Action
    style: Style = Style.PLAIN
    sign: str = ""
    content: "Node | None" = None
    spoken: str = ""  # if that is not what it shows


class Stepper(_Node, frozen=True):
    """A value between a minus and a plus. It has room for the `longest` label, so none moves."""

    label: str
    less: Action
    more: Action
    longest: str = ""


# Nodes that hold others


class _Group(_Node, frozen=True):
    children: Children

    def __post_init__(self) -> None:
        force_setattr(self, "children", tuple(self.children))


class Column(_Group, frozen=True):
    gap: float = GAP
    align: float = 0  # from the top to the bottom, if nothing in it grows


class Row(_Group, frozen=True):
    gap: float = GAP
    align: float = 0


class Beside(_Group, frozen=True):
    """A row if it has this much `room`, and otherwise a column."""

    room: float
    gap: float = GAP


class Grid(_Group, frozen=True):
    """Equal cells, each at least this wide, in as few rows as they need."""

    cell: float
    gap: float = GAP


class Wrap(_Group, frozen=True):
    """Side by side, and on to a new row when one is full."""

    gap: float = GAP
    align: float = 0


class Bar(_Group, frozen=True):
    """One row. The last things that do not fit are folded under `more`, and so is `folded`."""

    more: Control | None  # or else another bar shows it
    folded: tuple["Node", ...] = ()
    align: float = 0.5


class Pane(_Node, frozen=True):
    child: "Node"
    fill: Colour | None = theme.PANEL
    edge: Colour | None = theme.EDGE
    pad: tuple[float, float] = (14, 12)
    radius: float = 16
    opacity: float = 1


class Scroll(_Node, frozen=True):
    """It scrolls only if it must. Its head and foot stay put, unless they would crowd it out."""

    child: "Node"
    name: Hashable  # with a new one, it starts again
    head: "Node | None" = None
    foot: "Node | None" = None
    squeezes: bool = False  # its words get smaller before it scrolls
    lead: "Node | None" = None  # the child's beginning, which it may open scrolled past


class Over(_Node, frozen=True):
    """A card in front of something else, `at` a share of the way down."""

    under: "Node"
    card: "Node | None"
    widest: float
    at: float = 0.5


class Announced(_Node, frozen=True):
    """A screen reader says its words when they are new. Those that are `aloud` can be read out.

    An aside stands in for other words for a moment. It is not said, for its news was told in
    another way, and the words that come back after it are not said again.
    """

    child: "Node"
    aloud: bool = False
    is_aside: bool = False


Node = (
    Gap
    | Drawing
    | Live
    | Words
    | Control
    | Stepper
    | Column
    | Row
    | Beside
    | Grid
    | Wrap
    | Bar
    | Pane
    | Scroll
    | Over
    | Announced
)


def present(children: Children) -> list[Node]:
    return [child for child in children if child is not None]


def actions_in(node: Node | None) -> Iterator[Action]:
    """With any that are folded away."""
    inside: Children = ()
    match node:
        case Control(action):
            yield action
        case Stepper(_, less, more):
            yield from (less, more)
        case Column(children) | Row(children) | Beside(children) | Grid(children) | Wrap(children):
            inside = children
        case Bar(children, more_button, folded):
            inside = (*children, *folded, more_button)
        case Pane(child) | Announced(child):
            inside = (child,)
        case Scroll(child, _, head, foot):
            inside = head, child, foot
        case Over(under, card):
            inside = under, card
    for each in inside:
        yield from actions_in(each)


def heading(
    text: str,
    size: float = 21,
    colour: Colour = theme.TEXT,
    align: Align = Align.LEFT,
    *,
    grow: float = 0,
) -> Words:
    return Words(
        text, size, colour, Weight.BOLD, align, leading=1.15, fits=True, is_heading=True, grow=grow
    )


def controls(items: Iterable[Action | Stepper], *, grow: float = 0) -> list[Node]:
    return [Control(item, grow=grow) if isinstance(item, Action) else item for item in items]

"""A layout as a screen reader meets it: headings, text, pictures and buttons, in order."""

from collections import defaultdict
from enum import StrEnum, auto
from itertools import takewhile

from msgspec import Struct

from game.ui.actions import Button, Style
from game.ui.layout import Layout, Placed
from game.ui.rect import Rect
from game.ui.tree import Control, Drawing, Live, Node, Words


class Role(StrEnum):
    HEADING = auto()
    TEXT = auto()
    PICTURE = auto()
    BOARD = auto()  # a picture that is played on
    BUTTON = auto()
    TARGET = auto()  # a button on a board


class Spoken(Struct, frozen=True, array_like=True):
    id: str  # for a button, the name of its action
    role: Role
    name: str
    rect: Rect  # with no height if it has scrolled out of sight
    is_disabled: bool = False
    is_chosen: bool = False


class Description(Struct, frozen=True):
    items: list[Spoken]
    scrolls: list[tuple[Rect, bool, bool]]  # where each is, and whether it can go up, and down
    scale: float  # points to a unit
    focused: str | None
    scene: int  # it changes when the player comes to another


def scrolls_in(layout: Layout) -> list[tuple[Rect, bool, bool]]:
    return [(each.rect, each.can_go_up, each.can_go_down) for each in layout.viewports]


def spoken_tree(layout: Layout) -> list[Spoken]:
    items: list[Spoken] = []
    numbers: defaultdict[Role, int] = defaultdict(int)
    for index, placed in enumerate(layout.placed):
        node = placed.node
        if isinstance(node, Control):
            name = node.spoken or _name_of(node, layout.placed[index + 1 :])
            states = bool(node.action.refusal), node.style is Style.CHOSEN
            items.append(Spoken(node.action.name, Role.BUTTON, name, placed.shown, *states))
        elif not placed.within.control and (said := _said(node)):
            role = _role_of(node)
            numbers[role] += 1
            items.append(Spoken(f"{role} {numbers[role]}", role, said, placed.shown))
        if isinstance(node, Live) and node.part:
            items += _on_a_board(node.part.targets(), Role.TARGET, placed.shown)
            items += _on_a_board(node.part.buttons(), Role.BUTTON, placed.shown)
    return items


def _on_a_board(buttons: list[Button], role: Role, shown: Rect) -> list[Spoken]:
    return [
        Spoken(
            each.action.name,
            role,
            each.action.label,
            each.rect.between(shown),
            is_chosen=each.is_chosen,
        )
        for each in buttons
    ]


def announcements(layout: Layout, *, only_aloud: bool = False) -> list[str]:
    return [
        said
        for placed in layout.placed
        if (announced := placed.within.announced) and not placed.within.control
        if not announced.is_aside and (announced.aloud or not only_aloud)
        if (said := _said(placed.node))
    ]


def shows_an_aside(layout: Layout) -> bool:
    return any(each.within.announced and each.within.announced.is_aside for each in layout.placed)


def _said(node: Node) -> str:
    match node:
        case Words(text, spoken=said):
            return text if said is None else said
        case Drawing(spoken=said):
            return said
        case Live(describe=describe) if describe:
            return describe()
    return ""


def _role_of(node: Node) -> Role:
    if isinstance(node, Words):
        return Role.HEADING if node.is_heading else Role.TEXT
    return Role.BOARD if isinstance(node, Live) and node.part else Role.PICTURE


def _name_of(control: Control, following: list[Placed]) -> str:
    if control.sign:
        return control.action.label
    on_it = takewhile(lambda each: each.within.control, following)
    return ", ".join(filter(None, (_said(each.node) for each in on_it))) or control.action.label

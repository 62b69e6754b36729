"""A layout as a screen reader meets it: headings, text, pictures and buttons, in order."""

from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple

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


class Spoken(NamedTuple):
    id: str  # for a button, the name of its action
    role: Role
    name: str
    rect: Rect  # with no height if it has scrolled out of sight
    is_disabled: bool = False


def spoken_tree(layout: Layout) -> list[Spoken]:
    items: list[Spoken] = []
    numbers = {role: count() for role in Role}
    for index, placed in enumerate(layout.placed):
        node, said, shown = placed.node, _said(placed.node), placed.shown
        if isinstance(node, Control):
            name = node.spoken or _name_of(node, layout.placed[index + 1 :])
            items.append(
                Spoken(node.action.name, Role.BUTTON, name, shown, bool(node.action.refusal))
            )
        elif said and not placed.within.control:
            role = _role_of(node)
            items.append(Spoken(f"{role} {next(numbers[role])}", role, said, shown))
        if isinstance(node, Live) and node.part:
            for role, buttons in (
                (Role.TARGET, node.part.targets()),
                (Role.BUTTON, node.part.buttons()),
            ):
                items += [
                    Spoken(each.action.name, role, each.action.label, each.rect.between(shown))
                    for each in buttons
                ]
    return items


def announcements(layout: Layout, *, only_aloud: bool = False) -> list[str]:
    return [
        said
        for placed in layout.placed
        if (announced := placed.within.announced) and not placed.within.control
        if (announced.aloud or not only_aloud) and (said := _said(placed.node))
    ]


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
    on_it = [_said(each.node) for each in following if each.within.control == control]
    return ", ".join(filter(None, on_it)) or control.action.label

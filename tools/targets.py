"""Where a scripted player should point. It does without pygame, so it runs in the page as well."""

from game.app.app import App
from game.hanoi.rules import PEGS
from game.parts.rings.board import RingsBoard
from game.parts.tower.board import TowerBoard
from game.rings.rules import LETTERS
from game.ui.actions import Button
from game.ui.rect import Point
from game.ui.tree import actions_in

Target = Point | str | int  # a point, a peg, an area's letter, a number in the tray, or a button


def rings_in(app: App) -> RingsBoard | None:
    return next((part for part in app.scene.parts if isinstance(part, RingsBoard)), None)


def tower_in(app: App) -> TowerBoard | None:
    return next((part for part in app.scene.parts if isinstance(part, TowerBoard)), None)


def folded_labels(app: App) -> list[str]:
    return [action.label for node in app.scene.layout.folded for action in actions_in(node)]


def labels(app: App) -> list[str]:
    """With those that are under More."""
    return [button.action.label for button in app.scene.buttons()] + folded_labels(app)


def button_in(app: App, label: str) -> Button:
    """It is scrolled into view first."""
    scene = app.scene
    scene.arrange(app.canvas)
    focused = scene.focused
    scene.focus({each.action.label: each.action.name for each in scene.buttons()}[label])
    scene.focused = focused
    scene.arrange(app.canvas)
    return {button.action.label: button for button in app.scene.buttons()}[label]


def where(app: App, target: Target) -> Point:
    """In units."""
    app.scene.arrange(app.canvas)
    rings, tower = rings_in(app), tower_in(app)
    if isinstance(target, tuple):
        return target
    if rings and isinstance(target, int):
        return rings.paper.slot(target)
    if rings and target in tuple(LETTERS):
        return rings.paper.chain.area(LETTERS.index(str(target)))
    if tower and target in PEGS:
        return tower.layout().third(str(target)).centre
    return button_in(app, str(target)).rect.centre


def in_window(app: App, target: Target) -> tuple[int, int]:
    """In points."""
    x, y = (round(units * app.canvas.scale / app.canvas.density) for units in where(app, target))
    return x, y

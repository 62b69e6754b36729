"""The buttons and figures that a screen has no room for."""

from functools import partial

from msgspec.structs import replace

from game.base.language import sentence
from game.parts.dialog import Dialog
from game.parts.host import Host
from game.ui.actions import Action
from game.ui.scene import Scene
from game.ui.tree import Column, Control, Grid, Node, Scroll, Stepper, Wrap


class MoreDialog(Dialog):
    def __init__(self, host: Host, scene: Scene) -> None:
        super().__init__(host, sentence("More"), 560)
        self._under, self._folded = scene, scene.layout.folded

    def body(self) -> Scroll:
        steppers = {
            each.less.name: each for each in self._under.layout.folded if isinstance(each, Stepper)
        }
        figures: list[Node] = []
        others: list[Node] = []
        buttons: list[Node] = []
        for node in self._folded:
            if isinstance(node, Control):
                buttons.append(
                    Control(node.action._replace(run=partial(self._do, node.action.name)))
                )
            elif isinstance(node, Stepper):
                stepper = steppers.get(node.less.name, node)  # as it is now
                others.append(
                    replace(stepper, less=self._step(stepper.less), more=self._step(stepper.more))
                )
            else:
                figures.append(node)
        content = [
            Wrap(figures, 20, 0.5) if figures else None,
            *others,
            Grid(buttons, 140) if buttons else None,
        ]
        return Scroll(Column(content), "more")

    def _do(self, name: str) -> None:
        self.host.dismiss()
        self._under.arrange(self.host.canvas)
        self._under.activate(name)

    def _step(self, action: Action) -> Action:
        """The dialog stays, for another step."""
        return action._replace(run=partial(self._under.activate, action.name))

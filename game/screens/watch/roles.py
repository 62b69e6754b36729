"""The labels under the pegs. They trade places as calls begin and end."""

from game.base.typeface import Weight
from game.hanoi.calls import Moment
from game.hanoi.rules import PEGS, Peg
from game.modes.watch import Playback
from game.parts.host import Host
from game.parts.tower.layout import TowerLayout
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.part import Part
from game.ui.rect import around
from game.ui.tween import chase
from game.words.watch import program_names

ROLES = {"source": theme.DISKS[5], "target": theme.GOOD, "spare": theme.DISKS[8]}
LABEL_WIDTH, LABEL_HEIGHT = 92, 30


def pegs_by_role(moment: Moment) -> dict[str, Peg]:
    """Empty while no call is open."""
    if not moment.stack:
        return {}
    call = moment.stack[-1]
    return dict(zip(ROLES, (call.source, call.target, call.spare), strict=True))


class RoleLabels(Part):
    def __init__(self, host: Host, playback: Playback) -> None:
        self._host, self._playback = host, playback
        self._shown = self._true_places()

    def _true_places(self) -> dict[str, float]:
        """In pegs to the right of A."""
        return {role: PEGS.index(peg) for role, peg in pegs_by_role(self._playback.moment).items()}

    def tick(self) -> None:
        self._shown = {
            role: chase(self._shown.get(role, true), true, at_once=not self._host.motion(1))
            for role, true in self._true_places().items()
        }

    @property
    def is_moving(self) -> bool:
        return self._shown != self._true_places()

    def draw(self, canvas: Canvas, layout: TowerLayout) -> None:
        for role, across in self._shown.items():
            centre = layout.point((across, 0))[0], layout.rect.bottom + LABEL_HEIGHT / 2
            label = around(centre, min(LABEL_WIDTH, layout.spacing - 4), LABEL_HEIGHT)
            canvas.panel(label, ROLES[role], radius=LABEL_HEIGHT / 2)
            name = program_names()[role]
            size = canvas.fitted(name, label.width - 8, min(20, 0.24 * label.width), Weight.BOLD)
            canvas.label(name, (label.centre_x, label.centre_y - 2), size, theme.INK)

"""A piece of a scene. It fills in the hooks that it cares about."""

from game.base.events import Event
from game.ui.actions import Button
from game.ui.canvas import Canvas
from game.ui.keys import Key
from game.ui.rect import Point, Rect


class Part:
    rect = Rect(0, 0, 600, 400)  # for a board: where the last layout put it
    focused: str | None = None  # for a board: the name of what has the focus
    wants_focus: str | None = None  # and of what should have it next

    def react(self, event: Event) -> None: ...

    def tick(self) -> None:
        """Ten milliseconds pass."""

    @property
    def is_moving(self) -> bool:
        """Whether every frame must be drawn."""
        return False

    def buttons(self) -> list[Button]:
        """Those that a board draws for itself."""
        return []

    def targets(self) -> list[Button]:
        """What a hand would reach for on a board, as buttons for a screen reader."""
        return []

    def draw_in_front(self, canvas: Canvas, blend: float) -> None:
        """Over the scene's buttons. `blend` is how far this frame is into the next tick."""

    @property
    def is_dragging(self) -> bool:
        return False

    def can_take(self, point: Point) -> bool:
        """Whether a press here would do something, other than on a button."""
        return False

    def press(self, point: Point) -> None:
        """The left button goes down, other than on a button."""

    def move(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...

    def right_press(self, point: Point) -> None: ...

    def key(self, key: Key) -> bool:
        """Returns whether the key was used. If not, the actions are asked."""
        return False

    def let_go(self) -> bool:
        """Abandon any gesture. Returns whether there was one."""
        return False

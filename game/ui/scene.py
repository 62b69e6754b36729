"""One thing on the screen at a time: its buttons, and hooks for the rest."""

from collections.abc import Hashable

from game.ui.actions import Action, Button
from game.ui.canvas import Canvas, Point
from game.ui.keys import Key
from game.ui.widgets import Look, draw_button


class Scene:
    """Nothing about the layout is stored, so a resize can never leave anything behind."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.pointer: Point | None = None
        self.focused: str | None = None  # the names of actions
        self.pressed: str | None = None

    def buttons(self) -> list[Button]:
        return []

    def shortcuts(self) -> list[Action]:
        """Actions that have a key but no button here."""
        return []

    def look(self, button: Button) -> Look:
        name = button.action.name
        over = self.pointer is not None and button.rect.collidepoint(self.pointer)
        hovered = over and not self.is_dragging and self.pressed in (None, name)
        return Look(hovered, hovered and self.pressed == name, self.focused == name)

    def draw(self, blend: float) -> None:
        """`blend` is how far this frame is from the last tick to the next."""
        self.draw_buttons(self.buttons())

    def draw_buttons(self, buttons: list[Button]) -> None:
        for button in buttons:
            draw_button(self.canvas, button, self.look(button))

    def tick(self) -> None:
        """Ten milliseconds pass."""

    @property
    def is_moving(self) -> bool:
        """Whether every frame must be drawn."""
        return False

    @property
    def pulse(self) -> Hashable:
        """Changes when time alone has changed the picture, as a clock's seconds do."""
        return None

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

    def scroll(self, point: Point, steps: int) -> None: ...

    def key(self, key: Key) -> bool:
        """Returns whether the key was used. If not, the actions are asked."""
        return False

    def type(self, text: str) -> None:
        """For a scene with a field to type in. Its key is reported too."""

    def let_go(self) -> bool:
        """Abandon any gesture. Returns whether there was one."""
        return False

    def suspend(self) -> None:
        """The player has gone to another window, an overlay or another screen."""
        self.pressed = None
        self.let_go()

    def refuse(self, reason: str) -> None:
        """Tell the player why nothing happened."""

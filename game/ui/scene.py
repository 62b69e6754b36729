"""A screen or a dialog. It passes input, time and events on to the parts that it holds."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from game.base.english import Instruction
from game.base.errors import OutputError
from game.base.events import Event, Refused
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Canvas
from game.ui.keys import Key
from game.ui.part import Part
from game.ui.rect import Point
from game.ui.widgets import ButtonLook, draw_button


class ActionTaken(Event):
    """A button or its key was pressed, and is about to act."""


class Guide(NamedTuple):
    """What the help says. The keys of buttons are added to it."""

    heading: str
    rules: tuple[str | Instruction, ...] = ()
    keys: tuple[tuple[str, str], ...] = ()  # and what each does


class Scene:
    guide = Guide("")
    covers_all = True  # or else the scene under it is drawn too
    is_timed = False  # so that input which waited through a stall must not count

    def __init__(self, *parts: Part) -> None:
        self.parts: Sequence[Part] = parts
        self.pointer: Point | None = None
        self.focused: str | None = None  # the names of actions
        self.pressed: str | None = None

    @property
    def status(self) -> str:
        """For the window's title."""
        return ""

    @property
    def message(self) -> str:
        """What it is telling the player just now, for a screen reader."""
        return ""

    @property
    def skies(self) -> theme.Skies:
        return theme.SKIES

    @property
    def dawn(self) -> float:
        """How far the night has passed in its sky, up to 1."""
        return 0

    @property
    def takes_text(self) -> bool:
        """Whether letters and digits are typed, and so press no button."""
        return False

    # Events and actions

    def announce(self, events: Iterable[Event]) -> None:
        for event in events:
            for part in self.parts:
                part.react(event)

    def buttons(self) -> list[Button]:
        return [button for part in self.parts for button in part.buttons()]

    def shortcuts(self) -> list[Action]:
        """Actions that have a key but no button here."""
        return []

    def perform(self, action: Action) -> None:
        self.let_go()
        if action.refusal:
            self.announce([Refused(action.refusal)])
            return
        self.announce([ActionTaken()])
        try:
            self.announce(action.run() or [])
        except OutputError as error:
            self.tell_failure(str(error))

    def tell_failure(self, sentence: str) -> None:
        """The machine would not do what an action asked of it."""
        self.announce([Refused(sentence)])

    # Time

    def tick(self) -> None:
        for part in self.parts:
            part.tick()

    def think(self) -> bool:
        """Do one slice of any long search. Returns whether there is more to do."""
        return False

    @property
    def is_moving(self) -> bool:
        return any(part.is_moving for part in self.parts)

    @property
    def pulse(self) -> Hashable:
        """Changes when time alone has changed the picture, as a clock's seconds do."""
        return None

    def stall(self, ticks: int) -> None:
        """The program has stood still for this long."""

    def suspend(self) -> None:
        """The player has gone to another window, an overlay or another screen."""
        self.pressed = None
        self.let_go()

    def resume(self) -> None:
        """The player is here."""

    # Drawing

    def look(self, button: Button) -> ButtonLook:
        name = button.action.name
        over = self.pointer is not None and button.rect.holds(self.pointer)
        hovered = over and not self.is_dragging and self.pressed in (None, name)
        return ButtonLook(hovered, hovered and self.pressed == name, self.focused == name)

    def draw(self, canvas: Canvas, blend: float) -> None:
        """A scene draws what is its own, and then calls this."""
        for button in self.buttons():
            draw_button(canvas, button, self.look(button))
        for part in self.parts:
            part.draw_in_front(canvas, blend)

    def draw_ahead(self, canvas: Canvas) -> None:
        """Anything slow to paint that will be wanted soon. None of this is shown."""

    # Input, as `Part` describes it

    @property
    def is_dragging(self) -> bool:
        return any(part.is_dragging for part in self.parts)

    def can_take(self, point: Point) -> bool:
        return any(part.can_take(point) for part in self.parts)

    def press(self, point: Point) -> None:
        for part in self.parts:
            part.press(point)

    def move(self, point: Point) -> None:
        for part in self.parts:
            part.move(point)

    def release(self, point: Point) -> None:
        for part in self.parts:
            part.release(point)

    def right_press(self, point: Point) -> None:
        for part in self.parts:
            part.right_press(point)

    def scroll(self, point: Point, steps: int) -> None: ...

    def key(self, key: Key) -> bool:
        is_used = any(part.key(key) for part in self.parts)
        if is_used:
            self.focused = None
        return is_used

    def type(self, text: str) -> None:
        """If it `takes_text`."""

    def let_go(self) -> bool:
        had_gestures = [part.let_go() for part in self.parts]
        return any(had_gestures)

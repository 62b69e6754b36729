"""A screen or a dialog. It describes itself as a tree, and passes input on to its parts."""

from collections.abc import Hashable, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.base.errors import OutputError
from game.base.events import Event, Refused
from game.base.language import Phrase, Wording
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Canvas
from game.ui.keys import Key
from game.ui.layout import Layout, Placed, Viewport, lay_out
from game.ui.painting import Looks, draw_runs, draw_scroll_bar, runs_of
from game.ui.part import Part
from game.ui.rect import Point
from game.ui.tree import Control, Gap, Live, Node, actions_in
from game.ui.widgets import draw_focus


class ActionTaken(Event):
    """A button or its key was pressed, and is about to act."""


class Guide(Struct, frozen=True):
    """What the help says. The keys of buttons are added to it."""

    heading: Phrase | str
    rules: tuple[Wording, ...] = ()
    keys: tuple[tuple[Phrase | str, Phrase], ...] = ()  # and what each does


class Scene:
    guide = Guide("")
    covers_all = True  # or else the scene under it is drawn too
    is_timed = False  # so that input which waited through a stall must not count
    takes_words = False  # its text is in the player's own alphabet, and is no code

    def __init__(self, *parts: Part) -> None:
        self.parts: Sequence[Part] = parts
        self.pointer: Point | None = None
        self.focused: str | None = None  # the names of actions
        self.pressed: str | None = None
        self.layout = Layout()
        self.has_news = True  # something has happened since it was last arranged
        self._tree: Node = Gap()
        self._is_tabbed = False
        self._offsets: dict[Hashable, float] = {}  # of its scrolls
        self._laid_out_for: object = None
        self._runs: list[tuple[Placed, ...]] = []
        self._pressable: list[Placed] = []
        self._boards: list[Part] = []

    def tree(self) -> Node:
        raise NotImplementedError

    def coming(self) -> list[Node]:
        """Trees that are slow to paint, and will be wanted soon."""
        return []

    @property
    def status(self) -> str:
        """For the window's title."""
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
            self.has_news = True
            for part in self.parts:
                part.react(event)

    def actions(self) -> list[Action]:
        """Of every button, with those that are folded under More."""
        on_boards = [button.action for part in self._boards for button in part.buttons()]
        return [*actions_in(self._tree), *on_boards]

    def activate(self, name: str) -> None:
        for button in self._targets():
            if button.action.name == name:  # unlike a button, it keeps what is in the hand
                self.announce(button.action.run() or [])
                return
        if action := next((each for each in self.actions() if each.name == name), None):
            self.perform(action)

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

    # Layout

    def arrange(self, canvas: Canvas) -> None:
        self._tree, self.has_news = self.tree(), False
        self._is_tabbed = canvas.is_tabbed
        wanted = self._tree, canvas.measures, canvas.by_touch, self._offsets
        if wanted != self._laid_out_for:
            self._laid_out_for = wanted
            self._take_up(lay_out(self._tree, canvas, self._offsets))
        for board in self._boards:
            if board.wants_focus and canvas.is_tabbed:
                self.focused = board.wants_focus
            board.focused, board.wants_focus = self.focused, None

    def _take_up(self, layout: Layout) -> None:
        self.layout, self._runs = layout, runs_of(layout)
        self._pressable, self._boards = [], []
        for placed in self.layout.placed:
            if isinstance(placed.node, Control):
                self._pressable.append(placed)
            elif isinstance(placed.node, Live) and (part := placed.node.part):
                part.rect = placed.rect
                self._pressable.append(placed)
                self._boards.append(part)

    def _targets(self) -> list[Button]:
        return [button for part in self._boards for button in part.targets()]

    def buttons(self) -> list[Button]:
        """Those in the layout, in the order that Tab goes through them."""
        buttons = []
        for placed in self._pressable:
            node, viewport = placed.node, placed.within.viewport
            scrolls_in = viewport.rect if viewport else None
            if isinstance(node, Control):
                buttons.append(Button(node.action, placed.rect, scrolls_in))
            elif isinstance(node, Live) and node.part:
                buttons += [replace(each, scrolls_in=scrolls_in) for each in node.part.buttons()]
        return buttons

    def button_at(self, point: Point) -> Button | None:
        for button in self.buttons():
            if button.shown.holds(point):
                return button
        return None

    def viewport_at(self, point: Point) -> Viewport | None:
        return next((each for each in self.layout.viewports if each.rect.holds(point)), None)

    def scroll_by(self, viewport: Viewport, distance: float) -> None:
        """From where that viewport stood."""
        offsets = {each.name: each.offset for each in self.layout.viewports}
        self._offsets = offsets | {viewport.name: viewport.offset + distance}

    def focus(self, name: str | None) -> None:
        """It scrolls into view."""
        self.focused = name
        for button in self.buttons():
            rect, scrolls_in = button.rect, button.scrolls_in
            if button.action.name != name or not scrolls_in:
                continue
            if view := self.viewport_at(scrolls_in.centre):
                below, above = rect.bottom - scrolls_in.bottom, rect.top - scrolls_in.top
                self.scroll_by(view, min(max(0, below), above))

    # Drawing

    @property
    def looks(self) -> Looks:
        button = self.button_at(self.pointer) if self.pointer and not self.is_dragging else None
        is_free = button is not None and self.pressed in (None, button.action.name)
        return Looks(button.action.name if button and is_free else None, self.pressed, self.focused)

    def draw(self, canvas: Canvas, blend: float) -> None:
        draw_runs(canvas, self._runs, self.looks, blend)
        for viewport in self.layout.viewports:
            draw_scroll_bar(canvas, viewport)
        for button in self.buttons() + self._targets() if self.focused else ():
            if button.action.name == self.focused and button.shown.height > 0:
                draw_focus(canvas, button.shown, is_round=button.is_round)
        for part in self.parts:
            part.draw_in_front(canvas, blend)

    # Input, as `Part` describes it

    @property
    def is_dragging(self) -> bool:
        return any(part.is_dragging for part in self.parts)

    def hand_at(self, point: Point) -> "Scene | None":
        """For two players at once: a scene that follows, by itself, a pointer that lands here."""
        return None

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

    def scroll(self, point: Point, steps: int) -> bool:
        """Returns whether a board has used the wheel."""
        return False

    def key(self, key: Key) -> bool:
        if key.name in ("↑", "↓") and self.layout.viewports:  # scrolling has no other keys
            return False
        return self.give_key(key, self.parts)

    def give_key(self, key: Key, parts: Sequence[Part]) -> bool:
        """Playing takes the focus off a button, unless the browser's own focus is on it."""
        is_used = any(part.key(key) for part in parts)
        if is_used and not self._is_tabbed:
            self.focused = None
        return is_used

    def type(self, text: str) -> None:
        """If it `takes_text`."""

    def let_go(self) -> bool:
        had_gestures = [part.let_go() for part in self.parts]
        return any(had_gestures)

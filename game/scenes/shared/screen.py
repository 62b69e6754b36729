"""The frame that every screen shares: header, message and a row of buttons."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import FRect

from game.history import History
from game.request import Place, Request
from game.scenes.shared.context import Context
from game.scenes.shared.help import Help
from game.scenes.shared.lettering import HEADING_SIZE, Message, draw_heading
from game.ticks import SECOND
from game.typeface import Weight
from game.ui import theme
from game.ui.actions import Action, Button, Stepper, unless
from game.ui.canvas import Align, spanning
from game.ui.confetti import draw_confetti
from game.ui.scene import Scene
from game.ui.sound import Sound
from game.ui.theme import Colour
from game.ui.tween import Timer
from game.ui.widgets import HEIGHT, TIGHT, row
from game.words import count

MARGIN, HEADER_TOP, GUTTER = 24, 16, 14
CELEBRATION = 3 * SECOND


class Screen(Scene):
    heading = ""
    rules: tuple[str, ...] = ()  # for the help screen
    board_keys: tuple[tuple[str, str], ...] = ()  # keys that are not buttons, and what they do
    confetti: tuple[Colour, ...] = theme.DISKS

    def __init__(self, context: Context) -> None:
        super().__init__(context.canvas)
        self.context = context
        self.host = context.host
        self.settings, self.records = context.progress.settings, context.progress.records
        self.message: Message | None = None
        self.celebration = Timer()

    # What each screen fills in

    def enter(self, request: Request) -> None: ...

    @property
    def status(self) -> str:
        """For the window's title."""
        return ""

    def size_stepper(self) -> Stepper | None:
        return None

    def figures(self) -> list[tuple[str, str]]:
        """Captions and values for the top right."""
        return []

    def actions(self) -> Sequence[Action | Stepper]:
        """The row at the bottom."""
        return []

    def board_buttons(self) -> list[Button]:
        return []

    def draw_board(self, blend: float) -> None: ...

    def draw_held(self, blend: float) -> None:
        """What is in the player's hand is in front of everything."""

    # The frame

    @property
    def body(self) -> FRect:
        """Between the header and the row of buttons."""
        bottom = self.canvas.height - 20 - HEIGHT - GUTTER
        return spanning(MARGIN, HEADER_TOP + HEIGHT + 16, self.canvas.width - MARGIN, bottom)

    def back(self) -> Action:
        about = "Drop what you hold, or go to the menu"
        return Action("← Menu", ("Esc",), lambda: self.host.open(Request(Place.MENU)), about)

    def help_action(self) -> Action:
        return Action("Help", ("F1",), self.host.show_help)

    def shortcuts(self) -> list[Action]:
        return [self.context.fullscreen_switch()]

    def buttons(self) -> list[Button]:
        left, right = self._header()
        return self._below_header() + left + right

    def _below_header(self) -> list[Button]:
        body = self.body
        footer = row(self.canvas, self.actions(), body.move(0, body.height + GUTTER))
        return self.board_buttons() + footer

    def _header(self) -> tuple[list[Button], list[Button]]:
        canvas = self.canvas
        space = spanning(MARGIN, HEADER_TOP, canvas.width - MARGIN, HEADER_TOP + HEIGHT)
        left = row(canvas, [self.back()], space, Align.LEFT, TIGHT + 8)
        if stepper := self.size_stepper():
            x = left[0].rect.right + canvas.measure(self.heading, HEADING_SIZE, Weight.BOLD) + 36
            left += row(canvas, [stepper], space.move(x - MARGIN, 0), Align.LEFT)
        switches = [self.help_action(), self.context.sound_switch()]
        return left, row(canvas, switches, space, Align.RIGHT, TIGHT + 4)

    def draw(self, blend: float) -> None:
        left, right = self._header()
        edges = left[0].rect.right, left[-1].rect.right, right[0].rect.left
        draw_heading(self.canvas, self.heading, self.figures(), left[0].rect.centery, *edges)
        self.draw_board(blend)
        self.draw_buttons(self._below_header() + left + right)
        self.draw_held(blend)
        if self.celebration.running and self.context.motion(1):
            draw_confetti(self.canvas, self.celebration.progress(blend), self.confetti)

    def help(self) -> Help:
        self.suspend()
        actions = [button.action for button in self.buttons()] + self.shortcuts()
        keys = {action.name: action.about for action in actions if action.keys and action.about}
        listed = (dict(self.board_keys) | keys).items()
        return Help(self.context, f"{self.heading}: help", self.rules, list(listed))

    # What screens do alike

    def tick(self) -> None:
        self.celebration.tick()

    @property
    def is_moving(self) -> bool:
        return self.celebration.running

    def refuse(self, reason: str) -> None:
        self.message = Message("Sorry", reason, theme.BAD)
        self.host.play(Sound.REFUSE)

    def celebrate(self) -> None:
        self.celebration.start(self.context.motion(CELEBRATION))
        self.host.play(Sound.WIN)


def sizes(value: int, allowed: range, noun: str, change: Callable[[int], None]) -> Stepper:
    limits = f"There can be {allowed[0]} to {allowed[-1]} {noun}s here."

    def step(label: str, key: str, size: int) -> Action:
        about = f"One {noun} {label.lower()}"
        refusal = unless(size in allowed, limits)
        return Action(
            label, (key,), lambda: change(size), about, refusal, repeats=len(allowed) > 10
        )

    return Stepper(
        count(value, noun), step("Fewer", "PgDn", value - 1), step("More", "PgUp", value + 1), 160
    )


def speeds(
    label: str, value: int, choices: int, change: Callable[[int], None], width: float
) -> Stepper:
    def step(name: str, key: str, speed: int, limit: str) -> Action:
        refusal = unless(speed in range(choices), f"This is the {limit} speed.")
        return Action(name, (key,), lambda: change(speed), name, refusal, repeats=True)

    return Stepper(
        label,
        step("Slower", "↓", value - 1, "slowest"),
        step("Faster", "↑", value + 1, "fastest"),
        width,
    )


def undo_and_redo(
    history: History[Any], travel: Callable[[Callable[[], None]], None]
) -> list[Action]:
    """`travel` is handed the step to take, so that it can see what the step changes."""
    return [
        Action(
            "Undo",
            ("Z", "Ctrl+Z"),
            lambda: travel(history.undo),
            "Undo a move, or go back to the game before",
            unless(history.can_undo, "There is nothing to undo."),
            repeats=True,
        ),
        Action(
            "Redo",
            ("Y", "Ctrl+Y", "Ctrl+Shift+Z"),
            lambda: travel(history.redo),
            "Redo what was undone",
            unless(history.can_redo, "There is nothing to redo."),
            repeats=True,
        ),
    ]

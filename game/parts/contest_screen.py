"""A screen whose mode can be paused: a race, a climb or a duel."""

from typing import Generic, TypeVar

from game.base.events import Event
from game.base.language import Phrase, sentence
from game.modes.contest_mode import ContestMode
from game.parts.host import Host, Screen
from game.parts.message import Message
from game.ui.actions import Action
from game.words.instructions import GO_ON_FIRST

ABOUT_SPACE = Phrase("Start, pause or go on")

ModeT = TypeVar("ModeT", bound=ContestMode)


class ContestScreen(Screen, Generic[ModeT]):
    is_timed = True

    def __init__(self, host: Host, mode: ModeT) -> None:
        super().__init__()
        self._host, self.mode = host, mode

    def _pause_or_go_on(self, *labels_in_its_place: str) -> Action:
        pause, go_on = sentence("Pause"), sentence("Go on")
        action = Action(pause, ("Space",), self.mode.pause, ABOUT_SPACE(), deliberate=True)
        if self.mode.is_paused:
            action = action._replace(label=go_on, run=self._go_on, primary=True)
        return action.keeping_room(pause, go_on, *labels_in_its_place)

    def _go_on(self) -> None:
        self._host.say(sentence("The pause is over."))
        self.mode.go_on()

    def _touched(self) -> list[Event]:
        """A board that takes no moves. Unless it is paused, the countdown or the news says why."""
        if self.mode.is_paused:
            return [Message(sentence("Paused"), self._host.canvas.worded(GO_ON_FIRST))]
        return []

    def tick(self) -> None:
        if not self.mode.is_paused:
            super().tick()
            self.announce(self.mode.tick())

    @property
    def is_moving(self) -> bool:
        mode = self.mode
        is_waiting = mode.is_running and mode.wait > 0
        return not mode.is_paused and (mode.clock_runs or is_waiting or super().is_moving)

    def stall(self, ticks: int) -> None:
        if self.mode.is_paused_by(ticks):
            self.suspend()

    def suspend(self) -> None:
        super().suspend()
        self.mode.pause()

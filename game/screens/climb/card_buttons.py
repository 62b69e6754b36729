"""The buttons on the card that shows while no clock runs: before a climb, and in a pause."""

from collections.abc import Callable, Iterable
from functools import partial

from game.base.events import Event
from game.modes.climb.codes import code_of_the_day, in_temple, parse_climb_code
from game.modes.practice import ONE_AT_A_TIME
from game.parts.actions import copy_link
from game.parts.host import Host
from game.parts.keypad import Form, Keypad
from game.places import AtClimb, AtLesson, AtResult
from game.ui.actions import Action, Button
from game.ui.part import Part
from game.ui.rect import Rect, around
from game.ui.widgets import GAP, HEIGHT, row
from game.words import climb as words

ABOUT_SPACE = "Start, pause or go on"
CODE_FORM = Form(
    "Enter a code",
    "4 to 6 letters or digits. The same code is the same temple. "
    "Add HIGH after it for the High Temple.",
    "Climb",
    16,
)


class CardButtons(Part):
    def __init__(
        self, host: Host, card: Callable[[], Rect], announce: Callable[[Iterable[Event]], None]
    ) -> None:
        self._host, self._mode = host, host.profile.climb
        self._card, self._announce = card, announce

    def _choices(self) -> list[Action]:
        """Of another climb, while no clock runs."""
        mode = self._mode
        choices = [Action("Enter a code", ("K",), self._ask_for_code, "Climb a friend's temple")]
        if mode.is_paused:
            choices.insert(0, Action("New climb", ("R",), mode.begin))
        elif mode.standing.code == self.todays_code:
            choices.insert(0, Action("Another temple", ("R",), mode.begin))
        else:
            today = partial(mode.begin, self.todays_code)
            choices.insert(0, Action("Today's climb", ("T",), today, "The same for everyone today"))
        if not mode.is_paused:
            choices += copy_link(self._host, AtClimb(mode.standing.code))
        return choices

    @property
    def todays_code(self) -> str:
        return in_temple(code_of_the_day(self._host.today()), high=self._mode.standing.is_high)

    @property
    def _here(self) -> AtClimb:
        return AtClimb(self._mode.standing.code, mark=self._mode.standing.id)

    def ways_back(self) -> list[Action]:
        """To the other climb that is under way, and to the last that has ended."""
        mode, actions = self._mode, []
        if mode.shelved and mode.can_swap:
            label, about = words.back_to(mode.shelved.standing), "Swap to the climb that you left"
            actions.append(Action(label, ("Z", "Ctrl+Z"), mode.swap, about))
        if (last := mode.last_ended) and not mode.is_running:
            see_it = partial(self._host.open, AtResult(last.code, last.id, self._here))
            actions.append(Action("Last climb", ("L",), see_it, "See your last result again"))
        return actions

    def buttons(self) -> list[Button]:
        if self._mode.is_running:
            return []
        canvas, card = self._host.canvas, self._card()
        space = Rect(card.left, card.centre_y + 62, card.width, HEIGHT)
        own = []
        if not self._mode.is_paused:
            start = Action(
                "Start the climb", ("Space",), self._mode.start, ABOUT_SPACE, primary=True
            )
            if self._mode.offers_warm_up:
                lesson = partial(self._host.open, AtLesson(ONE_AT_A_TIME, self._here))
                warm_up = Action(
                    "Warm up first", ("W",), lesson, "A first lesson, with no clock", primary=True
                )
                own += row(canvas, [warm_up, start._replace(primary=False)], space)
            else:
                own.append(Button(start, around(space.centre, 300, HEIGHT)))
            space = space.moved(0, HEIGHT + GAP)
        own += row(canvas, self._choices(), space)
        own += row(canvas, self.ways_back(), space.moved(0, HEIGHT + GAP))
        return own

    def _ask_for_code(self) -> None:
        def climb(code: str) -> None:
            self._announce(self._mode.enter(code))

        self._host.show(Keypad(self._host, CODE_FORM, parse_climb_code, climb))

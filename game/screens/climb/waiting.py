"""The card that shows while no clock runs: before a climb, and in a pause."""

from collections.abc import Callable, Iterable
from functools import partial

from game.base.events import Event
from game.base.language import Phrase, sentence
from game.modes.climb.codes import code_of_the_day, in_temple, parse_climb_code
from game.modes.climb.mode import ClimbMode
from game.modes.climb.temple import FLOORS, rival_on
from game.modes.contest import Mood
from game.modes.practice import ONE_AT_A_TIME
from game.modes.rivals import Rival
from game.parts.actions import copy_link
from game.parts.contest_screen import ABOUT_SPACE
from game.parts.frame import table
from game.parts.host import Host
from game.parts.keypad import Form, Keypad
from game.parts.message import Message
from game.parts.rival import draw_rival
from game.parts.tower.art import draw_pegs
from game.parts.tower.layout import TowerLayout
from game.places import AtClimb, AtLesson, AtResult
from game.ui import theme
from game.ui.actions import Action, two_way
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect
from game.ui.tree import (
    Announced,
    Children,
    Column,
    Drawing,
    Node,
    Pane,
    Scroll,
    Words,
    Wrap,
    controls,
    heading,
)
from game.words import climb as words
from game.words.rivals import line

CODE_FORM = Form(
    Phrase("Enter a code"),
    Phrase(
        "4 to 6 letters or digits. The same code is the same temple. "
        "Add HIGH after it for the High Temple."
    ),
    Phrase("Climb"),
    16,
)


class WaitingCard:
    def __init__(self, host: Host, announce: Callable[[Iterable[Event]], None]) -> None:
        self._host, self._mode, self._announce = host, host.profile.climb, announce

    def node(self, message: Message | None) -> Node:
        mode, standing = self._mode, self._mode.standing
        title, paragraphs = sentence("Paused"), words.while_paused(mode)
        if not mode.is_paused:
            title = words.start_heading(standing.code)
            paragraphs = [
                words.pitch(standing),
                words.about_code(mode, self._todays_code),
            ]
        said = [
            heading(title, 48, align=Align.CENTRE),
            *(Words(text, 21, align=Align.CENTRE) for text in paragraphs),
        ]
        advice = Words(
            message.text if message else " ", 21, theme.ACCENT, align=Align.CENTRE, spoken=""
        )
        rows = [
            Wrap(controls(row), align=0.5)
            for row in (self._starts(), self._choices(), self.ways_back())
            if row
        ]
        content: Children = [Announced(Column(said)), *rows, advice]
        return table(
            Pane(Scroll(Column(content, 10, 0.5), "waiting", squeezes=True), None, None, (8, 8))
        )

    def _starts(self) -> list[Action]:
        if self._mode.is_paused:
            return []
        start = Action(
            sentence("Start the climb"), ("Space",), self._mode.start, ABOUT_SPACE(), primary=True
        )
        labels = sentence("Your own pace: off"), sentence("Your own pace: on")
        about = sentence("No clock: a rival moves when you do")
        pace = two_way(
            labels, "O", self._mode.switch_pace, about, is_on=self._mode.standing.own_pace
        )
        if not self._mode.offers_warm_up:
            return [start, pace]
        lesson = partial(self._host.open, AtLesson(ONE_AT_A_TIME, self.here))
        warm_up = Action(
            sentence("Warm up first"),
            ("W",),
            lesson,
            sentence("A first lesson, with no clock"),
            primary=True,
        )
        return [warm_up, start._replace(primary=False), pace]

    def _choices(self) -> list[Action]:
        """Of another climb."""
        mode = self._mode
        if mode.is_paused:
            return [Action(sentence("New climb"), ("R",), mode.begin)]
        other = Action(sentence("Another temple"), ("R",), mode.begin)
        if mode.standing.code != self._todays_code:
            today = partial(mode.begin, self._todays_code)
            other = Action(
                sentence("Today's climb"), ("T",), today, sentence("The same for everyone today")
            )
        return [other, self.enter_code(), *copy_link(self._host, self.here)]

    def enter_code(self) -> Action:
        about = sentence("Climb a friend's temple")
        return Action(sentence("Enter a code"), ("K",), self._ask_for_code, about)

    @property
    def _todays_code(self) -> str:
        return in_temple(code_of_the_day(self._host.today()), high=self._mode.standing.is_high)

    @property
    def here(self) -> AtClimb:
        standing = self._mode.standing
        return AtClimb(standing.code, own_pace=standing.own_pace, mark=standing.id)

    def ways_back(self) -> list[Action]:
        """To the other climb that is under way, and to the last that has ended."""
        mode, actions = self._mode, []
        if mode.shelved and mode.can_swap:
            label, about = (
                words.back_to(mode.shelved.standing),
                sentence("Swap to the climb that you left"),
            )
            actions.append(Action(label, ("Z", "Ctrl+Z"), mode.swap, about))
        if (last := mode.last_ended) and not mode.is_running:
            see_it = partial(self._host.open, AtResult(last.code, last.id, self.here))
            actions.append(
                Action(
                    sentence("Last climb"), ("L",), see_it, sentence("See your last result again")
                )
            )
        return actions

    def _ask_for_code(self) -> None:
        def climb(code: str) -> None:
            self._announce(self._mode.enter(code, own_pace=self._mode.standing.own_pace))

        self._host.show(Keypad(self._host, CODE_FORM, parse_climb_code, climb))


def idle_rival(mode: ClimbMode, *, blinks: bool) -> Node:
    """The one who is next, with empty pegs. In a pause it keeps still."""
    standing, flavour = mode.standing, mode.climb.flavour + 1
    rival = rival_on(standing.floor)
    hello = line(rival, Mood.CALM, flavour, keeps_a_rule=standing.is_high)
    return Drawing(
        _draw_idle_rival, (rival, "", False) if mode.is_paused else (rival, hello, blinks)
    )


def _draw_idle_rival(canvas: Canvas, panel: Rect, rival: Rival, speech: str, blinks: bool) -> None:
    room = draw_rival(canvas, panel, rival, Mood.CALM, speech, blinks)
    draw_pegs(canvas, TowerLayout(room, FLOORS[0].disks, labelled=False))

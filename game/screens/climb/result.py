"""The end of a climb: the score, where the lamps went out, and the top ten."""

from functools import partial

from msgspec.structs import replace

from game.base.events import Event
from game.base.language import Phrase, numeral, sentence
from game.base.typeface import Weight
from game.modes.climb.standing import ClimbStage, Standing
from game.modes.climb.temple import FLOORS, LAMPS, rival_on
from game.modes.contest import Mood
from game.modes.events import Solved
from game.parts.actions import to_lesson, way_back
from game.parts.effects import Confetti, Sounds
from game.parts.faces import draw_face
from game.parts.frame import Frame, Readout, gutter
from game.parts.host import Host, Screen
from game.parts.message import Message
from game.parts.temple import draw_temple, skies_of
from game.parts.top_ten import place_row, top_ten_panel
from game.parts.tower.map import against_a_rival, still_map
from game.places import AtClimb, AtResult, AtTowers
from game.screens.climb.initials import InitialsField
from game.ui import shapes, theme
from game.ui.actions import Action
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect, around, grid
from game.ui.scene import Guide
from game.ui.sound import Sound
from game.ui.tree import (
    GAP,
    Announced,
    Beside,
    Children,
    Column,
    Control,
    Drawing,
    Grid,
    Node,
    Pane,
    Row,
    Scroll,
    Words,
)
from game.ui.widgets import key_words
from game.words import climb as words
from game.words import climb_result
from game.words.cards import Tone
from game.words.instructions import SIGN_IT


class ClimbResultScreen(Screen):
    guide = Guide(
        Phrase("The Climb"),
        words.CLIMB_RULES,
        ((Phrase("1 to 8"), Phrase("Practise where a lamp went out")),),
    )

    def __init__(self, host: Host, standing: Standing, came_from: AtClimb | None) -> None:
        self._host, self.standing, self._came_from = host, standing, came_from
        self.mode = mode = host.profile.climb
        back = way_back(host, came_from) if came_from else None
        self.frame = Frame(host, back)
        self._initials = InitialsField(host, mode, standing)
        super().__init__(self._initials, self.frame, Sounds(host), Confetti(host))
        if standing.awaits_initials and not came_from:
            self._initials.typed = ""
            if mode.has_news_of_high_temple:
                host.notify(words.HIGH_TEMPLE_WAITS())
            if standing.score.points > mode.best_other_score(standing) > 0:
                self.announce([Solved()])

    @property
    def place(self) -> AtResult:
        return AtResult(self.standing.code, self.standing.id, self._came_from)

    @property
    def status(self) -> str:
        return words.stage_status(self.standing)

    @property
    def skies(self) -> theme.Skies:
        return skies_of(high=self.standing.is_high)

    @property
    def dawn(self) -> float:
        return self.standing.floors_won / len(FLOORS)

    def catch_up(self) -> None:
        if not any(climb.standing is self.standing for climb in self.mode.begun.values()):
            self._host.open_instead(self.place)

    def close(self) -> None:
        self.mode.leave_unsigned(self.standing)

    def tell_failure(self, sentence: str) -> None:
        self._host.play(Sound.REFUSE)
        self._host.notify(sentence)

    @property
    def takes_text(self) -> bool:
        return self._initials.typed is not None

    def type(self, text: str) -> None:
        self.focused = None
        self._initials.type(text)

    def _key(self, key: str) -> tuple[str, ...]:
        """A button shows no key while that key is only text."""
        return () if self.takes_text else (key,)

    def _actions(self) -> list[Action]:
        in_hand, space = self.mode.standing, self._key("Space")
        about = sentence("Start up a new temple")
        onwards = Action(sentence("Climb again"), space, self._climb_again, about, primary=True)
        if in_hand.is_under_way:
            about = sentence("Back to the climb that is paused")
            onwards = onwards._replace(label=words.back_to(in_hand), about=about)
        actions = [
            onwards,
            Action(
                sentence("Same climb"),
                self._key("R"),
                self._repeat,
                sentence("The same temple, as a repeat"),
            ),
            Action(
                sentence("Copy result"),
                self._key("C"),
                self._copy,
                sentence("Put a line on the clipboard"),
            ),
        ]
        if self.standing.falls and (lesson := self.standing.lesson):
            actions.insert(
                1, to_lesson(self._host, lesson, self.place)._replace(keys=self._key("L"))
            )
        if self.standing.was_only_too_slow:
            own_pace = partial(self._climb_anew, own_pace=True)
            actions.insert(
                1,
                Action(
                    sentence("At your own pace"),
                    self._key("O"),
                    own_pace,
                    sentence("A new climb, with no clock"),
                ),
            )
        if not self._initials.is_listed or self._host.canvas.is_small:  # there the list is far down
            label = sentence("Name: {initials}", initials=self.standing.initials)
            actions.insert(1, self._initials.action._replace(label=label, id="name"))
        return actions

    def _climb_again(self) -> None:
        if self.mode.is_under_way:
            self._start()
        else:
            self._climb_anew(own_pace=self.standing.own_pace)

    def _climb_anew(self, *, own_pace: bool) -> None:
        self.mode.enter(high=self.standing.is_high, own_pace=own_pace)
        self._start()

    def _repeat(self) -> None:
        self.mode.begin(self.standing.code, own_pace=self.standing.own_pace)
        self._start()

    def _start(self) -> None:
        self._host.open(AtClimb())
        self._host.screen.announce(self.mode.start())

    def _practise(self, from_fall: int) -> None:
        self._host.profile.towers.practise(self.standing.practices[from_fall:])
        self._host.open(AtTowers(came_from=self.place))

    def _copy(self) -> list[Event]:
        self._host.clipboard.copy(climb_result.result_line(self.standing.result))
        return [Message(sentence("Copied"), words.COPIED(), Tone.GOOD)]

    # The tree

    def tree(self) -> Node:
        standing, canvas = self.standing, self._host.canvas
        gap, last_floor = (
            gutter(canvas),
            None if standing.stage is ClimbStage.TOP else standing.floor,
        )
        temple = Drawing(
            _draw_temple,
            (standing.floors_won, last_floor, standing.is_high),
            width=0.14 * canvas.width,
        )
        panels = Scroll(
            Beside([self._score(), replace(self._top_ten(), grow=1)], 700, gap), "result"
        )
        body = Row([temple if canvas.is_wide else None, self.frame.with_message(panels)], gap)
        title = words.temple_name(high=True) if standing.is_high else str(self.guide.heading)
        code = Readout(
            sentence("Repeat of") if standing.is_repeat else sentence("Code"), standing.code
        )
        return self.frame.around(title, body, self._actions(), figures=[code])

    def _top_ten(self) -> Node:
        climbs = self._host.players.top_ten(
            high=self.standing.is_high, own_pace=self.standing.own_pace
        )
        rows = [
            place_row(
                number, climb, self._initials.node() if climb_id == self.standing.id else None
            )
            for number, (climb_id, climb) in enumerate(climbs.items(), 1)
        ]
        asking: Node = Announced(Words(self._host.canvas.worded(SIGN_IT), 17, theme.ACCENT))
        if not self._initials.is_listed:
            asking = Row([asking, self._initials.node()])
        return top_ten_panel(
            sentence("Top ten at your own pace") if self.standing.own_pace else sentence("Top ten"),
            rows,
            asking if self.takes_text else None,
        )

    def _score(self) -> Node:
        standing, is_small = self.standing, self._host.canvas.is_small
        points, best_other = standing.score.points, self.mode.best_other_score(standing)
        mood = Mood.BEATEN if standing.stage is ClimbStage.TOP else Mood.AHEAD
        size = 84 if is_small else 140
        face = Drawing(draw_face, (rival_on(standing.floor), mood), width=size, height=size)
        outcome = [
            Words(
                climb_result.reached(standing.floors_won),
                25,
                theme.MUTED,
                Weight.SEMIBOLD,
                leading=1.15,
            ),
            Words(
                numeral(points),
                48 if is_small else 64,
                theme.ACCENT,
                Weight.BOLD,
                leading=1.05,
                fits=True,
            ),
            Words(
                climb_result.comparison(points, best_other),
                21,
                theme.GOOD if points > best_other else theme.MUTED,
                Weight.BOLD,
                leading=1.15,
            ),
        ]
        figures = [
            Column(
                [
                    Words(caption.upper(), 14, theme.MUTED, Weight.SEMIBOLD, Align.CENTRE),
                    Words(value, 28, weight=Weight.BOLD, align=Align.CENTRE, leading=1.1),
                ],
                0,
            )
            for caption, value in climb_result.climb_figures(standing).items()
        ]
        falls = [self._fall(number) for number in range(len(standing.falls))]
        content: Children = [
            Announced(Row([face, Column(outcome, 0, 0.5, grow=1)], 16)),
            Grid(figures, 104, 4),
            Announced(Words(climb_result.what_to_try_next(standing), 19, weight=Weight.BOLD)),
            Grid(falls, 120, GAP, grow=1)
            if falls
            else Drawing(_draw_lit_lamps, least=(0, 90), grow=1),
        ]
        return Pane(Column(content, 12), grow=1.5)

    def _fall(self, index: int) -> Node:
        fall, number = self.standing.falls[index], str(index + 1)
        action = Action(
            sentence("Practise"),
            self._key(number),
            partial(self._practise, index),
            id=f"fall {number}",
        )
        rules = self.standing.rules_on(fall.floor)
        picture = still_map(against_a_rival(fall.trails(rules), rules), 96)
        practise = Words(
            sentence("Practise"), 17, theme.ACCENT, Weight.SEMIBOLD, Align.CENTRE, 1.15, grow=1
        )
        content: Children = [
            picture,
            Words(
                sentence("Floor {floor}", floor=fall.floor),
                19,
                weight=Weight.BOLD,
                align=Align.CENTRE,
                leading=1.15,
            ),
            Words(
                climb_result.cause_of(fall),
                17,
                theme.MUTED,
                align=Align.CENTRE,
                leading=1.15,
                fits=True,
            ),
            Row([practise, key_words(self._host.canvas, action)], 0),
        ]
        return Control(action, content=Pane(Column(content, 0), None, None, (6, 5)))


def _draw_temple(
    canvas: Canvas, rect: Rect, floors_won: int, floor: int | None, high: bool
) -> None:
    draw_temple(canvas, rect, floors_won, floor, high=high)


def _draw_lit_lamps(canvas: Canvas, space: Rect) -> None:
    for cell in grid(space, LAMPS, 1, 0):
        canvas.figure(around(cell.centre, min(cell.size)), shapes.artwork, "lamp-lit")

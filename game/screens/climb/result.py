"""The end of a climb: the score, where the lamps went out, and the top ten."""

from functools import partial
from math import ceil

from game.base.events import Event
from game.base.typeface import Weight
from game.hanoi.house import Rules
from game.modes.climb.standing import ClimbStage, Fall, Standing
from game.modes.climb.temple import FLOORS, LAMPS, rival_on
from game.modes.contest import Mood
from game.modes.events import Solved
from game.parts.actions import to_lesson, way_back
from game.parts.effects import Confetti, Sounds
from game.parts.faces import draw_face
from game.parts.frame import Frame, Readout
from game.parts.host import Host
from game.parts.message import Message
from game.parts.screen import Screen
from game.parts.temple import draw_temple, skies_of
from game.parts.top_ten import draw_top_ten
from game.parts.tower.house_art import draw_under_rules, layout_under
from game.parts.tower.layout import resting_spots
from game.places import AtClimb, AtResult, AtTowers
from game.screens.climb.initials import InitialsField
from game.screens.climb.places import result_places
from game.ui import shapes, theme
from game.ui.actions import Action, Button, Style
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect, around, grid, spanning
from game.ui.scene import Guide
from game.ui.sound import Sound
from game.ui.widgets import ButtonLook, draw_focus, draw_key
from game.words import climb as words
from game.words.instructions import SIGN_IT
from game.words.tone import Tone

PAD, FALLS_TOP, FALLS_A_ROW = 22, 284, 4


class ClimbResultScreen(Screen):
    guide = Guide("The Climb", words.CLIMB_RULES, (("1 to 8", "Practise where a lamp went out"),))

    def __init__(self, host: Host, standing: Standing, came_from: AtClimb | None) -> None:
        self._host, self.standing, self._came_from = host, standing, came_from
        self.mode = mode = host.profile.climb
        back = way_back(host, came_from) if came_from else None
        heading = words.temple_name(high=True) if standing.is_high else self.guide.heading
        self.frame = Frame(host, heading, self._actions, back=back)
        self._initials = InitialsField(host, mode, standing, lambda: self._panels[1])
        super().__init__(self._initials, self.frame, Sounds(host), Confetti(host))
        if standing.awaits_initials and not came_from:
            self._initials.typed = ""
            if mode.has_news_of_high_temple:
                host.notify(words.HIGH_TEMPLE_WAITS)
            if standing.score.points > mode.best_other_score(standing) > 0:
                self.announce([Solved()])

    @property
    def place(self) -> AtResult:
        return AtResult(self.standing.code, self.standing.id, self._came_from)

    @property
    def status(self) -> str:
        return words.status_of(self.standing, self.standing.stage)

    @property
    def skies(self) -> theme.Skies:
        return skies_of(high=self.standing.is_high)

    @property
    def dawn(self) -> float:
        return self.standing.floors_won / len(FLOORS)

    @property
    def message(self) -> str:
        best_other = self.mode.best_other_score(self.standing)
        return self.frame.said or words.comparison(self.standing.score.points, best_other)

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
        about = "Start up a new temple"
        onwards = Action("Climb again", space, self._climb_again, about, primary=True)
        if in_hand.is_under_way:
            about = "Back to the climb that is paused"
            onwards = onwards._replace(label=words.back_to(in_hand), about=about)
        actions = [
            onwards,
            Action("Same climb", self._key("R"), self._repeat, "The same temple, as a repeat"),
            Action("Copy result", self._key("C"), self._copy, "Put a line on the clipboard"),
        ]
        if self.standing.falls and (lesson := self.standing.lesson):
            actions.insert(
                1, to_lesson(self._host, lesson, self.place)._replace(keys=self._key("L"))
            )
        if not self._initials.is_listed:
            actions.append(self._initials.action._replace(label=f"Name: {self.standing.initials}"))
        return actions

    def _climb_again(self) -> None:
        is_under_way = self.mode.standing.is_under_way
        self._start(AtClimb(high=None if is_under_way else self.standing.is_high))

    def _repeat(self) -> None:
        self.mode.begin(self.standing.code)
        self._start(AtClimb())

    def _start(self, climb: AtClimb) -> None:
        self._host.open(climb)
        self._host.screen.announce(self.mode.start())

    def _practise(self, from_fall: int) -> None:
        self._host.profile.towers.practise(self.standing.practices[from_fall:])
        self._host.open(AtTowers(came_from=self.place))

    def _copy(self) -> list[Event]:
        self._host.clipboard.copy(words.result_line(self.standing.result))
        return [Message("Copied", words.COPIED, Tone.GOOD)]

    def _practice_buttons(self) -> list[Button]:
        falls, (panel, _) = self.standing.falls, self._panels
        if not falls:
            return []
        space = spanning(
            panel.left + PAD, panel.top + FALLS_TOP, panel.right - PAD, panel.bottom - 16
        )
        rows = 1 if self._host.canvas.is_upright else ceil(len(falls) / FALLS_A_ROW)
        space = space.with_height(min(space.height, rows * 0.43 * space.width))
        cells = grid(space, max(3, ceil(len(falls) / rows)), rows, 10)
        buttons = []
        for number, cell in enumerate(cells[: len(falls)], 1):
            practise = partial(self._practise, number - 1)
            action = Action(f"Practise {number}", self._key(str(number)), practise)
            buttons.append(Button(action, cell, Style.CUSTOM))
        return buttons

    def buttons(self) -> list[Button]:
        return super().buttons() + self._practice_buttons()

    @property
    def _panels(self) -> tuple[Rect, Rect]:
        _, score, top_ten = result_places(self._host.canvas, self.frame.body)
        return score, top_ten

    def draw(self, canvas: Canvas, blend: float) -> None:
        mode, standing, (panel, top_ten) = self.mode, self.standing, self._panels
        self.frame.draw(
            canvas, [Readout("REPEAT OF" if standing.is_repeat else "CODE", standing.code)]
        )
        last_floor = None if standing.stage is ClimbStage.TOP else standing.floor
        temple, _, _ = result_places(canvas, self.frame.body)
        draw_temple(canvas, temple, standing.floors_won, last_floor, high=standing.is_high)
        self._draw_score(canvas, panel)
        for fall, button in zip(standing.falls, self._practice_buttons(), strict=True):
            _draw_fall(canvas, fall, standing.rules_on(fall.floor), button, self.look(button))
        if not standing.falls:
            _draw_lit_lamps(
                canvas, spanning(panel.left, panel.top + FALLS_TOP, *panel.bottom_right)
            )
        draw_top_ten(
            canvas,
            top_ten,
            "Top ten",
            mode.records.top_ten_of(high=standing.is_high),
            lit=standing.id,
        )
        if self._initials.is_listed:
            self._initials.draw(canvas)
            (field,) = self._initials.buttons()
            if self.look(field).focused:
                draw_focus(canvas, field.rect)
        corner = top_ten.right - PAD, top_ten.top + 31
        if message := self.frame.message:
            canvas.text(message.text, corner, 17, message.colour, Weight.SEMIBOLD, Align.RIGHT)
        elif self.takes_text:
            canvas.text(canvas.worded(SIGN_IT), corner, 17, theme.ACCENT, align=Align.RIGHT)
        super().draw(canvas, blend)

    def _draw_score(self, canvas: Canvas, panel: Rect) -> None:
        mode, standing = self.mode, self.standing
        is_top = standing.stage is ClimbStage.TOP
        canvas.panel(panel, theme.PANEL, theme.EDGE)
        face = Rect(panel.left + PAD, panel.top + 14, 146, 146)
        draw_face(canvas, face, rival_on(standing.floor), Mood.BEATEN if is_top else Mood.AHEAD)
        left, top = face.right + 22, panel.top
        reached = words.reached(standing.floors_won)
        size = canvas.fitted(reached, panel.right - left - 12, 25, Weight.SEMIBOLD)
        canvas.text(reached, (left, top + 38), size, theme.MUTED, Weight.SEMIBOLD)
        canvas.text(f"{standing.score.points:,}", (left, top + 90), 64, theme.ACCENT, Weight.BOLD)
        best_other = mode.best_other_score(standing)
        comparison = words.comparison(standing.score.points, best_other)
        colour = theme.GOOD if standing.score.points > best_other else theme.MUTED
        size = canvas.fitted(comparison, panel.right - left - 12, 21, Weight.BOLD)
        canvas.text(comparison, (left, top + 141), size, colour, Weight.BOLD)
        figures = words.climb_figures(standing)
        cells = grid(Rect(panel.left + 8, top + 178, panel.width - 16, 60), len(figures), 1, 0)
        for (caption, value), cell in zip(figures.items(), cells, strict=True):
            above = cell.centre_x, cell.top + 8
            canvas.text(caption, above, 13, theme.MUTED, Weight.SEMIBOLD, Align.CENTRE)
            canvas.label(value, (cell.centre_x, cell.top + 38), 28)
        advice = words.what_to_try_next(standing)
        size = canvas.fitted(advice, panel.width - 2 * PAD, 19, Weight.BOLD)
        canvas.text(advice, (panel.left + PAD, top + FALLS_TOP - 22), size, weight=Weight.BOLD)


def _draw_lit_lamps(canvas: Canvas, space: Rect) -> None:
    for cell in grid(space.grown(-2 * PAD, -2 * PAD), LAMPS, 1, 0):
        canvas.figure(around(cell.centre, min(cell.size)), shapes.artwork, "lamp-lit")


def _draw_fall(canvas: Canvas, fall: Fall, rules: Rules, button: Button, look: ButtonLook) -> None:
    card, x = button.rect, button.rect.centre_x
    canvas.panel(card, look.fill(), radius=12)
    if look.focused:
        draw_focus(canvas, card)
    is_roomy = card.height > 150
    pitch = 27 if is_roomy else 20
    picture = spanning(card.left + 8, card.top + 4, card.right - 8, card.bottom - 3 * pitch - 14)
    layout = layout_under(rules, picture, len(fall.start), labelled=False)
    draw_under_rules(canvas, layout, rules, fall.start, resting_spots(fall.start))
    y = card.bottom - 2.5 * pitch - 6
    canvas.label(f"Floor {fall.floor}", (x, y), 19 if is_roomy else 16)
    cause = words.cause_of(fall)
    size = canvas.fitted(cause, card.width - 8, 17)
    canvas.text(cause, (x, y + pitch), size, theme.MUTED, align=Align.CENTRE)
    canvas.text("Practise", (x, y + 2 * pitch), 17, theme.ACCENT, Weight.SEMIBOLD, Align.CENTRE)
    if button.action.keys:
        draw_key(canvas, button.action.name, (card.right - 8, y + 2 * pitch + 1))

"""A duel, from its choices to the end of the match."""

from math import ceil

from game.base.events import Event
from game.base.language import Phrase, sentence
from game.base.typeface import Weight
from game.modes.duel import DUEL_DISKS, CameNearer, DuelMode, MatchWon, Round, RoundEnded, Side
from game.modes.events import DiskMoved
from game.parts.actions import sizes
from game.parts.contest_screen import ABOUT_SPACE, ContestScreen
from game.parts.effects import Confetti, Sounds, sound_of
from game.parts.faces import DUEL_COLOURS
from game.parts.frame import Frame, Readout, gutter, veil
from game.parts.host import Host
from game.parts.message import Message, message_bar
from game.parts.tower.map import Chart, Walk, still_map
from game.parts.track import Track, draw_token, with_countdown
from game.places import AtDuel
from game.screens.duel.half import Half
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Align, Canvas
from game.ui.rect import Point
from game.ui.scene import Guide, Scene
from game.ui.sound import RISING_NOTES, Sound, rising_note
from game.ui.theme import Colour
from game.ui.tree import Announced, Column, Grid, Node, Pane, Row, Scroll, Words, heading
from game.words import duel as words
from game.words import figures
from game.words.instructions import BOARDS_ARE_HIDDEN


def _duel_sound(event: Event) -> str | None:
    match event:
        case CameNearer(share):
            return rising_note(max(1, ceil(share * RISING_NOTES)))
        case DiskMoved():
            return Sound.PLACE
        case RoundEnded():
            return Sound.FLOOR
        case MatchWon():
            return Sound.BELL
    return sound_of(event)


class _DuelTrack(Track[Round]):
    def __init__(self, host: Host, halves: list[Half]) -> None:
        super().__init__(host, lambda: host.profile.duel.round)
        self._halves = halves

    def _described(self) -> str:
        played = self._contest()
        return words.to_go(played.to_go, played.opponent_to_go) if played else ""

    def _lead(self, contest: Round) -> tuple[str, Colour]:
        return words.score(self._host.profile.duel), theme.TEXT

    def _draw_tokens(self, canvas: Canvas, contest: Round, one: Point, other: Point) -> None:
        for half, centre in zip(self._halves, (one, other), strict=True):
            name = half.name if len(half.name) <= 3 else half.name[0]
            draw_token(canvas, centre, name, DUEL_COLOURS[half.side])


class DuelScreen(ContestScreen[DuelMode]):
    guide = Guide(
        Phrase("Duel"),
        words.RULES,
        (
            ("A S D", Phrase("The left player's pegs")),
            ("J K L, ← ↓ →", Phrase("The right player's pegs")),
        ),
    )

    def __init__(self, host: Host) -> None:
        super().__init__(host, host.profile.duel)
        self.frame = Frame(host)
        self.halves = [Half(host, side, self.announce, self._touched) for side in Side]
        self._hands = [Scene(half) for half in self.halves]
        self._track = _DuelTrack(host, self.halves)
        effects = Sounds(host, _duel_sound), Confetti(host, on=MatchWon)
        self.parts = *self.halves, self.frame, self._track, *effects

    @property
    def place(self) -> AtDuel:
        return AtDuel(self.mode.disks, mark=self.mode.mark)

    @property
    def status(self) -> str:
        return words.duel_status(self.mode)

    # Each half follows its own pointer, so nothing that is pressed elsewhere moves a disk.

    def hand_at(self, point: Point) -> Scene | None:
        for half, hand in zip(self.halves, self._hands, strict=True):
            if half.rect.holds(point) and self._shows_boards:
                return hand
        return None

    @property
    def is_dragging(self) -> bool:
        return False

    def press(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...

    def move(self, point: Point) -> None:
        for half in self.halves:
            if not half.is_dragging and half.rect.holds(point):
                half.move(point)

    def _touched(self) -> list[Event]:
        self.mode.touch()
        if not self.mode.has_begun:
            return [self._how_to_start()]
        return super()._touched()

    def _how_to_start(self) -> Message:
        return Message(sentence("Ready"), self._host.canvas.worded(words.START_FIRST))

    # The tree

    @property
    def _shows_result(self) -> bool:
        return self.mode.match.winner is not None and self.mode.wait == 0

    @property
    def _shows_boards(self) -> bool:
        return not self.mode.is_paused and not self._shows_result

    def _actions(self) -> list[Action]:
        """None of their keys lies where a playing key does, on any usual keyboard."""
        mode = self.mode
        if not mode.has_begun:
            return [Action(sentence("Start"), ("Space",), mode.start, ABOUT_SPACE(), primary=True)]
        if mode.is_under_way:
            return [self._pause_or_go_on()]
        actions = [
            Action(
                sentence("Rematch"),
                ("Space", "R"),
                mode.start,
                sentence("The same again"),
                primary=True,
                deliberate=True,
            )
        ]
        if (loser := mode.outmatched) is not None:
            label = words.offer_head_start(self.halves[loser].name)
            actions.append(
                Action(
                    label, ("G",), mode.even_it_up, sentence("A fairer rematch"), deliberate=True
                )
            )
        return [*actions, self._new_duel()]

    def _new_duel(self) -> Action:
        about = sentence("Other names, disks or a head start")
        return Action(sentence("New duel"), ("C",), self.mode.prepare, about, deliberate=True)

    def tree(self) -> Node:
        mode = self.mode
        if mode.is_paused:
            body = self.frame.with_message(veil(BOARDS_ARE_HIDDEN, [self._new_duel()]))
        else:
            body = self._result() if self._shows_result else self._both_halves()
        if not mode.has_begun:
            size = sizes(mode.disks, DUEL_DISKS, figures.DISKS, mode.enter)
            return self.frame.around(sentence("Duel"), body, self._actions(), extras=[size])
        readouts = [Readout(sentence("First to three"), words.score(mode))]
        return self.frame.around(sentence("Duel"), body, self._actions(), figures=readouts)

    def _both_halves(self) -> Node:
        mode, canvas, played = self.mode, self._host.canvas, self.mode.round
        panes = [half.pane() for half in self.halves]
        if played and played.has_ended:  # the winner's tower stays in view
            side = Side.RIGHT if played.winner is Side.LEFT else Side.LEFT
            news = Scroll(Announced(self._round(played, 30, 0)), "round", squeezes=True, grow=1)
            panes[side] = self.halves[side].pane(instead=news)
        both = (Column if canvas.is_upright else Row)(panes, gutter(canvas), grow=1)
        under: Node | None = None if canvas.is_small else self._track.node()
        if not mode.has_begun:  # the bar is always there, so that a refusal moves no button
            under = message_bar(canvas, self.frame.message or self._how_to_start())
        return Column([with_countdown(both, mode.countdown), under], gutter(canvas))

    def _round(self, played: Round, size: float, least: float) -> Node:
        names = [half.name for half in self.halves]
        walks = tuple(
            Walk(played.games[side].trail, DUEL_COLOURS[side], names[side]) for side in Side
        )
        colour = theme.TEXT if played.winner is None else DUEL_COLOURS[played.winner]
        result = Words(
            words.round_result(played, names), size, colour, Weight.BOLD, Align.CENTRE, 1.15
        )
        return Column([result, still_map(Chart(walks), least)], 2)

    def _result(self) -> Column:
        match, canvas = self.mode.match, self._host.canvas
        winner = max(Side, key=match.wins)
        title = heading(
            words.match_result(self.halves[winner].name), 44, DUEL_COLOURS[winner], Align.CENTRE
        )
        rounds = [
            Pane(self._round(each, 19, 150), pad=(8, 8))
            for each in match.rounds
            if each.winner is not None
        ]
        grid = Grid(rounds, 150 if canvas.is_small else 230, gutter(canvas), grow=1)
        return Column([Scroll(Column([Announced(title), grid], gutter(canvas)), "rounds", grow=1)])

"""Setting up, running and pausing a race."""

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import FRect

from game.base.events import Event, Refused
from game.base.ticks import SECOND, clock, stopwatch
from game.hanoi.rules import is_classic
from game.modes.race import RACE_DISKS, RaceStage
from game.modes.review import before_first_waste
from game.modes.rivals import RIVALS, next_faster
from game.parts.actions import sizes
from game.parts.effects import Confetti, Sounds
from game.parts.frame import Figure, Frame
from game.parts.host import Host
from game.parts.message import Message, draw_message
from game.parts.tower.art import draw_pegs
from game.parts.tower.board import TOWER_KEYS, TowerBoard
from game.parts.tower.layout import TowerLayout
from game.parts.veil import draw_veil
from game.requests import OpenPractice
from game.screens.race import boards, result, start_card
from game.ui.actions import Action, Button, Stepper, Style, unless
from game.ui.canvas import Canvas, Point
from game.ui.keys import Key
from game.ui.scene import Guide, Scene
from game.words.towers import HOW_TO_MOVE, disks_and_moves

ABOUT_SPACE = "Start, pause or go on"


class RaceScreen(Scene):
    is_timed = True
    guide = Guide(
        "Race",
        (
            "Move your stack to peg C before your rival does. The rival never makes a mistake, "
            "and never changes pace. A tie is yours.",
            HOW_TO_MOVE,
            "One star for a win, two for a win with at most a quarter more than the fewest moves, "
            "and three for a perfect win. Stars and times are kept from the classic start.",
            "There is no hint and no undo. Afterwards, a chart shows what decided the race.",
        ),
        (
            *TOWER_KEYS,
            ("1 to 6", "Before a race, choose the rival"),
            ("R, N", "After a race, a rematch or the next rival"),
        ),
    )

    def __init__(self, host: Host) -> None:
        self._host = host
        self.mode = host.profile.race
        self.frame = Frame(host, self.guide.heading, self._actions, size=self._size)
        self.board = TowerBoard(host, self.mode, self._layout, self.announce, self._touched)
        super().__init__(self.board, self.frame, Sounds(host), Confetti(host))

    @property
    def _is_choosing(self) -> bool:
        return self.mode.stage is RaceStage.CHOOSING

    @property
    def status(self) -> str:
        race, status = self.mode.race, f"Race, {disks_and_moves(self.mode.race.game)}"
        if self.mode.stage is RaceStage.PAUSED:
            return f"{status}, paused"
        if race.is_decided:
            return f"{status}, {'won' if race.is_won else 'lost'}"
        return status

    # Actions

    def _size(self) -> Stepper:
        return sizes(self.mode.race.disks, RACE_DISKS, "disk", self.mode.choose_disks)

    def _actions(self) -> Sequence[Action]:
        mode = self.mode
        if self._is_choosing:
            actions = self._actions_before()
        else:
            actions = self._actions_after() if mode.race.is_decided else self._actions_during()
            about = "Another rival or start"
            actions.append(Action("Change race", ("S",), mode.choose_again, about))
        if mode.can_unshelve:
            about = "Back to the race that you left"
            actions.append(Action("Back to last race", ("Z", "Ctrl+Z"), mode.unshelve, about))
        return actions

    def _actions_before(self) -> list[Action]:
        mode = self.mode
        other = "Scrambled start" if is_classic(mode.race.start) else "Classic start"
        return [
            Action("Start", ("Space",), mode.start, ABOUT_SPACE, primary=True),
            Action(other, ("S",), mode.switch_start, "A classic or a scrambled start"),
        ]

    def _actions_during(self) -> list[Action]:
        mode = self.mode
        if mode.stage is RaceStage.PAUSED:
            switch = Action("Go on", ("Space",), mode.go_on, primary=True)
        else:
            switch = Action("Pause", ("Space",), mode.pause)
        restart = partial(mode.start_against, mode.race.rival)
        return [
            switch._replace(about=ABOUT_SPACE, deliberate=True),
            Action("Restart", ("R",), restart, "Start again"),
        ]

    def _actions_after(self) -> list[Action]:
        mode, race = self.mode, self.mode.race
        faster = next_faster(race.rival)
        moves_up = race.is_won and faster is not None
        rematch = partial(mode.start_against, race.rival)
        actions = [
            Action("Rematch", ("R",), rematch, "The same race again", primary=not moves_up),
            Action(
                "Next rival",
                ("N",),
                partial(mode.start_against, faster or race.rival),
                "Race the next faster rival",
                unless(faster, "Nobody is faster than the Machine."),
                primary=moves_up,
            ),
        ]
        if position := before_first_waste(race):
            practise = partial(self._host.open, OpenPractice(position, hint=True))
            about = "Open Towers before your first wasted move"
            actions.append(Action("Practise from here", ("P",), practise, about))
        return actions

    def _tiles(self) -> list[Button]:
        if not self._is_choosing:
            return []
        tiles = []
        for index, rect in enumerate(start_card.tiles(self.frame.body)):
            choose = partial(self.mode.choose_rival, RIVALS[index])
            choice = Action(RIVALS[index].name, (str(index + 1),), choose)
            tiles.append(Button(choice, rect, Style.CUSTOM))
        return tiles

    def buttons(self) -> list[Button]:
        return self._tiles() + super().buttons()

    def shortcuts(self) -> list[Action]:
        if not self._is_choosing:
            return []
        at = RIVALS.index(self.mode.race.rival)
        slower = partial(self.mode.choose_rival, RIVALS[at - 1])
        faster = partial(self.mode.choose_rival, RIVALS[(at + 1) % len(RIVALS)])
        return [
            Action("Slower", ("↓", "←"), slower, "A slower rival"),
            Action("Faster", ("↑", "→"), faster, "A faster rival"),
        ]

    # Play

    def key(self, key: Key) -> bool:
        return not self._is_choosing and super().key(key)

    def press(self, point: Point) -> None:
        if not self._is_choosing:
            super().press(point)

    def _touched(self) -> list[Event]:
        if self.mode.stage is RaceStage.PAUSED:
            return [Message("Paused", "Press Space or Go on first.")]
        if self.mode.race.countdown > 0:
            return [Message("Wait", "The race starts after the countdown.")]
        return [Refused("Your tower is finished.")]

    def tick(self) -> None:
        super().tick()
        self.announce(self.mode.tick())

    @property
    def is_moving(self) -> bool:
        return (self.mode.is_running and not self.mode.race.is_decided) or super().is_moving

    @property
    def pulse(self) -> Hashable:
        return self.mode.race.ticks // SECOND

    def stall(self, ticks: int) -> None:
        self.suspend()

    def suspend(self) -> None:
        super().suspend()
        self.mode.pause()

    def close(self) -> None:
        self.mode.leave()

    # Drawing

    def _layout(self) -> TowerLayout:
        mine, _ = boards.panels(self.frame.body)
        return boards.tower_layout(mine, self.mode.race.disks)

    def _figures(self) -> list[Figure]:
        race = self.mode.race
        to_beat = Figure("TIME TO BEAT", stopwatch(race.time_to_beat))
        if self._is_choosing:
            return [to_beat]
        # Once the race is lost, tenths of a second are not worth drawing for.
        plays_on = race.is_lost and not race.game.solved
        return [to_beat, Figure("TIME", clock(race.ticks) if plays_on else stopwatch(race.ticks))]

    def draw(self, canvas: Canvas, blend: float) -> None:
        mode, body = self.mode, self.frame.body
        self.frame.draw(canvas, self._figures())
        if self._is_choosing:
            start_card.draw(canvas, body, mode, [self.look(tile) for tile in self._tiles()])
            bar = start_card.message_bar(body)
        else:
            mine, theirs = boards.panels(body)
            boards.draw_track(
                canvas, body, mode.position, mode.race.rival, mode.race.opponent_position
            )
            self._draw_boards(canvas, mine, theirs, blend)
            bar = boards.message_bar(mine)
        if message := self.frame.message or self._standing_message():
            draw_message(canvas, message, bar)
        super().draw(canvas, blend)

    def _draw_boards(self, canvas: Canvas, mine: FRect, theirs: FRect, blend: float) -> None:
        mode, race = self.mode, self.mode.race
        if mode.stage is RaceStage.PAUSED:
            text = "The boards are hidden while the clock stands still."
            draw_veil(canvas, mine.union(theirs), text)
            return
        boards.draw_panel(canvas, mine, race.game.played)
        if mode.hides_board:
            draw_pegs(canvas, self._layout(), keys=True)
        else:
            self.board.draw(canvas, blend)
        if race.is_decided:
            result.draw(canvas, theirs, mode)
        else:
            boards.draw_rival(canvas, theirs, mode, blend, flies=self._host.motion(1) > 0)
        if race.countdown > 0:
            boards.draw_countdown(canvas, mine, race.countdown)

    def _standing_message(self) -> Message | None:
        race = self.mode.race
        if race.is_lost and not race.game.solved:
            return Message("Go on", "You may still finish your tower.")
        if self.mode.stage is RaceStage.UNDER_WAY and race.game.played == 0:
            return Message("Goal", "Drag the disks, one at a time, until all are on C.")
        return None

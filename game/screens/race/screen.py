"""Setting up, running and pausing a race."""

from collections.abc import Hashable, Sequence
from functools import partial

from game.base.english import count
from game.base.events import Event, Refused
from game.base.ticks import SECOND, clock, stopwatch
from game.modes.practice import Practice
from game.modes.race import LONGEST_HICCUP, RACE_DISKS, RaceStage
from game.modes.review import first_slip, lesson_after
from game.modes.rivals import GHOST, RIVALS
from game.parts.actions import sizes, to_lesson
from game.parts.effects import Confetti, Sounds
from game.parts.faces import is_blinking
from game.parts.frame import Frame, Readout, UprightRows
from game.parts.host import Host
from game.parts.message import Message, draw_message
from game.parts.rival import RivalView
from game.parts.screen import Screen
from game.parts.tower.art import draw_pegs, draw_table
from game.parts.tower.board import TOWER_KEYS, TowerBoard
from game.parts.tower.layout import TowerLayout
from game.parts.track import Track, draw_countdown
from game.parts.veil import draw_veil
from game.places import AtRace, AtTowers
from game.screens.race import result, start_card
from game.ui import theme
from game.ui.actions import Action, Button, Stepper, Style, unless
from game.ui.canvas import Align, Canvas
from game.ui.keys import Key
from game.ui.rect import Point, Rect, spanning
from game.ui.scene import Guide
from game.ui.widgets import HEIGHT
from game.words.instructions import GO_ON_FIRST, HOW_TO_MOVE
from game.words.race import result_heading, verdict, what_to_try_next
from game.words.tone import Tone
from game.words.towers import disks_and_moves

ABOUT_SPACE = "Start, pause or go on"
GAP, OWN_SHARE, RIVAL_HEIGHT = 14, 0.635, 290


class RaceScreen(Screen):
    is_timed = True
    guide = Guide(
        "Race",
        (
            "Move your stack to peg C before your rival does. Each rival has a rhythm, but never "
            "makes a mistake. A tie is yours. Your ghost plays your own fastest win again.",
            HOW_TO_MOVE,
            "One star for a win, two for a win with at most a quarter more than the fewest moves, "
            "and three for a perfect win. They count against every slower rival too.",
            "There is no hint and no undo. Afterwards, a chart shows what decided the race.",
        ),
        (
            *TOWER_KEYS,
            ("1 to 7", "Before a race, choose the rival"),
            ("R, N", "After a race, a rematch or the next rival"),
        ),
    )

    def __init__(self, host: Host) -> None:
        self._host = host
        self.mode = host.profile.race
        self.frame = Frame(
            host, self.guide.heading, self._actions, size=self._size, upright=UprightRows(buttons=2)
        )
        self.board = TowerBoard(host, self.mode, self._layout, self.announce, self._touched)
        self._rival = RivalView(host, lambda: None if self._is_choosing else self.mode.race)
        self._track = Track(host, lambda: self.mode.race)
        effects = Sounds(host), Confetti(host)
        super().__init__(self.board, self.frame, self._rival, self._track, *effects)

    @property
    def _is_choosing(self) -> bool:
        return self.mode.stage is RaceStage.CHOOSING

    @property
    def place(self) -> AtRace:
        return AtRace(*self.mode.race.terms, mark=self.mode.race.mark)

    @property
    def status(self) -> str:
        race, status = self.mode.race, f"Race, {disks_and_moves(self.mode.race.game)}"
        if self.mode.stage is RaceStage.PAUSED:
            return f"{status}, paused"
        if race.is_decided:
            return f"{status}, {'won' if race.is_won else 'lost'}"
        return status

    @property
    def message(self) -> str:
        race = self.mode.race
        if race.is_decided and not self.frame.message:
            return f"{result_heading(race)} {verdict(race)} {what_to_try_next(race)}"
        return self.frame.said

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
        other = "Classic start" if mode.race.is_scrambled else "Scrambled start"
        no_ghost = unless(mode.can_start, "There is no ghost to race yet.")
        ghost = unless(mode.race.rival is not GHOST, "Your ghost races only from the full stack.")
        return [
            Action("Start", ("Space",), mode.start, ABOUT_SPACE, no_ghost, primary=True),
            Action(other, ("S",), mode.switch_start, "A classic or a scrambled start", ghost),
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
        rung = race.next_rung
        moves_up = race.is_won and rung is not None
        rematch = partial(mode.start_against, race.rival)
        actions = [Action("Rematch", ("R",), rematch, "The same race again", primary=not moves_up)]
        if rung:
            label = "Next rival" if rung[0] == race.disks else f"On to {rung[0]} disks"
            about = "The next rung of the ladder"
            actions.append(Action(label, ("N",), mode.start_next_rung, about, primary=moves_up))
        if found := first_slip(race):
            _, practice = found
            practise = partial(self._practise, practice)
            actions.append(Action("Practise", ("P",), practise, "Try your first wasted move again"))
        if lesson := lesson_after(race):
            actions.append(to_lesson(self._host, lesson, self.place))
        return actions

    def _practise(self, practice: Practice) -> None:
        self._host.profile.towers.practise([practice])
        self._host.open(AtTowers(came_from=self.place))

    def _cards(self) -> list[Button]:
        if not self._is_choosing:
            return []
        cards = []
        for index, rect in enumerate(start_card.cards(self._host.canvas, self.frame.body)):
            choose = partial(self.mode.choose_rival, RIVALS[index])
            choice = Action(RIVALS[index].name, (str(index + 1),), choose)
            cards.append(Button(choice, rect, Style.CUSTOM))
        return cards

    def buttons(self) -> list[Button]:
        return self._cards() + super().buttons()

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
            return [Message("Paused", self._host.canvas.worded(GO_ON_FIRST))]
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
        blinks = self._is_choosing and is_blinking(self._host.now)
        return self.mode.race.ticks // SECOND, blinks

    def stall(self, ticks: int) -> None:
        if self.mode.takes_moves or ticks > LONGEST_HICCUP:
            self.suspend()

    def suspend(self) -> None:
        super().suspend()
        self.mode.pause()

    def close(self) -> None:
        self.mode.leave()

    # Drawing

    @property
    def _panels(self) -> tuple[Rect, Rect]:
        """The player's and the rival's, under the track."""
        body = self.frame.body
        if self._host.canvas.is_upright:
            theirs = spanning(body.left, body.bottom - RIVAL_HEIGHT, *body.bottom_right)
            return spanning(body.left, body.top + HEIGHT + 10, body.right, theirs.top - GAP), theirs
        top, edge = body.top + HEIGHT + 10, body.left + OWN_SHARE * body.width
        return spanning(body.left, top, edge, body.bottom), spanning(
            edge + GAP, top, *body.bottom_right
        )

    def _layout(self) -> TowerLayout:
        mine, _ = self._panels
        table = spanning(mine.left + 8, mine.top + 62, mine.right - 8, mine.bottom - 4)
        return TowerLayout(table, self.mode.race.disks)

    def _readouts(self) -> list[Readout]:
        race = self.mode.race
        to_beat = Readout("TIME TO BEAT", stopwatch(race.time_to_beat))
        if self._is_choosing:
            return [to_beat]
        # Once the race is lost, tenths of a second are not worth drawing for.
        plays_on = race.is_lost and not race.game.solved
        return [to_beat, Readout("TIME", clock(race.ticks) if plays_on else stopwatch(race.ticks))]

    def draw(self, canvas: Canvas, blend: float) -> None:
        mode, body = self.mode, self.frame.body
        self.frame.draw(canvas, self._readouts())
        if self._is_choosing:
            looks = [self.look(card) for card in self._cards()]
            blinks = is_blinking(self._host.now)
            start_card.draw(canvas, body, mode, looks, self.frame.message, blinks)
        else:
            self._track.draw(canvas, body.with_height(HEIGHT))
            self._draw_boards(canvas, blend)
        super().draw(canvas, blend)

    def _draw_boards(self, canvas: Canvas, blend: float) -> None:
        mode, race, (mine, theirs) = self.mode, self.mode.race, self._panels
        if mode.stage is RaceStage.PAUSED:
            text = "The boards are hidden while the clock stands still."
            draw_veil(canvas, mine.union(theirs), text)
        else:
            self._draw_own_board(canvas, mine, blend)
            if race.is_decided:
                result.draw(canvas, theirs, mode)
            else:
                self._rival.draw(canvas, theirs, blend, hides_tower=mode.hides_board)
        if message := self.frame.message or self._standing_message():
            bar = spanning(mine.left + 12, mine.top + 10, mine.right - 116, mine.top + 58)
            draw_message(canvas, message, bar)

    def _draw_own_board(self, canvas: Canvas, panel: Rect, blend: float) -> None:
        race = self.mode.race
        draw_table(canvas, panel, theme.BAD if race.is_lost else None)
        corner = panel.right - 20, panel.top + 34
        canvas.text(count(race.game.played, "move"), corner, 19, theme.MUTED, align=Align.RIGHT)
        if self.mode.hides_board:
            draw_pegs(canvas, self._layout(), keys=True)
        else:
            self.board.draw(canvas, blend)
        if race.countdown > 0:
            draw_countdown(canvas, panel, race.countdown)

    def _standing_message(self) -> Message | None:
        race = self.mode.race
        if race.is_lost and not race.game.solved:
            return Message("Too late", "The race is lost, but you may finish your tower.", Tone.BAD)
        if self.mode.stage is RaceStage.UNDER_WAY and race.game.played == 0:
            return Message("Goal", "Drag the disks, one at a time, until all are on C.")
        return None

"""Setting up, running and pausing a race."""

from collections.abc import Callable, Hashable, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.hanoi.play import scramble
from game.hanoi.race import RACE_DISKS, RIVALS, Phase, Race, Rival
from game.hanoi.review import before_first_waste
from game.hanoi.rules import Move, Position, classic, is_classic
from game.request import Place, Request
from game.saving.records import RaceRecord
from game.scenes.race import boards, result, start_card
from game.scenes.shared.context import Context
from game.scenes.shared.lettering import Message, draw_message
from game.scenes.shared.screen import sizes
from game.scenes.shared.tower_hand import HOW_TO_MOVE, HandScreen, tally
from game.scenes.shared.tower_layout import TowerLayout
from game.ticks import SECOND, clock, stopwatch
from game.ui.actions import Action, Button, Stepper, Style, unless
from game.ui.canvas import Point
from game.ui.keys import Key
from game.ui.sound import Sound

ABOUT_SPACE = "Start, pause or go on"


class View(Enum):
    START_CARD = auto()
    BOARDS = auto()
    PAUSED = auto()


class RaceScreen(HandScreen):
    heading = "Race"
    rules = (
        "Move your stack to peg C before your rival does. The rival never makes a mistake, "
        "and never changes pace. A tie is yours.",
        HOW_TO_MOVE,
        "One star for a win, two for a win with at most a quarter more than the fewest moves, "
        "and three for a perfect win. Stars and times are kept from the classic start.",
        "There is no hint and no undo. Afterwards, a chart shows what decided the race.",
    )
    board_keys = (
        *HandScreen.board_keys,
        ("1 to 6", "Before a race, choose the rival"),
        ("R, N", "After a race, a rematch or the next rival"),
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.view = View.START_CARD
        self._shelved: Race | None = None  # the last one that was left, in case that was a slip
        self._rival_chosen = False
        disks = self.settings.race_disks
        self.race = Race(self._start_for(disks), self.records.next_rival(disks))

    def enter(self, request: Request) -> None:
        if request.tower:
            self.settings.race_disks = len(request.tower)
            self._prepare(request.tower)
        if request.rival:
            self._choose_rival(request.rival)

    @property
    def position(self) -> Position:
        return self.race.game.position

    @property
    def status(self) -> str:
        state = {Phase.WON: ", won", Phase.LOST: ", lost"}.get(self.race.phase, "")
        return f"Race, {tally(self.race.game)}{', paused' if self.view is View.PAUSED else state}"

    # Actions

    def size_stepper(self) -> Stepper:
        return sizes(self.race.game.disks, RACE_DISKS, "disk", self._resize)

    def actions(self) -> Sequence[Action]:
        if self.view is View.START_CARD:
            actions = self._actions_before()
        else:
            actions = self._actions_after() if self.race.decided else self._actions_during()
            actions.append(Action("Change race", ("S",), self._set_up, "Another rival or start"))
        if self._shelved and not self.race.game.played:
            about = "Back to the race that you left"
            actions.append(Action("Back to last race", ("Z", "Ctrl+Z"), self._unshelve, about))
        return actions

    def _actions_before(self) -> list[Action]:
        other = "Scrambled start" if is_classic(self.race.start) else "Classic start"
        return [
            Action("Start", ("Space",), self._start, ABOUT_SPACE, primary=True),
            Action(other, ("S",), self._switch_start, "A classic or a scrambled start"),
        ]

    def _actions_during(self) -> list[Action]:
        pause = Action("Pause", ("Space",), self._switch_pause, ABOUT_SPACE, deliberate=True)
        return [
            pause._replace(label="Go on", primary=True) if self.view is View.PAUSED else pause,
            Action("Restart", ("R",), partial(self._again, self.race.rival), "Start again"),
        ]

    def _actions_after(self) -> list[Action]:
        race = self.race
        faster = RIVALS[RIVALS.index(race.rival) + 1 :]
        moves_up = race.phase is Phase.WON and bool(faster)
        rematch = partial(self._again, race.rival)
        actions = [
            Action("Rematch", ("R",), rematch, "The same race again", primary=not moves_up),
            Action(
                "Next rival",
                ("N",),
                lambda: self._again(faster[0]),
                "Race the next faster rival",
                unless(faster, "Nobody is faster than the Machine. Try more disks!"),
                primary=moves_up,
            ),
        ]
        if position := before_first_waste(race):
            practise = partial(
                self.host.open, Request(Place.TOWERS, position, hint=True, helped=True)
            )
            about = "Open Towers before your first wasted move"
            actions.append(Action("Practise from here", ("P",), practise, about))
        return actions

    def board_buttons(self) -> list[Button]:
        if self.view is not View.START_CARD:
            return []
        choices = (
            Action(rival.name, (str(key),), partial(self._choose_rival, rival))
            for key, rival in enumerate(RIVALS, 1)
        )
        tiles = zip(choices, start_card.tiles(self.body), strict=True)
        return [Button(choice, rect, Style.CUSTOM) for choice, rect in tiles]

    def shortcuts(self) -> list[Action]:
        def neighbour(step: int) -> Callable[[], None]:
            return partial(
                self._choose_rival, RIVALS[(RIVALS.index(self.race.rival) + step) % len(RIVALS)]
            )

        if self.view is not View.START_CARD:
            return super().shortcuts()
        return [
            Action("Slower", ("↓", "←"), neighbour(-1), "A slower rival"),
            Action("Faster", ("↑", "→"), neighbour(1), "A faster rival"),
            *super().shortcuts(),
        ]

    def _start_for(self, disks: int) -> Position:
        return scramble(disks, self.context.rng) if self.settings.race_scrambled else classic(disks)

    def _prepare(self, start: Position, rival: Rival | None = None) -> None:
        if self.race.game.played:
            self._shelved = self.race
        offered = self.race.rival if self._rival_chosen else self.records.next_rival(len(start))
        self._show(Race(start, rival or offered), View.START_CARD)

    def _show(self, race: Race, view: View) -> None:
        self.race, self.view, self.message = race, view, None
        self.motion.timer.stop()
        self.celebration.stop()

    def _set_up(self) -> None:
        self._rival_chosen &= self.race.phase is not Phase.WON
        self._prepare(self.race.start)

    def _resize(self, disks: int) -> None:
        self.settings.race_disks = disks
        self._prepare(self._start_for(disks))

    def _choose_rival(self, rival: Rival) -> None:
        self._rival_chosen = True
        self._prepare(self.race.start, rival)

    def _switch_start(self) -> None:
        self.settings.race_scrambled = is_classic(self.race.start)
        self._prepare(self._start_for(self.race.game.disks), self.race.rival)

    def _start(self) -> None:
        self.view, self.message, self.focused = View.BOARDS, None, None
        self.host.play(Sound.COUNT)

    def _again(self, rival: Rival) -> None:
        self._prepare(self.race.start, rival)
        self._start()

    def _unshelve(self) -> None:
        if self._shelved:
            self._show(self._shelved, View.BOARDS if self._shelved.decided else View.PAUSED)
            self._shelved = None

    def _switch_pause(self) -> None:
        self.view, self.message = View.BOARDS if self.view is View.PAUSED else View.PAUSED, None

    def suspend(self) -> None:
        super().suspend()
        if self.view is View.BOARDS and not self.race.decided:
            self.view = View.PAUSED

    # Play

    def key(self, key: Key) -> bool:
        return self.view is not View.START_CARD and super().key(key)

    def press(self, point: Point) -> None:
        if self.view is not View.START_CARD:
            super().press(point)

    @property
    def takes_moves(self) -> bool:
        return self.view is View.BOARDS and not self.race.countdown and not self.race.game.solved

    def touched(self) -> None:
        if self.view is View.PAUSED:
            self.message = Message("Paused", "Press Space or Go on first.")
        elif self.race.countdown:
            self.message = Message("Wait", "The race starts after the countdown.")
        else:
            self.refuse("Your tower is finished.")

    def commit(self, move: Move) -> None:
        race = self.race
        race.play(move)
        if race.phase is Phase.WON:
            self.celebrate()
            if is_classic(race.start):
                self.records.add_race(
                    race.game.disks, race.rival.name, RaceRecord(race.stars, race.game.ticks)
                )

    @property
    def _is_running(self) -> bool:
        return self.view is View.BOARDS and self.context.attended and not self.race.game.solved

    def tick(self) -> None:
        super().tick()
        if not self._is_running:
            return
        race, before = self.race, self.race.phase
        race.tick()
        if before is Phase.COUNTDOWN and race.countdown % SECOND == 0:
            self.host.play(Sound.COUNT if race.countdown else Sound.GO)
            self.message = None
        elif before is not race.phase:
            self.host.play(Sound.LOSE)

    @property
    def is_moving(self) -> bool:
        return super().is_moving or (self._is_running and not self.race.decided)

    @property
    def pulse(self) -> Hashable:
        return self.race.game.ticks // SECOND

    # Drawing

    @property
    def layout(self) -> TowerLayout:
        return boards.tower_layout(boards.panels(self.body)[0], self.race.game.disks)

    def figures(self) -> list[tuple[str, str]]:
        race = self.race
        to_beat = ("TIME TO BEAT", stopwatch(race.time_to_beat))
        if self.view is View.START_CARD:
            return [to_beat]
        # Once the race is lost, tenths of a second are not worth drawing for.
        still_going = race.phase is Phase.LOST and not race.game.solved
        return [to_beat, ("TIME", (clock if still_going else stopwatch)(race.game.ticks))]

    def draw_board(self, blend: float) -> None:
        canvas, race, body = self.canvas, self.race, self.body
        if self.view is View.START_CARD:
            looks = [self.look(button) for button in self.board_buttons()]
            start_card.draw(canvas, body, race, self.records, looks)
            bar = start_card.message_bar(body)
        else:
            mine, theirs = boards.panels(body)
            boards.draw_track(canvas, body, self.position, race.rival, race.rival_position)
            self._draw_boards(mine, theirs, blend)
            bar = boards.message_bar(mine)
        if message := self.message or self._standing_message():
            draw_message(canvas, message, bar)

    def _draw_boards(self, mine: FRect, theirs: FRect, blend: float) -> None:
        canvas, race = self.canvas, self.race
        if self.view is View.PAUSED:
            boards.draw_pause(canvas, mine.union(theirs))
            return
        boards.draw_panel(canvas, mine, race.game.played)
        self.draw_tower(blend)
        if race.decided:
            result.draw(canvas, theirs, race, self.records)
        else:
            boards.draw_rival(canvas, theirs, race, blend, self.context.motion(1) > 0)
        if race.countdown:
            boards.draw_countdown(canvas, mine, race.countdown)

    def _standing_message(self) -> Message | None:
        if self.race.phase is Phase.LOST and not self.race.game.solved:
            return Message("Go on", "You may still finish your tower.")
        if self.view is View.BOARDS and not self.race.game.played:
            return Message("Goal", "Drag the disks, one at a time, until all are on C.")
        return None

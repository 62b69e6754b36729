"""Setting up, running and pausing a race."""

from collections.abc import Hashable, Sequence
from functools import partial

from msgspec.structs import replace

from game.base.events import Event, Refused
from game.base.language import Phrase, plural, sentence
from game.base.ticks import SECOND, clock, stopwatch
from game.modes.practice import Practice
from game.modes.race import RACE_DISKS, RaceMode
from game.modes.review import first_slip, lesson_after
from game.modes.rivals import GHOST, RIVALS
from game.parts.actions import sizes, to_lesson
from game.parts.contest_screen import ABOUT_SPACE, ContestScreen
from game.parts.effects import Confetti, Sounds
from game.parts.faces import is_blinking
from game.parts.frame import Frame, Readout, beside, gutter, table, veil
from game.parts.host import Host
from game.parts.message import Message, slot
from game.parts.rival import RivalView
from game.parts.tower.board import TOWER_KEYS, TowerBoard
from game.parts.track import RivalTrack, with_countdown
from game.places import AtRace, AtTowers
from game.screens.race.result import race_map, result_panel
from game.screens.race.start_card import start_card
from game.ui import theme
from game.ui.actions import Action, two_way, unless
from game.ui.keys import Key
from game.ui.rect import Point
from game.ui.scene import Guide
from game.ui.tree import Column, Gap, Node, Pane, Row, Stepper, Words
from game.words import figures
from game.words.instructions import BOARDS_ARE_HIDDEN, HOW_TO_MOVE
from game.words.race import aim
from game.words.towers import disks_and_moves


def _on_to(disks: int) -> str:
    return plural("On to {number} disk", "On to {number} disks", disks)


class RaceScreen(ContestScreen[RaceMode]):
    guide = Guide(
        Phrase("Race"),
        (
            Phrase(
                "Move your stack to peg C before your rival does. Each rival has a rhythm, but "
                "never makes a mistake. A tie is yours. Your ghost plays your own fastest win "
                "again."
            ),
            HOW_TO_MOVE,
            Phrase(
                "One star for a win, two for a win with at most a quarter more than the fewest "
                "moves, and three for a perfect win. They count against every slower rival too."
            ),
            Phrase(
                "There is no hint and no undo. Afterwards, a map and a chart show what decided it."
            ),
        ),
        (
            *TOWER_KEYS,
            (Phrase("1 to 8"), Phrase("Before a race, choose a rival or a friend")),
            ("R, N", Phrase("After a race, a rematch or the next rival")),
        ),
    )

    def __init__(self, host: Host) -> None:
        super().__init__(host, host.profile.race)
        self.frame = Frame(host)
        self.board = TowerBoard(host, self.mode, self.announce, self._touched)
        self._rival = RivalView(host, lambda: None if self._is_choosing else self.mode.race)
        self._track = RivalTrack(host, lambda: self.mode.race)
        effects = Sounds(host), Confetti(host)
        self.parts = self.board, self.frame, self._rival, self._track, *effects

    @property
    def _is_choosing(self) -> bool:
        return not self.mode.has_begun

    @property
    def place(self) -> AtRace:
        terms = self.mode.race.terms
        return AtRace(terms.start, terms.rival, terms.scrambled, mark=self.mode.race.mark)

    @property
    def status(self) -> str:
        race, whole = self.mode.race, Phrase("Race, {progress}")
        if self.mode.is_paused:
            whole = Phrase("Race, {progress}, paused")
        elif race.is_decided:
            whole = (
                Phrase("Race, {progress}, won") if race.is_won else Phrase("Race, {progress}, lost")
            )
        return whole(progress=disks_and_moves(race.game))

    # Actions

    def _size(self) -> Stepper:
        return sizes(self.mode.race.disks, RACE_DISKS, figures.DISKS, self.mode.choose_disks)

    def _actions(self) -> Sequence[Action]:
        mode = self.mode
        if self._is_choosing:
            return self._actions_before()
        actions = self._actions_after() if mode.race.is_decided else self._actions_during()
        about = sentence("Another rival or start")
        return [*actions, Action(sentence("Change race"), ("S",), mode.choose_again, about)]

    def _ways_back(self) -> list[Action]:
        if not self.mode.can_unshelve:
            return []
        about = sentence("Back to the race that you left")
        return [Action(sentence("Back to last race"), ("Z", "Ctrl+Z"), self.mode.unshelve, about)]

    def _actions_before(self) -> list[Action]:
        mode = self.mode
        labels = sentence("Scrambled start"), sentence("Classic start")
        about = sentence("A classic or a scrambled start")
        other_start = two_way(labels, "S", mode.switch_start, about, is_on=mode.race.is_scrambled)
        no_ghost = unless(mode.can_start, aim(mode.race))
        ghost = unless(
            mode.race.rival is not GHOST, sentence("Your ghost races only from the full stack.")
        )
        return [
            Action(
                sentence("Start"), ("Space",), mode.start, ABOUT_SPACE(), no_ghost, primary=True
            ),
            other_start._replace(refusal=ghost),
        ]

    def _actions_during(self) -> list[Action]:
        """They take the places of those that came after the last race."""
        start = partial(self.mode.start_against, self.mode.race.rival)
        restart = Action(sentence("Restart"), ("R",), start, sentence("Start again"))
        return [
            self._pause_or_go_on(sentence("Next rival"), _on_to(self.mode.race.disks)),
            restart.keeping_room(sentence("Rematch")),
        ]

    def _actions_after(self) -> list[Action]:
        mode, race = self.mode, self.mode.race
        rung = race.next_rung
        moves_up = race.is_won and rung is not None
        rematch = partial(mode.start_against, race.rival)
        actions = [
            Action(
                sentence("Rematch"),
                ("R",),
                rematch,
                sentence("The same race again"),
                primary=not moves_up,
            )
        ]
        if rung:
            label = sentence("Next rival") if rung[0] == race.disks else _on_to(rung[0])
            about = sentence("The next rung of the ladder")
            # Rematch takes Restart's place, for a race may be lost just as that is pressed.
            actions.insert(0, Action(label, ("N",), mode.start_next_rung, about, primary=moves_up))
        return actions

    def _ways_to_improve(self) -> list[Action]:
        race, actions = self.mode.race, []
        if found := first_slip(race):
            _, practice = found
            practise = partial(self._practise, practice)
            actions.append(
                Action(
                    sentence("Practise"),
                    ("P",),
                    practise,
                    sentence("Try your first wasted move again"),
                )
            )
        if lesson := lesson_after(race):
            actions.append(to_lesson(self._host, lesson, self.place))
        return actions

    def _practise(self, practice: Practice) -> None:
        self._host.profile.towers.practise([practice])
        self._host.open(AtTowers(came_from=self.place))

    def shortcuts(self) -> list[Action]:
        if not self._is_choosing:
            return []
        at = RIVALS.index(self.mode.race.rival)
        slower = partial(self.mode.choose_rival, RIVALS[at - 1])
        faster = partial(self.mode.choose_rival, RIVALS[(at + 1) % len(RIVALS)])
        return [
            Action(sentence("Slower"), ("↓", "←"), slower, sentence("A slower rival")),
            Action(sentence("Faster"), ("↑", "→"), faster, sentence("A faster rival")),
        ]

    # Play

    def key(self, key: Key) -> bool:
        return not self._is_choosing and super().key(key)

    def press(self, point: Point) -> None:
        if not self._is_choosing:
            super().press(point)

    def _touched(self) -> list[Event]:
        if self.mode.race.game.solved:
            return [Refused(sentence("Your tower is finished."))]
        return super()._touched() or [
            Message(sentence("Wait"), sentence("The race starts after the countdown."))
        ]

    @property
    def pulse(self) -> Hashable:
        blinks = self._is_choosing and is_blinking(self._host.now)
        return 10 * self.mode.race.ticks // SECOND, blinks  # its clock shows tenths

    def close(self) -> None:
        self.mode.leave()

    # The tree

    def tree(self) -> Node:
        if self._is_choosing:
            body = start_card(self._host, self.frame.message, blinks=is_blinking(self._host.now))
        else:
            body = self._boards_and_track()
        return self.frame.around(
            sentence("Race"),
            body,
            self._actions(),
            figures=self._readouts(),
            extras=[self._size()],
            passing=self._ways_back(),
        )

    def _boards_and_track(self) -> Node:
        mode, race, canvas = self.mode, self.mode.race, self._host.canvas
        track = self._track.node()
        if mode.is_paused:
            return Column([track, self.frame.with_message(veil(BOARDS_ARE_HIDDEN))], gutter(canvas))
        said = self._said()
        moves = None if canvas.is_small else Words(figures.moves(race.game.played), 19, theme.MUTED)
        above = Pane(slot(canvas, Row([said, moves], 14)), None, None, (14, 0))
        tower = with_countdown(self.board.node(hides_disks=mode.hides_board), mode.countdown)
        own: Node = table(Column([above, tower], 0), theme.BAD if race.is_lost else theme.BUTTON)
        if race.game.solved and (trails := race_map(race)):  # no hand is on the tower any more
            has_room = canvas.width >= 1000
            pictures = Row([tower if has_room else None, replace(trails, least=(0, 0))])
            own = self.frame.with_message(table(pictures))
        if race.is_decided:
            both = beside(canvas, own, result_panel(mode, self._ways_to_improve()), under=1)
            return both if canvas.is_small else Column([track, both], 10)
        rival = self._rival.node(hides_tower=mode.hides_board)
        if canvas.is_short:
            return beside(canvas, own, Column([replace(rival, grow=1), track]))
        return Column([track, beside(canvas, own, rival, under=0.4)], 6 if canvas.is_small else 10)

    def _readouts(self) -> list[Readout]:
        race = self.mode.race
        to_beat = Readout(sentence("Time to beat"), stopwatch(race.time_to_beat))
        if self._is_choosing:
            return [to_beat]
        # Once the race is lost, tenths of a second are not worth drawing for.
        plays_on = race.is_lost and not race.game.solved
        return [
            Readout(sentence("Time"), clock(race.ticks) if plays_on else stopwatch(race.ticks)),
            to_beat,
        ]

    def _said(self) -> Node:
        race = self.mode.race
        if message := self.frame.message:
            text, colour = message.text, message.colour
        elif race.is_lost and not race.game.solved:
            text, colour = sentence("The race is lost, but you may finish your tower."), theme.BAD
        elif race.game.played == 0:
            text = sentence("Drag the disks, one at a time, until all are on C.")
            colour = theme.ACCENT
        else:
            return Gap(grow=1)
        return Words(text, 20, colour, leading=1.15, grow=1)

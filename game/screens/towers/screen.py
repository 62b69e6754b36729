"""The Towers of Hanoi, by hand, with hints, or solved for you."""

from collections.abc import Hashable, Iterable, Sequence

from msgspec.structs import replace

from game.base.events import Event, Refused
from game.base.language import Phrase, sentence
from game.base.ticks import SECOND
from game.hanoi.house import USUAL
from game.modes.events import Replaced, UndoWouldChangeRules
from game.modes.towers import AUTO_TICKS, sizes_under
from game.parts.actions import map_switch, sizes, speeds, undo_and_redo, way_back
from game.parts.coach.panel import CoachView, coach_panel
from game.parts.effects import Confetti, Sounds
from game.parts.frame import Frame, beside, gutter, table, veil
from game.parts.host import Host, Screen
from game.parts.message import Message, PieceTouched, as_box, message_bar
from game.parts.tower.board import TOWER_KEYS
from game.parts.tower.coaching import ABOUT_HINT, CoachedTowerBoard, plan_view
from game.parts.tower.map import Chart, TowerMap, Walk
from game.places import AtTowers, Origin
from game.screens.towers.rules_dialog import RulesDialog
from game.screens.towers.telling import readouts, standing_message, win_card
from game.ui import theme
from game.ui.actions import Action, two_way, unless
from game.ui.keys import Key
from game.ui.rect import Point
from game.ui.scene import Guide
from game.ui.tree import (
    GAP,
    Announced,
    Column,
    Node,
    Over,
    Row,
    Stepper,
    controls,
)
from game.words import figures, house, instructions, spoken
from game.words import map as map_words
from game.words import towers as words

WIN_CARD_WIDTH = 860
FINISHED = Phrase("The tower is finished. Undo, restart, or try another size.")


class TowersScreen(Screen):
    is_timed = True
    guide = Guide(
        Phrase("Towers"),
        (
            words.THE_RULE,
            house.RULES_CHANGE_THAT,
            instructions.HOW_TO_MOVE,
            instructions.HINT_AND_SOLVER,
            map_words.ABOUT_THE_MAP,
            Phrase(
                "Records are set from the full stack on peg A, in a game with no hint, no map, no "
                "auto-solve and no house rule."
            ),
        ),
        TOWER_KEYS,
    )

    def __init__(self, host: Host, came_from: Origin | None) -> None:
        self._host, self._came_from = host, came_from
        self.mode = host.profile.towers
        self.frame = Frame(host, way_back(host, came_from) if came_from else None)
        self.board = CoachedTowerBoard(host, self.mode, self.mode, self.announce, self._touched)
        self.map = TowerMap(self._chart)
        super().__init__(self.board, self.map, self.frame, Sounds(host), Confetti(host))

    @property
    def place(self) -> AtTowers:
        game = self.mode.game
        return AtTowers(
            game.start,
            game.rules,
            is_practice=bool(game.tries),
            slip=game.tries[0].slip if game.tries else None,
            came_from=self._came_from,
            mark=game.mark,
        )

    @property
    def status(self) -> str:
        game = self.mode.game
        whole = (
            Phrase("Towers, {progress}, solved") if game.solved else Phrase("Towers, {progress}")
        )
        return whole(progress=words.disks_and_moves(game))

    @property
    def _shows_clocks(self) -> bool:
        return not self._host.profile.settings.hides_clocks

    def announce(self, events: Iterable[Event]) -> None:
        warning = Message(sentence("Careful"), house.UNDO_CHANGES_RULES())
        for event in events:
            super().announce([warning if isinstance(event, UndoWouldChangeRules) else event])
            if isinstance(event, Replaced):
                self._tell_tower()

    def _tell_tower(self) -> None:
        game = self.mode.game
        self._host.say(spoken.tower(game.position))
        if game.rules.is_picture and game.played == 0:
            self._host.say(spoken.goal(game.rules, game.disks))

    def _coach_view(self) -> CoachView | None:
        mode = self.mode
        if not mode.planning or mode.hides_board:
            return None
        return plan_view(mode, mode.planning, as_box(self.frame.message))

    def _chart(self) -> Chart | None:
        mode = self.mode
        if not mode.shows_map or mode.planning or mode.hides_board:
            return None
        notes = tuple((note(), theme.MUTED) for note in map_words.KEY)
        return Chart((Walk(mode.game.trail),), mode.rules, notes=notes)

    def key(self, key: Key) -> bool:
        """To someone who presses buttons with Space, it must never give the answer away."""
        if key.name == "Space" and self._host.canvas.is_tabbed and self.mode.takes_moves:
            self.announce([Refused(instructions.TAB_TO_THE_SOLVER())])
            return True
        return super().key(key)

    def press(self, point: Point) -> None:
        """A peg's reach goes a little way beyond the board."""
        if self.map.holds(point):
            self.map.press(point)
        else:
            super().press(point)

    def move(self, point: Point) -> None:
        """A disk that is carried over the map points at nothing."""
        if self.is_dragging:
            self.board.move(point)
        else:
            super().move(point)

    # Actions

    def _size(self) -> Stepper:
        return sizes(
            self.mode.game.disks, sizes_under(self.mode.rules), figures.DISKS, self.mode.begin_stack
        )

    def _actions(self, *, has_coach: bool) -> Sequence[Action]:
        mode = self.mode
        finished = unless(not mode.game.solved, FINISHED())
        cost, is_due = sentence("no record"), mode.game.sets_records and not finished
        hint = Action(sentence("Hint"), ("H",), mode.press_hint, ABOUT_HINT(), finished)
        labels = sentence("Auto-solve"), sentence("Stop solver")
        about = sentence("Start or stop the auto-solver")
        solver = two_way(labels, "Space", self._switch_solver, about, is_on=mode.is_solving)
        solver = solver._replace(refusal=finished, primary=mode.is_solving)
        to_map = map_switch(mode.game.disks, mode.switch_map, is_showing=mode.shows_map)
        hint, solver, to_map = (
            each.costing(cost, is_due=is_due) for each in (hint, solver, to_map)
        )
        undo, redo = undo_and_redo(mode)
        if mode.rules != USUAL:  # a held key stops at the start of the game
            undo = undo._replace(repeats=mode.game.played > 0)
        return [
            undo,
            redo,
            hint._replace(keys=()) if has_coach else hint,  # the coach has its key
            solver,
            self._restart_action().keeping_room(sentence("Restart"), sentence("Full stack")),
            Action(
                sentence("Scramble"),
                ("S",),
                mode.scramble,
                sentence("Begin from a random position"),
            ),
            to_map,
        ]

    def _switch_solver(self) -> None:
        if self.mode.is_solving:
            self.mode.settle()
            self._host.say(spoken.tower(self.mode.position))
        else:
            self.mode.start_solver()
            self._host.say(sentence("Solving"))

    def _restart_action(self) -> Action:
        mode = self.mode
        if mode.restart_position != mode.game.start:
            return Action(
                sentence("Full stack"),
                ("R",),
                mode.restart,
                sentence("Begin with one stack"),
                deliberate=True,
            )
        refusal = unless(mode.can_restart, sentence("This game has not begun yet."))
        return Action(
            sentence("Restart"), ("R",), mode.restart, sentence("Begin this tower again"), refusal
        )

    @property
    def _rules_action(self) -> Action:
        def choose() -> None:
            self._host.show(RulesDialog(self._host))

        return Action(sentence("Rules"), ("U",), choose, sentence("Play under a house rule"))

    def _speed(self) -> Stepper:
        mode, names = self.mode, [words.speed_name(SECOND / ticks) for ticks in AUTO_TICKS]
        return speeds(
            names[mode.speed], mode.speed, len(names), mode.set_speed, max(names, key=len)
        )

    def shortcuts(self) -> list[Action]:
        return [self._rules_action]

    def _touched(self) -> list[Event]:
        if self.mode.game.solved:
            return [Refused(FINISHED())]
        self.mode.settle()
        return [PieceTouched(is_lifted=False)]

    # Time

    def tick(self) -> None:
        super().tick()
        self.announce(self.mode.tick())

    @property
    def is_moving(self) -> bool:
        return self.mode.is_solving or super().is_moving

    @property
    def pulse(self) -> Hashable:
        return self._shows_clocks and self.mode.game.ticks // SECOND

    def stall(self, ticks: int) -> None:
        self.let_go()
        self.mode.stall(ticks)

    def suspend(self) -> None:
        super().suspend()
        self.mode.step_away()

    def resume(self) -> None:
        self.mode.come_back()

    def close(self) -> None:
        self.mode.stop_solver()

    # The tree

    def tree(self) -> Node:
        mode, canvas, view = self.mode, self._host.canvas, self._coach_view()
        extra = self._speed() if mode.is_solving else self._rules_action
        if mode.hides_board:
            body: Node = veil()
        elif view:
            body = beside(canvas, table(self.board.node()), coach_panel(self._host, view), under=1)
        elif mode.shows_map:
            body = self._with_map(extra)
        elif mode.game.solved and canvas.is_small:
            body = beside(
                canvas, self.frame.with_message(table(self.board.node())), self._win_card()
            )
        else:
            card = self._win_card() if mode.game.solved else None
            board = Over(table(self.board.node()), card, WIN_CARD_WIDTH, at=0, grow=1)
            body = Column([board, self._under(extra)], 6 if canvas.is_small else GAP)
        return self.frame.around(
            sentence("Towers"),
            body,
            self._actions(has_coach=view is not None),
            figures=readouts(mode, shows_clocks=self._shows_clocks),
            extras=[extra, self._size()] if canvas.is_small else [self._size()],
            is_crowded=view is not None,
        )

    def _under(self, extra: Action | Stepper) -> Node:
        mode, canvas, message = self.mode, self._host.canvas, self.frame.message
        standing = standing_message(canvas, mode, holds_a_disk=self.board.hold is not None)
        bar: Node = message_bar(canvas, message or standing)
        if mode.rules != USUAL or mode.game.is_stacked_on_the_spare:  # the usual goal is no news
            is_passing = bool(message or self.board.hold or mode.is_solving)
            bar = Announced(bar, is_aside=is_passing)
        return Row([replace(bar, grow=1), *controls([] if canvas.is_small else [extra])])

    def _with_map(self, extra: Action | Stepper) -> Node:
        canvas, is_solved = self._host.canvas, self.mode.game.solved
        gap = gutter(canvas)
        board: Node = table(self.board.node())
        has_room = not canvas.is_cramped
        if is_solved:
            card = self._win_card()
            board = Column([card, board], gap, grow=1) if has_room else replace(card, grow=1)
        side_by_side = Column if canvas.is_upright else Row
        if is_solved and not has_room:
            return side_by_side([board, self.frame.with_message(self.map.node())], gap)
        both = side_by_side([board, self.map.node()], gap, grow=1)
        return Column([both, self._under(extra)], gap)

    def _win_card(self) -> Node:
        return win_card(self._host.canvas, self.mode, shows_clocks=self._shows_clocks)

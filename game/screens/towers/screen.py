"""The Towers of Hanoi, by hand, with hints, or solved for you."""

from collections.abc import Hashable, Iterable, Sequence

from game.base.english import count
from game.base.events import Event, Refused
from game.base.ticks import SECOND, clock
from game.hanoi.house import USUAL
from game.modes.events import UndoWouldChangeRules
from game.modes.towers import AUTO_TICKS, sizes_under
from game.parts.actions import sizes, speeds, undo_and_redo, way_back
from game.parts.coach.panel import CoachPanel, CoachView, board_and_side
from game.parts.effects import Confetti, Sounds
from game.parts.frame import Frame, Readout, UprightRows
from game.parts.host import Host
from game.parts.message import Message, PieceTouched, as_box, draw_message
from game.parts.screen import Screen
from game.parts.tower.art import draw_table
from game.parts.tower.board import TOWER_KEYS
from game.parts.tower.coaching import ABOUT_HINT, CoachedTowerBoard, plan_view
from game.parts.tower.house_art import layout_under
from game.parts.tower.layout import TowerLayout
from game.parts.veil import draw_veil
from game.places import AtTowers, Origin
from game.screens.towers import win_card
from game.screens.towers.rules_dialog import RulesDialog
from game.ui.actions import Action, Button, Stepper, unless
from game.ui.canvas import Canvas
from game.ui.rect import Rect, around
from game.ui.scene import Guide
from game.ui.widgets import GAP, HEIGHT
from game.words import house, instructions
from game.words import towers as words
from game.words.tone import Tone

MESSAGE_HEIGHT, UPRIGHT_MESSAGE_HEIGHT, RULES_WIDTH = 56, 86, 118
FINISHED = "The tower is finished. Undo, restart, or try another size."


class TowersScreen(Screen):
    is_timed = True
    guide = Guide(
        "Towers",
        (
            f"{words.THE_RULE} {house.RULES_CHANGE_THAT}",
            instructions.HOW_TO_MOVE,
            instructions.HINT_AND_SOLVER,
            "Records are set from the full stack on peg A, in a game with no hint, no "
            "auto-solve and no house rule.",
        ),
        TOWER_KEYS,
    )

    def __init__(self, host: Host, came_from: Origin | None) -> None:
        self._host, self._came_from = host, came_from
        self.mode = host.profile.towers
        self.frame = Frame(
            host,
            self.guide.heading,
            self._actions,
            size=self._size,
            back=way_back(host, came_from) if came_from else None,
            upright=UprightRows(buttons=2),
        )
        self.board = CoachedTowerBoard(
            host, self.mode, self.mode, self._layout, self.announce, self._touched
        )
        self.coach = CoachPanel(
            host.canvas, lambda: board_and_side(host.canvas, self.frame.body)[1], self._coach_view
        )
        super().__init__(self.board, self.coach, self.frame, Sounds(host), Confetti(host))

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
        return f"Towers, {words.disks_and_moves(game)}{', solved' if game.solved else ''}"

    @property
    def message(self) -> str:
        if view := self._coach_view():
            return view.card.spoken
        if self.mode.game.solved and not self.frame.message:
            return f"{words.finish_heading(self.mode.game)} {self._finish_details()}"
        return self.frame.said or self._standing_message().text

    @property
    def _shows_clocks(self) -> bool:
        return not self._host.profile.settings.hides_clocks

    def _finish_details(self) -> str:
        return words.finish_details(self.mode, with_times=self._shows_clocks)

    def announce(self, events: Iterable[Event]) -> None:
        warning = Message("Careful", house.UNDO_CHANGES_RULES)
        super().announce(warning if isinstance(e, UndoWouldChangeRules) else e for e in events)

    def _coach_view(self) -> CoachView | None:
        mode = self.mode
        if not mode.planning or mode.hides_board:
            return None
        return plan_view(mode, mode.planning, as_box(self.frame.message))

    # Actions

    def _size(self) -> Stepper:
        return sizes(
            self.mode.game.disks, sizes_under(self.mode.rules), "disk", self.mode.begin_stack
        )

    def _actions(self) -> Sequence[Action | Stepper]:
        mode = self.mode
        finished = unless(not mode.game.solved, FINISHED)
        cost = "no record" if mode.game.sets_records and not finished else ""
        speed = words.speed_name(SECOND / AUTO_TICKS[mode.speed])
        hint = Action("Hint", ("H",), mode.press_hint, ABOUT_HINT, finished, cost)
        undo, redo = undo_and_redo(mode)
        if mode.rules != USUAL:  # a held key stops at the start of the game
            undo = undo._replace(repeats=mode.game.played > 0)
        return [
            undo,
            redo,
            *([] if self._coach_view() else [hint]),
            Action(
                "Stop solver" if mode.is_solving else "Auto-solve",
                ("Space",),
                mode.settle if mode.is_solving else mode.start_solver,
                "Start or stop the auto-solver",
                finished,
                cost,
                primary=mode.is_solving,
            ),
            speeds(speed, mode.speed, len(AUTO_TICKS), mode.set_speed, 236),
            self._restart_action(),
            Action("Scramble", ("S",), mode.scramble, "Begin from a random position"),
        ]

    def _restart_action(self) -> Action:
        mode = self.mode
        if mode.restart_position != mode.game.start:
            return Action(
                "Full stack", ("R",), mode.restart, "Begin with one stack", deliberate=True
            )
        refusal = unless(mode.can_restart, "This game has not begun yet.")
        return Action("Restart", ("R",), mode.restart, "Begin this tower again", refusal)

    @property
    def _rules_action(self) -> Action:
        def choose() -> None:
            self._host.show(RulesDialog(self._host, self.announce))

        return Action("Rules", ("U",), choose, "Play under a house rule")

    def buttons(self) -> list[Button]:
        mode, buttons = self.mode, super().buttons()
        if not mode.planning:
            beside = self._message_bar.right + GAP + RULES_WIDTH / 2, self._message_bar.centre_y
            buttons.append(Button(self._rules_action, around(beside, RULES_WIDTH, HEIGHT)))
        if not mode.game.solved:
            return buttons
        label = words.next_tower(mode)
        onwards = Action(label, ("N",), mode.begin_next, label, primary=True)
        return win_card.buttons(self._host.canvas, self.frame.body, onwards) + buttons

    def shortcuts(self) -> list[Action]:
        return [self._rules_action] if self.mode.planning else []

    def _touched(self) -> list[Event]:
        if self.mode.game.solved:
            return [Refused(FINISHED)]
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
        self.mode.settle()

    # Drawing

    @property
    def _message_height(self) -> float:
        return UPRIGHT_MESSAGE_HEIGHT if self._host.canvas.is_upright else MESSAGE_HEIGHT

    @property
    def _message_bar(self) -> Rect:
        """It says what the rules are, so their button stands beside it."""
        body, height = self.frame.body, self._message_height
        return Rect(body.left, body.bottom - height, body.width - RULES_WIDTH - GAP, height)

    @property
    def _table(self) -> Rect:
        """Beside the coach, or else above the message."""
        body = self.frame.body
        if self.mode.planning:
            return board_and_side(self._host.canvas, body)[0].grown(0, 4).moved(0, 2)
        return body.with_height(body.height - self._message_height - 4)

    def _layout(self) -> TowerLayout:
        game = self.mode.game
        return layout_under(game.rules, self._table, game.disks, headroom=win_card.CARD_HEIGHT + 18)

    def draw(self, canvas: Canvas, blend: float) -> None:
        mode, body = self.mode, self.frame.body
        self.frame.draw(canvas, self._readouts())
        if mode.hides_board:
            draw_veil(canvas, body)
        else:
            draw_table(canvas, self._table.grown(0, -4).moved(0, -2))
            self.board.draw(canvas, blend)
            self.coach.draw(canvas)
            if mode.game.solved:
                win_card.draw(canvas, body, words.finish_heading(mode.game), self._finish_details())
            if not mode.planning:
                message = self.frame.message or self._standing_message()
                draw_message(canvas, message, self._message_bar)
        super().draw(canvas, blend)

    def _readouts(self) -> list[Readout]:
        game, best = self.mode.game, self.mode.best
        figures = [Readout("MOVES", f"{game.played:,}")]
        if self.mode.shows_fewest:
            figures.append(Readout("FEWEST", f"{game.fewest:,}"))
        if self._shows_clocks:
            figures.append(Readout("TIME", clock(game.ticks)))
        if best and game.is_classic and self._shows_clocks:
            figures.append(Readout("RECORDS", f"{best.moves:,} · {clock(best.ticks)}"))
        elif best and game.is_classic:
            figures.append(Readout("RECORD", f"{best.moves:,}"))
        return figures

    def _standing_message(self) -> Message:
        mode, game, worded = self.mode, self.mode.game, self._host.canvas.worded
        if mode.is_solving:
            to_go = count(game.to_go, "move")
            return Message("Solving", f"{to_go} to go. {worded(instructions.TAKE_OVER)}")
        if game.solved:
            text = f"{house.goal_reached(game.rules)} {words.why_no_record(game)}"
            return Message("Solved", text, Tone.GOOD)
        if game.has_slipped:
            return Message("A slip", house.SLIPPED, Tone.BAD)
        if self.board.hold:
            return Message("Now", worded(instructions.PUT_IT_DOWN))
        if game.is_stacked_on_the_spare:
            return Message("Nearly", words.WRONG_PEG)
        if game.rules != USUAL:
            return Message("Goal", house.task_under(game.rules))
        if game.played == 0:
            return Message("Goal", f"{words.THE_RULE} Drag a top disk to begin.")
        return Message("Goal", words.THE_RULE)

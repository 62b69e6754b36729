"""The Towers of Hanoi, by hand, with hints, or solved for you."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial

from game.hanoi.hints import Hint, explain, hint
from game.hanoi.play import AUTO_TICKS, MOST_PLAYED_DISKS, TowersGame, scramble
from game.hanoi.playback import speed_name
from game.hanoi.rules import Move, Position, classic, is_classic
from game.hanoi.solver import distance, solve
from game.request import Request
from game.saving.records import TowerRecord
from game.scenes.shared.context import Context
from game.scenes.shared.lettering import Message, draw_message
from game.scenes.shared.screen import sizes, speeds, undo_and_redo
from game.scenes.shared.tower_art import draw_advice
from game.scenes.shared.tower_hand import HOW_TO_MOVE, HandScreen, tally
from game.scenes.shared.tower_layout import TowerLayout
from game.scenes.shared.tower_motion import FLIGHT, flight_within
from game.scenes.towers import win_card
from game.ticks import SECOND, clock
from game.ui import theme
from game.ui.actions import Action, Button, Stepper, unless
from game.ui.canvas import around
from game.ui.sound import Sound, note
from game.words import count

MESSAGE_HEIGHT = 56
NOTE_EVERY = 8  # ticks; any faster and the tune is a buzz
GOAL = "Move the whole stack to peg C, one disk at a time, and never onto a smaller disk."
FINISHED = "The tower is finished. Undo, restart, or try another size."


class AutoSolver:
    def __init__(self, position: Position) -> None:
        self.moves: Iterator[Move] = solve(position)
        self.waited = max(AUTO_TICKS)  # so that the first move comes at once


class Towers(HandScreen):
    heading = "Towers"
    rules = (
        GOAL,
        HOW_TO_MOVE,
        "Hint shows the best move and what it is for. Auto-solve takes the shortest way from "
        "where you are; press Space or the board to take over again.",
        "Records are set from the full stack on peg A, in a game with no hint and no auto-solve.",
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.history = context.progress.towers
        self.helper: AutoSolver | Hint | None = None
        self._broke_record = False

    def enter(self, request: Request) -> None:
        self._settle()
        if request.tower:
            self._begin(request.tower, helped=request.helped)
        elif request.auto and self.game.solved:
            self._begin(classic(self.game.disks))
        if request.auto and not self.game.solved:
            self._switch_auto()
        elif request.hint:
            self._show_hint()

    @property
    def game(self) -> TowersGame:
        return self.history.game

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def status(self) -> str:
        return f"Towers, {tally(self.game)}{', solved' if self.game.solved else ''}"

    # Actions

    def size_stepper(self) -> Stepper:
        allowed = range(1, MOST_PLAYED_DISKS + 1)
        return sizes(self.game.disks, allowed, "disk", lambda disks: self._begin(classic(disks)))

    def actions(self) -> Sequence[Action | Stepper]:
        finished, speed = unless(not self.game.solved, FINISHED), self.settings.auto_speed
        solving = isinstance(self.helper, AutoSolver)
        return [
            *undo_and_redo(self.history, self._travel),
            Action("Hint", ("H",), self._show_hint, "Show the best move", finished),
            Action(
                "Stop solver" if solving else "Auto-solve",
                ("Space",),
                self._switch_auto,
                "Start or stop the auto-solver",
                finished,
                primary=solving,
            ),
            speeds(
                speed_name(SECOND / AUTO_TICKS[speed]), speed, len(AUTO_TICKS), self._set_speed, 236
            ),
            self._restart_action(),
            Action("Scramble", ("S",), self._scramble, "Begin from a random position"),
        ]

    def _restart_action(self) -> Action:
        game = self.game
        begun = game.moves or game.ticks
        if not begun and not is_classic(game.start):
            stack = partial(self._begin, classic(game.disks))
            return Action("Full stack", ("R",), stack, "Begin with all on A", deliberate=True)
        refusal = unless(begun or game.helped, "This game has not begun yet.")
        again = partial(self._begin, game.start)
        return Action("Restart", ("R",), again, "Begin this tower again", refusal)

    def board_buttons(self) -> list[Button]:
        game = self.game
        if not game.solved:
            return []
        if game.helped:
            label, disks = "Try it yourself", game.disks
        elif game.played and game.disks < MOST_PLAYED_DISKS:
            label, disks = f"Try {game.disks + 1} disks", game.disks + 1
        else:
            label, disks = "Play again", game.disks
        onwards = Action(label, ("N",), partial(self._begin, classic(disks)), label, primary=True)
        return win_card.buttons(self.canvas, self.body, onwards)

    def _settle(self) -> None:
        """Throw away all that was about the position before."""
        self.helper, self.message, self._broke_record = None, None, False
        self.motion.timer.stop()
        self.celebration.stop()

    def _begin(self, start: Position, *, helped: bool = False) -> None:
        self._settle()
        self.history.begin(TowersGame(start, helped=helped))

    def _scramble(self) -> None:
        self._begin(scramble(self.game.disks, self.context.rng))

    def _set_speed(self, speed: int) -> None:
        self.settings.auto_speed, self.message = speed, None

    def _travel(self, step: Callable[[], None]) -> None:
        game, played, before = self.game, self.game.played, self.position
        self._settle()
        step()
        if self.game is game:
            move = game.moves[min(played, game.played)]
            self.motion.show(move, before, self.context.motion(FLIGHT))
            self.host.play(note(move.disk))

    def _show_hint(self) -> None:
        self.helper, self.message, self.game.helped = hint(self.position), None, True
        self.host.play(Sound.HINT)

    def _switch_auto(self) -> None:
        self.message = None
        if isinstance(self.helper, AutoSolver):
            self.helper = None
        else:
            self.helper, self.game.helped = AutoSolver(self.position), True

    # Play

    @property
    def takes_moves(self) -> bool:
        return not self.game.solved and not isinstance(self.helper, AutoSolver)

    def touched(self) -> None:
        if self.game.solved:
            self.refuse(FINISHED)
        else:
            self._switch_auto()

    def commit(self, move: Move) -> None:
        self.helper = None
        self._play(move)

    def _play(self, move: Move) -> None:
        self.history.play(move)
        game = self.game
        if game.solved:
            self.helper = self.message = None
            self.celebrate()
            if game.sets_records:
                best = self.records.towers.get(game.disks)
                self.records.add_tower(game.disks, TowerRecord(game.played, game.ticks))
                self._broke_record = self.records.towers[game.disks] != best

    def tick(self) -> None:
        super().tick()
        if self.game.clock_runs and self.context.attended:
            self.game.ticks += 1
        if isinstance(self.helper, AutoSolver):
            self._auto_solve(self.helper)

    def _auto_solve(self, solver: AutoSolver) -> None:
        interval = AUTO_TICKS[self.settings.auto_speed]
        solver.waited += 1
        if solver.waited >= interval:
            solver.waited, move = 0, next(solver.moves)
            self.motion.show(move, self.position, self.context.motion(flight_within(interval)))
            if self.context.now % NOTE_EVERY < interval:
                self.host.play(note(move.disk))
            self._play(move)

    @property
    def is_moving(self) -> bool:
        return super().is_moving or isinstance(self.helper, AutoSolver)

    @property
    def pulse(self) -> Hashable:
        return self.game.ticks // SECOND

    # Drawing

    @property
    def layout(self) -> TowerLayout:
        board = self.body
        board.height -= MESSAGE_HEIGHT + 4
        return TowerLayout(board, self.game.disks, headroom=win_card.CARD_HEIGHT + 12)

    def figures(self) -> list[tuple[str, str]]:
        game, best = self.game, self.records.towers.get(self.game.disks)
        figures = [
            ("MOVES", f"{game.played:,}"),
            ("FEWEST", f"{game.fewest:,}"),
            ("TIME", clock(game.ticks)),
        ]
        if best and is_classic(game.start):
            figures.append(("RECORDS", f"{best.moves:,} · {clock(best.ticks)}"))
        return figures

    def draw_board(self, blend: float) -> None:
        self.draw_tower(blend)
        if isinstance(self.helper, Hint) and not self.hold:
            draw_advice(self.canvas, self.layout, self.position, self.helper.move)
        if self.game.solved:
            best = self.records.towers.get(self.game.disks)
            win_card.draw(self.canvas, self.body, self.game, best, self._broke_record)
        body = self.body
        bar = around(
            (body.centerx, body.bottom - MESSAGE_HEIGHT / 2), min(body.width, 1080), MESSAGE_HEIGHT
        )
        draw_message(self.canvas, self.message or self._standing_message(), bar)

    def _standing_message(self) -> Message:
        if isinstance(self.helper, Hint):
            return Message("Hint", explain(self.helper))
        if self.helper:
            to_go = count(distance(self.position), "move")
            return Message("Solving", f"{to_go} to go. Press Space or the board to take over.")
        if self.game.solved:
            return Message(
                "Solved", f"Every disk is on C. {win_card.records_rule(self.game)}", theme.GOOD
            )
        if self.hold:
            return Message("Now", "Choose the peg to put it on. Esc puts it back.")
        return Message("Goal", GOAL if self.game.played else f"{GOAL} Drag a top disk to begin.")

"""One player's half of a duel: their name, their lamps, their board and their keys."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from game.base.events import Event, Refused
from game.base.language import sentence
from game.base.typeface import Weight
from game.hanoi.rules import PEGS
from game.modes.duel import ROUNDS_TO_WIN, Duellist, RoundEnded, Side
from game.modes.events import DiskMoved, Replaced, Solved
from game.parts.dialog import ListDialog
from game.parts.faces import DUEL_COLOURS
from game.parts.frame import table
from game.parts.host import Host
from game.parts.message import PieceTouched
from game.parts.tower.board import TowerBoard
from game.ui import shapes, theme
from game.ui.actions import Action, Button, unless
from game.ui.canvas import Canvas
from game.ui.keys import Key
from game.ui.rect import Rect, around, grid
from game.ui.theme import Colour
from game.ui.tree import Column, Control, Drawing, Gap, Node, Pane, Row, Stepper, Words, Wrap
from game.ui.widgets import HEIGHT
from game.words import duel as words
from game.words.figures import captioned

KEY_PLACES = ("ASD", "JKL")  # where an American keyboard has these
ARROWS = "←↓→"  # for the right side too


class Half(TowerBoard):
    shows_keys = False  # it has keys of its own

    def __init__(
        self,
        host: Host,
        side: Side,
        announce: Callable[[Iterable[Event]], None],
        on_touch: Callable[[], list[Event]],
    ) -> None:
        self.side, self._duel, self._announce_to_all = side, host.profile.duel, announce
        super().__init__(host, Duellist(self._duel, side), self._hear, on_touch)
        self._key_names = list(KEY_PLACES[side])  # as the player's keyboard has them, once pressed
        self._last_key: int | None = None
        self._refusal = ""

    @property
    def name(self) -> str:
        return self._duel.names[self.side] or words.SIDES[self.side]()

    def _hear(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, Refused | PieceTouched | DiskMoved):
                self._refusal = str(event.reason) if isinstance(event, Refused) else ""
            if isinstance(event, Refused | DiskMoved):
                self._host.say(self.name)  # before what happened, which does not say to whom
            self._announce_to_all([event])

    def react(self, event: Event) -> None:
        super().react(event)
        match event:
            case Replaced():
                self._refusal, self._last_key = "", None
            case RoundEnded(winner):
                self.let_go()
                if winner is self.side:
                    super().react(Solved())

    def key(self, key: Key) -> bool:
        if key.place and key.place in KEY_PLACES[self.side]:
            index = KEY_PLACES[self.side].index(key.place)
            self._key_names[index] = key.name or key.place
        elif self.side is Side.RIGHT and key.name in tuple(ARROWS):
            index = ARROWS.index(key.name)
        else:
            return False
        self._last_key = None if self._duel.has_begun else index
        return super().key(replace(key, name=PEGS[index]))

    def targets(self) -> list[Button]:
        return [replace(each, action=self._as_mine(each.action)) for each in super().targets()]

    def _as_mine(self, action: Action) -> Action:
        label = captioned(self.name, action.label)
        return action._replace(label=label, id=f"{self.side} {action.id}")

    # The tree

    def pane(self, instead: Node | None = None) -> Node:
        """It may show something `instead` of the board."""
        canvas, duel, colour = self._host.canvas, self._duel, DUEL_COLOURS[self.side]
        keys = Drawing(_draw_keys, (tuple(self._key_names), self._last_key, colour), (0, 44))
        has_keys = not canvas.by_touch and not (canvas.is_small and canvas.is_upright)
        board = self.node(hides_disks=duel.round is None)
        if not duel.has_begun:  # its pegs are empty, and the choices need the room
            board = replace(board, least=(0, HEIGHT))
        content = [
            self._header(colour) if duel.has_begun else self._choices(),
            instead or board,
            keys if has_keys and not instead else None,
        ]
        return table(Pane(Column(content, 2), None, None, (6, 2)), colour)

    def _header(self, colour: Colour) -> Node:
        """A refusal takes the name's place."""
        size, wins = 30 if self._host.canvas.is_small else 46, self._duel.match.wins(self.side)
        said = Words(self.name, 0.62 * size, colour, Weight.BOLD, leading=1.1, fits=True, grow=1)
        if self._refusal:
            said = Words(self._refusal, 17, theme.BAD, leading=1, fits=True, spoken="", grow=1)
        lamps = Drawing(
            _draw_lamps, (wins,), spoken=words.rounds_won(wins), width=3 * size, height=size
        )
        return Row([Gap(), said, lamps])

    def _choices(self) -> Node:
        duel, moves = self._duel, self._duel.head_start(self.side)
        most = duel.longest_head_start

        def step(by: int) -> Action:
            label = words.change_head_start(self.name, longer=by > 0)
            refusal = unless(0 <= moves + by <= most, words.longest_head_start(most))
            give = partial(duel.give_head_start, self.side, moves + by)
            return Action(label, (), give, label, refusal, id=f"head start {self.side} {by}")

        longest = max(words.head_start(0), words.head_start(most), key=len)
        ahead = Stepper(words.head_start(moves), step(-1), step(1), longest)
        name = Control(
            Action(
                self.name,
                (),
                self._choose_name,
                sentence("Take a player's name"),
                id=f"name {self.side}",
            )
        )
        return Wrap([name, ahead], 4, align=0.5)

    def _choose_name(self) -> None:
        def take(name: str) -> None:
            self._duel.names[self.side] = name
            self._host.dismiss()

        names = [player.name for player in self._host.players.here if player.name]
        actions = [Action(name, (), partial(take, name), id=f"as {name}") for name in names]
        actions.append(Action(sentence("No name"), (), partial(take, "")))
        self._host.show(
            ListDialog(
                self._host,
                sentence("Who plays here?"),
                actions,
                "" if names else words.NO_PLAYERS(),
            )
        )


def _draw_lamps(canvas: Canvas, rect: Rect, lit: int) -> None:
    for lamp, cell in enumerate(grid(rect, ROUNDS_TO_WIN, 1, 0)):
        canvas.figure(cell, shapes.artwork, "lamp-lit" if lamp < lit else "lamp-out")


def _draw_keys(
    canvas: Canvas, rect: Rect, names: tuple[str, ...], lit: int | None, colour: Colour
) -> None:
    for index, cell in enumerate(grid(rect, len(names), 1, 0)):
        canvas.panel(around(cell.centre, 38), colour if index == lit else theme.BUTTON, colour, 9)
        canvas.label(names[index], cell.centre, 20, theme.INK if index == lit else colour)

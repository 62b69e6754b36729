"""Undo and redo for both puzzles: through the moves of a game, and from game to game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeVar

PositionT = TypeVar("PositionT")
MoveT = TypeVar("MoveT")


class Game(ABC, Generic[PositionT, MoveT]):
    """One attempt at a puzzle. Its moves can be undone; its time and its help cannot."""

    def __init__(self, start: PositionT) -> None:
        self.start = start
        self.positions = [start]
        self.moves: list[MoveT] = []
        self.played = 0  # the moves after these have been undone, and wait for redo
        self.ticks = 0

    @abstractmethod
    def play(self, move: MoveT) -> None:
        """Raises InputError if the rules forbid it."""

    @property
    @abstractmethod
    def solved(self) -> bool: ...

    @property
    @abstractmethod
    def name(self) -> str:
        """The same for every attempt from this start."""

    @property
    def clock_runs(self) -> bool:
        return not self.solved

    @property
    def position(self) -> PositionT:
        return self.positions[self.played]

    @property
    def mark(self) -> str:
        """Tells it from other attempts from the same start."""
        return f"{self.played} {self.position}"

    @property
    def has_undone_moves(self) -> bool:
        return self.played < len(self.moves)

    def _record(self, move: MoveT, position: PositionT) -> None:
        if self.has_undone_moves:
            self.forget_undone()
        self.moves.append(move)
        self.positions.append(position)
        self.played += 1

    def forget_undone(self) -> None:
        del self.moves[self.played :]
        del self.positions[self.played + 1 :]


GameT = TypeVar("GameT", bound=Game[Any, Any])


class History(Generic[GameT]):
    """Games in the order they were begun. Undoing past a start brings back the one before."""

    def __init__(self, games: list[GameT], current: int = 0) -> None:
        self.games = games
        self.current = current

    @property
    def game(self) -> GameT:
        return self.games[self.current]

    @property
    def can_undo(self) -> bool:
        return self.game.played > 0 or self.current > 0

    @property
    def can_redo(self) -> bool:
        return self.game.has_undone_moves or self.current < len(self.games) - 1

    def begin(self, game: GameT) -> None:
        is_worth_keeping = self.game.name != game.name or len(self.game.moves) > 0
        if is_worth_keeping:
            self.game.forget_undone()
            self.current += 1
        self.games[self.current :] = [game]

    def to_go_on_with(self, is_wanted: Callable[[GameT], bool], mark: str) -> GameT | None:
        """The one with that mark, or else the latest. With no mark, a solved one will not do."""
        wanted = list(filter(is_wanted, (self.game, *reversed(self.games))))
        game = next((game for game in wanted if game.mark == mark), wanted[0] if wanted else None)
        return game if game and (mark or not game.solved) else None

    def turn_to(self, game: GameT) -> None:
        """It becomes the latest game, and no other is forgotten."""
        if game is not self.game:
            self.games = [*(other for other in self.games if other is not game), game]
            self.current = len(self.games) - 1

    def play(self, move: object) -> None:
        self.game.play(move)
        del self.games[self.current + 1 :]

    def undo(self) -> None:
        if self.game.played > 0:
            self.game.played -= 1
        elif self.can_undo:
            self.current -= 1

    def redo(self) -> None:
        if self.game.has_undone_moves:
            self.game.played += 1
        elif self.can_redo:
            self.current += 1

"""One attempt at a rings puzzle."""

from game.base.errors import InputError
from game.modes.events import ClueRefused
from game.modes.history import Game
from game.rings.rules import Area, Board, Grade, Turn, is_solved, put, ring_count


class RingsGame(Game[Board, Turn]):
    """Its start is its clues."""

    def __init__(self, clues: Board, grade: Grade | None = None) -> None:
        super().__init__(clues)
        self.grade = grade
        self.plan: int | None = None  # the sum that a hint proposed
        self.counted = False  # a dealt puzzle counts as solved only once

    def after(self, move: Turn) -> Board:
        board = self.position
        for part in move:
            board = put(board, part, self.start)
        return board

    def refusal(self, turn: Turn) -> ClueRefused | None:
        try:
            self.after(turn)
        except InputError as error:
            area, number = turn[0]
            return ClueRefused(str(error), self.start[area] or number)
        return None

    @property
    def solved(self) -> bool:
        return is_solved(self.position)

    @property
    def rings(self) -> int:
        return ring_count(self.start)

    @property
    def has_clues(self) -> bool:
        return any(self.start)

    def placed(self) -> list[Area]:
        """The areas that hold the player's own numbers, oldest first."""
        board = self.position

        def arrival(area: Area) -> int:
            turns = range(self.played, 0, -1)
            return next(turn for turn in turns if self.positions[turn - 1][area] != board[area])

        own = [area for area, clue in enumerate(self.start) if board[area] != clue]
        return sorted(own, key=arrival)

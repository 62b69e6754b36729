"""A game of Rings."""

from enum import StrEnum

from game.history import Game
from game.rings.rules import EMPTY, Area, Board, Put, is_solved, put, ring_count

Turn = tuple[Put, ...]  # what one press of Undo takes back

DEALT_RINGS = range(4, 8)


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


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

        return sorted((a for a, clue in enumerate(self.start) if board[a] != clue), key=arrival)


def clearing(areas: list[Area] | tuple[Area, ...]) -> Turn:
    return tuple(Put(area, EMPTY) for area in areas)


def puzzle_name(clues: Board, grade: Grade | None) -> str:
    """Like "5 rings, medium"."""
    return f"{ring_count(clues)} rings" + (f", {grade}" if grade else "")

"""One attempt at a rings puzzle."""

from game.base.errors import InputError
from game.base.events import Event
from game.modes.events import ClueRefused, NumbersMoved
from game.modes.history import Game
from game.modes.results import Aid
from game.rings.codes import Dealt, puzzle_of
from game.rings.notation import format_board, format_numbers
from game.rings.rules import (
    EMPTY,
    Area,
    Board,
    Grade,
    Marks,
    Pencil,
    Put,
    Puzzle,
    Ring,
    Turn,
    agreement,
    is_solved,
    pencil,
    put,
    ring_count,
    tidied,
)


class RingsGame(Game[Board, Turn]):
    """Its start is its clues."""

    def __init__(self, puzzle: Puzzle | Dealt) -> None:
        self.dealt = puzzle if isinstance(puzzle, Dealt) else None
        self.puzzle = puzzle_of(puzzle)
        super().__init__(self.puzzle.board)
        self.aid = Aid.NONE
        self.plan: int | None = None  # the sum that was told
        self._marks: list[Marks] = [(frozenset(),) * len(self.start)]  # beside each position
        self._tidied: list[frozenset[Pencil]] = [frozenset()]  # marks that placed numbers hide

    def play(self, move: Turn) -> None:
        board, marks = self._outcome(move)
        marked = {Pencil(area, n) for area, numbers in enumerate(self.marks) for n in numbers}
        tidied_away = {
            mark for mark in marked | self._tidied[self.played] if _is_hidden(mark, board)
        }
        self._record(move, board)
        self._marks[self.played :] = [marks]
        self._tidied[self.played :] = [frozenset(tidied_away)]

    def with_marks_brought_back(self, turn: Turn) -> Turn:
        """The turn, and then the pencil marks that the numbers which it moves had tidied away."""
        if not isinstance(self.answer_to(turn), NumbersMoved):
            return turn
        for mark in sorted(self._tidied[self.played]):
            if isinstance(self.answer_to((*turn, mark)), NumbersMoved):
                turn = (*turn, mark)
        return turn

    def _outcome(self, turn: Turn) -> tuple[Board, Marks]:
        board, marks = self.position, self.marks
        for move in turn:
            if isinstance(move, Pencil):
                marks = pencil(marks, move, board, self.puzzle.numbers)
            else:
                board, marks = put(board, move, self.puzzle), tidied(marks, move)
        return board, marks

    def answer_to(self, turn: Turn) -> Event | None:
        """What playing it would be: a refusal, a change, or nothing at all."""
        try:
            outcome = self._outcome(turn)
        except InputError as error:
            area, number = turn[0]
            clue = self.start[area] if area in range(len(self.start)) else EMPTY
            return ClueRefused(error.args[0], clue or number)
        return None if outcome == (self.position, self.marks) else NumbersMoved(turn)

    @property
    def as_given(self) -> Puzzle | Dealt:
        return self.dealt or self.puzzle

    @property
    def marks(self) -> Marks:
        return self._marks[self.played]

    @property
    def now(self) -> Puzzle:
        return Puzzle(self.position, self.puzzle.numbers)

    @property
    def solved(self) -> bool:
        return is_solved(*self.now)

    @property
    def rings(self) -> int:
        return ring_count(self.start)

    @property
    def grade(self) -> Grade | None:
        return self.dealt.grade if self.dealt else None

    @property
    def odd_rings(self) -> tuple[Ring, ...]:
        """The full ones that do not make the sum that the others should match."""
        verdicts = agreement(self.position, self.start)
        return tuple(ring for ring, agrees in verdicts.items() if not agrees)

    @property
    def has_clues(self) -> bool:
        return any(self.start)

    @property
    def is_open(self) -> bool:
        return self.puzzle.is_open

    @property
    def name(self) -> str:
        numbers = f" of {format_numbers(self.puzzle.numbers)}" if self.puzzle.is_mixed else ""
        return format_board(self.start) + numbers

    def as_one_turn(self, played: int) -> Turn:
        """What leads straight from the clues to the board and the marks after so many turns."""
        board, marks = self.positions[played], self._marks[played]
        puts = [Put(area, board[area]) for area, clue in enumerate(self.start) if not clue]
        pencilled = [Pencil(area, n) for area, marked in enumerate(marks) for n in sorted(marked)]
        return (*puts, *pencilled)

    def placed(self) -> list[Area]:
        """The areas that hold the player's own numbers, oldest first."""
        board = self.position

        def arrival(area: Area) -> int:
            turns = range(self.played, 0, -1)
            return next(turn for turn in turns if self.positions[turn - 1][area] != board[area])

        own = [area for area, clue in enumerate(self.start) if board[area] != clue]
        return sorted(own, key=arrival)


def _is_hidden(mark: Pencil, board: Board) -> bool:
    return board[mark.area] != EMPTY or mark.number in board

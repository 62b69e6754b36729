"""Rings: its games, its hints and its deals, and which solutions count as the player's own.

The reasoning is imported when it is first wanted, so that the menu opens sooner.
"""

from collections.abc import Callable
from enum import Enum, auto
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from game.base.events import Event
from game.base.work import Task
from game.modes.events import HintGiven, NumbersMoved, Replaced, Solved
from game.modes.history import History
from game.modes.records import Records
from game.modes.rings_game import RingsGame
from game.modes.solo import SoloMode
from game.rings.rules import CLASSIC_RINGS, Board, Grade, Turn, clearing, empty_board
from game.rings.solver import (
    different_solutions,
    in_mirror_pairs,
    is_among,
    is_worth_following,
    solve,
)

if TYPE_CHECKING:
    from game.modes.lesson import Lesson

SLICES_AT_ONCE, SLICES_A_TICK = 16, 8  # of a search; a slice takes a fraction of a millisecond
DEALS_NOT_REPEATED = 5


class Thinking(NamedTuple):
    task: "Task[Lesson]"


class Dealing(NamedTuple):
    task: Task[Board]
    grade: Grade


class Onward(Enum):
    """The obvious thing to do after a win."""

    ANOTHER_DEAL = auto()
    THE_CLASSIC = auto()
    ANOTHER_SOLUTION = auto()
    CHOOSE = auto()


class RingsMode(SoloMode[RingsGame]):
    def __init__(self, records: Records, rng: Random) -> None:
        super().__init__(History([RingsGame(empty_board(CLASSIC_RINGS))]), records)
        self._rng = rng
        self.grade = Grade.EASY  # the last that was dealt
        self.search: Thinking | Dealing | None = None
        self.lesson: Lesson | None = None
        self.found_new = False  # with the move that was just made

    @property
    def is_searching(self) -> bool:
        return self.search is not None

    @property
    def found(self) -> dict[Board, bool]:
        return self.records.found(len(self.game.start))

    @property
    def left_to_find(self) -> int:
        return different_solutions(self.game.rings) - len(self.found)

    @property
    def plan(self) -> int | None:
        """The sum being tried, for as long as it leads somewhere."""
        game = self.game
        if game.plan and not game.solved:
            return game.plan if is_worth_following(game.plan, game.position, self.found) else None
        return None

    @property
    def offers_warm_up(self) -> bool:
        is_newcomer = not self.records.solutions and not self.records.puzzles
        is_idle = (
            not self.search and not self.lesson and self.game.position == empty_board(CLASSIC_RINGS)
        )
        return is_newcomer and is_idle

    @property
    def onward(self) -> Onward:
        game = self.game
        if game.grade:
            return Onward.ANOTHER_DEAL
        if game.rings < CLASSIC_RINGS:
            return Onward.THE_CLASSIC
        if not game.has_clues and self.left_to_find > 0:
            return Onward.ANOTHER_SOLUTION
        return Onward.CHOOSE

    # Games

    def begin(self, clues: Board, grade: Grade | None = None) -> list[Event]:
        self.settle()
        if self.game.helped and not self.game.solved:
            self.records.add_hinted(self.game.start)
        game = RingsGame(clues, grade)
        game.helped = self.records.was_hinted(clues)
        self.history.begin(game)
        return [Replaced()]

    def begin_empty(self, rings: int) -> list[Event]:
        return self.begin(empty_board(rings))

    def deal(self, rings: int, grade: Grade) -> list[Event]:
        from game.rings.dealer import deal

        self.settle()
        self.grade = grade
        recent = [game.start for game in self.history.games[-DEALS_NOT_REPEATED:]]
        self.search = Dealing(Task(deal(rings, grade, self._rng, recent)), grade)
        return self._go_on_searching(SLICES_AT_ONCE)

    def clear(self) -> list[Event]:
        """Clearing an unsolved board is one more move, so its time and its help carry on."""
        game = self.game
        if not game.solved:
            return self.play(clearing(sorted(game.placed())))
        events = self.begin(game.start, game.grade)
        self.game.counted = game.counted
        return events

    def undo(self) -> list[Event]:
        return self._travel(self.history.undo)

    def redo(self) -> list[Event]:
        return self._travel(self.history.redo)

    def settle(self) -> None:
        """Throw away all that was about the board before."""
        self.search = self.lesson = None
        self.found_new = False

    def play(self, turn: Turn) -> list[Event]:
        """The one way that a number is moved, by the player or by a hint."""
        game = self.game
        if refusal := game.refusal(turn):
            return [refusal]
        if game.after(turn) == game.position:
            return []
        self.settle()
        self.history.play(turn)
        if not game.solved:
            return [NumbersMoved(turn)]
        self._record_win()
        return [NumbersMoved(turn), Solved()]

    def tick(self) -> list[Event]:
        self._spend(1)
        return self._go_on_searching(SLICES_A_TICK)

    # Help

    def press_hint(self) -> list[Event]:
        """The first press only points. The next give reasons, and the last makes the move."""
        from game.modes.lesson import prepare_lesson

        game, lesson = self.game, self.lesson
        if not lesson and not self.search:
            self.search = Thinking(Task(prepare_lesson(game, self.found)))
            return [HintGiven(), *self._go_on_searching(SLICES_AT_ONCE)]
        if lesson and lesson.is_told:
            return self.play(lesson.turn)
        if lesson:
            lesson.index += 1
            game.plan = lesson.plan or game.plan
            self._mark_help(lesson.solutions_shown)
        return []

    def show_solutions(self) -> list[Board]:
        solutions = in_mirror_pairs(solve(self.game.start))
        self._mark_help(solutions)
        return solutions

    def _mark_help(self, shown: list[Board]) -> None:
        """What was shown stays known, in this game, in those that wait, and in those to come."""
        for solution in shown:
            self.records.add_shown(solution)
        if not self.game.solved:
            self.game.helped = True
            self.records.add_hinted(self.game.start)
        for game in self.history.games:
            if game.grade and not game.counted:
                game.helped |= any(is_among(answer, shown) for answer in solve(game.start))

    def _record_win(self) -> None:
        game, records = self.game, self.records
        solution = game.position
        game.helped |= records.was_hinted(game.start)
        if not game.has_clues:
            game.helped |= records.was_shown(solution)
            self.found_new = records.add_solution(solution, helped=game.helped)
            records.drop_hinted(game.start)  # the search for the next solution starts clean
            return
        if game.helped:
            records.add_shown(solution)
        if game.grade and not game.counted:
            game.counted = True
            records.count_puzzle(game.rings, game.grade, helped=game.helped)

    def _travel(self, step: Callable[[], None]) -> list[Event]:
        self.settle()
        step()
        return [Replaced()]

    def _go_on_searching(self, slices: int) -> list[Event]:
        match self.search:
            case Thinking(thoughts):
                if lesson := thoughts.advance(slices):
                    self.search, self.lesson = None, lesson
            case Dealing(cards, grade):
                if clues := cards.advance(slices):
                    return self.begin(clues, grade)
        return []

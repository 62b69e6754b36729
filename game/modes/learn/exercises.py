"""One board of a lesson. Each is played by an ordinary mode, which keeps no records here."""

from collections.abc import Container
from random import Random

from game.base.events import Event
from game.base.work import Work
from game.hanoi.house import USUAL
from game.hanoi.plan import plan_for
from game.hanoi.rules import GOAL, Move, Position, apply, objection
from game.hanoi.solver import is_wasted
from game.modes.events import Answered, DiskRefused, MoveTakenBack, Solved
from game.modes.learn.lessons import Lesson
from game.modes.learn.rings_boards import RingToAdd
from game.modes.learn.tower_boards import Errand
from game.modes.planning import Planning
from game.modes.records import Records
from game.modes.results import Aid
from game.modes.rings import RingsMode
from game.modes.rings_game import RingsGame
from game.modes.towers import TowersMode
from game.rings.coach.advice import Advice
from game.rings.coach.advising import advise
from game.rings.coach.arguments import Argument, advise_within
from game.rings.rules import Board, Puzzle, Turn, clearing, ring_areas, ring_count, without
from game.rings.solver import solve


class TowerExercise:
    rules = USUAL

    def __init__(self, start: Position, errand: Errand, lesson: Lesson, *, is_guided: bool) -> None:
        self.mode = TowersMode(Records(), Random(0))
        self.mode.argument = lesson.argument
        self.mode.begin(start)
        self.errand, self.largest = errand, plan_for(start)[0].disk
        self._minds_wasted_moves, self._is_guided = lesson.minds_wasted_moves, is_guided
        self.had_mistake = False
        if is_guided:
            self.mode.press_hint()
            self._show_simple_move()

    @property
    def position(self) -> Position:
        return self.mode.position

    @property
    def takes_moves(self) -> bool:
        return not self.is_done

    @property
    def had_hint(self) -> bool:
        return self.mode.game.helped

    @property
    def is_done(self) -> bool:
        if self.errand is Errand.FIRST_MOVE:
            return self.mode.game.played > 0
        if self.errand is Errand.LARGEST_HOME:
            return self.position[self.largest - 1] == GOAL
        return self.mode.game.solved

    def play(self, move: Move) -> list[Event]:
        """A wasted move goes back, and the coach comes."""
        if self.is_done:
            return []
        if reason := objection(self.position, move):
            return [DiskRefused(reason)]
        if self._minds_wasted_moves and is_wasted(self.position, apply(self.position, move)):
            self.had_mistake = True
            self.mode.planning = Planning(self.position, self.mode.argument, slip=move)
            return [MoveTakenBack(), Answered(is_right=False)]
        events = [event for event in self.mode.play(move) if not isinstance(event, Solved)]
        if self.is_done:
            self.mode.hide_plan()
            return [*events, Answered(is_right=True)]
        self._show_simple_move()
        return events

    def _show_simple_move(self) -> None:
        """With no plan to follow, a guided board shows each move."""
        planning = self.mode.planning
        if planning and self._is_guided and not self._minds_wasted_moves:
            planning.show_move()


class RingsExercise:
    def __init__(self, puzzle: Puzzle, argument: Argument, *, is_guided: bool) -> None:
        self._argument, (self._solution,) = argument, solve(puzzle)
        self.mode = RingsMode(Records(), Random(0), self._advise)
        self.mode.begin(puzzle)
        self.had_mistake = False
        if is_guided:
            self.mode.press_hint()

    @property
    def had_hint(self) -> bool:
        return self.mode.game.aid > Aid.NONE

    @property
    def is_done(self) -> bool:
        return self.mode.game.solved

    @property
    def _wrong_areas(self) -> list[int]:
        board = self.mode.game.position
        return [area for area in self.mode.game.placed() if board[area] != self._solution[area]]

    def _advise(self, game: RingsGame, found: Container[Board]) -> Work[Advice]:
        """About the numbers that are right. A wrong one counts as an answer to it."""
        puzzle = game.now._replace(board=without(game.position, self._wrong_areas))
        advice = yield from advise_within(puzzle, game.start, game.plan, self._argument)
        placed = [area for area in game.placed() if puzzle.board[area]]
        return advice or (yield from advise(puzzle, placed, game.plan))

    def play(self, turn: Turn) -> list[Event]:
        """A wrong number brings the coach, who tries it out."""
        if self.is_done:
            return []
        events = [event for event in self.mode.play(turn) if not isinstance(event, Solved)]
        if self.is_done:
            return [*events, Answered(is_right=True)]
        if wrong := self._wrong_areas:
            self.had_mistake = True
            if not (self.mode.coaching and self.mode.coaching.was_answered_wrongly):
                events += self.mode.play(clearing(wrong[:-1])) + self.mode.question_last_move()
        return events


class AddingExercise:
    """It only asks what a ring adds up to."""

    def __init__(self, question: RingToAdd, *, is_guided: bool) -> None:
        self.board, self.ring = question
        self.areas = ring_areas(ring_count(self.board))[self.ring]
        self.total = sum(self.board[area] for area in self.areas)
        self.had_hint, self.had_mistake = is_guided, False
        self.answer: int | None = None

    @property
    def is_done(self) -> bool:
        return self.answer == self.total

    @property
    def choices(self) -> list[int]:
        """The wrong ones leave an overlap out, or take in a number from the next ring."""
        overlap = next(area for area in self.areas if area % 2)
        outside = self.areas[-1] + 1 if self.areas[-1] + 1 < len(self.board) else self.areas[0] - 1
        too_few, too_many = self.total - self.board[overlap], self.total + self.board[outside]
        choices = [too_few, self.total, too_many]
        turns = self.board[0] % len(choices)  # so that the right one is not always in the middle
        return choices[turns:] + choices[:turns]

    def give_hint(self) -> None:
        self.had_hint = self.had_hint or not self.is_done

    def choose(self, total: int) -> list[Event]:
        if self.is_done or total not in self.choices:
            return []
        self.answer = total
        self.had_mistake = self.had_mistake or not self.is_done
        return [Answered(self.is_done)]


Exercise = TowerExercise | RingsExercise | AddingExercise

"""One board of a lesson. Each is played by an ordinary mode, which keeps no records here."""

from random import Random

from game.base.events import Event
from game.hanoi.house import USUAL
from game.hanoi.plan import plan_for
from game.hanoi.rules import GOAL, Move, Position, apply, objection
from game.hanoi.solver import is_wasted
from game.modes.events import Answered, DiskRefused, MoveTakenBack, NumbersMoved, Replaced, Solved
from game.modes.history import History
from game.modes.learn.lessons import Lesson
from game.modes.learn.tower_boards import Errand
from game.modes.planning import Planning
from game.modes.records import Records
from game.modes.results import Aid
from game.modes.rings import RingsMode
from game.modes.rings_game import RingsGame
from game.modes.towers import TowersMode
from game.modes.towers_game import TowersGame
from game.rings.coach.mistakes import wrong_areas
from game.rings.coach.pages import Kind
from game.rings.rules import Board, Put, Ring, Turn, filled, ring_count, without
from game.rings.solver import common_sum, solve

SUMS_OFFERED = 9


class TowerExercise:
    rules = USUAL

    def __init__(
        self, game: TowersGame, errand: Errand, lesson: Lesson, *, is_guided: bool
    ) -> None:
        self.mode = TowersMode(Records(), Random(0))
        self.mode.argument = lesson.argument
        self.mode.history = History([game])
        self.errand, self.largest = errand, plan_for(game.start)[0].disk
        self._minds_wasted_moves, self._is_guided = lesson.minds_wasted_moves, is_guided
        self.had_mistake = False
        if is_guided and not self.is_done:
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


class SumQuestion:
    """What one ring of a full board adds up to or, with no `ring`, what every ring must make."""

    def __init__(self, solution: Board, ring: Ring | None, least: int, *, is_guided: bool) -> None:
        """`least` is the smallest of the sums to choose from."""
        self.solution, self.ring, self.total = solution, ring, common_sum(solution)
        self.choices = range(least, least + SUMS_OFFERED)
        self.answers: list[int] = []
        self.had_hint = is_guided

    @property
    def board(self) -> Board:
        """What can be seen. Where the sum is hidden, that is only the overlaps."""
        own_areas = range(0, 2 * ring_count(self.solution), 2)
        return without(self.solution, own_areas) if self.ring is None else self.solution

    @property
    def is_done(self) -> bool:
        return self.total in self.answers

    @property
    def had_mistake(self) -> bool:
        return any(answer != self.total for answer in self.answers)

    def give_hint(self) -> None:
        self.had_hint = self.had_hint or not self.is_done

    def choose(self, total: int) -> list[Event]:
        if self.is_done or total not in self.choices:
            return []
        self.answers = [*(earlier for earlier in self.answers if earlier != total), total]
        has_gaps_to_fill = self.is_done and self.ring is None
        return [Answered(self.is_done), *([Replaced()] if has_gaps_to_fill else [])]


def question_about(
    solution: Board, ring: Ring | None, rng: Random, *, is_guided: bool
) -> SumQuestion:
    """The right answer may be anywhere among the choices."""
    least = max(1, common_sum(solution) - rng.randrange(SUMS_OFFERED))
    return SumQuestion(solution, ring, least, is_guided=is_guided)


class RingsExercise:
    def __init__(
        self, game: RingsGame, *, is_guided: bool, question: SumQuestion | None = None
    ) -> None:
        """Any `question` must be answered first, and then its sum is known."""
        self.mode, self.question = RingsMode(Records(), Random(0)), question
        self.mode.history = History([game])
        (self._solution,) = solve(game.puzzle)
        self.placed_wrongly = False
        if question:
            self.mode.game.plan = question.total
        elif is_guided:
            self.mode.press_hint()

    @property
    def open_question(self) -> SumQuestion | None:
        return self.question if self.question and not self.question.is_done else None

    @property
    def had_hint(self) -> bool:
        return self.mode.game.aid > Aid.NONE or bool(self.question and self.question.had_hint)

    @property
    def had_mistake(self) -> bool:
        return self.placed_wrongly or bool(self.question and self.question.had_mistake)

    @property
    def is_done(self) -> bool:
        return self.mode.game.solved

    def play(self, turn: Turn) -> list[Event]:
        """A wrong number brings the coach, who tries it out."""
        mode = self.mode
        if self.is_done or self.open_question:
            return []
        is_coached = mode.page is not None and mode.page.kind is not Kind.DONE
        if not is_coached and self._is_wrong(turn):
            self.placed_wrongly = True
            mode.press_hint()
        events = [event for event in mode.play(turn) if not isinstance(event, Solved)]
        return [*events, Answered(is_right=True)] if self.is_done else events

    def _is_wrong(self, turn: Turn) -> bool:
        """To reach for a clue is no mistake: the rules refuse that."""
        game = self.mode.game
        if not isinstance(game.answer_to(turn), NumbersMoved):
            return False
        puts = [move for move in turn if isinstance(move, Put)]
        return bool(wrong_areas(filled(game.position, puts), self._solution))


Exercise = TowerExercise | RingsExercise | SumQuestion

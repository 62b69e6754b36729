"""Rings: its games, its hints and its deals.

The reasoning is imported when it is first wanted, so that the menu opens sooner.
"""

from collections.abc import Callable
from enum import Enum, auto
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from game.base.events import Event
from game.base.work import Task, finish
from game.modes.events import Answered, ClueRefused, HintGiven, NumbersMoved, Replaced, Solved
from game.modes.history import History
from game.modes.records import Records
from game.modes.results import Aid
from game.modes.rings_credit import mark_help, record_win
from game.modes.rings_game import RingsGame
from game.modes.solo import SoloMode
from game.rings.codes import Dealt
from game.rings.orders import Order
from game.rings.rules import (
    CLASSIC_RINGS,
    RING_COUNTS,
    Board,
    Grade,
    Puzzle,
    Turn,
    clearing,
    empty_board,
    in_use,
    turn_between,
    usual,
)
from game.rings.solver import (
    common_sum,
    different_solutions,
    in_mirror_pairs,
    is_among,
    is_worth_following,
    solve,
)

if TYPE_CHECKING:
    from game.modes.coaching import Adviser, Coaching

DEALS_NOT_REPEATED = 5
WARM_UP = Order(RING_COUNTS[0], Grade.EASY)


class Thinking(NamedTuple):
    task: "Task[Coaching]"


class Dealing(NamedTuple):
    task: Task[Dealt]
    grade: Grade


class Onward(Enum):
    """The obvious thing to do after a win."""

    ANOTHER_DEAL = auto()
    THE_CLASSIC = auto()
    ANOTHER_SOLUTION = auto()
    CHOOSE = auto()


class RingsMode(SoloMode[RingsGame]):
    def __init__(self, records: Records, rng: Random, adviser: "Adviser | None" = None) -> None:
        """A lesson has an `adviser` of its own."""
        super().__init__(History([RingsGame(usual(empty_board(CLASSIC_RINGS)))]), records)
        self._rng, self._adviser = rng, adviser
        self.grade, self.mixed = Grade.EASY, True  # as last dealt
        self.search: Thinking | Dealing | None = None
        self._coaching: Coaching | None = None
        # These are about the last thing that the player did.
        self.found_new = self.had_solved_it = self.was_told_the_sum = False

    @property
    def is_searching(self) -> bool:
        return self.search is not None

    @property
    def coaching(self) -> "Coaching | None":
        return self._coaching if self._coaching and not self._coaching.is_put_away else None

    @property
    def takes_hints(self) -> bool:
        return not self.game.solved and not self.hides_board

    @property
    def found(self) -> dict[Board, bool]:
        return {} if self.game.puzzle.is_mixed else self.records.found(len(self.game.start))

    @property
    def left_to_find(self) -> int:
        return different_solutions(self.game.rings) - len(self.found)

    @property
    def plan(self) -> int | None:
        """The sum being tried, for as long as it leads somewhere. A dealt puzzle has only one."""
        game = self.game
        if not game.plan or game.solved:
            return None
        in_question = self.coaching.advice.puzzle if self.coaching else game.now
        still_holds = game.dealt or is_worth_following(game.plan, in_question, self.found)
        return game.plan if still_holds or self.was_told_the_sum else None

    @property
    def first_solved_with(self) -> Aid | None:
        """If this dealt puzzle has been solved, and so has had its stars."""
        return self.records.puzzles.get(self.game.dealt.code) if self.game.dealt else None

    @property
    def offers_warm_up(self) -> bool:
        is_newcomer = not self.records.solutions and self.records.puzzles_solved == 0
        is_idle = not self.search and not self.coaching and not self.game.plan
        return is_newcomer and is_idle and self.game.now == usual(empty_board(CLASSIC_RINGS))

    @property
    def onward(self) -> Onward:
        game = self.game
        was_warm_up = game.rings == WARM_UP.rings and self.records.puzzles_solved <= 1
        if game.dealt and not was_warm_up:
            return Onward.ANOTHER_DEAL
        if game.rings < CLASSIC_RINGS:
            return Onward.THE_CLASSIC
        if game.is_open and self.left_to_find > 0:
            return Onward.ANOTHER_SOLUTION
        return Onward.CHOOSE

    # Games

    def begin(self, puzzle: Puzzle | Dealt) -> list[Event]:
        self.settle()
        if not self.game.solved:
            self.records.add_aid(self.game.name, self.game.aid)
        game = RingsGame(puzzle)
        game.aid = self.records.aid_on(game.name)
        self.history.begin(game)
        return [Replaced()]

    def begin_empty(self, rings: int) -> list[Event]:
        return self.begin(usual(empty_board(rings))) if rings in RING_COUNTS else []

    def resize(self, rings: int) -> list[Event]:
        """A dealt puzzle gives way to another like it."""
        game = self.game
        if not game.grade:
            return self.begin_empty(rings)
        mixed = game.puzzle.is_mixed or self.mixed
        return self.deal(Order(rings, game.grade, mixed).nearest())

    def deal(self, order: Order) -> list[Event]:
        from game.rings.dealer import deal, likeness

        if not order.can_be_dealt:
            return []
        self.settle()
        self.grade = order.grade
        recent = [game.dealt for game in self.history.games[-DEALS_NOT_REPEATED:] if game.dealt]
        avoided = [likeness(dealt, order) for dealt in recent]
        self.search = Dealing(Task(deal(order, self._rng, avoided)), order.grade)
        return []

    def switch_numbers(self) -> None:
        self.mixed = not self.mixed

    def clear(self) -> list[Event]:
        """Clearing an unsolved board is one more move, so its time and its help carry on."""
        game = self.game
        if not game.solved:
            self.settle()
            return self._make(clearing(area for area, clue in enumerate(game.start) if not clue))
        return self.begin(game.dealt or game.puzzle)

    def undo(self) -> list[Event]:
        return self._travel(self.history.undo)

    def redo(self) -> list[Event]:
        return self._travel(self.history.redo)

    def settle(self) -> None:
        """Throw away all that was about the board before."""
        self.search = self._coaching = None
        self.found_new = self.had_solved_it = self.was_told_the_sum = False

    def play(self, turn: Turn) -> list[Event]:
        """The player's move. While the coach is asking, it is also an answer."""
        game, coaching, before = self.game, self._coaching, self.game.position
        if self.coaching:
            if number := self.coaching.number_in_use(turn):
                return [ClueRefused(in_use(number, before), number)]
            turn = self.coaching.in_place_of_last_try(turn)
        events = self._make(game.with_marks_brought_back(turn))
        if not coaching or game.position == before or game.solved or coaching.is_done:
            return events
        self._coaching = coaching
        coaching.follow(game.position)
        return [*events, *coaching.news()]

    def _make(self, turn: Turn) -> list[Event]:
        """The one way that a number is moved, by the player or by a hint."""
        game, before = self.game, self.game.position
        answer = game.answer_to(turn)
        if self.hides_board or not answer:
            return []
        if not isinstance(answer, NumbersMoved):
            return [answer]
        self.history.play(turn)
        if game.position == before:
            return [answer]  # only pencil marks have changed, so a hint still holds
        self.settle()
        if not game.solved:
            return [answer]
        is_new = record_win(game, self.records)
        self.found_new = game.is_open and is_new
        self.had_solved_it = game.dealt is not None and not is_new
        return [answer, Solved()]

    def tick(self) -> None:
        self._spend(1)

    def search_on(self) -> list[Event]:
        """By one slice."""
        match self.search:
            case Thinking(thoughts):
                if coaching := thoughts.advance():
                    self.search, self._coaching = None, coaching
                    self._mark_help(Aid.FULL if coaching.proof else Aid.NUDGE, [])
            case Dealing(cards):
                if dealt := cards.advance():
                    return self.begin(dealt)
        return []

    # Help

    def press_hint(self) -> list[Event]:
        """Look, why, do."""
        from game.modes.coaching import prepare_coaching

        game, coaching = self.game, self.coaching
        if self.search or not self.takes_hints:
            return []
        if not coaching or coaching.is_done:
            self.settle()
            self.search = Thinking(Task(prepare_coaching(game, self.found, self._adviser)))
            return [HintGiven()]
        if coaching.has_more_proof:
            coaching.proof_index += 1
            return []
        board_to_show = coaching.board_to_show
        coaching.turn_page(1)
        game.plan = coaching.sum_learnt or game.plan
        self._mark_help(coaching.aid_of(coaching.page.kind), coaching.solutions_shown)
        if coaching.is_done:
            return self._put_board(board_to_show, coaching)
        return coaching.pointing()

    def question_last_move(self) -> list[Event]:
        """For an adviser that overlooks a wrong number: its question, with that as the answer."""
        from game.modes.coaching import prepare_coaching

        if not self._adviser or not self.takes_hints:
            return []
        coaching = finish(prepare_coaching(self.game, self.found, self._adviser))
        self.settle()
        self._coaching = coaching
        self._mark_help(Aid.NUDGE, [])
        coaching.go_to_question()
        coaching.follow(self.game.position)
        if coaching.is_put_away:
            coaching.is_put_away = False
            return [*self._put_board(coaching.advice.puzzle.board, coaching), Answered(False)]
        return coaching.news()

    def press_back(self) -> list[Event]:
        coaching = self.coaching
        if not coaching or coaching.index == 0 or self.search or self.hides_board:
            self.settle()
        elif coaching.proof and coaching.proof_index > 0:
            coaching.proof_index -= 1
        else:
            # From a proof or a wrong answer, it goes back only to the plain question.
            coaching.turn_page(0 if coaching.proof or coaching.was_answered_wrongly else -1)
            return self._put_board(coaching.advice.puzzle.board, coaching)
        return []

    def _put_board(self, board: Board, coaching: "Coaching") -> list[Event]:
        """The coach's own move, which does not end its hint."""
        game = self.game
        events = self._make(game.with_marks_brought_back(turn_between(game.position, board)))
        self._coaching = None if game.solved else coaching
        return [*events, *coaching.pointing()]

    def choose_sum(self, total: int) -> list[Event]:
        coaching = self.coaching
        if not coaching or total not in coaching.sums_offered or not self.takes_hints:
            return []
        board = coaching.board_to_show
        coaching.choose_sum(total)
        self.game.plan = coaching.sum_learnt or self.game.plan
        return [*self._put_board(board, coaching), *coaching.news()]

    def prove(self) -> None:
        if self.coaching and self.coaching.can_be_proved and not self.search:
            self.search = Thinking(Task(self.coaching.with_proof(self.game, self.found)))

    def tell_sum(self) -> list[Event]:
        """One that finishes the board as it is, or else the board that is nearest to it."""
        game = self.game
        if not self.takes_hints:
            return []

        def preference(solution: Board) -> tuple[int, bool, bool, int]:
            pairs = zip(game.position, solution, strict=True)
            wrong = sum(placed not in (0, right) for placed, right in pairs)
            total = common_sum(solution)
            return wrong, is_among(solution, self.found), total != game.plan, total

        self.settle()
        game.plan = common_sum(min(solve(game.puzzle), key=preference))
        self.was_told_the_sum = True
        self._mark_help(Aid.NUDGE, [])
        return [HintGiven()]

    def show_solutions(self) -> list[Board]:
        solutions = in_mirror_pairs(solve(self.game.puzzle))
        self._mark_help(Aid.FULL, solutions)
        return solutions

    def _mark_help(self, aid: Aid, shown: list[Board]) -> None:
        mark_help(self.history, self.records, aid, shown)

    def _travel(self, step: Callable[[], None]) -> list[Event]:
        game, before, coaching = self.game, self.game.position, self._coaching
        self.settle()
        step()
        if not coaching or self.game is not game:
            return [Replaced()]
        self._coaching = coaching
        if game.position != before:
            coaching.follow(game.position)
        return [Replaced(), *coaching.pointing()]

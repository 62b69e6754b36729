"""Rings: its games, its hints and its deals."""

from collections.abc import Callable
from enum import Enum, auto
from random import Random

from game.base.events import Event
from game.base.work import Task
from game.modes.coaching import Coaching, aid_of, solutions_shown
from game.modes.events import Answered, HintGiven, NumbersMoved, PageTurned, Replaced, Solved
from game.modes.history import History
from game.modes.records import Records
from game.modes.results import Aid
from game.modes.rings_credit import mark_help, record_win
from game.modes.rings_game import RingsGame
from game.modes.solo import SoloMode
from game.rings.coach import answers
from game.rings.coach.hints import Hint, hint_for
from game.rings.coach.mistakes import wrong_areas
from game.rings.coach.pages import Kind, Page
from game.rings.codes import Dealt
from game.rings.dealer import deal, likeness
from game.rings.equations import Way
from game.rings.orders import Order
from game.rings.rules import (
    CLASSIC,
    CLASSIC_RINGS,
    EMPTY,
    RING_COUNTS,
    Board,
    Grade,
    Put,
    Puzzle,
    Turn,
    clearing,
    differences,
    empty_board,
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

DEALS_NOT_REPEATED = 5
WARM_UP = Order(RING_COUNTS[0], Grade.EASY)


class Onward(Enum):
    """The obvious thing to do after a win."""

    ANOTHER_DEAL = auto()
    THE_CLASSIC = auto()
    ANOTHER_SOLUTION = auto()
    CHOOSE = auto()


class RingsMode(SoloMode[RingsGame]):
    def __init__(self, records: Records, rng: Random) -> None:
        super().__init__(History([RingsGame(CLASSIC)]), records)
        self._rng = rng
        self.grade, self.mixed = Grade.EASY, True  # as last dealt
        self.dealing: Task[Dealt] | None = None
        self.coaching = Coaching()
        # These are about the last thing that the player did.
        self.found_new = self.had_solved_it = self.was_told_the_sum = False

    @property
    def page(self) -> Page | None:
        """Of the hint that is open, if it can be seen."""
        return None if self.hides_board else self.coaching.page

    @property
    def can_undo(self) -> bool:
        return self._has_pencil_to_rub_out or super().can_undo

    @property
    def _has_pencil_to_rub_out(self) -> bool:
        return self.page is not None and self.page.pencilled != self.game.position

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
        is_proving = self.page is not None and self.page.kind is Kind.PROOF  # for every sum
        if not game.plan or game.solved or is_proving:
            return None
        still_holds = game.dealt or is_worth_following(game.plan, game.now, self.found)
        return game.plan if still_holds or self.was_told_the_sum else None

    @property
    def first_solved_with(self) -> Aid | None:
        """If this dealt puzzle has been solved, and so has had its stars."""
        return self.records.puzzles.get(self.game.dealt.code) if self.game.dealt else None

    @property
    def offers_warm_up(self) -> bool:
        is_newcomer = not self.records.solutions and self.records.puzzles_solved == 0
        return is_newcomer and self.game.puzzle == CLASSIC and not self.dealing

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
        self._leave_game()
        self.history.begin(self._new_game(puzzle))
        return [Replaced()]

    def enter(self, puzzle: Puzzle | Dealt, mark: str) -> None:
        """Go on with that game if it is under way, or else begin it."""
        game = self.history.to_go_on_with(lambda game: game.as_given == puzzle, mark)
        if game is not self.game:
            self._leave_game()
            self.history.turn_to(game or self._new_game(puzzle))

    def begin_with_coach(self, puzzle: Puzzle) -> None:
        self.begin(puzzle)
        self.come_back()
        self.press_hint()

    def _leave_game(self) -> None:
        self.settle()
        if not self.game.solved:
            self.records.add_aid(self.game.name, self.game.aid)

    def _new_game(self, puzzle: Puzzle | Dealt) -> RingsGame:
        game = RingsGame(puzzle)
        game.aid = self.records.aid_on(game.name)
        return game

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
        if not order.can_be_dealt:
            return []
        self.settle()
        self.grade = order.grade
        recent = [game.dealt for game in self.history.games[-DEALS_NOT_REPEATED:] if game.dealt]
        avoided = [likeness(dealt, order) for dealt in recent]
        self.dealing = Task(deal(order, self._rng, avoided))
        return []

    def switch_numbers(self) -> None:
        self.mixed = not self.mixed

    def clear(self) -> list[Event]:
        """Clearing an unsolved board is one more move, so its time and its help carry on."""
        game = self.game
        if not game.solved:
            self.settle()
            return self._make(clearing(area for area, clue in enumerate(game.start) if not clue))
        return self.begin(game.as_given)

    def undo(self) -> list[Event]:
        """The coach's pencil is rubbed out first."""
        if self._has_pencil_to_rub_out:
            return self.press_back()
        return self._travel(self.history.undo)

    def redo(self) -> list[Event]:
        return self._travel(self.history.redo)

    def settle(self) -> None:
        """Throw away all that was about the board before."""
        self.dealing = None
        self.coaching.close()
        self.found_new = self.had_solved_it = self.was_told_the_sum = False

    def play(self, turn: Turn) -> list[Event]:
        """The player's move. While a hint is open, it is also an answer."""
        page, before = self.page, self.game.position
        match turn:
            case [Put() as put] if page and page.kind is not Kind.DONE:
                return self._answer(page, put)
        events = self._move(turn)
        if self.game.position != before and not self.game.solved:  # pencil marks end no hint
            self.settle()
        return events

    def _move(self, turn: Turn) -> list[Event]:
        return self._make(self.game.with_marks_brought_back(turn))

    def _make(self, turn: Turn) -> list[Event]:
        """The one way that a number is moved, by the player or by a hint."""
        game = self.game
        answer = game.answer_to(turn)
        if self.hides_board or not answer:
            return []
        if not isinstance(answer, NumbersMoved):
            return [answer]
        self.history.play(turn)
        if not game.solved:
            return [answer]
        self.settle()
        is_new = record_win(game, self.records)
        self.found_new = game.is_open and is_new
        self.had_solved_it = game.dealt is not None and not is_new
        return [answer, Solved()]

    def tick(self) -> None:
        self._spend(1)

    def deal_on(self) -> list[Event]:
        """By one slice."""
        dealt = self.dealing.advance() if self.dealing else None
        return self.begin(dealt) if dealt else []

    # Help

    def press_hint(self) -> list[Event]:
        """Look, why, do."""
        if self.dealing or not self.takes_hints:
            return []
        if self.page and self.page.kind is not Kind.DONE:
            return self._turn_to(self.page.turned())
        self.settle()
        return [HintGiven(), *self._turn_to(Page(self._hint()))]

    def press_back(self) -> list[Event]:
        if not self.page:
            return []
        self.coaching.go_back()
        return self._follow_page()

    def pick(self, way: Way) -> list[Event]:
        page = self.page
        return self._turn_to(page.trying(way)) if page and way in page.ways_open else []

    def say_nothing_fits(self) -> list[Event]:
        page = self.page
        if not page or page.kind is not Kind.WORK:
            return []
        return self._turn_to(answers.saying_nothing_fits(page))

    def explain(self) -> list[Event]:
        page = self.page
        return self._turn_to(page.explained()) if page and page.can_be_explained else []

    def prove(self) -> list[Event]:
        page = self.page
        return self._turn_to(page.proving()) if page and page.can_be_proved else []

    def leave_proof(self) -> list[Event]:
        self.coaching.leave_proof()
        return self._follow_page()

    def _hint(self, begun: Way = ()) -> Hint:
        game = self.game
        return hint_for(game.now, game.placed(), game.plan, self.found, begun)

    def _answer(self, page: Page, put: Put) -> list[Event]:
        if put.number == EMPTY and put.area in differences(page.board, page.pencilled):
            return self.press_back()
        if tried := answers.tried_out(page, put):
            return self._turn_to(tried)
        events = self._move((put,))
        if self.game.solved or self.game.position == page.board:
            return events
        onward = answers.finishing(page, self.game.position)
        onward = onward or answers.going_on(page, put, self._hint(begun=page.hint.puts))
        return [*events, *self._turn_to(onward)]

    def _turn_to(self, page: Page) -> list[Event]:
        self.coaching.turn_to(page)
        self._mark_help(aid_of(page), solutions_shown(page))
        verdict = [Answered(page.reply.is_welcome)] if page.reply else []
        return [*verdict, *self._follow_page()]

    def _follow_page(self) -> list[Event]:
        """The board becomes the page's own."""
        game, page = self.game, self.page
        if not page:
            return [PageTurned()]
        game.plan = page.given_sum or game.plan
        return [*self._move(turn_between(game.position, page.board)), PageTurned()]

    def tell_sum(self) -> list[Event]:
        """One that finishes the board as it is, or else the board that is nearest to it."""
        game = self.game
        if not self.takes_hints:
            return []

        def preference(solution: Board) -> tuple[int, bool, bool, int]:
            wrong, total = len(wrong_areas(game.position, solution)), common_sum(solution)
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
        """An open hint goes back with the board, or else begins again."""
        game, coaching = self.game, self.coaching
        was_open, self.coaching = coaching.page is not None, Coaching()
        self.settle()
        step()
        if not was_open or self.game is not game or not self.takes_hints:
            return [Replaced()]
        self.coaching = coaching
        coaching.go_back_to(game.position)
        return [Replaced(), *(self._follow_page() if self.page else self.press_hint())]

"""A rings hint being followed: its page, the player's answer, and the proof behind a told fact."""

from collections.abc import Callable, Container

from game.base.events import Event
from game.base.work import Work
from game.modes.events import Answered, AreaAsked
from game.modes.results import Aid
from game.modes.rings_game import RingsGame
from game.rings.coach.advice import Advice, Aim, Source
from game.rings.coach.advising import advise, given_away
from game.rings.coach.answers import (
    AlsoRight,
    AlsoWrong,
    Answer,
    Elsewhere,
    Right,
    WrongNumber,
    answer_in,
    answer_with_sum,
    is_an_answer,
    sums_offered,
)
from game.rings.coach.pages import Page, PageKind, pages_of, proof_pages
from game.rings.coach.sketches import sketch_of
from game.rings.coach.trials import filled_with
from game.rings.reasons.hints import rings_hint
from game.rings.rules import EMPTY, LETTERS, Board, Put, Turn, without
from game.rings.sketch import Sketch

Adviser = Callable[[RingsGame, Container[Board]], Work[Advice]]


class Coaching:
    def __init__(self, advice: Advice) -> None:
        self.advice, self.pages = advice, pages_of(advice)
        self.index = 0
        self.answer: Answer | None = None
        self.is_put_away = False  # the player has gone on without it, but may undo that
        self.proof: list[Page] = []
        self.proof_index = 0

    @property
    def page(self) -> Page:
        return self.pages[self.index]

    @property
    def coming(self) -> PageKind:
        """The next press. After Do, it begins another hint."""
        return self.pages[(self.index + 1) % len(self.pages)].kind

    @property
    def is_asking(self) -> bool:
        return self.page.kind is PageKind.QUESTION

    @property
    def is_done(self) -> bool:
        return self.page.kind is PageKind.DO

    @property
    def was_answered_wrongly(self) -> bool:
        return self.answer is not None and not self.is_done

    @property
    def has_more_proof(self) -> bool:
        return self.proof_index + 1 < len(self.proof)

    @property
    def can_be_proved(self) -> bool:
        is_partly_told = self.advice.is_told or self.advice.source is Source.EXAMPLE
        return is_partly_told and self.is_asking and not self.proof and not self.answer

    @property
    def sums_offered(self) -> list[int]:
        return sums_offered(self.advice) if self.is_asking else []

    @property
    def sum_learnt(self) -> int | None:
        """On this page."""
        is_told = self.page.kind is PageKind.TRY_A_SUM and self.advice.source is Source.TOLD
        is_found = self.is_done and self.advice.aim is Aim.FIND_THE_SUM
        return self.advice.sum if is_told or is_found else None

    @property
    def sketch(self) -> Sketch:
        if self.proof:
            return sketch_of(self.advice, self.proof[self.proof_index])
        return sketch_of(self.advice, self.page, self.answer)

    def aid_of(self, kind: PageKind) -> Aid:
        """Only a press that gives a number away costs more than a nudge."""
        advice = self.advice
        question_tells = advice.is_told or advice.aim is Aim.CHOOSE
        is_shown = kind is PageKind.DO and advice.aim is not Aim.FIND_THE_SUM
        return Aid.FULL if is_shown or (kind is PageKind.QUESTION and question_tells) else Aid.NUDGE

    @property
    def solutions_shown(self) -> list[Board]:
        return given_away(self.advice) if self.is_asking or self.is_done else []

    def pointing(self) -> list[Event]:
        """So that the answer to its question can simply be typed."""
        advice = self.advice
        names_an_area = advice.aim is Aim.PLACE and not advice.asks_where
        is_told_where = advice.aim is Aim.CHOOSE
        is_wanted = self.is_asking and not self.is_put_away and (names_an_area or is_told_where)
        return [AreaAsked(advice.put.area)] if is_wanted else []

    def news(self) -> list[Event]:
        """After the player has answered."""
        is_good = isinstance(self.answer, Right | AlsoRight | AlsoWrong)
        verdict = [Answered(is_good)] if self.answer else []
        return [*verdict, *self.pointing()]

    @property
    def board_to_show(self) -> Board:
        """What the player has got right meanwhile stays as they left it."""
        match self.answer:
            case AlsoWrong(area):
                return without(self.advice.board_after, [area])
            case AlsoRight((area, number)):
                return filled_with(self.advice.board_after, (area,), [number])
        return self.advice.board_after

    def turn_page(self, step: int) -> None:
        self.index += step
        self.answer, self.proof = None, []

    def go_to_question(self) -> None:
        self.index = len(self.pages) - 2

    # Answers

    @property
    def offers_candidates(self) -> bool:
        return self.is_asking and self.advice.aim is Aim.PLACE and not self.proof

    def trying(self, candidate: str) -> Put:
        """It is an area's letter if the question names a number, and otherwise a number."""
        area, number = self.advice.put
        if self.advice.asks_where:
            return Put(LETTERS.index(candidate), number)
        return Put(area, int(candidate))

    def number_in_use(self, turn: Turn) -> int | None:
        """One that the question counts on, and that this answer would take from its place."""
        board = self.advice.puzzle.board
        match turn:
            case [Put(area, number)] if self.is_asking and self.advice.aim is not Aim.MEND:
                is_for_a_gap = area in range(len(board)) and board[area] == EMPTY
                return number if is_for_a_gap and number != EMPTY and number in board else None
        return None

    def in_place_of_last_try(self, turn: Turn) -> Turn:
        """A new answer sends the wrong one back to the tray."""
        match self.answer, turn:
            case WrongNumber(tried), [Put(area, number)] if self.advice.aim is not Aim.MEND:
                is_another = number != EMPTY and area != tried.area
                return (*turn, Put(tried.area, EMPTY)) if is_another else turn
            case Elsewhere((stray, _)), [Put(area, number) as new] if (
                self.advice.aim is not Aim.MEND
            ):
                is_another = number != EMPTY and area != stray and is_an_answer(new, self.advice)
                return (*turn, Put(stray, EMPTY)) if is_another else turn
        return turn

    def follow(self, board: Board) -> None:
        """The board has changed. If the hint was over, that was an Undo, so it asks again."""
        if self.is_done:
            self.turn_page(-1)
        answer = answer_in(board, self.advice)
        is_heard = isinstance(answer, Right) or (answer is not None and self.is_asking)
        self.is_put_away = not is_heard and board != self.advice.puzzle.board
        self._take(answer if is_heard else None)

    def choose_sum(self, total: int) -> None:
        self._take(answer_with_sum(total, self.advice))

    def _take(self, answer: Answer | None) -> None:
        self.answer, self.proof = answer, []
        if isinstance(answer, Right):
            self.index = len(self.pages) - 1

    def with_proof(self, game: RingsGame, found: Container[Board]) -> Work["Coaching"]:
        """The board must be the one that the advice is about."""
        hint = yield from rings_hint(game.now, game.placed(), game.plan, found)
        self.proof, self.proof_index = proof_pages(hint.proof), 0
        return self


def prepare_coaching(
    game: RingsGame, found: Container[Board], adviser: Adviser | None
) -> Work[Coaching]:
    work = adviser(game, found) if adviser else advise(game.now, game.placed(), game.plan, found)
    return Coaching((yield from work))

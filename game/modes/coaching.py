"""A hint being followed, a press at a time, and the full proof behind a fact that it only told."""

from collections.abc import Container

from game.base.events import Event
from game.base.work import Work
from game.modes.events import AreaAsked
from game.modes.results import Aid
from game.modes.rings_game import RingsGame
from game.rings.reasons.coach import Advice, Way, advise, given_away
from game.rings.reasons.hints import RingsHint, rings_hint
from game.rings.reasons.pages import pages_of
from game.rings.reasons.presses import (
    Press,
    PressKind,
    Sketch,
    asked_area,
    page_sketch,
    presses_of,
    sketch_of,
)
from game.rings.rules import EMPTY, Area, Board


class ProofReading:
    def __init__(self, hint: RingsHint) -> None:
        self.hint = hint
        self.pages = pages_of(hint)
        self.index = 1  # the first page only says where to look

    @property
    def is_at_end(self) -> bool:
        return self.index == len(self.pages) - 1


class Coaching:
    def __init__(self, advice: Advice, placed: list[Area], plan: int | None) -> None:
        self.advice, self._placed, self._plan = advice, placed, plan
        self.presses = presses_of(advice)
        self.index = 0
        self.proof: ProofReading | None = None

    @property
    def press(self) -> Press:
        return self.presses[self.index]

    @property
    def is_done(self) -> bool:
        return self.press.kind is PressKind.DO

    @property
    def coming(self) -> PressKind:
        """What the next press is. After Do, it begins another hint."""
        return self.presses[(self.index + 1) % len(self.presses)].kind

    @property
    def aid(self) -> Aid:
        return _aid_of(self.press.kind)

    @property
    def coming_aid(self) -> Aid:
        return _aid_of(self.coming)

    @property
    def sum_told(self) -> int | None:
        total = self.advice.total
        return total.value if total and self.press.kind is PressKind.SUM else None

    @property
    def solutions_shown(self) -> list[Board]:
        return given_away(self.advice) if self.aid is Aid.FULL else []

    @property
    def can_be_proved(self) -> bool:
        return self.advice.is_told and self.press.is_question and not self.proof

    @property
    def sketch(self) -> Sketch:
        if self.proof:
            return page_sketch(self.proof.pages[self.proof.index])
        return sketch_of(self.advice, self.press)

    def pointing(self) -> list[Event]:
        """So that the answer to its question can simply be typed."""
        area = asked_area(self.advice)
        return [AreaAsked(area)] if self.press.is_question and area is not None else []

    def verdict_on(self, board: Board) -> bool | None:
        """Whether a board answers its question rightly. None if it is no answer at all."""
        advice = self.advice
        if board == advice.board_after:
            return True
        if advice.way is not Way.PLACE:
            return None
        area, number = advice.puts[0]
        return False if board[area] != EMPTY or number in board else None

    def with_proof(self, found: Container[Board]) -> Work["Coaching"]:
        hint = yield from rings_hint(self.advice.puzzle, self._placed, self._plan, found)
        self.proof = ProofReading(hint)
        return self


def _aid_of(kind: PressKind) -> Aid:
    return Aid.NUDGE if kind in (PressKind.LOOK, PressKind.SUM) else Aid.FULL


def prepare_coaching(game: RingsGame, found: Container[Board]) -> Work[Coaching]:
    placed = game.placed()
    advice = yield from advise(game.now, placed, game.plan, found)
    return Coaching(advice, placed, game.plan)

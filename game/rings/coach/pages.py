"""A hint, one press at a time. A page is a value with no words yet, and knows what comes next."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from game.rings.coach.hints import Aim, Hint
from game.rings.equations import Equation, Way, Working
from game.rings.method import DeadEnd, working_for
from game.rings.proofs import Bounds, Proof, prove
from game.rings.rules import EMPTY, Area, Board


class Kind(Enum):
    LOOK = auto()
    GIVE_SUM = auto()
    WHY_THE_SUM = auto()  # on request, in the classic's opening
    ASK = auto()  # for the number that a sum needs
    PICK = auto()  # a way to try
    WORK = auto()  # the next sum, in pencil
    DEAD_END = auto()
    TELL = auto()  # a fact, a choice, or a mistake that has no short dead end
    PROOF = auto()
    DONE = auto()


class Verdict(Enum):
    """On what the player has just done."""

    RIGHT = auto()
    FAILS = auto()
    OTHER_SUM = auto()  # it can stay, but not with the sum that was being tried
    OTHER_GAP = auto()  # it is one of the two numbers that fit, but not in that place
    IN_USE = auto()
    NO_SUCH_NUMBER = auto()
    CAN_STAY = auto()  # it would have moved a number that is not the trouble
    MEND_FIRST = auto()
    SOMETHING_FITS = auto()  # though the player said that nothing does
    PROVED = auto()
    TOO_LONG_TO_PROVE = auto()


class Reply(Struct, frozen=True):
    verdict: Verdict
    puts: Way = ()  # what it is about
    failing: Equation | None = None  # with a wrong number in it
    total: int | None = None  # the sum that a number fails with

    @property
    def is_welcome(self) -> bool:
        return self.verdict in (Verdict.RIGHT, Verdict.OTHER_SUM, Verdict.PROVED)


class Page(Struct, frozen=True):
    hint: Hint
    kind: Kind = Kind.LOOK
    reply: Reply | None = None
    way: Way = ()  # that is being tried
    failed: tuple[Way, ...] = ()  # the ways that have been rubbed out
    line: int = 0  # which sum is on show, of a dead end or a proof
    crossed_out: frozenset[int] = frozenset()  # wrong answers to its question
    knows_the_way: bool = False  # the player picked it, and has asked why the others fail
    proof: Proof = ()

    @property
    def board(self) -> Board:
        """What is really on it, with no pencil."""
        return self.hint.board_after if self.kind is Kind.DONE else self.hint.working.board

    @property
    def dead_end(self) -> DeadEnd:
        return dict(self.hint.failures)[self.way]

    @property
    def equation(self) -> Equation | None:
        """The sum that it is about."""
        if self.kind in (Kind.WORK, Kind.DEAD_END):
            return self.dead_end[self.line]
        if self.kind is Kind.PROOF:
            part = self.proof[self.line]
            return None if isinstance(part, Bounds) else part.equation
        if self.kind is Kind.LOOK and not self.hint.gives_sum:
            return self._opening.equation
        return self.hint.equation if self.kind in (Kind.ASK, Kind.PICK, Kind.DONE) else None

    @property
    def working(self) -> Working:
        """With what is pencilled in, and only such a sum as the player has been shown."""
        if self.kind is Kind.LOOK and self.hint.gives_sum:
            return replace(self.hint.working, total=None)
        if self.equation and self.kind is not Kind.DONE:
            return self.equation.working
        return replace(self.hint.working, board=self.board)

    @property
    def given_sum(self) -> int | None:
        """One that the player has been given, and that no ring shows."""
        working = self.hint.working
        is_still_to_come = self.kind is Kind.LOOK and self.hint.gives_sum
        return None if is_still_to_come or working.shown_by is not None else working.total

    @property
    def pencilled(self) -> Board:
        """The board as it is drawn: with what is being tried, and with any wrong answer."""
        failing = self.reply.failing if self.reply else None
        return failing.working.board if failing else self.working.board

    @property
    def ways_open(self) -> list[Way]:
        """Those that the player can pick now."""
        equation = self.hint.equation
        if not equation or self.kind not in (Kind.PICK, Kind.DEAD_END):
            return []
        return [way for way in equation.ways if way not in self.failed]

    @property
    def ways_untried(self) -> list[Way]:
        """Of those that fail."""
        return [way for way, _ in self.hint.failures if way not in self.failed]

    @property
    def names_mistake(self) -> bool:
        is_shown = self.kind is Kind.DEAD_END and not self.ways_untried
        return self.hint.aim is Aim.MEND and (is_shown or self.kind is Kind.TELL)

    @property
    def asked_area(self) -> Area | None:
        """Where a typed number, or Backspace, would answer."""
        if self.kind is Kind.TELL or self.names_mistake:
            return self.hint.puts[0].area
        is_open = self.kind in (Kind.LOOK, Kind.ASK, Kind.WORK, Kind.PICK)
        if is_open and self.equation and self.equation.gaps:
            return self.equation.gap_to_ask_about
        return None

    @property
    def can_be_proved(self) -> bool:
        is_too_long = self.reply is not None and self.reply.verdict is Verdict.TOO_LONG_TO_PROVE
        return self.kind is Kind.TELL and self.hint.aim is not Aim.CHOICE and not is_too_long

    @property
    def can_be_explained(self) -> bool:
        """The classic's first sum, or the other ways if the player picked the right one early."""
        if self.kind is Kind.GIVE_SUM:
            return self.hint.is_classic_opening
        return self.kind is Kind.DONE and self.hint.aim is Aim.STEP and bool(self.ways_untried)

    # The pages that it leads to

    def turned(self) -> "Page":
        """By the coach, who works any sum that the player was asked. Not from the last page."""
        match self.kind:
            case Kind.LOOK if self.hint.gives_sum:
                return Page(self.hint, Kind.GIVE_SUM)
            case Kind.LOOK | Kind.GIVE_SUM | Kind.WHY_THE_SUM:
                return self._opening
            case Kind.PICK if self.ways_untried:
                return self.trying(self.ways_untried[0])
            case Kind.WORK:
                return self._working_on(self.line + 1)
            case Kind.DEAD_END if self.knows_the_way and self.ways_untried:
                return self.trying(self.ways_untried[0])
            case Kind.DEAD_END if not self.knows_the_way and not self.names_mistake:
                return Page(self.hint, Kind.PICK, failed=self.failed)
            case Kind.PROOF if self.line + 1 < len(self.proof):
                return replace(self, line=self.line + 1, reply=None)
            case Kind.PROOF:
                return Page(self.hint, Kind.TELL, Reply(Verdict.PROVED))
        reply = Reply(Verdict.RIGHT, self.hint.puts) if self.knows_the_way else None
        return Page(self.hint, Kind.DONE, reply, failed=self.failed)

    def trying(self, way: Way) -> "Page":
        """The right way is written in at once. Any other is pencilled in."""
        if way == self.hint.puts:
            return Page(self.hint, Kind.DONE, Reply(Verdict.RIGHT, way), failed=self.failed)
        return replace(self, way=way)._working_on(0)

    def explained(self) -> "Page":
        if self.kind is Kind.GIVE_SUM:
            return Page(self.hint, Kind.WHY_THE_SUM)
        return replace(self, knows_the_way=True).trying(self.ways_untried[0])

    def proving(self) -> "Page":
        """It starts from the board alone, and not from a sum that was given."""
        hint, (put,) = self.hint, self.hint.puts
        working = working_for(hint.puzzle_with(self.board), hint.clues)
        if proof := prove(working, None if put.number == EMPTY else put):
            return Page(hint, Kind.PROOF, proof=proof)
        return Page(hint, Kind.TELL, Reply(Verdict.TOO_LONG_TO_PROVE))

    @property
    def _opening(self) -> "Page":
        """The first page of the reason."""
        hint = self.hint
        if hint.equation:
            return Page(hint, Kind.PICK if hint.failures else Kind.ASK)
        return Page(hint)._working_on(0) if hint.failures else Page(hint, Kind.TELL)

    def _working_on(self, line: int) -> "Page":
        """A sum with no gap asks nothing, so it is the dead end at once."""
        page, sums = replace(self, reply=None, crossed_out=frozenset()), self.dead_end
        if line < len(sums) and sums[line].gaps:
            return replace(page, kind=Kind.WORK, line=line)
        failed = (*self.failed, self.way)
        return replace(page, kind=Kind.DEAD_END, line=len(sums) - 1, failed=failed)


def pages_from(page: Page) -> list[Page]:
    """To the end of its hint, if the coach does all the work."""
    pages = [page]
    while pages[-1].kind is not Kind.DONE:
        pages.append(pages[-1].turned())
    return pages

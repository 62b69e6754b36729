"""A rings hint being followed: the pages that have been seen, and what each counts as."""

from game.modes.results import Aid
from game.rings.coach.hints import Aim
from game.rings.coach.pages import Kind, Page
from game.rings.rules import Board
from game.rings.solver import common_sum, solve


class Coaching:
    def __init__(self) -> None:
        self._pages: list[Page] = []

    @property
    def page(self) -> Page | None:
        return self._pages[-1] if self._pages else None

    @property
    def is_at_the_start(self) -> bool:
        return len(self._pages) == 1

    def turn_to(self, page: Page) -> None:
        if page != self.page:
            self._pages.append(page)

    def go_back(self) -> None:
        del self._pages[-1:]

    def go_back_to(self, board: Board) -> None:
        """To the last page that had this board. If none had, the hint is closed."""
        while self._pages and self._pages[-1].board != board:
            self._pages.pop()

    def leave_proof(self) -> None:
        while self._pages and self._pages[-1].kind is Kind.PROOF:
            self._pages.pop()

    def close(self) -> None:
        self._pages = []


def aid_of(page: Page) -> Aid:
    """Only a page that gives the player a number costs more than a nudge."""
    gives_a_number = page.kind is Kind.TELL or (page.kind is Kind.DONE and not page.reply)
    return Aid.FULL if gives_a_number and page.hint.aim is not Aim.MEND else Aid.NUDGE


def only_turns_the_page(page: Page) -> bool:
    """Whether the next press leads to a reason or a question, and not to an answer."""
    if page.kind is Kind.LOOK:
        return page.equation is not None and not page.hint.gives_sum
    is_reading = page.kind in (Kind.GIVE_SUM, Kind.WHY_THE_SUM, Kind.PROOF)
    return is_reading and aid_of(page.turned()) is Aid.NUDGE


def solutions_shown(page: Page) -> list[Board]:
    """Those that its hint leads to. A mend points to one only if no other is left."""
    hint = page.hint
    if page.kind in (Kind.LOOK, Kind.GIVE_SUM, Kind.WHY_THE_SUM):
        return []
    solutions = solve(hint.puzzle_with(hint.board_after))
    if hint.aim is Aim.MEND:
        return solutions if len(solutions) == 1 else []
    return [each for each in solutions if hint.working.total in (None, common_sum(each))]

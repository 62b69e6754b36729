"""What the coach makes of the player's moves while a hint is open.

One rule decides. A move stands if the board can then be finished, or has fewer wrong numbers.
Any other is tried out in pencil, and the question stays.
"""

from msgspec.structs import replace

from game.base.errors import InputError
from game.rings import rules
from game.rings.coach.hints import Aim, Hint
from game.rings.coach.mistakes import wrong_areas
from game.rings.coach.pages import Kind, Page, Reply, Verdict
from game.rings.equations import Equation, Way, equations
from game.rings.rules import EMPTY, Board, Put, differences
from game.rings.solver import common_sum, solve


def tried_out(page: Page, put: Put) -> Page | None:
    """The page after a move that does not stand. It is None too if the rules refuse the move."""
    hint, equation, board = page.hint, page.equation, _board_after(page, put)
    wrong_before, wrong_after = _wrong_count(hint, page.board), _wrong_count(hint, board)
    if wrong_after < wrong_before:
        return None
    if page.kind is Kind.WORK and equation and put.area in equation.gaps and put.number:
        return _worked(page, equation, put)
    for way in page.ways_open:
        if put in way:
            return page.trying(way)
    if wrong_after == 0 or board == page.board:
        return None
    return _objecting(_at_its_question(page), put)


def saying_nothing_fits(page: Page) -> Page:
    if page.equation and page.equation.ways:
        return replace(page, reply=Reply(Verdict.SOMETHING_FITS))
    return replace(page.turned(), reply=Reply(Verdict.RIGHT))


def finishing(page: Page, board: Board) -> Page | None:
    """The last page, if a move that stands has done what the hint was about."""
    hint = page.hint
    if hint.aim is Aim.MEND:
        puts = tuple(Put(area, board[area]) for area in differences(page.board, board))
        return Page(replace(hint, puts=puts), Kind.DONE, Reply(Verdict.RIGHT, puts))
    return page.trying(hint.puts) if board == hint.board_after else None


def going_on(page: Page, put: Put, hint: Hint) -> Page:
    """After any other move that stands. The `hint` is for the board as it is now."""
    look, total = Page(hint), page.working.total
    if put.number == EMPTY:
        return look
    sums = {common_sum(solution) for solution in solve(hint.puzzle_with(look.board))}
    was_supposed = page.working.board != page.board
    if total and total not in sums and not was_supposed:
        return replace(look, reply=Reply(Verdict.OTHER_SUM, (put,), total=total))
    onward = look if page.kind is Kind.LOOK else _at_its_question(look)
    return replace(onward, reply=Reply(Verdict.RIGHT, (put,)))


def _at_its_question(page: Page) -> Page:
    """From Look, unless that would give away a sum or a number which was not asked for."""
    is_free = page.hint.aim is Aim.STEP and not page.hint.gives_sum
    return page.turned() if page.kind is Kind.LOOK and is_free else page


def _board_after(page: Page, put: Put) -> Board:
    try:
        return rules.put(page.board, put, page.hint.puzzle_with(page.hint.clues))
    except InputError:
        return page.board


def _wrong_count(hint: Hint, board: Board) -> int:
    solutions = solve(hint.puzzle_with(hint.clues))
    return min(len(wrong_areas(board, solution)) for solution in solutions)


def _worked(page: Page, equation: Equation, put: Put) -> Page:
    """An answer in pencil. To name the number that a gap needs is right, even if it is in use."""
    is_needed = len(equation.gaps) == 1 and put.number == equation.lack(put.area)
    way: Way = next((way for way in equation.ways if put in way), ())
    if way or is_needed:
        return replace(page.turned(), reply=Reply(Verdict.RIGHT, way))
    if put.number in equation.working.board:
        return replace(page, reply=Reply(Verdict.IN_USE, (put,)))
    if put.number not in equation.working.numbers:
        return replace(page, reply=Reply(Verdict.NO_SUCH_NUMBER, (put,)))
    return _failing(page, put, equation.with_numbers((put,)))


def _objecting(page: Page, put: Put) -> Page:
    board, working = page.board, page.working
    if page.hint.aim is Aim.MEND and put.number != EMPTY:
        return replace(page, reply=Reply(Verdict.MEND_FIRST))
    if put.number != EMPTY and put.number in working.board:
        return replace(page, reply=Reply(Verdict.IN_USE, (put,)))
    if board[put.area] != EMPTY:
        return replace(page, reply=Reply(Verdict.CAN_STAY, (Put(put.area, board[put.area]),)))
    if working.board != board:  # a sum would lean on the pencil, which is not sure
        return _failing(page, put, None)
    asked = [page.equation.with_numbers((put,))] if page.equation else []
    sums = [*asked, *equations(working.after((put,)))]
    failing = next((each for each in sums if put.area in each.areas and not each.ways), None)
    return _failing(page, put, failing)


def _failing(page: Page, put: Put, equation: Equation | None) -> Page:
    asked = page.equation if page.kind in (Kind.ASK, Kind.WORK) else None
    if asked and put.area in asked.gaps and any(put.number in dict(w).values() for w in asked.ways):
        return replace(page, reply=Reply(Verdict.OTHER_GAP, (put,)))
    crossed_out = page.crossed_out | ({put.number} if put.area == page.asked_area else set())
    return replace(page, reply=Reply(Verdict.FAILS, (put,), equation), crossed_out=crossed_out)

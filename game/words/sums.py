"""Equations, written out with the board's own numbers in them."""

from collections.abc import Iterable

from game.rings.reasons.equations import Equation, Law
from game.rings.rules import LETTERS, Area, Board, NumberSet, usual_numbers


def addition(terms: Iterable[object]) -> str:
    return " + ".join(map(str, terms))


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def terms(areas: Iterable[Area], board: Board) -> str:
    """Like "3 + 7 + D"."""
    return addition(board[area] or LETTERS[area] for area in areas)


def grand_total(numbers: NumberSet) -> str:
    is_a_long_run = numbers == usual_numbers(numbers) and len(numbers) > 5
    shown = [*numbers[:2], "…", numbers[-1]] if is_a_long_run else numbers
    return f"{addition(shown)} = {sum(numbers)}"


def as_it_must_be(equation: Equation, board: Board, total: int | None) -> str:
    """Like "3 + 7 + D = 11" or "F + 7 = I"."""
    left = terms(equation.left, board)
    if equation.law is Law.NEIGHBOURS:
        return f"{left} = {terms(equation.right, board)}"
    if total is not None:
        return f"{left} = {signed(equation.made_with(total))}"
    rings, everything = f"{len(equation.rings)} rings", abs(equation.constant)
    if equation.law is Law.RING:
        return f"{left} = the sum"
    if equation.law is Law.LEFT_OUT:
        return f"{rings} + {left} = {everything}"
    return f"{rings} = {everything} + {left}"


def as_it_comes_out(equation: Equation, board: Board) -> str:
    """With every area filled, and true: "3 + 7 + 2 = 12" or "4 + 7 > 9"."""
    left, right = (sum(board[area] for area in side) for side in (equation.left, equation.right))
    if equation.law is not Law.NEIGHBOURS:
        return f"{terms(equation.left, board)} = {left}"
    sign = "=" if left == right else ">" if left > right else "<"
    return f"{terms(equation.left, board)} {sign} {terms(equation.right, board)}"


def with_the_sum_tried(equation: Equation, board: Board, total: int) -> tuple[str, ...]:
    """Like `as_it_comes_out`, but a total shows its rings too: "(3 × 11) + 5 + 8 = 46"."""
    if not equation.is_total:
        return (as_it_comes_out(equation, board),)
    count, areas = len(equation.rings), terms(equation.left, board)
    held, everything = sum(board[area] for area in equation.left), abs(equation.constant)
    if equation.law is Law.LEFT_OUT:
        return (f"({count} × {total}) + {areas} = {count * total + held}",)
    return f"{count} × {total} = {count * total}", f"{everything} + {areas} = {everything + held}"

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
    if total is None:
        return f"{left} = {_in_terms_of(equation, 'sum')}"
    return f"{left} = {signed(equation.made_with(total))}"


def as_it_comes_out(equation: Equation, board: Board) -> str:
    """With every area filled, and true: "3 + 7 + 2 = 12" or "4 + 7 > 9"."""
    left, right = (sum(board[area] for area in side) for side in (equation.left, equation.right))
    if equation.law is not Law.NEIGHBOURS:
        return f"{terms(equation.left, board)} = {left}"
    sign = "=" if left == right else ">" if left > right else "<"
    return f"{terms(equation.left, board)} {sign} {terms(equation.right, board)}"


def what_is_left(equation: Equation, total: int) -> str:
    """For a total: "45 − 3 × 11 = 12"."""
    return f"{_in_terms_of(equation, str(total))} = {signed(equation.made_with(total))}"


def _in_terms_of(equation: Equation, total: str) -> str:
    if equation.law is Law.RING:
        return total
    rings, everything = f"{abs(equation.sums)} × {total}", abs(equation.constant)
    return f"{rings} − {everything}" if equation.sums > 0 else f"{everything} − {rings}"

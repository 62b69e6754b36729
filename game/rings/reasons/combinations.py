"""The combinations of numbers that can still fill the gaps in an equation."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, islice, permutations
from typing import NamedTuple

from game.rings.reasons.equations import Equation
from game.rings.reasons.notes import Notes, Numbers

FEW = 4  # a pupil can check a list of this many combinations
SMALL = 3  # and can try this many gaps in every order

Options = tuple[Numbers, ...]


class Combinations(NamedTuple):
    ways: tuple[tuple[int, ...], ...]  # each combination once, in the order of the gaps
    options: Options  # what these leave for each gap


def shortfall(equation: Equation, notes: Notes) -> int:
    """How much more the left gaps must make than the right ones. The sum must be known if used."""
    wanted = equation.made_with(notes.sums.start)
    return wanted + notes.filled(equation.right) - notes.filled(equation.left)


def combinations_for(equation: Equation, notes: Notes) -> Combinations | None:
    """None if the sum is needed and unknown, or if there are too many ways to be of use."""
    if equation.sums and len(notes.sums) != 1:
        return None
    left = tuple([notes.options[area] for area in notes.gaps(equation.left)])
    right = tuple([notes.options[area] for area in notes.gaps(equation.right)])
    return _combinations_for(left, right, shortfall(equation, notes))


@lru_cache(maxsize=128)
def _combinations_for(left: Options, right: Options, difference: int) -> Combinations | None:
    small = len(left) + len(right) <= SMALL
    found = list(islice(_combinations(left, right, difference), None if small else FEW + 1))
    if not small and len(found) > FEW:
        return None
    possible = [set[int]() for _ in left + right]
    for lefts, rights in found:
        for offset, orders in ((0, lefts), (len(left), rights)):
            for order in orders:
                for gap, number in enumerate(order, offset):
                    possible[gap].add(number)
    return Combinations(
        tuple(lefts[0] + rights[0] for lefts, rights in found),
        tuple(before & now for before, now in zip(left + right, possible, strict=True)),
    )


Orders = list[tuple[int, ...]]


def _combinations(
    left: Options, right: Options, difference: int
) -> Iterator[tuple[Orders, Orders]]:
    left_pool, right_pool = (sorted(frozenset().union(*side)) for side in (left, right))
    for on_right in combinations(right_pool, len(right)):
        if right_orders := _orders(on_right, right):
            pool = [number for number in left_pool if number not in on_right]
            for on_left in _adding_up(pool, len(left), sum(on_right) + difference):
                if left_orders := _orders(on_left, left):
                    yield left_orders, right_orders


def _adding_up(pool: list[int], size: int, total: int) -> Iterator[tuple[int, ...]]:
    """The ways to pick `size` numbers from a sorted pool to make a total."""
    if size == 0:
        if total == 0:
            yield ()
    elif size == 1:
        if total in pool:
            yield (total,)
    elif sum(pool[:size]) <= total <= sum(pool[-size:]):
        for index, number in enumerate(pool):
            if number * size >= total:
                return
            for rest in _adding_up(pool[index + 1 :], size - 1, total - number):
                yield (number, *rest)


def _orders(numbers: tuple[int, ...], gaps: Options) -> Orders:
    """The ways that these numbers might go into these gaps."""
    if len(gaps) <= SMALL:
        return [o for o in permutations(numbers) if all(map(frozenset.__contains__, gaps, o))]
    if any(gap.isdisjoint(numbers) for gap in gaps):
        return []
    # Too many to try in the head: just allow each number in each gap.
    return [numbers[turn:] + numbers[:turn] for turn in range(len(numbers))]

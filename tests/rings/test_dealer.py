from itertools import combinations, islice, product
from random import Random

import pytest

from game.rings.dealer import deal_many
from game.rings.orders import Order
from game.rings.rules import RING_COUNTS, Grade
from game.rings.solver import all_solutions
from tests.oracles import completions, lessons_needed

ORDERS = [Order(*choice) for choice in product(RING_COUNTS, Grade, (False, True))]


@pytest.mark.parametrize("order", [order for order in ORDERS if order == order.nearest()], ids=str)
def test_dealt_puzzles_have_one_solution_and_need_the_ideas_of_their_grade(order):
    puzzles = list(islice(deal_many(order, Random(1)), 4))
    assert len(set(puzzles)) == 4 and completions(*puzzles[0].puzzle) == [puzzles[0].solution]
    for puzzle, grade, _ in puzzles:
        hardest = max(lessons_needed(*puzzle))
        assert grade is order.grade == {8: "easy", 9: "medium", 10: "medium", 11: "hard"}[hardest]


@pytest.mark.parametrize(("rings", "answers", "sets"), [(3, 341, 338), (7, 2145, 105)])
def test_how_many_answers_mixed_sets_have(rings, answers, sets):
    found = [len(all_solutions(numbers)) for numbers in combinations(range(1, 16), 2 * rings - 1)]
    assert (sum(found) // 2, len(found) - found.count(0)) == (answers, sets)

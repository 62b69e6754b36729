from random import Random

import pytest

from game.base.work import finish
from game.rings.notation import parse_puzzle
from game.rings.reasons.coach import advise
from game.rings.reasons.presses import PressKind, presses_of, sketch_of
from game.words.coach import TOLD, Coach
from tests.oracles import backtracking, completions, subsets
from tests.rings.listener import Listener
from tools.hint_shares import advice_for, dead_boards, hint_for, live_boards, sampled_boards


def said(advice, **options):
    coach = Coach(advice, **options)
    return [" ".join(coach.say(press)).strip() for press in presses_of(advice)]


def assert_sound(advice, texts=None):
    presses, listener = presses_of(advice), Listener(advice)
    texts = texts or said(advice)
    assert 3 <= len(presses) <= 5
    for press, text in zip(presses, texts, strict=True):
        if press.kind is PressKind.WHY and press.small:
            listener.follow(press.small)
        listener.hear(text)
        assert text.endswith("?") == press.is_question
    assert not any(sign.isdigit() for sign in texts[0])
    assert max(len(text.split()) for text in texts + said(advice, has_picture=False)) <= 35
    assert (TOLD in " ".join(texts)) == advice.is_told


@pytest.mark.parametrize("quarter", range(4))
def test_the_coach_is_short_and_true_on_every_live_classic_board(quarter):
    hints = [advice_for(puzzle) for puzzle in live_boards()[quarter::4]]
    for advice in hints:
        assert_sound(advice)
    assert len(live_boards()) == 3993
    assert sum(len(presses_of(advice)) == 3 for advice in hints) > 0.8 * len(hints)
    assert sum(advice.is_told for advice in hints) < 0.01 * len(hints)


def test_on_every_dead_first_digit_and_a_sample_of_dead_pairs():
    for puzzle in [*dead_boards(1), *Random(1).sample(list(dead_boards(2)), 100)]:
        assert_sound(advice_for(puzzle))


@pytest.mark.parametrize("dead", [False, True])
@pytest.mark.parametrize(
    ("rings", "mixed", "count"),
    [(3, True, 40), (4, True, 40), (5, True, 25), (5, False, 100), (6, False, 25), (7, False, 25)],
)
def test_on_a_sample_of_other_boards(rings, mixed, count, dead):
    for puzzle in sampled_boards(rings, count, mixed=mixed, dead=dead):
        assert_sound(advice_for(puzzle))


def test_in_the_terminal_it_comes_to_the_move_of_the_first_line():
    for puzzle in Random(1).sample(live_boards(), 100):
        aim = hint_for(puzzle)
        advice = advice_for(puzzle, aim)
        assert_sound(advice)
        assert advice.puts == (aim.put,)


@pytest.mark.parametrize(
    ("board", "truth", "lie"),
    [
        ("837......", "make 11", "make 12"),
        ("837......", "3 + 7", "3 + 6"),
        ("9.....7..", "share H", "share F"),
        ("9.....7..", "green and red", "purple and green"),
        ("837164592", "the 9 and the 2", "the 5 and the 2"),
        ("837......", "Right so far.", "Well played."),
    ],
)
def test_the_listener_notices_a_word_that_is_wrong(board, truth, lie):
    advice = advice_for(parse_puzzle(board))
    with pytest.raises(AssertionError):
        assert_sound(advice, [text.replace(truth, lie) for text in said(advice)])


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ("837164592", "The green ring makes 18, and the others 11."),
        ("837164592", "To mend it, swap the 9 and the 2."),
        ("6........", "No solution has a 6 in A."),
        (".........", "Try for 11 in every ring."),
        ("9.....7..", "F + 7 = I. Only two unused numbers are 7 apart. Which goes in F?"),
    ],
)
def test_what_it_says(board, words):
    assert words in " ".join(said(advice_for(parse_puzzle(board))))


def test_a_shared_area_is_struck_out_and_its_rings_are_shaded():
    advice = advice_for(parse_puzzle("9.....7.."))
    sketch = sketch_of(advice, presses_of(advice)[1])
    assert (sketch.rings, sketch.struck, sketch.areas) == ((3, 4), 7, (5,))


def test_from_the_empty_classic_it_leads_to_a_solution_that_is_not_found_yet():
    four = [board for board in backtracking(5) if board < board[::-1]]
    for found in list(subsets(four))[:-1]:
        puzzle, plan = parse_puzzle("5"), None
        while 0 in puzzle.board:
            advice = finish(advise(puzzle, [], plan, found))
            assert_sound(advice)
            puzzle, plan = puzzle._replace(board=advice.board_after), advice.total.value
        assert completions(*puzzle) and min(puzzle.board, puzzle.board[::-1]) not in found

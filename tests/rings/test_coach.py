import re
from random import Random

import pytest
from msgspec.structs import replace

from game.base.work import finish
from game.rings.coach.advice import Aim, Source
from game.rings.coach.advising import advise
from game.rings.coach.answers import Right, answer_in, answer_with_sum, sums_offered
from game.rings.coach.pages import PageKind, pages_of
from game.rings.coach.sketches import sketch_of
from game.rings.coach.trials import Reach, crossings_of, filled_with, searched_area
from game.rings.codes import parse_code
from game.rings.notation import parse_puzzle
from game.rings.rules import Grade, empty_areas, filled_areas, unused
from game.words.cards import Ask, Card
from game.words.coach import card_for
from tests.oracles import backtracking, completions, subsets, sums
from tests.rings.listener import Listener, assert_adds_up, drawn_on, rings_in
from tests.rings.referee import worlds
from tools.hint_shares import (
    advice_for,
    along_dealt_puzzles,
    dead_boards,
    hint_for,
    live_boards,
    sampled_boards,
    words_on,
)


def cards_of(advice):
    return [card_for(advice, page) for page in pages_of(advice)]


def said(advice):
    return " ".join(line.strip() for card in cards_of(advice) for line in card.lines)


def assert_sound(advice, cards=None):
    pages, listener = pages_of(advice), Listener(advice)
    assert 3 <= len(pages) <= 5
    for page, card in zip(pages, cards or cards_of(advice), strict=True):
        if page.small and page.kind is not PageKind.DO:
            listener.follow(page.small)
            assert_every_other_candidate_is_crossed_out(page.small, listener.known)
        if page.kind is PageKind.LOOK:
            assert not re.search(r"\d", " ".join(card.lines))
        listener.read(card)
        assert isinstance(card.blocks[-1], Ask) == (page.kind is PageKind.QUESTION)
        assert words_on(card) <= 35
        assert set(rings_in(" ".join(card.sentences))) <= set(sketch_of(advice, page).rings)


def assert_every_other_candidate_is_crossed_out(small, known):
    area = searched_area(small.step)
    if area is None:
        return
    left = set(known.options[area])
    for number, _, reach, *_ in crossings_of(small.step):
        beyond = {Reach.ALL_SMALLER: range(number), Reach.ALL_LARGER: range(number, 99)}
        left -= {number, *beyond.get(reach, ())}
    assert left == {filling[area] for filling, _ in worlds(small.equation, known)}


@pytest.mark.parametrize("quarter", [0, 3])
def test_the_coach_is_short_and_true_on_half_of_the_live_classic_boards(quarter):
    hints = [advice_for(puzzle) for puzzle in live_boards()[quarter::4]]
    for advice in hints:
        assert_sound(advice)
    assert len(live_boards()) == 3993
    assert sum(len(pages_of(advice)) == 3 for advice in hints) > 0.8 * len(hints)
    assert sum(advice.is_told for advice in hints) < 0.01 * len(hints)


def test_every_wrong_first_number_is_seen_to_fail():
    hints = [advice_for(puzzle) for puzzle in dead_boards(1)]
    assert len(hints) == 37
    for advice in hints:
        assert_sound(advice)
        assert advice.steps and (advice.sum is None or "fails with every sum" in said(advice))


def test_on_a_sample_of_dead_pairs():
    for puzzle in Random(1).sample(list(dead_boards(2)), 100):
        assert_sound(advice_for(puzzle))


@pytest.mark.parametrize("dead", [False, True])
@pytest.mark.parametrize(
    ("rings", "mixed", "count"),
    [(3, True, 40), (4, True, 40), (5, True, 25), (5, False, 100), (6, False, 25), (7, False, 25)],
)
def test_on_a_sample_of_other_boards(rings, mixed, count, dead):
    for puzzle in sampled_boards(rings, count, mixed=mixed, dead=dead):
        assert_sound(advice_for(puzzle))


@pytest.mark.parametrize("grade", Grade)
def test_on_a_dealt_puzzle_every_hint_has_a_reason_and_every_wrong_answer_is_tried_out(grade):
    for advice in along_dealt_puzzles(grade, 6):
        assert_sound(advice)
        assert not advice.is_told and advice.aim is not Aim.CHOOSE
        answers = list(all_answers(advice))
        assert sum(isinstance(answer, Right) for answer in answers) == 1
        for answer in answers:
            card = card_for(advice, pages_of(advice)[-2], answer)
            for drawn in drawn_on(card):
                assert_adds_up(drawn)
            if not isinstance(answer, Right):
                *_, box, again = card.blocks
                assert box.sums or "Remember" in card.spoken
                assert again.text.startswith("Try again")
            assert words_on(card) <= 35


def all_answers(advice):
    board = advice.puzzle.board
    if advice.aim is Aim.FIND_THE_SUM:
        return [answer_with_sum(total, advice) for total in sums_offered(advice)]
    tries = [(advice.put.area, number) for number in unused(*advice.puzzle)]
    if advice.asks_where:
        tries = [(area, advice.put.number) for area in empty_areas(board)]
    return [answer_in(filled_with(board, (area,), [number]), advice) for area, number in tries]


def test_a_short_way_to_the_sum_is_followed():
    hints = [advice_for(puzzle) for puzzle in sampled_boards(4, 400, mixed=True)]
    found = [advice for advice in hints if advice.source is Source.WORKED_OUT]
    assert len(found) > 5
    for advice in found:
        assert {sums(end)[0] for end in completions(*advice.puzzle)} == {advice.sum}
        assert advice.sum in sums_offered(advice) and len(sums_offered(advice)) > 1


def test_a_hard_puzzle_with_no_such_way_begins_by_trying_a_sum():
    advice = finish(advise(parse_code("JDT5-475R").puzzle, []))
    assert_sound(advice)
    assert said(advice).startswith("Let's begin. No ring is full yet")
    assert not sketch_of(advice, pages_of(advice)[0]).rings and "to try one" in said(advice)


def test_a_muddle_is_mended_one_shown_fault_at_a_time():
    puzzle = parse_puzzle("123456789")
    while not completions(*puzzle):
        advice = finish(advise(puzzle, filled_areas(puzzle.board)))
        assert_sound(advice)
        assert advice.steps and set(advice.changed) & set(advice.suspects)
        assert len(filled_areas(advice.board_after)) >= len(filled_areas(puzzle.board)) - 1
        puzzle = puzzle._replace(board=advice.board_after)


def test_in_the_terminal_it_comes_to_the_move_of_the_first_line():
    for puzzle in Random(1).sample(live_boards(), 100):
        hint = hint_for(puzzle)
        advice = advice_for(puzzle, hint)
        assert_sound(advice)
        assert advice.put == hint.put


@pytest.mark.parametrize(
    ("board", "truth", "lie"),
    [
        ("837......", "make 11", "make 9"),
        ("837......", "3 + 7 + 1", "3 + 6 + 1"),
        ("9.....7..", "share H", "share F"),
        ("9.....7..", "star and diamond", "heart and star"),
        ("837164592", "the 9 in H", "the 5 in H"),
        ("837......", "Right so far.", "Well played."),
    ],
)
def test_the_listener_notices_a_word_that_is_wrong(board, truth, lie):
    def garbled(block):
        return (
            replace(block, text=block.text.replace(truth, lie)) if hasattr(block, "text") else block
        )

    advice = advice_for(parse_puzzle(board))
    cards = [Card(heading, tuple(map(garbled, blocks))) for heading, blocks in cards_of(advice)]
    with pytest.raises(AssertionError):
        assert_sound(advice, cards)


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ("837164592", "4 + 5 + 9 = 18 That makes 18, not 11."),
        ("837164592", "To mend it, we swap the 9 in H and the 2 in area I."),
        (".5.......", "5 + 1 + 2 + 3 = 11 Even the smallest unused numbers are too much."),
        (".........", "B,C,D,E,F,G,H: 9 + 1 + 2 = 12, too much"),
        (
            "9.....7..",
            "1: 1 + 7 = 8, fits 2: 2 + 7 = 9, 9 is used 3 or more: 3 + 7 = 10, there is no 10",
        ),
    ],
)
def test_what_it_says(board, words):
    assert words in said(advice_for(parse_puzzle(board)))


def test_a_shared_area_is_struck_out_and_its_rings_are_shaded():
    advice = advice_for(parse_puzzle("9.....7.."))
    sketch = sketch_of(advice, pages_of(advice)[1])
    assert (sketch.rings, sketch.struck, sketch.areas) == ((3, 4), 7, (5,))


def test_from_the_empty_classic_it_leads_to_a_solution_that_is_not_found_yet():
    four = [board for board in backtracking(5) if board < board[::-1]]
    for found in list(subsets(four))[:-1]:
        puzzle, plan = parse_puzzle("5"), None
        while 0 in puzzle.board:
            advice = finish(advise(puzzle, [], plan, found))
            assert_sound(advice)
            puzzle, plan = puzzle._replace(board=advice.board_after), advice.sum
        assert completions(*puzzle) and min(puzzle.board, puzzle.board[::-1]) not in found

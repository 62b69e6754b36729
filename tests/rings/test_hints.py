from functools import cache
from random import Random

import pytest

from game.base.work import finish
from game.rings.coach.pages import proof_pages
from game.rings.notation import parse_puzzle
from game.rings.reasons.deduction import Level
from game.rings.reasons.equations import equations
from game.rings.reasons.hints import Choice, Forced, Mistake, rings_hint
from game.rings.reasons.notes import OneOf, exactly
from game.rings.rules import Puzzle, empty_board, put, usual
from game.words.cards import Card
from game.words.steps import stated
from tests.oracles import backtracking, completions, subsets, sums, without
from tests.rings.listener import assert_adds_up, drawn_on
from tests.rings.referee import check_step, follow, knowing
from tools.hint_shares import dead_boards, hint_for, live_boards


def assert_pages_are_sound(hint):
    """Each page shows a step that holds with no more than the page says."""
    for page in proof_pages(hint.proof):
        if page.small:
            notes = page.small.step.before
            known = knowing(Puzzle(notes.board, notes.numbers))._replace(sums=set(notes.sums))
            for claim in page.small.recalls:
                known = known.learning(claim) if still_counts(claim, known) else known
            check_step(page.small.step, known)
            card = Card("", tuple(stated(page.small, is_supposed=False)))
            for drawn in drawn_on(card):
                assert_adds_up(drawn)


def still_counts(claim, known):
    return not isinstance(claim, OneOf) or claim.area in known.options


def assert_true(advice, placed=None):
    """By the oracle's solutions, and by the referee."""
    board, plan = advice.puzzle.board, getattr(advice, "plan", None)
    ends = [end for end in completions(board) if plan in (None, sums(end)[0])]
    forced = [a for a, n in enumerate(board) if not n and len({end[a] for end in ends}) == 1]
    match advice:
        case Mistake(_, take_back, proof):
            own = placed or [area for area, number in enumerate(board) if number]
            mends = (s for s in subsets(own[::-1]) if completions(without(board, s)))
            assert not ends
            assert set(take_back) == set(next(mends))
            assert not proof or follow(proof, knowing(advice.puzzle)) is None
        case Forced(_, (area, number), proof):
            assert area in forced and ends[0][area] == number
            assert not proof or follow(proof, knowing(advice.puzzle, plan)).placed[area] == number
        case Choice(_, (area, number), total, proof) if proof:
            assert not forced and total in [sums(end)[0] for end in ends]
            assert follow(proof, knowing(advice.puzzle, total)).placed[area] == number
        case Choice(_, (area, number), total):
            assert not forced and not board[area]
            assert area in {end.index(number) for end in ends if sums(end)[0] == total}
    assert_pages_are_sound(advice)


def explained_share(hints):
    argued = [advice.proof is not None for advice in hints if not isinstance(advice, Choice)]
    return sum(argued) / len(argued)


@cache
def classic_hints():
    return [hint_for(puzzle) for puzzle in live_boards()]


@pytest.mark.parametrize("rings", range(3, 8))
def test_every_equation_follows_from_equal_sums_and_the_grand_total_alone(rings):
    rng = Random(rings)
    for _ in range(20):
        # Any numbers at all, so long as the rings agree; then shifted to the right total.
        board = [rng.randrange(-99, 99) if area % 2 else 0 for area in range(2 * rings - 1)]
        total = (sum(range(2 * rings)) + sum(board)) / rings
        board[::2] = [total - shared for shared in sums(board)]
        assert sum(board) == pytest.approx(sum(range(2 * rings)))
        for _, _, left, right, times, constant in equations(tuple(range(1, 2 * rings))):
            difference = sum(board[a] for a in left) - sum(board[a] for a in right)
            assert difference == pytest.approx(times * total + constant, abs=1e-9)


def test_every_hint_on_every_completable_classic_board_is_true():
    """Each fills an area and leaves a completable board, so following them ends in a win."""
    for advice in classic_hints():
        assert_true(advice)
    assert explained_share(classic_hints()) >= 0.99


def test_every_kind_of_proof_is_among_those_checked():
    proofs = [advice.proof for advice in classic_hints()]
    assert {proof.level for proof in proofs if proof} == set(Level)


def test_the_referee_rejects_a_proof_with_a_hole_in_it():
    advice = hint_for(parse_puzzle("837......"))
    *others, last = advice.proof.steps
    wrong = last._replace(claims=(exactly(advice.put.area, 2),))
    for steps, board in (((*others, wrong), "837......"), ((last,), "83.......")):
        with pytest.raises(AssertionError):
            follow(advice.proof._replace(steps=steps), knowing(parse_puzzle(board)))


@pytest.mark.parametrize(
    ("filled", "sample", "share"), [(1, 37, 0.9), (2, 200, 0.99), (3, 300, 0.99)]
)
def test_hints_on_dead_classic_boards_are_true(filled, sample, share):
    hints = [hint_for(board) for board in Random(1).sample(list(dead_boards(filled)), sample)]
    for advice in hints:
        assert_true(advice)
    assert explained_share(hints) >= share


@pytest.mark.parametrize("rings", range(3, 8))
def test_following_hints_from_any_board_wins_and_keeps_the_clues(rings):
    rng, areas = Random(rings), range(2 * rings - 1)
    for _ in range(12):
        clues = without(
            rng.choice(backtracking(rings)), rng.sample(areas, len(areas) - rng.randrange(3))
        )
        placed = rng.sample([a for a in areas if not clues[a]], rng.randrange(min(6, rings)))
        free = rng.sample([n + 1 for n in areas if n + 1 not in clues], len(placed))
        own = dict(zip(placed, free, strict=True))
        board = tuple(own.get(area, clues[area]) for area in areas)
        for _ in range(len(areas) + 1):
            if 0 in board:
                advice = finish(rings_hint(usual(board), placed))
                assert_true(advice, placed)
                if isinstance(advice, Mistake):
                    board = without(board, advice.take_back)
                    placed = [area for area in placed if board[area]]
                else:
                    board, placed = put(board, advice.put, usual(clues)), [*placed, advice.put.area]
        assert board in completions(clues)


@pytest.mark.parametrize("in_window", [True, False])
def test_from_the_empty_classic_hints_explain_the_way_to_a_solution_not_yet_found(in_window):
    """The window remembers a plan and what has been found. The terminal remembers neither."""
    four = [board for board in backtracking(5) if board < board[::-1]]
    for found in subsets(four) if in_window else [()]:
        board, plan = empty_board(5), None
        while 0 in board:
            advice = finish(
                rings_hint(usual(board), [a for a, n in enumerate(board) if n], plan, found)
            )
            assert_true(advice)
            assert advice.proof or isinstance(advice, Choice)
            if in_window and isinstance(advice, Choice):
                plan = advice.total
            board = put(board, advice.put, parse_puzzle("5"))
        assert min(board, board[::-1]) not in found or len(found) == 4


def test_of_two_numbers_that_could_go_back_it_is_the_later():
    board = parse_puzzle("82.......")
    assert finish(rings_hint(board, [0, 1])).take_back == (1,)
    assert finish(rings_hint(board, [1, 0])).take_back == (0,)

from random import Random

import pytest

from game.hanoi import distance, solve
from game.modes.duel import DUEL_DISKS, DuelMode, Side

LEFT, RIGHT = Side


def wait(mode, ticks):
    for _ in range(ticks):
        mode.tick()


def await_round(mode):
    wait(mode, 1)
    while mode.is_under_way and not mode.clock_runs:
        mode.tick()


def finish(mode, side, but=0):
    moves = list(solve(mode.position_of(side)))
    for move in moves[: len(moves) - but]:
        mode.play(side, move)


def play_match(mode, *winners):
    mode.start()
    for side in winners:
        await_round(mode)
        finish(mode, side)
    wait(mode, 60)


@pytest.fixture
def mode():
    duel = DuelMode(Random(1))
    duel.start()
    await_round(duel)
    return duel


def test_the_first_to_three_wins_and_each_round_is_a_fresh_scramble_for_both():
    mode = DuelMode(Random(1))
    play_match(mode, LEFT, RIGHT, RIGHT, LEFT, RIGHT)
    assert mode.match.winner is RIGHT and mode.outmatched is None
    assert len({each.start for each in mode.match.rounds}) == 5
    assert all(game.start == each.start for each in mode.match.rounds for game in each.games)
    assert mode.play(LEFT, next(solve(mode.position_of(LEFT)))) == []


def test_a_tie_is_played_again(mode):
    finish(mode, LEFT)
    finish(mode, RIGHT)
    await_round(mode)
    assert len(mode.match.rounds) == 2 and [mode.match.wins(side) for side in Side] == [0, 0]


@pytest.mark.parametrize(("later", "margin"), [(1, 1), (30, 30), (70, None)])
def test_a_close_finish_has_a_margin(mode, later, margin):
    finish(mode, LEFT, but=1)
    finish(mode, RIGHT)
    wait(mode, later)
    finish(mode, LEFT)
    wait(mode, 1)
    assert (mode.round.winner, mode.round.margin) == (RIGHT, margin)


@pytest.mark.parametrize("disks", DUEL_DISKS)
def test_the_longest_head_start_is_on_the_shortest_way_and_leaves_something_to_do(disks):
    for seed in range(40):
        mode = DuelMode(Random(seed))
        mode.enter(disks)
        mode.give_head_start(LEFT, 2)
        mode.give_head_start(RIGHT, mode.longest_head_start)
        mode.start()
        await_round(mode)
        left, right = (distance(mode.position_of(side)) for side in Side)
        assert left - right == mode.longest_head_start and right > 0


def test_after_three_to_none_the_gap_is_narrowed():
    mode = DuelMode(Random(1))
    mode.give_head_start(LEFT, 1)
    for expected in ([0, 0], [0, 2], [0, 4]):
        play_match(mode, LEFT, LEFT, LEFT)
        assert mode.outmatched is RIGHT
        mode.even_it_up()
        assert [mode.head_start(side) for side in Side] == expected and mode.is_counting_down


def test_after_three_to_one_nobody_is_outmatched():
    mode = DuelMode(Random(1))
    play_match(mode, LEFT, RIGHT, LEFT, LEFT)
    assert mode.match.winner is LEFT and mode.outmatched is None


def test_a_link_to_another_size_ends_no_match(mode):
    finish(mode, LEFT)
    await_round(mode)
    mode.enter(3)
    assert not mode.has_begun
    mode.enter(4)
    assert mode.is_paused and mode.match.wins(LEFT) == 1

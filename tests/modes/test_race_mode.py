from random import Random

import pytest

from game.hanoi.rules import top_move
from game.hanoi.solver import solve
from game.modes.race import COUNTDOWN, RaceMode
from game.modes.records import RaceRecord, Records
from game.modes.rivals import parse_rival
from game.words.menu import race_news
from game.words.race import verdict


@pytest.fixture
def mode():
    return RaceMode(Records(), Random(1))


def wait(mode, ticks):
    for _ in range(ticks):
        mode.tick()


def start(mode, rival="monk"):
    mode.start_against(parse_rival(rival))
    wait(mode, COUNTDOWN)


def play(mode, moves, ticks_a_move=0):
    for source, target in moves.split():
        wait(mode, ticks_a_move)
        mode.play(top_move(mode.position, source, target))


def finish(mode, ticks_a_move=0):
    play(mode, " ".join(m.source + m.target for m in solve(mode.position)), ticks_a_move)


@pytest.mark.parametrize("order", [1, -1])
def test_the_best_time_and_the_most_stars_are_kept(mode, order):
    for detour, pace in [("", 50), ("AB BA", 10)][::order]:
        start(mode)
        play(mode, detour)
        finish(mode, pace)
    assert mode.best == RaceRecord(stars=3, ticks=70)


def test_a_late_finish_earns_nothing(mode):
    start(mode)
    finish(mode, 101)
    assert mode.race.is_lost and mode.race.stars == 0 and not mode.records.races


@pytest.mark.parametrize(
    ("moves", "pace", "words"),
    [
        ("", 0, "You made no move in the 7 s"),
        ("AC AB CB", 200, "Pace decided it"),
        ("AB BA AB BA AB BA AB", 99, "Mistakes decided it"),
        ("AB BA AB", 200, "Mistakes and time both cost you"),
    ],
)
def test_the_review_agrees_with_what_happened(mode, moves, pace, words):
    start(mode)
    play(mode, moves, pace)
    wait(mode, 701)
    assert verdict(mode.race).startswith(words)


def test_the_menu_names_the_race_that_its_door_opens(mode):
    start(mode, "monk")
    play(mode, "AC")
    mode.leave()
    assert race_news(mode) == "Paused: the Monk, 3 disks"
    mode.go_on()
    finish(mode)
    mode.leave()
    assert race_news(mode) == "Next: the Abbot, 3 disks" and mode.race.rival.name == "abbot"
    assert race_news(RaceMode(mode.records, Random())) == "Next: the Abbot, 3 disks"


def test_a_rematch_from_a_scramble_is_from_a_new_one(mode):
    mode.choose_disks(7)
    mode.switch_start()
    first = mode.race.start
    start(mode)
    assert mode.race.start != first

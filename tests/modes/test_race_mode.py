from itertools import pairwise
from random import Random

import pytest

from game.hanoi.rules import top_move
from game.hanoi.solver import solve
from game.modes.contest_mode import COUNTDOWN
from game.modes.race import RaceMode
from game.modes.records import Records
from game.modes.results import RaceRecord
from game.modes.rivals import GHOST, LADDER, parse_rival
from game.profile.profile import Profile
from game.words.menu import race_news
from game.words.race import verdict
from tests.oracles import distances, shortest_way


@pytest.fixture
def profile():
    return Profile(Records(), Random(1))


@pytest.fixture
def mode(profile):
    return profile.race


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
    assert mode.best_against(mode.race.rival) == RaceRecord(stars=3, ticks=70)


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


def test_the_menu_names_the_race_that_its_door_opens(profile, mode):
    start(mode, "monk")
    play(mode, "AC")
    mode.leave()
    assert race_news(profile) == "Paused: The Monk, 3 disks"
    mode.go_on()
    finish(mode)
    mode.leave()
    assert race_news(profile) == "Next: The Abbot, 3 disks" and mode.race.rival.name == "abbot"
    assert race_news(Profile(mode.records, Random())) == "Next: The Abbot, 3 disks"


def test_a_rematch_from_a_scramble_is_from_a_new_one(mode):
    mode.choose_disks(7)
    mode.switch_start()
    first = mode.race.start
    start(mode)
    assert mode.race.start != first


@pytest.mark.parametrize(
    ("name", "pace"),
    {
        "tortoise": 500,
        "pilgrim": 250,
        "novice": 150,
        "monk": 100,
        "abbot": 70,
        "machine": 40,
    }.items(),
)
def test_a_rival_plays_the_shortest_way_and_finishes_on_time_from_anywhere(name, pace):
    for start, far in distances(5).items():
        if far:
            ticks, moves = zip(*parse_rival(name).run(start, looks_for=400), strict=True)
            assert list(moves) == list(shortest_way(start)) and ticks[-1] == 400 + pace * far
            assert all(earlier < later for earlier, later in pairwise((400, *ticks)))


def test_each_rival_has_its_own_rhythm():
    def gaps(name):
        run = parse_rival(name).run("AAAA")
        return [later - earlier for earlier, later in pairwise([0, *(m.tick for m in run)])]

    pilgrim, novice, abbot = gaps("pilgrim"), gaps("novice"), gaps("abbot")
    assert pilgrim == sorted(pilgrim) and pilgrim[-1] > 3 * pilgrim[0]
    assert max(novice) == novice[7] > 3 * novice[6]
    assert abbot[0] > 2 * 70 and abbot[-1] < 70 / 2
    assert set(gaps("machine")) == {40}


def test_a_win_earns_its_stars_against_every_slower_rival(mode):
    start(mode, "novice")
    finish(mode)
    assert [mode.best_against(rival) is not None for rival in LADDER] == [True] * 3 + [False] * 3


def test_after_the_machine_comes_the_next_size(mode):
    start(mode, "machine")
    finish(mode)
    assert RaceMode(mode.records, Random()).race.disks == 4
    mode.start_next_rung()
    assert (mode.race.start, mode.race.rival.name) == ("AAAA", "tortoise")


def test_a_typed_start_earns_no_stars(mode):
    mode.choose_start("BAA")
    start(mode)
    finish(mode)
    assert mode.race.is_won and mode.race.stars == 0 and mode.records == Records()


def test_the_ghost_is_the_fastest_unaided_win_from_either_mode(profile, mode):
    start(mode)
    play(mode, "AB BA", 10)
    finish(mode, 50)
    for pace, helped in ((90, False), (1, True)):
        profile.towers.begin("AAA", helped=helped)
        finish(profile.towers, pace)
    mode.choose_rival(GHOST)
    assert [timed.tick for timed in mode.race.opponent] == [10, 20, *range(70, 371, 50)]
    profile.towers.begin("AAA")
    finish(profile.towers, 20)
    mode.enter(None, None, scrambled=False, mark="")
    assert (mode.race.time_to_beat, len(mode.race.opponent)) == (120, 7)

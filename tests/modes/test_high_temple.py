from datetime import date, timedelta
from itertools import product
from random import Random
from statistics import median

import pytest

from game.hanoi.house import HouseRule
from game.hanoi.rules import Move
from game.hanoi.solver import solve
from game.modes.climb import high_temple
from game.modes.climb.codes import parse_climb_code
from game.modes.climb.days import run_of_days
from game.modes.climb.events import LampLost, MoveWasted
from game.modes.climb.mode import ClimbMode
from game.modes.records import Records
from game.modes.results import ClimbRecord
from game.modes.rivals import LADDER
from game.words.climb_result import result_line
from tests.oracles import neighbours, true_distance
from tools.climbers import MODELS, climbers

CODES = [f"K{number:03}-HIGH" for number in range(40)]
DAY = date(2027, 1, 15)


def await_board(mode):
    while not (mode.takes_moves or mode.standing.has_ended):
        mode.tick()
        mode.meet_rule()
        mode.walk_on()


def begin(code="TEST-HIGH", records=None):
    mode = ClimbMode(records or Records(), Random(1))
    mode.today = DAY
    mode.begin(code)
    mode.start()
    await_board(mode)
    return mode


def move(mode, *, well):
    """Chosen by breadth-first search."""
    choose = min if well else max
    ways = neighbours(mode.position, mode.rules.roads)
    chosen, _ = choose(ways, key=lambda way: true_distance(way[1], mode.rules))
    return mode.play(Move(*chosen))


def climb_to(mode, floor):
    while mode.standing.floors_won < floor - 1:
        move(mode, well=True)
        await_board(mode)


def lose_a_lamp(mode):
    while mode.takes_moves:
        mode.tick()
    await_board(mode)


def test_each_rival_keeps_its_rule_and_the_machine_two_of_different_kinds():
    own = ["another peg", "picture", "steps", "wheel", "no slips"]
    machines = set()
    for code in CODES:
        rules = [high_temple.rules_on(code, floor) for floor in range(1, 19)]
        assert [each.house_rules for each in rules[:15]] == [[r] for r in own for _ in range(3)]
        assert "".join(each.goal for each in rules[:3]) in ("ABA", "BAB")
        (kept,) = {tuple(each.house_rules) for each in rules[15:]}
        machines.add(kept)
    pairs = {(goal, other) for goal in own[:2] for other in own[2:]}
    assert machines == pairs | {("steps", "no slips"), ("wheel", "no slips")}


def test_every_try_has_a_start_of_its_own_at_the_planned_distance():
    for code in CODES:
        for floor, plan in enumerate(high_temple.FLOORS, 1):
            starts, rules = high_temple.starts_on(code, floor), high_temple.rules_on(code, floor)
            assert len(set(starts)) == 3
            assert all(true_distance(start, rules) in plan.distances for start in starts)
            assert all(len(set(start)) > 1 for start in starts)


def test_a_lost_floor_is_tried_again_from_another_start():
    mode = begin()
    for _ in range(3):
        lose_a_lamp(mode)
    assert len(set(mode.standing.starts)) == 3 and mode.standing.has_ended


def test_the_rivals_are_quicker_and_keep_the_rules_to_the_top():
    mode = begin()
    for floor in range(1, 19):
        contest, position = mode.climb.contest, mode.position
        assert contest.rival.pace < LADDER[(floor - 1) // 3].pace
        assert len(contest.opponent) == true_distance(position, mode.rules)
        for _, its_move in contest.opponent:
            position = dict(neighbours(position, mode.rules.roads))[its_move]
        climb_to(mode, floor + 1)
    assert mode.standing.stage == "top" and mode.standing.score.wasted == 0


def test_a_slip_loses_the_abbots_floor_but_he_looks_twice_as_long():
    def looks_for(contest):
        return contest.time_to_beat - contest.rival.pace * len(contest.opponent)

    mode = begin()
    climb_to(mode, 11)
    monks_look = looks_for(mode.climb.contest)
    climb_to(mode, 14)
    assert looks_for(mode.climb.contest) == 2 * monks_look
    before = mode.position
    events = move(mode, well=False)
    assert isinstance(events[-1], LampLost) and events[-1].by_a_slip and mode.standing.lamps == 2
    (practice,) = mode.standing.practices
    assert practice.start == before and practice.slip and practice.rules.no_slips


def test_elsewhere_a_wasted_move_only_ends_the_streak():
    mode = begin()
    climb_to(mode, 8)
    assert any(isinstance(event, MoveWasted) for event in move(mode, well=False))
    assert mode.takes_moves and mode.standing.score.streak == 0


@pytest.mark.parametrize("floor", [1, 5, 8, 11])
def test_the_first_wasted_move_is_found_by_the_floors_own_rules(floor):
    mode = begin()
    climb_to(mode, floor)
    move(mode, well=True)
    move(mode, well=True)
    while not any(isinstance(event, MoveWasted) for event in move(mode, well=False)):
        pass
    played = mode.climb.contest.game.played
    lose_a_lamp(mode)
    assert mode.standing.falls[0].first_wasted == played


def test_no_clock_runs_and_no_move_counts_while_a_new_rule_is_shown():
    mode = ClimbMode(Records(), Random(1))
    mode.begin("TEST-HIGH")
    mode.start()
    for _ in range(5000):
        mode.tick()
    assert mode.new_rule is HouseRule.ANOTHER_PEG and mode.climb.contest.ticks == 0
    assert move(mode, well=True) == []
    mode.meet_rule()
    assert mode.takes_moves
    again = ClimbMode(mode.records, Random(2))
    again.begin("MORE-HIGH")
    again.start()
    for _ in range(400):
        again.tick()
    assert again.takes_moves


def test_floor_nine_of_the_first_temple_opens_it_and_that_is_news_once():
    high = begin()
    climb_to(high, 12)
    mode = begin("TEST", high.records)
    climb_to(mode, 9)
    assert not mode.records.has_opened_high_temple and not mode.has_news_of_high_temple
    climb_to(mode, 10)
    assert mode.has_news_of_high_temple
    mode.note_high_temple_shown()
    assert not mode.has_news_of_high_temple


def test_an_older_save_that_got_as_far_has_opened_it():
    old = Records(top_ten={"1": ClimbRecord("AAA", 9000, 9, "TEST", is_repeat=False)})
    assert old.has_opened_high_temple


def test_each_temple_has_a_top_ten_and_repeats_of_its_own():
    records = Records()
    for points in range(1, 13):
        records.add_climb(f"a{points}", ClimbRecord("AAA", 100 + points, 1, "TEST", False))
        records.add_climb(f"b{points}", ClimbRecord("AAA", points, 1, "MORE-HIGH", False))
    assert [each.points for each in records.top_ten_of(high=True).values()] == [*range(12, 2, -1)]
    assert len(records.top_ten_of(high=False)) == 10
    assert not begin("TEST-HIGH", records).standing.is_repeat


def test_going_to_the_other_temple_and_back_loses_neither_climb():
    mode = begin("TEST")
    climb_to(mode, 3)
    mode.enter(high=True)
    assert mode.standing.is_high and mode.standing.stage == "ready"
    mode.enter(high=False)
    assert (mode.standing.code, mode.standing.floor, mode.is_paused) == ("TEST", 3, True)


def test_a_code_that_is_under_way_goes_on_and_is_not_begun_again():
    mode = begin("TEST")
    climb_to(mode, 3)
    mode.enter("MORE-HIGH")
    mode.enter("TEST")
    assert mode.standing.floor == 3


def test_no_picture_needs_its_largest_disk_to_pass_by_an_open_road():
    for code, floor in product(CODES, (4, 5, 6)):
        rules = high_temple.rules_on(code, floor)
        for start in high_temple.starts_on(code, floor):
            disks = [move.disk for move in solve(start, rules)]
            assert disks.count(max(disks)) == 1


@pytest.mark.parametrize("text", ["year5-high", " YEAR5 High ", "year5high", "year-5_HIGH"])
def test_a_high_code_is_read_as_people_type_it(text):
    assert parse_climb_code(text) == "YEAR5-HIGH"


def test_a_short_code_that_ends_in_those_letters_is_the_first_temples():
    assert [parse_climb_code(text) for text in ("high", "SOHIGH")] == ["HIGH", "SOHIGH"]


def test_the_copied_line_shows_the_climb_at_a_glance():
    mode = begin()
    for floor in (2, 5, 5):
        climb_to(mode, floor)
        lose_a_lamp(mode)
    (record,) = mode.records.top_ten.values()
    assert record.day == DAY and result_line(record) == (
        f"Towers & Rings, High Temple, climb TEST-HIGH: {record.points:,} points, floor 5, by AAA "
        "[#+# #x. ... ... ... ...]"
    )


def test_a_day_keeps_its_best_floor_in_either_temple_wherever_the_clock_goes():
    mode = begin()
    climb_to(mode, 4)
    other = begin("TEST", mode.records)
    assert mode.records.days == {DAY: 3}
    for floor, day in ((2, date(2031, 1, 1)), (3, date(1999, 1, 1)), (6, DAY)):
        other.today = day
        climb_to(other, floor)
    assert mode.records.days == {DAY: 5, date(2031, 1, 1): 1, date(1999, 1, 1): 2}


@pytest.mark.parametrize(
    ("days_ago", "run"),
    [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 3), 2), ((2, 3), 0), ((-1, 0), 1)],
)
def test_the_run_of_days(days_ago, run):
    assert run_of_days({DAY - timedelta(ago) for ago in days_ago}, DAY) == run


@pytest.mark.parametrize(("model", "floors"), [(MODELS[1], range(7, 12)), (MODELS[2], [17, 18])])
def test_modelled_players_get_about_as_far_as_was_planned(model, floors):
    finished = climbers(model, 5, high=True)
    assert median(climber.mode.standing.floors_won for climber in finished) in floors

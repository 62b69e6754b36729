from datetime import date, timedelta
from random import Random
from statistics import median

import pytest

from game.base.errors import InputError
from game.hanoi.rules import top_move
from game.modes.climb.codes import code_of_the_day, parse_climb_code
from game.modes.climb.events import StreakGrew
from game.modes.climb.mode import ClimbMode
from game.modes.climb.temple import floor_start
from game.modes.records import Records
from game.rings.rules import Put
from tests.oracles import completions, distances, neighbours, shortest_way
from tools.climbers import MODELS, climbers

DISKS = [3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 4, 4, 5, 4, 4, 5]
DISTANCES = [2, 4, 7, 6, 8, 11, 9, 12, 15, 12, 16, 21, 8, 14, 22, 9, 13, 16]
PACES = [500, 250, 150, 100, 70, 40]


@pytest.fixture
def mode():
    mode = ClimbMode(Records(), Random(1))
    begin(mode, "TEST")
    return mode


def begin(mode, code):
    mode.begin(code)
    mode.start()
    await_board(mode)


def wait(mode, ticks):
    for _ in range(ticks):
        mode.tick()


def await_board(mode):
    while not (mode.takes_moves or mode.takes_numbers or mode.shows_result):
        mode.tick()
        mode.enter_gate()


def move(mode, source, target):
    return mode.play(top_move(mode.position, source, target))


def advance(mode, moves=None):
    """Returns what each move was paid."""
    events = []
    for _, source, target in list(shortest_way(mode.position))[:moves]:
        events += move(mode, source, target)
    return [event.points for event in events if isinstance(event, StreakGrew)]


def waste(mode):
    far = distances(len(mode.position))
    (_, source, target), _ = max(neighbours(mode.position), key=lambda step: far[step[1]])
    move(mode, source, target)


def lose(mode):
    while mode.takes_moves:
        mode.tick()
    await_board(mode)


def open_gate(mode):
    clues = mode.climb.gate.start
    (solution,) = completions(*mode.climb.gate.puzzle)
    for area, clue in enumerate(clues):
        if not clue:
            mode.place((Put(area, solution[area]),))


def climb_to(mode, floor):
    """It stops at the gate below that floor, if there is one."""
    while not mode.standing.has_ended and mode.standing.floor < floor:
        mode.walk_on() if mode.takes_numbers else advance(mode)
        await_board(mode)


def test_a_perfect_climb_scores_what_the_rules_say(mode):
    expected = streak = 0
    for floor in range(1, 19):
        if mode.takes_numbers:
            wait(mode, 450)
            open_gate(mode)
            expected += 500 + 20 * 25
            await_board(mode)
        far = distances(len(mode.position))[mode.position]
        wait(mode, 130)
        advance(mode)
        expected += sum(10 * min(5, 1 + (streak + made) // 8) for made in range(far))
        streak += far
        to_spare = 400 + far * PACES[(floor - 1) // 3] - 130
        expected += 100 * floor + 20 * (to_spare // 100) + 250
        await_board(mode)
    assert mode.climb.stage == "top" and mode.standing.score.gates_opened == 5
    assert mode.standing.score.points == expected + 3 * 2000


def test_floors_are_as_the_table_says_and_none_comes_twice():
    for code in range(1000, 1030):
        seen = []
        for floor in range(1, 19):
            for _ in range(3 if floor % 3 == 1 else 1):
                seen.append(floor_start(str(code), floor, seen))
                far = distances(DISKS[floor - 1])[seen[-1]]
                assert far > 0 and abs(far - DISTANCES[floor - 1]) <= (1 if floor <= 2 else 2)
        assert len(set(seen)) == len(seen)


def test_losses_below_do_not_change_the_floors_above(mode):
    other = ClimbMode(Records(), Random(2))
    begin(other, "TEST")
    lose(other)
    lose(other)
    for floor in range(2, 19):
        for climber in (mode, other):
            climb_to(climber, floor)
        assert mode.position == other.position


def test_shuffling_earns_nothing_and_ends_the_streak_but_a_refusal_does_not(mode):
    climb_to(mode, 3)
    advance(mode, 2)
    score = mode.standing.score
    points, streak = score.points, score.streak
    move(mode, "A", "A")
    assert score.streak == streak > 0
    for _ in range(5):
        waste(mode)
        assert advance(mode, 1) == []
    assert (score.points, score.streak) == (points, 0)
    assert advance(mode, 1) == [10]


def test_a_floor_that_is_tried_again_pays_only_beyond_what_it_has_paid(mode):
    climb_to(mode, 3)
    first = mode.position
    advance(mode, 3)
    lose(mode)
    assert (mode.standing.floor, mode.standing.lamps, mode.standing.score.streak) == (3, 2, 0)
    assert mode.position != first
    assert advance(mode, 5) == [0, 0, 0, 10, 10] and mode.standing.score.streak == 5


@pytest.mark.parametrize(("late", "floor", "lamps"), [(0, 2, 3), (1, 1, 2)])
def test_a_tie_is_the_players(mode, late, floor, lamps):
    wait(mode, 400 + 500 * distances(3)[mode.position] + late)
    advance(mode)
    assert (mode.standing.floor, mode.standing.lamps) == (floor, lamps)


def test_a_floor_with_a_wasted_move_is_not_perfect(mode):
    far = distances(3)[mode.position]
    waste(mode)
    advance(mode)
    assert mode.standing.score.points == 10 * far + 100 + 20 * (4 + 5 * far)


def test_a_gate_relights_a_lamp_and_failing_one_costs_nothing(mode):
    lose(mode)
    climb_to(mode, 4)
    points, streak = mode.standing.score.points, mode.standing.score.streak
    wait(mode, 3001)
    await_board(mode)
    assert mode.takes_moves and (mode.standing.score.points, mode.standing.lamps) == (points, 2)
    assert mode.standing.score.streak == streak
    climb_to(mode, 7)
    open_gate(mode)
    assert mode.standing.lamps == 3


def test_the_next_board_waits_until_the_player_has_left_the_last_alone(mode):
    advance(mode)
    for _ in range(10):
        wait(mode, 40)
        mode.touch()
    assert not mode.takes_moves
    wait(mode, 50)
    assert mode.takes_moves


def test_the_old_climb_can_be_swapped_for_the_new_and_neither_is_lost(mode):
    advance(mode, 1)
    old = mode.climb
    begin(mode, None)
    begin(mode, "OTHER")
    mode.swap()
    assert mode.climb is old and mode.is_paused
    begin(mode, "OTHER")
    advance(mode, 1)
    new = mode.climb
    assert mode.swap() == [] and mode.climb is new
    mode.pause()
    mode.swap()
    assert mode.climb is old
    mode.swap()
    assert mode.climb is new


def test_climbs_that_were_only_begun_never_crowd_out_one_with_moves(mode):
    advance(mode, 1)
    old = mode.climb
    for _ in range(30):
        begin(mode, None)
    assert mode.shelved is old and len(mode.begun) <= 11


def test_starting_again_or_walking_on_in_mid_floor_deals_no_board(mode):
    floor = mode.climb.contest
    assert mode.start() == mode.walk_on() == mode.climb.walk_on() == []
    wait(mode, 400)
    assert mode.climb.contest is floor and len(mode.standing.starts) == 1


def test_a_worse_repeat_leaves_the_best_score_of_its_code(mode):
    scores = []
    for floor in (4, 2):
        begin(mode, "TODAY")
        climb_to(mode, floor)
        while not mode.standing.has_ended:
            mode.tick()
        scores.append(mode.standing.score.points)
    assert mode.records.climbed["TODAY"] == scores[0] > scores[1]


def test_a_code_that_was_begun_before_is_a_repeat(mode):
    for code in ("TEST", "FRESH"):
        begin(mode, code)
        advance(mode)
        while not mode.standing.has_ended:
            lose(mode)
    marks = {climb.code: climb.is_repeat for climb in mode.records.top_ten.values()}
    assert marks == {"TEST": True, "FRESH": False}


def test_only_the_ten_best_are_kept_in_order(mode):
    scores = []
    for floor in (5, 2, 9, 3, 12, 4, 8, 6, 11, 7, 10, 2):
        begin(mode, None)
        climb_to(mode, floor)
        while not mode.standing.has_ended:
            mode.tick()
        scores.append(mode.standing.score.points)
    assert [climb.points for climb in mode.records.top_ten.values()] == sorted(scores)[:1:-1]
    assert mode.standing.id not in mode.records.top_ten


@pytest.mark.parametrize("text", ["7kq2", " 7KQ2 ", "7k-q2", "7 K Q 2"])
def test_a_code_is_read_as_people_type_it(text):
    assert parse_climb_code(text) == "7KQ2"


@pytest.mark.parametrize("text", ["", "abc", "abcdefg", "café", "ßßß", "٣٣٣٣"])
def test_what_is_no_code_is_refused(text):
    with pytest.raises(InputError, match="a climb's code has"):
        parse_climb_code(text)


def test_every_day_has_a_code_of_its_own():
    codes = {code_of_the_day(date(2027, 1, 1) + timedelta(days)) for days in range(1000)}
    assert len(codes) == 1000 and all(parse_climb_code(code) == code for code in codes)


@pytest.mark.parametrize(
    ("model", "floors"), list(zip(MODELS, (range(4, 7), range(11, 14), [17, 18]), strict=True))
)
def test_modelled_players_get_about_as_far_as_was_planned(model, floors):
    assert median(climber.mode.standing.floors_won for climber in climbers(model, 5)) in floors

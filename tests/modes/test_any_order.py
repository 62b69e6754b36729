"""Every method of every mode, in any order: none raises, and none gives anything for free."""

import inspect
from functools import reduce
from random import Random

import pytest

from game.hanoi import Move, apply
from game.hanoi.house import HouseRule, Rules
from game.hanoi.rules import Roads
from game.hanoi.solver import solve
from game.modes.climb.temple import LAMPS
from game.modes.duel import DuelMode, Side
from game.modes.practice import Practice
from game.modes.records import Records
from game.modes.rivals import RIVALS
from game.modes.sheets import SheetMaker
from game.profile.profile import Profile
from game.profile.reading import read
from game.profile.snapshot import encode, snapshot
from game.rings import solver
from game.rings.codes import parse_code
from game.rings.notation import parse_puzzle
from game.rings.orders import Order
from game.rings.rules import Grade, Pencil, Put, empty_areas

PUZZLES = [parse_code("HW2G-BGVA"), *map(parse_puzzle, ["3", "4", "5", "837......"])]


def argument(name, mode, rng):
    """Usually sensible, and now and then not. A new kind of argument must be added here."""
    some_number = rng.choice([-1, 0, 1, 3, 3, 3, 4, 4, 7, 99])
    match name:
        case "move":
            wild = Move(some_number, rng.choice("ABCD"), rng.choice("ABC"))
            if isinstance(mode, DuelMode):
                return next(solve(mode.position_of(rng.choice(list(Side)))), wild)
            return next(solve(mode.position, mode.rules), wild) if rng.random() < 0.85 else wild
        case "turn":
            game = mode.climb.gate if hasattr(mode, "climb") else mode.game
            if game and empty_areas(game.position) and rng.random() < 0.8:
                area = rng.choice(empty_areas(game.position))
                return (Put(area, solver.solve(game.puzzle)[0][area]),)
            return (rng.choice((Put, Pencil))(some_number, rng.randint(0, 16)),)[
                : rng.randint(0, 4)
            ]
        case "start":
            return rng.choice(["AAA", "CAB", "BBCA", "CCC", "C", "", "AXA", "A" * 11])
        case "code":
            return rng.choice([None, "TEST", "year-5", "test high", "no", "é" * 4])
        case "initials":
            return rng.choice(["ZOE", "j r", "", "toolong"])
        case "standing":
            return mode.last_ended or mode.standing
        case "climb":
            return rng.choice([mode.climb, *mode.begun.values()])
        case "rival":
            return rng.choice(RIVALS)
        case "puzzle":
            return rng.choice(PUZZLES)
        case "order":
            return Order(rng.choice([2, 3, 3, 4]), rng.choice([Grade.EASY] * 3), rng.random() < 0.7)
        case "rings":
            return rng.choice([-1, 3, 4, 5, 8])
        case "disks" | "speed" | "count" | "place" | "number" | "step" | "first" | "moves":
            return some_number
        case "peg":
            return rng.choice("ABCD")
        case "tries":
            slip = Practice("CAB", Move(1, "C", "B"), floor=2)
            return rng.choice([(), (Practice("CCC"),), (slip, Practice("AAA", floor=3))])
        case "way":
            return rng.choice([(), *(mode.page.ways_open if mode.page else [])])
        case "mark":
            return rng.choice(["", "0 AAA", "decided", "3"])
        case "ticks":
            return rng.randrange(10_000)
        case "rule":
            return rng.choice([None, *HouseRule])
        case "rules":
            return Rules(rng.choice(["C", "C", "A", "BAC"]), rng.choice(list(Roads)))
        case "side":
            return rng.choice(list(Side))
        case "helped" | "high" | "scrambled" | "own_pace":
            return rng.random() < 0.5
    raise AssertionError(f"no values for {name}")


def call_at_random(mode, rng):
    """Returns the name of the method. Those that move the game on are the likeliest."""
    questions = "best_against", "best_other_score", "moves_from", "is_paused_by"
    names = [
        name
        for name, _ in inspect.getmembers(type(mode), inspect.isfunction)
        if not name.startswith("_") and name not in questions
    ]
    usual = {
        "play": 25,
        "place": 10,
        "tick": 12,
        "deal_on": 12,
        "go_on": 3,
        "come_back": 3,
        "meet_rule": 3,
    }
    (name,) = rng.choices(names, [usual.get(name, 1) for name in names])
    method = getattr(mode, name)
    arguments = {each: argument(each, mode, rng) for each in inspect.signature(method).parameters}
    for _ in range(rng.choice([1, 60, 400]) if name == "tick" else 1):
        method(**arguments)
    return name


def assert_is_saved_whole(profile):
    reading = read(encode(snapshot(profile)), Random("another window"))
    before, after = snapshot(profile), snapshot(reading.profile)
    after.settings = before.settings  # the race may open a size up
    assert not reading.damaged and after == before


def wander(seed, name, steps=1200):
    """Yields the mode, the method that was called, and the records before it."""
    rng, profile = Random(seed), Profile(Records(), Random(seed))
    mode = getattr(profile, name)
    for step in range(1, steps + 1):
        before = profile.records.copy()
        yield mode, call_at_random(mode, rng), before
        if step % 100 == 0:
            assert_is_saved_whole(profile)


seeds = pytest.mark.parametrize("seed", range(2))


@seeds
def test_the_climb(seed):
    points = {}
    for mode, called, _ in wander(seed, "climb"):
        standing = mode.standing
        on_a_floor = standing.stage == "floor"
        assert len(standing.starts) == standing.floors_won + len(standing.falls) + on_a_floor
        assert standing.lamps <= LAMPS + standing.score.gates_opened - len(standing.falls)
        assert standing.score.points == points.get(standing.id, 0) or called in ("play", "place")
        points[standing.id] = standing.score.points
    assert max(points.values()) > 1000


@seeds
def test_towers(seed):
    for mode, called, before in wander(seed, "towers"):
        game = mode.game
        assert game.position == reduce(apply, game.moves[: game.played], game.start)
        assert game.helped or not (mode.planning or mode.is_solving)
        assert game.helped or game.solved or not mode.shows_map
        if (mode.records.towers, mode.records.ghosts) != (before.towers, before.ghosts):
            assert called == "play" and game.solved and not game.helped


@seeds
def test_the_race(seed):
    for mode, called, before in wander(seed, "race", steps=2400):
        race = mode.race
        assert race.opponent or not mode.is_running
        if mode.records != before:
            assert called == "play" and race.is_won and race.countdown == 0
    assert mode.records != Records()


@seeds
def test_the_duel(seed):
    rounds_won = 0
    for mode, _, _ in wander(seed, "duel"):
        for played in mode.match.rounds:
            assert played.winner is None or played.games[played.winner].solved
        assert sum(mode.match.wins(side) for side in Side) <= 5
        rounds_won += mode.match.wins(Side.LEFT)
    assert rounds_won > 0


@seeds
def test_rings(seed):
    for mode, called, before in wander(seed, "rings"):
        game, records = mode.game, mode.records
        assert game.aid > 0 or not (mode.page or mode.plan)
        assert before.puzzles.items() <= records.puzzles.items()
        if (records.puzzles, records.solutions) != (before.puzzles, before.solutions):
            assert game.solved and (called in ("play", "pick") or game.aid.stars == 1)


@seeds
def test_watch(seed):
    for mode, _, _ in wander(seed, "watch", steps=300):
        assert 0 <= mode.place <= mode.last_place and len(mode.position) == mode.disks


def test_the_worksheet():
    rng = Random(1)
    maker = SheetMaker(Order(3, Grade.EASY), rng)
    for _ in range(500):
        call_at_random(maker, rng)
        assert maker.order.can_be_dealt and maker.count > 0


def test_a_hidden_board_takes_no_moves_and_the_solver_is_not_interrupted():
    profile = Profile(Records(), Random(1))
    towers, rings = profile.towers, profile.rings
    towers.begin("BAA")
    for mode in (towers, rings):
        mode.step_away()
    assert towers.play(Move(1, "B", "C")) == rings.play((Put(0, 8),)) == []
    towers.start_solver()
    assert towers.play(Move(1, "B", "A")) == []
    for _ in range(1000):
        towers.tick()
    assert towers.game.solved and towers.press_hint() == towers.play(Move(1, "C", "A")) == []

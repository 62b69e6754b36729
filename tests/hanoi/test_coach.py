"""The towers' coach is read as the rings' is: after every answer, against breadth-first search."""

import re
from copy import copy
from itertools import product

import pytest

from game.hanoi.house import Rules, as_goal
from game.hanoi.rules import Roads
from game.modes.planning import Planning, PlanStage, TowerArgument
from game.words.plan import plan_card
from tests.oracles import distances, distances_from, neighbours, true_distance


def shortest_ways(position, rules):
    """Each as its moves, with the position before each."""
    far = true_distance(position, rules)
    if far == 0:
        return [[]]
    nearer = (
        each for each in neighbours(position, rules.roads) if true_distance(each[1], rules) < far
    )
    return [
        [(position, move), *rest] for move, after in nearer for rest in shortest_ways(after, rules)
    ]


def untruths(text, position, rules, way):
    """The sentences that do not hold if the tower is solved by this way."""
    goal = rules.goal_for(len(position))
    largest = max(disk for disk in range(1, len(goal) + 1) if position[disk - 1] != goal[disk - 1])

    def first_move_of(disk):
        return next((move for _, move in way if move[0] == int(disk)), None)

    def waits_on(disk):
        """When a larger disk first moves."""
        return next(before for before, move in way if move[0] > int(disk))[int(disk) - 1]

    def needs(disk):
        return goal[largest - 1] if int(disk) == largest else waits_on(disk)

    def next_larger_move(disk):
        return next(move for _, move in way if move[0] > int(disk))

    checks = {
        r"Yes!|Where must disk \d wait\?|Try again: .*|But it cannot wait there\.": lambda: True,
        r"It is there\.|First to .*|It needs .\.": lambda: True,  # the tests below hear these
        r"The larger disks are home, .*": lambda: largest < len(position),
        r"Disk (\d) is the largest that is not home\.": lambda disk: int(disk) == largest,
        r"No road goes straight there, so it goes to (.) first\.": lambda peg: (
            first_move_of(largest)[2] == peg and rules.roads != "all"
        ),
        r"Going by (.) saves .*": lambda peg: first_move_of(largest)[2] == peg,
        r"Disk (\d) (?:needs|must wait on|waits on) (.)\.": lambda disk, peg: needs(disk) == peg,
        r"Disk (\d) needs (.), by way of (.)\.": lambda disk, peg, by: (
            (needs(disk), first_move_of(disk)[2]) == (peg, by)
        ),
        r"Disk (\d) will go from (.) to (.), so disk (\d) must keep off both\.": (
            lambda disk, start, end, smaller: next_larger_move(smaller) == (int(disk), start, end)
        ),
        r"On (.), disk (\d) would be above disk (\d), .*": lambda peg, disk, larger: (
            next_larger_move(disk)[:2] == (int(larger), peg)
        ),
        r"On (.), disk (\d) would be in the way: disk (\d) .*": lambda peg, disk, larger: (
            next_larger_move(disk)[::2] == (int(larger), peg)
        ),
        r"Disk (\d) does pass (.) on its way\.": lambda disk, peg: (
            first_move_of(disk)[2] == peg != needs(disk)
        ),
        r"Disk (\d) is the smallest that is not in its place\.": lambda disk: (
            way[0][1][0] == int(disk)
        ),
        r"Move disk (\d) from (.) to (.)\.": lambda disk, *pegs: way[0][1] == (int(disk), *pegs),
    }
    found = []
    for sentence in re.split(r"(?<=[.?!]) ", text):
        (pattern,) = (each for each in checks if re.fullmatch(each, sentence))
        if not checks[pattern](*re.fullmatch(pattern, sentence).groups()):
            found.append(sentence)
    for disk, peg in re.findall(r"Disk (\d) waits on (.)\. It is there", text):
        found += [] if position[int(disk) - 1] == peg else ["It is there."]
    for peg in re.findall(r"It needs (.)\.", text):
        found += [] if peg == goal[largest - 1] else [f"It needs {peg}."]
    return found


def cards_after_every_answer(planning):
    yield plan_card(planning).spoken
    planning.go_on()
    while question := planning.question:
        asked = plan_card(planning).spoken
        yield asked
        kept_off = re.search(r"go from (.) to (.), so", asked).groups()
        for peg in "ABC":
            trial = copy(planning)
            trial.answer(peg)
            reply = plan_card(trial).spoken
            assert reply.startswith("Yes!") == (peg not in kept_off)
            assert (trial.question == question) == ("Try again" in reply) == (peg in kept_off)
            yield reply
        planning.answer(question.peg)
    assert planning.stage is PlanStage.DO
    yield plan_card(planning).spoken


@pytest.mark.parametrize("roads", Roads)
def test_all_that_it_says_holds_for_one_shortest_way(roads):
    pairs = [*product(distances(3), repeat=2), *product(distances_from("AAAA", "all"), ["CCCC"])]
    for position, goal in pairs:
        if position != goal:
            rules = Rules(as_goal(goal), roads)
            planning = Planning(position, TowerArgument.THE_PLAN, rules=rules)
            text = " ".join(cards_after_every_answer(planning))
            ways = shortest_ways(position, rules)
            assert min((untruths(text, position, rules, way) for way in ways), key=len) == []


def test_a_peg_that_a_disk_only_passes_is_not_where_it_waits():
    planning = Planning("AAA", TowerArgument.THE_PLAN, rules=Rules(roads=Roads.WHEEL))
    planning.go_on()
    planning.answer("C")
    planning.answer("B")
    assert "Disk 1 does pass B on its way. But it cannot wait there." in plan_card(planning).spoken


def test_the_reader_notices_a_word_that_is_wrong():
    (way,) = shortest_ways("AAA", Rules())
    assert untruths("Disk 2 must wait on C.", "AAA", Rules(), way) == ["Disk 2 must wait on C."]

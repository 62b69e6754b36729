"""The High Temple, where each rival keeps a house rule. A code gives the same in every release."""

from functools import lru_cache
from itertools import combinations, islice

from msgspec.structs import replace

from game.base.dice import Dice
from game.base.ticks import SECOND
from game.hanoi.house import HouseRule, Rules, as_goal
from game.hanoi.plan import plan_for
from game.hanoi.rules import PEGS, Position, Roads
from game.modes.climb.temple import (
    FLOORS_A_STOREY,
    LAMPS,
    RIVAL_LOOKS_FOR,
    Floor,
    in_turn,
    storey_of,
)
from game.modes.rivals import LADDER, Rival

OPENS_AFTER_FLOOR = 9  # of the first temple

STOREYS = (  # the first floor of each is small, to learn the rule on
    (Floor(3, 3, leeway=1), Floor(3, 6, leeway=1), Floor(4, 13)),
    (Floor(3, 4, leeway=1), Floor(3, 6, leeway=1), Floor(4, 9, leeway=1)),
    (Floor(2, 4), Floor(3, 7), Floor(3, 10, leeway=1)),
    (Floor(2, 4), Floor(3, 9), Floor(3, 14)),
    (Floor(3, 5, leeway=1), Floor(4, 10), Floor(4, 14, leeway=1)),
    (Floor(3, 5), Floor(4, 9), Floor(4, 12)),
)
FLOORS = tuple(floor for storey in STOREYS for floor in storey)
PACES = (125, 115, 110, 80, 42, 37)  # ticks a move
HEAD_STARTS = (4, 3, 2, 2, 0, 0)  # under no slips, one would be of no use
LOOKS_ON_FLOOR_ONE, LOOKS_AT_A_NEW_RULE = 10 * SECOND, 6 * SECOND

_GOAL_RULES = HouseRule.ANOTHER_PEG, HouseRule.PICTURE
_ROAD_RULES = HouseRule.STEPS, HouseRule.WHEEL
_OWN_RULES = (*_GOAL_RULES, *_ROAD_RULES, HouseRule.NO_SLIPS)  # of each rival but the Machine


def quicker_rival_on(floor: int) -> Rival:
    return replace(LADDER[storey_of(floor)], pace=PACES[storey_of(floor)])


def rival_looks_for(floor: int) -> int:
    """Before its first move. It leaves a little longer where its rule is new."""
    if floor == 1:
        return LOOKS_ON_FLOOR_ONE
    ticks = LOOKS_AT_A_NEW_RULE if floor % FLOORS_A_STOREY == 1 else RIVAL_LOOKS_FOR
    return 2 * ticks if quicker_rival_on(floor).name == "abbot" else ticks


def house_rules_on(code: str, floor: int) -> tuple[HouseRule, ...]:
    """The Machine keeps two of different kinds."""
    if storey_of(floor) < len(_OWN_RULES):
        return (_OWN_RULES[storey_of(floor)],)
    dice = Dice(f"{code} machine")
    kinds = dice.pick(list(combinations((_GOAL_RULES, _ROAD_RULES, (HouseRule.NO_SLIPS,)), 2)))
    return tuple(dice.pick(kind) for kind in kinds)


@lru_cache(maxsize=64)
def rules_on(code: str, floor: int) -> Rules:
    """They are the same for every try of the floor."""
    house_rules = house_rules_on(code, floor)
    roads = next((Roads(rule) for rule in house_rules if rule in _ROAD_RULES), Roads.ALL)
    rules = Rules(roads=roads, no_slips=HouseRule.NO_SLIPS in house_rules)
    if HouseRule.ANOTHER_PEG in house_rules:
        return rules._replace(goal="AB"[(Dice(f"{code} peg").below(2) + floor) % 2])
    if HouseRule.PICTURE in house_rules:
        return _with_a_picture(rules, code, floor)
    return rules


def starts_on(code: str, floor: int) -> list[Position]:
    """One for each try."""
    return _starts(rules_on(code, floor), code, floor)


def _starts(rules: Rules, code: str, floor: int) -> list[Position]:
    starts = in_turn(code, floor, FLOORS[floor - 1], rules)
    return list(islice((start for start in starts if _is_worth_racing(start, rules)), LAMPS))


def _is_worth_racing(start: Position, rules: Rules) -> bool:
    """One stack needs no thought. And no racer could see that an open road is the slower way."""
    largest = plan_for(start, rules)[0]
    has_a_hidden_detour = rules.roads is Roads.ALL and largest.next_peg != largest.peg
    return len(set(start)) > 1 and not has_a_hidden_detour


def _with_a_picture(rules: Rules, code: str, floor: int) -> Rules:
    """Some pictures have too few starts that are far enough away."""
    dice, disks = Dice(f"{code} picture {floor}"), FLOORS[floor - 1].disks
    while True:
        rules = rules._replace(goal=as_goal("".join(dice.pick(PEGS) for _ in range(disks))))
        if rules.is_picture and len(_starts(rules, code, floor)) == LAMPS:
            return rules

"""The screen that a command asks for."""

from argparse import Namespace

from game.base.english import count
from game.base.errors import InputError
from game.base.numerals import parse_whole
from game.commands.arguments import WATCH_DISKS
from game.commands.puzzles import typed_puzzle
from game.hanoi.counting import tower_moves
from game.hanoi.house import MOST_HOUSE_DISKS, Rules, as_goal, parse_roads
from game.hanoi.rules import GOAL, MOST_DISKS, Roads, is_classic, parse_tower
from game.modes.climb.codes import in_temple, parse_climb_code
from game.modes.learn import LESSON_COUNT
from game.modes.race import parse_race_start
from game.modes.rivals import GHOST, parse_rival
from game.modes.towers import FIRST_DISKS, PLAYED_DISKS
from game.requests import (
    Destination,
    OpenClimb,
    OpenLearn,
    OpenLegend,
    OpenMenu,
    OpenRace,
    OpenRings,
    OpenTowers,
    OpenWatch,
)
from game.rings.codes import parse_playable


def request_for(options: Namespace) -> Destination:
    text = options.operand
    match options.command:
        case "climb":
            return _climb(options)
        case "learn":
            return OpenLearn(
                None if text is None else parse_whole(text, "the lesson", 1, LESSON_COUNT)
            )
        case "hanoi":
            return _towers(options)
        case "race":
            rival = None if options.rival is None else parse_rival(options.rival)
            start = None if text is None else parse_race_start(text)
            if rival is GHOST and start and not is_classic(start):
                raise InputError(
                    "your ghost races only from the full stack: give a number of disks"
                )
            return OpenRace(start, rival)
        case "rings":
            if text is None and options.numbers is None:
                return OpenRings()
            return OpenRings(parse_playable(*typed_puzzle(options)))
        case "watch":
            disks = WATCH_DISKS
            if text is not None:
                disks = parse_whole(text, "the number of disks", 1, MOST_DISKS)
            move = parse_whole(options.at, "--at", 0, tower_moves(disks))
            return OpenWatch(disks, move, options.by_call)
        case "legend":
            return OpenLegend()
    return OpenMenu()


def _climb(options: Namespace) -> OpenClimb:
    if options.operand is None:
        return OpenClimb(today=options.today, high=options.high or None)
    if options.today:
        raise InputError("today's climb has its own code: give a CODE or --today, not both")
    code = parse_climb_code(options.operand)
    return OpenClimb(in_temple(code, high=True) if options.high else code)


def _towers(options: Namespace) -> OpenTowers:
    start, goal = (
        None if text is None else parse_tower(text, most=PLAYED_DISKS[-1])
        for text in (options.operand, options.goal)
    )
    if options.rule is None and goal is None:
        return OpenTowers(start, options.auto)
    roads = Roads.ALL if options.rule is None else parse_roads(options.rule)
    rules = Rules(as_goal(goal or GOAL), roads)
    start = start or rules.full_stack(len(goal) if goal else FIRST_DISKS)
    if goal and len(goal) != len(start):
        raise InputError(
            f"the tower has {count(len(start), 'disk')}, but the goal has {len(goal)}: "
            f"give each disk its peg, like {'B' * len(start)}"
        )
    if not rules.allow(len(start)):
        raise InputError(
            f"with a rule or a goal there can be at most {MOST_HOUSE_DISKS} disks, not {len(start)}"
        )
    return OpenTowers(start, options.auto, rules=rules)

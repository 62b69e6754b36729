"""The screen that a command asks for."""

from argparse import Namespace

from game.base.errors import InputError
from game.base.numerals import parse_whole
from game.commands.arguments import WATCH_DISKS
from game.commands.puzzles import typed_puzzle
from game.hanoi.rules import MOST_DISKS, is_classic, parse_tower
from game.hanoi.solver import tower_moves
from game.modes.climb.codes import parse_climb_code
from game.modes.learn import LESSON_COUNT
from game.modes.race import parse_race_start
from game.modes.rivals import GHOST, parse_rival
from game.modes.towers import PLAYED_DISKS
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
            if text is not None and options.today:
                raise InputError("today's climb has its own code: give a CODE or --today, not both")
            return OpenClimb(None if text is None else parse_climb_code(text), options.today)
        case "learn":
            return OpenLearn(
                None if text is None else parse_whole(text, "the lesson", 1, LESSON_COUNT)
            )
        case "hanoi":
            start = None if text is None else parse_tower(text, most=PLAYED_DISKS[-1])
            return OpenTowers(start, options.auto)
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

"""The place that a window command names, whether it was typed or came in a link."""

import re
from collections.abc import Mapping

from game.base.errors import InputError, quoted
from game.base.language import sentence
from game.base.numerals import parse_whole
from game.base.pasted import as_typed
from game.commands import WATCH_DISKS
from game.hanoi.calls import steps_in
from game.hanoi.counting import tower_moves
from game.hanoi.house import MOST_HOUSE_DISKS, USUAL, Rules, as_goal, parse_roads
from game.hanoi.rules import (
    GOAL,
    MOST_DISKS,
    Move,
    Position,
    Roads,
    apply,
    is_classic,
    parse_tower,
    top_move,
)
from game.hanoi.solver import is_wasted
from game.modes.climb.codes import in_temple, parse_climb_code
from game.modes.duel import DUEL_DISKS, USUAL_DUEL_DISKS
from game.modes.learn import LESSON_COUNT
from game.modes.race import parse_race_start
from game.modes.rivals import GHOST, parse_rival
from game.modes.towers import FIRST_DISKS, PLAYED_DISKS
from game.places import (
    AtClimb,
    AtDuel,
    AtLegend,
    AtLesson,
    AtMenu,
    AtRace,
    AtRecords,
    AtResult,
    AtRings,
    AtTowers,
    AtWatch,
    Place,
    RecordsPage,
)
from game.rings.codes import parse_playable
from game.rings.notation import typed_puzzle
from game.words import figures

Flags = Mapping[str, str]  # a switch that is on has the empty text


def place_for(command: str | None, operand: str | None, flags: Flags) -> Place:
    """Raises InputError if they make no sense."""
    match command:
        case "climb":
            return _climb(operand, flags)
        case "learn" if operand is not None:
            return _lessons(operand, flags)
        case "learn":
            return AtLesson()
        case "hanoi":
            return _towers(operand, flags)
        case "race":
            return _race(operand, flags)
        case "duel" if operand is not None:
            return AtDuel(
                parse_whole(operand, sentence("the number of disks"), DUEL_DISKS[0], DUEL_DISKS[-1])
            )
        case "duel":
            return AtDuel(USUAL_DUEL_DISKS)
        case "rings" if operand is not None or "numbers" in flags:
            return AtRings(parse_playable(*typed_puzzle(operand, flags.get("numbers"))))
        case "rings":
            return AtRings()
        case "watch":
            return _watch(operand, flags)
        case _ if operand:
            raise InputError(
                sentence(
                    "{command} takes nothing after it, but here is {typed}",
                    command=command,
                    typed=quoted(operand),
                )
            )
        case "legend":
            return AtLegend()
        case "records":
            return AtRecords(next((page for page in RecordsPage if page in flags), RecordsPage.OWN))
    return AtMenu()


def _lessons(operand: str, flags: Flags) -> AtLesson:
    ends = re.fullmatch(r"\s*(\d+)\s*(?:-+|to|\.\.+)\s*(\d+)\s*", as_typed(operand).lower())
    if not ends:
        return AtLesson(parse_whole(operand, sentence("the lesson"), 1, LESSON_COUNT))
    first = parse_whole(ends[1], sentence("the first lesson"), 1, LESSON_COUNT)
    last = parse_whole(ends[2], sentence("the last lesson"), first, LESSON_COUNT)
    lesson = (
        parse_whole(flags["at"], sentence("the lesson"), first, last) if "at" in flags else None
    )
    return AtLesson(lesson, range=(first, last))


def _climb(operand: str | None, flags: Flags) -> AtClimb | AtResult:
    own_pace = "own-pace" in flags
    if operand is None:
        return AtClimb(None, "today" in flags, True if "high" in flags else None, own_pace)
    if "today" in flags:
        raise InputError(
            sentence("today's climb has its own code: ask for a code or for today, not both")
        )
    code = parse_climb_code(operand)
    if "high" in flags:
        code = in_temple(code, high=True)
    climb_id = flags.get("result")
    if climb_id and not climb_id.isalnum():
        raise InputError(sentence("{typed} is not the name of a result", typed=quoted(climb_id)))
    return AtResult(code, climb_id.lower()) if climb_id else AtClimb(code, own_pace=own_pace)


def _towers(operand: str | None, flags: Flags) -> AtTowers:
    start, goal = (
        None if text is None else parse_tower(text, most=PLAYED_DISKS[-1])
        for text in (operand, flags.get("goal"))
    )
    roads = parse_roads(flags["rule"]) if "rule" in flags else Roads.ALL
    rules = Rules(as_goal(goal or GOAL), roads, no_slips="no-slips" in flags)
    if start is None and goal is None and rules == USUAL:
        return AtTowers(auto="auto" in flags)
    start = start or rules.full_stack(len(goal) if goal else FIRST_DISKS)
    if goal and len(goal) != len(start):
        example = "B" * len(start)
        raise InputError(
            sentence(
                "the tower has {disks}, but the goal has {number}: give each disk its peg, "
                "like {example}",
                disks=figures.disks(len(start)),
                number=len(goal),
                example=example,
            )
        )
    if not rules.allow(len(start)):
        raise InputError(
            sentence(
                "with a rule or a goal there can be at most {most} disks, not {number}",
                most=MOST_HOUSE_DISKS,
                number=len(start),
            )
        )
    slip = _slip(flags["slip"], start, rules) if "slip" in flags else None
    return AtTowers(start, rules, "auto" in flags, "practise" in flags, slip)


def _slip(text: str, start: Position, rules: Rules) -> Move:
    pegs = parse_tower(text)
    if len(pegs) == 2 and not rules.is_reached(start):
        move = top_move(start, pegs[0], pegs[1])
        if is_wasted(start, apply(start, move, rules.roads), rules):
            return move
    raise InputError(sentence("{typed} is not a wasted move in this tower", typed=quoted(text)))


def _race(operand: str | None, flags: Flags) -> AtRace:
    rival = parse_rival(flags["rival"]) if "rival" in flags else None
    start = None if operand is None else parse_race_start(operand)
    is_scrambled = "scrambled" in flags
    if rival is GHOST and (is_scrambled or (start and not is_classic(start))):
        raise InputError(
            sentence("your ghost races only from the full stack: give a number of disks")
        )
    return AtRace(start, rival, is_scrambled)


def _watch(operand: str | None, flags: Flags) -> AtWatch:
    disks = WATCH_DISKS
    if operand is not None:
        disks = parse_whole(operand, sentence("the number of disks"), 1, MOST_DISKS)
    move = parse_whole(flags.get("at", "0"), sentence("the move to stop at"), 0, tower_moves(disks))
    step = (
        parse_whole(flags["step"], sentence("the step"), 0, steps_in(disks))
        if "step" in flags
        else None
    )
    return AtWatch(disks, move, "by-call" in flags, step, "hide-next" in flags, "map" in flags)

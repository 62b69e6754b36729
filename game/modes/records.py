"""The player's best results. Each has a name, and each kind has a rule for two of one name."""

from collections import Counter
from datetime import date
from functools import lru_cache, reduce
from itertools import product
from typing import Annotated, get_type_hints

from msgspec import Struct
from msgspec.structs import astuple

from game.base.ledger import Rule, changed, latest
from game.hanoi.house import USUAL, HouseRule, Rules
from game.modes.climb.codes import is_high
from game.modes.climb.high_temple import OPENS_AFTER_FLOOR
from game.modes.climb.temple import FLOORS_A_STOREY
from game.modes.ghost import Ghost
from game.modes.learn import LESSON_COUNT
from game.modes.results import (
    Aid,
    ClimbRecord,
    Finding,
    Hinted,
    LessonResult,
    RaceRecord,
    Tally,
    TowerRecord,
)
from game.modes.rivals import LADDER, Rival
from game.rings.codes import first_sign
from game.rings.notation import format_board, parse_board
from game.rings.rules import Board, Grade, mirror, unmirrored

MOST_SOLVED_PUZZLES = 10_000
MOST_HINTED_PUZZLES = 500
MOST_CLIMBED_CODES = 1_000
MOST_DAYS = 3_660
TOP_PLACES = 10

# Names of firsts.
A_TOWER, A_GATE = "tower", "gate"
HIGH_TEMPLE_OPEN, HIGH_TEMPLE_SHOWN = "high temple open", "high temple shown"
TOLD_TO_KEEP = "told to keep"
_LESSON_FIRSTS = {
    LessonResult.TRIED: "lesson {} tried",
    LessonResult.DONE_WITH_MISTAKES: "lesson {} with mistakes",
    LessonResult.DONE: "lesson {}",
}

_board = lru_cache(maxsize=256)(parse_board)  # found solutions are read for every frame


def best_climbs(climbs: dict[str, ClimbRecord]) -> dict[str, ClimbRecord]:
    """Ten for each temple at each pace. Of two equal scores, the earlier is ahead."""
    ranked = sorted(climbs.items(), key=lambda entry: -entry[1].points)
    best: dict[str, ClimbRecord] = {}
    for kind in product((False, True), repeat=2):
        of_kind = [entry for entry in ranked if (entry[1].own_pace, is_high(entry[1].code)) == kind]
        best.update(of_kind[:TOP_PLACES])
    return best


class Records(Struct):
    # By disks.
    towers: Annotated[dict[int, TowerRecord], Rule(TowerRecord.best)] = {}
    ghosts: Annotated[dict[int, Ghost], Rule(Ghost.best)] = {}
    # By disks and rival, like "3 monk".
    races: Annotated[dict[str, RaceRecord], Rule(RaceRecord.best)] = {}
    scrambled_races: Annotated[dict[str, RaceRecord], Rule(RaceRecord.best)] = {}
    # By the climb's own id, and best first within each of the four lists.
    top_ten: Annotated[dict[str, ClimbRecord], Rule(ClimbRecord.best, best_climbs)] = {}
    # The best score against the clock, of each code that has been begun.
    climbed: Annotated[dict[str, int], Rule(max, latest(MOST_CLIMBED_CODES))] = {}
    # The most floors that a climb won on each day.
    days: Annotated[dict[date, int], Rule(max, latest(MOST_DAYS))] = {}
    # By the solution: those found on an empty board, and those that help gave away.
    solutions: Annotated[dict[str, Finding], Rule(Finding.best)] = {}
    shown: Annotated[dict[str, bool], Rule(max)] = {}
    # By its code, the help with which a dealt puzzle was first solved.
    puzzles: Annotated[dict[str, Aid], Rule(min, latest(MOST_SOLVED_PUZZLES))] = {}
    # By rings and grade, like "5 easy": those that an older save counted but did not name.
    unnamed_puzzles: Annotated[dict[str, Tally], Rule(Tally.best)] = {}
    # By the puzzle's name.
    hinted: Annotated[dict[str, Hinted], Rule(max, latest(MOST_HINTED_PUZZLES))] = {}
    # What the player has done at least once, like "tower", "gate", "lesson 4" or "fewest 3".
    firsts: Annotated[dict[str, bool], Rule(max)] = {}

    def copy(self) -> "Records":
        return Records(*map(dict, astuple(self)))

    def add(self, new: "Records") -> None:
        """The one way that a record is set. None ever gets worse."""
        for kind, rule in RULES.items():
            if entries := getattr(new, kind):
                setattr(self, kind, rule.joined(getattr(self, kind), entries))

    def changed_since(self, before: "Records") -> "Records":
        return Records(*map(changed, astuple(before), astuple(self)))

    def become(self, other: "Records") -> None:
        """In place, because every mode holds these same records."""
        for kind in RULES:
            setattr(self, kind, dict(getattr(other, kind)))

    # Firsts. Where a save is older than they are, its other records show what was done.

    def add_first(self, *names: str) -> None:
        self.add(Records(firsts={name: True for name in names if name not in self.firsts}))

    @property
    def has_finished_a_tower(self) -> bool:
        has_won_a_floor = any(climb.floors_won for climb in self.top_ten.values())
        has_records = bool(self.towers or self.races or self.scrambled_races)
        return A_TOWER in self.firsts or has_records or has_won_a_floor

    @property
    def has_met_a_gate(self) -> bool:
        return A_GATE in self.firsts or any(
            climb.floors_won > FLOORS_A_STOREY for climb in self.top_ten.values()
        )

    @property
    def has_opened_high_temple(self) -> bool:
        heights = (climb.floors_won for climb in self.top_ten_of(high=False).values())
        return HIGH_TEMPLE_OPEN in self.firsts or max(heights, default=0) >= OPENS_AFTER_FLOOR

    def knows_fewest(self, disks: int, rules: Rules) -> bool:
        return fewest_name(disks, rules) in self.firsts or (rules == USUAL and disks in self.towers)

    def lesson_result(self, number: int) -> LessonResult:
        """The best that any attempt has had."""
        results = (each for each in _LESSON_FIRSTS if lesson_name(number, each) in self.firsts)
        return max(results, default=LessonResult.NOT_TRIED)

    @property
    def lessons_done(self) -> list[int]:
        numbers = range(1, LESSON_COUNT + 1)
        return [number for number in numbers if self.lesson_result(number) > LessonResult.TRIED]

    @property
    def next_lesson(self) -> int | None:
        done = self.lessons_done
        return next((n for n in range(1, LESSON_COUNT + 1) if n not in done), None)

    # Towers and races

    def add_tower(self, disks: int, new: TowerRecord) -> bool:
        """Returns whether it beat the record, in moves or in time."""
        old = self.towers.get(disks)
        self.add(Records(towers={disks: new}))
        return self.towers[disks] != old

    def race(self, disks: int, rival: Rival, *, scrambled: bool = False) -> RaceRecord | None:
        """A win counts against every slower rival too."""
        beaten = self.scrambled_races if scrambled else self.races
        as_fast = [race_name(disks, other) for other in LADDER if other.pace <= rival.pace]
        wins = [beaten[name] for name in as_fast if name in beaten]
        return reduce(RaceRecord.best, wins) if wins else None

    def add_race(self, disks: int, rival: Rival, new: RaceRecord, *, scrambled: bool) -> None:
        win = {race_name(disks, rival): new}
        self.add(Records(scrambled_races=win) if scrambled else Records(races=win))

    # Climbs

    def top_ten_of(self, *, high: bool, own_pace: bool = False) -> dict[str, ClimbRecord]:
        return {
            name: climb
            for name, climb in self.top_ten.items()
            if (is_high(climb.code), climb.own_pace) == (high, own_pace)
        }

    def add_day(self, day: date, floors_won: int) -> None:
        if floors_won > self.days.get(day, -1):
            self.add(Records(days={day: floors_won}))

    def add_climb(self, climb_id: str, new: ClimbRecord) -> None:
        self.add(Records(climbed={new.code: 0 if new.own_pace else new.points}))
        if new.points > 0:
            self.add(Records(top_ten={climb_id: new}))

    # Rings

    def found(self, areas: int) -> dict[Board, bool]:
        """The solutions with this many areas, as they were found, and whether each had help."""
        found = {}
        for name, finding in self.solutions.items():
            if len(solution := _board(name)) == areas:
                found[mirror(solution) if finding.is_mirrored else solution] = finding.helped
        return found

    def add_solution(self, solution: Board, *, helped: bool) -> bool:
        """Returns whether it is new. Its first finding stands: after that, it can be copied."""
        name = solution_name(solution)
        is_new = name not in self.solutions
        if is_new:
            self.add(Records(solutions={name: Finding(helped, solution != unmirrored(solution))}))
        return is_new

    def tally(self, rings: int, grade: Grade) -> Tally:
        sign = first_sign(rings, grade)
        named = Counter(aid for code, aid in self.puzzles.items() if code[0] == sign)
        unnamed = self.unnamed_puzzles.get(tally_name(rings, grade), Tally())
        return unnamed.plus(Tally(*(named[aid] for aid in Aid)))

    @property
    def puzzles_solved(self) -> int:
        unnamed = (sum(astuple(tally)) for tally in self.unnamed_puzzles.values())
        return len(self.puzzles) + sum(unnamed)

    def add_puzzle(self, code: str, aid: Aid) -> bool:
        """Returns whether it is new. A puzzle counts once, as it was first solved."""
        is_new = code not in self.puzzles
        if is_new:
            self.add(Records(puzzles={code: aid}))
        return is_new

    def was_shown(self, solution: Board) -> bool:
        return solution_name(solution) in self.shown

    def add_shown(self, solution: Board) -> None:
        self.add(Records(shown={solution_name(solution): True}))

    def aid_on(self, name: str) -> Aid:
        return self.hinted.get(name, Hinted()).aid

    def add_aid(self, name: str, aid: Aid) -> None:
        if aid > self.aid_on(name):
            self.add(Records(hinted={name: Hinted(self.hinted.get(name, Hinted()).search, aid)}))

    def begin_next_search(self, name: str) -> None:
        if self.aid_on(name) > Aid.NONE:
            self.add(Records(hinted={name: Hinted(self.hinted[name].search + 1)}))


RULES: dict[str, Rule] = {
    kind: hint.__metadata__[0]
    for kind, hint in get_type_hints(Records, include_extras=True).items()
}


def fewest_name(disks: int, rules: Rules) -> str:
    """Another goal or other roads have a formula of their own to find."""
    return " ".join([f"fewest {disks}", *rules._replace(no_slips=False).house_rules])


def rule_name(rule: HouseRule) -> str:
    return f"rule {rule}"


def lesson_name(number: int, result: LessonResult = LessonResult.DONE) -> str:
    return _LESSON_FIRSTS[result].format(number)


def race_name(disks: int, rival: Rival) -> str:
    return f"{disks} {rival.name}"


def tally_name(rings: int, grade: Grade) -> str:
    return f"{rings} {grade}"


def solution_name(solution: Board) -> str:
    """The same for a solution and for its mirror image."""
    return format_board(unmirrored(solution))

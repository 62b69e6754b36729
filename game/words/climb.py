"""What is said in a climb, and after it."""

from datetime import date
from typing import NamedTuple

from game import NAME
from game.base.english import Instruction, capital, count, plural, worded
from game.base.events import Event
from game.base.ticks import margin, seconds
from game.hanoi.house import Rules
from game.hanoi.rules import Roads
from game.hanoi.solver import solve
from game.modes.climb.codes import in_temple, is_high
from game.modes.climb.events import FloorWon, GateOpened, GatePassedBy, LampLost, TopReached
from game.modes.climb.high_temple import OPENS_AFTER_FLOOR
from game.modes.climb.mode import ClimbMode
from game.modes.climb.run import Climb
from game.modes.climb.score import (
    A_FLOOR,
    A_GATE,
    A_LAMP,
    A_MOVE,
    A_PERFECT_FLOOR,
    A_SECOND,
    STREAK_A_STEP,
    TOP_MULTIPLIER,
)
from game.modes.climb.standing import ClimbStage, Fall, Standing
from game.modes.climb.temple import FLOORS, FLOORS_A_STOREY, LAMPS, rival_on
from game.modes.practice import Practice
from game.modes.results import ClimbRecord
from game.rings.rules import EMPTY, full_sums
from game.words.house import RULES
from game.words.instructions import FILL_THE_GATE, FIRST_MOVE
from game.words.lessons import advice_after
from game.words.rivals import title

PITCH = "Eighteen floors, six rivals, three lamps. How high can you go?"
HIGH_PITCH = "The rivals are quicker up here, and each keeps a house rule."
OWN_PACE_PITCH = "There is no clock. A rival moves only when you do, so perfect play always wins."
ABOUT_OWN_PACE = (
    "At your own pace, a rival moves once for each of your moves, and may let you start ahead. A "
    "gate closes after three wrong numbers. There are no points for time."
)
ONLY_TOO_SLOW = "You wasted no move. Only the clock beat you, so try it at your own pace."
HIGH_TEMPLE_OPENS = "The High Temple is open!"
HIGH_TEMPLE_WAITS = f"You won floor {OPENS_AFTER_FLOOR}, so the High Temple is open on the menu!"
CLIMB_RULES = (
    "Each floor is a short race: get every disk to the goal before your rival does. "
    "Move one disk at a time, and never onto a smaller one. "
    "Win, and you go up. Lose, and one of your three lamps goes out.",
    f"A move that brings you nearer than before scores {A_MOVE}. Every {STREAK_A_STEP} in a row "
    f"add {A_MOVE} more, up to {A_MOVE * TOP_MULTIPLIER}. A wasted move ends the streak.",
    f"A floor pays {A_FLOOR} times its number, {A_SECOND} for each second to spare, and "
    f"{A_PERFECT_FLOOR} if no move was wasted.",
    f"A ring gate pays {A_GATE} and lights a lamp again. It costs nothing to fail. "
    f"At the top, each lamp pays {A_LAMP:,}.",
)
TO_OPEN_THE_HIGH_TEMPLE = (
    f"Win floor {OPENS_AFTER_FLOOR} to open the High Temple, where each rival keeps a house rule."
)
ABOUT_GATES = (
    "A ring gate is next. Here is one that is solved: every ring makes 10.",
    "A number in an overlap counts in both of its rings. It costs nothing to fail.",
)
COPIED = "Copied, ready to paste"
ABOUT_THE_LINE = (
    "A line to share. # is a floor won, + a floor won after a fall, and x where the climb ended."
)
TIPS: dict[int, list[str | Instruction]] = {  # by floor
    1: ["Get every disk onto peg C before the Tortoise does.", FIRST_MOVE],
    2: ["A disk never goes on a smaller one.", "Clear the way for the largest."],
    3: [
        f"Every {STREAK_A_STEP} good moves in a row raise your points.",
        "A wasted move ends that.",
    ],
}


class News(NamedTuple):
    heading: str
    details: str
    is_good: bool


def help_for(standing: Standing) -> tuple[str, ...]:
    if not standing.is_high:
        return (*CLIMB_RULES, ABOUT_OWN_PACE, TO_OPEN_THE_HIGH_TEMPLE)
    in_force = (RULES[rule] for rule in standing.rules_on(standing.floor).house_rules)
    return (*(f"{rule.name}: {rule.about}" for rule in in_force), *CLIMB_RULES, ABOUT_OWN_PACE)


def pitch(standing: Standing) -> str:
    if standing.own_pace:
        return OWN_PACE_PITCH
    return HIGH_PITCH if standing.is_high else PITCH


def head_start(standing: Standing) -> str:
    if standing.head_start == 0:
        return "No head start here, so waste no move."
    return plural(
        "You start {number} move ahead.", "You start {number} moves ahead.", standing.head_start
    )


def climb_status(mode: ClimbMode) -> str:
    """For the window's title."""
    standing = mode.standing
    if mode.is_paused:
        return status_of(standing, "paused")
    if mode.new_rule:
        return status_of(standing, "rule")
    if standing.stage is ClimbStage.FLOOR:
        rules = _rules_status(mode.rules, len(mode.position)) if standing.is_high else []
        return status_of(standing, ", ".join([*rules, f"tower {mode.position}"]))
    if standing.stage in (ClimbStage.COUNTDOWN, ClimbStage.BETWEEN):
        return status_of(standing, ClimbStage.READY)
    return status_of(standing, standing.stage)


def _rules_status(rules: Rules, disks: int) -> list[str]:
    roads = [] if rules.roads is Roads.ALL else [rules.roads]
    return [*roads, f"goal {rules.goal_for(disks)}"]


def temple_name(*, high: bool) -> str:
    return "High Temple" if high else "First Temple"


def heading_of(climb: Climb) -> str:
    standing = climb.standing
    if not standing.starts:
        return temple_name(high=True) if standing.is_high else "The Climb"
    if climb.gate:
        return "Ring gate"
    return f"High Temple, floor {standing.floor}" if standing.is_high else f"Floor {standing.floor}"


def start_heading(code: str) -> str:
    return f"High Temple {in_temple(code, high=False)}" if is_high(code) else f"Temple {code}"


def status_of(standing: Standing, doing: str) -> str:
    lamps, points = count(standing.lamps, "lamp"), count(standing.score.points, "point")
    climb = "Climb, High Temple" if standing.is_high else "Climb"
    pace = ", own pace" if standing.own_pace else ""
    return f"{climb}{pace}, floor {standing.floor}, {lamps}, {points}, {doing}"


def news_of(event: Event, climb: Climb) -> News | None:
    """What to show between two boards."""
    standing = climb.standing
    match event:
        case FloorWon(floor, to_spare, floor_points, time_points, perfect_points):
            by = f"by {margin(to_spare)}" if to_spare else "on a tie"
            pay = _payments(floor=floor_points, time=time_points, perfect=perfect_points)
            won = f"Floor {floor} won!" if standing.own_pace else f"Floor {floor} won, {by}!"
            return News(won, pay, is_good=True)
        case LampLost(to_go, by_a_slip):
            winner = capital(title(rival_on(standing.floor)))
            lamp = "A lamp goes out. Try this floor again."
            if standing.lamps == 0:
                lamp = "Your last lamp goes out."
            how = f"{winner} wins by {count(to_go, 'move')}"
            if by_a_slip:
                how = _slip_news(standing.practices[-1])
            return News(how, lamp, is_good=False)
        case GateOpened(gate_points, time_points, relit):
            heading = "A lamp is lit again!" if relit else "The gate opens!"
            return News(heading, _payments(gate=gate_points, time=time_points), is_good=True)
        case GatePassedBy(has_closed, shows_answer):
            closed = "The gate has closed" if standing.own_pace else "The incense has burnt down"
            heading = closed if has_closed else "You walk on"
            return News(
                heading,
                "Here is the answer. It costs you nothing."
                if shows_answer
                else "It costs you nothing.",
                is_good=True,
            )
        case TopReached(lamp_points):
            lamps = f"+{lamp_points:,} for {count(standing.lamps, 'lamp')} still lit"
            return News("The top! Ring the bell!", lamps, is_good=True)
    return None


def _slip_news(practice: Practice) -> str:
    disk, _, target = next(solve(practice.start, practice.rules))
    return f"A slip! The way was disk {disk} to {target}"


def _payments(**points: int) -> str:
    return "     ".join(f"+{amount:,} {what}" for what, amount in points.items() if amount > 0)


def gate_prize(climb: Climb) -> str:
    return f"Fill the rings {'to light a lamp' if climb.standing.lamps < LAMPS else 'for points'}"


def gate_advice(climb: Climb, *, by_touch: bool) -> str:
    if not climb.gate:
        return ""
    if EMPTY not in climb.gate.position:
        return "Not yet. Drag one number onto another to swap them."
    if climb.standing.gates_reached > 1:
        return "The full ring shows the sum. Make the others match."
    total = min(full_sums(climb.gate.start).values())
    return f"Every ring must make {total}. {worded(FILL_THE_GATE, by_touch=by_touch)}"


def while_paused(mode: ClimbMode) -> list[str]:
    where = f"You are on floor {mode.standing.floor} of temple {mode.standing.code}."
    return (
        [where]
        if mode.standing.own_pace
        else [where, "The board is hidden while the clock stands still."]
    )


def height(floors_won: int) -> str:
    """How far a climb got."""
    return "the top" if floors_won == len(FLOORS) else f"floor {floors_won + 1}"


def about_code(mode: ClimbMode, todays_code: str) -> str:
    code = mode.standing.code
    if not mode.would_be_repeat:
        if code == todays_code:
            return "This is today's climb: the same for everyone."
        return f"Anyone who enters the code {code} gets the same temple."
    best = 0 if mode.standing.own_pace else mode.records.climbed[code]
    which = "today's climb" if code == todays_code else "this temple"
    so_far = f"Your best on {which} is {best:,}." if best else f"You have begun {which} before."
    return f"{so_far} A new score is marked as a repeat."


def comparison(points: int, best_other: int) -> str:
    gain = points - best_other
    if best_other == 0:
        return "Your first score to beat!" if gain else "Everyone starts somewhere."
    if gain == 0:
        return "Level with the best!"
    return f"A new best, by {gain:,}" if gain > 0 else f"{-gain:,} short of the best"


def climb_figures(standing: Standing) -> dict[str, str]:
    score, gates = standing.score, standing.gates_reached
    useful = pace = "–"
    if score.moves > 0:
        useful = f"{100 * (score.moves - score.wasted) // score.moves}%"
        pace = "–" if standing.own_pace else seconds(score.floor_ticks / score.moves)
    return {
        "BEST STREAK": str(score.best_streak),
        "USEFUL MOVES": useful,
        "TIME PER MOVE": pace,
        "GATES": f"{score.gates_opened} of {gates}" if gates else "–",
    }


def what_to_try_next(standing: Standing) -> str:
    if standing.was_only_too_slow and standing.has_moved:
        return ONLY_TOO_SLOW
    return advice_after(standing.lesson) if standing.falls else "Not one lamp went out."


def cause_of(fall: Fall) -> str:
    if fall.first_wasted is None:
        return f"{count(fall.to_go, 'move')} left"
    return f"Move {fall.first_wasted} wasted"


def reached(floors_won: int) -> str:
    if floors_won == len(FLOORS):
        return "The top!"
    return f"Out of lamps on floor {floors_won + 1}"


def result_line(climb: ClimbRecord) -> str:
    """For the clipboard."""
    temple, points = temple_name(high=is_high(climb.code)), count(climb.points, "point")
    repeat = " (repeat)" if climb.is_repeat else ""
    pace = ", own pace" if climb.own_pace else ""
    return (
        f"{NAME}, {temple}{pace}, climb {climb.code}: {points}, {height(climb.floors_won)}, "
        f"by {climb.initials}{repeat} [{at_a_glance(climb)}]"
    )


def at_a_glance(climb: ClimbRecord) -> str:
    """A sign for each floor, in storeys, like "### #+# #x. ... ... ..."."""

    def sign(floor: int) -> str:
        if floor <= climb.floors_won:
            return "+" if floor in climb.falls else "#"
        return "x" if floor == climb.floors_won + 1 else "."

    signs = "".join(map(sign, range(1, len(FLOORS) + 1)))
    return " ".join(
        signs[at : at + FLOORS_A_STOREY] for at in range(0, len(signs), FLOORS_A_STOREY)
    )


def climb_summary(climb: ClimbRecord) -> str:
    return f"{climb.initials}: {count(climb.points, 'point')}, {height(climb.floors_won)}"


def about_repeat(climb: ClimbRecord) -> str:
    return f"The same floors, from the code {climb.code}. A new score is marked as a repeat."


def short_date(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def back_to(standing: Standing) -> str:
    return f"Back to floor {standing.floor}"

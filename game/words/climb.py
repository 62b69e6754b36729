"""What is said in a climb, and after it."""

from msgspec import Struct

from game.base.events import Event
from game.base.language import Phrase, Wording, in_context, plural, sentence, worded
from game.base.ticks import margin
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
from game.modes.climb.standing import ClimbStage, Standing
from game.modes.climb.temple import FLOORS, LAMPS, rival_on
from game.modes.practice import Practice
from game.rings.rules import EMPTY, full_sums
from game.words import figures
from game.words.house import RULES
from game.words.instructions import BOARD_IS_HIDDEN, FILL_THE_GATE, FIRST_MOVE
from game.words.rivals import title

PITCH = Phrase("Eighteen floors, six rivals, three lamps. How high can you go?")
HIGH_PITCH = Phrase("The rivals are quicker up here, and each keeps a house rule.")
OWN_PACE_PITCH = Phrase(
    "There is no clock. A rival moves only when you do, so perfect play always wins."
)
ABOUT_OWN_PACE = Phrase(
    "At your own pace, a rival moves once for each of your moves, and may let you start ahead. A "
    "gate closes after three wrong numbers. There are no points for time."
)
ONLY_TOO_SLOW = Phrase("You wasted no move. Only the clock beat you, so try it at your own pace.")
HIGH_TEMPLE_OPENS = Phrase("The High Temple is open!")
HIGH_TEMPLE_WAITS = Phrase(
    "You won floor {floor}, so the High Temple is open on the menu!", floor=OPENS_AFTER_FLOOR
)
CLIMB_RULES = (
    Phrase(
        "Each floor is a short race: get every disk to the goal before your rival does. "
        "Move one disk at a time, and never onto a smaller one. "
        "Win, and you go up. Lose, and one of your three lamps goes out."
    ),
    Phrase(
        "A move that brings you nearer than before scores {score}. Every {number} in a row "
        "add {score} more, up to {most}. A wasted move ends the streak.",
        score=A_MOVE,
        number=STREAK_A_STEP,
        most=A_MOVE * TOP_MULTIPLIER,
    ),
    Phrase(
        "A floor pays {score} times its number, {for_time} for each second to spare, and "
        "{for_perfect} if no move was wasted.",
        score=A_FLOOR,
        for_time=A_SECOND,
        for_perfect=A_PERFECT_FLOOR,
    ),
    Phrase(
        "A ring gate pays {score} and lights a lamp again. It costs nothing to fail. "
        "At the top, each lamp pays {for_lamp}.",
        score=A_GATE,
        for_lamp=A_LAMP,
    ),
)
TO_OPEN_THE_HIGH_TEMPLE = Phrase(
    "Win floor {floor} to open the High Temple, where each rival keeps a house rule.",
    floor=OPENS_AFTER_FLOOR,
)
ABOUT_GATES = (
    Phrase("A ring gate is next. Here is one that is solved: every ring makes 10."),
    Phrase("A number in an overlap counts in both of its rings. It costs nothing to fail."),
)
OWN_PACE = Phrase("own pace")
COPIED = Phrase("Copied, ready to paste")
ABOUT_THE_LINE = Phrase(
    "A line to share. # is a floor won, + a floor won after a fall, and x where the climb ended."
)
TIPS: dict[int, list[Wording]] = {  # by floor
    1: [Phrase("Get every disk onto peg C before the Tortoise does."), FIRST_MOVE],
    2: [Phrase("A disk never goes on a smaller one."), Phrase("Clear the way for the largest.")],
    3: [
        Phrase("Every {number} good moves in a row raise your points.", number=STREAK_A_STEP),
        Phrase("A wasted move ends that."),
    ],
}
_FOR_FLOOR, _FOR_GATE = Phrase("+{score} floor"), Phrase("+{score} gate")
_FOR_TIME, _FOR_PERFECT = Phrase("+{score} time"), Phrase("+{score} perfect")


class News(Struct, frozen=True):
    heading: str
    details: str
    is_good: bool


def help_for(standing: Standing) -> tuple[Wording, ...]:
    if not standing.is_high:
        return (*CLIMB_RULES, ABOUT_OWN_PACE(), TO_OPEN_THE_HIGH_TEMPLE())
    in_force = (RULES[rule] for rule in standing.rules_on(standing.floor).house_rules)
    return (
        *(figures.captioned(rule.name, rule.about) for rule in in_force),
        *CLIMB_RULES,
        ABOUT_OWN_PACE(),
    )


def pitch(standing: Standing) -> str:
    if standing.own_pace:
        return OWN_PACE_PITCH()
    return HIGH_PITCH() if standing.is_high else PITCH()


def head_start(standing: Standing) -> str:
    if standing.head_start == 0:
        return sentence("No head start here, so waste no move.")
    return plural(
        "You start {number} move ahead.", "You start {number} moves ahead.", standing.head_start
    )


def climb_status(mode: ClimbMode) -> str:
    """For the window's title."""
    standing = mode.standing
    if mode.is_paused:
        return status_of(standing, in_context("in the title", "paused"))
    if mode.new_rule:
        return status_of(standing, in_context("in the title", "rule"))
    if standing.stage is ClimbStage.FLOOR:
        rules = _rules_status(mode.rules, len(mode.position)) if standing.is_high else []
        tower = sentence("tower {position}", position=mode.position)
        return status_of(standing, ", ".join([*rules, tower]))
    return stage_status(standing)


def stage_status(standing: Standing) -> str:
    names = {
        ClimbStage.GATE: in_context("in the title", "gate"),
        ClimbStage.OVER: in_context("in the title", "over"),
        ClimbStage.TOP: in_context("in the title", "top"),
    }
    return status_of(standing, names.get(standing.stage, in_context("in the title", "ready")))


def _rules_status(rules: Rules, disks: int) -> list[str]:
    roads = {
        Roads.STEPS: [in_context("in the title", "steps")],
        Roads.WHEEL: [in_context("in the title", "wheel")],
    }
    return [
        *roads.get(rules.roads, []),
        sentence("goal {position}", position=rules.goal_for(disks)),
    ]


def temple_name(*, high: bool) -> str:
    return sentence("High Temple") if high else sentence("First Temple")


def heading_of(climb: Climb) -> str:
    standing = climb.standing
    if not standing.starts:
        return temple_name(high=True) if standing.is_high else sentence("The Climb")
    if climb.gate:
        return sentence("Ring gate")
    return (
        sentence("High Temple, floor {floor}", floor=standing.floor)
        if standing.is_high
        else sentence("Floor {floor}", floor=standing.floor)
    )


def start_heading(code: str) -> str:
    return (
        sentence("High Temple {code}", code=in_temple(code, high=False))
        if is_high(code)
        else sentence("Temple {code}", code=code)
    )


def status_of(standing: Standing, doing: str) -> str:
    facts = [
        in_context("in the title", "Climb"),
        *([temple_name(high=True)] if standing.is_high else []),
        *([OWN_PACE()] if standing.own_pace else []),
        sentence("floor {floor}", floor=standing.floor),
        figures.lamps(standing.lamps),
        figures.points(standing.score.points),
    ]
    return ", ".join([*facts, doing])


def news_of(event: Event, climb: Climb) -> News | None:
    """What to show between two boards."""
    standing = climb.standing
    match event:
        case FloorWon(floor, to_spare, floor_points, time_points, perfect_points):
            won = Phrase("Floor {floor} won, by {time}!")
            if not to_spare:
                won = Phrase("Floor {floor} won, on a tie!")
            if standing.own_pace:
                won = Phrase("Floor {floor} won!")
            pay = {_FOR_FLOOR: floor_points, _FOR_TIME: time_points, _FOR_PERFECT: perfect_points}
            return News(won(floor=floor, time=margin(to_spare)), _payments(pay), is_good=True)
        case LampLost(to_go, by_a_slip):
            winner = title(rival_on(standing.floor))
            lamp = sentence("A lamp goes out. Try this floor again.")
            if standing.lamps == 0:
                lamp = sentence("Your last lamp goes out.")
            how = plural(
                "{rival} wins by {number} move",
                "{rival} wins by {number} moves",
                to_go,
                rival=winner,
            )
            if by_a_slip:
                how = _slip_news(standing.practices[-1])
            return News(how, lamp, is_good=False)
        case GateOpened(gate_points, time_points, relit):
            heading = sentence("A lamp is lit again!") if relit else sentence("The gate opens!")
            return News(
                heading, _payments({_FOR_GATE: gate_points, _FOR_TIME: time_points}), is_good=True
            )
        case GatePassedBy(has_closed, shows_answer):
            closed = (
                sentence("The gate has closed")
                if standing.own_pace
                else sentence("The incense has burnt down")
            )
            heading = closed if has_closed else sentence("You walk on")
            return News(
                heading,
                sentence("Here is the answer. It costs you nothing.")
                if shows_answer
                else sentence("It costs you nothing."),
                is_good=True,
            )
        case TopReached(lamp_points):
            lamps = plural(
                "+{score} for {number} lamp still lit",
                "+{score} for {number} lamps still lit",
                standing.lamps,
                score=lamp_points,
            )
            return News(sentence("The top! Ring the bell!"), lamps, is_good=True)
    return None


def _slip_news(practice: Practice) -> str:
    disk, _, target = next(solve(practice.start, practice.rules))
    return sentence("A slip! The way was disk {disk} to {target}", disk=disk, target=target)


def _payments(points: dict[Phrase, int]) -> str:
    return "     ".join(what(score=amount) for what, amount in points.items() if amount > 0)


def gate_prize(climb: Climb) -> str:
    if climb.standing.lamps < LAMPS:
        return sentence("Fill the rings to light a lamp")
    return sentence("Fill the rings for points")


def gate_advice(climb: Climb, *, by_touch: bool) -> str:
    if not climb.gate:
        return ""
    if EMPTY not in climb.gate.position:
        return sentence("Not yet. Drag one number onto another to swap them.")
    if climb.standing.gates_reached > 1:
        return sentence("The full ring shows the sum. Make the others match.")
    total = min(full_sums(climb.gate.start).values())
    return " ".join(
        [
            sentence("Every ring must make {total}.", total=total),
            worded(FILL_THE_GATE, by_touch=by_touch),
        ]
    )


def while_paused(mode: ClimbMode) -> list[str]:
    where = sentence(
        "You are on floor {floor} of temple {code}.",
        floor=mode.standing.floor,
        code=mode.standing.code,
    )
    return [where] if mode.standing.own_pace else [where, BOARD_IS_HIDDEN()]


def height(floors_won: int) -> str:
    """How far a climb got."""
    return (
        sentence("the top")
        if floors_won == len(FLOORS)
        else sentence("floor {floor}", floor=floors_won + 1)
    )


def about_code(mode: ClimbMode, todays_code: str) -> str:
    code = mode.standing.code
    if not mode.would_be_repeat:
        if code == todays_code:
            return sentence("This is today's climb: the same for everyone.")
        return sentence("Anyone who enters the code {code} gets the same temple.", code=code)
    best = 0 if mode.standing.own_pace else mode.records.climbed[code]
    so_far = (
        Phrase("Your best here is {score}.")
        if best
        else Phrase("You have begun this temple before.")
    )
    return " ".join([so_far(score=best), sentence("A new score is marked as a repeat.")])


def back_to(standing: Standing) -> str:
    return sentence("Back to floor {floor}", floor=standing.floor)
